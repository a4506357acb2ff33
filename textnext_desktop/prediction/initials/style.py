"""How a language's spoken sentences look, read from resources/initials."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.text.spelling import fold


@dataclass(frozen=True)
class Style:
    """The fields are explained in resources/initials/en.toml."""

    primer: str = ""
    one_letter_words: frozenset[str] = frozenset()
    question_words: frozenset[str] = frozenset()
    auxiliaries: frozenset[str] = frozenset()
    commanding: frozenset[str] = frozenset()
    subjects: frozenset[str] = frozenset()
    lead_ins: frozenset[str] = frozenset()
    false_openers: frozenset[str] = frozenset()
    unfinished: frozenset[str] = frozenset()

    def is_question(self, tokens: Sequence[str]) -> bool:
        """Whether its first or its last clause opens like one."""
        clauses = " ".join(map(fold, tokens)).split(" , ")
        return any(self._opens_question(clause.split()) for clause in {clauses[0], clauses[-1]})

    def _opens_question(self, words: list[str]) -> bool:
        while words[1:] and words[0] in self.lead_ins:
            words = words[1:]
        first, second = [*words, ""][:2]
        if first in self.commanding:
            return second in self.subjects
        return first in self.question_words or (first in self.auxiliaries and bool(second))


def load_style(language_code: str) -> Style:
    """Without a file, every sentence that the backoff model proposes ends in a full stop."""
    files = {path.stem: path for path in (RESOURCES / "initials").glob("*.toml")}
    if language_code not in files:
        return Style()
    lists = tomllib.loads(files[language_code].read_text(encoding="utf-8"))
    primer = lists.pop("primer")
    return Style(primer, **{name: frozenset(words.split()) for name, words in lists.items()})
