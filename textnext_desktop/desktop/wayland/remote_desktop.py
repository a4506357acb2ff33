"""Pressing keys through the RemoteDesktop portal, which asks the user once."""

import time
from contextlib import suppress
from uuid import UUID

from textnext_desktop.desktop.strokes import Chord
from textnext_desktop.desktop.system import DesktopError
from textnext_desktop.desktop.wayland.bus import NO_ANSWER
from textnext_desktop.desktop.wayland.layout import (
    EVDEV_OFFSET,
    Layout,
    Press,
)
from textnext_desktop.desktop.wayland.portal import Portal, Results, portal_interface
from textnext_desktop.desktop.x11.keymap import MODIFIER_KEYS
from textnext_desktop.message import Message
from textnext_desktop.storage.atomic import replacing
from textnext_desktop.storage.folders import data_folder

BLANK_KEY = 240
"""The kernel's KEY_UNKNOWN, to which no layout gives a meaning."""
QUESTION = Message(
    "To let TextNext type, allow remote control in the desktop's dialog, and choose Share."
)
REFUSED = Message("The desktop did not let TextNext type. Click any key to be asked again.")
_NO_PORTAL = Message(
    "TextNext cannot ask to type here. Install xdg-desktop-portal with this desktop's back end "
    "(-gnome or -kde) and PipeWire, and log in again."
)
_ENDED = Message("The desktop has stopped TextNext's typing. Click any key to be asked again.")
_REMOTE = portal_interface("RemoteDesktop")
_KEYBOARD, _UNTIL_REVOKED = 1, 2
_NEW_KEYBOARD_SECONDS = 0.3


class RemoteDesktop:
    def __init__(self, portal: Portal) -> None:
        self._portal, self._session = portal, ""
        self._token_file = data_folder() / "portal-token"

    @property
    def is_open(self) -> bool:
        return self._portal.is_open(self._session)

    def open(self) -> None:
        """It waits for the user's answer, unless the desktop remembers one."""
        try:
            session = self._portal.open(_REMOTE)
            options: Results = {"types": ("u", _KEYBOARD), "persist_mode": ("u", _UNTIL_REVOKED)}
            if token := self._token():
                options["restore_token"] = ("s", token)
            self._portal.request(_REMOTE, "SelectDevices", "o", session, options=options)
            results = self._portal.request(_REMOTE, "Start", "os", session, "", question=QUESTION)
        except NO_ANSWER:
            raise DesktopError(_NO_PORTAL) from None
        if not results or not results.get("devices", ("u", 0))[1] & _KEYBOARD:
            self._portal.end(session)
            raise DesktopError(REFUSED)
        self._session = session
        self._keep(results.get("restore_token", ("s", ""))[1])
        # Where no keyboard is plugged in, applications first have to learn of this one.
        self.tap(BLANK_KEY)
        time.sleep(_NEW_KEYBOARD_SECONDS)

    def press(self, press: Press, layout: Layout, groups: list[int]) -> None:
        code, level = press.places[0]
        held = press.modifiers | (level if press.is_certain else 0)
        modifiers = [
            _code_of(name, layout, groups) for mask, name in MODIFIER_KEYS.items() if held & mask
        ]
        for modifier in modifiers:
            self._notify("Keycode", modifier, 1)
        if press.is_certain:
            self.tap(code - EVDEV_OFFSET)
        else:
            self.tap(press.keysym, "Keysym")
        for modifier in reversed(modifiers):
            self._notify("Keycode", modifier, 0)

    def tap(self, key: int, kind: str = "Keycode") -> None:
        self._notify(kind, key, 1)
        self._notify(kind, key, 0)

    def _notify(self, kind: str, key: int, is_down: int) -> None:
        # The portal keeps calls in order only if each has been answered before the next.
        try:
            arguments: tuple[object, ...] = self._session, {}, key, is_down
            self._portal.bus.call(_REMOTE, f"NotifyKeyboard{kind}", "oa{sv}iu", *arguments)
        except NO_ANSWER:
            self._portal.end(self._session)
            raise DesktopError(_ENDED) from None

    def _token(self) -> str:
        """The portal fails on anything but a UUID."""
        with suppress(OSError, ValueError):
            return str(UUID(self._token_file.read_text("ascii")))
        return ""

    def _keep(self, token: str) -> None:
        # Without it, the user is only asked again.
        with suppress(OSError):
            self._token_file.parent.mkdir(0o700, parents=True, exist_ok=True)
            with replacing(self._token_file, 0o600) as file:
                file.write(token.encode())


def _code_of(modifier: str, layout: Layout, groups: list[int]) -> int:
    if not (press := layout.chord(Chord(modifier), groups)):
        name = modifier.removesuffix("_L")
        raise DesktopError(
            Message(
                "The keyboard layout has no {name} key. Check the desktop's settings.", name=name
            )
        )
    return press.places[0][0] - EVDEV_OFFSET
