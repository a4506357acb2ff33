"""The words that a language's list has, or that its rules derive from those."""

import re

from textnext_desktop.prediction.spelling.rules import SpellingRules
from textnext_desktop.text.language import Language
from textnext_desktop.text.packed_words import PackedWords
from textnext_desktop.text.spelling import bare, fold, plain

_ROMAN_NUMERAL = re.compile("[IVXLCDM]{2,}[a-z]?")


class Listing:
    """For a language with no list, it has only the abbreviations and elisions."""

    def __init__(self, rules: SpellingRules, language: Language) -> None:
        self._words = PackedWords(rules.word_list) if rules.word_list else None
        self._short = language.abbreviations | language.final_abbreviations | language.elisions
        self._short |= {*rules.also_right.split(), *language.contractions}
        self._accented = {bare(w): [w] for w in rules.also_right.split() if not w.isascii()}
        self._derived = [(re.compile(rule["word"]), rule) for rule in rules.derived]

    def lists(self, word: str) -> bool:
        is_short = fold(word) in self._short or _ROMAN_NUMERAL.fullmatch(word)
        return bool(is_short or (self._words and plain(word) in self._words))

    def derives(self, word: str, *, doubtful: bool = False) -> bool:
        for pattern, rule in self._derived:
            if rule.get("doubtful", False) == doubtful and (match := pattern.fullmatch(fold(word))):
                has = self._has_small if rule.get("any_accents") else self.lists
                if all(has(match.expand(base)) for base in rule["from"].split()):
                    return True
        return False

    def spellings(self, word: str) -> list[str]:
        listed = self._words.spellings(word) if self._words else []
        return listed or self._accented.get(bare(fold(word)), [])

    def around(self, word: str) -> list[str]:
        return self._words.around(word) if self._words else []

    def _has_small(self, word: str) -> bool:
        return any(map(str.islower, self.spellings(word)))
