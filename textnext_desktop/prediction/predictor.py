"""A Context goes in, and ranked words come out. Every front end's suggestions are made here."""

import math
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.file import read_model
from textnext_desktop.model.tables import Tables, probabilities_of
from textnext_desktop.personal.document import finished_text
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.candidates.candidate import Candidate, merged, with_rivals
from textnext_desktop.prediction.candidates.casing import Casing
from textnext_desktop.prediction.candidates.completion import Completer
from textnext_desktop.prediction.candidates.elision import as_elided, elided_completions
from textnext_desktop.prediction.candidates.marks import (
    across_head,
    contracted,
    despite_stray_key,
    with_endings,
)
from textnext_desktop.prediction.candidates.rare_words import may_be_rare, rare_words
from textnext_desktop.prediction.context import Context, read_context
from textnext_desktop.prediction.filter import CandidateFilter
from textnext_desktop.prediction.language_guess import LanguageGuesser
from textnext_desktop.prediction.phrases import LONGEST_PHRASE, words_after
from textnext_desktop.prediction.recent_text import RecentText
from textnext_desktop.prediction.rescorer import Query, Rescore
from textnext_desktop.prediction.scoring.combination import Combination
from textnext_desktop.prediction.scoring.interpolation import Interpolation
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.caret import STRAY_KEY, Caret
from textnext_desktop.text.key_layout import chosen_layout
from textnext_desktop.text.spelling import completes, fold, plain

if TYPE_CHECKING:
    from textnext_desktop.prediction.proofreading.proofreader import Proofreader

_OWN_WORDS_RESCORED = 3
_LEADING = 3
_MOST_WANTED = 50


@dataclass(frozen=True)
class Ranking:
    context: Context
    words: tuple[str, ...] = ()
    """Whole words, best first, each cased to replace the word being typed."""
    query: Query | None = None
    """What the rescorer was asked, if its scores were used."""
    probabilities: Callable[[], dict[str, float]] = dict
    """Works out each word's, which a reply need not wait for. NaN if the model only ranks."""
    earlier_words: Callable[[], Iterable[str]] = tuple
    """Works out those that the same scores would have offered one letter ago."""


