"""The writing rules that differ between languages, read from resources/languages."""

import tomllib
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Any

from textnext_desktop.bundled import BUILT_IN_MODELS, RESOURCES
from textnext_desktop.text.case_rules import CaseRules


@dataclass(frozen=True)
class Language:
    """The fields are explained in resources/languages/common.toml."""

    code: str
    name: str
    model: str
    keyboard: str
    letter_counts: str
    accented_letters: str
    word_keys: str
    question_words: frozenset[str]
    abbreviations: frozenset[str]
    final_abbreviations: frozenset[str]
    elisions: frozenset[str]
    elides_before: str
    elided: dict[str, str] = field(hash=False)
    never_elided: list[str] = field(hash=False)
    sure_elision: str
    contractions: frozenset[str]
    contracted_word: str
    capital_words: frozenset[str]
    metaphone: bool
    dotted_ordinals: bool
    small_after: str
    comma_runs_on: bool
    closing_punctuation: str
    spaced_punctuation: str
    joining_punctuation: str
    opening_marks: str
    closing_marks: str
    possessive: str
    file_endings: frozenset[str]
    sure_file_endings: frozenset[str]
    case: CaseRules
    joins_words: bool = True
    """Whether a middle dot or a zero-width joiner may be inside a word. The model decides."""


def load_language(code: str) -> Language:
    """The common rules, overridden by the language's own file if it has one."""
    files = {path.stem: path for path in (RESOURCES / "languages").glob("*.toml")}
    rules = {}
    for name in ("common", code):
        if name in files:
            rules.update(_rules_in(files[name]))
    for rule in fields(Language):
        if rule.type == frozenset[str]:
            rules[rule.name] = frozenset(rules[rule.name].split())
    return Language(code=code, case=CaseRules(**rules.pop("case")), **rules)


@cache
def _rules_in(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def language_codes() -> list[str]:
    names = (path.stem for path in (RESOURCES / "languages").glob("*.toml"))
    return sorted(name for name in names if name != "common")


def built_in_at(path: Path) -> Language | None:
    """The language of a built-in model that is named by its path, in any installation."""
    ends = {model.parts[-3:]: language for language, model in built_in_models().items()}
    return ends.get(path.parts[-3:])


def built_in_models() -> dict[Language, Path]:
    """The languages that come with a model, in the order of their names, and each one's file."""
    languages = sorted(map(load_language, language_codes()), key=lambda language: language.name)
    return {language: BUILT_IN_MODELS / language.model for language in languages if language.model}
