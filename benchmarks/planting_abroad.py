"""Plants errors in right text of any language that espeak-ng speaks, one in each copy of a line.

An error by ear is a changed spelling that espeak-ng pronounces as it does the right one. So the
errors owe nothing to TextNext's own rules.
"""

import random
import re
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator

from textnext_desktop.text.spelling import bare
from textnext_desktop.text.tokens import COMPOUND

KINDS = {"slip": 4, "by ear": 3, "plain": 2, "capital": 1}
TRIES_BY_EAR = 40


class ForeignSpeller:
    def __init__(
        self, code: str, lines: list[str], is_word: Callable[[str], bool], chance: random.Random
    ) -> None:
        self._code, self._lines, self._is_word, self._chance = code, lines, is_word, chance
        uses = Counter(c for line in lines for c in line.lower() if c.isalpha())
        self._letters, self._uses = list(uses), list(uses.values())

    def errors(self, count: int) -> Iterator[tuple[str, int, int, str, str]]:
        """The text, the error's start and end, the right word, and the kind of error."""
        chance = self._chance
        for kind in chance.choices(list(KINDS), list(KINDS.values()), k=count):
            for line in chance.choices(self._lines, k=200):
                words = [w for w in COMPOUND.finditer(line) if self._is_word(w[0])]
                if not words:
                    continue
                # A longer word is misspelled more often.
                word = chance.choices(words, [min(len(w[0]), 8) for w in words])[0]
                right, start = word[0], word.start()
                if (wrong := self._spoiled(right, kind, line[:start])) and wrong != right:
                    text = line[:start] + wrong + line[word.end() :]
                    group = "real word" if self._is_word(wrong) else kind
                    yield text, start, start + len(wrong), right, group
                    break

    def _spoiled(self, word: str, kind: str, before: str) -> str:
        if kind == "capital":
            return word.lower() if word.istitle() and before[-2:-1].isalpha() else word
        small = word[0].lower() + word[1:]
        if kind == "plain":
            wrong = "".join(c if c.isupper() else bare(c) for c in small)
        elif len(word) < 3:
            return word
        else:
            wrong = self._slipped(small) if kind == "slip" else self._by_ear(small)
        return wrong[:1].upper() + wrong[1:] if word[0].isupper() else wrong

    def _slipped(self, word: str) -> str:
        chance = self._chance
        at = chance.randrange(chance.random() < 0.85, len(word))
        start, letter, rest = word[:at], word[at], word[at + 1 :]
        other = chance.choices(self._letters, self._uses)[0]
        slips = [rest, other + rest, rest[:1] + letter + rest[1:], letter + other + rest]
        return start + chance.choices([*slips, 2 * letter + rest], [5, 3, 2, 1, 1])[0]

    def _by_ear(self, word: str) -> str:
        chance, tries = self._chance, [word]
        for _ in range(TRIES_BY_EAR):
            at = chance.randrange(len(word))
            new = "".join(chance.choices(self._letters, k=chance.choice([0, 1, 1, 1])))
            tries.append(word[:at] + new + word[at + chance.choice([1, 1, 1, 2]) :])
        tries = [each for each in dict.fromkeys(tries) if each[1:] and each[-1].isalpha()]
        command = ["espeak-ng", "-q", "-x", "-v", self._code]
        spoken = subprocess.check_output(command, input="!\n".join(tries) + "!\n", text=True)
        sounds = [re.sub("[',_|! ]", "", line) for line in spoken.splitlines() if line.strip()]
        if len(sounds) != len(tries):
            return word
        alike = [each for each, sound in zip(tries, sounds, strict=True) if sound == sounds[0]]
        return chance.choice(alike[1:] or [word])
