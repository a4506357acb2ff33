import json
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTextBrowser

from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.ui.settings.font_list import font_order
from textnext_desktop.ui.widgets.table import Table

from .writer import native


def stored():
    return SettingsFile(settings_folder()).read()[0]


def open_page(writer, title):
    writer.click("Settings")
    tabs = QApplication.activeModalWidget().tabs
    tabs.setCurrentIndex([tabs.tabText(tab) for tab in range(tabs.count())].index(title))
    return tabs.currentWidget()


def test_a_change_is_applied_and_saved_at_once(writer):
    open_page(writer, "Look")
    writer.click("Text size: more", "Theme: Dark")
    assert (writer.editor.font().pointSize(), stored().font_size) == (16, 16)
    assert (writer.editor.palette().base().color().lightness() < 40, stored().theme) == (
        True,
        "dark",
    )


def test_a_font_is_chosen_from_the_list(writer):
    table = open_page(writer, "Font").findChild(Table)
    item = table.topLevelItem(1)
    place = table.visualItemRect(item).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert writer.editor.font().family() == stored().font == item.text(0)


def test_the_fonts_begin_with_the_current_and_the_readable_ones_and_hold_no_symbols():
    installed = {"Wingdings 2", "D050000L", "Abadi", "Zapfino", "Verdana", "OpenSymbol", "Lexend"}
    assert font_order(installed, "Zapfino") == ["Zapfino", "", "Lexend", "Verdana", "Abadi"]


def test_no_page_uses_our_own_words(writer):
    open_page(writer, "Writing")
    parts = writer.window.findChildren(QLabel) + writer.window.findChildren(QAbstractButton)
    shown = " ".join(f"{part.text()} {part.accessibleName()} {part.toolTip()}" for part in parts)
    assert "Use the sentence model" in shown
    assert not re.search("neural|ghost|ibus", shown, re.IGNORECASE)


def test_the_first_releases_settings_open_whole(tmp_path):
    old = {"model": "mine.tnm", "keyboard_shown": False, "layout": "azerty", "learning": False}
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1} | old))
    assert SettingsFile(tmp_path).read() == (Settings(**old), "")


def test_an_unknown_choice_gives_way_to_the_default_and_the_others_hold(tmp_path):
    (tmp_path / "settings.json").write_text('{"theme": "sepia", "font_size": 0, "dwell": true}')
    assert SettingsFile(tmp_path).read() == (Settings(dwell=True), "")


def test_a_file_that_is_damaged_meanwhile_is_set_aside_and_said_so(writer):
    (settings_folder() / "settings.json").write_text("{")
    writer.click("Keyboard")
    assert "damaged, and was set aside" in writer.notice


def rebind(writer, page, title, key):
    (item,) = page.table.findItems(title, Qt.MatchFlag.MatchExactly)
    page.table.setCurrentItem(item)
    writer.click("Change key")
    QTest.keySequence(page, key)
    return page.message.text()


def test_hotkeys_can_be_changed(writer):
    page = open_page(writer, "Hotkeys")
    rebind(writer, page, "Accept word 1", "1")
    rebind(writer, page, "Copy all", "F1")
    writer.click("Close")
    writer.refocus()
    first = writer.labels[0]
    writer.press("1", "F1")
    assert (writer.text, QApplication.clipboard().text()) == (f"{first} ", f"{first} ")
    writer.press("F12")
    assert "F1\nCopy all" in writer.window.findChild(QTextBrowser).toPlainText()


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("F2", "already the key for “Accept word 2”"),
        ("Ctrl+Z", "already the key for “Undo”"),
        ("Esc", "already"),
        ("E", "types text"),
        ("Ctrl+Left", "needed to edit"),
        ("Alt+F", "needed to edit"),
    ],
)
def test_a_clash_is_refused(writer, key, cause):
    page = open_page(writer, "Hotkeys")
    assert cause in rebind(writer, page, "Accept word 1", key)
    assert (stored().hotkeys, page.isVisible()) == ({}, True)


def test_without_ghost_text_or_the_automatic_space(writer):
    writer.set(ghost_text=False, automatic_space=False)
    writer.type("see you tomor")
    assert not writer.window.ghost.isVisible()
    writer.press("Tab")
    writer.type(",")
    assert writer.text == "see you tomorrow,"


def test_automatic_capitals(writer):
    writer.click_keys("H", "i", ".", "Space", "Left", "Right", "O", "k", "Enter", "Shift", "a", "b")
    assert writer.text == native("Hi. Ok\nab")


def test_only_confident_suggestions(writer):
    writer.set(confident_only=True)
    writer.type("We saw the ")
    assert writer.labels == ["", "", ""]
    writer.type("tomor")
    assert list(filter(None, writer.labels)) == ["tomorrow"]


def test_swear_words_can_be_allowed_but_never_slurs(writer):
    writer.type("That is bullshi")
    assert "bullshit" not in writer.labels
    writer.set(swear_words=True)
    assert "bullshit" in writer.labels
    writer.type(" faggo")
    assert "faggot" not in writer.labels


def test_zoom_and_the_windows_size_are_remembered(writer, open_window):
    writer.press("Ctrl++", "Ctrl++", "Ctrl+-")
    writer.window.resize(780, 610)
    writer.window.close()
    again = open_window()
    assert (again.editor.font().pointSize(), again.window.size().toTuple()) == (16, (780, 610))


@pytest.mark.parametrize(
    ("name", "button"),
    [
        ("dwell", "Dwell: press by resting the pointer: Off"),
        ("switches", "Switch scanning: Off"),
        ("switches", "Switch scanning: Two switches"),
    ],
)
def test_an_aid_is_not_taken_away_by_one_stray_press(writer, name, button):
    writer.set(**{name: True if name == "dwell" else 1})
    open_page(writer, "Access")
    writer.will_answer("Cancel")
    writer.click(button)
    assert (getattr(stored(), name), writer.button(button).isChecked()) == (1, False)
    writer.will_answer("Yes")
    writer.click(button)
    assert getattr(stored(), name) != 1
