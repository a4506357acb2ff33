"""The Rescorer that runs the neural model."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path

from textnext_desktop.model.tables import Tables
from textnext_desktop.neural.kv_cache import LONGEST_PREFIX, KVCache
from textnext_desktop.neural.network import Network
from textnext_desktop.neural.prompt import LONGEST, PRIMER, readable, window_of
from textnext_desktop.neural.search import WordSearch
from textnext_desktop.neural.vocabulary import END, Vocabulary
from textnext_desktop.neural.word_tokens import WordTokens
from textnext_desktop.prediction.rescorer import Query, RescorerScores
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import plain
from textnext_desktop.text.tokens import is_word

_LONGEST_BRANCH = 12


class NeuralRescorer:
    """One thread owns it. Its methods raise OutdatedError once `is_outdated` says so."""

    def __init__(self, folder: Path, tables: Tables, is_outdated: Callable[[], bool]) -> None:
        self._language = load_language(tables.language)
        self._vocabulary = Vocabulary(folder)
        self._word_tokens = {s: WordTokens(tables, self._vocabulary, s) for s in ("", " ")}
        self._cache = KVCache(Network(folder), is_outdated)
        self._read(Query("", ""))

    def score(self, query: Query, deadline: float) -> RescorerScores:
        return WordSearch(query, self._cache, self._read(query)).scores(deadline)

    def score_exactly(self, query: Query) -> RescorerScores:
        # Branches kept from earlier queries save time, but change how sums are rounded.
        self._cache.drop_branches()
        return self.score(query, math.inf)

    def words_after(self, query: Query, word: str, least: float) -> Iterator[str]:
        """It leaves the words in the cache, so accepting them takes no further step."""
        branch = self._read(query).encode(plain(word))
        start, probability = len(branch), 1.0
        while len(branch) <= _LONGEST_BRANCH:
            self._cache.explore([branch])
            next_token = self._cache.next_token[branch]
            if len(branch) > start:
                next_token = self._vocabulary.inside_word(next_token)
                if next_token.argmax() == END:
                    text = self._vocabulary.text_of(branch[start:])
                    if probability * next_token[END] < least or not is_word(text):
                        return
                    yield text
                    next_token, start = self._cache.next_token[branch], len(branch)
            token = int(next_token.argmax())
            probability *= float(next_token[token])
            opens_word = self._vocabulary.texts[token].startswith(" ")
            if probability < least or opens_word != (len(branch) == start):
                return
            branch += (token,)

    def _read(self, query: Query) -> WordTokens:
        """Reads the prompt, and returns the words' tokens as they would follow it."""
        context, lead = readable(query.before, query.typed, self._language)
        longest = LONGEST
        # Emoji and other alphabets take several tokens a character.
        while len(tokens := self._encoded(window_of(context, longest))) > LONGEST_PREFIX:
            longest //= 2
        self._cache.move_to(tokens)
        return self._word_tokens[lead]

    def _encoded(self, context: str) -> list[int]:
        return [END, *self._vocabulary.encode(PRIMER + context)]
