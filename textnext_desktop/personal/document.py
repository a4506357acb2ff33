"""The open document's own words and sequences. They are held in memory only."""

import re
from collections import Counter, defaultdict
from operator import itemgetter

from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.personal.own_words import OwnWord, own_word
from textnext_desktop.personal.secrets import GAP, without_secrets
from textnext_desktop.storage.learned import Tally
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold

DOCUMENT_CHARACTERS = 20_000
"""How far before and after the caret a document guides suggestions."""
_FIRST_CHUNK = re.compile(r"\A\S+")
# After sentence ends that no abbreviation can be mistaken for, and before commas.
_PASSAGE_END = re.compile(r"\n| (?<=[a-z]{4}[.!?] )|(?=, )")


def finished_text(before: str, after: str) -> str:
    """The document near the caret, without the chunks that the caret and the limits cut through."""
    before, after = before[-DOCUMENT_CHARACTERS:], after[:DOCUMENT_CHARACTERS]
    if len(before) == DOCUMENT_CHARACTERS:
        before = before.partition(" ")[2]
    if len(after) == DOCUMENT_CHARACTERS:
        after = after.rpartition(" ")[0]
    start = max(map(before.rfind, " \n\t")) + 1
    return f"{before[:start]}\n{GAP} {_FIRST_CHUNK.sub('', after)}" if after else before[:start]


class DocumentWords:
    """The counts of a text's words and sequences. Only changed passages are recounted."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._text = ""
        self._passages = Counter[str]()
        self._tallies: dict[str, Tally] = {}
        self._forms = defaultdict[str, dict[str, tuple[int, float]]](dict)
        self._followers = defaultdict[str, Counter[str]](Counter)

    def read(self, text: str) -> set[str]:
        """Returns the words whose counts changed, alone or as followers."""
        if text == self._text:
            return set()
        passages = Counter(_PASSAGE_END.split(without_secrets(text)))
        change = Tally(Counter(), defaultdict(float), Counter())
        for passage in dict(passages.items() ^ self._passages.items()):
            tally = self._tallies.pop(passage, None) or tally_text(passage, self._language)
            times = passages[passage] - self._passages[passage]
            for total, counts in zip(vars(change).values(), vars(tally).values(), strict=True):
                for key, count in counts.items():
                    total[key] = total.get(key, 0) + count * times
            if passage in passages:
                self._tallies[passage] = tally
        self._text, self._passages = text, passages
        return self._count(change)

    def word(self, word: str) -> OwnWord | None:
        rows = [(word, form, *counts, False) for form, counts in self._forms.get(word, {}).items()]
        return own_word(rows) if rows else None

    def followers(self, context: str) -> list[tuple[str, float]]:
        return sorted(self._followers.get(context, {}).items())

    def _count(self, change: Tally) -> set[str]:
        """Apply a difference in counts. Returns the words that it touches."""
        changed = [
            form for form, uses in change.uses.items() if uses or change.casing_votes.get(form)
        ]
        for form in changed:
            forms = self._forms[fold(form)]
            uses, votes = forms.pop(form, (0, 0))
            if uses + change.uses[form]:
                forms[form] = (uses + change.uses[form], votes + change.casing_votes[form])
            elif not forms:
                del self._forms[fold(form)]
        for (context, word), uses in filter(itemgetter(1), change.sequences.items()):
            changed.append(word)
            followers = self._followers[context]
            followers[word] += uses
            if not followers[word]:
                del followers[word]
                if not followers:
                    del self._followers[context]
        return set(map(fold, changed))
