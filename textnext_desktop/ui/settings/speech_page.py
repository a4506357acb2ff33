"""The page of settings for speech."""

from textnext_desktop.ui.settings.controls import SettingsPage


def fill_speech(page: SettingsPage) -> None:
    page.add_switch("Speak a suggestion when it is pointed at", "speak_suggestions")
    page.add_number("Speed of speech", "speech_rate", "{}%".format)
