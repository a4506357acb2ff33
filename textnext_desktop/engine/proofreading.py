"""Which words of a text are misspelled."""

import re
from collections.abc import Iterator

from textnext_desktop.engine.gate import Gate
from textnext_desktop.model.lexicon import Lexicon
from textnext_desktop.personal.profile import Profile
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import ADDRESS, CODE, TAG, WORD, chunk_tokens

_CHUNK = re.compile(r"\S+")
_NOT_PROSE = frozenset({ADDRESS, CODE, TAG})


class Proofreader:
    """The word lists are English, so it finds nothing in another language."""

    def __init__(self, lexicon: Lexicon, profile: Profile, gate: Gate, language: Language) -> None:
        self._lexicon, self._profile, self._gate = lexicon, profile, gate
        self._language = language

    def misspellings(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each begins and ends."""
        verdicts: dict[str, bool] = {}
        for chunk in _CHUNK.finditer(text if self._language.code == "en" else ""):
            if _NOT_PROSE.isdisjoint(chunk_tokens(chunk[0], self._language)):
                for word in WORD.finditer(text, *chunk.span()):
                    if word[0] not in verdicts:
                        verdicts[word[0]] = self.is_right(word[0])
                    if not verdicts[word[0]]:
                        yield word.span()

    def is_right(self, word: str) -> bool:
        orthography = self._gate.orthography
        if len(word) == 1 or orthography.lists(word):
            return True
        own = self._profile.words.get(fold(word))
        if own and own.added:
            return True
        if orthography.is_foreign(word):
            return False
        if (known := self._lexicon.find(word)) is not None:
            return not word.islower() or not self._lexicon.forms[known][0].isupper()
        if fold(word).endswith("'s"):
            return self.is_right(word[:-2])
        return bool(own and own.is_established and not self._gate.near_miss_of(own))
