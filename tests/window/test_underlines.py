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


def test_a_wrong_word_has_a_line_of_another_shape_and_colour(writer):
    writer.editor.load("I got a leter form my uncle.")
    assert underlined(writer, ["leter", "form"])
    selections = writer.editor.extraSelections()
    one, other = (selection.format for selection in selections)
    assert one.underlineStyle() != other.underlineStyle()
    assert one.underlineColor() != other.underlineColor()


def test_a_line_goes_as_soon_as_its_word_is_typed_on(writer):
    writer.type("Teh wrod ")
    assert underlined(writer, ["Teh", "wrod"])
    writer.press("Backspace")
    assert [s.cursor.selectedText() for s in writer.editor.extraSelections()] == ["Teh"]


def test_lines_hold_still_while_their_sentence_is_written(writer, monkeypatch):
    writer.type("I got a leter form my ")
    assert underlined(writer, ["leter", "form"])
    painted = []
    monkeypatch.setattr(writer.editor, "setExtraSelections", painted.append)
    for part in ("un", "cle ", "tod"):
        writer.type(part)
        writer.qtbot.wait(450)
    assert not painted


def test_a_sentence_is_checked_at_its_end_though_typing_never_pauses(writer):
    writer.type("I got a letter form my uncle.")

    def is_underlined_after_a_key():
        writer.type(" a")
        writer.qtbot.wait(120)
        return bool(writer.editor.extraSelections())

    writer.qtbot.waitUntil(is_underlined_after_a_key)


def test_the_window_flags_what_the_command_line_does(writer, english):
    text = (
        "👍🏽 We walked along the road for a long time and then had a cup\n"
        "off tea in the the garden. it was alot of fun.\n\nsome thing elce\nMy password is sekrit"
    )
    writer.editor.load(text)
    flagged = [text[flag.start : flag.end] for flag in english.proofreader.flags(text)]
    assert {"off", "the the", "it", "alot", "elce"} <= set(flagged)
    assert underlined(writer, flagged)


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
    writer.editor.load("zibbleworth and teh end")
    writer.editor.menu_wanted.emit(writer.editor.pos())
    writer.pick("Add “zibbleworth” to my words")
    assert underlined(writer, ["teh"])


def test_a_slip_stays_underlined_however_often_it_was_typed(writer):
    writer.type("tbe zibbleworth tbe zibbleworth tbe")
    writer.press("Return")
    assert underlined(writer, ["tbe"] * 3)


def test_the_chosen_spelling_holds_for_suggestions_too(writer):
    writer.set(spelling="uk")
    writer.type("My favo")
    assert ("favourite" in writer.labels, "favorite" in writer.labels) == (True, False)
