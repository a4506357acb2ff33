"""Which desktop this is, and what types into it and reads from it."""

import os
import sys

from textnext_desktop.desktop.system import DesktopError, FieldReader, Keys, Tell
from textnext_desktop.message import Message

NOT_ON_MAC = Message(
    "On macOS, TextNext cannot type into other applications. Use its window and Copy all."
)
NO_XWAYLAND = Message(
    "The floating keyboard needs an X11 display, or XWayland, since a Wayland window cannot stay "
    "out of the focus. Turn XWayland on, or check DISPLAY."
)


def obstacle() -> str:
    """Why there can be no floating keyboard here, or nothing."""
    if sys.platform == "darwin":
        return NOT_ON_MAC
    return "" if sys.platform == "win32" or os.environ.get("DISPLAY") else NO_XWAYLAND


def make_keys(tell: Tell) -> Keys:
    if sys.platform == "win32":
        from textnext_desktop.desktop.windows.keys import WindowsKeys

        return WindowsKeys(tell)
    if sys.platform != "linux":
        raise DesktopError(NOT_ON_MAC)
    if os.environ.get("WAYLAND_DISPLAY"):
        from textnext_desktop.desktop.wayland.keys import WaylandKeys

        return WaylandKeys(tell)
    from textnext_desktop.desktop.x11.keys import X11Keys

    return X11Keys(tell)


def make_reader(tell: Tell) -> FieldReader:
    if sys.platform == "win32":
        from textnext_desktop.desktop.windows.reader import WindowsReader

        return WindowsReader(tell)
    from textnext_desktop.desktop.atspi.reader import AtSpiReader

    return AtSpiReader(tell)
