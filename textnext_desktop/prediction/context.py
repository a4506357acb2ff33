"""All that a prediction depends on, apart from the model and what was learned."""

from typing import NamedTuple

from textnext_desktop.text.caret import Caret, read_caret
from textnext_desktop.text.language import Language


class Context(NamedTuple):
    before: str
    after: str
    caret: Caret | None
    """None where no word can come, as inside an address."""


def read_context(before: str, after: str, language: Language) -> Context:
    return Context(before, after, read_caret(before, language, after))
