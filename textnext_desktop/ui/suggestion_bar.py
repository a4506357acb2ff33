"""The three buttons."""

from PySide6.QtCore import QPoint, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QWidget

from textnext_desktop.editing.offer import BUTTONS, Offer
from textnext_desktop.text.tokens import is_word
from textnext_desktop.ui.key_button import KeyButton
from textnext_desktop.ui.look import GAP, TARGET_SIZE, accent, muted_text, scaled_font
from textnext_desktop.ui.menu import Menu

_PADDING = 10


class _MoreButton(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedSize(TARGET_SIZE, TARGET_SIZE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(
                accent(self.palette()) if self.underMouse() else muted_text(self.palette())
            )
            for step in (-6, 0, 6):
                painter.drawEllipse(
                    QPointF(self.width() / 2 + 4, self.height() / 2 + step), 1.6, 1.6
                )


class SuggestionButton(KeyButton):
    chosen = Signal(str)
    unwanted = Signal(str)

    def __init__(self, hotkey: str) -> None:
        super().__init__()
        self._hotkey = hotkey
        self._label_when_pressed = ""
        self._hint_font = scaled_font(self.font(), 0.95)
        self.setFont(scaled_font(self.font(), 1.6))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleDescription(f"Suggestion, accepted with {hotkey}")
        self.pressed.connect(self._remember_label)
        self.clicked.connect(self._choose)
        self.more = _MoreButton()
        self.more.setAccessibleName(f"More for {hotkey}")
        self.more.clicked.connect(self.show_menu)
        corner = QHBoxLayout(self)
        corner.setContentsMargins(0, 0, 0, 0)
        corner.addWidget(self.more, alignment=Qt.AlignmentFlag.AlignRight)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(0, 6)

    def show_menu(self) -> None:
        if is_word(word := self.label):
            menu = Menu(self.window())
            menu.add(f"Stop offering “{word}”", lambda: self.unwanted.emit(word))
            menu.add("Keep it", lambda: None)
            menu.setActiveAction(menu.actions()[0])
            menu.popup(
                self.mapToGlobal(QPoint(self.width() - menu.sizeHint().width(), self.height()))
            )

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.show_menu()

    def paint_face(self, painter: QPainter) -> None:
        inside = self.rect().adjusted(_PADDING, 0, -TARGET_SIZE, 0)
        painter.save()
        painter.setFont(self._hint_font)
        painter.setPen(muted_text(self.palette()))
        hints = f"{self._hotkey}\nTab" if self.marked else self._hotkey
        painter.drawText(inside, Qt.AlignmentFlag.AlignVCenter, hints)
        painter.restore()
        self.paint_label(painter, inside.adjusted(TARGET_SIZE - _PADDING, 0, 0, 0))

    def _remember_label(self) -> None:
        self._label_when_pressed = self.label

    def _choose(self) -> None:
        self.chosen.emit(self._label_when_pressed)


class SuggestionBar(QWidget):
    chosen = Signal(str)
    unwanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = [SuggestionButton(f"F{place + 1}") for place in range(BUTTONS)]
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        for button in self.buttons:
            layout.addWidget(button, stretch=1)
            button.chosen.connect(self.chosen)
            button.unwanted.connect(self.unwanted)

    def show_offer(self, offer: Offer) -> None:
        for button, label in zip(self.buttons, offer.labels, strict=True):
            button.show_label(label, marked=bool(label) and label == offer.best)
            button.more.setVisible(is_word(label))
            button.setAccessibleName(label or "No suggestion")
