"""The best word, drawn faintly at the caret. It is never part of the document."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from textnext_desktop.session.offer import remainder
from textnext_desktop.text.elision import elision_at_end
from textnext_desktop.text.spacing import space_before_word
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.widgets.look import colour

_TAG_PADDING = 6
# Alone and unframed, each would look like a second caret.
_STROKES = ("I", "l", "i")


class Ghost(QWidget):
    """It runs on from the caret where there is room, or else is a small tag under the last line.

    It never covers the writer's text.
    """

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.viewport())
        self._editor = editor
        self._word = ""
        self._continuation: str | None = None
        self._is_tag = False
        self.text = ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        editor.updateRequest.connect(self._follow)
        editor.changed.connect(self.renew)

    def renew(self) -> None:
        self._word, self._continuation = self._wording()
        self._place()
        self.update()

    def _wording(self) -> tuple[str, str | None]:
        """The best word or phrase, and what it adds at the caret if that fits into the line."""
        session = self._editor.session
        if not (session.settings.ghost_text and (context := session.context)):
            return "", ""
        typed = context.caret.typed if context.caret else ""
        best = " ".join(session.offer.phrase) or session.offer.best
        continuation = None if session.labels.is_snippet(best) else remainder(best, typed)
        if not session.is_up_to_date and not (typed and continuation is not None):
            # Until the answer comes, the old word may stay only if it is still being typed.
            return "", ""
        # Running on, it would read "je aime", where accepting writes "j'aime".
        elision, _ = elision_at_end(context.before.removesuffix(typed), best, session.language)
        if elision or context.after.partition("\n")[0].strip():
            return best, None
        if continuation and not typed:
            return best, space_before_word(context.before, session.language) + best
        return best, continuation

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self._editor.font())
            if self._is_tag:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(colour(self, "edge"))
                painter.setBrush(colour(self._editor, "page"))
                painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            painter.setPen(colour(self, "muted"))
            side = Qt.AlignmentFlag.AlignHCenter if self._is_tag else Qt.AlignmentFlag.AlignLeft
            painter.drawText(self.rect(), side | Qt.AlignmentFlag.AlignVCenter, self.text)

    def _follow(self) -> None:
        """Scrolling and resizing move the caret with no key. While editing, a word will follow."""
        if not self._editor.is_editing:
            self._place()

    def _place(self) -> None:
        caret, view = self._editor.cursorRect(), self._editor.viewport().rect()
        width_of = self._editor.fontMetrics().horizontalAdvance
        self.text = self._continuation or ""
        area = QRect(caret.right() + 1, caret.top(), width_of(self.text) + 2, caret.height())
        if is_stroke := self.text.strip() in _STROKES and self.text.strip() == self._word:
            area.translate(_TAG_PADDING // 2, 0)
            area.setWidth(max(area.width() + 2 * _TAG_PADDING, area.height()))
        is_below = self._continuation is None or area.right() > view.right()
        self._is_tag = is_below or is_stroke
        if is_below:
            self.text = self._word
            area = QRect(0, 0, width_of(self.text) + 2 * _TAG_PADDING, caret.height() + 2)
            area.moveLeft(max(0, min(caret.left(), view.right() - area.width())))
            area.moveTop(caret.bottom() + 2)
            has_text_below = self._editor.textCursor().movePosition(QTextCursor.MoveOperation.Down)
            if has_text_below or area.bottom() > view.bottom():
                self.text = ""
        self.setGeometry(area)
        self.setVisible(bool(self.text) and view.intersects(caret))
