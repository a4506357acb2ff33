"""Telling the language of words that were stored or exported without one, in formats 1 and 2."""

from collections.abc import Iterable
from heapq import nlargest
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from textnext_desktop.bundled import BUILT_IN_MODEL, BUILT_IN_MODELS
from textnext_desktop.model.file import ModelError, read_model
from textnext_desktop.model.tables import Tables
from textnext_desktop.storage.language_index import DEFAULT_LANGUAGE
from textnext_desktop.storage.learned import FormRow
from textnext_desktop.text.language import built_in_at, built_in_models

_SAMPLE_WORDS = 100
_COMMON_WORDS = 2000
# A model's own language gives about 0.5 to 1, and another 0 to 0.2.
_PLAIN_SHARE = 0.4
_FEW_WORDS = 10
# Added to the sample's size, so that a word or two make nothing plain.
_DOUBT = 2


class ModelInUse(NamedTuple):
    path: Path
    tables: Tables

    @property
    def is_own(self) -> bool:
        return self.path.resolve().parent != BUILT_IN_MODELS


class Verdict(NamedTuple):
    owner: str | None
    borrowers: set[str]
    """The languages that may use the words until the owner is known."""


class _Fit(NamedTuple):
    """The shares of a sample that are among a model's common words, and among all its words."""

    common: float = 0
    known: float = 0

    @property
    def is_plain(self) -> bool:
        return self.common >= _PLAIN_SHARE


def stored_language(forms: list[FormRow], named: str, in_use: ModelInUse | None) -> Verdict:
    """`named` is the model that the settings named. A `--model` left no trace but the words."""
    # A named model that is missing may be on an unplugged disk, so its words wait for it.
    borrowers = set() if named else {DEFAULT_LANGUAGE}
    owner = _language_of(Path(named), in_use) if named else None
    if owner or not in_use:
        return Verdict(owner, borrowers)
    sample, code = _sample(forms), in_use.tables.language
    fit = _fit(sample, in_use.tables)
    may_borrow = in_use.is_own and not named and (fit.known or len(sample) < _FEW_WORDS)
    if code == DEFAULT_LANGUAGE or not (fit.is_plain or may_borrow):
        return Verdict(code if fit.is_plain else None, borrowers)
    english = _built_in_fit(sample, BUILT_IN_MODEL)
    # Of words in two languages, only the writer's own model takes the whole from English.
    if english > fit or (english.is_plain and (english == fit or not in_use.is_own)):
        return Verdict(DEFAULT_LANGUAGE if english.is_plain else None, borrowers)
    return Verdict(code if fit.is_plain else None, borrowers | {code})


def exported_language(forms: list[FormRow], in_use: ModelInUse | None) -> str:
    """That of the model that fits best. If none fits, that of the writer's own, or English."""
    sample = _sample(forms)
    fits = {each.code: _built_in_fit(sample, path) for each, path in built_in_models().items()}
    best = max(fits, key=lambda code: (fits[code], code == DEFAULT_LANGUAGE))
    best = best if fits[best].is_plain else DEFAULT_LANGUAGE
    if in_use and in_use.is_own and _fit(sample, in_use.tables) >= fits[best]:
        return in_use.tables.language
    return best


def _language_of(model: Path, in_use: ModelInUse | None) -> str | None:
    if in_use and model == in_use.path:
        return in_use.tables.language
    if language := built_in_at(model):
        return language.code
    try:
        return read_model(model).language
    except (ModelError, ValueError):
        return None


def _sample(forms: Iterable[FormRow]) -> list[str]:
    """The most used words. Names and words that were only added tell nothing of a language."""
    telling = (row for row in forms if row[2] and row[0] == row[1])
    return [row[0] for row in nlargest(_SAMPLE_WORDS, telling, key=itemgetter(2))]


def _fit(sample: list[str], tables: Tables) -> _Fit:
    scores, size = tables.word_scores, len(sample) + _DOUBT
    least = np.sort(scores)[-_COMMON_WORDS:][0]
    known = [index for index in map(tables.lexicon.find, sample) if index is not None]
    return _Fit(int((scores[known] >= least).sum()) / size, len(known) / size)


def _built_in_fit(sample: list[str], model: Path) -> _Fit:
    try:
        return _fit(sample, read_model(model))
    except ModelError:
        return _Fit()
