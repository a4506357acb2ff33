import pytest


@pytest.fixture
def finding(writer):
    writer.editor.load("Cat 👍🏽 cat,\r\nconcat\n<cat>")
    writer.press("Ctrl+H")
    writer.type("cat")
    return writer


def found(writer):
    return writer.editor.textCursor().selectionStart()


def test_it_finds_as_one_types_and_goes_round(finding):
    places = [found(finding)]
    for key in ("Return", "Ctrl+G", "Ctrl+G", "Return", "Ctrl+Shift+G"):
        finding.press(key)
        places.append(found(finding))
    assert places == [0, 9, 17, 22, 0, 22]
    finding.press("Esc")
    assert finding.editor.hasFocus()


@pytest.mark.parametrize(
    ("options", "result"),
    [
        ([], "cats 👍🏽 cats,\r\nconcats\n<cats>"),
        (["Match case", "Whole words"], "Cat 👍🏽 cats,\r\nconcat\n<cats>"),
    ],
)
def test_replacing_all_is_one_step(finding, options, result):
    before = finding.text
    finding.window.find_bar.replacement.setFocus()
    finding.click_keys("c", "a", "t", "s")
    finding.click(*options, "Replace all")
    assert finding.text == result
    finding.click("Undo")
    assert finding.text == before


def test_replacing_one_moves_on_and_never_touches_other_text(finding):
    finding.click("Replace")
    assert (finding.text[:7], found(finding)) == (" 👍🏽 cat", 6)
    finding.editor.selectAll()
    finding.click("Replace")
    assert finding.text.count("cat") == 3


def test_a_miss_is_told(finding):
    finding.type("z")
    assert "Not found" in finding.window.status.currentMessage()


def test_an_empty_suggestion_button_leaves_the_keys_in_the_search(writer):
    writer.editor.load("all I have")
    writer.press("Ctrl+F")
    writer.click_keys("h", "a")
    writer.click("No suggestion")
    writer.click_keys("v")
    assert (writer.text, writer.window.find_bar.sought.text()) == ("all I have", "hav")


def test_tab_goes_from_find_to_replace(writer):
    writer.press("Ctrl+H", "Tab")
    assert writer.window.find_bar.replacement.hasFocus()
