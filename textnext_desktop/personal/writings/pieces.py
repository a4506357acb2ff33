"""Cutting a long text where it does least harm."""

from collections.abc import Iterator, Sequence


def pieces_of(text: str, longest: int, marks: Sequence[str]) -> Iterator[tuple[str, float]]:
    """Each piece with the share done. A cut comes before the first of `marks` in reach."""
    start = 0
    while len(text) - start > longest:
        limit = start + longest
        ends = (text.rfind(mark, start + longest // 2, limit) for mark in marks)
        end = next((end for end in ends if end > 0), limit)
        yield text[start:end], end / len(text)
        start = end
    yield text[start:], 1
