"""Starting the installed model."""

from collections.abc import Callable

from textnext_desktop.message import Message
from textnext_desktop.model.tables import Tables
from textnext_desktop.neural.catalogue import PublishedModel
from textnext_desktop.neural.errors import NeuralError
from textnext_desktop.neural.runtime import why_not_runnable
from textnext_desktop.neural.store import checked_folder
from textnext_desktop.prediction.rescorer import Rescorer
from textnext_desktop.storage.folders import neural_folder


def mismatch(model: PublishedModel, tables: Tables) -> str:
    """Why it cannot go with this backoff model, or nothing."""
    if tables.language != model.language:
        return Message("The sentence model knows only English, so it rests with this model.")
    if not tables.has_probabilities:
        return Message("The sentence model cannot be mixed with a model that only ranks words.")
    return ""


def load_rescorer(
    model: PublishedModel, tables: Tables, is_outdated: Callable[[], bool] = lambda: False
) -> Rescorer:
    """Raises NeuralError."""
    if reason := mismatch(model, tables) or why_not_runnable():
        raise NeuralError(reason)
    folder = checked_folder(neural_folder())
    try:
        # Imported late: the runtime takes time and memory that those without it need not spend.
        from textnext_desktop.neural.rescorer import NeuralRescorer

        return NeuralRescorer(folder, tables, is_outdated)
    except Exception as error:
        raise NeuralError(
            Message("The sentence model does not start on this computer ({cause}).", cause=error)
        ) from None
