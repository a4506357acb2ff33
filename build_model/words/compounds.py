"""Hyphenated words. The n-grams hold their parts; the lexicon has each whole too, to offer it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from build_model.arrays import places_in_groups
from build_model.corpus.blocks import Corpus
from build_model.corpus.tokenising import Block
from build_model.recipe import Evidence
from build_model.words.casings import Casing, choose_casing
from textnext_desktop.text.tokens import is_word

_MOST_PARTS = 4
_LEAST_USES = 2
_SENTENCE_START = -1


@dataclass(slots=True)
class _Uses:
    count: int = 0
    inner_forms: Counter[str] = field(default_factory=Counter)
    earlier_words: set[int] = field(default_factory=set)
    documents: set[int] = field(default_factory=set)
    sources: set[int] = field(default_factory=set)


def find_compounds(
    corpus: Corpus, adds_words: Sequence[bool], least: Evidence
) -> dict[Casing, int]:
    """The frequent compounds, each with its count of different preceding words."""
    if "-" not in corpus.forms:
        return {}
    hyphen, found = corpus.forms.index("-"), defaultdict[str, _Uses](_Uses)
    for block in corpus.blocks:
        for forms, earlier, document in _chains(block, hyphen) if adds_words[block.source] else ():
            form = "".join(corpus.forms[part] for part in forms)
            uses = found[corpus.case.fold(form)]
            uses.count += 1
            uses.documents.add(document)
            uses.sources.add(block.source)
            if earlier == _SENTENCE_START:
                uses.earlier_words.add(earlier)
            else:
                uses.earlier_words.add(int(corpus.word_of_form[earlier]))
                uses.inner_forms[form] += 1
    return {
        choose_casing(word, uses.inner_forms, set(), corpus.case): len(uses.earlier_words)
        for word, uses in found.items()
        if uses.count >= _LEAST_USES
        and len(uses.documents) >= least.least_documents
        and len(uses.sources) >= least.least_sources
        and word.count("-") < _MOST_PARTS
        and is_word(word)
    }


def _chains(block: Block, hyphen: int) -> Iterator[tuple[list[int], int, int]]:
    """Each run of tokens joined by hyphens, with the token before it and its document."""
    places = places_in_groups(block.lengths)
    joins = np.flatnonzero((block.forms == hyphen) & (places > 0) & (np.roll(places, -1) > 0))
    starts = joins[np.diff(joins, prepend=-9) != 2] - 1
    ends = joins[np.diff(joins, append=-9) != 2] + 2
    earlier = np.where(places[starts] > 0, block.forms[starts - 1], _SENTENCE_START)
    documents = np.repeat(block.documents, block.lengths)[starts]
    for start, end, before, document in np.stack([starts, ends, earlier, documents], 1).tolist():
        yield block.forms[start:end].tolist(), before, document
