"""Two proofs that a field shows what is typed into it, as no password prompt does."""

_COMPARED = 40
_KEPT = 200


class Echo:
    """The text that the field reports has grown by the latest keys."""

    def __init__(self) -> None:
        self.typed = ""
        self._line_end = "\n"

    def note(self, text: str) -> None:
        self.typed = (self.typed + text)[-_KEPT:]

    def is_in(self, before: str) -> bool:
        """It must see every report. A mask may echo an asterisk or a space, but no letter."""
        line = "\n" + before.rpartition("\n")[2]
        _, earlier, added = line.rpartition(self._line_end)
        self._line_end = line[-_COMPARED:]
        return bool(earlier) and self.typed.endswith(added) and any(map(str.isalnum, added))


class Widths:
    """The caret moves less for some letters than for others, where no text is reported.

    In a terminal, and behind a mask, all letters are equally wide.
    """

    def __init__(self) -> None:
        self.caret = (0, 0)
        self._keys_ahead = 0
        self._widths: list[int] = []

    def restart(self) -> None:
        self._keys_ahead, self._widths = 0, []

    def note_key(self) -> None:
        self._keys_ahead += 1

    def differ_at(self, x: int, y: int, height: int) -> bool:
        (left, top), self.caret = self.caret, (x, y)
        if (x, y) == (left, top) or not self._keys_ahead:
            return False
        self._keys_ahead -= 1
        # While the caret lags, one move may be that of two keys.
        if self._keys_ahead or y != top or not 0 < x - left < height:
            return False
        widths = self._widths = [*self._widths[-_COMPARED:], x - left]
        # The narrow one lies between two wide ones, since a field's edge can cut a move short.
        return any(
            max(narrow + 2, narrow * 1.5) <= min(max(widths[:place]), widths[-1])
            for place, narrow in enumerate(widths[1:-1], 1)
        )
