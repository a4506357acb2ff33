"""A beam search for the sentences that fit some initials.

    score = (1 - w) * log P(backoff model) + w * log P(reader) + the words' biases

w is _READER_WEIGHT, or 0 without a reader. A beginning is kept for its promise: its score, and
the look-ahead's for the rest.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.prediction.initials.choices import Choice
from textnext_desktop.prediction.initials.lattice import Lattice
from textnext_desktop.prediction.initials.look_ahead import comma_and_end, hyphen_id
from textnext_desktop.prediction.initials.reader import Beginning, Reader, Reading, written
from textnext_desktop.prediction.initials.reading import END_MARKS, MOST_WORDS, OPENERS
from textnext_desktop.text.casing import capitalised
from textnext_desktop.text.elision import may_follow_elision, sure_elision_of
from textnext_desktop.text.spacing import space_before_mark
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import SYMBOL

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
        self._hyphen = hyphen_id(model.tables)
        self._after_hyphen = model.lexicon.find_all(lattice.style.after_hyphen)
        # The model reads ¿ and ¡ as a symbol, and knows a question's words only after that.
        has_openers = any(mark in lattice.language.opening_marks for mark in OPENERS.values())
        self._opener = model.lexicon.find(SYMBOL) if has_openers else None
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
            hyphenated = []
            if place in lattice.futures.after_hyphen and not self._reader:
                longer = (self._with_hyphen(each, place) for each, _ in read)
                promising = [each for each in longer if each.promise > least]
                hyphenated = self._read(promising, choices, self._effort // 4)
            if read and place in lattice.futures.after_comma:
                # A comma must promise as much as the beginnings that just made it into the beam.
                least = max(least, read[-1][0].promise) if len(read) < len(beam) else least
                commas = (self._with_comma(*each, place) for each in read)
                promising = [each for each in commas if each.promise > least]
                read += self._read(promising, choices, self._effort // 8)
            if opened := list(self._opened(read)):
                read += self._read(opened, choices, self._effort // 4)
            for index in here if read else ():
                beams[lattice.choices[index].piece.end] += self._longer(
                    read + hyphenated, index, here
                )
            if self._reader:
                self._reader.keep(each.tokens for each in chain(*beams.values()))
        ends = self._read(beams[lattice.initials.length], [], self._effort)
        whole = (each for each in ends if self._is_whole(each[0].tokens))
        ranked = sorted((self._ended(*each) for each in whole), reverse=True)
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

    def _opened(self, read: _Read) -> Iterator[_Hypothesis]:
        """Those at a clause's start, with an opening mark. It is written once its kind is known."""
        for each, _ in read:
            if self._opener is not None and each.tokens[-1:] in ((), (",",)):
                share, context = self._share_of(each, self._opener), (*each.context, self._opener)
                yield _Hypothesis(
                    each.promise + share, each.own_score + share, each.tokens, context
                )

    def _with_hyphen(self, hypothesis: _Hypothesis, place: int) -> _Hypothesis:
        assert self._hyphen is not None
        own_score = hypothesis.own_score + self._share_of(hypothesis, self._hyphen)
        promise = own_score + self._lattice.futures.after_hyphen[place]
        tokens, context = (*hypothesis.tokens, "-"), (*hypothesis.context, self._hyphen)
        return _Hypothesis(promise, own_score, tokens, context)

    def _longer(self, read: _Read, index: int, here: list[int]) -> Iterator[_Hypothesis]:
        """The most promising with one word more, from this choice."""
        choice, future = self._lattice.choices[index], self._lattice.futures.after_words[index]
        gains = choice.biases + (1 - self._weight) * choice.new_score
        found, floor = list[tuple[float, float, int, _Hypothesis]](), -np.inf
        joinable = [
            word - choice.words.start for word in self._after_hyphen if word in choice.words
        ]
        for hypothesis, reading in read:
            is_joined = hypothesis.tokens[-1:] == ("-",)
            if _word_count(hypothesis.tokens) == MOST_WORDS or (is_joined and not joinable):
                continue
            scores = self._model.predict(self._matches(hypothesis), choice.words)
            scores *= 1 - self._weight
            scores += gains + hypothesis.own_score
            if is_joined:
                kept = scores[joinable]
                scores[:] = -np.inf
                scores[joinable] = kept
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
        opens = is_first or hypothesis.context[-1] == self._opener
        if other and not opens and self._model.is_recased(self._matches(hypothesis), word):
            form = other
        is_capital = is_first or fold(form) in self._lattice.language.capital_words
        return capitalised(form) if is_capital or choice.piece.spelled.istitle() else form

    def _is_whole(self, tokens: Beginning) -> bool:
        """Whether it is no fragment, and has an elision just where one belongs."""
        language = self._lattice.language
        return not self._lattice.style.is_fragment(tokens) and not any(
            not may_follow_elision(second, language)
            if fold(first) in language.elisions
            else sure_elision_of(first, second, language)
            for first, second in pairwise((*tokens, ""))
        )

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
            mark = "?" if style.question_start(tokens) is not None else "."
            is_opened = typed in OPENERS and self._opener in hypothesis.context
            if typed and not is_opened and (typed == "?") != (mark == "?"):
                score += _OTHER_MARK
        return score, self._punctuated(tokens, typed or mark)

    def _punctuated(self, tokens: Beginning, mark: str) -> str:
        language, style = self._lattice.language, self._lattice.style
        words = list(tokens)
        if mark in OPENERS and OPENERS[mark] in language.opening_marks:
            start = (mark == "?" and style.question_start(tokens)) or 0
            words[start] = OPENERS[mark] + words[start]
        text = written(tuple(words))
        text = text.replace("' ", "'") if language.elisions else text
        return text + space_before_mark(text, mark, language) + mark

    def _share_of(self, hypothesis: _Hypothesis, token: int) -> float:
        return (1 - self._weight) * self._model.score(self._matches(hypothesis), token)

    def _matches(self, hypothesis: _Hypothesis) -> list[int]:
        return list(self._model.matches(hypothesis.context))


def _word_count(tokens: Beginning) -> int:
    return len(tokens) - tokens.count(",") - tokens.count("-")
