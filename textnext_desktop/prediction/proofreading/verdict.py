"""Which of a sentence's doubts become flags."""

from collections.abc import Iterable, Iterator, Sequence

from textnext_desktop.model.tables import Scores
from textnext_desktop.prediction.proofreading.alternative import Alternative
from textnext_desktop.prediction.proofreading.doubts import Doubt
from textnext_desktop.prediction.proofreading.flag import Fault, Flag
from textnext_desktop.prediction.proofreading.reading import Option, Reading
from textnext_desktop.prediction.proofreading.sentences import Sentence, Token
from textnext_desktop.prediction.proofreading.weights import BACKOFF_ALONE, Weights
from textnext_desktop.text.casing import capitalised, is_shouted
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold

# A correction this far behind the best would only be one more wrong word to choose.
_FAR_BEHIND = 4.0
_EASILY_CONFUSED = 1.35
# A sure correction leads all others by so much, and differs so little from what was written.
_SURE_LEAD, _SURE_COST = 1.3, 3.3
_LEAST_ENDING_COST = 1.0
# What resembles only a rare word, or two long ones, is often right: matchups, overscheduled.
_RAREST_SURE, _LONGEST_SURE_FIRST_PART = -5.3, 2


def flags_of(
    sentence: Sentence,
    tokens: Sequence[Token],
    reading: Reading,
    weights: Weights,
    language: Language,
    small_nouns: Iterable[int],
) -> tuple[Flag, ...]:
    found = []
    for doubt, options in reading.doubts:
        lead = reading.lead(doubt, options, weights)
        if lead > 0 or not any(option.is_written for option in options):
            found.append((doubt, reading.ranked(doubt, options, weights), lead))
    # A pair was weighed against the corrections of its words, so it goes before them.
    found.sort(key=lambda each: (-len(each[0].places), -each[2]))
    flags, taken, explained = dict[int, Flag](), set[int](), set[int]()
    small = {*_missing_capitals(sentence, tokens, language), *small_nouns}
    for doubt, options, _ in found:
        places, is_real = doubt.places, doubt.fault is Fault.WRONG_WORD
        if taken.isdisjoint(places) and not (is_real and places[0] in explained):
            taken.update(places)
            others = [option for option in options if not option.is_written]
            if is_real:
                # One wrong word is enough to explain why two do not fit together.
                if options[0].backoff > 0:
                    explained.update((places[0] - 1, places[0] + 1))
                least = reading.score(doubt, others[0], BACKOFF_ALONE) - _FAR_BEHIND
                others = [
                    option
                    for option in others
                    if reading.score(doubt, option, BACKOFF_ALONE) > least
                    or option.alternative.cost < _EASILY_CONFUSED
                ]
            needs_capital = doubt.opens and places[0] in small
            flags[places[0]] = _flag(sentence, tokens, doubt, others, needs_capital)
    for place in small - taken:
        token = tokens[place]
        flags[place] = Flag(token.start, token.end, Fault.CAPITAL, (capitalised(token.text),))
    return tuple(flags[place] for place in sorted(flags))


def sure_correction(
    sentence: Sentence, tokens: Sequence[Token], reading: Reading, word_scores: Scores
) -> Flag | None:
    for doubt, options in reading.doubts:
        is_name = tokens[doubt.places[0]].text[0].isupper() and not doubt.opens
        if is_name or options[0].is_written:
            return None
        meant, written = options[0].alternative, tokens[doubt.places[0]].text
        rivals = [each for each in options if not _only_adds_ending(each, meant, written)]
        best, *others = (reading.score(doubt, option, BACKOFF_ALONE) for option in rivals)
        is_usual = word_scores.take(meant.tokens, mode="clip").min() > _RAREST_SURE
        is_usual &= meant.text.find(" ") <= _LONGEST_SURE_FIRST_PART
        if is_usual and meant.cost < _SURE_COST and max(others) < best - _SURE_LEAD:
            return _flag(sentence, tokens, doubt, options[:1], needs_capital=False)
    return None


def _only_adds_ending(option: Option, meant: Alternative, written: str) -> bool:
    """Whether or not "recieve" should be "received", "receive" is what it spells."""
    other = option.alternative
    is_longer = other.text.startswith(meant.text) and other.cost > meant.cost + _LEAST_ENDING_COST
    return is_longer and written[-2:] == meant.text[-2:]


def _flag(
    sentence: Sentence,
    tokens: Sequence[Token],
    doubt: Doubt,
    options: list[Option],
    needs_capital: bool,
) -> Flag:
    start, end = tokens[doubt.places[0]].start, tokens[doubt.places[-1]].end
    written, apostrophe = sentence.text[start:end], "’" if "’" in sentence.text else "'"
    texts = [option.alternative.text.replace("'", apostrophe) for option in options]
    if needs_capital or written[0].isupper():
        texts = list(map(str.upper if is_shouted(written) else capitalised, texts))
    corrections = tuple(text for text in dict.fromkeys(texts) if text != written)
    is_capital = bool(corrections) and fold(corrections[0]) == fold(written)
    return Flag(start, end, Fault.CAPITAL if is_capital else doubt.fault, corrections)


def _missing_capitals(
    sentence: Sentence, tokens: Sequence[Token], language: Language
) -> Iterator[int]:
    for place, token in enumerate(tokens):
        if token.start >= 0 and token.text.islower():
            is_label = sentence.text.startswith((")", "-"), token.end) and not token.text[1:]
            is_first = sentence.lacks_capital and not token.start
            if (is_first or fold(token.text) in language.capital_words) and not is_label:
                yield place
