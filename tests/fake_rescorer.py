"""A Rescorer for tests that are not about the neural model."""

import threading

import numpy as np

from textnext_desktop.prediction.rescorer import RescorerScores


class FakeRescorer:
    """It knows a few sentences by heart, and is sure of how each goes on. Otherwise it has only
    the model's word frequencies. Clear `may_answer` to make it late. `run_on` is the
    probability of the words after the next.
    """

    def __init__(self, tables, *sentences, run_on=1):
        self._tables, self._sentences = tables, sentences
        self.queries, self.prepared, self.texts = [], [], []
        self._run_on = run_on
        self.may_answer = threading.Event()
        self.may_answer.set()

    def score(self, query, deadline):
        self.may_answer.wait(30)
        return self.score_exactly(query)

    def score_exactly(self, query):
        self.queries.append(query)
        lexicon, words, new_words = self._tables.lexicon, 10**self._tables.word_scores, {}
        capital_share = lexicon.capital_share.copy()
        for word in self._rest(query)[:1]:
            words *= np.float32(0.01)
            if (known := lexicon.find(word)) is None:
                new_words[word] = 0.99
            else:
                words[known], capital_share[known] = 0.99, word[0].isupper()
        return RescorerScores(words, words * capital_share, new_words)

    def work_ahead(self, query, offered):
        self.prepared.append((query, offered))

    def sentences(self, lattice, before):
        return list(self._sentences)

    def interrupt(self):
        pass

    def words_after(self, query, word, least):
        rest = self._rest(query)
        return iter(rest[1:] if rest[:1] == [word] and least <= self._run_on else [])

    def score_texts(self, texts):
        self.texts += texts
        self.may_answer.wait(30)
        return tuple(0 if any(s.startswith(t) for s in self._sentences) else -12 for t in texts)

    def _rest(self, query):
        known = (text for text in self._sentences if query.before and text.startswith(query.before))
        return next(known, "")[len(query.before) :].split()
