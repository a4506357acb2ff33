"""The Rescorer that runs the neural model."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import is_
from pathlib import Path

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.tables import Tables
from textnext_desktop.neural.kv_cache import LONGEST_PREFIX, KVCache
from textnext_desktop.neural.look_ahead import LookAhead
from textnext_desktop.neural.network import Network
from textnext_desktop.neural.prompt import LONGEST, PRIMER, readable, window_of
from textnext_desktop.neural.search import FirstEstimates, WordSearch
from textnext_desktop.neural.sentence_reader import SentenceReader
from textnext_desktop.neural.text_scorer import TextScorer
from textnext_desktop.neural.vocabulary import END, Vocabulary
from textnext_desktop.neural.word_tokens import WordTokens
from textnext_desktop.prediction.initials.beam import BeamSearch
from textnext_desktop.prediction.initials.lattice import Lattice
from textnext_desktop.prediction.rescorer import Query, RescorerScores
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import plain
from textnext_desktop.text.tokens import is_word

_LONGEST_BRANCH = 12
# A wrong third word spoils two right ones, so a longer phrase must be this many times as likely.
_SURER_FOR_MORE = 1.8
_LOOK_AHEAD_SECONDS = 0.12


class NeuralRescorer:
    """One thread owns it. Its methods raise OutdatedError once `is_outdated` says so."""

    def __init__(self, folder: Path, tables: Tables, is_outdated: Callable[[], bool]) -> None:
        self._language = load_language(tables.language)
        self._vocabulary = Vocabulary(folder)
        self._word_tokens = {s: WordTokens(tables, self._vocabulary, s) for s in ("", " ")}
        self._network = Network(folder)
        self._cache = KVCache(self._network, is_outdated)
        self._texts = TextScorer(self._network.with_own_cache(), self._cache.check)
        # Both stay the same from a word's first letter to its last.
        self._prompt = lru_cache(1)(self._encode_prompt)
        self._first: FirstEstimates | None = None
        # A search for sentences has a cache of its own, so that the next key finds its text read.
        self._tables, self._sentence_network = tables, self._network.with_own_cache()
        self._sentence_cache = KVCache(self._sentence_network, is_outdated)
        self._read(Query("", ""))

    def score(self, query: Query, deadline: float) -> RescorerScores:
        return WordSearch(query, self._cache, self._approach(query, deadline)).scores(deadline)

    def score_exactly(self, query: Query) -> RescorerScores:
        # What is kept from earlier queries saves time, but changes how sums are rounded.
        self._cache.drop_inexact()
        first = self._estimates(query, self._read(query))
        return WordSearch(query, self._cache, first).scores(math.inf)

    def work_ahead(self, query: Query, offered: Sequence[str]) -> None:
        first = self._approach(query, math.inf)
        LookAhead(query, offered, self._cache, first).read(time.monotonic() + _LOOK_AHEAD_SECONDS)

    def sentences(self, lattice: Lattice, before: str) -> list[str]:
        cache, primer = self._sentence_cache, lattice.style.primer
        lines = readable(f"{before.rstrip()}\n", "", self._language)[0].lstrip()
        reader = SentenceReader(self._sentence_network, cache, self._word_tokens, primer, lines)
        return BeamSearch(BackoffModel(self._tables), lattice, cache.check, reader).sentences()

    def interrupt(self) -> None:
        self._network.set_interrupted(True)

    def words_after(self, query: Query, word: str, least: float) -> Iterator[str]:
        """It leaves the words in the cache, so accepting them takes no further step."""
        branch = self._read(query).encode(plain(word))
        start, probability, least_for_more = len(branch), 1.0, least * _SURER_FOR_MORE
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
                    least = least_for_more
                    next_token, start = self._cache.next_token[branch], len(branch)
            token = int(next_token.argmax())
            probability *= float(next_token[token])
            opens_word = self._vocabulary.texts[token].startswith(" ")
            if probability < least or opens_word != (len(branch) == start):
                return
            branch += (token,)

    def score_texts(self, texts: tuple[str, ...]) -> tuple[float, ...]:
        primer = self._encoded("")
        return self._texts.scores(primer, [self._vocabulary.encode(text) for text in texts])

    def _read(self, query: Query) -> WordTokens:
        """Reads the prompt, and returns the words' tokens as they would follow it."""
        tokens, word_tokens = self._prompt_for(query)
        self._cache.move_to(tokens)
        return word_tokens

    def _approach(self, query: Query, deadline: float) -> FirstEstimates:
        tokens, word_tokens = self._prompt_for(query)
        self._cache.approach(tokens, deadline)
        return self._estimates(query, word_tokens)

    def _estimates(self, query: Query, word_tokens: WordTokens) -> FirstEstimates:
        first, sources = self._first, (self._cache.next_token[()], word_tokens, query.lifts)
        if not (first and all(map(is_, sources, first.sources))):
            first = self._first = FirstEstimates(*sources)
        return first

    def _prompt_for(self, query: Query) -> tuple[list[int], WordTokens]:
        context, lead = readable(query.before, query.typed, self._language)
        return self._prompt(context), self._word_tokens[lead]

    def _encode_prompt(self, context: str) -> list[int]:
        longest = LONGEST
        # Emoji and other alphabets take several tokens a character.
        while len(tokens := self._encoded(window_of(context, longest))) > LONGEST_PREFIX:
            longest //= 2
        return tokens

    def _encoded(self, context: str) -> list[int]:
        return [END, *self._vocabulary.encode(PRIMER + context)]
