import tomllib

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QPushButton, QToolBar

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.targets import targets_in
from textnext_desktop.ui.widgets.look import blend

THEMES = tomllib.loads((RESOURCES / "themes" / "colours.toml").read_text("utf-8"))


def contrast(*colours):
    def luminance(colour):
        parts = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()
        )
        return sum(map(float.__mul__, parts, (0.2126, 0.7152, 0.0722))) + 0.05

    darker, lighter = sorted(map(luminance, colours))
    return lighter / darker


@pytest.mark.parametrize(("name", "least"), [("light", 4.5), ("dark", 4.5), ("contrast", 7)])
def test_contrast_meets_wcag(name, least):
    c = {role: QColor(value) for role, value in THEMES[name].items()}
    grounds = [c["window"], c["page"], c["key"], c["recessed"], blend(c["key"], c["accent"], 0.12)]
    for ground in grounds:
        assert min(contrast(c["text"], ground), contrast(c["muted"], ground)) >= least
        assert min(contrast(c["accent"], ground), contrast(c["error"], ground)) >= 3
    assert contrast(c["text"], blend(c["key"], c["accent"], 0.25)) >= least
    assert min(contrast(c["text"], c["notice"]), contrast(c["on_accent"], c["accent"])) >= least
    assert contrast(c["text"], c["offer"]) >= least
    assert min(contrast(c["field_edge"], c[ground]) for ground in ("window", "page")) >= 3


def small_targets(window):
    QTest.qWait(20)
    targets = targets_in(window)
    assert targets
    return [
        (target.widget, target.area)
        for target in targets
        # The edge of a scrolled list may cut one.
        if min(target.area.size().toTuple()) < 44 and not is_scrolled(target.widget)
    ]


def is_scrolled(widget):
    return (
        "viewport" in widget.objectName() or widget.visibleRegion().boundingRect() != widget.rect()
    )


def test_every_target_is_44_pixels_and_all_fits_a_small_screen(writer):
    writer.set(dwell=True, key_size=100)
    writer.editor.load("line\n" * 99)
    writer.click("No thanks")
    writer.window.resize(800, 570)
    # It comes once the text is laid out, and each half of it is a target.
    writer.qtbot.waitUntil(writer.editor.verticalScrollBar().isVisible)
    assert small_targets(writer.window) == []
    writer.window.notice.say("A message")
    writer.press("Ctrl+H")
    assert writer.window.minimumSizeHint().height() <= 600
    writer.press("Esc")
    writer.click("Dismiss")
    writer.window.resize(800, 570)
    assert writer.window.size().toTuple() == (800, 570)
    for menu in writer.window.findChildren(QMenu):
        if menu.title():
            menu.popup(QPoint())
            rows = [menu.actionGeometry(a) for a in menu.actions() if not a.isSeparator()]
            assert min(row.height() for row in rows) >= 44
            menu.close()
    for name in ("Settings", "Words"):
        writer.click(name)
        dialog = QApplication.activeModalWidget()
        for tab in range(dialog.tabs.count()):
            dialog.tabs.setCurrentIndex(tab)
            assert small_targets(dialog) == []
        assert dialog.minimumSizeHint().width() <= 800 and dialog.minimumSizeHint().height() <= 510
        dialog.reject()


def text_share(writer, *size):
    writer.window.resize(*size)
    QTest.qWait(20)
    return writer.window.arrangement.page.height() / size[1]


def test_the_text_keeps_its_room(writer):
    default = Settings().window_width, Settings().window_height
    for message in ("One", "Two", "Three"):
        writer.window.notice.say(message)
    assert (text_share(writer, *default) > 0.39, text_share(writer, 800, 570) > 0.23) == (
        True,
        True,
    )
    writer.click("Dismiss", "Dismiss", "Dismiss", "No thanks")
    assert (text_share(writer, *default) > 0.45, text_share(writer, 800, 570) > 0.32) == (
        True,
        True,
    )


def test_one_strip_shows_at_a_time_and_none_is_lost(writer):
    window, remedied = writer.window, []
    window.notice.offer("First", "Mend", lambda: remedied.append(True))
    window.notice.say("Second")
    assert (writer.notice, window.neural.isVisible()) == ("Second", False)
    assert writer.button("Dismiss").text() == "Dismiss (1 more)"
    writer.click("Dismiss")
    assert (writer.notice, window.neural.isVisible()) == ("First", False)
    writer.click("Mend")
    assert (remedied, writer.notice, window.neural.isVisible()) == ([True], "", True)
    writer.press("Ctrl+F")
    assert not window.neural.isVisible()
    writer.press("Esc")
    assert window.neural.isVisible()


@pytest.mark.parametrize("font_size", [15, 72])
def test_in_a_small_window_each_command_has_its_icon_and_its_whole_word(writer, font_size):
    writer.set(font_size=font_size)
    text_share(writer, writer.window.minimumWidth(), 570)
    toolbar = writer.window.findChild(QToolBar)
    buttons = [toolbar.widgetForAction(a) for a in toolbar.actions() if not a.isSeparator()]
    assert len(buttons) == 14
    for button in buttons:
        assert button.isVisible() and not button.icon().isNull()
        assert button.fontMetrics().horizontalAdvance(button.text()) < button.width()


def test_the_folded_menus_are_reached_by_their_button_and_by_keys(writer):
    text_share(writer, 800, 570)
    assert writer.window.menuBar().height() == 0
    writer.click("Menu")
    assert [action.text() for action in writer.menu().actions()][::6] == ["&File", "&Help"]
    writer.menu().close()
    writer.refocus()
    writer.press("Alt+E")
    assert writer.menu().title() == "&Edit"
    writer.menu().close()


def test_zoom_reaches_menus_and_dialogs_and_they_fit_the_screen(writer):
    menu, room = writer.window.menuBar().actions()[0].menu(), writer.window.screen().size()
    usual = menu.font().pointSizeF()
    writer.set(font_size=72)
    assert menu.font().pointSizeF() > 1.1 * usual
    for name in ("Settings", "Words"):
        writer.click(name)
        dialog = QApplication.activeModalWidget()
        assert writer.button("Close").font().pointSizeF() > 1.1 * usual
        assert dialog.size().boundedTo(room) == dialog.size()
        for tab in range(dialog.tabs.count()):
            dialog.tabs.setCurrentIndex(tab)
            QTest.qWait(10)
            for button in dialog.tabs.currentWidget().findChildren(QPushButton):
                assert button.mapTo(dialog, button.rect().topRight()).x() < dialog.width()
        dialog.reject()
    writer.set(font_size=15)
    assert menu.font().pointSizeF() == usual


def test_line_spacing_parts_wrapped_lines_and_a_click_between_them_finds_its_column(writer):
    def tops():
        document = writer.editor.text_document
        starts = (
            document.firstBlock().layout().lineAt(1).textStart(),
            document.lastBlock().position(),
        )
        return [writer.editor.cursorRect(document.selection(p, p)).top() for p in (0, *starts)]

    writer.type("word " * 30 + "\nend", settle=False)
    first, second, last = tops()
    writer.set(line_spacing=200)
    writer.type("s")
    assert tops() == pytest.approx([first, 2 * second - first, 2 * last - first], abs=3)
    between = QPoint(9, 2 * second - first - 4)
    QTest.mouseClick(writer.editor.viewport(), Qt.MouseButton.LeftButton, pos=between)
    assert writer.editor.cursorRect().left() < 20
    writer.press("Ctrl+Z")
    assert writer.text.endswith("end")
