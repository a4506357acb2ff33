"""The network's view of the next word, and of the words after it."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path

from textnext_desktop.model.tables import Tables
from textnext_desktop.neural.context import LONGEST, PRIMER, readable, window_of
from textnext_desktop.neural.network import Network
from textnext_desktop.neural.opinion import Opinion, Query
from textnext_desktop.neural.search import WordSearch
from textnext_desktop.neural.spellings import Spellings
from textnext_desktop.neural.tree import LONGEST_TRUNK, TokenTree
from textnext_desktop.neural.vocabulary import END, Vocabulary
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import plain
from textnext_desktop.text.tokens import is_word

_LONGEST_BRANCH = 12


class NeuralRescorer:
    """One thread owns it. Its methods raise OutdatedError once `is_outdated` says so."""

    def __init__(self, folder: Path, tables: Tables, is_outdated: Callable[[], bool]) -> None:
        self._lexicon, self._language = tables.lexicon, load_language(tables.language)
        self._vocabulary = Vocabulary(folder)
        self._spellings = {lead: Spellings(tables, self._vocabulary, lead) for lead in ("", " ")}
        self._tree = TokenTree(Network(folder), is_outdated)
        self._read(Query("", ""))

    def judge(self, query: Query, deadline: float) -> Opinion:
        lead = self._read(query)
        search = WordSearch(self._tree, self._vocabulary, self._spellings[lead], self._lexicon)
        return search.opinion(
            Query(query.before, plain(query.typed), query.own_words), lead, deadline
        )

    def score_exactly(self, query: Query) -> Opinion:
        """Branches kept from earlier queries save time, but change how sums are rounded."""
        self._tree.drop_branches()
        return self.judge(query, math.inf)

    def words_after(self, query: Query, word: str, least: float) -> Iterator[str]:
        """The likeliest words to follow this one, while their joint chance is at least `least`.

        It leaves them in the cache, so accepting them takes no further step.
        """
        branch = tuple(self._vocabulary.encode(self._read(query) + plain(word)))
        start, chance = len(branch), 1.0
        while len(branch) <= _LONGEST_BRANCH:
            self._tree.explore([branch])
            odds = self._tree.odds[branch]
            if len(branch) > start:
                odds = self._vocabulary.inside_word(odds)
                if odds.argmax() == END:
                    text = self._vocabulary.text_of(branch[start:])
                    if chance * odds[END] < least or not is_word(text):
                        return
                    yield text
                    odds, start = self._tree.odds[branch], len(branch)
            token = int(odds.argmax())
            chance *= float(odds[token])
            opens_word = self._vocabulary.texts[token].startswith(" ")
            if chance < least or opens_word != (len(branch) == start):
                return
            branch += (token,)

    def _read(self, query: Query) -> str:
        context, lead = readable(query.before, query.typed, self._language)
        longest = LONGEST
        # Emoji and other alphabets take several tokens a character.
        while len(tokens := self._encoded(window_of(context, longest))) > LONGEST_TRUNK:
            longest //= 2
        self._tree.move_to(tokens)
        return lead

    def _encoded(self, context: str) -> list[int]:
        return [END, *self._vocabulary.encode(PRIMER + context)]
