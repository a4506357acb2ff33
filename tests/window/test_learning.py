import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from textnext_desktop.storage.folders import learned_store, settings_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.ui.words.dialog import WordsDialog

from ..building import MARKUP, write
from .writer import native


@pytest.mark.parametrize(
    "keys",
    [
        ["Return"],
        ["Ctrl+S"],
        ["Ctrl+Shift+C"],
        ["Ctrl+A", "Ctrl+C"],
        ["Ctrl+S", "Ctrl+S", "Return"],
    ],
)
def test_text_is_learned_once_when_it_settles(writer, tmp_path, keys):
    writer.window.files.open(tmp_path / "letter.txt")
    writer.type("👍🏽 ask Okonkwo ")
    assert writer.learned() == {}
    writer.press(*keys)
    assert writer.learned() == {"ask": 1, "Okonkwo": 1}


def test_what_was_typed_before_closing_is_offered_after_a_restart(writer, open_window, qtbot):
    writer.type("Okonkwo Okonkwo ")
    writer.will_answer("Discard")
    writer.window.close()
    writer.worker.join()
    later = open_window()
    later.type("Oko")
    qtbot.waitUntil(lambda: "Okonkwo" in later.labels, timeout=20_000)


def test_a_slip_that_was_put_right_is_not_stored(writer):
    writer.type("recieve ")
    writer.press(*["Backspace"] * 8)
    writer.type("receive thsi")
    writer.press("Ctrl+Z", "Return")
    assert writer.learned() == {"receive": 1}


def test_opened_and_pasted_text_guides_but_is_not_stored(writer, tmp_path):
    writer.window.files.open(write(tmp_path / "a.txt", " met Okonkwo there"))
    writer.type("we saw ")
    QApplication.clipboard().setText("Ikemefuna")
    writer.press("Ctrl+V")
    writer.type("'s Oko")
    assert "Okonkwo" in writer.labels
    writer.press(*["Backspace"] * 3)
    writer.type("yams")
    writer.press("Ctrl+S", "End", "Return")
    assert writer.learned() == {"we": 1, "saw": 1, "yams": 1}


def test_while_paused_the_store_does_not_change(writer, open_window, small_model):
    writer.type("begun ")
    writer.click("Learning: on")
    stored = learned_store().read_bytes()
    writer.type("secret ")
    writer.press("Return")
    writer.type("more ")
    assert (writer.learned(), learned_store().read_bytes()) == ({}, stored)
    writer.press("Ctrl+Shift+L")
    writer.type("open")
    writer.press("Return", "Ctrl+Shift+L")
    assert writer.learned() == {"open": 1}
    assert open_window(model=small_model).button("Learning: paused")


@pytest.mark.parametrize("way", ["click", "keys"])
def test_a_suggestion_is_forgotten_from_its_button(writer, way):
    writer.type("ask Okonkwo")
    writer.press("Return")
    writer.type("ask Oko")
    hotkey = f"F{writer.labels.index('Okonkwo') + 1}"
    if way == "click":
        writer.choose(f"More for suggestion {hotkey[1]}", "Stop offering “Okonkwo”")
    else:
        writer.press(f"Shift+{hotkey}")
        QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Return)
    assert writer.learned() == {"ask": 1}
    assert "Okonkwo" not in writer.labels
    assert writer.text == native("ask Okonkwo\nask Oko")


def test_a_damaged_store_is_said_and_suggestions_come(open_window, small_model, qtbot):
    learned_store().write_bytes(b"damaged" * 999)
    writer = open_window(model=small_model)
    qtbot.waitUntil(lambda: all(writer.labels))
    assert "was damaged, and was set aside" in writer.window.notice.label.text()


class Words:
    def __init__(self, writer):
        self.writer = writer
        writer.click("Words")
        self.dialog = writer.window.findChild(WordsDialog)
        self.wait()

    def wait(self):
        for _ in range(2):
            self.writer.learned()

    def rows(self, page):
        self.wait()
        return [
            page.table.topLevelItem(row).text(0) for row in range(page.table.topLevelItemCount())
        ]

    def act(self, page, word, button):
        self.dialog.tabs.setCurrentWidget(page)
        place = page.table.visualItemRect(page.table.topLevelItem(self.rows(page).index(word)))
        QTest.mouseClick(page.table.viewport(), Qt.MouseButton.LeftButton, pos=place.center())
        self.writer.click(button)
        self.wait()

    def close(self):
        self.writer.click("Close")
        self.wait()
        self.writer.refocus()


