"""The settings of suggestions for a physical keyboard in other applications."""

import sys
from collections.abc import Callable
from functools import partial

from textnext_desktop.desktop.ibus import registration
from textnext_desktop.ui.settings.controls import SettingsPage
from textnext_desktop.ui.widgets.look import show_and_announce

_TITLE = "Suggestions for my physical keyboard"


def fill_elsewhere(page: SettingsPage) -> None:
    page.add_heading("In other applications")
    page.add_note("To type into any application by mouse, dwell or switch, choose Float.")
    if sys.platform == "win32":
        page.add_switch("While it floats, offer words at the caret as I type", "follow_keyboard")
    else:
        _add_input_method(page)
    page.add_switch("Learn from my physical keyboard there", "learning_elsewhere")
    page.add_note(
        "It learns only in fields that show what you type, and never at a password prompt."
    )


def _add_input_method(page: SettingsPage) -> None:
    def run(change: Callable[[], str]) -> None:
        try:
            show_and_announce(outcome, change())
        except registration.RegistrationError as error:
            show_and_announce(outcome, str(error))

    page.add_row(
        _TITLE,
        page.button(_TITLE, "Set up", partial(run, registration.install)),
        page.button(_TITLE, "Remove", partial(run, registration.uninstall)),
    )
    outcome = page.add_note(f"It is {'' if registration.is_set_up() else 'not '}set up.")
