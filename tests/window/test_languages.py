import pytest
from PySide6.QtTest import QTest

from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.text.language import built_in_models

from ..talk.talker import Talker
from .test_access import CHOOSE, STEP, reach
from .test_models import stored


@pytest.mark.parametrize(
    ("name", "layout", "typed", "offered", "mark", "text"),
    [
        ("Deutsch", "qwertz", "Vielen D", "Dank", "!", "Vielen Dank! "),
        ("Français", "azerty", "Et l'ecol", "l'école", "?", "Et l'école\u00a0? "),
        ("Español", "spanish", "¿Y manan", "mañana", "?", "¿Y mañana? "),
    ],
)
def test_one_click_brings_a_language(open_window, qtbot, name, layout, typed, offered, mark, text):
    writer = open_window()
    writer.choose("Language", name)
    panel = writer.window.keyboard_panel
    qtbot.waitUntil(lambda: panel.keyboard.layout_name == layout, timeout=20_000)
    writer.type(typed)
    writer.click(offered)
    writer.type(mark)
    assert (writer.text, writer.notice) == (text, f"Show the menus in {name} too?")
    writer.set(switches=1)
    code = next(language.code for language in built_in_models() if language.name == name)
    assert panel.keyboard.layout_name == f"scanning:{code}"


GERMAN = "Vielen Dank für deinen Brief, ich komme "


def speaks(writer, code):
    writer.qtbot.waitUntil(lambda: writer.window.models.language.code == code, timeout=20_000)
    writer.learned()


def test_text_in_another_language_gets_an_offer_that_changes_nothing_unasked(open_window, qtbot):
    writer = open_window()
    writer.type(GERMAN)
    qtbot.waitUntil(lambda: "Deutsch" in writer.notice)
    assert writer.window.session.language.code == "en"
    writer.click("Switch to Deutsch")
    speaks(writer, "de")
    assert (writer.text, stored().language, stored().model) == (GERMAN, "de", "")
    assert "Brief" in writer.learned()
    writer.choose("Language", "English")
    speaks(writer, "en")
    assert "Brief" not in writer.learned()
    assert "looks like" not in writer.notice


def test_a_dismissed_offer_does_not_come_again(writer, qtbot):
    writer.type(GERMAN)
    qtbot.waitUntil(lambda: "Deutsch" in writer.notice)
    writer.click("Dismiss")
    writer.press("Ctrl+A")
    writer.type(f"Thank you for the letter. {GERMAN * 3}")
    writer.learned()
    assert writer.notice == ""


@pytest.mark.parametrize("kept", ["", "Thanks"])
def test_the_offer_goes_with_the_text_and_comes_back_with_it(writer, qtbot, kept):
    writer.type(f"{kept} {GERMAN * 2}")
    qtbot.waitUntil(lambda: "Deutsch" in writer.notice)
    cursor = writer.editor.textCursor()
    cursor.setPosition(len(kept), cursor.MoveMode.KeepAnchor)
    writer.editor.setTextCursor(cursor)
    writer.press("Delete")
    qtbot.waitUntil(lambda: writer.notice == "")
    writer.type(f" {GERMAN * 2}")
    qtbot.waitUntil(lambda: "Deutsch" in writer.notice)


def test_a_switch_reaches_the_languages(open_window):
    writer = open_window()
    writer.set(switches=2, likely_first=False)
    reach(writer, "Language")
    scanning, menu = writer.window.inputs.scanning, writer.menu()
    for _ in range(20):
        writer.qtbot.waitUntil(lambda: bool(scanning.marked))
        names = [target.name for target in scanning.marked]
        QTest.keyClick(menu.windowHandle(), CHOOSE if "Español" in names else STEP)
        if names == ["Español"]:
            break
    speaks(writer, "es")


def test_the_keys_for_scanning_stay_with_a_new_language(open_window):
    writer = open_window()
    writer.set(layout="scanning")
    writer.choose("Language", "Français")
    speaks(writer, "fr")
    assert writer.window.keyboard_panel.keyboard.layout_name == "scanning:fr"


def test_talk_has_the_languages_and_the_offer(open_window, qtbot):
    writer = open_window()
    writer.click("Talk")
    talker = Talker(view := writer.window.talk.view, writer, None)
    qtbot.waitUntil(view.line.hasFocus)
    talker.choose("Language", "Français")
    speaks(writer, "fr")
    qtbot.waitUntil(lambda: "Oui" in str(view.sheet.quick.labels))
    view.line.setFocus()
    talker.type(GERMAN)
    qtbot.waitUntil(lambda: "looks like" in talker.notice)
    talker.click("Switch to Deutsch")
    speaks(writer, "de")
    assert view.line.text == GERMAN
    view.line.wipe()


def test_the_window_follows_what_was_chosen_while_it_floated(open_window):
    writer = open_window()
    writer.window.floating.left.emit()
    SettingsFile(settings_folder()).change(language="es")
    writer.window.floating.came_back.emit()
    speaks(writer, "es")
