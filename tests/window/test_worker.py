import struct
import threading
from queue import SimpleQueue

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from textnext_desktop.prediction.context import read_context
from textnext_desktop.session.messages import Answer, Question
from textnext_desktop.session.worker import Worker
from textnext_desktop.text.language import load_language

from ..building import MARKUP
from .writer import native


class Gated:
    """The real engine, answering only when it is let."""

    def __init__(self, predictor):
        self._predictor, self.gate, self.asked = predictor, threading.Semaphore(0), []

    def __getattr__(self, name):
        return getattr(self._predictor, name)

    def rank(self, context, *rest):
        self.asked.append(context.before)
        if context.before:
            self.gate.acquire(timeout=30)
        return self._predictor.rank(context, *rest)


@pytest.fixture
def slow(open_window, english, qtbot):
    engine = Gated(english)
    writer = open_window(lambda *_: engine)
    qtbot.waitUntil(lambda: all(writer.labels))
    yield writer, engine
    engine.gate.release(100)


def test_typing_goes_on_and_outdated_answers_are_dropped(slow, qtbot):
    writer, engine = slow
    showing = writer.labels
    writer.type("t", settle=False)
    qtbot.waitUntil(lambda: engine.asked[-1] == "t")
    writer.type("omor", settle=False)
    assert writer.text == "tomor"
    engine.gate.release()
    qtbot.waitUntil(lambda: engine.asked[-2:] == ["t", "tomor"])
    qtbot.wait(20)
    assert writer.labels == showing
    engine.gate.release()
    writer.settle()
    assert "tomorrow" in writer.labels


def let_go(writer, engine):
    engine.gate.release(1000)
    writer.settle()


def stall_at_tab(writer, engine):
    writer.type("see you tomor", settle=False)
    writer.press("Tab", settle=False)
    writer.qtbot.waitUntil(lambda: engine.asked[-1] == "see you tomor")


def test_a_hotkey_takes_the_label_that_shows(slow):
    writer, _ = slow
    showing = writer.labels
    writer.type("x", settle=False)
    writer.press("F2", settle=False)
    assert writer.text == f"{showing[1]} "


def test_tab_waits_and_the_window_paints(slow, qtbot):
    writer, engine = slow
    painted = []

    class Watcher(QObject):
        def eventFilter(self, _, event):
            painted.append(event.type() == QEvent.Type.Paint)
            return False

    stall_at_tab(writer, engine)
    writer.window.installEventFilter(Watcher(writer.window))
    writer.window.update()
    qtbot.waitUntil(lambda: any(painted))
    assert writer.text == "see you tomor"
    let_go(writer, engine)
    assert writer.text == "see you tomorrow "


def test_keys_of_every_kind_wait_behind_tab_in_order(slow):
    writer, engine = slow
    second = writer.labels[1]
    stall_at_tab(writer, engine)
    writer.type(",", settle=False)
    writer.click_keys("a", "t", "Space")
    commit = QInputMethodEvent()
    commit.setCommitString("é")
    QApplication.sendEvent(writer.editor, commit)
    writer.type(" in lond", settle=False)
    writer.press("Tab", "F2", "Return", "X", "Esc", "Tab", settle=False)
    assert writer.text == "see you tomor"
    let_go(writer, engine)
    assert writer.text == native(f"see you tomorrow, at é in London {second}\nx\t")


@pytest.mark.parametrize("way", ["keys", "button"])
def test_undo_waits_behind_tab(slow, way):
    writer, engine = slow
    stall_at_tab(writer, engine)
    if way == "keys":
        writer.press("Ctrl+Z", settle=False)
    else:
        QTest.mouseClick(writer.button("Undo"), Qt.MouseButton.LeftButton)
    let_go(writer, engine)
    assert writer.text == "see you tomor"
    writer.press("Ctrl+Y")
    assert writer.text == "see you tomorrow "


