"""All that the beam search needs besides the language models. It is frozen, and crosses threads."""

from dataclasses import dataclass

from textnext_desktop.prediction.initials.choices import Choice
from textnext_desktop.prediction.initials.look_ahead import Futures
from textnext_desktop.prediction.initials.reading import Initials
from textnext_desktop.prediction.initials.style import Style
from textnext_desktop.text.language import Language


@dataclass(frozen=True)
class Lattice:
    initials: Initials
    choices: list[Choice]
    futures: Futures
    language: Language
    style: Style
