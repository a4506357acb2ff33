"""A beam search for the sentences that fit some initials.

    score = (1 - w) * log P(backoff model) + w * log P(reader) + the words' biases

w is _READER_WEIGHT, or 0 without a reader. A beginning is kept for its promise: its score, and
the look-ahead's for the rest.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain

import numpy as np

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.prediction.initials.choices import Choice
from textnext_desktop.prediction.initials.lattice import Lattice
from textnext_desktop.prediction.initials.look_ahead import comma_and_end
from textnext_desktop.prediction.initials.reader import Beginning, Reader, Reading, written
from textnext_desktop.prediction.initials.reading import END_MARKS, MOST_WORDS
from textnext_desktop.text.casing import capitalised
from textnext_desktop.text.spelling import fold

_WIDTH = 80
# Tokens bound a reader's work, and not a clock, so a slow computer finds the same sentences.
_TOKENS = 260
_LEAST_TOKENS_A_WORD = 30
_READER_WEIGHT = 0.65
# Base-10 logarithms.
_MARGIN = 3.0
_MARGIN_OF_OFFERS = 4.0
_UNFINISHED = -1.5
_OTHER_MARK = -1.5
# An exclamation mark changes how a sentence is spoken, so the reader must be sure of one.
_EXCLAIMING = -0.5


@dataclass(frozen=True, slots=True)
class _Hypothesis:
    promise: float
    own_score: float
    """Its score without the reader's part."""
    tokens: Beginning
    context: tuple[int, ...]


_Read = list[tuple[_Hypothesis, Reading]]


