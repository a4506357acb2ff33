"""The questions of Learn from my writing."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.ui.files.chooser import FileChooser
from textnext_desktop.ui.words.choice_dialog import ChoiceDialog

from ..personal.test_mail import AL, BO, ME, RUSSIAN, boxed, letter, save
from .test_access import CHOOSE, STEP
from .test_learning import Words


class FileLearning(Words):
    def start(self, *paths):
        self.dialog.progress.start(paths)
        self.writer.qtbot.waitUntil(
            lambda: isinstance(QApplication.activeModalWidget(), ChoiceDialog), timeout=30_000
        )
        return QApplication.activeModalWidget()

    def outcome(self):
        self.writer.qtbot.waitUntil(self.dialog.progress.isHidden, timeout=30_000)
        return self.dialog.message.text(), set(self.writer.learned())


@pytest.fixture
def learning(writer):
    return FileLearning(writer)


@pytest.fixture
def between_two(tmp_path):
    return save(tmp_path / "a.mbox", boxed(letter("theirs", AL, ME), letter("mine", ME, AL)))


def test_the_likely_owner_is_shown_before_anything_is_learned(learning, tmp_path):
    mail = boxed(letter("theirs", AL, ME), letter("theirs", AL, ME), letter("mine", ME, BO))
    question = learning.start(save(tmp_path / "a.mbox", mail))
    assert question.table.chosen == [ME] and not learning.writer.learned()
    QTest.keyClick(question.focusWidget(), Qt.Key.Key_Return)
    assert learning.outcome() == (f"Learned from 1 word. Mail from {ME} was read.", {"mine"})


def test_in_doubt_nobody_is_marked_and_the_mail_can_be_left_out(learning, between_two):
    question = learning.start(between_two)
    assert not question.table.chosen and not learning.writer.button("Learn").isEnabled()
    learning.writer.click("Leave out")
    message, learned = learning.outcome()
    assert "a.mbox was passed over" in message and not learned


def test_the_owner_is_chosen_by_keys(learning, between_two):
    question = learning.start(between_two)
    for key in (Qt.Key.Key_End, Qt.Key.Key_Space, Qt.Key.Key_Tab, Qt.Key.Key_Return):
        QTest.keyClick(question.focusWidget(), key)
    assert learning.outcome()[1] == {"mine"}


def test_the_owner_is_chosen_by_switches(learning, between_two, qtbot):
    learning.writer.set(switches=2)
    question = learning.start(between_two)
    scanning = learning.writer.window.inputs.scanning

    def is_on(widget):
        return bool(scanning.marked) and scanning.marked[0].widget is widget

    qtbot.waitUntil(lambda: is_on(question.table.viewport()))
    for key in (STEP, CHOOSE):
        QTest.keyClick(question.windowHandle(), key)
    qtbot.waitUntil(lambda: question.table.chosen == [ME])
    qtbot.waitUntil(lambda: is_on(learning.writer.button("Learn")))
    QTest.keyClick(question.windowHandle(), CHOOSE)
    assert learning.outcome()[1] == {"mine"}


def test_a_guessed_encoding_is_shown_once_for_all_files(learning, tmp_path):
    question = learning.start(*(save(tmp_path / name, RUSSIAN.encode("cp1251")) for name in "ab"))
    assert question.table.selectedItems()[0].text(1) == RUSSIAN
    learning.writer.click("Learn")
    message, learned = learning.outcome()
    assert "b was read as windows-1251" in message and "Москве" in learned


def test_a_stray_byte_is_named_and_the_encoding_chosen(learning, tmp_path):
    question = learning.start(save(tmp_path / "a.txt", "café crème caf".encode() + b"\xe9"))
    assert "byte 17, on line 1, is not UTF-8" in question.label.text()
    learning.writer.click("Learn")
    assert learning.outcome()[1] == {"café", "crème"}


@pytest.mark.parametrize("is_elsewhere", [False, True])
def test_a_pause_is_told_before_files_are_chosen(learning, is_elsewhere):
    if is_elsewhere:
        SettingsFile(settings_folder()).change(learning=False)
    else:
        learning.writer.set(learning=False)
    learning.writer.click("Learn from my writing…")
    learning.wait()
    assert "paused" in learning.dialog.message.text()


def test_with_dwell_the_file_is_chosen_from_large_rows(learning, tmp_path, qtbot):
    learning.writer.set(dwell=True, dwell_ms=5000)
    learning.writer.will_answer(save(tmp_path / "a.txt", b"mine"))
    with qtbot.waitSignal(learning.dialog.progress.finished, timeout=30_000):
        shown = set()
        QApplication.instance().focusChanged.connect(
            note := lambda _, new: shown.add(new and type(new.window()))
        )
        learning.writer.click("Learn from my writing…")
    QApplication.instance().focusChanged.disconnect(note)
    assert FileChooser in shown and learning.outcome()[1] == {"mine"}
