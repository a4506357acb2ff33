"""The sentences to offer for what is typed: the user's own first, and then the models'."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from textnext_desktop.prediction.candidates.candidate import Candidate
from textnext_desktop.prediction.initials.beam import BeamSearch
from textnext_desktop.prediction.initials.choices import Choices
from textnext_desktop.prediction.initials.known import KnownSentences
from textnext_desktop.prediction.initials.lattice import Lattice
from textnext_desktop.prediction.initials.look_ahead import LookAhead
from textnext_desktop.prediction.initials.reading import Initials
from textnext_desktop.prediction.initials.style import load_style
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.text.tokens import WORD
from textnext_desktop.text.wording import wording, words_in

_PLACES_FOR_PROPOSED = 2


def _go_on() -> None:
    pass


class SentenceFinder:
    """It belongs to the predictor's thread.

    Each `check` is called every few milliseconds, and may raise to end the work.
    """

    def __init__(self, predictor: Predictor) -> None:
        self._predictor, self._profile = predictor, predictor.profile
        self._style, tables = load_style(predictor.language.code), predictor.model.tables
        self._choices = Choices(tables, self._profile, self._style)
        self._look_ahead = LookAhead(tables, self._style.after_hyphen)
        self._known = KnownSentences()

    def lattice(self, initials: Initials, check: Callable[[], None] = _go_on) -> Lattice | None:
        """What a search needs. None without letters, or with a model that only ranks words."""
        if not (initials.length and self._predictor.model.tables.has_probabilities):
            return None
        self._profile.refresh()
        lets_follow = self._predictor.filter.lets_follow
        choices = self._choices.of(initials, lambda own: lets_follow((), own.form, own))
        futures = self._look_ahead.futures(choices, initials.length, check)
        return Lattice(initials, choices, futures, self._predictor.language, self._style)

    def proposed(self, lattice: Lattice, check: Callable[[], None] = _go_on) -> list[str]:
        """By the backoff model alone. Only `offers` makes them fit to show."""
        return BeamSearch(self._predictor.model, lattice, check).sentences()

    def offers(
        self, initials: Initials, proposed: Iterable[str], count: int, typed: str | None = None
    ) -> tuple[str, ...]:
        """The known sentences that the initials stand for, and then the proposed ones.

        With `typed`, the known ones that only begin like it, or like the initials, come between.
        """
        self._profile.refresh()
        known, phrases = self._known, self._profile.quick_phrases(self._predictor.language.code)
        said = [sentence.text for sentence in self._profile.sentences()]
        known.update([*said, *(text for group in phrases.groups for text in group.phrases)])
        whole, begun = known.fitting(initials), list[str]()
        if typed is not None:
            begun = known.beginning_with(typed) + known.beginning_with_initials(initials)
        whole, begun, new = (self._first(each, count) for each in (whole, begun, proposed))
        sure = self._first([*whole, *begun], max(count - _PLACES_FOR_PROPOSED, len(whole), 1))
        return tuple(self._first(chain(sure, new, begun), count))

    def _first(self, sentences: Iterable[str], count: int) -> list[str]:
        return list(islice(filter(self._may_offer, _distinct(sentences)), min(count, sys.maxsize)))

    def _may_offer(self, sentence: str) -> bool:
        profile, screened = self._profile, self._predictor.filter.screened
        shown = words_in(sentence)
        if not (shown.isdisjoint(profile.hidden) and shown.isdisjoint(profile.forgotten)):
            return False
        words = WORD.findall(sentence)
        return all(screened(words[:at], Candidate(0, (word,))) for at, word in enumerate(words))


def _distinct(sentences: Iterable[str]) -> Iterator[str]:
    seen = set[str]()
    for sentence in sentences:
        if (words := wording(sentence)) not in seen:
            seen.add(words)
            yield sentence
