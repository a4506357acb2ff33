"""Makes news of the X server's events."""

from textnext_desktop.desktop.keysyms import is_modifier
from textnext_desktop.desktop.system import Advice, Grabbed, OtherInput, Released, Tell
from textnext_desktop.desktop.x11.devices import Devices
from textnext_desktop.desktop.x11.display import (
    BUTTON_PRESS,
    BUTTON_RELEASE,
    DEVICES_CHANGED,
    KEY_PRESS,
    KEY_RELEASE,
    RAW_BUTTON_PRESS,
    RAW_BUTTON_RELEASE,
    RAW_KEY_PRESS,
    RAW_KEY_RELEASE,
    RAW_MOTION,
    RAW_TOUCH_BEGIN,
    Display,
    Input,
    KeymapChanged,
)
from textnext_desktop.desktop.x11.grabs import Grabs
from textnext_desktop.desktop.x11.keyboard import Keyboard
from textnext_desktop.desktop.x11.popups import Popups
from textnext_desktop.desktop.x11.windows import Windows

_WHEEL = range(4, 8)


class Listener:
    def __init__(self, display: Display, tell: Tell) -> None:
        self._display = display
        self._tell = tell
        self.devices = Devices(display)
        self.grabs = Grabs(display, self.devices)
        self.keyboard = Keyboard(display, self.devices, self.grabs)
        self.windows = Windows(display, tell)
        self.popups = Popups(display, self.devices, tell)
        self.held: set[int] = set()
        """The grabbed keys that are still down."""

    def catch_up(self) -> None:
        changed = False
        while (event := self._display.next_event()) is not None or changed:
            if event is None:
                # Once for a new layout, though it is announced for every keyboard.
                changed = False
                self._renew_grabs()
            elif isinstance(event, KeymapChanged):
                self.devices.forget_keymap(event.device)
                changed = True
            elif isinstance(event, Input):
                self._hear(event)
            else:
                self.windows.handle(event)
                self.popups.handle(event)

    def _renew_grabs(self, *, afresh: bool = False) -> None:
        before = self.grabs.faults
        self.grabs.renew(afresh=afresh)
        if self.grabs.faults != before:
            self._tell(Advice(self.grabs.faults))

    def _hear(self, event: Input) -> None:
        if event.kind == DEVICES_CHANGED:
            self.held.clear()
            self.devices.find()
            self._renew_grabs(afresh=True)
        elif event.kind == RAW_KEY_PRESS:
            if not self._is_modifier(event) and not self._is_grabbed(event.detail):
                self._tell(OtherInput())
        elif event.kind == RAW_KEY_RELEASE:
            self._release(event.detail)
        elif event.kind == KEY_PRESS:
            self._take(event)
        elif event.kind == KEY_RELEASE and event.device != self.devices.master:
            self._release(event.detail)
            # The master has missed this, and the key may have gone down before the grab.
            self.keyboard.let_go(event.detail)
        elif event.kind in (BUTTON_PRESS, BUTTON_RELEASE, RAW_BUTTON_RELEASE, RAW_MOTION):
            self.popups.hear(event)
        elif event.kind in (RAW_BUTTON_PRESS, RAW_TOUCH_BEGIN):
            is_wheel = event.kind == RAW_BUTTON_PRESS and event.detail in _WHEEL
            if not is_wheel and not self.windows.is_pointer_on_ours():
                self._tell(OtherInput())

    def _release(self, code: int) -> None:
        if code in self.held:
            self.held.remove(code)
            self._tell(Released())

    def _take(self, press: Input) -> None:
        chord = self.grabs.chord_of(press)
        on_master = press.device == self.devices.master
        if on_master and chord:
            # Otherwise it would repeat in the application once the modifiers are up.
            self.keyboard.let_go(press.detail)
        self.grabs.end(press.device)
        if press.is_repeat or press.detail in self.held or self._is_modifier(press):
            return
        if chord:
            self.held.add(press.detail)
        if chord and (on_master or not self.windows.is_keyboard_taken()):
            self._tell(Grabbed(chord))
        else:
            self.keyboard.pass_on(press.detail)
            self._tell(OtherInput())

    def _is_modifier(self, press: Input) -> bool:
        return is_modifier(self.devices.keymap(press.device).keysym(press.detail))

    def _is_grabbed(self, code: int) -> bool:
        """A grab's event comes straight after the raw one."""
        return self.grabs.has_code(code) and any(
            isinstance(event, Input) and (event.kind, event.detail) == (KEY_PRESS, code)
            for event in self._display.upcoming()
        )
