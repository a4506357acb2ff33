"""Every command, with its title and its default keys. Settings name commands as here."""

import sys
from dataclasses import dataclass

from textnext_desktop.session.offer import ACCEPT_KEYS


@dataclass(frozen=True)
class Command:
    title: str
    keys: str = ""
    """Parted by spaces, in Qt's notation: on macOS, Ctrl is the Command key."""
    is_fixed: bool = False
    """Every text field knows these keys, so they cannot be changed."""


_IS_MAC = sys.platform == "darwin"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
SUGGESTION_COMMANDS = {
    **{
        f"accept_{number}": Command(f"Accept the {ordinal} word", ACCEPT_KEYS[number - 1])
        for number, ordinal in enumerate(_ORDINALS, 1)
    },
    "accept_best": Command("Accept the best word", "Tab"),
    "accept_phrase": Command("Accept the phrase, or show other words", "F4"),
    "hide": Command("Hide the suggestions", "Esc"),
    **{
        f"unwanted_{number}": Command(
            f"Stop offering the {ordinal} word", f"Shift+F{number}" if number <= 3 else ""
        )
        for number, ordinal in enumerate(_ORDINALS, 1)
    },
}
SWITCH_COMMANDS = {
    "switch_choose": Command("Switch: choose", "Return Enter"),
    "switch_step": Command("Switch: step on", "Space"),
    "switch_back": Command("Switch: leave the row"),
}
FLOAT_COMMANDS = {
    "float_step": Command("Floating keyboard: move the frame", "Ctrl+Shift+F11"),
    "float_choose": Command("Floating keyboard: choose", "Ctrl+Shift+F12"),
}
MENU_COMMANDS = {
    "new": Command("&New", "Ctrl+N"),
    "new_window": Command("New &window", "Ctrl+Shift+N"),
    "open": Command("&Open…", "Ctrl+O"),
    "save": Command("&Save", "Ctrl+S"),
    "save_as": Command("Save &as…", "Ctrl+Shift+S"),
    "print": Command("&Print…", "Ctrl+P"),
    "quit": Command("&Quit", "Ctrl+Q Ctrl+W"),
    "undo": Command("&Undo", "Ctrl+Z", is_fixed=True),
    "redo": Command("&Redo", "Ctrl+Shift+Z" if _IS_MAC else "Ctrl+Y Ctrl+Shift+Z", is_fixed=True),
    "cut": Command("Cu&t", "Ctrl+X", is_fixed=True),
    "copy": Command("&Copy", "Ctrl+C", is_fixed=True),
    "paste": Command("&Paste", "Ctrl+V", is_fixed=True),
    "select_all": Command("Select &all", "Ctrl+A", is_fixed=True),
    "copy_all": Command("Copy a&ll", "Ctrl+Shift+C"),
    "find": Command("&Find…", "Ctrl+F"),
    "find_next": Command("Find &next", "Ctrl+G"),
    "find_previous": Command("Find &previous", "Ctrl+Shift+G"),
    "replace": Command("&Replace…", "Ctrl+Alt+F" if _IS_MAC else "Ctrl+H"),
    "misspelling": Command("Next &misspelling", "F7"),
    "zoom_in": Command("Zoom &in", "Ctrl++ Ctrl+="),
    "zoom_out": Command("Zoom &out", "Ctrl+-"),
    "zoom_reset": Command("&Usual size", "Ctrl+0"),
    "keyboard": Command("&Keyboard", "Ctrl+Shift+K"),
    "float": Command("&Float over other applications", "Ctrl+Shift+F"),
    "talk": Command("&Talk", "Ctrl+Shift+T"),
    "speak": Command("Speak the last &sentence", "F9"),
    "speak_all": Command("Speak &all the text", "Shift+F9"),
    "speak_suggestions": Command("Speak the su&ggestions", "F8"),
    "stop_speaking": Command("S&top speaking", "Ctrl+F9"),
    "words": Command("&Words…", "Ctrl+Shift+W"),
    "pause": Command("&Pause learning", "Ctrl+Shift+L"),
    "model": Command("&Language", "Ctrl+Shift+M"),
    "settings": Command("&Settings…", "Ctrl+,"),
    "keys": Command("&Keys", "F12"),
    "log": Command("&Log of faults and timings"),
    "about": Command("&About TextNext"),
}
COMMANDS = SUGGESTION_COMMANDS | MENU_COMMANDS | SWITCH_COMMANDS | FLOAT_COMMANDS


def plain_title(name: str) -> str:
    return COMMANDS[name].title.replace("&", "").removesuffix("…")
