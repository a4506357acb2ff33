"""How well each word leads on to all the later initials, and to the sentence's end.

This is the backward algorithm over the model's bigrams. With it, a narrow beam keeps the
beginnings that will turn out well, and not only those that are common.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.model.tables import Scores, Tables, probabilities_of, score_codes, word_shift
from textnext_desktop.prediction.initials.choices import Choice
from textnext_desktop.text.tokens import END

_Values = NDArray[np.float64]


@dataclass(frozen=True)
class Futures:
    """Log probabilities of all that must still follow."""

    after_words: list[Scores]
    """For each choice, after each of its words."""
    after_comma: dict[int, float]
    """By how many letters are used up."""
    after_hyphen: dict[int, float]
    word_count: int
    """How many words the letters most likely stand for."""


def comma_and_end(tables: Tables) -> list[int | None]:
    """Their ids, if the model was built with them."""
    return [None if t in tables.skipped_tokens else tables.lexicon.find(t) for t in (",", END)]


def hyphen_id(tables: Tables) -> int | None:
    return None if "-" in tables.skipped_tokens else tables.lexicon.find("-")


class LookAhead:
    def __init__(self, tables: Tables, after_hyphen: Iterable[str]) -> None:
        """A hyphen may stand only before those words."""
        self._hyphen = hyphen_id(tables)
        self._after_hyphen = tables.lexicon.find_all(after_hyphen)
        self._tables, self._shift = tables, word_shift(len(tables.lexicon))
        self._unigrams = probabilities_of(tables.word_scores)
        self._comma, self._end = comma_and_end(tables)

    def futures(self, choices: Sequence[Choice], length: int, check: Callable[[], None]) -> Futures:
        after_words, after_comma = dict[int, _Values](), dict[int, float]()
        after_hyphen, word_counts = dict[int, float](), {length: 0}
        for place in sorted({0, *(choice.piece.end for choice in choices)}, reverse=True):
            check()
            # For each token that may stand here, the probability of all that follows it.
            values, likeliest = np.zeros(len(self._unigrams)), (-1.0, length)
            for index, choice in enumerate(choices):
                if choice.piece.start == place:
                    words = slice(choice.words.start, choice.words.stop)
                    own = probabilities_of(choice.biases + choice.new_score) * after_words[index]
                    values[words] += own
                    likeliest = max(
                        likeliest, ((own * self._unigrams[words]).sum(), choice.piece.end)
                    )
            word_counts.setdefault(place, word_counts[likeliest[1]] + 1)
            if place == length:
                values[slice(None) if self._end is None else self._end] = 1
            elif place and (comma := self._comma) is not None:
                values[comma] = self._expected(range(comma, comma + 1), values)[0]
                after_comma[place] = _logarithms(values[[comma]]).item()
            if place and (hyphen := self._hyphen) is not None and values[self._after_hyphen].any():
                joined = np.zeros_like(values)
                joined[self._after_hyphen] = values[self._after_hyphen]
                values[hyphen] = self._expected(range(hyphen, hyphen + 1), joined)[0]
                after_hyphen[place] = _logarithms(values[[hyphen]]).item()
            for index, choice in enumerate(choices):
                if choice.piece.end == place:
                    after_words[index] = self._expected(choice.words, values)
        futures = [_logarithms(after_words[index]) for index in range(len(choices))]
        return Futures(futures, after_comma, after_hyphen, word_counts[0])

    def _expected(self, words: range, values: _Values) -> _Values:
        """For each word w, the sum over v of P(v | w) * values[v].

        A listed follower is counted in the backed-off part too, which a guide can afford.
        """
        expected = np.full(len(words), (self._unigrams * values).sum())
        shift, low_bits = self._shift, (1 << self._shift) - 1
        for level in self._tables.levels[:1]:
            limits = np.array([words.start << shift, words.stop << shift], np.uint32)
            first, end = level.contexts.searchsorted(limits)
            contexts, starts = level.contexts[first:end], level.follower_starts[first : end + 1]
            followers = level.followers[starts[0] : starts[-1]]
            useful = np.flatnonzero((values > 0).take(followers >> shift))
            followers = followers[useful]
            scores = score_codes(level.score_range, shift)[followers & low_bits]
            owners = starts.searchsorted(useful + starts[0], "right") - 1
            shares = probabilities_of(scores) * values[followers >> shift]
            backoffs = score_codes(level.backoff_range, shift)[contexts & low_bits]
            places = (contexts >> shift) - words.start
            expected[places] *= probabilities_of(backoffs)
            expected[places] += np.bincount(owners, shares, len(contexts))
        return expected


def _logarithms(values: _Values) -> Scores:
    with np.errstate(divide="ignore"):
        return np.log10(values).astype(np.float32)
