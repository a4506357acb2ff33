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


class Teaching(Words):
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
def teaching(writer):
    return Teaching(writer)


@pytest.fixture
def between_two(tmp_path):
    return save(tmp_path / "a.mbox", boxed(letter("theirs", AL, ME), letter("mine", ME, AL)))


def test_the_likely_owner_is_shown_before_anything_is_learned(teaching, tmp_path):
    mail = boxed(letter("theirs", AL, ME), letter("theirs", AL, ME), letter("mine", ME, BO))
    question = teaching.start(save(tmp_path / "a.mbox", mail))
    assert question.table.chosen == [ME] and not teaching.writer.learned()
    QTest.keyClick(question.focusWidget(), Qt.Key.Key_Return)
    assert teaching.outcome() == (f"Learned from 1 word. Mail from {ME} was read.", {"mine"})


def test_in_doubt_nobody_is_marked_and_the_mail_can_be_left_out(teaching, between_two):
    question = teaching.start(between_two)
    assert not question.table.chosen and not teaching.writer.button("Learn").isEnabled()
    teaching.writer.click("Leave out")
    message, learned = teaching.outcome()
    assert "a.mbox was passed over" in message and not learned


def test_the_owner_is_chosen_by_keys(teaching, between_two):
    question = teaching.start(between_two)
    for key in (Qt.Key.Key_End, Qt.Key.Key_Space, Qt.Key.Key_Tab, Qt.Key.Key_Return):
        QTest.keyClick(question.focusWidget(), key)
    assert teaching.outcome()[1] == {"mine"}


def test_the_owner_is_chosen_by_switches(teaching, between_two, qtbot):
    teaching.writer.set(switches=2)
    question = teaching.start(between_two)
    scanning = teaching.writer.window.inputs.scanning

    def is_on(widget):
        return bool(scanning.marked) and scanning.marked[0].widget is widget

    qtbot.waitUntil(lambda: is_on(question.table.viewport()))
    for key in (STEP, CHOOSE):
        QTest.keyClick(question.windowHandle(), key)
    qtbot.waitUntil(lambda: question.table.chosen == [ME])
    qtbot.waitUntil(lambda: is_on(teaching.writer.button("Learn")))
    QTest.keyClick(question.windowHandle(), CHOOSE)
    assert teaching.outcome()[1] == {"mine"}


def test_a_guessed_encoding_is_shown_once_for_all_files(teaching, tmp_path):
    question = teaching.start(*(save(tmp_path / name, RUSSIAN.encode("cp1251")) for name in "ab"))
    assert question.table.selectedItems()[0].text(1) == RUSSIAN
    teaching.writer.click("Learn")
    message, learned = teaching.outcome()
    assert "b was read as windows-1251" in message and "Москве" in learned


def test_a_stray_byte_is_named_and_the_encoding_chosen(teaching, tmp_path):
    question = teaching.start(save(tmp_path / "a.txt", "café crème caf".encode() + b"\xe9"))
    assert "byte 17, on line 1, is not UTF-8" in question.label.text()
    teaching.writer.click("Learn")
    assert teaching.outcome()[1] == {"café", "crème"}


@pytest.mark.parametrize("is_elsewhere", [False, True])
def test_a_pause_is_told_before_files_are_chosen(teaching, is_elsewhere):
    if is_elsewhere:
        SettingsFile(settings_folder()).change(learning=False)
    else:
        teaching.writer.set(learning=False)
    teaching.writer.click("Learn from my writing…")
    teaching.wait()
    assert "paused" in teaching.dialog.message.text()


def test_with_dwell_the_file_is_chosen_from_large_rows(teaching, tmp_path, qtbot):
    teaching.writer.set(dwell=True, dwell_ms=5000)
    teaching.writer.will_answer(save(tmp_path / "a.txt", b"mine"))
    with qtbot.waitSignal(teaching.dialog.progress.finished, timeout=30_000):
        shown = set()
        QApplication.instance().focusChanged.connect(
            note := lambda _, new: shown.add(new and type(new.window()))
        )
        teaching.writer.click("Learn from my writing…")
    QApplication.instance().focusChanged.disconnect(note)
    assert FileChooser in shown and teaching.outcome()[1] == {"mine"}
