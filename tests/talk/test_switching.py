import pytest
from click.testing import CliRunner
from PySide6.QtWidgets import QApplication

from textnext_desktop.app import main
from textnext_desktop.ui.floating.instance import TALK_STATUS


def go(person, name, other):
    person.click(name)
    person.qtbot.waitUntil(other.editor.hasFocus)
    other.settle()
    assert not person.window.isVisible()


def test_each_view_keeps_its_text_and_gets_its_own_words(talker):
    writer = talker.writer
    talker.type("Thank yo")
    go(talker, "Write", writer)
    writer.type("A let")
    go(writer, "Talk", talker)
    talker.type("u very m", settle=False)
    talker.press("Tab", "Return")
    assert talker.heard() == ["Thank you very much"]
    go(talker, "Write", writer)
    writer.type("te", settle=False)
    writer.press("Tab")
    assert writer.text == "A letter "
    assert "let" not in writer.learned()


def test_closing_asks_about_the_line_and_shows_an_unsaved_text(talker):
    writer = talker.writer
    go(talker, "Write", writer)
    writer.type("Unsaved")
    go(writer, "Talk", talker)
    talker.type("half")
    talker.will_answer("Cancel")
    assert not talker.window.close()
    assert talker.window.isVisible()
    talker.will_answer("Yes", "Cancel")
    talker.window.close()
    assert writer.window.isVisible()
    assert (writer.text, talker.text) == ("Unsaved", "half")
    talker.will_answer("Cancel")
    assert not writer.window.close()
    assert "has not been spoken" in talker.questions[-1]


def test_the_floating_keyboard_leads_back_to_either_view(talker):
    window = talker.writer.window
    talker.type("kept")
    for status, shown in ((TALK_STATUS, talker.window), (0, window)):
        window.floating._leave()
        assert not (talker.window.isVisible() or window.isVisible())
        window.floating._come_back(status)
        assert [view for view in (talker.window, window) if view.isVisible()] == [shown]
        assert window.session.target.window() is shown
    assert (talker.text, talker.writer.notice) == ("kept", "")


def test_settings_try_the_voice_without_changing_what_repeat_says(talker):
    talker.say("Mine")
    talker.click("Settings")
    tabs = QApplication.activeModalWidget().tabs
    tabs.setCurrentIndex([tabs.tabText(n) for n in range(tabs.count())].index("Speech"))
    talker.click("Try it")
    assert len(talker.heard()) > 1
    talker.click("Close", "Repeat")
    assert talker.heard()[-1] == "Mine"


def test_resting_carries_over(talker):
    talker.set(dwell=True)
    talker.click("Rest", "Write")
    assert talker.writer.window.status.rest.isChecked()


@pytest.mark.parametrize(("other", "cause"), [("--float", "two views"), ("a.txt", "no file")])
def test_talk_refuses_what_it_cannot_do(other, cause):
    result = CliRunner().invoke(main, ["--talk", other])
    assert result.exit_code == 2
    assert cause in result.output
