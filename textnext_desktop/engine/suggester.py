"""The best words for the text before the caret. The window and the command line both ask here."""

from collections.abc import Iterator
from pathlib import Path

from textnext_desktop.engine.completion import Candidate, Completer, merged
from textnext_desktop.engine.elision import elided_completions, typed_after
from textnext_desktop.engine.gate import Gate
from textnext_desktop.engine.mixing import Mixer
from textnext_desktop.engine.spelling import Speller
from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.file import read_model
from textnext_desktop.model.tables import Tables
from textnext_desktop.personal.document import finished_text
from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.personal.profile import Profile
from textnext_desktop.text.caret import Caret, read_caret
from textnext_desktop.text.casing import in_typed_case, is_shouted
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import fold, plain


class Suggester:
    def __init__(self, tables: Tables, profile: Profile | None = None) -> None:
        """With no profile, it starts from an empty one that is held in memory."""
        self.model = BackoffModel(tables)
        self.language = load_language(tables.language)
        self.profile = profile or Profile()
        self.speller = Speller(tables, self.language)
        self._mixer = Mixer(self.model, self.profile, self.language)
        self._completer = Completer(self.model, self._mixer, self.speller, self.language)
        self.gate = Gate(self.model.lexicon, self.profile, self.speller, self.language)

    def learn(self, text: str) -> bool:
        """Returns whether it was stored."""
        return self.profile.learn(tally_text(text, self.language))

    def suggest(self, before: str, count: int = 3, after: str = "") -> list[str]:
        """Whole words, best first, each cased to replace the word being typed."""
        caret = read_caret(before, self.language)
        if caret is None or not count:
            return []
        self._mixer.catch_up(finished_text(before, after))
        words: dict[str, str] = {}
        for candidate in self._candidates(caret):
            word = self._written(candidate, caret)
            words.setdefault(fold(word), word)
            if len(words) == count:
                break
        return list(words.values())

    def _candidates(self, caret: Caret) -> Iterator[Candidate]:
        sentence, typed = caret.sentence, plain(caret.typed)
        elided = elided_completions(sentence, typed, self._completer, self.model, self.language)
        for candidate in merged([self._completer.candidates(sentence, typed), *elided]):
            if screened := self.gate.screened(sentence, candidate):
                yield screened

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


def load_suggester(path: Path, profile: Profile | None = None) -> Suggester:
    return Suggester(read_model(path), profile)
