"""Words and phrases that are never volunteered."""

from collections.abc import Iterable, Sequence

import ahocorasick

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.text.spelling import fold


class Blocklist:
    """Entries match whole words, unless a * opens their start or end. A ! marks an exception."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._automaton = ahocorasick.Automaton()
        # Hardly any word ends an entry, and for the others the earlier words need no look.
        self._endings = ahocorasick.Automaton()
        for entry in entries:
            pattern = f" {fold(entry.removeprefix('!'))} ".replace(" *", "").replace("* ", "")
            self._automaton.add_word(pattern, (len(pattern), entry.startswith("!")))
            self._endings.add_word(pattern[max(pattern.rfind(" ", 0, -1), 0) :], True)
        self._automaton.make_automaton()
        self._endings.make_automaton()

    def blocks(self, earlier: Sequence[str], word: str) -> bool:
        """Whether the word is blocked, or would finish a blocked phrase."""
        if not len(self._endings) or not any(
            self._endings.iter(f" {fold(word)} ".replace("'", " ").replace("-", " "))
        ):
            return False
        tokens = [*earlier, word]
        return any(len(tokens) - 1 in found for found in self.find(tokens))

    def find(self, tokens: Sequence[str]) -> list[range]:
        """The positions of each blocked word or phrase."""
        if not len(self._automaton):
            return []
        # Parting at apostrophes catches possessives; a hyphen does not break a phrase.
        parts = [
            (position, part)
            for position, token in enumerate(tokens)
            for part in fold(token).replace("-", "'").split("'")
            if part
        ]
        text = f" {' '.join(part for _, part in parts)} "
        owners = [position for position, part in parts for _ in range(len(part) + 1)]
        blocked, excepted = list[range](), list[range]()
        for end, (length, is_exception) in self._automaton.iter(text):
            (excepted if is_exception else blocked).append(range(end - length + 1, end))
        return [
            range(owners[span[0]], owners[span[-1]] + 1)
            for span in blocked
            if not any(span[0] in other for other in excepted)
        ]


def load_blocklist(language_code: str, *, swear_words: bool = True) -> Blocklist:
    """The language's slurs, and its swear words unless they are left out."""
    files = {path.stem: path for path in (RESOURCES / "blocked").glob("*.txt")}
    text = files[language_code].read_text(encoding="utf-8") if language_code in files else ""
    lines = map(str.strip, (text if swear_words else text.partition("# Slurs")[2]).splitlines())
    return Blocklist(line for line in lines if line and not line.startswith("#"))
