import pytest
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication


def underlined(writer, expected):
    def is_shown():
        assert [s.cursor.selectedText() for s in writer.editor.extraSelections()] == expected

    writer.qtbot.waitUntil(is_shown)
    return True


@pytest.mark.parametrize(
    ("spelling", "words"),
    [("both", []), ("us", ["colour"]), ("uk", ["Color"])],
)
def test_what_is_underlined(writer, spelling, words):
    writer.set(spelling=spelling)
    writer.editor.load(
        "👍🏽 Color colour teh HERE London’s london well-knwon www.xyzq.org mp3 a@bb.cc"
    )
    assert underlined(writer, [*words, "teh", "london", "knwon"])


def test_the_word_being_typed_is_left_alone_and_the_underline_can_be_off(writer):
    writer.type("Teh wrod")
    assert underlined(writer, ["Teh"])
    writer.set(underline=False)
    assert underlined(writer, [])


def test_a_correction_comes_from_the_engine_and_is_one_undo_step(writer):
    writer.type("It is nesesary to go. ")
    writer.press("F7")
    assert writer.menu().actions()[0].text() == "necessary"
    writer.pick("necessary")
    assert writer.text == "It is necessary to go. "
    writer.click("Undo")
    assert writer.text == "It is nesesary to go. "


def test_a_right_click_corrects_its_own_word_and_not_the_selected_one(writer):
    editor = writer.editor
    editor.load("He sed it is nesesary to go")
    editor.setTextCursor(editor.text_document.selection(3, 6))
    place = editor.cursorRect(editor.text_document.selection(16, 16)).center()
    click = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, editor.mapToGlobal(place))
    QApplication.sendEvent(editor.viewport(), click)
    writer.pick("necessary")
    assert writer.text == "He sed it is necessary to go"


def test_an_added_word_is_no_longer_underlined(writer):
    writer.editor.load("see Okonkwo and teh end")
    writer.press("F7")
    writer.pick("Add “Okonkwo” to my words")
    assert underlined(writer, ["teh"])


def test_a_slip_stays_underlined_however_often_it_was_typed(writer):
    writer.type("tbe zibbleworth tbe zibbleworth tbe")
    writer.press("Return")
    assert underlined(writer, ["tbe"] * 3)


def test_the_chosen_spelling_holds_for_suggestions_too(writer):
    writer.set(spelling="uk")
    writer.type("My favo")
    assert ("favourite" in writer.labels, "favorite" in writer.labels) == (True, False)
