"""The words that each piece of the typed initials may stand for."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from heapq import nlargest

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.model.tables import Scores, Tables
from textnext_desktop.personal.own_words import OwnWord
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.initials.reading import Initials, Piece
from textnext_desktop.prediction.initials.style import Style
from textnext_desktop.text.spelling import bare, completes
from textnext_desktop.text.tokens import UNKNOWN

# log P(what was typed | word), beside that of an initial.
_SPELLED_OUT = -0.7
_BEGUN = -2.0
_FALSE_OPENER = -3.0
# Unigram adaptation (Kneser et al. 1997): a word's probability is multiplied by
# (1 + the writer's rate for it / the model's) ^ _ADAPTATION.
_ADAPTATION = 0.5
_PRIOR_USES = 5000
_NEW_WORD_SCORE = -7.0
_MOST_OWN_WORDS = 40
_MOST_NEW_WORDS = 4


@dataclass(frozen=True)
class Choice:
    piece: Piece
    words: range
    biases: Scores
    """What each word gains, whichever model scores it. Minus infinity bars it."""
    new: OwnWord | None = None
    """A word that the model lacks. Then `words` is just <unk>."""
    new_score: float = 0
    """The logarithm of that word's share of <unk>."""


class Choices:
    def __init__(self, tables: Tables, profile: Profile, style: Style) -> None:
        self._profile, self._tables = profile, tables
        self._lexicon = lexicon = tables.lexicon
        # Each part of a hyphenated word has an initial of its own.
        letters = style.one_letter_words
        is_word = [
            "-" not in form and (len(form) > 1 or not letters or form.lower() in letters)
            for form in lexicon.forms
        ]
        self._usable = lexicon.offered & is_word
        self._false_openers = lexicon.find_all(style.false_openers)

    def of(self, initials: Initials, is_fit: Callable[[OwnWord], bool]) -> list[Choice]:
        """`is_fit` tells a word that the model lacks from a slip."""
        own_words = self._profile.words
        total = sum(own.uses for own in own_words.values()) + _PRIOR_USES
        by_letter: dict[str, list[str]] = {piece.letters[0]: [] for piece in initials.pieces}
        for word in own_words:
            by_letter.get(bare(word[0])[:1], []).append(word)
        usable, choices = self._usable.copy(), list[Choice]()
        usable[self._lexicon.find_all(self._profile.hidden)] = False
        for piece in initials.pieces:
            begun = (w for w in by_letter[piece.letters[0]] if bare(w).startswith(piece.letters))
            used = nlargest(_MOST_OWN_WORDS, map(own_words.__getitem__, begun), lambda o: o.uses)
            choices += self._for_piece(piece, usable, used, total)
        return [choice for choice in choices if not choice.new or is_fit(choice.new)]

    def _for_piece(
        self, piece: Piece, usable: NDArray[np.bool_], used: list[OwnWord], total: float
    ) -> Iterator[Choice]:
        lexicon, unigrams = self._lexicon, self._tables.word_scores
        words, new_words = lexicon.completions(piece.letters), list[OwnWord]()
        biases = np.where(usable[words.start : words.stop], 0, -np.inf).astype(np.float32)
        if piece.spelled:
            biases += _BEGUN
            for place, word in enumerate(lexicon.spellings(piece.letters)):
                is_as_typed = completes(lexicon.forms[word], piece.spelled)
                biases[place] += _SPELLED_OUT - _BEGUN if is_as_typed else -np.inf
        for word in self._false_openers if not piece.start else ():
            if word in words:
                biases[word - words.start] += _FALSE_OPENER
        for own in used:
            if (known := lexicon.find(own.form)) is not None:
                biases[known - words.start] += _lift(own, total, unigrams.item(known))
            elif own.is_established:
                new_words.append(own)
        if words:
            yield Choice(piece, words, biases)
        if piece.start and piece.spelled.istitle() and not words and not new_words:
            new_words.append(OwnWord(piece.spelled, 1, 1, added=False))
        for unknown in lexicon.find_all([UNKNOWN]):
            for own in new_words[:_MOST_NEW_WORDS]:
                bias = _lift(own, total, _NEW_WORD_SCORE) + (_SPELLED_OUT if piece.spelled else 0)
                share = _NEW_WORD_SCORE - max(unigrams.item(unknown), _NEW_WORD_SCORE)
                alone = range(unknown, unknown + 1)
                yield Choice(piece, alone, np.array([bias], np.float32), own, share)


def _lift(own: OwnWord, total: float, usual_score: float) -> float:
    rate = max(own.uses, own.added) / total
    return _ADAPTATION * math.log10(1 + rate / 10 ** max(usual_score, _NEW_WORD_SCORE))
