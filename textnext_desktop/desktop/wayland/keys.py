"""The keys of a Wayland desktop, by whichever way its compositor offers."""

import unicodedata
from collections.abc import Collection, Sequence
from contextlib import ExitStack, closing

from textnext_desktop.desktop.strokes import Chord, Stroke
from textnext_desktop.desktop.system import Box, DesktopError, Tell
from textnext_desktop.desktop.wayland import gnome, kwin, virtual_keyboard
from textnext_desktop.desktop.wayland.bus import NO_ANSWER, Bus
from textnext_desktop.desktop.wayland.focused_field import FocusedField
from textnext_desktop.desktop.wayland.portal_desktop import PortalDesktop
from textnext_desktop.desktop.wayland.wire import Wayland
from textnext_desktop.desktop.wayland.wlroots import Wlroots
from textnext_desktop.message import Message

_UNKNOWN = Message(
    "This Wayland desktop does not let TextNext type into other applications. Log in to GNOME, "
    "KDE Plasma, sway or an X11 session, or write in TextNext's window and use Copy all."
)


class WaylandKeys:
    sees_other_input = follows_keyboard = False

    def __init__(self, tell: Tell) -> None:
        with ExitStack() as stack:
            wayland = stack.enter_context(closing(Wayland()))
            self._desktop = stack.enter_context(closing(_desktop(wayland, tell, stack)))
            self._parts = stack.pop_all()

    def send(self, strokes: Sequence[Stroke]) -> None:
        text = "".join(stroke for stroke in strokes if isinstance(stroke, str))
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
            raise DesktopError(
                Message("Nothing was typed, since the text has a code that is no character.")
            )
        self._desktop.send(strokes)

    def grab(self, chords: Collection[Chord]) -> None:
        self._desktop.grab(chords)

    def resume(self) -> None:
        """No key waits here."""

    def reserve(self, strip: Box | None, *, at_top: bool) -> None:
        """Compositors keep no strip free for an unmanaged window."""

    def close(self) -> None:
        self._parts.close()


def _desktop(wayland: Wayland, tell: Tell, stack: ExitStack) -> Wlroots | PortalDesktop:
    field = stack.enter_context(closing(FocusedField()))
    if wayland.offers(virtual_keyboard.MANAGER):
        return Wlroots(wayland, field, tell)
    try:
        bus = stack.enter_context(closing(Bus()))
        is_kwin, is_gnome = bus.has(kwin.SERVICE), bus.has(gnome.SERVICE)
    except (*NO_ANSWER, KeyError, ValueError):
        raise DesktopError(_UNKNOWN) from None
    if not (is_kwin or is_gnome):
        raise DesktopError(_UNKNOWN)
    desktop = (kwin.KWin if is_kwin else gnome.Gnome)(wayland, bus, field, tell)
    desktop.start()
    return desktop
