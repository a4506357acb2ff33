"""Elisions that were run together or not made: lhomme, l homme and le homme."""

from collections.abc import Iterator

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.prediction.proofreading.alternative import Alternative
from textnext_desktop.text.elision import elision_of, is_sure_before, may_follow_elision
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold

_NO_APOSTROPHE, _NO_ACCENT = 0.8, 0.5
_SURELY_DUE, _PERHAPS_DUE = -1.6, 0.5


class Elisions:
    def __init__(self, model: BackoffModel, language: Language) -> None:
        self._model, self._language = model, language

    def is_elided(self, word: str) -> bool:
        return fold(word) in self._language.elisions

    def run_together(self, typed: str) -> Iterator[Alternative]:
        lexicon = self._model.lexicon
        for elision in sorted(self._language.elisions):
            rest = typed.removeprefix(elision[:-1])
            for word in lexicon.spellings(rest) if rest != typed and self._follows(rest) else ():
                form = lexicon.forms[word]
                cost = _NO_APOSTROPHE + _NO_ACCENT * (fold(form) != rest)
                yield self._joined(elision, form, cost)

    def not_made(self, first: str, second: str) -> list[Alternative]:
        language, elision = self._language, f"{fold(first)}'"
        if not (self.is_elided(elision) and self._follows(second)):
            elision = elision_of(first, second, language)
        if not elision:
            return []
        is_sure = is_sure_before(second, language)
        return [self._joined(elision, second, _SURELY_DUE if is_sure else _PERHAPS_DUE)]

    def _follows(self, word: str) -> bool:
        return may_follow_elision(word, self._language)

    def _joined(self, elision: str, word: str, cost: float) -> Alternative:
        tokens = map(self._model.token_id, (elision, word))
        return Alternative(elision + word, tuple(tokens), cost)
