"""The focused field's kind, and its text around the caret."""

from collections import deque
from contextlib import suppress

from jeepney import DBusErrorResponse
from jeepney.io.blocking import open_dbus_connection

from textnext_desktop.desktop.atspi.accessible import (
    NO_ANSWER,
    Accessible,
    Role,
    State,
    bus_address,
)
from textnext_desktop.desktop.atspi.focus import FocusTracker
from textnext_desktop.desktop.system import DesktopError, FieldChanged, FieldView, Kind, Tell
from textnext_desktop.message import Message
from textnext_desktop.personal.secrets import secret_spans

_PLACEHOLDER = "\ufffc"
_DEEPEST = 12
_REMEMBERED = 100
_LONGEST_LABEL = 60
_LINE_ENDS = str.maketrans("\u2028\u2029", "\n\n")


class AtSpiReader:
    def __init__(self, tell: Tell) -> None:
        try:
            address = bus_address()
            self._bus = open_dbus_connection(address)
            self.tracker = FocusTracker(address, self._bus, tell)
        except (*NO_ANSWER, KeyError, ValueError):
            raise DesktopError(
                Message(
                    "TextNext cannot read other applications' fields, so it cannot tell which are "
                    "for passwords, and learns nothing. Install at-spi2-core, and log in again."
                )
            ) from None
        self._tell = tell
        self._passwords = deque[Accessible](maxlen=_REMEMBERED)

    def read(self, reach: int) -> FieldView:
        focused = None
        with suppress(*NO_ANSWER):
            try:
                focused = self.tracker.focused()
                return self._view(focused, reach) if focused else FieldView()
            except TimeoutError:
                # No event will say when a busy program can answer again.
                self._tell(FieldChanged())
        return FieldView(Kind.PASSWORD if focused in self._passwords else Kind.UNKNOWN)

    def close(self) -> None:
        self.tracker.close()
        self._bus.close()

    def _view(self, focused: Accessible, reach: int) -> FieldView:
        try:
            states = focused.states()
        except DBusErrorResponse:
            return FieldView()
        if State.FOCUSED not in states:
            return FieldView()
        role = focused.call("Accessible.GetRole")
        # A password that the user has made visible is one still.
        is_one_line = State.EDITABLE in states and State.MULTI_LINE not in states
        if focused not in self._passwords and (
            role == Role.PASSWORD_TEXT or (is_one_line and _asks_for_secret(focused))
        ):
            self._passwords.append(focused)
        if focused in self._passwords:
            return FieldView(Kind.PASSWORD)
        if role == Role.TERMINAL:
            return FieldView(Kind.TERMINAL)
        if State.EDITABLE not in states:
            return FieldView()
        return _text_view(focused, reach, is_single_line=is_one_line)


def _asks_for_secret(field: Accessible) -> bool:
    """By its label, since a password may be made visible before it has the focus."""
    return any(secret_spans(f"{field.get('Accessible.Name')[:_LONGEST_LABEL]}: word"))


def _text_view(holder: Accessible, reach: int, *, is_single_line: bool) -> FieldView:
    """Toolkits count offsets in different units, so the program itself cuts the text."""
    start = end = holder.get("Text.CaretOffset")
    for _ in range(_DEEPEST):
        if start < 0:
            break
        if holder.call("Text.GetNSelections"):
            start, end = sorted(holder.call("Text.GetSelection", "i", 0))
        last = min(end + reach, holder.get("Text.CharacterCount"))
        after = _between(holder, end, last)
        if start == end and after.startswith(_PLACEHOLDER) and (inner := _inner(holder, start)):
            holder, start = inner
            end = start
            continue
        before = _between(holder, max(start - reach, 0), start)
        return FieldView(Kind.TEXT, before, after, start != end, is_single_line)
    return FieldView()


def _inner(holder: Accessible, offset: int) -> tuple[Accessible, int] | None:
    """In a browser's rich text, the caret is in an embedded object. Returns it with its caret."""
    with suppress(DBusErrorResponse):
        embedded = holder.embedded_at(offset)
        if (caret := embedded.get("Text.CaretOffset")) >= 0:
            return embedded, caret
    return None


def _between(holder: Accessible, start: int, end: int) -> str:
    text: str = holder.call("Text.GetText", "ii", start, end) if start < end else ""
    return text.translate(_LINE_ENDS)
