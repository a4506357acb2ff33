"""Where two versions of a text differ."""

from rapidfuzz.distance import Postfix, Prefix


def shared_ends(old: str, new: str) -> tuple[int, int]:
    """How many characters both begin with, and how many of the rest both end with."""
    start = Prefix.similarity(old, new)
    return start, min(Postfix.similarity(old, new), len(old) - start, len(new) - start)
