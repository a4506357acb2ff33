import tomllib

import pytest
from PySide6.QtCore import QSize

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.widgets.icons import icon
from textnext_desktop.ui.widgets.theme import Theme

NAMES = tomllib.loads((RESOURCES / "icons" / "lines.toml").read_text("utf-8"))


def solid_colours(picture):
    pixels = (picture.pixelColor(x, y) for x in range(48) for y in range(48))
    return {pixel.name() for pixel in pixels if pixel.alpha() == 255}


@pytest.mark.parametrize("name", NAMES)
def test_an_icon_is_drawn_at_the_screens_scale(qapp, name):
    picture = icon(name).pixmap(QSize(24, 24), 2).toImage()
    assert (picture.size(), picture.devicePixelRatio()) == (QSize(48, 48), 2)
    assert solid_colours(picture)


def test_an_icon_follows_a_change_of_theme(qapp):
    theme, stop = Theme(qapp), icon("stop")
    for name, text in (("contrast", "#ffffff"), ("light", "#17191d")):
        theme.follow(Settings(theme=name))
        assert text in solid_colours(stop.pixmap(QSize(48, 48)).toImage())
    theme.deleteLater()
