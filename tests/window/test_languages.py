import pytest

from textnext_desktop.text.language import built_in_models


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