class Predictor:
    def __init__(self, tables: Tables, profile: Profile | None = None) -> None:
        """With no profile, it starts from an empty one that is held in memory."""
        self.model = BackoffModel(tables)
        self.language = tables.writing_rules()
        self.profile = profile or Profile()
        self.speller = Speller(tables, self.language)
        self.filter = CandidateFilter(tables, self.profile, self.speller, self.language)
        self.guesser = LanguageGuesser(tables)
        self.recent_text = RecentText(self.profile, self.language)
        self._interpolation = Interpolation(self.model, self.profile, self.language)
        self._casing = Casing(self._interpolation, self.language)
        self._completer = partial(Completer, self._interpolation, self.speller, self._casing)
        self._choices: object = None

    def follow(self, settings: Settings) -> None:
        if (choices := (settings.spelling, settings.swear_words, settings.layout)) != self._choices:
            self._choices = choices
            self.filter.follow(settings)
            self.speller.use_layout(chosen_layout(settings.layout, self.language))
            # What it remembers no longer holds.
            vars(self).pop("proofreader", None)

    def prepare(self) -> None:
        """Builds the indexes that the first suggestion need not wait for.

        They come from the model alone, which never changes, so any thread may call this.
        """
        self.speller.prepare()
        self.guesser.prepare()
        self.filter.prepare()

    @cached_property
    def proofreader(self) -> "Proofreader":
        """The start does not wait for it, or for its import."""
        from textnext_desktop.prediction.proofreading.proofreader import Proofreader

        return Proofreader(
            self.model, self.profile, self.filter, self.speller, self.guesser, self.language
        )

    def suggest(
        self, before: str, count: int = 3, after: str = "", rescore: Rescore | None = None
    ) -> list[str]:
        """The words that `rank` gives for this text."""
        return list(self.rank(read_context(before, after, self.language), count, rescore).words)

    def rank(self, context: Context, count: int, rescore: Rescore | None = None) -> Ranking:
        """Its probabilities and its phrase may be asked for until the next request."""
        if not (caret := self._begin(context)):
            return Ranking(context)
        wanted = min(count or 1, _MOST_WANTED)
        completer, query = self._completer(wanted), None
        # The rescorer's tokens are those of words in their usual casings, not in capitals.
        if (
            rescore
            and not self._casing.is_shouting(caret.sentence, caret.typed)
            and not STRAY_KEY.search(caret.typed)
        ):
            before = self.recent_text.before(context) + context.before.removesuffix(caret.typed)
            own = completer.new_words(caret.sentence, plain(caret.typed))
            forms = tuple(word.forms[0] for word in islice(own, _OWN_WORDS_RESCORED))
            lifts = self._interpolation.prior(caret.sentence).lifts
            asked = Query(before, caret.typed, forms, lifts)
            if scores := rescore(asked):
                rescored = Combination(scores, self._interpolation, caret.sentence)
                completer, query = self._completer(wanted, rescored), asked
        best = self._first(self._candidates(caret, completer), caret, count, context.before)
        probabilities = partial(_probabilities, best, caret, completer)
        earlier_words = partial(self._earlier_words, caret, completer, context.before)
        return Ranking(context, tuple(best), query, probabilities, earlier_words)

    def phrase(
        self, ranking: Ranking, probability: float, rescorer_words: Sequence[str] = ()
    ) -> tuple[str, ...]:
        """The best word, which has this probability, and those that run on from it; or none."""
        if not (caret := ranking.context.caret):
            return ()
        best, rest = ranking.words[0], list[str]()
        words = rescorer_words or words_after(caret.sentence, best, probability, self._completer())
        for word in islice(words, LONGEST_PHRASE - 1):
            own = self._interpolation.offerable_own_word(fold(word))
            if not self.filter.lets_follow([*caret.sentence, best, *rest], word, own):
                break
            rest.append(word)
        return (best, *self._casing.styled(" ".join(rest), caret).split()) if rest else ()

    def _begin(self, context: Context) -> Caret | None:
        """Brings the cache models up to date with the document and with what was learned."""
        if self._interpolation.update(finished_text(context.before, context.after)):
            self.recent_text.drop_forgotten()
            self.speller.drop_typed_letters()
            self.filter.drop_own_words()
            self.guesser.drop_typed_words()
        return context.caret and as_elided(context.caret, context.before, self.language)

    def _candidates(self, caret: Caret, completer: Completer) -> Iterator[Candidate]:
        sentence, typed, language = caret.sentence, plain(caret.typed), self.language
        if STRAY_KEY.search(typed):
            words = despite_stray_key(sentence, typed, completer)
        elif caret.tail:
            words = completer.inside_word(sentence, typed, plain(caret.tail))
        else:
            words = with_endings(caret, completer, self.filter.orthography, language)
        if language.contractions and not caret.tail:
            words = merged(contracted(sentence, typed, completer, language), words)
        if not caret.tail and may_be_rare(typed, self.filter):
            rare = partial(rare_words, sentence, typed, completer, self.filter)
            words = with_rivals(words, rare, typed, completer.wanted)
        if language.elisions:
            elided = partial(elided_completions, sentence, typed, completer, language)
            words = with_rivals(words, elided, typed, completer.wanted)
        # The rescorer's scores are for the place after the head, and not for the one before it.
        return (
            merged(words, across_head(caret, self._completer(), language)) if caret.head else words
        )

    def _earlier_words(self, caret: Caret, completer: Completer, before: str) -> Iterable[str]:
        earlier = caret._replace(typed=caret.typed[:-1])
        count = _LEADING if caret.typed else 0
        return self._first(self._candidates(earlier, completer), earlier, count, before[:-1])

    def _first(
        self, candidates: Iterator[Candidate], caret: Caret, count: int, before: str
    ) -> dict[str, Candidate]:
        """The first that may be offered, under their texts as they would be written."""
        words = self._offerable(candidates, caret, before)
        leading = dict(islice(words, min(count, _LEADING)))
        # The typed word itself saves no key, so it gives up its button. If it is the best, it
        # stays, or Tab would spoil a word that is finished.
        if caret.typed in [*leading][1:] and not caret.tail:
            finished = leading.pop(caret.typed)
            leading |= dict(islice(words, 1)) | {caret.typed: finished}
        if count == len(leading):
            return leading
        return dict(islice(chain(leading.items(), words), min(count, sys.maxsize)))

    def _offerable(
        self, candidates: Iterator[Candidate], caret: Caret, before: str
    ) -> Iterator[tuple[str, Candidate]]:
        seen: set[str] = set()
        is_foreign = None
        for candidate in candidates:
            if screened := self.filter.screened(caret.sentence, candidate):
                word = self._casing.written(screened, caret)
                if not completes(word, caret.head * screened.spans_head + caret.typed):
                    if is_foreign is None:
                        is_foreign = self.guesser.ends_foreign(before)
                    if is_foreign:
                        continue
                if (whole := fold(word if screened.spans_head else caret.head + word)) not in seen:
                    seen.add(whole)
                    yield word, screened


def load_predictor(path: Path, profile: Profile | None = None) -> Predictor:
    return Predictor(read_model(path), profile)


def _probabilities(
    best: dict[str, Candidate], caret: Caret, completer: Completer
) -> dict[str, float]:
    """Normalised over the model's words that begin as typed, and the other words on offer."""
    if not completer.model.tables.has_probabilities:
        return dict.fromkeys(best, math.nan)
    typed = plain(caret.typed)
    begun = completer.scores(caret.sentence, typed, completer.model.lexicon.completions(typed))
    others = sum(
        10**word.score
        for word in best.values()
        if word.new or word.elision or word.ending or not completes(word.forms[0], typed)
    )
    shares = {text: 10**word.score for text, word in best.items()}
    # A word that stands in for the writer's slip has that slip's score, which neither sum holds.
    total = max(float(probabilities_of(begun).sum()) + others, sum(shares.values()))
    return {text: share / total for text, share in shares.items()}
