"""sway, and other compositors that offer a virtual keyboard."""

import os
from collections.abc import Collection, Sequence
from contextlib import ExitStack
from functools import partial

from textnext_desktop.desktop.strokes import Chord, Stroke
from textnext_desktop.desktop.system import DesktopError, Tell
from textnext_desktop.desktop.wayland.focused_field import FocusedField
from textnext_desktop.desktop.wayland.paste import Paster
from textnext_desktop.desktop.wayland.sway import Sway
from textnext_desktop.desktop.wayland.virtual_keyboard import VirtualKeyboard
from textnext_desktop.desktop.wayland.wire import Wayland
from textnext_desktop.message import Message

# Chromium cuts a key's character to 16 bits, which makes another of an emoji.
_LAST_BY_KEY = "\uffff"


class Wlroots:
    def __init__(self, wayland: Wayland, field: FocusedField, tell: Tell) -> None:
        self._keyboard, self._paster = VirtualKeyboard(wayland), Paster(wayland, field)
        self._sway = Sway(path, tell) if (path := os.environ.get("SWAYSOCK")) else None
        self._grabbed: Collection[Chord] = ()

    def send(self, strokes: Sequence[Stroke]) -> None:
        pasted = [s for s in strokes if isinstance(s, str) and max(s, default="") > _LAST_BY_KEY]
        with ExitStack() as stack:
            if pasted:
                borrowing = self._paster.borrowing(lambda chord: partial(self._type, chord))
                paste = stack.enter_context(borrowing)
            for stroke in strokes:
                if isinstance(stroke, str) and stroke in pasted:
                    paste(stroke)
                else:
                    self._type(stroke)

    def grab(self, chords: Collection[Chord]) -> None:
        if self._sway:
            self._grabbed = set(chords)
            self._sway.grab(chords)
        elif chords:
            raise DesktopError(
                Message(
                    "This desktop does not give TextNext the keys of switches and hotkeys. Use "
                    "clicks "
                    "or dwell, or log in to sway, KDE Plasma, GNOME or an X11 session."
                )
            )

    def close(self) -> None:
        if self._sway:
            self._sway.close()

    def _type(self, stroke: Stroke) -> None:
        self._keyboard.send(stroke, self._grabbed)
