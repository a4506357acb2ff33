"""A view's on-screen keyboard: its layout, automatic capitals, and the keys that read the text."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import regex
from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from textnext_desktop.desktop.strokes import Chord, Modifier
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.session.events import Accepted, Change, Edit, Expanded, Typed, TypingState
from textnext_desktop.session.session import Session
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.caret import CONTEXT_CHARACTERS, read_caret
from textnext_desktop.text.spacing import space_before_word
from textnext_desktop.ui.access.forecast import Forecast
from textnext_desktop.ui.models import Models
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.widgets.keyboard import Keyboard, KeyboardMaker

# Read from the end: a line break, or a word with the spaces after it.
_LAST_WORD = regex.compile(r"(?r)(?:\n|\S*[^\S\n]*)\Z")


class KeyboardPanel(QWidget):
    """Its Undo and Speak keys trigger the window's QActions that are named undo and speak."""

    edited = Signal()
    """It changed the text itself, and not by a key's stroke."""

    def __init__(
        self,
        session: Session,
        models: Models,
        make: Callable[[str, Settings], Keyboard],
        wants_capitals: Callable[[], bool] = lambda: True,
    ) -> None:
        """`make` gives a keyboard of the named layout, connected to what it types into."""
        super().__init__()
        self._session, self._models, self._make = session, models, make
        self._settings, self._wants_capitals = session.settings, wants_capitals
        self._requests = Requests(session.worker, self)
        self.ask_for_details: Callable[[str], object] = self._show_details_dialog
        """Called with the trigger of one that is not stored."""
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self.keyboard = self._new_keyboard()
        self._column.addWidget(self.keyboard)
        Forecast(session, self, lambda: self.keyboard.shows_letters and self._is_in_text)
        models.changed.connect(self._renew_layout)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self.follow_caret)

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        self._renew_layout()
        self.keyboard.follow(settings)
        self.follow_caret()
        self.setVisible(settings.keyboard_shown)

    def maker(self) -> KeyboardMaker | None:
        """Nothing while the keyboard is hidden."""
        return self._make_for_dialog if self._settings.keyboard_shown else None

    def follow_caret(self) -> None:
        settings = self._settings
        is_on = settings.automatic_capitals and settings.keyboard_shown and self._wants_capitals()
        self.keyboard.suggest_shift(is_on and self._is_in_text and self._begins_sentence())

    @property
    def _is_in_text(self) -> bool:
        """The keys may also type into another field, such as Find's."""
        field = self.keyboard.field
        return field is None or id(field()) == id(self._session.target)

    @property
    def _before(self) -> str:
        return self._session.target.text_around_caret(CONTEXT_CHARACTERS)[0]

    def _begins_sentence(self) -> bool:
        caret = read_caret(before := self._before, self._session.language)
        # Directly after a full stop, an address or a number may go on.
        begins = bool(caret and caret.wants_capital and not caret.typed)
        return begins and not before.endswith((".", "!", "?"))

    def _make_for_dialog(self, field: Callable[[], QWidget]) -> Keyboard:
        keyboard = Keyboard(self._models.layout, self._settings, is_plain=True)
        keyboard.use_language(self._models.language)
        return keyboard.type_into(field)

    def _new_keyboard(self) -> Keyboard:
        keyboard = self._make(self._models.layout, self._settings)
        keyboard.caps_changed.connect(self._session.set_caps_lock)
        keyboard.space_wanted.connect(self._supply_space)
        keyboard.word_typed.connect(self._finish_word)
        keyboard.commanded.connect(self._run)
        keyboard.detail_wanted.connect(self._fetch_detail)
        return keyboard

    def _renew_layout(self) -> None:
        if self._models.layout != self.keyboard.layout_name:
            outdated, self.keyboard = self.keyboard, self._new_keyboard()
            self._column.replaceWidget(outdated, self.keyboard)
            self._session.set_caps_lock(False)
            outdated.hide()
            outdated.deleteLater()
            self.keyboard.show()
            self.follow_caret()
        self.keyboard.use_language(self._models.language)

    def _run(self, command: str) -> None:
        if command == "delete_word":
            self._delete_word()
        elif action := self.window().findChild(QAction, command):
            action.trigger()

    def _apply(self, change: Change) -> bool:
        target = self._session.target
        if not (self._is_in_text and target.takes_suggestions and target.can_apply(change.edit)):
            return False
        target.apply(change)
        self.edited.emit()
        return True

    def _supply_space(self) -> None:
        session = self._session
        if space_before_word(self._before, session.language):
            change = session.change_for(Expanded("", ""))
            self._apply(replace(change, event=Typed(" "), is_learnable=session.learning.is_on()))

    def _finish_word(self) -> None:
        """As after a suggestion, the word before may lose its vowel: qu'elle."""
        caret = read_caret(self._before, self._session.language)
        change = self._session.change_for(Accepted(word := caret.typed if caret else ""))
        if not (change.edit.remove_before > len(word) and self._apply(change)):
            self._supply_space()

    def _delete_word(self) -> None:
        """Like an accept, it is one step to undo. Where the text is unknown, the field decides."""
        found, is_learnable = _LAST_WORD.search(self._before), self._session.learning.is_on()
        edit = Edit(remove_before=len(found[0]) if found else 0)
        change = Change(Accepted(""), edit, TypingState(), is_learnable)
        if not (edit.remove_before and self._apply(change)):
            self.keyboard.struck.emit(Chord("BackSpace", Modifier.CTRL))

    def _fetch_detail(self, trigger: str) -> None:
        self._requests.run(lambda a: a.profile.snippets.all, partial(self._write_detail, trigger))

    def _write_detail(self, trigger: str, snippets: tuple[Snippet, ...]) -> None:
        text = next((each.text for each in snippets if each.trigger == trigger), "")
        if not text:
            self.ask_for_details(trigger)
            return
        session, one_line = self._session, ", ".join(filter(None, text.splitlines()))
        self._supply_space()
        session.settle()
        # As a snippet, it is not learned. A field of one line takes an address in one line.
        changes = (session.change_for(Expanded("", form, False)) for form in (text, one_line))
        if not any(map(self._apply, changes)):
            self.keyboard.struck.emit(one_line)

    def _show_details_dialog(self, trigger: str) -> None:
        # Imported late, to keep the start short.
        from textnext_desktop.ui.words.details_dialog import DetailsDialog

        dialog = DetailsDialog(self._session.worker, trigger, self.maker(), self.window())
        dialog.stored.connect(partial(self._fetch_detail, trigger))
        dialog.open()
