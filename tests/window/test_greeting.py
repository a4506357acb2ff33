"""A German letter goes on with a small letter after its greeting."""

import pytest

from textnext_desktop.text.caret import read_caret
from textnext_desktop.text.language import load_language

from .test_languages import speaks


@pytest.mark.parametrize(
    ("code", "before", "wants_capital"),
    [
        ("de", "Liebe Anna,\n", False),
        ("de", "Liebe Anna,\r\n\r\nvie", False),
        ("de", "Liebe Anna!\n", True),
        ("de", "Liebe Anna,\ndanke. ", True),
        ("fr", "Chère Anne,\n", True),
        ("en", "Dear Ann,\nth", True),
    ],
)
def test_the_capital_after_a_greeting(code, before, wants_capital):
    assert read_caret(before, load_language(code)).wants_capital == wants_capital


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_it_is_offered_small_and_not_flagged(open_window, qtbot, gap):
    writer = open_window()
    writer.choose("Language", "Deutsch")
    speaks(writer, "de")
    writer.type(f"Liebe Anna,{gap}viele")
    writer.click("vielen")
    writer.type("Dank. Ich komme uber Ostern. ")
    writer.press("F7")
    qtbot.waitUntil(lambda: writer.window.editor.textCursor().hasSelection())
    assert writer.window.editor.textCursor().selectedText() == "uber"
