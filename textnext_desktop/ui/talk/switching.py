"""Going from the window to Talk and back. They take turns at one session, model and voice."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from textnext_desktop.ui.suggestions.controller import SuggestionController
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.questions import confirm

if TYPE_CHECKING:
    from textnext_desktop.ui.talk.view import TalkView
    from textnext_desktop.ui.window import Window

# By then the window is on the screen, and what lies under the pointer is known.
_APPEARING_MS = 150


class TalkSwitch(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._worker = window, window.session.worker
        self._write_listener = self._talk_listener = self._worker.listener
        self.view: TalkView | None = None
        self.is_open = self._is_closed = self._may_drop_line = self._other_caps = False
        window.floating.left.connect(self._step_aside)
        window.floating.talk_wanted.connect(self.open)

    def open(self) -> "TalkView":
        is_new = self.view is None
        window, view = self._window, self.view or self._make_view()
        if not self.is_open:
            window.session.settle()
            # A word that is half written is learned when it is finished.
            window.editor.take_typed(is_finished=True)
            self._give_to(view.line, view.controller, view.rest, to_talk=True)
            self._swap(window, view)
        if is_new and view.draft.recover():
            view.flash(tr("Your unspoken line is back."))
        return view

    def leave(self) -> None:
        if self.view and self.is_open:
            self._give_back()
            self._swap(self.view, self._window)

    def flush(self) -> bool:
        """Write the line's draft now. Returns whether the line is safe on disk."""
        return not self.view or self.view.draft.flush()

    def hand_over(self) -> bool:
        return not self.view or self.view.draft.hand_over()

    def close(self, *, keeps_line: bool = False) -> None:
        self._is_closed = True
        if self.view:
            # An answer that is still on its way must not meet a line that is gone.
            self._window.session.focus(self._window.editor, self._window.controller.show)
            if not (keeps_line or _is_logout()):
                self.view.draft.discard()
            self.view.draft.close()
            self.view.close()
            self.view.deleteLater()
            self.view = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Closing the window would lose the line too."""
        if event.type() == QEvent.Type.Close and not self._confirm_closing(self._window):
            event.ignore()
            return True
        return False

    def _make_view(self) -> "TalkView":
        # Imported late, to keep the start short.
        from textnext_desktop.ui.talk.view import TalkView

        self.view = view = TalkView(self._window, self._close_both)
        self._talk_listener = self._worker.listener
        self._window.installEventFilter(self)
        view.write_wanted.connect(self.leave)
        return view

    def _give_back(self) -> None:
        window = self._window
        self._give_to(window.editor, window.controller, window.status.rest, to_talk=False)

    def _give_to(
        self,
        field: Editor,
        controller: SuggestionController,
        rest: QAbstractButton,
        *,
        to_talk: bool,
    ) -> None:
        session, inputs, self.is_open = self._window.session, self._window.inputs, to_talk
        session.hide()
        session.focus(field, controller.show)
        if listener := self._talk_listener if to_talk else self._write_listener:
            self._worker.report_to(listener)
        caps, self._other_caps = self._other_caps, session.caps_lock
        session.set_caps_lock(caps)
        # Settings find the voice through their parents.
        self._window.speech.setParent(field.window())
        inputs.scanning.move_to(field.window())
        inputs.dwell.rest_by(rest)
        field.setFocus()

    def _swap(self, old: QWidget, new: QWidget) -> None:
        """The new one comes first, so that the focus never leaves the program."""
        _take_place(old, new)
        new.show()
        new.activateWindow()
        old.hide()
        QTimer.singleShot(_APPEARING_MS, self, self._window.inputs.start_over)

    def _step_aside(self) -> None:
        if self.view and self.is_open:
            self._give_back()
            _take_place(self.view, self._window)
            self.view.hide()

    def _close_both(self) -> bool:
        """An unsaved text is shown before it is asked about."""
        window, view = self._window, self.view
        if self._is_closed or not view:
            return True
        if not self._confirm_closing(view):
            return False
        if window.editor.document().isModified() and not _is_logout():
            self.leave()
        else:
            _take_place(view, window)
        self._may_drop_line = True
        is_closed = window.close()
        self._may_drop_line = False
        return is_closed

    def _confirm_closing(self, parent: QWidget) -> bool:
        """At a logout nothing is asked, if a draft will bring the line back."""
        if _is_logout() and self.flush():
            return True
        if not (self.view and self.view.line.text.strip()) or self._may_drop_line:
            return True
        return confirm(parent, tr("Your line in Talk has not been spoken. Close all the same?"))


def _is_logout() -> bool:
    application = QApplication.instance()
    return isinstance(application, QApplication) and application.isSavingSession()


def _take_place(old: QWidget, new: QWidget) -> None:
    if old.windowHandle():
        new.restoreGeometry(old.saveGeometry())
    else:
        new.resize(old.size())
        new.setWindowState(old.windowState())
