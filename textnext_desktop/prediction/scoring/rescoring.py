"""The rescorer's opinion, blended with the odds from the model, the document and learning."""

import math
from collections.abc import Sequence

import numpy as np

from textnext_desktop.model.lexicon import Lexicon
from textnext_desktop.model.tables import Scores, probabilities_of
from textnext_desktop.neural.opinion import Opinion
from textnext_desktop.personal.learnable import contexts_of
from textnext_desktop.prediction.scoring.cache_model import CacheModel
from textnext_desktop.text.spelling import bare, fold

# Tuned for keys saved; docs/figures.md says on what. The two odds are multiplied, with the
# rescorer's to this power, and a share of the others is added in case the rescorer is far off.
_POWER = 0.85
_SHARE_OF_OTHERS = 0.08
_SAY_ON_CAPITALS = 0.85
_UNLISTED_ODDS = 1e-8
_LEAST_ODDS = 1e-30


class Blend:
    """The rescorer reads the document itself, but knows nothing of what was learned."""

    def __init__(
        self,
        opinion: Opinion,
        scores: Scores,
        sentence: Sequence[str],
        learned: CacheModel,
        lexicon: Lexicon,
    ) -> None:
        self._learned = learned
        self.new_forms = {
            fold(form): form
            for form in sorted(opinion.new_words, key=opinion.new_words.__getitem__)
        }
        self._new_odds = {word: opinion.new_words[form] for word, form in self.new_forms.items()}
        others = probabilities_of(scores)
        self._total = float(others[lexicon.offered].sum())
        refined = np.log10(opinion.odds * self._total + _LEAST_ODDS) + (
            learned.lifts - learned.fall
        )
        odds = (
            probabilities_of(_POWER * refined + (1 - _POWER) * scores) + _SHARE_OF_OTHERS * others
        )
        self._followers = [learned.followers(context) for context in contexts_of(sentence)]
        for followers in self._followers:
            odds[followers.words] += followers.odds * self._total
        self.scores: Scores = np.log10(odds + _LEAST_ODDS)
        capitals = (opinion.capital_odds + _LEAST_ODDS * lexicon.capital_share) / (
            opinion.odds + _LEAST_ODDS
        )
        self.capital_share: Scores = lexicon.capital_share + _SAY_ON_CAPITALS * (
            capitals - lexicon.capital_share
        )

    def new_words(self, scores: dict[str, float], letters: str) -> dict[str, float]:
        """The writer's words that the model lacks, joined by those that the rescorer proposes."""
        blended = {}
        for word in {*scores, *(w for w in self._new_odds if bare(w).startswith(letters))}:
            others = 10 ** scores[word] if word in scores else _UNLISTED_ODDS
            refined = self._new_odds[word] * self._total if word in self._new_odds else 0
            # It need not have met a word that the writer uses.
            refined = max(refined, others) if self._learned.word(word) else refined
            followed = sum(followers.new.get(word, 0) for followers in self._followers)
            odds = refined**_POWER * others ** (1 - _POWER) + _SHARE_OF_OTHERS * others
            blended[word] = math.log10(odds + followed * self._total)
        return blended
