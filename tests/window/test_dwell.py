"""A head or an eye never holds still, so the pointer trembles on whatever comes under it."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from textnext_desktop.ui.widgets.menu import Menu


@pytest.fixture
def rest_at(writer, qtbot):
    writer.set(dwell=True, automatic_capitals=False)
    dwell = writer.window.inputs.dwell
    dwell.seconds = 0.01
    dwell.point_at(QPoint(-500, -500))

    def rest_at(place):
        for shift in (0, 2, -1):
            QCursor.setPos(place + QPoint(shift, shift))
            dwell.point_at(QCursor.pos())
            qtbot.wait(80)

    earlier = QCursor.pos()
    yield rest_at
    QCursor.setPos(earlier)


def middle(widget, area=None):
    return widget.mapToGlobal((area or widget.rect()).center())


def menu_over(writer, key, chosen):
    """Its first entry lies on the key."""
    menu = Menu(writer.window)
    for title in ("first", "second", "third"):
        menu.add(title, lambda title=title: chosen.append(title))
    menu.popup(middle(key) - QPoint(20, 20))
    return menu


def test_a_menu_that_opens_under_the_pointer_waits_for_it_to_move(writer, rest_at):
    key, chosen = writer.button("w"), []
    key.clicked.connect(lambda: menu_over(writer, key, chosen))
    rest_at(middle(key))
    assert chosen == []
    menu = QApplication.activePopupWidget()
    rest_at(middle(menu, menu.actionGeometry(menu.actions()[2])))
    assert chosen == ["third"]


def test_the_key_under_a_menu_that_closes_waits_too(writer, rest_at):
    key, chosen = writer.button("w"), []
    menu_over(writer, key, chosen)
    rest_at(middle(key))
    assert (chosen, writer.text) == (["first"], "")
    rest_at(middle(writer.button("e")))
    rest_at(middle(key))
    assert writer.text == "ew"


def test_a_window_that_opens_under_the_pointer_waits_too(writer, rest_at):
    place = middle(writer.button("w"))
    writer.window.hide()
    QCursor.setPos(place)
    writer.window.inputs.dwell.pass_over(place)
    writer.window.show()
    rest_at(middle(writer.button("w")))
    assert writer.text == ""