def test_the_dialog_lists_searches_adds_forgets_reviews_and_restores(writer):
    writer.type("tbe heron heron recieve")
    writer.press("Return")
    writer.window.bar.unwanted.emit("tomorrow")
    words = Words(writer)
    dialog = words.dialog
    assert (words.rows(dialog.learned), words.rows(dialog.held_back)) == (
        ["heron"],
        ["recieve", "tbe"],
    )
    words.act(dialog.held_back, "tbe", "Keep")
    words.act(dialog.held_back, "recieve", "Forget")
    words.act(dialog.hidden, "tomorrow", "Restore")
    assert (words.rows(dialog.learned), words.rows(dialog.hidden)) == (["tbe", "heron"], [])
    QTest.keyClicks(dialog.search, "Hero")
    assert words.rows(dialog.learned) == ["heron"]
    words.act(dialog.learned, "heron", "Forget")
    QTest.keyClicks(dialog.search, "ux")
    writer.click("Add word")
    words.close()
    assert set(writer.learned()) == {"tbe", "Heroux"}
    writer.type("Hero")
    assert "Heroux" in writer.labels


def test_learning_from_a_file_then_export_erase_and_import(writer, tmp_path, qtbot):
    words = Words(writer)
    writer.will_answer(write(tmp_path / f"{MARKUP}.md", "I met *Okonkwo*."))
    writer.click("Learn from my writing…")
    qtbot.waitUntil(lambda: words.dialog.message.text() == "Learned from 3 words.", timeout=20_000)
    for button, answer, is_known in [
        ("Export…", tmp_path / "words.json", True),
        ("Erase everything…", "Cancel", True),
        ("Erase everything…", "Yes", False),
        ("Import…", tmp_path / "words.json", True),
    ]:
        writer.will_answer(answer)
        writer.click(button)
        assert ("Okonkwo" in words.rows(words.dialog.learned)) == is_known


def test_learning_from_a_file_can_be_cancelled(writer, tmp_path, qtbot):
    words = Words(writer)
    words.dialog.progress.start([write(tmp_path / "a.txt", "some words\n" * 1_000_000)])
    writer.click("Cancel")
    qtbot.waitUntil(lambda: "Cancelled after" in words.dialog.message.text(), timeout=60_000)
    assert writer.learned().get("some", 0) < 500_000


def test_a_snippet_is_written_by_mouse_then_inserted_and_undone_in_one_step(writer):
    words = Words(writer)
    page = words.dialog.snippets
    words.dialog.tabs.setCurrentWidget(page)
    writer.click_keys("s", "i", "g", within=words.dialog)
    page.text.setPlainText("<b>Yours</b> & co,\nJo Bloggs\nOkonkwo Ltd")
    writer.will_answer("Save")
    words.close()
    writer.type("Bye. sig")
    assert "→ <b>Yours</b> & co,…" in writer.labels
    writer.press("Tab")
    assert writer.text == native("Bye. <b>Yours</b> & co,\nJo Bloggs\nOkonkwo Ltd ")
    writer.press("Ctrl+Z")
    assert writer.text_with_caret == "Bye. sig|"
    writer.press("Ctrl+Y", "Return")
    assert list(writer.learned()) == ["Bye"]


@pytest.mark.parametrize("key", ["Return", "Ctrl+Shift+C"])
def test_a_password_is_guarded_after_its_cue_has_settled(writer, key):
    writer.type("password: ")
    writer.press(key)
    writer.type("Hunterpass")
    writer.press("Return")
    assert writer.learned() == {"password": 1}


@pytest.mark.parametrize(("more", "word"), [("", "Oko"), ("nkwo", "Okonkwo")])
def test_a_word_that_may_go_on_waits(writer, more, word):
    writer.type("ask Oko")
    writer.click("Copy all")
    assert writer.learned() == {"ask": 1}
    writer.type(more)
    writer.press("Return")
    assert writer.learned() == {"ask": 1, word: 1}


def test_a_pause_in_another_window_holds(writer):
    SettingsFile(settings_folder()).change(learning=False)
    writer.type("secret")
    writer.press("Return")
    assert (writer.learned(), writer.window.status.learning.text()) == ({}, "Learning: paused")


def test_said_sentences_are_listed_searched_forgotten_and_erased(writer):
    line = "Feed the heron. Ask <b>Okonkwo</b>. My leg hurts. Tea, please. My leg hurts."
    writer.worker.submit(lambda a: a.profile.hear(line, "", a.language, keep=True))
    words = Words(writer)
    dialog, page = words.dialog, words.dialog.sentences
    assert words.rows(page) == ["My leg hurts.", "Tea, please.", "Feed the heron."]
    assert page.table.topLevelItem(0).text(1) == "said 2 times"
    QTest.keyClicks(dialog.search, "the her")
    assert words.rows(page) == ["Feed the heron."]
    words.act(page, "Feed the heron.", "Forget")
    dialog.search.clear()
    assert words.rows(page) == ["My leg hurts.", "Tea, please."]
    assert dialog.tabs.tabText(dialog.tabs.currentIndex()) == "Sentences (2)"
    writer.will_answer("Yes")
    writer.click("Erase everything…")
    assert words.rows(page) == []
    assert not any(word in learned_store().read_bytes() for word in (b"heron", b"hurts"))
