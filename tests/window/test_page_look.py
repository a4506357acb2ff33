"""The page's tint, letter spacing, and how the best word shows at the caret."""

import pytest
from PySide6.QtCore import QPoint

from textnext_desktop.ui.widgets.look import colour
from textnext_desktop.ui.widgets.theme import Theme

TINTS = ("cream", "peach", "green", "blue", "rose")


def contrast(*colours):
    def luminance(of):
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in of.getRgbF())
        return sum(map(float.__mul__, (0.2126, 0.7152, 0.0722), linear))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def painted(writer):
    """The one colour of the empty page and of the margin beside it."""
    writer.qtbot.wait(5)
    image, editor = writer.window.grab().toImage(), writer.editor
    places = (QPoint(editor.width() // 2, editor.height() - 3), QPoint(-3, 10))
    page, margin = (image.pixelColor(editor.mapTo(writer.window, place)) for place in places)
    assert page == margin
    return page


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_each_tint_shows_and_leaves_all_readable(writer, theme):
    writer.set(theme=theme)
    plain, seen = painted(writer), set()
    for tint in TINTS:
        writer.set(page_tint=tint)
        seen.add((page := painted(writer)).name())
        assert contrast(page, colour(writer.editor, "text")) >= 7
        for name in ("muted", "error", "accent"):
            assert contrast(page, colour(writer.editor, name)) >= 4.5
    assert len(seen - {plain.name()}) == len(TINTS)
    writer.set(page_tint="none")
    assert painted(writer) == plain


def test_a_tint_follows_the_theme_and_yields_to_high_contrast(writer):
    writer.set(theme="light", page_tint="cream")
    light = painted(writer)
    writer.set(theme="contrast")
    assert painted(writer).name() == "#000000"
    writer.set(theme="dark")
    assert 0 < painted(writer).lightness() < 60
    assert colour(writer.editor, "text").lightness() > 200
    # As when the system's scheme changes, with no change of the settings.
    settings = writer.window.preferences.current
    Theme(writer.window).follow(type(settings)(theme="light"))
    assert painted(writer) == light


def test_spacing_widens_the_text_and_the_ghost_and_is_not_saved(writer, tmp_path):
    writer.set(phrases=False)
    writer.type("I am looking forw")
    ghost, caret = writer.window.ghost, writer.editor.cursorRect
    plain = caret().left(), ghost.width(), writer.editor.document().availableUndoSteps()
    writer.set(letter_spacing=50, page_tint="blue")
    assert caret().left() > 1.4 * plain[0]
    assert ghost.width() > 1.3 * plain[1]
    assert ghost.x() == caret().right() + 1
    assert writer.editor.document().availableUndoSteps() == plain[2]
    writer.will_answer(tmp_path / "a.txt")
    writer.press("Ctrl+S")
    assert (tmp_path / "a.txt").read_bytes() == b"I am looking forw"


def test_a_lone_i_is_framed_and_stands_off_the_caret(writer):
    ghost = writer.window.ghost
    assert ghost.text == "I"
    assert ghost.width() >= ghost.height()
    assert ghost.x() > writer.editor.cursorRect().right() + 2
    image = ghost.grab().toImage()
    assert image.pixelColor(ghost.width() // 2, 0) == colour(ghost, "edge")
