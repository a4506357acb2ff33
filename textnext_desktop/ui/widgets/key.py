"""One key of the on-screen keyboard, and the event that it sends to a field."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from textnext_desktop.desktop.strokes import Stroke
from textnext_desktop.ui.widgets.key_button import KeyButton

MOVES = ("Left", "Up", "Down", "Right", "Home", "End", "Page_Up", "Page_Down")
# Long enough that a slow click is still one key.
_REPEAT_DELAY_MS = 700
_REPEAT_INTERVAL_MS = 110


class Key(KeyButton):
    right_clicked = Signal()

    def __init__(self, label: str, name: str, *, recessed: bool) -> None:
        super().__init__(1.05 if len(label) > 1 else 1.4, recessed=recessed)
        self.meaning = ""
        """For scanning: the character that it types, in lower case, or its name in a layout."""
        self.show_label(label)
        self.setAccessibleName(name)
        self.setAutoRepeat(True)
        self.setAutoRepeatDelay(_REPEAT_DELAY_MS)
        self.setAutoRepeatInterval(_REPEAT_INTERVAL_MS)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_inside = self.rect().contains(event.position().toPoint())
        if event.button() == Qt.MouseButton.RightButton and is_inside:
            self.right_clicked.emit()
        super().mouseReleaseEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        # Or the release of the right button would go to the parent.
        event.accept()


def key_event(stroke: Stroke) -> QKeyEvent:
    """Tab comes as text, so that it is never taken for the hotkey."""
    plain, shift = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
    if isinstance(stroke, str) or stroke.key == "Tab":
        text = stroke if isinstance(stroke, str) else "\t"
        return QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_unknown, plain, text)
    selects = stroke.modifiers and stroke.key in MOVES
    key = Qt.Key[f"Key_{stroke.key.capitalize()}"]
    return QKeyEvent(QEvent.Type.KeyPress, key, shift if selects else plain, "")
