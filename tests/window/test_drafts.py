import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from textnext_desktop.storage.folders import drafts_folder


def drafted():
    return b"".join(path.read_bytes() for path in drafts_folder().glob("*.draft*"))


def abandon(writer):
    """As a kill leaves it: the draft stays, and its lock is free."""
    writer.window.files.autosave.flush()
    writer.window.files.autosave.drafts.close()
    writer.window.files.autosave.discard = lambda: None


def test_unsaved_text_comes_back_with_its_file_encoding_and_caret(writer, open_window, tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_bytes(b"caf\xe9\r\nend\n")
    writer.window.files.open(letter)
    writer.type("A ")
    abandon(writer)
    again = open_window()
    assert (again.text_with_caret, again.window.isWindowModified()) == ("A |café\r\nend\n", True)
    again.press("Ctrl+S")
    assert (letter.read_bytes(), drafted()) == (b"A caf\xe9\r\nend\n", b"")


def test_a_file_that_changed_since_its_draft_is_not_overwritten(writer, open_window, tmp_path):
    letter = tmp_path / "letter.txt"
    writer.window.files.open(letter)
    writer.type("mine")
    abandon(writer)
    letter.write_text("theirs")
    again = open_window()
    again.will_answer("Cancel")
    again.press("Ctrl+S")
    assert (again.text, letter.read_text()) == ("mine", "theirs")


def test_two_windows_keep_separate_drafts(writer, open_window):
    writer.type("one")
    other = open_window()
    other.type("two")
    abandon(writer)
    abandon(other)
    assert {open_window().text, open_window().text} == {"one", "two"}


@pytest.mark.parametrize("way", ["Ctrl+N", "Ctrl+Q", "Ctrl+Z", "erase"])
def test_the_draft_is_deleted_with_the_text(writer, qtbot, way):
    writer.type("hush")
    qtbot.waitUntil(lambda: b"hush" in drafted())
    if way == "erase":
        (drafts_folder() / "old.draft.damaged-1").write_text("hush")
        writer.click("Words")
        writer.will_answer("Yes")
        writer.click("Erase everything…")
    else:
        writer.will_answer("Discard") if way != "Ctrl+Z" else None
        writer.press(way, settle=False)
    qtbot.waitUntil(lambda: drafted() == b"")


def test_the_message_that_a_draft_is_back_stands_in_for_the_word_count(writer, open_window):
    writer.type("dear")
    abandon(writer)
    status = open_window().window.status
    assert ("is back" in status.currentMessage(), status.tally.isVisible()) == (True, False)
    status.clearMessage()
    assert status.tally.isVisible()


def test_a_draft_comes_back_though_its_file_no_longer_opens(writer, open_window, tmp_path):
    other, letter = open_window(), tmp_path / "letter.txt"
    other.window.files.open(letter)
    other.type("mine")
    abandon(other)
    letter.write_bytes(b"\0" * 99)
    writer.window.files.open(letter)
    assert writer.text == "mine"


@pytest.mark.parametrize("can_draft", [True, False])
def test_a_logout_asks_only_if_there_is_no_draft(writer, qapp, monkeypatch, can_draft):
    if not can_draft:
        drafts_folder().touch()
        writer.will_answer("Cancel")
    writer.type("dear")
    with monkeypatch.context() as patch:
        patch.setattr(qapp, "isSavingSession", lambda: True)
        assert (writer.window.close(), b"dear" in drafted()) == (can_draft, can_draft)


def test_another_window_does_not_bring_back_what_was_erased(writer, open_window, qtbot):
    writer.type("We met Zorblatt today ")
    qtbot.waitUntil(lambda: b"Zorblatt" in drafted())
    other = open_window()
    other.click("Words")
    other.will_answer("Yes")
    other.click("Erase everything…")
    assert (other.learned(), drafted()) == ({}, b"")
    qtbot.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Escape)
    writer.refocus()
    writer.type("and Quibble ")
    writer.press("Return")
    assert set(writer.learned()) == {"and", "Quibble"}
