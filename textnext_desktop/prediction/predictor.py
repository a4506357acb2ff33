"""The best words for the text before the caret. The window and the command line both ask here."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.file import read_model
from textnext_desktop.model.tables import Tables
from textnext_desktop.neural.opinion import Opinion, Query
from textnext_desktop.personal.document import finished_text
from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.candidates.completion import Candidate, Completer, merged
from textnext_desktop.prediction.candidates.elision import elided_completions, typed_after
from textnext_desktop.prediction.candidates.marks import (
    across_head,
    despite_stray_key,
    with_endings,
)
from textnext_desktop.prediction.filter import CandidateFilter
from textnext_desktop.prediction.phrases import Phrases
from textnext_desktop.prediction.scoring.interpolation import Mixer
from textnext_desktop.prediction.spelling.proofreader import Proofreader
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.text.caret import STRAY_KEY, Caret, read_caret
from textnext_desktop.text.casing import in_typed_case, is_shouted
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import completes, fold, plain

_OWN_WORDS_JUDGED = 3


class Predictor:
    def __init__(self, tables: Tables, profile: Profile | None = None) -> None:
        """With no profile, it starts from an empty one that is held in memory."""
        self.model = BackoffModel(tables)
        self.language = load_language(tables.language)
        self.profile = profile or Profile()
        self.speller = Speller(tables, self.language)
        self._mixer = Mixer(self.model, self.profile, self.language)
        self._completer = Completer(self.model, self._mixer, self.speller, self.language)
        self.filter = CandidateFilter(self.model.lexicon, self.profile, self.speller, self.language)
        self._phrases = Phrases(self.model, self._mixer, self._completer, self.filter)
        self.proofreader = Proofreader(
            tables, self.profile, self.filter, self.speller, self.language
        )

    def learn(self, text: str) -> bool:
        """Returns whether it was stored."""
        return self.profile.learn(tally_text(text, self.language))

    def suggest(
        self, before: str, count: int = 3, after: str = "", opinion: Opinion | None = None
    ) -> list[str]:
        """Whole words, best first, each cased to replace the word being typed."""
        caret = self._caret(before, after, opinion)
        return list(self._best(caret, count)) if caret else []

    def chances(
        self, before: str, count: int, after: str = "", opinion: Opinion | None = None
    ) -> dict[str, float]:
        """The same words, each with its chance of being meant: NaN if the model only ranks."""
        if not (caret := self._caret(before, after, opinion)):
            return {}
        best, typed = self._best(caret, count), plain(caret.typed)
        if not self._mixer.has_odds:
            return dict.fromkeys(best, math.nan)
        total = self._completer.total_odds(caret.sentence, typed) + sum(
            10**candidate.score
            for candidate in best.values()
            if candidate.new
            or candidate.elision
            or candidate.ending
            or not completes(candidate.forms[0], typed)
        )
        odds = {word: 10**candidate.score for word, candidate in best.items()}
        # A word that stands in for the writer's slip brings that slip's odds along.
        total = max(total, sum(odds.values()))
        return {word: share / total for word, share in odds.items()}

    def corrections(self, before: str, count: int) -> list[str]:
        """Rightly spelled words for the one that the text ends with."""
        if not (caret := self._caret(before, "")):
            return []
        candidates = self._completer.replacements(caret.sentence, plain(caret.typed))

        def is_fit(word: str) -> bool:
            return self.proofreader.is_right(word) and (
                self.model.lexicon.find(word) is None or self.filter.lets_follow((), word)
            )

        listed = self._first(candidates, caret, 3 * count)
        return [text for text in listed if all(map(is_fit, text.split()))][:count]

    def query(self, before: str, after: str = "") -> Query | None:
        """What to ask the rescorer, if a word may come here."""
        if not (caret := self._caret(before, after)) or STRAY_KEY.search(caret.typed):
            return None
        own = self._completer.own_words(caret.sentence, plain(caret.typed), _OWN_WORDS_JUDGED)
        return Query(before.removesuffix(caret.typed), caret.typed, own)

    def phrase(
        self, before: str, after: str, word: str, chance: float, refined: Sequence[str] = ()
    ) -> tuple[str, ...]:
        """The word and those that run on from it, or none. The rescorer's words go first, but it
        knows nothing of the writer's habits.
        """
        if not (caret := self._caret(before, after)):
            return ()
        words = refined or self._phrases.words_after(caret.sentence, word, chance)
        rest = " ".join(self._phrases.screened(caret.sentence, word, words))
        rest = rest.upper() if self._is_shouting(caret) else rest
        return (word, *rest.replace("'", caret.apostrophe).split()) if rest else ()

    def _caret(self, before: str, after: str, opinion: Opinion | None = None) -> Caret | None:
        self._mixer.catch_up(finished_text(before, after))
        caret = read_caret(before, self.language, after)
        self._mixer.heed(caret.sentence if caret else (), opinion)
        return caret

    def _best(self, caret: Caret, count: int) -> dict[str, Candidate]:
        sentence, typed = caret.sentence, plain(caret.typed)
        completer, language = self._completer, self.language
        if STRAY_KEY.search(typed):
            lists = [despite_stray_key(sentence, typed, completer, self.speller)]
        elif caret.tail:
            lists = [completer.inside_word(sentence, typed, plain(caret.tail))]
        else:
            candidates = completer.candidates(sentence, typed)
            lists = [with_endings(caret, candidates, completer, self.filter.orthography, language)]
        lists += elided_completions(sentence, typed, completer, self.model, language)
        if caret.head:
            lists.append(across_head(caret, completer, self.speller, self.model, language))
        return self._first(merged(lists), caret, count)

    def _first(
        self, candidates: Iterator[Candidate], caret: Caret, count: int
    ) -> dict[str, Candidate]:
        """Those that may be offered, each once, as they would be written."""
        best: dict[str, tuple[str, Candidate]] = {}
        for candidate in candidates if count else ():
            if screened := self.filter.screened(caret.sentence, candidate):
                word = self._written(screened, caret)
                head = "" if screened.spans_head else caret.head
                best.setdefault(fold(head + word), (word, screened))
                if len(best) == count:
                    break
        return dict(best.values())

    def _written(self, candidate: Candidate, caret: Caret) -> str:
        typed, elision = plain(caret.typed), candidate.elision
        capital = caret.wants_capital
        if candidate.spans_head:
            typed = plain(caret.head) + typed
        word = in_typed_case(
            candidate.forms, typed_after(elision, typed), capital=capital and not elision
        )
        word += candidate.ending.upper() if is_shouted(typed[-3:]) else candidate.ending
        if elision:
            word = in_typed_case([elision], typed[: len(elision)], capital=capital) + word
        if is_shouted(typed[: len(elision)]) or self._is_shouting(caret):
            word = word.upper()
        return word.replace("'", caret.apostrophe)

    def _is_shouting(self, caret: Caret) -> bool:
        """Whether capitals run on, beyond an acronym or one stressed word."""
        if caret.typed[1:] or caret.typed.islower():
            return False
        recent = caret.sentence[-1:] if caret.typed else caret.sentence[-2:]
        if not all(map(str.isupper, recent)):
            return False
        lexicon = self.model.lexicon
        return any(
            lexicon.forms[word].islower() for word in lexicon.find_all(filter(is_shouted, recent))
        )


def load_predictor(path: Path, profile: Profile | None = None) -> Predictor:
    return Predictor(read_model(path), profile)
