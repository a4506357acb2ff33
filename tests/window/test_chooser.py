import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from textnext_desktop.ui.files.chooser import FileChooser

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def open_chooser(writer, qtbot, tmp_path):
    (tmp_path / "Letters").mkdir()
    (tmp_path / "Letters" / "old.txt").touch()

    def opened(name):
        keyboard = writer.window.keyboard_panel.maker() if name else None
        chooser = FileChooser(writer.window, tmp_path, name, keyboard)
        with qtbot.waitActive(chooser):
            chooser.open()
        return chooser

    return opened


def first_row(chooser):
    return chooser.table.visualItemRect(chooser.table.topLevelItem(0)).center()


def test_a_typed_name_replaces_the_proposal_also_in_another_folder(writer, open_chooser, tmp_path):
    chooser = open_chooser("Untitled.txt")
    QTest.mouseClick(chooser.table.viewport(), LEFT, pos=first_row(chooser))
    writer.click_keys(*"zoe", within=chooser)
    writer.click("Save")
    assert chooser.chosen == tmp_path / "Letters" / "zoe.txt"


def test_a_new_folder_is_made_and_entered(writer, open_chooser, tmp_path):
    chooser = open_chooser("Untitled.txt")
    writer.click("New folder")
    writer.click_keys(*"bills", within=chooser)
    writer.click("New folder", "Save")
    assert chooser.chosen == tmp_path / "bills" / "Untitled.txt"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["Letters", "bills"]


def test_a_double_click_enters_one_folder_or_opens_a_file(open_chooser, tmp_path):
    def double_click():
        place = chooser.table.viewport().mapTo(chooser, first_row(chooser))
        QTest.mouseDClick(chooser.windowHandle(), LEFT, Qt.KeyboardModifier.NoModifier, place)

    chooser = open_chooser("")
    double_click()
    assert (chooser.chosen, chooser.name.text()) == (None, "")
    double_click()
    assert chooser.chosen == tmp_path / "Letters" / "old.txt"
