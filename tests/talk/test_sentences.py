from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from textnext_desktop.session.sentence_search import Sentences


def test_a_sentence_from_initials_is_written_and_waits_for_speak(talker):
    talker.type("hayt")
    offered = list(talker.sentences())
    assert all(offered)
    talker.press("Left")
    talker.click("How are you today?")
    assert (talker.text, talker.heard()) == ("How are you today? ", [])
    assert talker.window.sentences.labels == offered
    assert talker.stops()[0] == ["Speak"]
    talker.click("Undo")
    assert talker.text == "hayt"


def test_initials_are_not_learned_as_a_word(talker):
    talker.type("hayt")
    talker.press(f"Alt+{talker.sentences().index('How are you today?') + 1}", "Return")
    assert talker.heard() == ["How are you today?"]
    assert set(map(str.lower, talker.learned())) == {"how", "are", "you", "today"}


def test_what_was_said_is_offered_again(talker):
    talker.say("Bring the purple blanket.")
    for typed in ("", "bri", "btpb"):
        talker.type(typed)
        assert talker.sentences()[0] == "Bring the purple blanket."
        talker.editor.wipe()


def test_an_empty_line_does_not_offer_the_quick_row_twice(talker):
    talker.qtbot.waitUntil(lambda: "Yes." in talker.window.sheet.quick.labels)
    assert all(talker.sentences())
    assert not set(talker.sentences()) & set(talker.window.sheet.quick.labels)


def test_a_sentence_that_is_out_of_sight_has_no_key(talker):
    talker.click("Phrases")
    talker.press("Alt+1")
    assert talker.text == ""


def rescore(row, *texts):
    row._take(Sentences(row.answer.serial, texts, is_rescored=True))


def test_a_later_answer_waits_for_the_pointer_and_keeps_places(talker):
    talker.type("hayt")
    row, old = talker.window.sentences, talker.sentences()
    QCursor.setPos(QCursor.pos() + QPoint(1, 1))
    row.buttons[3].setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    rescore(row, "A", old[2], "B", old[0], "C")
    assert row.labels == old
    row.buttons[3].setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    QApplication.sendEvent(row, QEvent(QEvent.Type.Leave))
    assert row.labels == [old[0], "A", old[2], "B", "C"]


def test_a_pointer_that_was_left_lying_holds_only_its_own_button(talker):
    talker.type("hayt")
    row, old = talker.window.sentences, talker.sentences()
    row.buttons[3].setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    rescore(row, *"ABCDE")
    assert row.labels == [*"ABC", old[3], "D"]


def test_a_later_answer_waits_for_the_frame(talker):
    talker.set(switches=2)
    talker.type("hayt")
    row, old, scanning = talker.window.sentences, talker.sentences(), talker.window.inputs.scanning
    scanning.restart()
    talker.qtbot.waitUntil(lambda: bool(scanning.marked))
    for _ in range(4):
        scanning.press_switch(chooses=False)
    assert [target.name for target in scanning.marked] == old
    rescore(row, *"ABCDE")
    assert row.labels == old
    scanning.press_switch(chooses=False)
    assert row.labels == list("ABCDE")
