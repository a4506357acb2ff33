"""The best words for the text before the caret. The window and the command line both ask here."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.file import read_model
from textnext_desktop.model.tables import Scores, Tables
from textnext_desktop.text.blocklist import load_blocklist
from textnext_desktop.text.caret import Caret, read_caret
from textnext_desktop.text.casing import in_typed_case, is_shouted, opens_sentence
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import completes, plain

# The least chance that any word is typed with a capital, or without. Shift costs a key, and
# people leave it to the suggestion.
_STRAY_CAPITAL = 0.01
_OMITTED_CAPITAL = 0.2
_OFTEN_IN_NAMES = 0.15
# Finding the next best word takes one scan; past this many, one sort is quicker.
_SCANS_BEFORE_SORTING = 24


class Suggester:
    def __init__(self, tables: Tables) -> None:
        self.model = BackoffModel(tables)
        self.language = load_language(tables.language)
        self._blocklist = load_blocklist(tables.language)
        lexicon = tables.lexicon
        self._unoffered = np.where(lexicon.offered, 0, -np.inf).astype(np.float32)
        self._if_capital: Scores = self._unoffered + np.log10(
            lexicon.capital_share + _STRAY_CAPITAL
        )
        self._if_small: Scores = self._unoffered + np.log10(
            1 - lexicon.capital_share + _OMITTED_CAPITAL
        )
        for word in map(lexicon.find, self.language.capital_words):
            if word is not None:
                self._if_small[word] = self._unoffered[word] + np.log10(1 + _OMITTED_CAPITAL)

    def suggest(self, before: str, count: int = 3) -> list[str]:
        """Whole words, best first, each cased to replace the word being typed."""
        caret = read_caret(before, self.language)
        if caret is None:
            return []
        words = islice(self._ranked(caret), min(count, len(self.model.lexicon)))
        curly = caret.apostrophe == "’"
        return [word.replace("'", "’") if curly else word for word in words]

    def _ranked(self, caret: Caret) -> Iterator[str]:
        lexicon = self.model.lexicon
        typed = plain(caret.typed)
        at_start = opens_sentence(caret.sentence)
        words = lexicon.completions(typed)
        prediction = self.model.predict(self.model.context_ids(caret.sentence), words)
        scores = prediction.scores + self._case_evidence(typed, at_start)[words.start : words.stop]
        shouting = not typed[1:] and not typed.islower() and self._is_shouting(caret)
        outside_name = self._follows_uncapitalised_name(caret)
        for place in best_first(scores):
            usual = lexicon.forms[words[place]]
            if not completes(usual, typed) or self._blocklist.blocks(caret.sentence, usual):
                continue
            forms = [usual, lexicon.other_forms[words[place]] or usual]
            if prediction.recased[place] and not outside_name:
                forms.reverse()
            yield usual.upper() if shouting else in_typed_case(forms, typed, at_start=at_start)

    def _case_evidence(self, typed: str, at_start: bool) -> Scores:
        """Inside a sentence, L is likelier to begin London than love."""
        if not typed or at_start:
            return self._unoffered
        return self._if_capital if typed[0].isupper() else self._if_small

    def _follows_uncapitalised_name(self, caret: Caret) -> bool:
        """The model's contexts have no case, but only after White is the next word House."""
        last = caret.sentence[-1] if caret.sentence else ""
        word = self.model.lexicon.find(last) if last.islower() else None
        return word is not None and self.model.lexicon.capital_share[word] > _OFTEN_IN_NAMES

    def _is_shouting(self, caret: Caret) -> bool:
        """Two words in capitals that are not acronyms mean that Caps Lock is on."""
        last_two = caret.sentence[-2:]
        if len(last_two) < 2 or not all(map(str.isupper, last_two)):
            return False
        forms = self.model.lexicon.forms
        found = [self.model.lexicon.find(word) for word in last_two if is_shouted(word)]
        return any(word is not None and forms[word].islower() for word in found)


def best_first(scores: Scores) -> Iterator[int]:
    """The places of the finite scores, highest first. It uses the array up."""
    for _ in range(min(_SCANS_BEFORE_SORTING, len(scores))):
        place = int(scores.argmax())
        if scores[place] == -np.inf:
            return
        scores[place] = -np.inf
        yield place
    left = np.flatnonzero(scores > -np.inf)
    yield from map(int, left[np.argsort(-scores[left], kind="stable")])


def load_suggester(path: Path) -> Suggester:
    return Suggester(read_model(path))
