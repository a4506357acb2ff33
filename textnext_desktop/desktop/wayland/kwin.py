"""KDE Plasma. Its portal drops what the layout lacks, so that is pasted."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

import xcffib
import xcffib.xproto
from jeepney import DBusAddress, DBusErrorResponse

from textnext_desktop.desktop.strokes import Chord, Stroke
from textnext_desktop.desktop.system import DesktopError, Tell
from textnext_desktop.desktop.wayland.bus import Bus
from textnext_desktop.desktop.wayland.focused_field import FocusedField
from textnext_desktop.desktop.wayland.kwin_shortcuts import KWinShortcuts
from textnext_desktop.desktop.wayland.layout import Press
from textnext_desktop.desktop.wayland.paste import Paster
from textnext_desktop.desktop.wayland.portal_desktop import (
    KeyState,
    PortalDesktop,
    locks_once_free,
    plan,
)
from textnext_desktop.desktop.wayland.wire import Wayland
from textnext_desktop.message import Message

SERVICE = "org.kde.KWin"
_LAYOUTS = DBusAddress("/Layouts", SERVICE, "org.kde.KeyboardLayouts")


class KWin(PortalDesktop):
    def __init__(self, wayland: Wayland, bus: Bus, field: FocusedField, tell: Tell) -> None:
        super().__init__(wayland, bus, tell)
        try:
            self._xwayland = xcffib.connect()
        except xcffib.ConnectionException:
            raise DesktopError(Message("TextNext cannot reach XWayland. Check DISPLAY.")) from None
        self._paster = Paster(wayland, field)
        self._shortcuts = KWinShortcuts(bus, self._switches, self._remote)

    def close(self) -> None:
        super().close()
        self._shortcuts.close()
        self._xwayland.disconnect()

    def _bind(self, chords: frozenset[Chord]) -> None:
        self._shortcuts.bind(chords)

    def _type(self, strokes: Sequence[Stroke]) -> None:
        locks = locks_once_free(self._modifiers)
        state = KeyState(self._layout(), [self._group()], locks)
        steps = plan(strokes, state)

        def key_for(chord: Chord) -> Callable[[], None] | None:
            press = state.layout.chord(chord, state.groups)
            return partial(self._press, press, state) if press else None

        with ExitStack() as stack:
            if any(isinstance(step, str) for step in steps):
                paste = stack.enter_context(self._paster.borrowing(key_for))
            for step in steps:
                if isinstance(step, str):
                    paste(step)
                else:
                    self._press(step, state)

    def _press(self, press: Press, state: KeyState) -> None:
        grabs = {chord: state.layout.chord(chord, state.groups) for chord in self._wanted}
        with self._shortcuts.lifted([c for c, grab in grabs.items() if grab and grab.meets(press)]):
            self._remote.press(press, state.layout, state.groups)

    def _modifiers(self) -> int:
        """KWin tells them to XWayland even while that has no focus."""
        root = self._xwayland.get_setup().roots[0].root
        return int(self._xwayland.core.QueryPointer(root).reply().mask)

    def _group(self) -> int:
        try:
            return int(self._bus.call(_LAYOUTS, "getLayout")[0])
        except DBusErrorResponse:
            # With one layout, some versions have no such object.
            return 0
