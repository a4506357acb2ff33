"""The buttons that offer a word or a phrase."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QEnterEvent,
    QFocusEvent,
    QFont,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QHBoxLayout

from textnext_desktop.message import Message
from textnext_desktop.session.offer import OTHER_WORDS
from textnext_desktop.text.tokens import is_word
from textnext_desktop.ui.commands.hotkeys import Hotkeys
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.key_button import KeyButton
from textnext_desktop.ui.widgets.look import TARGET_SIZE, blend, colour, scaled_font
from textnext_desktop.ui.widgets.menu import Menu

_PADDING = 10
_HINT_WIDTH = 24
_MORE_WIDTH = 26
_HINT_POINTS = 9.5
_OTHER_WORDS_TITLE = Message("Other words")
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


def paint_wrapped(painter: QPainter, room: QRect, text: str) -> bool:
    """Returns False, and paints nothing, if it does not fit."""
    if fits := room.contains(painter.boundingRect(room, _WRAPPED, text)):
        painter.drawText(room, _WRAPPED, text)
    return fits


class MoreButton(QAbstractButton):
    """Three dots, or else its text."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedSize(TARGET_SIZE, TARGET_SIZE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink = colour(self, "accent" if self.underMouse() else "muted")
            if self.text():
                painter.setPen(ink)
                painter.setFont(scaled_font(QFont(), 1.4))
                area = self.rect().adjusted(_PADDING, 0, 0, 0)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text())
                return
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink)
            for step in (-6, 0, 6):
                painter.drawEllipse(
                    QPointF(self.width() / 2 + 4, self.height() / 2 + step), 1.6, 1.6
                )


