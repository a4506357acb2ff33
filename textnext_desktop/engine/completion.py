"""The model's words that begin with the typed letters, best first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.tables import Scores
from textnext_desktop.text.casing import opens_sentence
from textnext_desktop.text.language import Language

# The least chance that any word is typed with a capital, or without. Shift costs a key, and
# people leave it to the suggestion.
_STRAY_CAPITAL = 0.01
_OMITTED_CAPITAL = 0.2
_OFTEN_IN_NAMES = 0.15
# Finding the next best word takes one scan; past this many, one sort is quicker.
_SCANS_BEFORE_SORTING = 24


@dataclass(frozen=True)
class Candidate:
    score: float
    forms: tuple[str, ...]
    """Its casings, the likeliest here first."""
    elision: str = ""
    """What is joined to its front, as l' is to homme."""


class Completer:
    def __init__(self, model: BackoffModel, language: Language) -> None:
        self._model = model
        lexicon = model.lexicon
        self._unoffered = np.where(lexicon.offered, 0, -np.inf).astype(np.float32)
        self._unoffered[lexicon.find_all(language.elisions)] = -np.inf
        small_share = 1 - lexicon.capital_share
        small_share[lexicon.find_all(language.capital_words)] = 1
        self._if_capital: Scores = self._unoffered + np.log10(
            lexicon.capital_share + _STRAY_CAPITAL
        )
        self._if_small: Scores = self._unoffered + np.log10(small_share + _OMITTED_CAPITAL)

    def complete(self, sentence: Sequence[str], typed: str) -> Iterator[Candidate]:
        lexicon = self._model.lexicon
        words = lexicon.completions(typed)
        prediction = self._model.predict(self._model.context_ids(sentence), words)
        scores = prediction.scores + self._case_evidence(sentence, typed)[words.start : words.stop]
        may_recase = not self._follows_uncapitalised_name(sentence)
        for place, score in best_first(scores):
            usual = lexicon.forms[words[place]]
            other = lexicon.other_forms[words[place]] or usual
            is_recased = may_recase and prediction.recased[place]
            yield Candidate(score, (other, usual) if is_recased else (usual, other))

    def _case_evidence(self, sentence: Sequence[str], typed: str) -> Scores:
        """Inside a sentence, L is likelier to begin London than love."""
        if not typed or opens_sentence(sentence):
            return self._unoffered
        return self._if_capital if typed[0].isupper() else self._if_small

    def _follows_uncapitalised_name(self, sentence: Sequence[str]) -> bool:
        """The model's contexts have no case, but only after White is the next word House."""
        lexicon = self._model.lexicon
        word = lexicon.find(sentence[-1]) if sentence and sentence[-1].islower() else None
        return word is not None and lexicon.capital_share[word] > _OFTEN_IN_NAMES


def best_first(scores: Scores) -> Iterator[tuple[int, float]]:
    """The places of the finite scores, and the scores, highest first. It uses the array up."""
    for _ in range(min(_SCANS_BEFORE_SORTING, len(scores))):
        place = int(scores.argmax())
        if (score := float(scores[place])) == -np.inf:
            return
        scores[place] = -np.inf
        yield place, score
    left = np.flatnonzero(scores > -np.inf)
    left = left[np.argsort(-scores[left], kind="stable")]
    yield from zip(left.tolist(), scores[left].tolist(), strict=True)
