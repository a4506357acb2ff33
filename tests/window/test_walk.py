"""F7: the walk through the flags."""

import pytest

from textnext_desktop.ui.access.scan_order import scan_rows
from textnext_desktop.ui.access.speech import Speech
from textnext_desktop.ui.proofreading.panel import examples_of_use

from .test_underlines import underlined

TEXT = "It is nesesary to go. I got a letter form my uncle. "


@pytest.fixture
def said(monkeypatch):
    said = []
    monkeypatch.setattr(Speech, "say", lambda _, text: said.append(text))
    return said


@pytest.fixture
def walker(said, writer):
    writer.editor.insert(TEXT)
    writer.press("F7")
    assert arrives_at(writer, "nesesary")
    return writer


def arrives_at(writer, word):
    walk = writer.window.proofreading.walk
    writer.qtbot.waitUntil(lambda: bool(walk.mark) and walk.mark.written == word)
    return writer.editor.textCursor().selectedText() == word


def ends(writer):
    writer.qtbot.waitUntil(lambda: not writer.window.proofreading.walk.is_active)
    writer.settle()
    return not writer.window.proofreading.panel.isVisible()


def test_corrections_are_on_the_suggestion_buttons_and_the_caret_comes_back(walker):
    assert walker.labels[0] == "necessary"
    walker.press("F1")
    assert arrives_at(walker, "form")
    walker.click("from")
    assert ends(walker)
    assert walker.text_with_caret == "It is necessary to go. I got a letter from my uncle. |"
    assert walker.labels == list(walker.window.session.offer.labels)
    assert all(walker.labels)
    walker.click("Undo")
    assert walker.text == "It is necessary to go. I got a letter form my uncle. "


@pytest.mark.parametrize("settings", [{}, {"suggestions": 9}, {"font_size": 30}, {"font_size": 60}])
@pytest.mark.parametrize("size", [(1000, 780), (800, 570)])
def test_the_buttons_do_not_move_and_the_word_shows(writer, size, settings):
    writer.set(neural_offer_dismissed=True, **settings)
    writer.window.resize(*size)
    writer.qtbot.wait(20)
    button = writer.window.bar.buttons[0]
    place = button.mapTo(writer.window, button.rect().center())
    writer.editor.load(TEXT)
    writer.press("F7")
    assert arrives_at(writer, "nesesary")
    writer.qtbot.wait(20)
    assert button.mapTo(writer.window, button.rect().center()) == place
    assert writer.editor.viewport().rect().contains(writer.editor.cursorRect().center())


def test_next_goes_round_and_done_changes_nothing(walker):
    walker.click("Next")
    assert arrives_at(walker, "form")
    walker.press("F7")
    assert arrives_at(walker, "nesesary")
    walker.click("Done")
    assert ends(walker)
    assert walker.text_with_caret == f"{TEXT}|"


def test_ignore_once_holds_for_that_place_alone_and_through_edits(walker):
    walker.click("Ignore once")
    assert arrives_at(walker, "form")
    walker.press("Esc", "Ctrl+Home")
    walker.type("Not nesesary. ")
    assert underlined(walker, ["nesesary", "form"])
    assert walker.editor.extraSelections()[0].cursor.selectionStart() == len("Not ")


def test_add_to_my_words(walker):
    walker.click("Add to my words")
    assert arrives_at(walker, "form")
    assert "nesesary" in walker.learned()
    assert underlined(walker, ["form"])


def test_each_correction_is_heard_in_its_sentence_and_has_its_example(walker, said):
    walker.press("Shift+F1")
    assert said[-1] == "It is necessary to go."
    walker.press("F7")
    assert arrives_at(walker, "form")
    panel = walker.window.proofreading.panel
    assert "fill in a form" in panel.label.text()
    assert "a letter from home" in panel.captions[0].label
    walker.click("Hear from")
    assert said[-1] == "I got a letter from my uncle."
    walker.click("Hear it")
    walker.press("F8")
    assert said[-1] == said[-2]
    assert said[-1].startswith("from. I got a letter from my uncle.")
    assert walker.text == TEXT


def test_typing_replaces_the_word_and_ends_the_walk(walker):
    walker.type("good")
    assert ends(walker)
    assert walker.text_with_caret.startswith("It is good| to go.")


def test_a_key_that_comes_before_its_corrections_does_nothing(writer):
    writer.editor.load(TEXT)
    writer.press("F7", "F1", "Tab", settle=False)
    assert arrives_at(writer, "nesesary")
    assert writer.text == TEXT


def test_a_switch_comes_to_the_controls_and_the_corrections_first(walker):
    walker.settle()
    rows = scan_rows(walker.window, {}, (), words_are_heard=False)
    names = [[target.widget.accessibleName() for target in row] for row in rows]
    assert names[0] == ["Hear it", "Ignore once", "Add to my words", "Next", "Done"]
    assert names[1][0] == "necessary"
    assert any("Hear necessary" in row for row in names)


def test_the_controls_have_keys(walker):
    walker.press("Alt+I")
    assert arrives_at(walker, "form")
    walker.press("Alt+D")
    assert ends(walker)


def test_a_flag_far_down_is_found_and_a_clean_text_has_none(writer):
    clean = "We went home.\n" * 800
    writer.editor.load(f"{clean}It was verry late.")
    writer.press("F7")
    assert arrives_at(writer, "verry")
    writer.editor.load(clean)
    assert ends(writer)
    told = []
    writer.window.proofreading.told.connect(told.append)
    writer.press("F7")
    assert ends(writer)
    assert "mistakes were found" in told[0]


def test_each_example_shows_its_word():
    for word, example in examples_of_use("en").items():
        assert word in example.lower()


def test_undo_goes_back_to_the_flag(walker):
    walker.press("F2")
    assert arrives_at(walker, "form")
    walker.press("Ctrl+Z")
    assert arrives_at(walker, "nesesary")
    walker.press("F1")
    assert arrives_at(walker, "form")
    walker.press("Esc")
    assert walker.text_with_caret == "It is necessary to go. I got a letter form my uncle. |"


def test_an_undo_of_anything_else_ends_the_walk(walker):
    walker.press("Ctrl+Z")
    assert ends(walker)
    assert walker.text == ""
