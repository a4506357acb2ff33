"""Keeping secrets out of a model, by the rules that keep them from being learned."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, chain, pairwise

import regex

from textnext_desktop.personal.learnable import is_plain
from textnext_desktop.personal.secret_grammar import CUE_REACH
from textnext_desktop.personal.secrets import GAP, secret_spans

Page = tuple[list[str], list[int]]
"""Items, and their documents' numbers."""
_OVERLAP = 2 * CUE_REACH
_COMMON_MARKS = ',.;:!?()"“”'
_EDGE = r"[^\p{L}\p{M}\p{N}$€£@#%^&+=]"
# Markup and any language's punctuation around a chunk, a footnote, and the 10 of 10-year-old.
_TRIMMINGS = regex.compile(
    rf"^{_EDGE}*+(?:[$€£]?\d[\d.,]*+[-–—](?=\p{{Ll}}))?|(?:\[\d+\]|\(s\)|{_EDGE})++$"
)
# U.S.-based, AT&T's, COVID-19 and mid-1980s.
_STOCK_FORM = regex.compile(
    r"\p{L}{1,2}(?:[.&]\p{L})+(?:['’]s|\.?-\p{Ll}+)?|(?:\p{Lu}{1,5}|\p{Ll}{1,4})-\d+s?"
)


class ItemWithSecret(str):
    """A line that holds a secret. Tests use it whole; a model is built from `redacted`."""

    redacted: str


def redacted(item: str) -> str:
    return item.redacted if isinstance(item, ItemWithSecret) else item


def with_secrets_marked(pages: Iterator[Page]) -> Iterator[tuple[str, int]]:
    """Items and document numbers. It runs before the split can part a secret from its cue."""
    earlier = ""
    for (items, documents), (following, _) in pairwise(chain(pages, [([], [])])):
        own, later = "\n".join([earlier, *items]), "\n".join(following[:_OVERLAP])[:_OVERLAP]
        if spans := list(secret_spans(f"{own}\n{later}")):
            _mark(items, spans, len(earlier) + 1)
        earlier = own[-_OVERLAP:]
        yield from zip(items, documents, strict=True)


def is_scrambled(chunk: str) -> bool:
    """Whether the chunk looks like a password, such as aB3$Zorblatt."""
    # Nearly all chunks end here, at a tenth of the patterns' cost.
    word = chunk.strip(_COMMON_MARKS).replace("-", "").replace("'", "").replace("’", "")
    if word.isalpha() and (word[1:].islower() or word.isupper()):
        return False
    core = _TRIMMINGS.sub("", chunk).replace("---", "—")
    return not (is_plain(core) or _STOCK_FORM.fullmatch(core))


def _mark(items: list[str], spans: list[tuple[int, int]], offset: int) -> None:
    starts = list(accumulate((len(item) + 1 for item in items[:-1]), initial=offset))
    cuts = defaultdict[int, list[tuple[int, int]]](list)
    for start, end in spans:
        for place in range(max(bisect_right(starts, start) - 1, 0), bisect_right(starts, end)):
            cuts[place].append((max(start - starts[place], 0), end - starts[place]))
    for place, own_cuts in cuts.items():
        items[place] = item = ItemWithSecret(items[place])
        item.redacted = str(item)
        for start, end in reversed(own_cuts):
            if secret := item[start:end].strip():
                stop = "." if secret[-1] in ".!?" else ""
                item.redacted = f"{item.redacted[:start]} {GAP} {stop} {item.redacted[end:]}"