class SuggestionButton(KeyButton):
    chosen = Signal(str)
    pointed_at = Signal(str)

    def __init__(self, text_scale: float, *, narrow: int) -> None:
        """While it is narrower than that, the hotkey stands above the label."""
        super().__init__(text_scale)
        self._narrow, self._zoom, self._extra_height = narrow, 1.0, 0
        self._label_when_pressed = ""
        self._pressed_at_ms: int | None = None
        self._hint_font = QFont()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pressed.connect(self._remember_label)
        self.clicked.connect(self._choose)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A double click accepts once. Qt itself misses one in which the hand moves."""
        if event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
            return
        earlier, self._pressed_at_ms = self._pressed_at_ms, event.timestamp()
        is_second = earlier is not None and (
            event.type() == QEvent.Type.MouseButtonDblClick
            or 0 < event.timestamp() - earlier < QApplication.doubleClickInterval()
        )
        if not is_second:
            super().mousePressEvent(event)

    def forget_click(self) -> None:
        self._pressed_at_ms = None

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed_at.emit(self.label)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed_at.emit(self.label)

    def enlarge(self, zoom: float, extra_height: int) -> None:
        self._zoom, self._extra_height = zoom, extra_height
        self._hint_font.setPointSizeF(_HINT_POINTS * zoom**0.5)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        height = max(super().sizeHint().height(), round(TARGET_SIZE * self._zoom**0.6))
        return QSize(TARGET_SIZE, height + self._extra_height)

    def paint_hint(self, painter: QPainter, *keys: str) -> QRect:
        """Returns the room that is left."""
        inside, keys = self.rect().adjusted(_PADDING, 0, 0, 0), tuple(filter(None, keys))
        if not keys:
            return inside
        painter.save()
        painter.setFont(self._hint_font)
        painter.setPen(colour(self, "muted"))
        if self.width() < self._narrow * self._zoom:
            used = painter.drawText(inside.adjusted(0, 2, 0, 0), 0, "  ".join(keys))
            room = inside.adjusted(-_PADDING // 2, used.height() - 2, 0, 0)
        else:
            used = painter.drawText(inside, Qt.AlignmentFlag.AlignVCenter, "\n".join(keys))
            room = inside.adjusted(max(used.width(), round(_HINT_WIDTH * self._zoom**0.5)), 0, 0, 0)
        painter.restore()
        return room

    def paint_label(self, painter: QPainter, room: QRect) -> None:
        """A label is zoomed as far as it fits, so that zoom never cuts one."""
        metrics = self.fontMetrics()
        width, height = max(metrics.horizontalAdvance(self.label), 1), metrics.ascent()
        zoom = min(self._zoom, 0.93 * room.width() / width, 0.8 * room.height() / height)
        if zoom > 1:
            painter.setFont(scaled_font(self.font(), zoom))
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter, self.label)
        else:
            super().paint_label(painter, room)

    def _remember_label(self) -> None:
        self._label_when_pressed = self.label

    def _choose(self) -> None:
        if self._label_when_pressed:
            self.chosen.emit(self._label_when_pressed)


class WordButton(SuggestionButton):
    unwanted = Signal(str)
    heard = Signal(str)

    def __init__(self, number: int, *, has_menu: bool) -> None:
        super().__init__(1.6, narrow=180)
        self._is_lent = self._is_heard = False
        self._number, self._has_menu = number, has_menu
        self._hotkey = self._best_hotkey = ""
        self.more = MoreButton()
        self.more.clicked.connect(self._use_corner)
        corner = QHBoxLayout(self)
        corner.setContentsMargins(0, 0, 0, 0)
        corner.addWidget(self.more, alignment=Qt.AlignmentFlag.AlignRight)
        self.lend(is_lent=False, is_heard=False)

    def lend(self, *, is_lent: bool, is_heard: bool) -> None:
        """A word that is no suggestion has no menu. The corner may have it heard instead."""
        self._is_lent, self._is_heard = is_lent, is_heard
        self.more.setText("♪" if is_heard else "")
        self.more.setAccessibleName(
            tr("Hear suggestion {number}", number=self._number)
            if is_heard
            else tr("More for suggestion {number}", number=self._number)
        )
        self.show_word(self.label, is_best=self.marked)

    def show_hotkeys(self, hotkeys: Hotkeys) -> None:
        self._hotkey = hotkeys.label(f"accept_{self._number}")
        self._best_hotkey = hotkeys.label("accept_best")
        self.setAccessibleDescription(
            tr("Suggestion {number}. {hotkey}", number=self._number, hotkey=self._hotkey)
        )
        self.update()

    def show_word(self, label: str, *, is_best: bool) -> None:
        self.show_label(label, marked=is_best)
        self.more.setVisible(bool(label) if self._is_heard else self._shows_menu)
        self.setAccessibleName(label or tr("No suggestion"))

    def show_menu(self) -> None:
        if self._shows_menu:
            menu, word = Menu(self.window()), self.label
            menu.add(tr("Stop offering “{word}”", word=word), lambda: self.unwanted.emit(word))
            menu.add(tr("Keep it"), lambda: None)
            menu.setActiveAction(menu.actions()[0])
            menu.popup(
                self.mapToGlobal(QPoint(self.width() - menu.sizeHint().width(), self.height()))
            )

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.show_menu()

    def paint_face(self, painter: QPainter) -> None:
        room = self.paint_hint(painter, self._hotkey, self._best_hotkey * self.marked)
        margin = _MORE_WIDTH if self._has_menu else _PADDING
        self.paint_label(painter, room.adjusted(0, 0, -margin, 0))

    @property
    def _shows_menu(self) -> bool:
        return self._has_menu and not self._is_lent and is_word(self.label)

    def _use_corner(self) -> None:
        self.heard.emit(self.label) if self._is_heard else self.show_menu()


class PhraseButton(SuggestionButton):
    """Most of the time there is no phrase, and then it turns to other words."""

    def __init__(self) -> None:
        super().__init__(1.3, narrow=130)
        self._hotkey = ""
        self.has_others = False
        self.show_phrase("")

    def show_hotkeys(self, hotkeys: Hotkeys) -> None:
        self._hotkey = hotkeys.label("accept_phrase")
        self.setAccessibleDescription(
            tr("The whole phrase, or else other words. {hotkey}", hotkey=self._hotkey)
        )
        self.update()

    def show_phrase(self, phrase: str, *, has_others: bool = False) -> None:
        self.show_label(phrase)
        self.setAccessibleName(phrase or translated(_OTHER_WORDS_TITLE))
        if has_others != self.has_others:
            self.has_others = has_others
            self.update()

    def paint_face(self, painter: QPainter) -> None:
        room = self.paint_hint(painter, self._hotkey).adjusted(0, 0, -4, 0)
        if not self.label:
            painter.setFont(scaled_font(self._hint_font, 1.1))
            strength = 1 if self.has_others else 0.45
            painter.setPen(blend(colour(self, "key"), colour(self, "muted"), strength))
            painter.drawText(room, _WRAPPED, translated(_OTHER_WORDS_TITLE))
            return
        for zoom in (self._zoom, self._zoom**0.5, 1):
            painter.setFont(scaled_font(self.font(), zoom))
            if paint_wrapped(painter, room, self.label):
                return
        self.paint_label(painter, room)

    def _remember_label(self) -> None:
        self._label_when_pressed = self.label or OTHER_WORDS
