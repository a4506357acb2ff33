"""Whether this desktop can have a floating keyboard."""

import os
import sys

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
