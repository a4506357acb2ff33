"""The chances of whole words, from those of tokens.

Every word first gets the chance of its first token, shared by frequency with the other words that
begin with it. For the few words that could be offered, the later tokens are then read too.
"""

from collections.abc import Iterator

import numpy as np

from textnext_desktop.model.lexicon import Lexicon
from textnext_desktop.neural.opinion import Odds, Opinion, Query
from textnext_desktop.neural.spellings import DEPTH, Spellings
from textnext_desktop.neural.tree import Branch, TokenTree
from textnext_desktop.neural.vocabulary import END, Vocabulary
from textnext_desktop.text.tokens import is_word

# How many tokens each step may read. The later steps follow words that the lexicon lacks.
_STEPS = (4, 2, 1)
_CONTENDERS = 5
_RESERVE_SECONDS = 0.012
_SURE_SHARE = 0.85
# The guess for the tokens of a new word that are still unread.
_UNREAD = 0.3
_LEAST_LETTERS_OF_NEW_WORD = 3
# Below this, it only plays along with a misspelling.
_LEAST_ODDS_OF_NEW_WORD = 1e-7
_MOST_TOKENS = 7


class WordSearch:
    """For one query. It uses only the branches that it asked for itself, so that what else is in
    the cache changes its speed, and not its answer.
    """

    def __init__(
        self, tree: TokenTree, vocabulary: Vocabulary, spellings: Spellings, lexicon: Lexicon
    ) -> None:
        self._tree, self._vocabulary = tree, vocabulary
        self._spellings, self._lexicon = spellings, lexicon
        self._next: dict[Branch, Odds] = {(): tree.odds[()]}
        self._odds: Odds = tree.odds[()].take(spellings.tokens[0]) * spellings.shares[0]
        self._total = max(float(self._odds.sum()), 1e-30)
        self._new: dict[str, Branch] = {}

    def opinion(self, query: Query, lead: str, deadline: float) -> Opinion:
        """A slow computer reads fewer later tokens, and still answers in time."""
        encode = self._vocabulary.encode
        self._new = {word: tuple(encode(lead + word)) for word in query.own_words}
        rows = self._spellings.rows(self._lexicon.completions(query.typed))
        # Before the first letter, the network has just spent its time on the last word.
        for step, budget in enumerate(_STEPS if query.typed else ()):
            wanted = [*self._unsure(rows, query.typed, with_listed=not step)]
            if not step and len(query.typed) >= _LEAST_LETTERS_OF_NEW_WORD:
                wanted.append(tuple(encode(lead + query.typed))[:_MOST_TOKENS])
            steps = (branch[:end] for branch in wanted for end in range(1, len(branch) + 1))
            unread = [step for step in dict.fromkeys(steps) if step not in self._next][:budget]
            self._read(
                self._tree.affordable(unread, deadline - _RESERVE_SECONDS), rows, query.typed
            )
        words, odds = self._spellings.words, self._odds / self._total
        size = len(self._lexicon)
        return Opinion(
            np.bincount(words, odds, size).astype(np.float32),
            np.bincount(words, odds * self._spellings.is_capital, size).astype(np.float32),
            dict(self._new_odds(query)),
        )

    def _new_odds(self, query: Query) -> Iterator[tuple[str, float]]:
        for word, branch in self._new.items():
            odds = self._chance((*branch, END)) / self._total
            is_proposed = branch in self._next and len(word) > len(query.typed)
            if word in query.own_words or (is_proposed and odds > _LEAST_ODDS_OF_NEW_WORD):
                yield word, odds

    def _unsure(self, rows: slice, typed: str, *, with_listed: bool) -> Iterator[Branch]:
        """The branches that would settle the leading words' chances, the likeliest word's first."""
        spellings = self._spellings
        odds = self._odds[rows]
        if typed[0].isupper():
            odds = odds * spellings.is_capital[rows]
        leading = np.argsort(-odds, kind="stable")[:_CONTENDERS]
        contenders = [(self._chance((*branch, END)), branch) for branch in self._new.values()]
        for place in leading.tolist():
            row = rows.start + place
            unsure = int((spellings.shares[: DEPTH - 1, row] < _SURE_SHARE).sum())
            branch = tuple(spellings.tokens[: unsure * with_listed, row].tolist())
            contenders.append((float(odds[place]), tuple(t for t in branch if t != END)))
        contenders.sort(reverse=True)
        return (branch for _, branch in contenders[: _CONTENDERS if with_listed else 3])

    def _read(self, branches: list[Branch], rows: slice, typed: str) -> None:
        if branches:
            self._tree.explore(branches)
        for branch in branches:
            self._next[branch] = self._vocabulary.inside_word(self._tree.odds[branch])
            self._rescore(branch, rows)
            self._propose_after(branch, typed.lower())

    def _rescore(self, branch: Branch, rows: slice) -> None:
        if (depth := len(branch)) < DEPTH:
            tokens, shares = self._spellings.tokens, self._spellings.shares
            begun = (tokens[:depth, rows] == np.array(branch, np.uint16)[:, None]).all(axis=0)
            found = np.flatnonzero(begun) + rows.start
            following = self._next[branch][tokens[depth, found]] * shares[depth, found]
            self._odds[found] = self._chance(branch) * following

    def _propose_after(self, branch: Branch, typed: str) -> None:
        text = self._vocabulary.text_of(branch)
        proposals = [branch]
        fitting = self._vocabulary.continuing(typed[len(text) :])
        if len(fitting) and len(branch) < _MOST_TOKENS:
            likeliest = np.argsort(-self._next[branch][fitting], kind="stable")[:2]
            proposals += [(*branch, token) for token in fitting[likeliest].tolist()]
        for proposal in proposals:
            word = self._vocabulary.text_of(proposal)
            is_listed = bool(self._lexicon.completions(word))
            if word.lower().startswith(typed) and is_word(word) and not is_listed:
                self._new.setdefault(word, proposal)

    def _chance(self, tokens: Branch) -> float:
        chance = 1.0
        for depth, token in enumerate(tokens):
            if (odds := self._next.get(tokens[:depth])) is None:
                return chance * _UNREAD
            chance *= float(odds[token])
        return chance
