"""Text that no key can carry, by way of the clipboard, which is put back."""

import os
import select
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue

from textnext_desktop.desktop.strokes import Chord, Modifier
from textnext_desktop.desktop.system import DesktopError, Kind
from textnext_desktop.desktop.wayland import unix
from textnext_desktop.desktop.wayland.focused_field import FocusedField
from textnext_desktop.desktop.wayland.wire import Event, Wayland
from textnext_desktop.message import Message, joined

# The two are alike on the wire.
_MANAGERS = {"ext_data_control_manager_v1": 1, "zwlr_data_control_manager_v1": 2}
_CREATE_SOURCE, _GET_DEVICE = 0, 1
_NEW_OFFER = _OFFER = _RECEIVE = _SEND = 0
_DESTROY = 1
# The requests that set them, and the events that tell of them.
_CLIPBOARD, _PRIMARY = 0, 2
_TOLD_BY = {1: _CLIPBOARD, 3: _PRIMARY}
_PASTE, _PASTE_ANYWHERE = Chord("v", Modifier.CTRL), Chord("Insert", Modifier.SHIFT)
_TEXT_TYPES = ("text/plain;charset=utf-8", "UTF8_STRING", "text/plain")
_NO_HISTORY = {"x-kde-passwordManagerHint": b"secret"}
_SAVE_SECONDS, _MOST_BYTES = 5, 1 << 28
_TAKE_SECONDS, _WATCHERS_SECONDS, _QUIET_SECONDS = 5, 0.05, 0.1

_OTHER_WAY = Message("If a keyboard layout has it, choose that in the desktop's settings.")
_Content = dict[str, bytes]


class Paster:
    def __init__(self, wayland: Wayland, field: FocusedField) -> None:
        self._wayland, self._field = wayland, field
        name = next(filter(wayland.offers, _MANAGERS), None)
        self._manager = name and wayland.bind(name, _MANAGERS[name])
        self._owned: dict[int, _Content] = {}
        self._sources: set[int] = set()
        self._taken = SimpleQueue[None]()

    @contextmanager
    def borrowing(
        self, key_for: Callable[[Chord], Callable[[], None] | None]
    ) -> Iterator[Callable[[str], None]]:
        """Gives a function that pastes. It raises at once if that would be unsafe.

        `key_for` gives what presses a chord, if the layout has it.
        """
        kind = self._field.kind()
        if kind is Kind.PASSWORD:
            raise DesktopError(
                joined(
                    Message(
                        "Nothing was typed: that character must go by the clipboard, which is no "
                        "place for a password."
                    ),
                    _OTHER_WAY,
                )
            )
        # Shift+Insert works in terminals too, but most of them then take the primary selection.
        # A GTK field that loses that drops its own, which the text was to replace.
        press_paste = key_for(_PASTE) if kind is Kind.TEXT else None
        selections = [_CLIPBOARD] if press_paste else [_CLIPBOARD, _PRIMARY]
        press_paste = press_paste or key_for(_PASTE_ANYWHERE)
        if not (self._manager and press_paste):
            raise DesktopError(
                joined(
                    Message(
                        "Nothing was typed: that character must go by the clipboard, which "
                        "TextNext cannot use here."
                    ),
                    _OTHER_WAY,
                )
            )
        offers, types = dict[int, int](), dict[int, list[str]]()
        device = self._wayland.new(partial(self._on_device, offers, types))
        self._wayland.request(self._manager, _GET_DEVICE, device, self._wayland.seat)
        try:
            self._wayland.roundtrip()
            saved = {
                selection: self._owned.get(selection) or self._read(offers.get(selection, 0), types)
                for selection in selections
            }
            yield partial(self._paste, device, saved, press_paste)
        finally:
            self._wayland.request(device, _DESTROY)
            self._wayland.roundtrip()
            for offer in types:
                self._wayland.request(offer, _DESTROY)

    def _paste(
        self, device: int, saved: dict[int, _Content], press_paste: Callable[[], None], text: str
    ) -> None:
        content = dict.fromkeys(_TEXT_TYPES, text.encode()) | _NO_HISTORY
        try:
            for selection in saved:
                self._own(device, selection, content)
            self._wayland.roundtrip()
            # A clipboard manager that reads it must not be taken for the application.
            self._await_quiet(_WATCHERS_SECONDS)
            press_paste()
            self._taken.get(timeout=_TAKE_SECONDS)
            # Some programs ask twice, and GTK would let the next key overtake the text.
            self._await_quiet(_QUIET_SECONDS)
        except Empty:
            raise DesktopError(
                joined(
                    Message("A character was not typed, since the application did not paste it."),
                    _OTHER_WAY,
                )
            ) from None
        finally:
            for selection in saved:
                # What the user has copied meanwhile stays.
                if self._owned.get(selection) is content:
                    self._own(device, selection, saved[selection])
            self._wayland.roundtrip()

    def _await_quiet(self, seconds: float) -> None:
        with suppress(Empty):
            for _ in range(20):
                self._taken.get(timeout=seconds)

    def _own(self, device: int, selection: int, content: _Content) -> None:
        source = 0
        self._owned[selection] = content
        if content and self._manager:
            self._sources.add(source := self._wayland.new())
            self._wayland.listen(source, partial(self._on_source, source, selection, content))
            self._wayland.request(self._manager, _CREATE_SOURCE, source)
            for kind in content:
                self._wayland.request(source, _OFFER, kind)
        self._wayland.request(device, selection, source)

    def _read(self, offer: int, types: dict[int, list[str]]) -> _Content:
        content, deadline = dict[str, bytes](), time.monotonic() + _SAVE_SECONDS
        room = _MOST_BYTES
        for kind in types.get(offer, ()):
            reading, writing = os.pipe()
            with os.fdopen(reading, "rb", buffering=0) as pipe:
                with os.fdopen(writing, "wb"):
                    self._wayland.request(offer, _RECEIVE, kind, descriptor=writing)
                parts: list[bytes] = []
                while not parts or parts[-1]:
                    seconds = max(deadline - time.monotonic(), 0)
                    if room < 0 or not select.select([pipe], [], [], seconds)[0]:
                        raise DesktopError(
                            Message(
                                "Nothing was typed: that character must go by the clipboard, "
                                "whose content could not be kept. Copy a word first."
                            )
                        )
                    parts.append(pipe.read(1 << 16))
                    room -= len(parts[-1])
            content[kind] = b"".join(parts)
        return content

    def _on_device(self, offers: dict[int, int], types: dict[int, list[str]], event: Event) -> None:
        if event.opcode == _NEW_OFFER:
            offer = event.number()
            kinds = types[offer] = []
            self._wayland.listen(offer, lambda offered: kinds.append(offered.string()))
        elif event.opcode in _TOLD_BY:
            offers[_TOLD_BY[event.opcode]] = event.number()

    def _on_source(self, source: int, selection: int, content: _Content, event: Event) -> None:
        if event.opcode == _SEND:
            kind, descriptor = event.string(), event.descriptor()
            data = content.get(kind, b"")
            threading.Thread(target=unix.fill_pipe, args=[descriptor, data], daemon=True).start()
            if kind in _TEXT_TYPES and _NO_HISTORY.keys() <= content.keys():
                self._taken.put(None)
        elif source in self._sources:
            # KWin cancels a source twice.
            self._sources.remove(source)
            if self._owned.get(selection) is content:
                del self._owned[selection]
            self._wayland.request(source, _DESTROY)
