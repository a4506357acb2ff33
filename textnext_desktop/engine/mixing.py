"""The model's scores, mixed with the document's words and the learned ones."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from textnext_desktop.engine import usage
from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.tables import Scores
from textnext_desktop.personal.document import DocumentWords
from textnext_desktop.personal.learnable import contexts_of
from textnext_desktop.personal.own_words import OwnWord
from textnext_desktop.personal.profile import Profile
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import bare
from textnext_desktop.text.tokens import UNKNOWN

# The frequency of a word that the model has never seen.
_NEW_WORD_SCORE = -7.0


@dataclass(frozen=True)
class _Outlook:
    """What holds for all the letters of one word."""

    context: list[int]
    matches: list[int]
    followers: np.typing.NDArray[np.intp]
    follower_odds: np.typing.NDArray[np.float32]
    new_followers: dict[str, float]


class Mixer:
    """A model that only ranks has no odds to mix with: there the writer's new words come last."""

    def __init__(self, model: BackoffModel, profile: Profile, language: Language) -> None:
        self._model, self._profile = model, profile
        self.has_odds = bool(model.tables.card.get("probabilities"))
        self._document = DocumentWords(language)
        self._in_document = usage.Usage(
            model.tables, usage.DOCUMENT, self._document.word, self._document.followers
        )
        self._learned = usage.Usage(
            model.tables, usage.LEARNED, profile.words.get, profile.followers
        )
        self._learned.update(profile.words)
        self._outlooks: dict[tuple[str, ...], _Outlook] = {}
        self._unknown = model.token_id(UNKNOWN)

    def catch_up(self, document: str) -> None:
        self._profile.refresh()
        learned, in_document = self._profile.take_changed_words(), self._document.read(document)
        for source, words in ((self._learned, learned), (self._in_document, in_document)):
            if words:
                source.update(words)
        if learned or in_document or len(self._outlooks) > 100:
            self._outlooks.clear()

    def own_word(self, word: str) -> tuple[OwnWord | None, OwnWord | None]:
        """As learned, and as in the document."""
        return self._learned.word(word), self._in_document.word(word)

    def predict(self, sentence: Sequence[str], words: range) -> Scores:
        outlook = self._outlook(sentence)
        scores = self._model.predict(outlook.context, words)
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

    def new_words(self, sentence: Sequence[str], letters: str) -> list[tuple[float, str]]:
        """The scores of the writer's words that the model lacks, and that begin so."""
        outlook = self._outlook(sentence)
        words = {word for word in outlook.new_followers if bare(word).startswith(letters)}
        if letters:
            words.update(self._in_document.new_words(letters))
            words.update(self._learned.new_words(letters))
        if not words:
            return []
        lifts = {
            word: self._learned.lift(word, _NEW_WORD_SCORE)
            + self._in_document.lift(word, _NEW_WORD_SCORE)
            for word in words
        }
        # They fit a context as well as unknown words do.
        unknown = range(self._unknown, self._unknown + 1)
        fit = self._model.predict(outlook.context, unknown)[0]
        fit = float(np.clip(fit - self._model.tables.word_scores[self._unknown], -1, 2))
        scored = (
            (10 ** (_NEW_WORD_SCORE + fit + lift) + outlook.new_followers.get(word, 0), word)
            for word, lift in lifts.items()
        )
        return [(math.log10(odds), word) for odds, word in sorted(scored, reverse=True)]

    def _outlook(self, sentence: Sequence[str]) -> _Outlook:
        key = tuple(sentence)
        if key not in self._outlooks:
            known, new = defaultdict[int, float](float), defaultdict[str, float](float)
            # Raising the followers is the same as lowering all other words, and much less work.
            scale = 10 ** (self._learned.fall + self._in_document.fall)
            contexts = contexts_of(sentence)
            for source in (self._learned, self._in_document):
                for word, odds in source.follower_odds(contexts):
                    if (index := self._model.lexicon.find(word)) is None:
                        new[word] += odds * scale
                    else:
                        known[index] += odds * scale
            followers, context = sorted(known), self._model.context_ids(sentence)
            self._outlooks[key] = _Outlook(
                context,
                list(self._model.matches(context)),
                np.array(followers, np.intp),
                np.array([known[index] for index in followers], np.float32),
                new,
            )
        return self._outlooks[key]
