"""Candidates for the typed letters, best first: completions, the writer's words, corrections."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import takewhile

import numpy as np
from rapidfuzz.distance import OSA

from textnext_desktop.model.tables import Scores
from textnext_desktop.personal.learnable import LONGEST_WORD
from textnext_desktop.prediction.candidates.candidate import (
    Candidate,
    best_first,
    by_score,
    merged,
    with_rivals,
)
from textnext_desktop.prediction.candidates.casing import MOST_FOR_CASE, Casing
from textnext_desktop.prediction.scoring.combination import Combination
from textnext_desktop.prediction.scoring.interpolation import Interpolation
from textnext_desktop.prediction.spelling.speller import SHORTEST_CORRECTED, Speller
from textnext_desktop.text.casing import opens_sentence
from textnext_desktop.text.spelling import bare, completes, fold
from textnext_desktop.text.word_list import Orthography

# score = log P(word | context) + log P(typed case | word) - cost. The costs, tuned here, are for
# a slip in a writer's word, giving up the letters after the caret, and letters missing before them.
_OWN_SLIP = 2.5
_TAIL_DROPPED = 4.0
_GAP_BEFORE_TAIL = 0.5
_SHORTEST_FOR_OWN_SLIPS = 4


class Completer:
    """Made for each request, with the rescorer's scores for it if there are any."""

    def __init__(
        self,
        interpolation: Interpolation,
        speller: Speller,
        casing: Casing,
        wanted: int = 1,
        rescored: Combination | None = None,
    ) -> None:
        """`wanted` is how many candidates are likely to be read. It changes only the time taken."""
        self.wanted = wanted
        self.interpolation, self.model, self.speller = interpolation, interpolation.model, speller
        self._lexicon, self._casing, self._rescored = self.model.lexicon, casing, rescored
        self._scorer = rescored or interpolation
        # With a model that only ranks, all else comes after the model's own words.
        self._below_ranks = 0 if self.model.tables.has_probabilities else -200

    def candidates(self, sentence: tuple[str, ...], typed: str) -> Iterator[Candidate]:
        rivals = partial(self._rivals, sentence, typed)
        return with_rivals(self._completions(sentence, typed), rivals, typed, self.wanted)

    def down_to(self, sentence: tuple[str, ...], typed: str, least: float) -> Iterator[Candidate]:
        """The candidates that have at least this score."""
        completions = takewhile(lambda c: c.score >= least, self._completions(sentence, typed))
        return merged(completions, self._rivals(sentence, typed, least))

    def completions(self, sentence: tuple[str, ...], typed: str) -> Iterator[Candidate]:
        """The model's and the writer's words that begin exactly as typed."""
        own = (c for c in self.new_words(sentence, typed) if completes(c.forms[0], typed))
        return merged(self._completions(sentence, typed), own)

    def whole_words(
        self, sentence: tuple[str, ...], written: str, lists: Orthography
    ) -> Iterator[Candidate]:
        """The word itself if it is known, and otherwise those that it may be a misspelling of."""
        if (word := self._lexicon.find(written)) is not None and self._lexicon.offered[word]:
            score = max(
                self._scorer.scores(sentence).item(word), float(self.speller.out_of_context[word])
            )
            forms = self._casing.forms(sentence, word, self._rescored)
            return iter([Candidate(score, (written,) if written in forms else forms)])
        own = self.new_words(sentence, written, LONGEST_WORD)
        whole = [c for c in own if len(c.forms[0]) <= len(written) + 1]
        if same := [c for c in whole if fold(c.forms[0]) == fold(written)]:
            return iter(same)
        if lists.lists(written):
            return iter([Candidate(float(self.speller.out_of_context.min()), (written,))])
        return merged(whole, self._corrections(sentence, written))

    def inside_word(self, sentence: tuple[str, ...], typed: str, tail: str) -> Iterator[Candidate]:
        """With letters on both sides of the caret: words that have both, and corrections."""
        whole, ending = typed + tail, bare(fold(tail))
        letters, words = bare(fold(whole))[:LONGEST_WORD], self._lexicon.completions(typed)

        def cost(spelling: str) -> float:
            has_tail = spelling.endswith(ending) and len(spelling) >= len(letters)
            return _GAP_BEFORE_TAIL * (spelling != letters) if has_tail else _TAIL_DROPPED

        costs = np.fromiter(map(cost, map(self._lexicon.letters, words)), np.float32, len(words))
        return merged(
            self._completions(sentence, typed, costs),
            by_score(
                c.plus(-cost(bare(fold(c.forms[0])))) for c in self.new_words(sentence, typed)
            ),
            self.new_words(sentence, whole, LONGEST_WORD),
            self._corrections(sentence, whole),
        )

    def scores(self, sentence: tuple[str, ...], typed: str, words: range) -> Scores:
        span = slice(words.start, words.stop)
        cases = self._casing.scores(sentence, typed, span, self._rescored)
        return self._scorer.scores(sentence)[span] + cases

    def new_words(
        self,
        sentence: tuple[str, ...],
        typed: str,
        most_letters: int | None = None,
        least: float = -math.inf,
    ) -> list[Candidate]:
        """The writer's words that the model lacks."""
        letters, below = bare(fold(typed))[:most_letters], self._below_ranks
        scores = self._scorer.new_words(sentence, letters)
        if len(letters) >= _SHORTEST_FOR_OWN_SLIPS:
            for word, score in self._scorer.new_words(sentence, letters[:2]).items():
                if OSA.distance(letters, bare(word)[: len(letters)], score_cutoff=1) == 1:
                    scores[word] = score - _OWN_SLIP
        if not scores:
            return []
        found = [
            (score + self._casing.new_word_score(sentence, typed, own) + below, word, own)
            for word, score in scores.items()
            if score + below >= least and (own := self.interpolation.offerable_own_word(word))
        ]
        found.sort(reverse=True)
        return [Candidate(score, (own.form,), own) for score, _, own in found if score >= least]

    def _rivals(self, sentence: tuple[str, ...], typed: str, least: float) -> Iterable[Candidate]:
        """The writer's words and the corrections, down to this score."""
        own = self.new_words(sentence, typed, None, least)
        if not typed or not SHORTEST_CORRECTED <= len(bare(fold(typed))) <= LONGEST_WORD:
            return own
        return merged(own, self._corrections(sentence, typed, least, is_finished=False))

    def _completions(
        self, sentence: tuple[str, ...], typed: str, costs: Scores | None = None
    ) -> Iterator[Candidate]:
        if typed:
            words = self._lexicon.completions(typed)
            scores = self.scores(sentence, typed, words)
            for mark in "'-":
                # Thousands of words may begin with the letters, and hardly any has the mark.
                if mark in typed:
                    spellings = self._lexicon.keys[words.start : words.stop]
                    scores[
                        np.fromiter((mark not in each for each in spellings), np.bool_)
                    ] = -np.inf
        else:
            # With no letters there is no case to weigh, and a copy of every score is costly.
            words = self._casing.offered_span
            scores = self._scorer.scores(sentence)[words.start : words.stop]
        for place, score in best_first(scores if costs is None else scores - costs):
            if self._casing.unoffered.item(word := words[place]):
                continue
            forms = self._casing.forms(sentence, word, self._rescored)
            if not typed or completes(forms[0], typed):
                yield Candidate(score, forms)

    def _corrections(
        self,
        sentence: tuple[str, ...],
        typed: str,
        least: float = -math.inf,
        *,
        is_finished: bool = True,
    ) -> Iterator[Candidate]:
        letters, below = bare(fold(typed))[:LONGEST_WORD], self._below_ranks
        words, scores = self.speller.corrections(
            letters,
            self._scorer.scores(sentence),
            least - below - MOST_FOR_CASE,
            is_finished=is_finished,
        )
        # Even at a sentence's start, a name's missing capital is one more thing to correct.
        if typed.islower() and opens_sentence(sentence):
            scores += self._casing.if_small[words]
        else:
            scores += self._casing.scores(sentence, typed, words, self._rescored)
        seen = set()
        for place, score in best_first(scores):
            if score + below < least:
                return
            if (word := words.item(place)) not in seen:
                seen.add(word)
                yield Candidate(score + below, self._casing.forms(sentence, word, self._rescored))
