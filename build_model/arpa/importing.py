"""A parsed ARPA file as a model."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from build_model.arpa.parsing import Section
from build_model.arrays import Flags, Ints, run_starts
from build_model.corpus.cleaning import Cleaner
from build_model.errors import BuildError
from build_model.methods.method import NEVER
from build_model.ngrams.grams import WORD_BITS, WORD_MASK
from build_model.ngrams.packing import pack_levels
from build_model.ngrams.rows import Rows
from build_model.recipe import Text
from build_model.words.casings import Casing
from build_model.words.vocabulary import make_lexicon
from textnext_desktop.model.lexicon import Lexicon, sort_key
from textnext_desktop.model.tables import Tables
from textnext_desktop.text.spelling import plain
from textnext_desktop.text.tokens import END, MARKS, START, UNKNOWN

# One -99 would spread the few bits of every score of its order over a hundred powers of ten.
_LEAST_SCORE = -20


def model_from_arpa(words: list[str], sections: list[Section], language: str, name: str) -> Tables:
    if len(words) >= WORD_MASK:
        raise BuildError(
            f"{name} has {len(words):,} words; a model holds {WORD_MASK - 1:,} at most."
        )
    word_scores = np.full(len(words), NEVER)
    np.maximum.at(word_scores, sections[0].grams[:, 0], sections[0].scores)
    lexicon = _lexicon(words, word_scores.tolist(), Cleaner(Text(language)))
    ids = np.array([lexicon.find(word) for word in words], np.int32)
    is_other = np.array(
        [plain(word) != lexicon.forms[i] for word, i in zip(words, ids, strict=True)]
    )
    sections = [_one_casing_each(section, ids, is_other) for section in sections]
    recased = [is_other[section.grams[:, -1]] for section in sections]
    sections = [replace(section, grams=ids[section.grams]) for section in sections]
    scores = np.full(len(lexicon), NEVER, np.float32)
    scores[sections[0].grams[:, 0]] = np.maximum(sections[0].scores, NEVER)
    return Tables(
        language=language,
        card={"name": name, "description": "Imported from an ARPA file.", "probabilities": True},
        # A model of text without commas must not meet them as unknown words.
        skipped_tokens=MARKS - set(words) if "," not in words else frozenset(),
        lexicon=lexicon,
        word_scores=scores,
        levels=pack_levels(_orders(sections, recased), len(lexicon)),
    )


def _lexicon(words: list[str], scores: list[float], cleaner: Cleaner) -> Lexicon:
    """The lexicon, with a word's casings merged. The likeliest is its usual form."""
    casings: dict[str, dict[str, float]] = {}
    markers = [(NEVER, marker) for marker in (START, END, UNKNOWN)]
    for score, word in [*markers, *zip(scores, words, strict=True)]:
        casings.setdefault(sort_key(cleaner.case.lower(word)), {})[plain(word)] = 10 ** max(
            score, NEVER
        )
    entries = []
    for forms in casings.values():
        usual, other, *_ = *sorted(forms, key=forms.__getitem__, reverse=True), ""
        capitals = sum(share for form, share in forms.items() if form[:1].isupper())
        entries.append(Casing(usual, other, capitals / sum(forms.values())))
    return make_lexicon(entries, cleaner)


def _one_casing_each(section: Section, ids: Ints, is_other: Flags) -> Section:
    """Of n-grams that differ only in case, the likeliest of those with the most usual context."""
    grams = ids[section.grams]
    oddness = is_other[section.grams[:, :-1]].sum(axis=1)
    rows = np.lexsort((-section.scores, oddness, *grams.T))
    rows = rows[run_starts(*grams[rows].T)]
    return Section(section.grams[rows], section.scores[rows], section.backoffs[rows])


def _orders(sections: list[Section], recased: list[Flags]) -> Iterator[Rows]:
    """Each order's rows. Contexts are n-grams with followers or a weight, and their suffixes."""
    weighted = [section.backoffs != 0 for section in sections]
    paths = [
        np.concatenate([longer.grams[:, :-1], section.grams[has_weight]])
        for section, longer, has_weight in zip(sections, sections[1:], weighted, strict=False)
    ]
    nodes: list[Ints] = [np.zeros(len(path), np.int64) for path in paths]
    for depth, followers in enumerate(sections[1:]):
        steps = [
            node << WORD_BITS | path[:, -1 - depth]
            for node, path in zip(nodes[depth:], paths[depth:], strict=True)
        ]
        keys = np.sort(np.concatenate(steps))
        keys = keys[run_starts(keys)]
        nodes[depth:] = [np.searchsorted(keys, step) for step in steps]
        contexts, with_weight = np.split(nodes[depth], [len(followers.grams)])
        backoffs = np.zeros(len(keys))
        backoffs[with_weight] = sections[depth].backoffs[weighted[depth]]
        rows = np.lexsort((followers.grams[:, -1], contexts))
        yield Rows(
            context_parents=keys >> WORD_BITS,
            context_words=keys & WORD_MASK,
            backoffs=np.maximum(backoffs, _LEAST_SCORE),
            contexts=contexts[rows],
            words=followers.grams[rows, -1],
            scores=np.maximum(followers.scores[rows], _LEAST_SCORE),
            recased=recased[depth + 1][rows],
        )
