"""Which setting stands on which page, and in what words."""

from textnext_desktop.message import joined
from textnext_desktop.ui.models import layout_titles
from textnext_desktop.ui.settings.controls import SettingsPage, percent, seconds
from textnext_desktop.ui.translation import menu_languages, name_of, tr


def fill_writing(page: SettingsPage) -> None:
    page.add_heading(tr("Suggestions"))
    page.add_number(tr("Number of suggestions"), "suggestions", str)
    page.add_switch(tr("Show the best word in grey as I type"), "ghost_text")
    page.add_switch(tr("Whole phrases"), "phrases")
    page.add_switch(tr("A space after each accepted word"), "automatic_space")
    page.add_switch(tr("Only confident suggestions"), "confident_only")
    once = {"off": tr("Off"), "scanning": tr("With switches"), "on": tr("On")}
    page.add_choice(tr("Don't offer a word again once I have typed past it"), "offer_once", once)
    page.add_switch(tr("Offer swear words"), "swear_words")
    page.add_heading(tr("Spelling"))
    page.add_switch(tr("Underline misspellings"), "underline")
    page.add_switch(tr("Correct as I type"), "automatic_correction")
    page.add_choice(
        tr("English spelling"), "spelling", {"both": tr("US or UK"), "us": tr("US"), "uk": tr("UK")}
    )


def fill_look(page: SettingsPage) -> None:
    languages = {"": tr("Auto")} | {code: name_of(code) for code in menu_languages()}
    page.add_choice(tr("Language of the menus"), "menu_language", languages)
    themes = {
        "system": tr("System"),
        "light": tr("Light"),
        "dark": tr("Dark"),
        "contrast": tr("High contrast"),
    }
    page.add_choice(tr("Theme"), "theme", themes)
    page.add_number(tr("Text size"), "font_size", "{} pt".format)
    page.add_number(tr("Line spacing"), "line_spacing", percent)
    page.add_number(tr("Letter spacing"), "letter_spacing", lambda share: f"+{percent(share)}")
    tints = {
        "none": tr("None", "No colour"),
        "cream": tr("Cream"),
        "peach": tr("Peach"),
        "green": tr("Green"),
        "blue": tr("Blue"),
        "rose": tr("Rose"),
    }
    page.add_choice(tr("Page colour"), "page_tint", tints)


def fill_keyboard(page: SettingsPage) -> None:
    page.add_switch(tr("On-screen keyboard"), "keyboard_shown")
    page.add_number(tr("Key size"), "key_size", "{} px".format)
    page.add_choice(tr("Layout"), "layout", {"": tr("Auto")} | layout_titles())
    page.add_switch(tr("Automatic capitals"), "automatic_capitals")
    page.add_switch(tr("Keys for common words, where there is room"), "word_keys")


def fill_access(page: SettingsPage) -> None:
    lock_out = tr("If it is your only way to press things, you will need help to get it back.")
    page.add_heading(tr("Pointing and pressing"))
    page.add_switch(
        tr("Dwell: press by resting the pointer"), "dwell", joined(tr("Turn dwell off?"), lock_out)
    )
    page.add_number(tr("Ignore a repeated press within"), "repeat_guard_ms", seconds)
    page.add_heading(tr("Switches"))
    switches = {0: tr("Off"), 1: tr("One switch"), 2: tr("Two switches")}
    page.add_choice(
        tr("Switch scanning"), "switches", switches, joined(tr("Stop this scanning?"), lock_out)
    )
    buttons = {"off": tr("Off"), "right": tr("Right button"), "all": tr("Every button")}
    question = joined(tr("Change which mouse buttons are switches?"), lock_out)
    page.add_choice(tr("Mouse buttons as switches"), "mouse_switches", buttons, question)
    page.add_switch(tr("Scan the likeliest keys first"), "likely_first")
    page.add_switch(tr("Hold the switch to leave a row"), "hold_to_leave")
    cues = {"off": tr("Nothing"), "sound": tr("Tick"), "speech": tr("Speak")}
    page.add_choice(tr("At each step"), "scan_cues", cues)
