"""The settings of suggestions for a physical keyboard in other applications."""

import sys
from collections.abc import Callable
from functools import partial

from textnext_desktop.desktop.ibus import registration
from textnext_desktop.message import Message
from textnext_desktop.ui.settings.controls import SettingsPage
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.look import show_and_announce

_TITLE = Message("Suggestions for my physical keyboard")


def fill_elsewhere(page: SettingsPage) -> None:
    page.add_heading(tr("In other applications"))
    page.add_note(tr("To type into any application by mouse, dwell or switch, choose Float."))
    if sys.platform == "win32":
        page.add_switch(
            tr("While it floats, offer words at the caret as I type"), "follow_keyboard"
        )
    else:
        _add_input_method(page)
    page.add_switch(tr("Learn from my physical keyboard there"), "learning_elsewhere")
    page.add_note(
        tr("It learns only in fields that show what you type, and never at a password prompt.")
    )


def _add_input_method(page: SettingsPage) -> None:
    def run(change: Callable[[], str]) -> None:
        try:
            show_and_announce(outcome, translated(change()))
        except registration.RegistrationError as error:
            show_and_announce(outcome, translated(str(error)))

    page.add_row(
        translated(_TITLE),
        page.button(translated(_TITLE), tr("Set up"), partial(run, registration.install)),
        page.button(translated(_TITLE), tr("Remove"), partial(run, registration.uninstall)),
    )
    outcome = page.add_note(
        tr("It is set up.") if registration.is_set_up() else tr("It is not set up.")
    )
