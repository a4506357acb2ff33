"""The best words for the text before the caret. The window and the command line both ask here."""

import heapq
from collections.abc import Iterator
from pathlib import Path

from textnext_desktop.engine.completion import Candidate, Completer
from textnext_desktop.engine.elision import elided_completions, typed_after
from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.file import read_model
from textnext_desktop.model.tables import Tables
from textnext_desktop.text.blocklist import load_blocklist
from textnext_desktop.text.caret import Caret, read_caret
from textnext_desktop.text.casing import in_typed_case, is_shouted
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import completes, fold, plain


class Suggester:
    def __init__(self, tables: Tables) -> None:
        self.model = BackoffModel(tables)
        self.language = load_language(tables.language)
        self._blocklist = load_blocklist(tables.language)
        self._completer = Completer(self.model, self.language)

    def suggest(self, before: str, count: int = 3) -> list[str]:
        """Whole words, best first, each cased to replace the word being typed."""
        caret = read_caret(before, self.language)
        if caret is None or not count:
            return []
        words: dict[str, str] = {}
        for candidate in self._candidates(caret):
            word = self._written(candidate, caret)
            words.setdefault(fold(word), word)
            if len(words) == count:
                break
        return list(words.values())

    def _candidates(self, caret: Caret) -> Iterator[Candidate]:
        sentence, typed = caret.sentence, plain(caret.typed)
        for candidate in heapq.merge(
            self._completer.complete(sentence, typed),
            *elided_completions(sentence, typed, self._completer, self.model, self.language),
            key=lambda candidate: -candidate.score,
        ):
            word = candidate.elision + candidate.forms[0]
            if completes(word, typed) and not self._blocklist.blocks(sentence, word):
                yield candidate

    def _written(self, candidate: Candidate, caret: Caret) -> str:
        typed, elision = plain(caret.typed), candidate.elision
        capital = caret.wants_capital
        word = in_typed_case(
            candidate.forms, typed_after(elision, typed), capital=capital and not elision
        )
        if elision:
            word = in_typed_case([elision], typed[: len(elision)], capital=capital) + word
        if is_shouted(typed[: len(elision)]) or self._is_shouting(caret):
            word = word.upper()
        return word.replace("'", caret.apostrophe)

    def _is_shouting(self, caret: Caret) -> bool:
        """Whether capitals run on, beyond an acronym or one stressed word."""
        if caret.typed[1:] or caret.typed.islower():
            return False
        recent = caret.sentence[-1:] if caret.typed else caret.sentence[-2:]
        if not all(map(str.isupper, recent)):
            return False
        lexicon = self.model.lexicon
        return any(
            lexicon.forms[word].islower() for word in lexicon.find_all(filter(is_shouted, recent))
        )


def load_suggester(path: Path) -> Suggester:
    return Suggester(read_model(path))
