import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QObject
from PySide6.QtGui import QTextCursor

from textnext_desktop.ui.document import Document

ODD = "a\u00a0b\u2028c\u2029d\te\ufeff\ufffc\ufdd0\x0c\x85👍🏽\r\nf\ng\rh\r\n\n"
FILES = {
    "empty": b"",
    "utf-8": ODD.encode(),
    "utf-8 with a mark": codecs.BOM_UTF8 + ODD.encode(),
    "korean": "한글\n".encode(),
    "utf-16 little": codecs.BOM_UTF16_LE + ODD.encode("utf-16-le"),
    "utf-16 big": codecs.BOM_UTF16_BE + ODD.encode("utf-16-be"),
    "windows": "café “quoted” €5\r\n".encode("cp1252") + b"\x81\x00\x1a",
    "old mac": "café\rcrème\r".encode("mac-roman"),
}


@pytest.fixture
def letter(tmp_path):
    return tmp_path / "letter.txt"


@pytest.mark.parametrize("content", FILES.values(), ids=FILES)
def test_opening_and_saving_keeps_every_byte(writer, letter, content):
    letter.write_bytes(content)
    writer.window.files.open(letter)
    letter.unlink()
    writer.type("x")
    writer.press("Backspace", "Ctrl+S")
    assert letter.read_bytes() == content


def test_lines_keep_their_endings_through_edits_and_undo(writer, letter):
    letter.write_bytes(b"one\r\ntwo\n\rthree\r\nfour\r\n")
    writer.window.files.open(letter)
    writer.press("Down", "Down", "Return", "Down", "Return", "Ctrl+S")
    assert letter.read_bytes() == b"one\r\ntwo\n\r\n\r\r\nthree\r\nfour\r\n"
    writer.press("Ctrl+A", "Del", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+S")
    assert letter.read_bytes() == b"one\r\ntwo\n\rthree\r\nfour\r\n"


texts = st.text() | st.text("a \r\n\u2029\u2028\ufeff\0", max_size=20)


@given(texts)
def test_a_document_gives_back_any_text(qapp, text):
    owner = QObject()
    assert Document(text, owner).text_for_file() == text


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 9), st.text("ab \n", max_size=9))))
def test_the_word_count_follows_any_edits(qapp, edits):
    owner = QObject()
    document = Document("one two\nthree\n\nfour", owner)
    for start, length, text in edits:
        cursor, last = QTextCursor(document), document.characterCount() - 1
        cursor.setPosition(min(start, last))
        cursor.setPosition(min(start + length, last), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(text)
        if length == 0:
            document.undo()
        assert document.word_count == len(document.toPlainText().split())


@pytest.mark.parametrize("keys", ["Ctrl+N", "Ctrl+Q"])
@pytest.mark.parametrize(
    ("answer", "is_dropped", "saved"),
    [("Cancel", False, ""), ("Discard", True, ""), ("Save", True, "dear")],
)
def test_unsaved_text_is_asked_about(writer, letter, keys, answer, is_dropped, saved):
    letter.touch()
    writer.window.files.open(letter)
    writer.type("dear")
    writer.will_answer(answer)
    writer.press(keys, settle=False)
    assert writer.questions == ["Save the changes to letter.txt?"]
    assert (not writer.text or not writer.window.isVisible()) == is_dropped
    assert letter.read_text() == saved


def test_a_new_text_is_saved_under_a_chosen_name_and_opened_again(writer, letter):
    writer.type("dear")
    assert writer.window.isWindowModified()
    writer.will_answer(letter)
    writer.click("Save", "New")
    assert (letter.read_text(), writer.text) == ("dear", "")
    writer.refocus()
    writer.type("other")
    writer.will_answer(letter, "Discard")
    writer.click("Open")
    assert writer.text == "dear"
    assert writer.window.windowHandle().title() == "letter.txt – TextNext"


def test_a_change_on_disk_is_not_overwritten_unasked(writer, letter, tmp_path):
    writer.window.files.open(letter)
    writer.type("mine")
    writer.click("Save", "Save")
    letter.write_text("theirs")
    writer.will_answer("Save", tmp_path / "copy")
    writer.click("Save")
    assert "Another program has changed letter.txt" in writer.questions[0]
    assert (letter.read_text(), (tmp_path / "copy.txt").read_text()) == ("theirs", "mine")


def test_a_failed_save_keeps_the_window_and_the_text(writer, tmp_path):
    writer.window.files.open(tmp_path / "gone" / "letter.txt")
    writer.type("dear")
    writer.will_answer("Save", "Cancel")
    assert not writer.window.close()
    assert "was not saved: No such file or directory" in writer.questions[1]
    assert (writer.text, writer.window.isWindowModified()) == ("dear", True)


@pytest.mark.parametrize(("answer", "saved"), [("Save", "Жé".encode()), ("Cancel", b"\xe9")])
def test_a_character_that_the_encoding_lacks_leads_to_utf_8(writer, letter, answer, saved):
    letter.write_bytes(b"\xe9")
    writer.window.files.open(letter)
    writer.type("Ж")
    writer.will_answer(answer)
    writer.press("Ctrl+S")
    assert "WINDOWS-1252, which has no “Ж”" in writer.questions[0]
    assert letter.read_bytes() == saved


def test_a_file_that_cannot_be_opened_leaves_the_text(writer, tmp_path):
    writer.type("dear")
    writer.window.files.open(tmp_path)
    assert "cannot be opened: Is a directory" in writer.window.notice.label.text()
    assert (writer.text, writer.window.files.current.path) == ("dear", None)


def test_a_name_is_shown_as_it_is(writer, tmp_path):
    writer.window.files.open(tmp_path / "a[*]<b>&c.txt")
    assert writer.window.windowHandle().title() == "a[*]<b>&c.txt – TextNext"
