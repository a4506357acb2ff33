"""The ways of typing, what each one sets, and what the switches that were pressed can do."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt

from textnext_desktop.message import Message
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.mouse_switches import MouseSwitches
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.welcome.listener import Switch


@dataclass(frozen=True)
class Answer:
    title: str
    icon: str
    outcome: Message
    keyboard_shown: bool = True
    dwell: bool = False
    switches: int = 0


ANSWERS = {
    "keys": Answer(
        Message("Keys", "How do you type?"),
        "keyboard",
        Message("Tab takes the best word, and F1 to F3 any."),
        keyboard_shown=False,
    ),
    "mouse": Answer(
        Message("Mouse"), "mouse", Message("Click the keys, and a word as soon as you see it.")
    ),
    "dwell": Answer(
        Message("Dwell"),
        "dwell",
        Message("Rest the pointer on a key or a word to press it."),
        dwell=True,
    ),
    "one": Answer(
        Message("One switch"),
        "one_switch",
        Message("Press whenever what you want is framed."),
        switches=1,
    ),
    "two": Answer(
        Message("Two switches"),
        "two_switches",
        Message("{step} moves the frame. {choose} chooses.", step="", choose=""),
        switches=2,
    ),
}
_KEYS: dict[Switch, str] = {Qt.Key.Key_Space: "switch_step", Qt.Key.Key_Return: "switch_choose"}
_NAMES: dict[Switch, str] = {
    Qt.Key.Key_Space: Message("Space"),
    Qt.Key.Key_Return: Message("Enter"),
    Qt.MouseButton.LeftButton: Message("The left button"),
    Qt.MouseButton.RightButton: Message("The right button"),
    Qt.MouseButton.MiddleButton: Message("The middle button"),
}


@dataclass(frozen=True)
class Wiring:
    """What scanning will make of some switches once it is on."""

    mouse_switches: str
    by_command: Mapping[str, Switch]

    @property
    def has_two(self) -> bool:
        return len(self.by_command) == 2

    def explain(self, outcome: Message) -> str:
        switches = {command: key for key, command in _KEYS.items()}
        switches |= self.by_command if self.has_two else {}
        step, choose = (_NAMES[switches[name]] for name in ("switch_step", "switch_choose"))
        return tr(outcome.template, step=step, choose=choose)


def wiring_of(pressed: Collection[Switch]) -> Wiring:
    """It leaves the mouse as many of its buttons as it can."""
    owner, wirings = QObject(), []
    mouse = MouseSwitches(owner)
    for choice in ("off", "right", "all"):
        mouse.follow(Settings(switches=1, mouse_switches=choice))
        commands = dict([*_KEYS.items(), *mouse.commands.items()])
        usable = [each for each in pressed if commands.get(each) in _KEYS.values()]
        wirings.append((len(usable), Wiring(choice, {commands[each]: each for each in usable})))
    return max(wirings, key=lambda found: (found[1].has_two, found[0]))[1]
