"""The line that was not spoken outlasts a crash, and nothing else."""

import pytest

from textnext_desktop.storage.folders import drafts_folder

from .talker import Talker


def drafted():
    return b"".join(path.read_bytes() for path in drafts_folder().glob("*.line*"))


def abandon(talker):
    """As a kill leaves it: the draft stays, and its lock is free."""
    draft = talker.window.draft
    draft.flush()
    draft.drafts.close()
    draft.discard = draft.drafts.discard = draft.drafts.keep = lambda *_: None


def talk_in(writer, voice):
    view = writer.window.talk.open()
    writer.qtbot.waitUntil(view.line.hasFocus)
    return Talker(view, writer, voice)


def erase_everything(person):
    person.click("Words")
    person.will_answer("Yes")
    person.click("Erase everything…")


def test_the_line_comes_back_into_talk_alone_and_is_not_learned(talker, open_window, voice):
    talker.type("Ask Zorblatt")
    talker.press("Left")
    abandon(talker)
    writer = open_window()
    assert (writer.text, writer.window.files.autosave.drafts.has_left_over()) == ("", False)
    again = talk_in(writer, voice)
    assert again.text_with_caret == "Ask Zorblat|t"
    assert "is back" in again.window.sheet.caption.text
    again.press("Return")
    assert again.heard() == ["Ask Zorblatt"]
    assert (again.learned(), again.history()) == ({}, {})
    again.qtbot.waitUntil(lambda: drafted() == b"")
    again.say("Next line")
    assert "Next line" in again.history()


def test_another_window_leaves_a_line_that_is_being_written(talker, open_window, voice):
    talker.type("mine")
    talker.window.draft.flush()
    assert (talk_in(open_window(), voice).text, b"mine" in drafted()) == ("", True)


@pytest.mark.parametrize("way", ["Return", "Ctrl+N", "close", "erase"])
def test_the_draft_goes_with_the_line(talker, qtbot, way):
    talker.type("hush")
    qtbot.waitUntil(lambda: b"hush" in drafted())
    if way == "erase":
        erase_everything(talker)
        talker.window.draft.flush()
    elif way == "close":
        talker.will_answer("Yes")
        assert talker.window.close()
    else:
        talker.press(way)
    qtbot.waitUntil(lambda: drafted() == b"")


def test_erasing_takes_a_left_line_though_talk_was_never_opened(talker, open_window):
    talker.type("hush")
    abandon(talker)
    erase_everything(open_window())
    assert drafted() == b""


@pytest.mark.parametrize("can_draft", [True, False])
def test_a_logout_asks_only_if_there_is_no_draft(talker, qapp, monkeypatch, can_draft):
    if not can_draft:
        drafts_folder().touch()
        talker.will_answer("Cancel")
    talker.type("dear")
    with monkeypatch.context() as patch:
        patch.setattr(qapp, "isSavingSession", lambda: True)
        assert (talker.window.close(), b"dear" in drafted()) == (can_draft, can_draft)
