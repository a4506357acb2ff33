"""The rescorer's probabilities for one request, combined with the interpolation's."""

import math
from collections.abc import Sequence

import numpy as np

from textnext_desktop.model.tables import Scores, probabilities_of
from textnext_desktop.personal.learnable import contexts_of
from textnext_desktop.prediction.rescorer import RescorerScores
from textnext_desktop.prediction.scoring.interpolation import Interpolation
from textnext_desktop.text.spelling import fold

# Log-linear interpolation (Klakow 1998), and a linear share in case the rescorer is far off:
#     P(w) = R(w)^_POWER * I(w)^(1 - _POWER) + _LINEAR_SHARE * I(w) + learned followers
# I is the interpolation. R is the rescorer, rescaled by the learned cache model: it reads the
# document itself, but knows nothing of what was learned. The weights are tuned here.
_POWER = 0.88
_LINEAR_SHARE = 0.03
# The rescorer's weight, beside the lexicon's, in the probability that a word has a capital.
_WEIGHT_ON_CAPITALS = 0.85
_FLOOR = 1e-30


class Combination:
    """It stands in for the interpolation, with the scores of the one place that was rescored."""

    def __init__(
        self, rescorer: RescorerScores, interpolation: Interpolation, sentence: Sequence[str]
    ) -> None:
        self._interpolation = interpolation
        lexicon, learned = interpolation.model.lexicon, interpolation.learned
        self._new_words = {fold(form): p for form, p in rescorer.new_words.items()}
        prior = interpolation.prior(tuple(sentence))
        scores, usual, self._total = prior.scores, prior.probabilities, prior.total
        rescored = np.log10(rescorer.words * self._total + _FLOOR)
        rescored -= learned.normaliser
        learned.boosts.add_to(rescored)
        both = probabilities_of(_POWER * rescored + (1 - _POWER) * scores) + _LINEAR_SHARE * usual
        self._followers = [*filter(None, map(learned.followers, contexts_of(sentence)))]
        for followers in self._followers:
            both[followers.words] += followers.probabilities * self._total
        self._scores: Scores = np.log10(both + _FLOOR)
        listed = lexicon.capital_share
        capitals = (rescorer.capitalised + _FLOOR * listed) / (rescorer.words + _FLOOR)
        self.capital_share: Scores = listed + _WEIGHT_ON_CAPITALS * (capitals - listed)

    def scores(self, sentence: tuple[str, ...]) -> Scores:
        return self._scores

    def new_words(self, sentence: tuple[str, ...], letters: str) -> dict[str, float]:
        """The writer's words that the model lacks."""
        scores = self._interpolation.new_words(sentence, letters)
        for word, score in scores.items():
            usual, rescored = 10**score, self._new_words.get(word, 0) * self._total
            if self._interpolation.learned.word(word):
                # The rescorer need not have met a word that the writer uses.
                rescored = max(rescored, usual)
            followed = sum(followers.new.get(word, 0) for followers in self._followers)
            both = rescored**_POWER * usual ** (1 - _POWER) + _LINEAR_SHARE * usual
            scores[word] = math.log10(both + followed * self._total)
        return scores
