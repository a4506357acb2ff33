"""Candidates that the model lacks: a listed word for its letters, and compounds that begin so."""

from collections.abc import Iterator
from itertools import islice

from textnext_desktop.prediction.candidates.candidate import Candidate, best_first, by_score
from textnext_desktop.prediction.candidates.completion import Completer
from textnext_desktop.prediction.filter import CandidateFilter
from textnext_desktop.text.casing import capitalised
from textnext_desktop.text.spelling import completes, fold

# Tuned here. A compound scores log P(modifiers) + log P(head | context), since the head decides
# which article fits. That is drawn towards _MIDDLING, as the commonest words seldom end one.
_LISTED = -6.5
_MIDDLING, _HEAD_WEIGHT = -5.0, 0.6
_BEST = -4.0
_MOST_HEADS = 8
_SHORTEST, _SHORTEST_HEAD, _FEWEST_LETTERS_OF_HEAD = 4, 3, 2


def may_be_rare(typed: str, word_filter: CandidateFilter) -> bool:
    return len(typed) >= _SHORTEST and bool(word_filter.morphology.rules.word_list)


def rare_words(
    sentence: tuple[str, ...],
    typed: str,
    completer: Completer,
    word_filter: CandidateFilter,
    least: float,
) -> list[Candidate]:
    """Best first, down to this score. A model that only ranks has no scale to put them on."""
    if least > _BEST or not completer.model.tables.has_probabilities:
        return []
    listed = word_filter.morphology.listing.spellings(typed)
    found = [Candidate(_LISTED, (form,)) for form in listed]
    found += _compounds(sentence, typed, completer, word_filter)
    return by_score(
        each
        for each in found
        if each.score >= least
        and completer.model.lexicon.find(each.forms[0]) is None
        and completes(each.forms[0], typed)
    )


def _compounds(
    sentence: tuple[str, ...], typed: str, completer: Completer, word_filter: CandidateFilter
) -> Iterator[Candidate]:
    lexicon, word = completer.model.lexicon, fold(typed)
    modifiers = word_filter.morphology.compounds.modifiers(word[:-_FEWEST_LETTERS_OF_HEAD])
    for cut, score in modifiers.items():
        heads = lexicon.completions(word[cut:])
        for place, fit in islice(best_first(completer.scores(sentence, typed, heads)), _MOST_HEADS):
            head = lexicon.forms[heads[place]]
            is_possible = len(head) >= _SHORTEST_HEAD and (typed.islower() or not head.islower())
            if is_possible and word_filter.lets_follow((), head):
                form = word[:cut] + head.lower()
                total = min(score + _MIDDLING + _HEAD_WEIGHT * (fit - _MIDDLING), _BEST)
                yield Candidate(total, (form if head.islower() else capitalised(form),))
