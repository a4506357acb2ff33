"""Words with an elision in front. The model knows l' and homme; the writer is offered l'homme."""

import math
from collections.abc import Iterator

from textnext_desktop.prediction.candidates.candidate import Candidate, merged
from textnext_desktop.prediction.candidates.casing import typed_after
from textnext_desktop.prediction.candidates.completion import Completer
from textnext_desktop.text.caret import Caret
from textnext_desktop.text.elision import elision_at_end
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import bare, fold

# The boosted probability of the word after an elision counts up to this, so that most elisions
# can be ruled out by their own.
_MOST_BOOSTED = 3


def as_elided(caret: Caret, before: str, language: Language) -> Caret:
    """Accepting a word for "je aim" makes it j', and the model knows only what follows that."""
    elision, _ = elision_at_end(before.removesuffix(caret.typed), caret.typed, language)
    return caret._replace(sentence=(*caret.sentence[:-1], elision)) if elision else caret


def elided_completions(
    sentence: tuple[str, ...], typed: str, completer: Completer, language: Language, least: float
) -> Iterator[Candidate]:
    """Best first, down to this score, for every elision that the typed letters could begin with."""
    model, interpolation, folded = completer.model, completer.interpolation, fold(typed)
    most = math.log10(interpolation.total * _MOST_BOOSTED)
    ceiling = most if model.tables.has_probabilities else math.inf
    boosted = interpolation.scores(sentence)

    def joined_to(elision: str, word: int) -> Iterator[Candidate]:
        score = interpolation.unboosted(sentence, word)
        if score + ceiling < least:
            return
        for found in completer.down_to(
            (*sentence, elision), typed_after(elision, typed), least - score
        ):
            if bare(fold(found.forms[0]))[:1] in language.elides_before:
                yield found._replace(score=score + min(found.score, ceiling), elision=elision)

    lists = [
        joined_to(elision, word)
        for elision in sorted(language.elisions)
        if elision.startswith(folded[: len(elision) - 1])
        and (word := model.lexicon.find(elision)) is not None
        and boosted.item(word) + ceiling >= least
    ]
    return merged(*lists)
