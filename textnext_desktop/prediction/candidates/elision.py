"""Words with an elision in front. The model knows l' and homme; the writer is offered l'homme."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from textnext_desktop.prediction.candidates.candidate import Candidate
from textnext_desktop.prediction.candidates.casing import typed_after
from textnext_desktop.prediction.candidates.completion import Completer
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import bare, fold


def elided_completions(
    sentence: Sequence[str], typed: str, completer: Completer, language: Language
) -> list[Iterator[Candidate]]:
    """One list, best first, for each elision that the typed letters could begin with."""
    model = completer.model

    def joined_to(elision: str, word: int) -> Iterator[Candidate]:
        score = model.score(model.matches_after(sentence), word)
        for candidate in completer.candidates([*sentence, elision], typed_after(elision, typed)):
            if bare(fold(candidate.forms[0]))[:1] in language.elides_before:
                yield replace(candidate, score=score + candidate.score, elision=elision)

    return [
        joined_to(elision, word)
        for elision in sorted(language.elisions)
        if elision.startswith(fold(typed)[: len(elision) - 1])
        and (word := model.lexicon.find(elision)) is not None
    ]