class BeamSearch:
    def __init__(
        self,
        model: BackoffModel,
        lattice: Lattice,
        check: Callable[[], None],
        reader: Reader | None = None,
    ) -> None:
        """`check` is called every few milliseconds, and may raise to end the search."""
        self._model, self._lattice, self._check, self._reader = model, lattice, check, reader
        self._weight = _READER_WEIGHT if reader else 0
        self._comma, self._end = comma_and_end(model.tables)
        self._effort = max(_TOKENS // lattice.futures.word_count, _LEAST_TOKENS_A_WORD)

    def sentences(self) -> list[str]:
        """Best first. Some may differ only in commas, and some may not be fit to offer."""
        lattice, beams = self._lattice, defaultdict[int, list[_Hypothesis]](list)
        beams[0].append(_Hypothesis(-np.inf, 0, (), tuple(self._model.context_ids([]))))
        for place in range(lattice.initials.length):
            here = [i for i, choice in enumerate(lattice.choices) if choice.piece.start == place]
            choices = [lattice.choices[index] for index in here]
            least = max((each.promise for each in chain(*beams.values())), default=0) - _MARGIN
            beam = [each for each in beams.pop(place, []) if each.promise >= least]
            read = self._read(beam, choices, self._effort)
            if read and place in lattice.futures.after_comma:
                # A comma must promise as much as the beginnings that just made it into the beam.
                least = max(least, read[-1][0].promise) if len(read) < len(beam) else least
                commas = (self._with_comma(*each, place) for each in read)
                promising = [each for each in commas if each.promise > least]
                read += self._read(promising, choices, self._effort // 8)
            for index in here if read else ():
                beams[lattice.choices[index].piece.end] += self._longer(read, index, here)
            if self._reader:
                self._reader.keep(each.tokens for each in chain(*beams.values()))
        ends = self._read(beams[lattice.initials.length], [], self._effort)
        ranked = sorted((self._ended(*each) for each in ends), reverse=True)
        return [text for score, text in ranked if score > ranked[0][0] - _MARGIN_OF_OFFERS]

    def _read(self, beam: list[_Hypothesis], choices: list[Choice], effort: int) -> _Read:
        """The most promising, as many as the effort allows."""
        self._check()
        beam = sorted(beam, key=lambda each: -each.promise)[:_WIDTH]
        if not self._reader:
            return [(each, Reading(0, [], defaultdict(float))) for each in beam[:effort]]
        readings = self._reader.read([each.tokens for each in beam], choices, effort)
        return list(zip(beam, readings, strict=False))

    def _with_comma(self, hypothesis: _Hypothesis, reading: Reading, place: int) -> _Hypothesis:
        assert self._comma is not None
        own_score = hypothesis.own_score + self._share_of(hypothesis, self._comma)
        promise = own_score + self._weight * (reading.score + reading.marks[","])
        promise += self._lattice.futures.after_comma[place]
        tokens, context = (*hypothesis.tokens, ","), (*hypothesis.context, self._comma)
        return _Hypothesis(promise, own_score, tokens, context)

    def _longer(self, read: _Read, index: int, here: list[int]) -> Iterator[_Hypothesis]:
        """The most promising with one word more, from this choice."""
        choice, future = self._lattice.choices[index], self._lattice.futures.after_words[index]
        gains = choice.biases + (1 - self._weight) * choice.new_score
        found, floor = list[tuple[float, float, int, _Hypothesis]](), -np.inf
        for hypothesis, reading in read:
            if len(hypothesis.tokens) - hypothesis.tokens.count(",") == MOST_WORDS:
                continue
            scores = self._model.predict(self._matches(hypothesis), choice.words)
            scores *= 1 - self._weight
            scores += gains + hypothesis.own_score
            promises = scores + future
            if self._reader:
                promises += self._weight * (reading.score + reading.words[here.index(index)])
            places = (promises > floor).nonzero()[0]
            if len(places) > _WIDTH:
                places = places[promises[places].argpartition(-_WIDTH)[-_WIDTH:]]
            found += [(promises.item(p), scores.item(p), p, hypothesis) for p in places.tolist()]
            if len(found) > _WIDTH:
                found = sorted(found, key=lambda each: -each[0])[:_WIDTH]
                floor = found[-1][0]
        for promise, score, place, hypothesis in found:
            word = choice.words[place]
            tokens = (*hypothesis.tokens, self._form(hypothesis, choice, word))
            yield _Hypothesis(promise, score, tokens, (*hypothesis.context, word))

    def _form(self, hypothesis: _Hypothesis, choice: Choice, word: int) -> str:
        lexicon, is_first = self._model.lexicon, not hypothesis.tokens
        form, other = (
            choice.new.form if choice.new else lexicon.forms[word],
            lexicon.other_forms[word],
        )
        if other and not is_first and self._model.is_recased(self._matches(hypothesis), word):
            form = other
        is_capital = is_first or fold(form) in self._lattice.language.capital_words
        return capitalised(form) if is_capital or choice.piece.spelled.istitle() else form

    def _ended(self, hypothesis: _Hypothesis, reading: Reading) -> tuple[float, str]:
        style, tokens, marks = self._lattice.style, hypothesis.tokens, reading.marks
        typed, score = self._lattice.initials.end_mark, hypothesis.own_score
        score += _UNFINISHED * (fold(tokens[-1]) in style.unfinished)
        score += 0 if self._end is None else self._share_of(hypothesis, self._end)
        if self._reader:
            mark = max(END_MARKS, key=lambda mark: marks[mark] + _EXCLAIMING * (mark == "!"))
            ending = np.log10(sum(10 ** marks[each] for each in typed or END_MARKS + "\n"))
            score += self._weight * (reading.score + ending)
        else:
            mark = "?" if style.is_question(tokens) else "."
            score += _OTHER_MARK * (bool(typed) and (typed == "?") != (mark == "?"))
        return score, written(tokens) + (typed or mark)

    def _share_of(self, hypothesis: _Hypothesis, token: int) -> float:
        return (1 - self._weight) * self._model.score(self._matches(hypothesis), token)

    def _matches(self, hypothesis: _Hypothesis) -> list[int]:
        return list(self._model.matches(hypothesis.context))
