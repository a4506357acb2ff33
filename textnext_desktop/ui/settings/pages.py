"""Which setting stands on which page, and in what words."""

from textnext_desktop.ui.models import layout_titles
from textnext_desktop.ui.settings.controls import SettingsPage, seconds


def fill_writing(page: SettingsPage) -> None:
    page.add_heading("Suggestions")
    page.add_number("Number of suggestions", "suggestions", str)
    page.add_switch("Show the best word in grey as I type", "ghost_text")
    page.add_switch("Whole phrases", "phrases")
    page.add_switch("A space after each accepted word", "automatic_space")
    page.add_switch("Only confident suggestions", "confident_only")
    once = {"off": "Off", "scanning": "With switches", "on": "On"}
    page.add_choice("Don't offer a word again once I have typed past it", "offer_once", once)
    page.add_switch("Offer swear words", "swear_words")
    page.add_heading("Spelling")
    page.add_switch("Underline misspellings", "underline")
    page.add_switch("Correct as I type", "automatic_correction")
    page.add_choice("English spelling", "spelling", {"both": "US or UK", "us": "US", "uk": "UK"})


def fill_look(page: SettingsPage) -> None:
    themes = {"system": "System", "light": "Light", "dark": "Dark", "contrast": "High contrast"}
    page.add_choice("Theme", "theme", themes)
    page.add_number("Text size", "font_size", "{} pt".format)
    page.add_number("Line spacing", "line_spacing", "{}%".format)
    page.add_number("Letter spacing", "letter_spacing", "+{}%".format)
    tints = ("none", "cream", "peach", "green", "blue", "rose")
    page.add_choice("Page colour", "page_tint", {tint: tint.capitalize() for tint in tints})


def fill_keyboard(page: SettingsPage) -> None:
    page.add_switch("On-screen keyboard", "keyboard_shown")
    page.add_number("Key size", "key_size", "{} px".format)
    page.add_choice("Layout", "layout", {"": "Auto"} | layout_titles())
    page.add_switch("Automatic capitals", "automatic_capitals")
    page.add_switch("Keys for common words, where there is room", "word_keys")


def fill_access(page: SettingsPage) -> None:
    lock_out = "If it is your only way to press things, you will need help to get it back."
    page.add_heading("Pointing and pressing")
    page.add_switch("Dwell: press by resting the pointer", "dwell", f"Turn dwell off? {lock_out}")
    page.add_number("Ignore a repeated press within", "repeat_guard_ms", seconds)
    page.add_heading("Switches")
    switches = {0: "Off", 1: "One switch", 2: "Two switches"}
    page.add_choice("Switch scanning", "switches", switches, f"Stop this scanning? {lock_out}")
    buttons = {"off": "Off", "right": "Right button", "all": "Every button"}
    question = f"Change which mouse buttons are switches? {lock_out}"
    page.add_choice("Mouse buttons as switches", "mouse_switches", buttons, question)
    page.add_switch("Scan the likeliest keys first", "likely_first")
    page.add_switch("Hold the switch to leave a row", "hold_to_leave")
    cues = {"off": "Nothing", "sound": "Tick", "speech": "Speak"}
    page.add_choice("At each step", "scan_cues", cues)
