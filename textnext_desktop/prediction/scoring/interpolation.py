"""The model's scores, mixed with the document's words and the learned ones."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.tables import Scores, probabilities_of
from textnext_desktop.neural.opinion import Opinion
from textnext_desktop.personal.document import DocumentWords
from textnext_desktop.personal.learnable import contexts_of
from textnext_desktop.personal.own_words import OwnWord
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.scoring import cache_model
from textnext_desktop.prediction.scoring.rescoring import Blend
from textnext_desktop.text.casing import is_shouted
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import bare, fold
from textnext_desktop.text.tokens import UNKNOWN

# The frequency of a word that the model has never seen.
_NEW_WORD_SCORE = -7.0
_HABIT_PRIOR = 1.5
_ALWAYS_CAPITAL = 0.95
# The writer's capital must seem this much likelier than the ordinary word (a base-10 logarithm).
_NAME_MARGIN = 0.5
# A word in capitals that is commoner than this was stressed, and is no acronym.
_RAREST_STRESSED = -5.0


@dataclass(frozen=True)
class _Outlook:
    """What holds for all the letters of one word."""

    matches: list[int]
    followers: np.typing.NDArray[np.intp]
    follower_odds: np.typing.NDArray[np.float32]
    new_followers: dict[str, float]
    new_word_fit: float
    """New words fit a context as well as unknown words do."""


class Mixer:
    """A model that only ranks has no odds to mix with: there the writer's new words come last."""

    def __init__(self, model: BackoffModel, profile: Profile, language: Language) -> None:
        self._model, self._profile = model, profile
        self.has_odds = bool(model.tables.card.get("probabilities"))
        self._document = DocumentWords(language)
        self._in_document = cache_model.CacheModel(
            model.tables, cache_model.DOCUMENT, self._document.word, self._document.followers
        )
        self._learned = cache_model.CacheModel(
            model.tables, cache_model.LEARNED, profile.words.get, profile.followers
        )
        self._learned.update(profile.take_changed_words() | profile.words.keys())
        self._outlooks: dict[tuple[str, ...], _Outlook] = {}
        self._unknown = model.token_id(UNKNOWN)
        self.blend: Blend | None = None
        self.word_scores = model.tables.word_scores
        is_name = model.lexicon.capital_share > _ALWAYS_CAPITAL
        is_name[model.lexicon.find_all(language.capital_words)] = False
        self._names = np.flatnonzero(is_name)

    def catch_up(self, document: str) -> None:
        self._profile.refresh()
        learned, in_document = self._profile.take_changed_words(), self._document.read(document)
        for source, words in ((self._learned, learned), (self._in_document, in_document)):
            if words:
                source.update(words)
        if learned or in_document or len(self._outlooks) > 100:
            self._outlooks.clear()

    def heed(self, sentence: Sequence[str], opinion: Opinion | None) -> None:
        """An opinion is about one place in the text, and holds until the next call."""
        self.blend = None
        if opinion:
            lexicon = self._model.lexicon
            scores = self.predict(sentence, range(len(lexicon)))
            self.blend = Blend(opinion, scores, sentence, self._learned, lexicon)

    @property
    def scale(self) -> float:
        """About what the odds of all tokens add up to."""
        return float(10 ** (self._learned.fall + self._in_document.fall))

    def habit(self, sentence: Sequence[str], word: str) -> float:
        """The chance of the word, judged only by what the writer put after the last two before."""
        followers = dict(self._profile.followers(contexts_of(sentence)[-1]))
        return followers.get(word, 0) / (sum(followers.values()) + _HABIT_PRIOR)

    def has_followed(self, context: str, word: str) -> bool:
        return word in dict(self._profile.followers(context) + self._document.followers(context))

    def own_word(self, word: str) -> tuple[OwnWord | None, OwnWord | None]:
        """As learned, and as in the document."""
        return self._learned.word(word), self._in_document.word(word)

    @property
    def own_names(self) -> list[int]:
        return list(self._learned.names | self._in_document.names)

    def suggests_name(self, sentence: Sequence[str], word: int, own: OwnWord) -> bool:
        """Whether the writer's capitalised form is likelier here than the model's small one.

        It has the writer's rate for it, scaled by how well the model's names fit the context.
        """
        if not self.has_odds:
            return True
        if is_shouted(own.form) and not own.added and self.word_scores[word] > _RAREST_STRESSED:
            return False
        scores = self._model.predict(self._outlook(sentence).matches, range(len(self.word_scores)))
        in_context, anywhere = (
            probabilities_of(s[self._names]).sum() for s in (scores, self.word_scores)
        )
        rate = sum(source.rate(fold(own.form)) for source in (self._learned, self._in_document))
        return bool(
            rate * (in_context / anywhere if anywhere else 1) > 10 ** (scores[word] + _NAME_MARGIN)
        )

    def predict(self, sentence: Sequence[str], words: range) -> Scores:
        if self.blend:
            return self.blend.scores[words.start : words.stop].copy()
        outlook = self._outlook(sentence)
        scores = self._model.predict(outlook.matches, words)
        if self.has_odds:
            for source in (self._learned, self._in_document):
                if source.fall:
                    scores += source.lifts[words.start : words.stop]
            first, end = outlook.followers.searchsorted((words.start, words.stop))
            if first < end:
                places = outlook.followers[first:end] - words.start
                scores[places] = np.log10(10 ** scores[places] + outlook.follower_odds[first:end])
        return scores

    def is_recased(self, sentence: Sequence[str], word: int) -> bool:
        return self._model.is_recased(self._outlook(sentence).matches, word)

    def new_words(self, sentence: Sequence[str], letters: str) -> dict[str, float]:
        """The scores of the writer's words that the model lacks, and that begin so."""
        outlook = self._outlook(sentence)
        words = {word for word in outlook.new_followers if bare(word).startswith(letters)}
        if letters:
            words.update(self._in_document.new_words(letters))
            words.update(self._learned.new_words(letters))
        scores = {}
        for word in words:
            lift = self._learned.lift(word, _NEW_WORD_SCORE) + self._in_document.lift(
                word, _NEW_WORD_SCORE
            )
            odds = 10 ** (_NEW_WORD_SCORE + outlook.new_word_fit + lift)
            scores[word] = math.log10(odds + outlook.new_followers.get(word, 0))
        return self.blend.new_words(scores, letters) if self.blend else scores

    def _outlook(self, sentence: Sequence[str]) -> _Outlook:
        key = tuple(sentence)
        if key not in self._outlooks:
            lists = [
                source.followers(context)
                for source in (self._learned, self._in_document)
                for context in contexts_of(sentence)
            ]
            # Raising the followers is the same as lowering all other words, and much less work.
            scale = self.scale
            new = defaultdict[str, float](float)
            for word, odds in chain.from_iterable(followers.new.items() for followers in lists):
                new[word] += odds * scale
            listed = np.concatenate([followers.words for followers in lists])
            words = np.array(sorted(set(listed.tolist())), np.intp)
            all_odds = np.concatenate([followers.odds for followers in lists])
            totals = np.bincount(words.searchsorted(listed), all_odds) * scale
            matches = self._model.matches_after(sentence)
            fit = self._model.score(matches, self._unknown) - self._model.score([], self._unknown)
            self._outlooks[key] = _Outlook(
                matches, words, totals.astype(np.float32), new, min(max(fit, -1), 2)
            )
        return self._outlooks[key]
