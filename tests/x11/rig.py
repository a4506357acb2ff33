"""X11Keys on a private display, with a keyboard that is not XTest's and windows that take notes."""

import os
import subprocess
from contextlib import ExitStack, suppress

from xcffib import xproto

from textnext_desktop.desktop.keysyms import keysym_of
from textnext_desktop.desktop.system import FocusMoved, Pointed, Released
from textnext_desktop.desktop.x11.display import CORE_KEYBOARD, Display
from textnext_desktop.desktop.x11.keymap import CODES, Keymap
from textnext_desktop.desktop.x11.keys import X11Keys

from ..ibus.applications import APPLICATIONS
from ..real_window.desktop import wait_until

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def becomes(read, expected):
    with suppress(AssertionError):
        wait_until(lambda: read() == expected)
    assert read() == expected


class Rig(ExitStack):
    def __init__(self, desktop, folder):
        super().__init__()
        self.desktop, self._folder = desktop, folder
        self.other = Display()
        """Another program's connection."""
        self.callback(self.other.connection.disconnect)
        self._news = []
        self.keys = X11Keys(self._news.append)
        self.callback(lambda: self.keys and self.keys.close())
        devices = self.other.xinput.XIQueryDevice(0).reply().infos
        self._keyboard = next(d.deviceid for d in devices if d.name.buf() == b"Xvfb keyboard")
        self._device_events = self.other.core.QueryExtension(15, "XInputExtension").reply()

    def open(self, name):
        """Gives a function that reads the first field."""
        options = {"env": self.desktop.environment, **QUIET}
        read = self.enter_context(APPLICATIONS.get(name, name)(self._folder, options))
        self.desktop.focus("--name", "Test field")
        wait_until(read, 60)
        return lambda: read()[0]

    def close_keys(self):
        keys, self.keys = self.keys, None
        keys.close()

    def news(self, *, with_releases=False):
        """What has come since the last call."""
        self.other.upcoming()
        self._await_our_requests()
        news, self._news[:] = self._news[:], []
        return [each for each in news if with_releases or each != Released()]

    def _await_our_requests(self):
        if self.keys:
            with self.keys._turn():
                self.keys._display.upcoming()

    def input_news(self):
        return [news for news in self.news() if not isinstance(news, FocusMoved | Pointed)]

    def keymap(self):
        return Keymap(self.other, self.state().deviceID)

    def keysyms(self):
        keymap = self.keymap()
        return [(keymap.keysym(code), keymap.keysym(code, 1)) for code in CODES]

    def state(self):
        return self.other.xkb.GetState(CORE_KEYBOARD).reply()

    def locks(self):
        state = self.state()
        return state.lockedMods, state.latchedMods, state.lockedGroup

    def lock(self, modifiers=0, group=0):
        self.other.xkb.LatchLockState(CORE_KEYBOARD, 0xFF, modifiers, True, group, 0, False, 0)
        self.other.upcoming()

    def controls(self):
        return self.other.xkb.GetControls(CORE_KEYBOARD).reply().enabledControls

    def turn_on(self, controls):
        self.other.xkb.SetControls(
            CORE_KEYBOARD, *[0] * 11, controls, controls, 1 << 31, *[0] * 14, [0] * 32
        )
        self.other.upcoming()

    def is_any_key_down(self):
        return any(self.other.core.QueryKeymap().reply().keys)

    def code(self, key):
        keymap = Keymap(self.other, self._keyboard)
        return next(code for code in CODES if keymap.keysym(code) == keysym_of(key))

    def down(self, *keys):
        self._fake(1, keys)

    def up(self, *keys):
        self._fake(2, keys)

    def tap(self, *keys):
        self.down(*keys)
        self.up(*reversed(keys))

    def _fake(self, kind, keys):
        for key in keys:
            event = self._device_events.first_event + kind
            self.other.xtest.FakeInput(event, self.code(key), 0, 0, 0, 0, self._keyboard)
        self.other.upcoming()

    def window(self, *, unmanaged=False, ours=False, place=(0, 0), kind=None):
        """It notes its keys and its focus. A managed one takes the focus."""
        other, window = self.other, self.other.new_window()
        masks = xproto.EventMask
        other.watch(window, masks.KeyPress | masks.FocusChange | masks.StructureNotify)
        other.core.ChangeWindowAttributes(window, xproto.CW.OverrideRedirect, [unmanaged])
        other.core.ConfigureWindow(window, 0b1111, [*place, 200, 200])
        other.set_numbers(window, "_NET_WM_PID", [os.getpid() if ours else 1])
        if kind:
            other.set_numbers(window, "_NET_WM_WINDOW_TYPE", [other.atom(kind)], "ATOM")
        other.core.MapWindow(window)
        wait_until(lambda: other.core.GetWindowAttributes(window).reply().map_state == 2)
        if not unmanaged:
            wait_until(lambda: other.core.GetInputFocus().reply().focus == window)
        self.events()
        return window

    def events(self):
        self._await_our_requests()
        self.other.upcoming()
        return list(iter(self.other.next_event, None))

    def presses(self, events=None):
        """The keys that the windows got since the last call, as keysyms with their modifiers."""
        events, keymap = self.events() if events is None else events, self.keymap()
        return [
            (keymap.keysym(event.detail, event.state & 0xFF, event.state >> 13), event.state & 0xFF)
            for event in events
            if isinstance(event, xproto.KeyPressEvent)
        ]
