"""The probabilities of whole words, from those of tokens, by the chain rule.

P(word) = P(the tokens of it that were read) * its share, by frequency, of the words that begin
with those. At first that is one token of every word; then more are read for the leading words.
"""

from collections.abc import Iterator

import numpy as np

from textnext_desktop.neural.kv_cache import Branch, KVCache
from textnext_desktop.neural.vocabulary import END
from textnext_desktop.neural.word_tokens import DEPTH, WordTokens
from textnext_desktop.prediction.rescorer import Query, RescorerScores
from textnext_desktop.text.spelling import plain
from textnext_desktop.text.tokens import is_word

# How many tokens each step may read. The later steps follow words that the lexicon lacks.
_STEPS = (4, 2, 1)
_CONTENDERS = 5
_RESERVE_SECONDS = 0.012
_SURE_SHARE = 0.85
# The probability, tuned here, of the tokens of a new word that are still unread.
_UNREAD = 0.3
_LEAST_LETTERS_OF_NEW_WORD = 3
# Below this probability, the network is only continuing a misspelling.
_RAREST_NEW_WORD = 1e-7
_MOST_TOKENS = 7


class WordSearch:
    """For one query. It uses only the branches that it asked for itself, so that what else is in
    the cache changes its speed, and not its answer.
    """

    def __init__(self, query: Query, cache: KVCache, word_tokens: WordTokens) -> None:
        self._own, self._typed, self._cache = query.own_words, plain(query.typed), cache
        self._word_tokens, self._vocabulary = word_tokens, word_tokens.vocabulary
        self._rows = word_tokens.rows(self._typed)
        self._next = {Branch(): cache.next_token[()]}
        self._estimates = self._next[()].take(word_tokens.tokens[0]) * word_tokens.shares[0]
        self._total = max(float(self._estimates.sum()), 1e-30)
        self._new = {word: word_tokens.encode(word) for word in query.own_words}

    def scores(self, deadline: float) -> RescorerScores:
        """It reads only as many later tokens as the deadline allows."""
        # Before the first letter, the network has just spent its time on the last word.
        for step, budget in enumerate(_STEPS if self._typed else ()):
            wanted = [*self._unsure(with_listed=not step)]
            if not step and len(self._typed) >= _LEAST_LETTERS_OF_NEW_WORD:
                wanted.append(self._word_tokens.encode(self._typed)[:_MOST_TOKENS])
            steps = (branch[:end] for branch in wanted for end in range(1, len(branch) + 1))
            unread = [step for step in dict.fromkeys(steps) if step not in self._next][:budget]
            self._read(self._cache.affordable(unread, deadline - _RESERVE_SECONDS))
        words, probabilities = self._word_tokens.words, self._estimates / self._total
        size, is_capital = len(self._word_tokens.lexicon), self._word_tokens.is_capital
        return RescorerScores(
            np.bincount(words, probabilities, size).astype(np.float32),
            np.bincount(words, probabilities * is_capital, size).astype(np.float32),
            dict(self._new_words()),
        )

    def _new_words(self) -> Iterator[tuple[str, float]]:
        for word, branch in self._new.items():
            probability = self._probability((*branch, END)) / self._total
            is_proposed = branch in self._next and len(word) > len(self._typed)
            if word in self._own or (is_proposed and probability > _RAREST_NEW_WORD):
                yield word, probability

    def _unsure(self, *, with_listed: bool) -> Iterator[Branch]:
        """The branches that would settle the leading words' estimates, the likeliest first."""
        word_tokens, rows = self._word_tokens, self._rows
        probabilities = self._estimates[rows]
        if self._typed[0].isupper():
            probabilities = probabilities * word_tokens.is_capital[rows]
        leading = np.argsort(-probabilities, kind="stable")[:_CONTENDERS]
        contenders = [(self._probability((*branch, END)), branch) for branch in self._new.values()]
        for place in leading.tolist():
            row = rows.start + place
            unsure = int((word_tokens.shares[: DEPTH - 1, row] < _SURE_SHARE).sum())
            branch = tuple(word_tokens.tokens[: unsure * with_listed, row].tolist())
            contenders.append((float(probabilities[place]), tuple(t for t in branch if t != END)))
        contenders.sort(reverse=True)
        return (branch for _, branch in contenders[: _CONTENDERS if with_listed else 3])

    def _read(self, branches: list[Branch]) -> None:
        if branches:
            self._cache.explore(branches)
        for branch in branches:
            self._next[branch] = self._vocabulary.inside_word(self._cache.next_token[branch])
            self._rescore(branch)
            self._propose_after(branch)

    def _rescore(self, branch: Branch) -> None:
        if (depth := len(branch)) < DEPTH:
            tokens, shares, rows = self._word_tokens.tokens, self._word_tokens.shares, self._rows
            begun = (tokens[:depth, rows] == np.array(branch, np.uint16)[:, None]).all(axis=0)
            found = np.flatnonzero(begun) + rows.start
            following = self._next[branch][tokens[depth, found]] * shares[depth, found]
            self._estimates[found] = self._probability(branch) * following

    def _propose_after(self, branch: Branch) -> None:
        text, typed = self._vocabulary.text_of(branch), self._typed.lower()
        proposals = [branch]
        fitting = self._vocabulary.continuing(typed[len(text) :])
        if len(fitting) and len(branch) < _MOST_TOKENS:
            likeliest = np.argsort(-self._next[branch][fitting], kind="stable")[:2]
            proposals += [(*branch, token) for token in fitting[likeliest].tolist()]
        for proposal in proposals:
            word = self._vocabulary.text_of(proposal)
            is_listed = bool(self._word_tokens.lexicon.completions(word))
            if word.lower().startswith(typed) and is_word(word) and not is_listed:
                self._new.setdefault(word, proposal)

    def _probability(self, tokens: Branch) -> float:
        probability = 1.0
        for depth, token in enumerate(tokens):
            if (probabilities := self._next.get(tokens[:depth])) is None:
                return probability * _UNREAD
            probability *= float(probabilities[token])
        return probability
