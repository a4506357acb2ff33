"""Which desktop this is, and what types into it and reads from it."""

import os
import sys

from textnext_desktop.desktop.obstacle import NOT_ON_MAC
from textnext_desktop.desktop.system import DesktopError, FieldReader, Keys, Tell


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
