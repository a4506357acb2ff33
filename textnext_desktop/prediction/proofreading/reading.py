"""One sentence's likeliest reading: the backoff model proposes, and a rescorer may decide."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.prediction.proofreading.alternative import Alternative
from textnext_desktop.prediction.proofreading.alternatives import Alternatives
from textnext_desktop.prediction.proofreading.doubts import Doubt
from textnext_desktop.prediction.proofreading.flag import Fault
from textnext_desktop.prediction.proofreading.sentences import Sentence, Token
from textnext_desktop.prediction.proofreading.weights import BACKOFF_ALONE, Weights
from textnext_desktop.text.casing import capitalised, is_shouted, opens_sentence
from textnext_desktop.text.spelling import fold, plain
from textnext_desktop.text.tokens import START, UNKNOWN

_FOLLOWING_TOKENS = 3
_FOLLOWING_CHUNKS = 3
_MOST_OPTIONS = 12
# The rescorer reads only the options that come this near the best, and only so many a sentence.
_NEAR_FOR_MISSPELLING, _NEAR_FOR_REAL_WORD = 4.0, 2.5
_MOST_RESCORED = 40
_SURE_FOR_CONTEXT = 1.0


@dataclass
class Option:
    alternative: Alternative
    is_written: bool = False
    backoff: float = 0
    """How much likelier the sentence is with it than with the present choice."""
    neural: float | None = None
    """The same by the rescorer, if that read it."""


class Reading:
    """Each doubt is judged with the likeliest words in all other places, as errors come close."""

    def __init__(
        self, sentence: Sentence, tokens: Sequence[Token], model: BackoffModel, source: Alternatives
    ) -> None:
        self._sentence, self._tokens, self._model, self._source = sentence, tokens, model, source
        self._written = [
            Alternative(token.text, (model.token_id(token.text),), 0) for token in tokens
        ]
        self._chosen = self._written.copy()
        self._has_misspelling = False
        self.doubts: list[tuple[Doubt, list[Option]]] = []
        self._rescored: list[tuple[Option, str, str]] = []

    def weigh(self, doubts: Sequence[Doubt]) -> Iterator[None]:
        """By the backoff model, in short steps."""
        misspelled = [doubt for doubt in doubts if doubt.fault is Fault.SPELLING]
        self._has_misspelling = any(
            not (each.may_be_name or each.as_written) for each in misspelled
        )
        for doubt in misspelled:
            if doubt.alternatives:
                self._chosen[doubt.places[0]] = doubt.alternatives[0]
        for doubt in misspelled:
            self._choose(doubt, self._options(doubt))
            yield
        weighed = []
        for doubt in doubts:
            weighed.append((doubt, self._options(doubt)))
            yield
        # A real word that is surely wrong makes its neighbours look wrong too.
        changed = set[int]()
        leads = [(self.lead(doubt, each, BACKOFF_ALONE), doubt, each) for doubt, each in weighed]
        for lead, doubt, options in sorted(leads, key=lambda entry: -entry[0]):
            is_sure = lead > _SURE_FOR_CONTEXT
            if doubt.fault is Fault.WRONG_WORD and is_sure and changed.isdisjoint(_near(doubt)):
                self._choose(doubt, options)
                changed.update(doubt.places)
        for doubt, options in weighed:
            is_same = changed.isdisjoint(_near(doubt))
            self.doubts.append((doubt, options if is_same else self._options(doubt)))
            yield

    def texts_to_rescore(self) -> tuple[str, ...]:
        """In pairs: the sentence up to a little after a doubt, with an option and without."""
        ranked = []
        for doubt, options in self.doubts:
            scores = [self.score(doubt, option, BACKOFF_ALONE) for option in options]
            near = _NEAR_FOR_MISSPELLING if doubt.fault is Fault.SPELLING else _NEAR_FOR_REAL_WORD
            for option, score in zip(options, scores, strict=True):
                if option.is_written or option.alternative.is_own or score > scores[0] - near:
                    behind = -1 if option.is_written else (scores[0] - score) / near
                    ranked.append((behind, doubt, option))
        count = 0
        for behind, doubt, option in sorted(ranked, key=lambda entry: entry[0]):
            if self._is_chosen(doubt, option):
                option.neural = 0
            elif (count < _MOST_RESCORED or behind <= 0) and not option.alternative.is_own:
                self._rescored.append((option, *self._texts(doubt, option)))
                count += 1
        return tuple(text for _, *texts in self._rescored for text in texts)

    def take_scores(self, scores: Sequence[float]) -> None:
        for (option, *_), changed, usual in zip(
            self._rescored, scores[::2], scores[1::2], strict=True
        ):
            option.neural = changed - usual
        for _, options in self.doubts:
            # The rescorer need not have met a word that the writer uses.
            best = max((option.neural or 0 for option in options), default=0)
            for option in options:
                option.neural = best if option.alternative.is_own else option.neural

    def ranked(self, doubt: Doubt, options: list[Option], weights: Weights) -> list[Option]:
        """Those that the rescorer did not read stay behind, in their order."""
        read = [option for option in options if option.neural is not None]
        read.sort(key=lambda option: -self.score(doubt, option, weights))
        return read + [option for option in options if option.neural is None]

    def score(self, doubt: Doubt, option: Option, weights: Weights) -> float:
        fit = weights.backoff * option.backoff + weights.neural * (option.neural or 0)
        return fit - self._cost(doubt, option, weights)

    def lead(self, doubt: Doubt, options: list[Option], weights: Weights) -> float:
        """By how much the best correction beats what is written."""
        scores = {False: -99.0, True: -99.0}
        for option in options:
            if option.neural is not None or not weights.neural:
                score = self.score(doubt, option, weights)
                scores[option.is_written] = max(scores[option.is_written], score)
        return scores[False] - scores[True]

    def _cost(self, doubt: Doubt, option: Option, weights: Weights) -> float:
        if not option.is_written or option.alternative is doubt.as_written:
            return option.alternative.cost
        if doubt.fault is Fault.SPELLING:
            word = option.alternative.text
            has_sign = self._is_beside_capital(doubt.places[0]) != is_shouted(word)
            name = weights.name + self._source.rules.name_cost
            return name + weights.name_letter * len(word) - weights.sign_of_name * has_sign
        if doubt.fault is Fault.WRONG_WORD:
            return -self._margin(weights)
        # Two words that may be one compete with the best that could be made of each.
        return sum(self._chosen[place].cost for place in doubt.places) - weights.margin

    def _margin(self, weights: Weights) -> float:
        return weights.margin - weights.beside_misspelling * self._has_misspelling

    def _is_beside_capital(self, place: int) -> bool:
        neighbours = [*self._tokens[max(place - 1, 1) : place], *self._tokens[place + 1 :][:1]]
        return any(token.text[1:] and token.text[0].isupper() for token in neighbours)

    def _options(self, doubt: Doubt) -> list[Option]:
        """The best that may be offered, and what is written if that can be right. Best first."""
        first = doubt.places[0]
        before = [self._model.token_id(START if self._sentence.is_opening else UNKNOWN)]
        before += chain.from_iterable(word.tokens for word in self._chosen[:first])
        before = before[1 - self._model.tables.order :]
        following = chain.from_iterable(word.tokens for word in self._chosen[doubt.places.stop :])
        after, matches = (*islice(following, _FOLLOWING_TOKENS),), [*self._model.matches(before)]

        def fit(tokens: tuple[int, ...], least: float = -math.inf) -> float:
            """It only falls with each token, so the sum is given up once it is below `least`."""
            if not self._model.tables.has_probabilities:
                return sum(self._log_probability([], token) for token in tokens)
            total, context = self._log_probability(matches, tokens[0]), [*before, tokens[0]]
            for token in tokens[1:] + after:
                if total < least:
                    break
                total += self._log_probability([*self._model.matches(context)], token)
                context.append(token)
            return total

        present = tuple(token for place in doubt.places for token in self._chosen[place].tokens)
        usual = fit(present)
        written = self._written_options(
            doubt, present, lambda tokens: 0 if tokens == present else fit(tokens) - usual
        )
        if doubt.fault is Fault.WRONG_WORD:
            # Most words have no rival that could matter, which a token or two show.
            near = self.score(doubt, written[0], BACKOFF_ALONE) - _NEAR_FOR_REAL_WORD
            for each in doubt.alternatives:
                least = usual + (near + each.cost) / BACKOFF_ALONE.backoff
                if fit(each.tokens, least) > least:
                    break
            else:
                return written
        options = [Option(each, False, fit(each.tokens) - usual) for each in doubt.alternatives]
        options.sort(key=lambda option: -self.score(doubt, option, BACKOFF_ALONE))
        earlier = [token.text for token in self._tokens[:first]]
        offered = (o for o in options if self._source.may_offer(o.alternative, earlier))
        options = [*islice(offered, _MOST_OPTIONS), *written]
        return sorted(options, key=lambda option: -self.score(doubt, option, BACKOFF_ALONE))

    def _written_options(
        self, doubt: Doubt, present: tuple[int, ...], gain: Callable[[tuple[int, ...]], float]
    ) -> list[Option]:
        options = []
        if len(doubt.places) > 1:
            options.append(Option(Alternative("", present, 0), True))
        elif doubt.fault is Fault.WRONG_WORD or doubt.may_be_name:
            written = self._written[doubt.places[0]]
            tokens = (self._model.token_id(UNKNOWN),) if doubt.may_be_name else written.tokens
            options.append(Option(written, True, gain(tokens)))
        if doubt.as_written:
            options.append(Option(doubt.as_written, True, gain(doubt.as_written.tokens)))
        return options

    def _log_probability(self, matches: list[int], token: int) -> float:
        # A model may lack <unk>.
        return self._model.score(matches, token) if token < len(self._model.lexicon) else -7

    def _choose(self, doubt: Doubt, options: list[Option]) -> None:
        place = doubt.places[0]
        self._chosen[place] = options[0].alternative if options else self._written[place]

    def _is_chosen(self, doubt: Doubt, option: Option) -> bool:
        if len(doubt.places) > 1:
            return option.is_written
        return option.alternative is self._chosen[doubt.places[0]]

    def _texts(self, doubt: Doubt, option: Option) -> tuple[str, str]:
        first, last = self._tokens[doubt.places[0]], self._tokens[doubt.places[-1]]
        before, usual = self._shown(0, first.start), self._shown(first.start, last.end)
        rest = self._shown(last.end, len(self._sentence.text)).split(" ")
        after = " ".join(rest[: _FOLLOWING_CHUNKS + 1])
        word = self._form(doubt.places[0], option.alternative.text)
        return before + word + after, before + usual + after

    def _shown(self, start: int, end: int) -> str:
        """That part of the sentence as the rescorer should see it."""
        text, parts = self._sentence.text, []
        for place, token in enumerate(self._tokens):
            if start <= token.start < end:
                parts += [text[start : token.start], self._form(place, self._chosen[place].text)]
                start = token.end
        shown = "".join([*parts, text[start:end]]).encode(errors="replace").decode()
        return " ".join(f"x{plain(shown)}x".split())[1:-1]

    def _form(self, place: int, word: str) -> str:
        lexicon = self._model.lexicon
        if (is_shouted(word) or fold(word)[:2] in ("i", "i'")) and (n := lexicon.find(word)):
            word = lexicon.forms[n]
        before = [token.text for token in self._tokens[:place]]
        has_capital = before[-1:] == ["“"] and self._tokens[place].text[0].isupper()
        return plain(capitalised(word) if has_capital or opens_sentence(before) else word)


def _near(doubt: Doubt) -> range:
    return range(doubt.places.start - 2, doubt.places.stop + 2)
