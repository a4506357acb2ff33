"""Which setting stands on which page, and in what words."""

from functools import partial

from PySide6.QtGui import QFont, QFontDatabase

from textnext_desktop.ui.models import layout_titles
from textnext_desktop.ui.settings.controls import SettingsPage
from textnext_desktop.ui.widgets.menu import Menu


def fill_writing(page: SettingsPage) -> None:
    page.add_switch("Ghost text at the caret", "ghost_text")
    page.add_switch("Whole phrases", "phrases")
    page.add_switch("A space after each accepted word", "automatic_space")
    page.add_switch("Only confident suggestions", "confident_only")
    page.add_switch("Offer swear words", "swear_words")
    page.add_switch("Underline misspellings", "underline")
    page.add_choice("English spelling", "spelling", {"both": "US or UK", "us": "US", "uk": "UK"})


def fill_look(page: SettingsPage) -> None:
    themes = {"system": "System", "light": "Light", "dark": "Dark", "contrast": "High contrast"}
    page.add_choice("Theme", "theme", themes)
    _add_font(page)
    page.add_number("Text size", "font_size", "{} pt".format)
    page.add_number("Line spacing", "line_spacing", "{}%".format)


def fill_keyboard(page: SettingsPage) -> None:
    page.add_switch("On-screen keyboard", "keyboard_shown")
    page.add_number("Key size", "key_size", "{} px".format)
    page.add_choice("Layout", "layout", {"": "Auto"} | layout_titles())
    page.add_switch("Automatic capitals", "automatic_capitals")


def fill_access(page: SettingsPage) -> None:
    lock_out = "If it is your only way to press things, you will need help to get it back."
    page.add_switch("Dwell: press by resting the pointer", "dwell", f"Turn dwell off? {lock_out}")
    page.add_number("Dwell time", "dwell_ms", _seconds)
    switches = {0: "Off", 1: "One switch", 2: "Two switches"}
    page.add_choice("Switch scanning", "switches", switches, f"Stop this scanning? {lock_out}")
    page.add_number("Scan step, with one switch", "scan_ms", _seconds)
    page.add_number("Ignore a repeated press within", "repeat_guard_ms", _seconds)
    page.add_switch("Speak a suggestion when it is pointed at", "speak_suggestions")
    page.add_number("Speed of speech", "speech_rate", "{}%".format)


def _seconds(milliseconds: int) -> str:
    return f"{milliseconds / 1000:.1f} s" if milliseconds else "Off"


def _text_fonts() -> list[str]:
    """Qt lists a family once for each maker, whose name it adds in brackets."""
    script = QFontDatabase.WritingSystem
    names = {*QFontDatabase.families(script.Latin), *QFontDatabase.families(script.Cyrillic)}
    public = (name for name in names if not QFontDatabase.isPrivateFamily(name))
    return sorted({name.partition(" [")[0] for name in public}, key=str.casefold)


def _add_font(page: SettingsPage) -> None:
    families = ["", *_text_fonts()]

    def step(by: int) -> None:
        place = families.index(page.get("font")) if page.get("font") in families else 0
        page.set("font", families[(place + by) % len(families)])

    def choose() -> None:
        menu = Menu(page)
        menu.setStyleSheet("QMenu { menu-scrollable: 1 }")
        for name in families:
            menu.add(name or "System", partial(page.set, "font", name))
            menu.actions()[-1].setFont(QFont(name or page.font().family()))
        menu.popup(chosen.mapToGlobal(chosen.rect().bottomLeft()))

    chosen = page.button("Font", "choose", choose)
    previous = page.button("Font", "previous", partial(step, -1))
    following = page.button("Font", "next", partial(step, 1))
    for button, sign in ((previous, "‹"), (following, "›")):
        button.setText(sign)
        button.setMaximumWidth(56)
    page.add_row("Font", previous, chosen, following)
    page.keep_showing(lambda: chosen.setText(page.get("font").replace("&", "&&") or "System"))
