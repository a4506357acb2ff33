"""From strokes to key events, and those into Windows' input stream."""

import struct
import time
from collections.abc import Collection, Iterator, Sequence
from ctypes import sizeof
from enum import IntEnum

from textnext_desktop.desktop.strokes import Chord, Modifier, Stroke
from textnext_desktop.desktop.system import DesktopError
from textnext_desktop.desktop.windows.api import INPUT, KEYBDINPUT, user32
from textnext_desktop.desktop.windows.focus import OUT_OF_REACH, Focus, current_focus, window_class
from textnext_desktop.desktop.windows.key_event import (
    KEYS_BY_NAME,
    MASK,
    MODIFIER_KEYS,
    VK_PACKET,
    KeyEvent,
    tap,
)
from textnext_desktop.desktop.windows.layout import SPACE, Layout, held_modifier_keys
from textnext_desktop.message import Message

_INPUT_KEYBOARD = 1
_KEYEVENTF_EXTENDEDKEY, _KEYEVENTF_KEYUP, _KEYEVENTF_UNICODE = 1, 2, 4
_LEFT_KEYS = {modifier: key for key, modifier in reversed(MODIFIER_KEYS.items())}
# Windows 11's Notepad reads a character some time after its key, and by then finds a later one.
# Others report that it keeps up at 20 ms.
_SLOW_CLASS, _SLOW_SECONDS = "RichEditD2DPT", 0.03


class Mark(IntEnum):
    """In dwExtraInfo, for our own hook."""

    SENT = 0x544E5801
    REPLAYED = 0x544E5802


def inject(events: Sequence[KeyEvent], mark: Mark) -> bool:
    inputs = (INPUT * len(events))()
    for entry, event in zip(inputs, events, strict=True):
        flags = _KEYEVENTF_KEYUP * event.is_up | _KEYEVENTF_EXTENDEDKEY * event.is_extended
        entry.type = _INPUT_KEYBOARD
        if event.code == VK_PACKET:
            entry.union.ki = KEYBDINPUT(0, event.scan, flags | _KEYEVENTF_UNICODE, 0, mark)
        else:
            entry.union.ki = KEYBDINPUT(event.code, event.scan & 0xFF, flags, 0, mark)
    return not events or user32.SendInput(len(inputs), inputs, sizeof(INPUT)) == len(inputs)


def send(strokes: Sequence[Stroke], still_down: Collection[int]) -> None:
    """Held modifiers are lifted, and those whose release is still to come are pressed again."""
    focus = current_focus()
    if not focus.window:
        raise DesktopError(Message("No window is taking keys. Click where the text should go."))
    if focus.is_out_of_reach:
        raise DesktopError(OUT_OF_REACH)
    layout = Layout(focus)
    layout.drop_dead_key()
    presses = [press for stroke in strokes for press in _presses(stroke, layout)]
    held = held_modifier_keys()
    restored = [key for key in held if key.code in still_down]
    try:
        if held:
            _send([*tap(MASK), *(key.released for key in reversed(held))])
        if window_class(focus.control) == _SLOW_CLASS:
            _send_slowly(presses, focus)
        else:
            _send([event for press in presses for event in press])
    finally:
        if restored:
            inject([*restored, *tap(MASK)], Mark.SENT)


def _send(events: Sequence[KeyEvent]) -> None:
    if not inject(events, Mark.SENT):
        inject([event for event in dict.fromkeys(events) if event.is_up], Mark.SENT)
        raise DesktopError(
            Message(
                "Windows did not take the keys. The screen may be locked, or another program may "
                "be "
                "blocking input. Check the text, and try again."
            )
        )


def _send_slowly(presses: Sequence[Sequence[KeyEvent]], focus: Focus) -> None:
    for press in presses:
        if current_focus() != focus:
            raise DesktopError(Message("The focus moved, so the rest of the text was not typed."))
        _send(press)
        time.sleep(_SLOW_SECONDS)


def _presses(stroke: Stroke, layout: Layout) -> Iterator[list[KeyEvent]]:
    if isinstance(stroke, str):
        yield from (_character(character, layout) for character in stroke)
    elif stroke.key in KEYS_BY_NAME:
        if stroke == Chord("Delete", Modifier.CTRL | Modifier.ALT):
            raise DesktopError(Message("Windows takes Ctrl+Alt+Delete from a real keyboard only."))
        yield _chord(KEYS_BY_NAME[stroke.key], stroke.modifiers)
    elif not stroke.modifiers:
        yield _character(stroke.key, layout)
    elif stroke.modifiers == Modifier.SHIFT and stroke.key.isalpha():
        yield from _presses(stroke.key.upper(), layout)
    elif found := layout.key_for(stroke.key):
        yield _chord(found[0], stroke.modifiers | found[1])
    else:
        raise DesktopError(
            Message(
                "This window's keyboard layout has no key for “{key}”, so that shortcut cannot be "
                "pressed. Change the layout with Super+Space.",
                key=stroke.key,
            )
        )


def _character(character: str, layout: Layout) -> list[KeyEvent]:
    """A packet passes by the layout and Caps Lock. But only the real Space presses a button."""
    is_plain_space = character == " " and layout.text_of(SPACE, Modifier.NONE) == " "
    if is_plain_space and not layout.has_input_method:
        return tap(SPACE)
    units = struct.iter_unpack("<H", character.encode("utf-16-le", "surrogatepass"))
    return [event for (unit,) in units for event in tap(KeyEvent(VK_PACKET, unit))]


def _chord(key: KeyEvent, modifiers: Modifier) -> list[KeyEvent]:
    down = [_LEFT_KEYS[modifier] for modifier in modifiers if _LEFT_KEYS[modifier] != key]
    return [*down, *tap(key), *(modifier.released for modifier in reversed(down))]
