import struct
import threading

import pytest

from textnext_desktop.ui.suggestions import suggesting


class Gated:
    """The real engine, answering only when it is let."""

    def __init__(self, suggester):
        self._suggester, self.gate, self.asked = suggester, threading.Semaphore(0), []

    def __getattr__(self, name):
        return getattr(self._suggester, name)

    def chances(self, before, *rest):
        self.asked.append(before)
        if before:
            self.gate.acquire(timeout=30)
        return self._suggester.chances(before, *rest)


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


def test_a_hotkey_takes_the_label_that_shows_but_tab_never_an_outdated_one(slow):
    writer, _ = slow
    showing = writer.labels
    writer.type("x", settle=False)
    writer.press("F2", "Tab", settle=False)
    assert writer.text == f"{showing[1]} \t"


def test_tab_waits_for_the_answer_to_the_latest_key(writer, monkeypatch):
    monkeypatch.setattr(suggesting, "_TAB_WAIT_SECONDS", 30)
    writer.type("see you tomor", settle=False)
    writer.press("Tab", settle=False)
    assert writer.text == "see you tomorrow "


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
    path = tmp_path / "<b>model.tnm"
    if damage:
        path.write_bytes(damage(small_model.read_bytes()))
    writer = open_window(model=path)
    qtbot.waitUntil(writer.window.notice.isVisible)
    assert f"{path} {cause}" in writer.window.notice.label.text()
    writer.type("still")
    writer.press("F1", "Tab")
    assert writer.text == "still\t"
