import re
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFontDatabase, QKeySequence
from PySide6.QtWidgets import QApplication, QPushButton, QToolButton

from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.ui.commands.catalogue import COMMANDS, plain_title
from textnext_desktop.ui.commands.hotkeys import Hotkeys, key_named
from textnext_desktop.ui.floating.grabs import chords_for
from textnext_desktop.ui.translation import menu_languages, name_of

from .test_catalogues import catalogue, each_language
from .tour import texts_in, through_float, through_window

NAMES = {"TextNext", "QWERTY", "QWERTZ", "AZERTY", "UTF", "Alt", "Super", "Fn", "abc", "àé"}
UNITS = {"pt", "px"}
# Qt has no other German name for this key.
NAMES.add("Return")


def cut_titles(window):
    def is_cut(button):
        padding = 2 if button.objectName() == "tile" else 8
        title = button.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, button.text())
        return button.isVisible() and title.width() + padding > button.width()

    buttons = [*window.findChildren(QPushButton), *window.findChildren(QToolButton)]
    return [button.text() for button in buttons if is_cut(button)]


def none_is_cut(window):
    assert cut_titles(window) == []


def test_a_german_window_shows_no_english(open_window, start, menus_in, monkeypatch, tmp_path):
    """Whatever is the same in both languages must be a name, or belong to the writing language."""
    monkeypatch.setattr(SettingsFile, "is_new", lambda _: True)
    seen, content = {}, set()
    for code in ("en", "de"):
        menus_in(code)
        writer, seen[code] = open_window(), set()
        for _, window in through_window(writer, tmp_path):
            seen[code] |= texts_in(window)
            content |= {*writer.labels, writer.window.bar.phrase.label}
            if talk := writer.window.talk.view:
                content |= {b.label for b in (*talk.bar.buttons, *talk.sentences.buttons)}
        content |= {text for name, texts in talk.phrases.groups for text in (name, *texts)}
        content |= set(writer.window.models.language.word_keys.split())
        writer.editor.document().setModified(False)
        writer.window.close()
        for _, window in through_float(user := start()):
            seen[code] |= texts_in(window)
            content |= {*user.labels, user.panel.bar.phrase.label}
    same = {forms[0] for (source, _), forms in catalogue("de").items() if forms[0] == source}
    fonts = {family.partition(" [")[0] for family in QFontDatabase.families()}
    known = {*content, *same, *fonts, *map(name_of, menu_languages())}
    known = {text.lower() for text in known | NAMES | UNITS}
    english = {
        text
        for text in seen["en"] & seen["de"]
        if text.lower() not in known and set(re.findall(r"[^\W\d]{2,}", text.lower())) - known
    }
    assert len(seen["de"]) > 500
    assert not english, english


@pytest.mark.parametrize("code", menu_languages())
def test_no_two_mnemonics_or_commands_clash(menus_in, open_window, code):
    menus_in(code)
    window = open_window().window
    bar = window.menuBar().actions()
    groups = [[*bar, *window.proofreading.panel.findChildren(QPushButton)]]
    groups += [action.menu().actions() for action in bar]
    for group in groups:
        titles = [each.text() for each in group if each.text()]
        keys = [QKeySequence.mnemonic(title).toString() for title in titles]
        assert all(keys) and len(set(keys)) == len(keys), titles
    # The page of hotkeys tells its rows apart by them.
    assert len(set(map(plain_title, COMMANDS))) == len(COMMANDS)


@each_language
def test_hotkeys_are_stored_and_grabbed_by_their_english_names(menus_in, code):
    def keys():
        hotkeys = Hotkeys({"speak": "Ctrl+Shift+Ins", "words": "Ctrl+PgDown"})
        names = {name: [key.toString() for key in hotkeys.keys(name)] for name in COMMANDS}
        return names, chords_for(COMMANDS, hotkeys)

    english = keys()
    menus_in(code)
    assert keys() == english


def test_qt_names_its_own_keys_and_buttons_in_german(menus_in, open_window):
    menus_in("de")
    writer = open_window()
    assert Hotkeys({}).refusal("speak", key_named("Alt+D"))
    assert not Hotkeys({}).refusal("speak", key_named("Alt+T"))
    menu = writer.editor.createStandardContextMenu()
    assert any("Kopieren" in action.text() for action in menu.findChildren(QAction))


@pytest.mark.parametrize("code", menu_languages())
def test_in_the_narrowest_window_every_button_shows_whole(menus_in, open_window, code):
    menus_in(code)
    window = open_window().window
    window.resize(window.minimumWidth(), 560)
    window.commands["replace"].trigger()
    for view in (lambda: window, window.talk.open):
        shown = view()
        QApplication.processEvents()
        QApplication.processEvents()
        assert not shown.findChild(QToolButton, "qt_toolbar_ext_button").isVisible()
        assert cut_titles(shown) == []


@each_language
def test_no_title_is_cut_anywhere(menus_in, open_window, monkeypatch, tmp_path, qtbot, code):
    monkeypatch.setattr(SettingsFile, "is_new", lambda _: True)
    menus_in(code)
    for _, window in through_window(open_window(), tmp_path):
        QApplication.processEvents()
        qtbot.waitUntil(partial(none_is_cut, window))


@pytest.mark.parametrize("code", menu_languages())
def test_no_title_is_cut_on_any_page_of_the_welcome(menus_in, open_window, monkeypatch, code):
    monkeypatch.setattr(SettingsFile, "is_new", lambda _: True)
    menus_in(code)
    window = open_window().window
    tiles = window.findChildren(QToolButton, "tile")
    for tile in tiles:
        tile.show()
    QApplication.processEvents()
    assert tiles and all(tile.isVisible() for tile in tiles)
    assert cut_titles(tiles[0].parent()) == []


def test_saved_phrases_stay_in_one_group_when_the_menus_change(menus_in, writer, qtbot):
    phrases = writer.window.talk.open().phrases
    for code, text in (("de", "One"), ("fr", "Two")):
        menus_in(code)
        phrases.save(text, lambda _: None)
        qtbot.waitUntil(lambda text=text: text in phrases.of("Gemerkt"))
