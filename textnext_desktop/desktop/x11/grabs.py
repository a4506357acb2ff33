"""Takes chords away from the applications.

A switch is grabbed on each keyboard itself, ahead of the master. So the application never loses
the focus, the key never repeats there, and it works while a menu holds the master. A chord with
modifiers is grabbed on the master, or a desktop would see its Alt or Super as pressed alone.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import product
from typing import NamedTuple

from xcffib import xinput, xproto

from textnext_desktop.desktop.strokes import Chord
from textnext_desktop.desktop.system import DesktopError
from textnext_desktop.desktop.x11.devices import Devices
from textnext_desktop.desktop.x11.display import KEY_PRESS, KEY_RELEASE, NOW, Display, Input
from textnext_desktop.desktop.x11.keymap import CAPS_LOCK, NUM_LOCK, SCROLL_LOCK, mask_of
from textnext_desktop.message import Message, joined

_LOCKS = CAPS_LOCK | NUM_LOCK | SCROLL_LOCK
_LOCK_STATES = [sum(s) for s in product((0, CAPS_LOCK), (0, NUM_LOCK), (0, SCROLL_LOCK))]
_ASYNC = xproto.GrabMode.Async


class Grab(NamedTuple):
    device: int
    code: int
    modifiers: int

    @property
    def states(self) -> list[int]:
        return [self.modifiers | locks for locks in _LOCK_STATES]


def _name(chord: Chord) -> str:
    modifiers = [str(modifier.name).title() for modifier in chord.modifiers]
    return "+".join([*modifiers, "Space" if chord.key == " " else chord.key])


class Grabs:
    def __init__(self, display: Display, devices: Devices) -> None:
        self._display = display
        self._devices = devices
        self._wanted: list[Chord] = []
        self._chords: dict[Grab, Chord] = {}
        self.faults = ""

    def chord_of(self, press: Input) -> Chord | None:
        return self._chords.get(Grab(press.device, press.detail, press.modifiers & ~_LOCKS & 0xFF))

    def has_code(self, code: int) -> bool:
        return any(grab.code == code for grab in self._chords)

    def set(self, chords: Collection[Chord]) -> None:
        self._wanted = list(chords)
        self.renew()
        if self.faults:
            raise DesktopError(self.faults)

    def renew(self, *, afresh: bool = False) -> None:
        """`afresh` is for new devices, which may have the old ones' numbers."""
        places = {chord: self._grabs_for(chord) for chord in self._wanted}
        needed = {grab for grabs in places.values() for grab in grabs}
        for grab in [grab for grab in self._chords if afresh or grab not in needed]:
            self._ungrab(grab)
            del self._chords[grab]
        faults = []
        for chord, grabs in places.items():
            new = [grab for grab in grabs if grab not in self._chords]
            if not grabs:
                faults.append(
                    Message("No key of this keyboard layout gives {key}.", key=_name(chord))
                )
            elif not self._take(new):
                faults.append(Message("Another program already uses {key}.", key=_name(chord)))
                continue
            self._chords.update(dict.fromkeys(grabs, chord))
        self.faults = joined(*faults, Message("Choose another key.")) if faults else ""

    @contextmanager
    def passing(self, codes: Collection[int]) -> Iterator[None]:
        """Lets our own presses of these keys through."""
        ours = (self._devices.xtest, self._devices.master)
        lifted = [grab for grab in self._chords if grab.device in ours and grab.code in codes]
        for grab in lifted:
            self._ungrab(grab)
        for device in ours if self._chords else ():
            self.end(device)
        try:
            yield
        finally:
            for grab in lifted:
                self._grab(grab).discard_reply()

    def end(self, device: int) -> None:
        """Until then, a grabbed key's keyboard sends all its keys to us."""
        self._display.xinput.XIUngrabDevice(NOW, device)

    def _grabs_for(self, chord: Chord) -> list[Grab]:
        devices, grabs = self._devices, []
        for device in [devices.master] if chord.modifiers else devices.keyboards:
            keymap = devices.keymap(device)
            keys = [(press.code, press.modifiers) for press in keymap.presses(chord.key)]
            # Layouts give other meanings to the keys from F13 on.
            if not keys and (code := keymap.code_named(chord.key.replace("F", "FK", 1))):
                keys = [(code, 0)]
            grabs += [Grab(device, code, level | mask_of(chord.modifiers)) for code, level in keys]
        return grabs

    def _take(self, grabs: list[Grab]) -> bool:
        """All or none."""
        on_master = {grab._replace(device=self._devices.master) for grab in grabs}
        if not all(map(self._is_free, on_master - self._chords.keys())):
            return False
        if all(map(self._try, grabs)):
            return True
        for grab in grabs:
            self._ungrab(grab)
        return False

    def _is_free(self, grab: Grab) -> bool:
        """The server looks for a clash only among grabs of one kind, so both kinds are tried."""
        core, root = self._display.core, self._display.root
        try:
            core.GrabKeyChecked(False, root, grab.modifiers, grab.code, _ASYNC, _ASYNC).check()
        except xproto.AccessError:
            return False
        core.UngrabKey(grab.code, root, grab.modifiers)
        is_free = self._try(grab)
        self._ungrab(grab)
        return is_free

    def _try(self, grab: Grab) -> bool:
        try:
            return not self._grab(grab).reply().num_modifiers
        except xinput.DeviceError:
            # It was unplugged just now.
            return True

    def _grab(self, grab: Grab) -> xinput.XIPassiveGrabDeviceCookie:
        return self._display.xinput.XIPassiveGrabDevice(
            *(NOW, self._display.root, 0, grab.code, grab.device, len(_LOCK_STATES), 1),
            *(xinput.GrabType.Keycode, _ASYNC, _ASYNC, False),
            *([1 << KEY_PRESS | 1 << KEY_RELEASE], grab.states),
        )

    def _ungrab(self, grab: Grab) -> None:
        self._display.xinput.XIPassiveUngrabDevice(
            *(self._display.root, grab.code, grab.device, len(_LOCK_STATES)),
            *(xinput.GrabType.Keycode, grab.states),
        )
