"""The writing rules that differ between languages, read from resources/languages."""

import tomllib
from dataclasses import dataclass, fields

from textnext_desktop.bundled import RESOURCES


@dataclass(frozen=True)
class Language:
    """The fields are explained in resources/languages/common.toml."""

    code: str
    keyboard: str
    letter_counts: str
    accented_letters: str
    word_keys: str
    question_words: frozenset[str]
    abbreviations: frozenset[str]
    final_abbreviations: frozenset[str]
    elisions: frozenset[str]
    elides_before: str
    capital_words: frozenset[str]
    metaphone: bool
    dotted_ordinals: bool
    closing_punctuation: str
    spaced_punctuation: str
    joining_punctuation: str
    opening_marks: str
    closing_marks: str
    possessive: str
    file_endings: frozenset[str]
    sure_file_endings: frozenset[str]


def load_language(code: str) -> Language:
    """The common rules, overridden by the language's own file if it has one."""
    files = {path.stem: path for path in (RESOURCES / "languages").glob("*.toml")}
    rules = {}
    for name in ("common", code):
        if name in files:
            rules.update(tomllib.loads(files[name].read_text(encoding="utf-8")))
    for field in fields(Language):
        if field.type == frozenset[str]:
            rules[field.name] = frozenset(rules[field.name].split())
    return Language(code=code, **rules)


def language_codes() -> list[str]:
    names = (path.stem for path in (RESOURCES / "languages").glob("*.toml"))
    return sorted(name for name in names if name != "common")
