"""Whether the neural model is used without being asked for."""

from textnext_desktop.neural.runtime import why_not_installable
from textnext_desktop.neural.store import has_own_model, is_installed
from textnext_desktop.storage.folders import neural_folder
from textnext_desktop.storage.settings import Settings


def is_wanted(settings: Settings) -> bool:
    """Whether to offer or fetch it."""
    return _is_chosen(settings) and not why_not_installable()


def is_on(settings: Settings) -> bool:
    """Whether to start it. A model that has lost its runtime is tried, so that the user is told."""
    return _is_chosen(settings) and is_installed(neural_folder())


def _is_chosen(settings: Settings) -> bool:
    """Whoever declined or removed it does not get it with a release either."""
    is_declined = settings.neural_offer_dismissed and not has_own_model(neural_folder())
    return settings.neural and not is_declined
