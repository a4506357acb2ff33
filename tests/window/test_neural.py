import pytest
from textnext_desktop.engine import replying

from textnext_desktop.neural.installed import is_installed
from textnext_desktop.storage.folders import neural_folder

from ..neural.hub import local_hub

SENTENCE = "The doctor told me to take two "


def until_refining(writer):
    writer.qtbot.waitUntil(lambda: "neural" in writer.window.status.model.text(), timeout=60_000)


@pytest.fixture
def refined(neural_installed, writer, monkeypatch):
    monkeypatch.setattr(replying, "PATIENCE_SECONDS", 30)
    until_refining(writer)
    return writer


def phrase_of(writer, start):
    writer.qtbot.waitUntil(lambda: writer.window.bar.phrase.label.startswith(start))
    return writer.window.bar.phrase.label


def test_one_click_installs_it(writer, published_model, monkeypatch):
    with local_hub(published_model, monkeypatch):
        writer.click("Download")
        until_refining(writer)
    assert not writer.window.neural.isVisible()
    writer.click("Settings")
    writer.window.neural.remove()
    writer.qtbot.waitUntil(lambda: not writer.window.neural.activity)
    assert (is_installed(neural_folder()), writer.window.neural.isVisible()) == (False, False)


def test_with_no_network_it_says_so_and_suggests_on(writer, tmp_path, monkeypatch):
    with local_hub(tmp_path, monkeypatch):
        pass
    writer.click("Download")
    writer.qtbot.waitUntil(lambda: "cannot be reached" in writer.notice)
    writer.type("tomor")
    assert "tomorrow" in writer.labels


def test_a_dismissed_offer_stays_away(writer, open_window):
    writer.click("No thanks")
    assert not open_window().window.neural.isVisible()


def test_the_buttons_are_painted_once_with_whichever_answer_is_in_time(refined, monkeypatch):
    shown, show = [], refined.window.bar.buttons[0].show_word
    refined.type(SENTENCE[:-1], settle=False)
    refined.settle()
    refined.window.bar.buttons[0].show_word = lambda label, **k: (
        shown.append(label) or show(label, **k)
    )
    refined.type(" ")
    assert ("days" in refined.labels, len(shown)) == (True, 1)
    monkeypatch.setattr(replying, "PATIENCE_SECONDS", 0)
    refined.editor.load(f"Yes. {SENTENCE[:-1]}")
    refined.press("End")
    shown.clear()
    refined.type(" ")
    refined.qtbot.wait(700)
    assert ("days" in refined.labels, len(shown)) == (False, 1)


def test_tab_takes_a_word_of_the_phrase_and_f4_all(refined):
    refined.editor.insert("The President of the Un")
    phrase = phrase_of(refined, "United States")
    assert refined.window.suggesting.ghost.text == phrase[2:]
    refined.press("Tab")
    assert refined.text == "The President of the United "
    refined.press("Ctrl+Z")
    phrase_of(refined, phrase)
    refined.press("F4")
    assert refined.text == f"The President of the {phrase} "


def test_it_can_be_switched_off(refined):
    refined.set(neural=False)
    refined.type(SENTENCE)
    assert "days" not in refined.labels


def test_without_it_phrases_come_from_the_model_and_from_learning(writer):
    writer.worker.submit(lambda assistant: assistant.learn("Greetings from Upper Slaughter\n" * 30))
    writer.learned()
    writer.editor.insert("I look forw")
    writer.click(phrase_of(writer, "forward to"))
    writer.type("it. Greetings from ")
    assert phrase_of(writer, "Upper") == "Upper Slaughter"
    assert writer.text == "I look forward to it. Greetings from "


def test_a_phrase_goes_when_the_writer_types_on(writer):
    writer.editor.insert("I look forw")
    phrase_of(writer, "forward to")
    writer.type("a")
    writer.learned()
    assert ("forward" in writer.labels, writer.window.bar.phrase.label) == (True, "")
