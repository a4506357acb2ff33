"""Autosave: keeping the draft in step with the unsaved text."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from textnext_desktop.storage.draft_file import Draft
from textnext_desktop.storage.drafts import TEXT, DraftStore
from textnext_desktop.storage.folders import drafts_folder
from textnext_desktop.storage.text_file import Origin
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.translation import translated

_DELAY_MS = 500


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, editor: Editor, origin: Callable[[], Origin], kind: str = TEXT) -> None:
        super().__init__(editor)
        self._editor, self._origin = editor, origin
        self.drafts = DraftStore(
            drafts_folder(), lambda text: self.failed.emit(translated(text)), kind
        )
        self._kept_changes = 0
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._keep)
        editor.textChanged.connect(self._note_change)

    def flush(self) -> bool:
        """Write the draft now. Returns whether the text is safe on disk."""
        self._keep()
        return self.drafts.wait() or not self._has_text_to_keep()

    def hand_over(self) -> bool:
        """As `flush`, but a saved file has a draft too, so that the next window opens it."""
        if not (self._has_text_to_keep() or self._origin().path):
            return self.flush()
        self.adopt()
        self.drafts.keep(self._draft())
        return self.drafts.wait()

    def adopt(self) -> None:
        """Treat the draft on disk as up to date, until the text next changes."""
        self._kept_changes = self._editor.text_document.changes

    def renew(self) -> None:
        """Write the draft now, though no edit was made."""
        self._kept_changes = -1
        self._keep()

    def discard(self) -> None:
        self.adopt()
        self.drafts.discard()

    def erase_all(self) -> None:
        self.adopt()
        self.drafts.erase_all()

    def close(self) -> None:
        self._delay.stop()
        self._editor.textChanged.disconnect(self._note_change)
        self.drafts.close()

    def _draft(self) -> Draft:
        lines, caret = self._editor.text_document.lines, self._editor.textCursor().position()
        return Draft(tuple(lines), caret, self._origin())

    def _has_text_to_keep(self) -> bool:
        return self._editor.text_document.isModified()

    def _note_change(self) -> None:
        # Not restarted, or it would never fire while someone types on.
        if not self._delay.isActive():
            self._delay.start()

    def _keep(self) -> None:
        document = self._editor.text_document
        if document.changes == self._kept_changes:
            return
        self._kept_changes = document.changes
        if self._has_text_to_keep():
            self.drafts.keep(self._draft())
        else:
            self.drafts.discard()
