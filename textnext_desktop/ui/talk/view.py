"""Talk's window: it lays out the parts and connects them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QToolButton

from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.scan_order import scan_at
from textnext_desktop.ui.access.speech import explain_silence
from textnext_desktop.ui.banners import Banners
from textnext_desktop.ui.commands import handlers
from textnext_desktop.ui.commands.help import show_keys
from textnext_desktop.ui.commands.hotkeys import key_label
from textnext_desktop.ui.files.erasure import Erasure
from textnext_desktop.ui.keyboard_panel import KeyboardPanel
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.suggestions.controller import SuggestionController
from textnext_desktop.ui.suggestions.neural_setup import OfferStrip
from textnext_desktop.ui.talk.commands import QUICK_COUNT, Commands
from textnext_desktop.ui.talk.line import Line
from textnext_desktop.ui.talk.line_draft import LineDraft
from textnext_desktop.ui.talk.phrases import PhrasePage, Phrases
from textnext_desktop.ui.talk.sentences import SentenceRow
from textnext_desktop.ui.talk.sheet import Sheet
from textnext_desktop.ui.talk.speaking import Speaking
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.keyboard import Keyboard
from textnext_desktop.ui.widgets.look import TARGET_SIZE, announce
from textnext_desktop.ui.widgets.menu import Menu
from textnext_desktop.ui.words.learning import Learning

if TYPE_CHECKING:
    from textnext_desktop.ui.window import Window

_MESSAGE_MS = 4000
# In a lower window the offer would take the place of the sentences.
_LEAST_HEIGHT_FOR_OFFER = 680
_URGENT = ("attention", "speak", "repeat", "stop", "phrases", "undo", "clear")


class TalkView(QMainWindow):
    """It shares the session, the voice, dwell and scanning with the window for writing."""

    write_wanted = Signal()

    def __init__(self, write: "Window", may_close: Callable[[], bool]) -> None:
        super().__init__()
        self.setWindowTitle(tr("Talk – TextNext"))
        self._write, self._may_close = write, may_close
        self.session, self.preferences = session, preferences = write.session, write.preferences
        self.speech, self.inputs = write.speech, write.inputs
        self.line = line = Line(session, LearningPolicy(preferences.file))
        self.draft = LineDraft(line)
        self.speaking, self.phrases = Speaking(line, self.speech), Phrases(session.worker, self)
        self.bar, self.sentences = SuggestionBar(), SentenceRow(line, self.inputs.scanning)
        self.controller = SuggestionController(session, self.bar, line, line.input_queue)
        self.keyboard_panel = KeyboardPanel(session, write.models, self._make_keyboard)
        self.learning, self.page = Learning(self, session, preferences), PhrasePage(self.phrases)
        self.sheet = Sheet(line, self.sentences, self.bar, self.keyboard_panel, self.page)
        self.offer = OfferStrip(write.neural)
        self.banners = Banners(
            preferences,
            self.sheet.notice,
            self.offer,
            try_speed=partial(self.show_settings, "speed"),
        )
        self.commands = Commands(self, self._handlers())
        self.rest = QToolButton()
        self._told_problem, self._line_text = "", ""
        self._message = QTimer(self, singleShot=True, interval=_MESSAGE_MS)
        self._lay_out()
        self._connect()
        self._follow(preferences.current)
        self._follow_line()

    def flash(self, message: str) -> None:
        """Under the line, for a while."""
        if self.isVisible() and message:
            self.sheet.caption.show_text(message)
            self._message.start()
            announce(self, message)

    def tell(self, problem: str) -> None:
        if self.isVisible() and problem:
            self.sheet.notice.say(problem)

    def showEvent(self, event: QEvent) -> None:
        self.phrases.read()
        self.speech.prepare()

    def resizeEvent(self, event: QEvent) -> None:
        self.commands.fit(self.width())
        self._show_offer()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_close())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.phrases.read()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Reached only when the focus has left the line."""
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F6):
            self.line.setFocus()

    def _make_keyboard(self, layout: str, settings: Settings) -> Keyboard:
        return Keyboard(layout, settings).type_into(lambda: self.line)

    def _lay_out(self) -> None:
        self.addToolBar(self.commands.toolbar)
        self.rest.setObjectName("rest")
        self.rest.setText(tr("Rest"))
        self.rest.setCheckable(True)
        self.rest.setToolTip(tr("Stop or resume pressing by dwell"))
        self.rest.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rest.setMinimumWidth(self.fontMetrics().horizontalAdvance(tr("Resting…")) + 20)
        self._rest_in_toolbar = self.commands.toolbar.addWidget(self.rest)
        self.sheet.lay_out(self.banners, self.commands.pad)
        self.setCentralWidget(self.sheet)
        self.setMinimumWidth(17 * TARGET_SIZE)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.line.setFocus()

    def _handlers(self) -> handlers.Handlers:
        commands: handlers.Handlers = {
            **handlers.view_commands(self.preferences),
            "write": self.write_wanted.emit,
            "float": lambda: self._write.floating.start(self._write.models.path),
            "phrases": lambda: self._show_phrases(not self.page.isVisible()),
            "large": partial(self._toggle_display, is_upside_down=False),
            "flip": partial(self._toggle_display, is_upside_down=True),
            "words": lambda: self.learning.show_words(self.keyboard_panel.maker()),
            "language": self._show_languages,
            "settings": self.show_settings,
            "pause": self.learning.toggle,
            "speak": self.speaking.speak_line,
            "repeat": self.speaking.repeat,
            "undo": self.line.undo,
            "clear": lambda: self.line.wipe() if self.line.text else self.speaking.forget_last(),
            "save": self._save_phrase,
            "speak_suggestions": self.speech.speak_suggestions,
            "keys": lambda: show_keys(self, self.preferences.current),
            "quit": self.close,
        }
        for name, grid in (("sentence", self.sentences), ("quick", self.sheet.quick)):
            commands |= {f"{name}_{n}": b.click for n, b in enumerate(grid.buttons, start=1)}
        in_turn = self.line.input_queue.in_turn
        commands = {name: partial(in_turn, run) for name, run in commands.items()}
        # These two must not wait behind a key that waits for its word.
        return commands | {"stop": self.speech.stop, "attention": self.speech.attention}

    def _connect(self) -> None:
        write, line, sheet, in_turn = (
            self._write,
            self.line,
            self.sheet,
            self.line.input_queue.in_turn,
        )
        for failing in (self.controller, write.controller, self.preferences, write.neural):
            failing.failed.connect(self.tell)
        for told in (write.floating.told, line.refused, self.draft.failed):
            told.connect(self.tell)
        for part in (self.learning, self.inputs.scanning, write.neural):
            part.told.connect(self.flash)
        write.neural.changed.connect(self._show_offer)
        self._message.timeout.connect(lambda: sheet.caption.show_text(self.speaking.last))
        self.preferences.changed.connect(self._follow)
        self.controller.loaded.connect(write.controller.loaded)
        self.controller.language_seen.connect(partial(write.language_offer.make, sheet.notice))
        self.controller.rescorer_changed.connect(write.controller.rescorer_changed)
        line.entered.connect(self.speaking.speak_line)
        line.zoomed.connect(partial(handlers.zoom, self.preferences))
        for follow in (self._follow_line, self.keyboard_panel.follow_caret):
            line.changed.connect(follow)
        self.speech.failed.connect(self._explain_silence)
        self.speech.finished.connect(self._order_scanning)
        self.speaking.said.connect(self._show_said)
        self.speaking.reading.connect(self._mark_word)
        self.speaking.voice_failed.connect(self._show_instead)
        self.sentences.chosen.connect(lambda text: in_turn(partial(self.sentences.write, text)))
        for grid in (sheet.quick, self.page.grid):
            grid.chosen.connect(self.speaking.speak_phrase)
        for offering in (self.bar, self.sentences, sheet.quick, self.page.grid):
            offering.chosen.connect(lambda: line.setFocus())
            offering.pointed_at.connect(write.bar.pointed_at)
        self.bar.unwanted.connect(self.learning.stop_offering)
        self.phrases.changed.connect(self._show_quick_phrases)
        self.page.finished.connect(partial(self._show_phrases, False))
        self.page.edit_wanted.connect(self._edit_phrases)
        for changed in (self.learning.words_changed, write.models.changed):
            changed.connect(self.phrases.read)
            changed.connect(self.sentences.renew)
        self.learning.words_changed.connect(write.learning.words_changed)
        self.learning.erased.connect(write.learning.erased)
        for erased in (write.learning.erased, Erasure(self).happened_elsewhere):
            erased.connect(self.speaking.follow_erasure)
            erased.connect(self.draft.discard)
        self.rest.toggled.connect(
            lambda is_on: self.rest.setText(tr("Resting…") if is_on else tr("Rest"))
        )
        # A switch types spaces until it is known to be one.
        self.banners.switch_found.connect(lambda: line.wipe() if line.text.isspace() else None)
        sheet.arranged.connect(self._start_over)

    def _follow(self, settings: Settings) -> None:
        for part in (self.controller, self.commands, self.sheet):
            part.follow(settings)
        for number, button in enumerate(self.sentences.buttons, start=1):
            key = key_label(self.commands[f"sentence_{number}"].shortcut())
            button.hint = "" if settings.dwell or settings.switches else key.replace("+", "\n")
            button.setAccessibleDescription(tr("Sentence {number}. {key}", number=number, key=key))
        self.line.note_pause()
        self._rest_in_toolbar.setVisible(settings.dwell)
        self.rest.setChecked(self.rest.isChecked() and settings.dwell)
        self.commands.fit(self.width())

    def _follow_line(self) -> None:
        earlier, self._line_text = self._line_text, (text := self.line.text)
        if text != earlier:
            self.sheet.display.show_text(text or (self.speaking.is_speaking * self.speaking.last))
            if text:
                self._show_phrases(False)
            if not earlier:
                # A voice that has been silent for long has ended, and needs a second to start.
                self.speech.prepare()
        self._order_scanning()

    def _order_scanning(self) -> None:
        """Each group delays all the keys after it, so in a line they come late."""
        buttons, is_empty = self.commands.buttons, self.line.document().isEmpty()
        quick, urgent = (1, 3) if is_empty and not self.page.isVisible() else (8, 6)
        scan_at(quick, self.sheet.quick.buttons)
        scan_at(4, self.sentences.buttons)
        scan_at(urgent, [buttons[name] for name in _URGENT])
        if self.speaking.is_speaking:
            scan_at(0, [buttons["stop"]])
        elif self.sentences.has_written:
            scan_at(0, [buttons["speak"]])

    def _start_over(self) -> None:
        if self.isVisible():
            self._order_scanning()
            self.inputs.start_over()

    def _show_offer(self) -> None:
        self.offer.show_state(self._write.neural, has_room=self.height() >= _LEAST_HEIGHT_FOR_OFFER)

    def _show_said(self, text: str) -> None:
        self._message.stop()
        for display in (self.sheet.caption, self.sheet.display):
            display.show_text(text)
        self._order_scanning()

    def _mark_word(self, start: int, end: int) -> None:
        for display in (self.sheet.caption, self.sheet.display):
            if display.text == self.speaking.last:
                display.mark(start, end)

    def _explain_silence(self, problem: str) -> None:
        """Once, and not after every line."""
        if self.isVisible() and problem != self._told_problem:
            self._told_problem = problem
            explain_silence(self.sheet.notice, problem)

    def _show_instead(self) -> None:
        if not self.sheet.shows_display:
            self._toggle_display(is_upside_down=False)

    def _toggle_display(self, *, is_upside_down: bool) -> None:
        sheet = self.sheet
        is_on = not sheet.shows_display or sheet.display.is_upside_down != is_upside_down
        sheet.show_display(is_on, is_upside_down=is_upside_down)
        self.commands["large"].setChecked(is_on and not is_upside_down)
        self.commands["flip"].setChecked(is_on and is_upside_down)

    def _show_phrases(self, is_wanted: bool) -> None:
        self.commands["phrases"].setChecked(is_wanted)
        self.sheet.show_phrases(is_wanted)
        if not is_wanted:
            self.line.setFocus()

    def _show_quick_phrases(self) -> None:
        first = [text for group in self.phrases.groups[:1] for text in group.phrases[:QUICK_COUNT]]
        self.sheet.quick.show_texts(first)
        self.sentences.renew(first)

    def _save_phrase(self) -> None:
        if text := self.line.text.strip() or self.speaking.last:
            done = tr(
                "It is now among your phrases, under “{group}”.", group=self.phrases.group_for_saved
            )
            self.phrases.save(text, lambda problem: self.flash(problem or done))
        else:
            self.flash(tr("First write the line that you want to save."))

    def _edit_phrases(self) -> None:
        from textnext_desktop.ui.talk.phrase_dialog import PhraseDialog

        PhraseDialog(self.phrases, self.page.group, self.keyboard_panel.maker(), self).open()

    def _show_languages(self) -> None:
        self._write.models.fill_menu(menu := Menu(self))
        menu.show_under(self.commands.buttons["language"])

    def show_settings(self, page: str = "") -> None:
        from textnext_desktop.ui.settings.dialog import SettingsDialog

        SettingsDialog(self.preferences, self._write.neural, self, page).open()
