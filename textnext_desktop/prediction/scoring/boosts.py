"""What a cache model adds to the scores of the model's words."""

import math

import numpy as np

from textnext_desktop.model.tables import Scores

# Words as common as this follow the grammar more than the writer, and are moved only half as far.
_COMMON_RATE = 0.001


class Boosts:
    """A list of the common words and then the used ones, since most words have no boost."""

    def __init__(self, word_scores: Scores) -> None:
        common = np.flatnonzero(word_scores > math.log10(_COMMON_RATE / 5))
        self._shares = 1 / (1 + 10 ** word_scores[common] / _COMMON_RATE)
        self._own_parts, self._other_shares = np.zeros_like(self._shares), 1 - self._shares
        self._places = {word: place for place, word in enumerate(common.tolist())}
        self._words = np.zeros(len(word_scores), np.intp)
        self._words[: len(common)] = common
        self._values = np.zeros(len(word_scores), np.float32)
        self._common_values = self._values[: len(common)]

    def set(self, word: int, boost: float) -> None:
        """`damp_common_words` must follow."""
        place = self._places.setdefault(word, len(self._places))
        if place < len(self._shares):
            self._own_parts[place] = boost * self._shares.item(place)
        elif boost:
            self._words[place], self._values[place] = word, boost
        else:
            del self._places[word]
            if place < (last := len(self._places)):
                self._words[place], self._values[place] = self._words[last], self._values[last]
                self._places[self._words.item(place)] = place

    def damp_common_words(self, normaliser: float) -> None:
        np.multiply(self._other_shares, normaliser, out=self._common_values)
        self._common_values += self._own_parts

    def add_to(self, scores: Scores) -> None:
        count = len(self._places)
        scores[self._words[:count]] += self._values[:count]
