import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from textnext_desktop.bundled import BUILT_IN_MODELS
from textnext_desktop.text.language import load_language
from textnext_desktop.ui.text.document import utf16_length

from ..session.scenarios import scenarios
from .writer import native

KEY_NAMES = {"Enter": "Return", "Undo": "Ctrl+Z", "Redo": "Ctrl+Shift+Z"}


@pytest.mark.parametrize(("language", "start", "steps", "result"), list(scenarios()))
def test_scenario(writer, language, start, steps, result):
    writer.editor.session.language = load_language(language)
    writer.editor.load(start.replace("|", ""))
    cursor = writer.editor.textCursor()
    cursor.setPosition(utf16_length(start.partition("|")[0]))
    writer.editor.setTextCursor(cursor)
    for step in steps:
        if not step[1:]:
            writer.type(step)
        elif step.startswith("["):
            writer.window.bar.chosen.emit(step[1:-1])
        else:
            writer.press(KEY_NAMES.get(step[1:-1], step[1:-1]))
    assert writer.text_with_caret.replace(os.linesep, "\n") == result


@pytest.mark.parametrize("place", range(3))
def test_hotkeys_accept_by_position(writer, place):
    writer.type("I am ")
    word = writer.labels[place]
    writer.press(f"F{place + 1}")
    assert writer.text == f"I am {word} "


def test_tab_accepts_the_marked_word_which_is_the_ghost(writer):
    writer.set(phrases=False)
    writer.type("I am looking forw")
    assert [button.label for button in writer.window.bar.buttons if button.marked] == ["forward"]
    assert (writer.window.ghost.text, writer.text) == ("ard", "I am looking forw")
    writer.press("Tab")
    assert writer.text == "I am looking forward "


def test_escape_hides_suggestions_until_the_next_key(writer):
    writer.type("th")
    writer.press("Esc", "F1")
    assert writer.labels == ["", "", ""]
    assert not writer.window.ghost.isVisible()
    writer.press("Tab")
    assert writer.text == "th\t"
    assert all(writer.labels)


def test_a_word_keeps_its_button_while_it_is_offered(writer):
    writer.type("We need some ")
    for letter in "inform":
        earlier = writer.labels
        writer.type(letter)
        assert all(earlier.index(w) == i for i, w in enumerate(writer.labels) if w in earlier)
    assert "information" in writer.labels


def test_with_a_selection_nothing_is_accepted(writer):
    writer.type("one th")
    writer.press("Shift+Left", "F1")
    assert (writer.text, writer.labels) == ("one th", ["", "", ""])
    writer.press("Tab")
    assert writer.text == "one t\t"


def test_while_composing_nothing_is_accepted_and_the_commit_is_typed(writer):
    writer.type('"caf')
    QApplication.sendEvent(writer.editor, QInputMethodEvent("´", []))
    writer.press("F1")
    assert (writer.text, writer.labels) == ('"caf', ["", "", ""])
    for commit, keys in (("é", ["Tab"]), ('"', [])):
        event = QInputMethodEvent()
        event.setCommitString(commit)
        QApplication.sendEvent(writer.editor, event)
        writer.settle()
        writer.press(*keys)
    assert writer.text == '"café" '


def test_a_click_inserts_the_label_that_showed_when_it_began(writer):
    button = writer.window.bar.buttons[1]
    word = button.label
    QTest.mousePress(button, Qt.MouseButton.LeftButton)
    button.show_label("other")
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    assert writer.text == f"{word} "
    assert writer.editor.hasFocus()


@pytest.mark.parametrize("key", ["F6", "Shift+Tab", "Ctrl+Tab"])
def test_focus_can_leave_by_keyboard_and_come_back(writer, key):
    writer.press(key)
    assert not writer.editor.hasFocus()
    writer.press("Esc")
    assert (writer.editor.hasFocus(), writer.text) == (True, "")


def test_shift_enter_is_an_ordinary_new_line(writer):
    writer.press("Shift+Return")
    assert writer.text == native("\n")


def test_the_status_bar_counts_words_and_keys(writer):
    writer.type("I am looking forw")
    assert writer.window.status.tally.text() == "4 words · 0% of keys saved"
    writer.press("Tab")
    assert (
        writer.window.status.tally.text() == "4 words · 14% of keys saved"
    )  # 18 keys, 21 characters
    writer.click("Undo")
    assert writer.window.status.tally.text() == "4 words · 0% of keys saved"
    writer.click("Redo")
    assert writer.window.status.tally.text() == "4 words · 14% of keys saved"


def test_copying_keeps_no_break_spaces(writer):
    writer.type("10\u00a0km")
    writer.press("Return")
    writer.click("Copy all")
    assert QApplication.clipboard().text() == "10\u00a0km\n"
    writer.press("Ctrl+A", "Ctrl+X", "Ctrl+V", "Ctrl+V")
    assert writer.text == native("10\u00a0km\n") * 2


@pytest.mark.parametrize(
    ("text", "ghost"), [(" now", "tomorrow"), (" now\nmore", ""), ("\nmore", "row")]
)
def test_ghost_text_never_covers_the_writers_own(writer, text, ghost):
    writer.editor.load(text)
    writer.type("See you tomor")
    assert writer.window.ghost.text == ghost


@pytest.mark.parametrize(
    ("typed", "ghost", "accepted"),
    [("Je habit", "habite", "J'habite "), ("Il habit", "e", "Il habite ")],
)
def test_ghost_text_runs_on_only_as_the_text_will_read(open_window, typed, ghost, accepted):
    writer = open_window(model=BUILT_IN_MODELS / "french.tnm")
    writer.type(typed)
    assert writer.window.ghost.text == ghost
    writer.press("Tab")
    assert writer.text == accepted


def test_the_caret_stops_blinking_in_a_pause(open_window, qtbot):
    QApplication.setCursorFlashTime(800)
    writer = open_window()
    qtbot.waitUntil(lambda: QApplication.cursorFlashTime() == 0, timeout=30_000)
    writer.type("a")
    assert QApplication.cursorFlashTime() == 800


@pytest.mark.parametrize(
    ("text", "left", "typed", "result"),
    [
        ("recieve", 3, "", "receive |"),
        ("diffrent", 4, "", "different |"),
        ("cat sat", 7, "Th", "The |cat sat"),
    ],
)
def test_tab_reads_only_the_words_own_letters_after_the_caret(writer, text, left, typed, result):
    writer.type(text)
    writer.press(*["Left"] * left)
    writer.type(typed)
    writer.press("Tab")
    assert writer.text_with_caret.replace(os.linesep, "\n") == result
