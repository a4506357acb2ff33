import pytest
from PySide6.QtWidgets import QApplication

from textnext_desktop.ui.access.scan_order import scan_rows
from textnext_desktop.ui.access.targets import targets_in


@pytest.fixture
def dialog(talker):
    talker.click("Phrases", "Edit phrases…")
    yield (dialog := QApplication.activeModalWidget())
    dialog.done(0)


def choose(talker, *names):
    """As dwell and switches do."""
    for name in names:
        targets = targets_in(QApplication.activeModalWidget())
        next(target for target in targets if target.name == name).press()
        QApplication.processEvents()
        talker.learned()


def test_a_phrase_of_another_group_is_spoken_by_one_press(talker):
    talker.click("Phrases", "Needs", "I am thirsty.")
    assert talker.heard() == ["I am thirsty."]
    assert talker.history() == {}
    talker.type("a")
    assert talker.window.bar.isVisible()


def test_one_press_saves_the_line_or_else_what_was_said(talker):
    talker.say("Feed the <b>cat</b> & dog")
    talker.click("Save phrase")
    talker.type("Walk the dog")
    talker.click("Save phrase", "Save phrase")
    assert talker.phrases()["Saved"] == ("Feed the <b>cat</b> & dog", "Walk the dog")
    assert talker.window.sheet.caption.text == "The group has that phrase already."
    assert talker.text == "Walk the dog"


def test_every_phrase_of_a_long_group_is_on_some_page(talker):
    grid, texts, seen = talker.window.page.grid, [f"Phrase {n}" for n in range(25)], []
    grid.show_texts(texts)
    for _ in range(3):
        seen += filter(None, grid.labels[:-1])
        grid.buttons[-1].click()
    assert (seen, grid.labels[0]) == (texts, "Phrase 0")


def test_groups_and_phrases_are_added_and_changed_without_keys(talker, dialog):
    choose(talker, "p", "e", "t", "Add group", "h", "i", "Add phrase")
    assert talker.phrases()["pet"] == ("hi",)
    choose(talker, "Change phrase", "t", "Save change", "pet", "Change group", "s", "Enter")
    assert talker.phrases()["pets"] == ("hit",)
    choose(talker, "Move up")
    assert list(talker.phrases())[-2:] == ["pets", "Feelings"]


def test_the_editor_scans_the_keys_then_add_then_the_lists(dialog):
    rows = [[each.name for each in row] for row in scan_rows(dialog, {}, (), words_are_heard=False)]
    assert "q" in rows[0]
    assert rows[4] == ["Add phrase", "Add group", "Close"]
    assert rows[5][:2] == ["Quick", "Yes."]


def test_phrases_are_moved_and_removed_and_the_row_follows(talker, dialog):
    choose(talker, "No.", "Move up")
    assert talker.window.sheet.quick.labels[:2] == ["No.", "Yes."]
    talker.choose("To another group…", "Social")
    assert talker.phrases()["Social"][-1] == "No."
    talker.will_answer("Yes")
    talker.click("Remove phrase")
    assert "No." not in talker.phrases()["Social"]
    talker.will_answer("Yes")
    talker.click("Remove group")
    assert "Social" not in talker.phrases()


def test_a_refused_or_unsaved_text_stays_in_the_field(talker, dialog):
    dialog.field.setText("Yes.")
    choose(talker, "Add phrase")
    assert dialog.message.text() == "The group has that phrase already."
    talker.will_answer("Cancel")
    talker.click("Close")
    assert (dialog.isVisible(), dialog.field.text()) == (True, "Yes.")
