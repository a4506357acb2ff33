"""Changing the language of the menus. The window starts again, and drafts carry its text."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog

from textnext_desktop.message import Message
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.translation import (
    name_of,
    shown_language,
    title_in,
    tr,
    translation_for,
    wanted_language,
)
from textnext_desktop.ui.widgets.notice import Notice

if TYPE_CHECKING:
    from textnext_desktop.ui.window import Window

_ACCEPT = Message("Menus in English", "With the name of your language in place of English")


class MenuLanguage(QObject):
    restart_wanted = Signal(list)
    """The window has closed. These are the options of the one that takes its place."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._setting = window, window.preferences.current.menu_language
        self._offered: tuple[Notice, str] | None = None
        window.models.language_chosen.connect(self._offer)
        window.preferences.changed.connect(self._follow)

    @property
    def _notice(self) -> Notice:
        talk = self._window.talk
        return talk.view.sheet.notice if talk.view and talk.is_open else self._window.notice

    def _offer(self, language: str) -> None:
        if self._offered:
            Notice.withdraw(*self._offered)
            self._offered = None
        if (code := translation_for(language)) and code != shown_language():
            message = tr("Show the menus in {language} too?", language=name_of(code))
            # The button is for someone who may not read the present language.
            self._notice.offer(message, title_in(code, _ACCEPT), partial(self._accept, code))
            self._offered = self._notice, message

    def _accept(self, code: str) -> None:
        # The setting may name it already, if another window has chosen it.
        self._setting = ""
        self._window.preferences.change(menu_language=code)

    def _follow(self, settings: Settings) -> None:
        if settings.menu_language != self._setting:
            self._setting = settings.menu_language
            # Later, and in turn: the button that was pressed goes too, and keys may be waiting.
            talk = self._window.talk
            field = talk.view.line if talk.view and talk.is_open else self._window.editor
            QTimer.singleShot(0, self, partial(field.input_queue.in_turn, self._restart))

    def _restart(self) -> None:
        window, code = self._window, wanted_language(self._setting)
        if code == shown_language():
            return
        options = ["--menus", code, *["--talk"] * window.talk.is_open]
        options += ["--model", str(window.models.path)] if window.models.path else []
        settings = window.preferences.current
        if window.preferences.is_first_start and not (settings.dwell or settings.switches):
            # A carer may choose the language before the user has said how they type.
            options.append("--welcome")
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            options += ["--settings", "look"]
            dialog.reject()
        # Dwell or a switch that could not be stored would be off in the new window.
        is_stored = window.preferences.file.peek().menu_language == self._setting
        if is_stored and window.close_for_restart():
            self.restart_wanted.emit(options)
        else:
            self._notice.say(
                tr(
                    "The menus stay as they are for now, since your text or your settings "
                    "cannot be stored."
                )
            )
