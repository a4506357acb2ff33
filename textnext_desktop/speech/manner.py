"""How a text is to be spoken."""

from dataclasses import dataclass

from textnext_desktop.text.language import Language


@dataclass(frozen=True)
class Manner:
    language: Language
    voice: str = ""
    rate: int = 100
    volume: int = 100
