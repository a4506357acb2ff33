"""How a language's spoken sentences look, read from resources/initials."""

import re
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
    questions: tuple[str, ...] = ()
    fragments: tuple[str, ...] = ()
    after_hyphen: frozenset[str] = frozenset()

    def question_start(self, tokens: Sequence[str]) -> int | None:
        """The place of its first or its last clause, if that opens like a question."""
        words = list(map(fold, tokens))
        commas = [place for place, word in enumerate(words) if word == ","]
        if self._opens_question(words[: min(commas, default=len(words))]):
            return 0
        last = max(commas, default=-1) + 1
        return last if last and self._opens_question(words[last:]) else None

    def is_fragment(self, tokens: Sequence[str]) -> bool:
        text = fold(" ".join(tokens))
        return any(re.search(rf"(?<!\S)(?:{ending})$", text) for ending in self.fragments)

    def _opens_question(self, words: list[str]) -> bool:
        while words[1:] and words[0] in self.lead_ins:
            words = words[1:]
        if any(re.match(rf"(?:{opening})(?!\S)", " ".join(words)) for opening in self.questions):
            return True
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
    for name, entry in lists.items():
        if name != "primer":
            lists[name] = frozenset(entry.split()) if isinstance(entry, str) else tuple(entry)
    return Style(**lists)
