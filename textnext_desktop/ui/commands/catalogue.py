"""Every command, with its title and its default keys. Settings name commands as here."""

import sys
from dataclasses import dataclass

from textnext_desktop.message import Message
from textnext_desktop.session.offer import ACCEPT_KEYS
from textnext_desktop.ui.translation import translated


@dataclass(frozen=True)
class Command:
    title: str
    keys: str = ""
    """Parted by spaces, in Qt's notation: on macOS, Ctrl is the Command key."""
    is_fixed: bool = False
    """Every text field knows these keys, so they cannot be changed."""


_IS_MAC = sys.platform == "darwin"
_PLACES = range(1, len(ACCEPT_KEYS) + 1)
SUGGESTION_COMMANDS = {
    **{
        f"accept_{number}": Command(
            Message("Accept word {number}", number=number), ACCEPT_KEYS[number - 1]
        )
        for number in _PLACES
    },
    "accept_best": Command(Message("Accept the best word"), "Tab"),
    "accept_phrase": Command(Message("Accept the phrase, or show other words"), "F4"),
    "hide": Command(Message("Hide the suggestions"), "Esc"),
    **{
        f"unwanted_{number}": Command(
            Message("Stop offering word {number}", number=number),
            f"Shift+F{number}" if number <= 3 else "",
        )
        for number in _PLACES
    },
}
SWITCH_COMMANDS = {
    "switch_choose": Command(Message("Switch: choose"), "Return Enter"),
    "switch_step": Command(Message("Switch: step on"), "Space"),
    "switch_back": Command(Message("Switch: leave the row")),
}
FLOAT_COMMANDS = {
    "float_step": Command(Message("Floating keyboard: move the frame"), "Ctrl+Shift+F11"),
    "float_choose": Command(Message("Floating keyboard: choose"), "Ctrl+Shift+F12"),
}
MENU_COMMANDS = {
    "new": Command(Message("&New"), "Ctrl+N"),
    "new_window": Command(Message("New &window"), "Ctrl+Shift+N"),
    "open": Command(Message("&Open…"), "Ctrl+O"),
    "save": Command(Message("&Save"), "Ctrl+S"),
    "save_as": Command(Message("Save &as…"), "Ctrl+Shift+S"),
    "print": Command(Message("&Print…"), "Ctrl+P"),
    "quit": Command(Message("&Quit"), "Ctrl+Q Ctrl+W"),
    "undo": Command(Message("&Undo"), "Ctrl+Z", is_fixed=True),
    "redo": Command(
        Message("&Redo"), "Ctrl+Shift+Z" if _IS_MAC else "Ctrl+Y Ctrl+Shift+Z", is_fixed=True
    ),
    "cut": Command(Message("Cu&t"), "Ctrl+X", is_fixed=True),
    "copy": Command(Message("&Copy"), "Ctrl+C", is_fixed=True),
    "paste": Command(Message("&Paste"), "Ctrl+V", is_fixed=True),
    "select_all": Command(Message("Select &all"), "Ctrl+A", is_fixed=True),
    "copy_all": Command(Message("Copy a&ll"), "Ctrl+Shift+C"),
    "find": Command(Message("&Find…"), "Ctrl+F"),
    "find_next": Command(Message("Find &next"), "Ctrl+G"),
    "find_previous": Command(Message("Find &previous"), "Ctrl+Shift+G"),
    "replace": Command(Message("&Replace…"), "Ctrl+Alt+F" if _IS_MAC else "Ctrl+H"),
    "misspelling": Command(Message("Next &misspelling"), "F7"),
    "zoom_in": Command(Message("Zoom &in"), "Ctrl++ Ctrl+="),
    "zoom_out": Command(Message("Zoom &out"), "Ctrl+-"),
    "zoom_reset": Command(Message("&Usual size"), "Ctrl+0"),
    "keyboard": Command(Message("&Keyboard"), "Ctrl+Shift+K"),
    "float": Command(Message("&Float over other applications"), "Ctrl+Shift+F"),
    "talk": Command(Message("&Talk"), "Ctrl+Shift+T"),
    "speak": Command(Message("Speak the last &sentence"), "F9"),
    "speak_all": Command(Message("Speak &all the text"), "Shift+F9"),
    "speak_suggestions": Command(Message("Speak the su&ggestions"), "F8"),
    "stop_speaking": Command(Message("S&top speaking"), "Ctrl+F9"),
    "words": Command(Message("&Words…"), "Ctrl+Shift+W"),
    "pause": Command(Message("&Pause learning"), "Ctrl+Shift+L"),
    "model": Command(Message("&Language"), "Ctrl+Shift+M"),
    "settings": Command(Message("&Settings…"), "Ctrl+,"),
    "keys": Command(Message("&Keys"), "F12"),
    "log": Command(Message("&Log of faults and timings")),
    "about": Command(Message("&About TextNext")),
}
# Each is short enough for one column on a screen that is 600 pixels high.
MENUS = {
    Message("&File"): "new new_window open recent encoding | save save_as | print | quit",
    Message("&Edit"): "undo redo | cut copy paste | select_all copy_all",
    Message("&Search"): "find find_next find_previous replace | misspelling",
    Message("&View"): "zoom_in zoom_out zoom_reset | keyboard float talk",
    Message("S&peech"): "speak speak_all speak_suggestions | stop_speaking",
    Message("&Tools"): "words pause models | settings",
    Message("&Help"): "keys log about",
}
COMMANDS = SUGGESTION_COMMANDS | MENU_COMMANDS | SWITCH_COMMANDS | FLOAT_COMMANDS


def plain_title(name: str) -> str:
    return translated(COMMANDS[name].title).replace("&", "").removesuffix("…")