@pytest.mark.parametrize("way", ["keys", "click"])
def test_a_menu_that_opens_meanwhile_takes_no_earlier_key(slow, way):
    writer, engine = slow
    stall_at_tab(writer, engine)
    writer.type("at noon", settle=False)
    bar = writer.window.menuBar()
    if way == "keys":
        QTest.keyClick(writer.window.windowHandle(), Qt.Key.Key_F, Qt.KeyboardModifier.AltModifier)
    else:
        place = bar.actionGeometry(bar.actions()[0]).center()
        QTest.mousePress(bar, Qt.MouseButton.LeftButton, pos=place)
    writer.qtbot.waitUntil(lambda: bool(QApplication.activePopupWidget()))
    let_go(writer, engine)
    menu = QApplication.activePopupWidget()
    assert writer.text == "see you tomorrow at noon"
    menu.close()


def test_save_and_close_wait_behind_tab(slow, tmp_path):
    writer, engine = slow
    writer.window.files.open(tmp_path / "letter.txt")
    stall_at_tab(writer, engine)
    writer.press("X", "Ctrl+S", settle=False)
    assert not writer.window.close()
    engine.gate.release(1000)
    writer.qtbot.waitUntil(writer.window.isHidden)
    assert (tmp_path / "letter.txt").read_text() == "see you tomorrow x"


def test_closing_twice_waits_no_longer_and_loses_no_key(slow):
    writer, engine = slow
    stall_at_tab(writer, engine)
    writer.press("X", "Tab", "Y", settle=False)
    writer.window.close()
    writer.will_answer("Cancel")
    writer.window.close()
    assert (writer.text, len(writer.questions)) == ("see you tomorxy", 1)


def test_keys_behind_tab_follow_the_focus_and_the_caret(slow):
    writer, engine = slow
    stall_at_tab(writer, engine)
    QTest.mouseClick(writer.editor.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(1, 8))
    writer.press("X", "Ctrl+F", "Y", "O", settle=False)
    let_go(writer, engine)
    assert (writer.text, QApplication.focusWidget().text()) == ("xsee you tomorrow ", "yo")


def test_tab_is_a_tab_when_the_worker_meets_an_error(slow, monkeypatch):
    writer, engine = slow
    monkeypatch.setattr(engine, "rank", lambda *_: 1 / 0)
    writer.type("tomor", settle=False)
    writer.press("Tab", "X", settle=False)
    writer.settle()
    assert writer.text == "tomor\tx"
    writer.qtbot.waitUntil(lambda: "ZeroDivisionError" in writer.notice)


def test_a_worker_that_fails_to_start_still_answers(tmp_path):
    worker, reports = Worker(lambda: 1 / 0, tmp_path / "none"), SimpleQueue()
    worker.report_to(reports.put)
    worker.ask(Question(1, read_context("tomor", "", load_language("en")), 3))
    assert [reports.get(timeout=60) for _ in range(3)][-1] == Answer(1)
    worker.stop()


def test_tab_waits_for_the_model(open_window, english):
    may_load = threading.Event()
    writer = open_window(lambda *_: may_load.wait(30) and english)
    writer.type("tomor", settle=False)
    writer.press("Tab", "X", settle=False)
    may_load.set()
    writer.settle()
    assert writer.text == "tomorrow x"


def test_typing_works_while_the_model_loads(open_window, english, qtbot):
    may_load = threading.Event()
    writer = open_window(lambda *_: may_load.wait(30) and english)
    writer.type("tomor", settle=False)
    assert writer.text == "tomor"
    may_load.set()
    qtbot.waitUntil(lambda: "tomorrow" in writer.labels)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (None, "is missing"),
        (lambda data: data[:500], "is truncated"),
        (lambda data: data[:8] + struct.pack("<I", 9) + data[12:], "is newer"),
    ],
)
def test_a_bad_model_is_explained_and_the_editor_works(
    open_window, small_model, tmp_path, qtbot, damage, cause
):
    path = tmp_path / f"{MARKUP}model.tnm"
    if damage:
        path.write_bytes(damage(small_model.read_bytes()))
    writer = open_window(model=path)
    qtbot.waitUntil(writer.window.notice.isVisible)
    assert f"{path} {cause}" in writer.window.notice.label.text()
    writer.type("still")
    writer.press("F1", "Tab")
    assert writer.text == "still\t"
