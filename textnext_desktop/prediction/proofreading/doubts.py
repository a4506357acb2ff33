"""The places of a sentence where something else may have been meant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from textnext_desktop.prediction.proofreading.alternative import Alternative
from textnext_desktop.prediction.proofreading.alternatives import Alternatives
from textnext_desktop.prediction.proofreading.flag import Fault
from textnext_desktop.prediction.proofreading.sentences import Sentence, Token
from textnext_desktop.text.casing import is_shouted, opens_sentence
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import COMPOUND

_JOINERS = ("-", "'", "’", "/")


@dataclass(frozen=True)
class Known:
    """All that checking a sentence takes from the writer's words, by the place of each token."""

    misspelled: tuple[tuple[int, tuple[Alternative, ...]], ...]
    """Each with the writer's words that are like it."""
    added: frozenset[int]


@dataclass(frozen=True)
class Doubt:
    places: range
    """Of its one or two tokens."""
    fault: Fault
    alternatives: list[Alternative]
    opens: bool
    """Whether it stands where any word would have a capital."""
    may_be_name: bool = False
    as_written: Alternative | None = None
    """An unknown word that may be right all the same, as a new compound may."""


def misspelled_places(text: str, tokens: Sequence[Token], source: Alternatives) -> list[int]:
    is_right, is_beginning = source.dictionary.is_right, source.compounds.is_beginning
    # A hyphenated word may follow an elision.
    starts = {token.end for token in tokens if source.elisions.is_elided(token.text)}
    found = [*COMPOUND.finditer(text), *(COMPOUND.match(text, start) for start in starts)]
    right = [m.span() for m in found if m and "-" in m[0] and is_right(m[0])]
    return [
        place
        for place, token in enumerate(tokens)
        if token.start >= 0
        and not is_right(token.text)
        and not any(start <= token.start < end for start, end in right)
        and not (text.startswith("-", token.end) and is_beginning(fold(token.text)))
    ]


def find_doubts(
    sentence: Sentence, tokens: Sequence[Token], known: Known, source: Alternatives
) -> Iterator[Doubt]:
    text, misspelled, earlier = sentence.text, dict(known.misspelled), None
    for place, token in enumerate(tokens):
        if token.start < 0:
            earlier = None
            continue
        before = [other.text for other in tokens[:place]]
        opens = (sentence.is_opening and opens_sentence(before)) or before[-1:] == ["“"]
        word, has_capital = token.text, token.text[0].isupper()
        is_joined = text.startswith(_JOINERS, token.end) or (
            text.endswith(_JOINERS, 0, token.start)
            and not source.elisions.is_elided("".join(before[-1:]))
        )
        is_ordinary = not (is_joined or place in known.added or is_shouted(word))
        # The model seldom has a word with a foreign letter, so any other would fit better.
        is_ordinary &= source.has_usual_letters(word)
        if place in misspelled:
            found = [*source.for_misspelling(word), *misspelled[place]]
            if not (opens and has_capital):
                found = source.with_case_costs(found, has_capital=has_capital)
            may_be_name = not word.islower() and not source.is_foreign(word)
            places, as_written = range(place, place + 1), source.as_written(word)
            if as_written:
                found = [each for each in found if fold(each.text) != fold(word)]
            yield Doubt(places, Fault.SPELLING, found, opens, may_be_name, as_written)
        elif is_ordinary and (opens or not has_capital):
            yield Doubt(range(place, place + 1), Fault.WRONG_WORD, source.rivals(word), opens)
        if earlier and is_ordinary:
            first, first_opens = earlier
            is_same = fold(first.text) == fold(word)
            is_plain = not has_capital or (is_same and not word[1:])
            if is_plain and (found := source.for_pair(first.text, word)):
                fault = Fault.DOUBLED if is_same else Fault.SPLIT
                if text[first.end : token.start].isspace():
                    yield Doubt(range(place - 1, place + 1), fault, found, first_opens)
        earlier = (token, opens) if is_ordinary else None
