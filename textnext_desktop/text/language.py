"""The writing rules that differ between languages, read from resources/languages."""

import tomllib
from dataclasses import dataclass

from textnext_desktop.bundled import RESOURCES


@dataclass(frozen=True)
class Language:
    """The fields are explained in resources/languages/common.toml."""

    code: str
    keyboard: str
    abbreviations: frozenset[str]
    elisions: frozenset[str]
    elides_before: str
    capital_words: frozenset[str]
    secret_cues: frozenset[str]
    metaphone: bool
    dotted_ordinals: bool
    closing_punctuation: str
    spaced_punctuation: str
    joining_punctuation: str
    opening_marks: str
    closing_marks: str


def load_language(code: str) -> Language:
    """A language without a file of its own gets the common rules."""
    files = {path.stem: path for path in (RESOURCES / "languages").glob("*.toml")}
    rules = {}
    for name in ("common", code):
        if name in files:
            rules.update(tomllib.loads(files[name].read_text(encoding="utf-8")))
    for name in ("abbreviations", "elisions", "capital_words", "secret_cues"):
        rules[name] = frozenset(rules[name].split())
    return Language(code=code, **rules)


def language_codes() -> list[str]:
    names = (path.stem for path in (RESOURCES / "languages").glob("*.toml"))
    return sorted(name for name in names if name != "common")
