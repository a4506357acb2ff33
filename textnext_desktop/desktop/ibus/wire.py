"""What an engine sends to IBus, in IBus's own shapes."""

from collections.abc import Callable, Sequence
from typing import Any

from jeepney import DBusAddress, Message, new_signal

from textnext_desktop.session.offer import ACCEPT_KEYS

ENGINE_INTERFACE = "org.freedesktop.IBus.Engine"
RELEASED = 1 << 30
# If the focus or the caret moves, or the engine dies, IBus commits the pre-edit text itself.
_COMMIT_WHEN_LEFT = 1
_HORIZONTAL = 0
_Variant = tuple[str, tuple[Any, ...]]


class Output:
    def __init__(self, path: str, send: Callable[[Message], None]) -> None:
        self._address, self._send = DBusAddress(path, interface=ENGINE_INTERFACE), send
        self._words: Sequence[str] = ()
        self._note = ""

    def commit(self, text: str) -> None:
        self._signal("CommitText", "v", _text(text))

    def preedit(self, before: str, after: str) -> None:
        text = before + after
        self._signal(
            "UpdatePreeditText", "vubu", _text(text), len(before), bool(text), _COMMIT_WHEN_LEFT
        )

    def delete(self, before: int, after: int) -> None:
        self._signal("DeleteSurroundingText", "iu", -before, before + after)

    def press(self, keysym: int, keycode: int, state: int = 0) -> None:
        for flags in (state, state | RELEASED):
            self._signal("ForwardKeyEvent", "uuu", keysym, keycode, flags)

    def ask_for_surrounding_text(self) -> None:
        self._signal("RequireSurroundingText", None)

    def show_words(self, words: Sequence[str]) -> None:
        if words == self._words:
            return
        self._words = words
        labels = list(map(_text, ACCEPT_KEYS[: len(words)]))
        look = (max(len(words), 1), 0, False, False, _HORIZONTAL)
        table: tuple[Any, ...] = ("IBusLookupTable", {}, *look, list(map(_text, words)), labels)
        self._signal("UpdateLookupTable", "vb", ("(sa{sv}uubbiavav)", table), bool(words))

    def show_note(self, note: str) -> None:
        if note != self._note:
            self._note = note
            self._signal("UpdateAuxiliaryText", "vb", _text(note), bool(note))

    def _signal(self, name: str, signature: str | None, *body: object) -> None:
        self._send(new_signal(self._address, name, signature, body))


def text_of(variant: _Variant) -> str:
    return str(variant[1][2])


def _text(text: str) -> _Variant:
    # D-Bus closes a connection that sends a NUL.
    attributes: _Variant = ("(sa{sv}av)", ("IBusAttrList", {}, []))
    return "(sa{sv}sv)", ("IBusText", {}, text.replace("\0", ""), attributes)
