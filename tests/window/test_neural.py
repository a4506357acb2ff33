import shutil
import threading
from pathlib import Path

import pytest

from textnext_desktop.neural import store
from textnext_desktop.neural.choice import is_on
from textnext_desktop.neural.store import is_installed, model_folder
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.session import replier
from textnext_desktop.session.messages import RescorerState
from textnext_desktop.storage.folders import neural_folder, settings_folder
from textnext_desktop.storage.settings import SettingsFile

from ..fake_rescorer import FakeRescorer
from ..neural.hub import local_hub

SENTENCE = "The doctor told me to take two "
KNOWN = [f"{SENTENCE}llamas", f"Yes. {SENTENCE}llamas", "We met the United Llama Farmers"]


def until_rescoring(writer):
    writer.qtbot.waitUntil(lambda: " + " in writer.window.models.title, timeout=60_000)


@pytest.fixture
def rescorer(english_tables):
    rescorer = FakeRescorer(english_tables, *KNOWN)
    yield rescorer
    rescorer.may_answer.set()


@pytest.fixture
def rescored(open_window, rescorer, english_tables, monkeypatch):
    monkeypatch.setattr(replier, "PATIENCE_SECONDS", 30)
    model_folder(neural_folder()).mkdir(parents=True)
    writer = open_window(
        lambda _, profile: Predictor(english_tables, profile), rescorer_loader=lambda *_: rescorer
    )
    until_rescoring(writer)
    return writer


def phrase_of(writer, start):
    writer.qtbot.waitUntil(lambda: writer.window.bar.phrase.label.startswith(start))
    return writer.window.bar.phrase.label


def test_one_click_installs_it(writer, published_model, monkeypatch):
    with local_hub(published_model, monkeypatch):
        writer.click("Download")
        until_rescoring(writer)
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


def test_the_buttons_are_painted_once_with_whichever_answer_is_in_time(
    rescored, rescorer, monkeypatch
):
    shown, show = [], rescored.window.bar.buttons[0].show_word
    rescored.type(SENTENCE[:-1], settle=False)
    rescored.settle()
    rescored.window.bar.buttons[0].show_word = lambda label, **k: (
        shown.append(label) or show(label, **k)
    )
    rescored.type(" ")
    assert ("llamas" in rescored.labels, len(shown)) == (True, 1)
    monkeypatch.setattr(replier, "PATIENCE_SECONDS", 0.01)
    rescorer.may_answer.clear()
    rescored.editor.load(f"Yes. {SENTENCE[:-1]}")
    rescored.press("End")
    shown.clear()
    rescored.type(" ")
    rescorer.may_answer.set()
    rescored.qtbot.wait(200)
    assert ("llamas" in rescored.labels, len(shown)) == (False, 1)


def test_tab_takes_a_word_of_the_phrase_and_f4_all(rescored):
    rescored.editor.insert("We met the Un")
    phrase = phrase_of(rescored, "United Llama Farmers")
    assert rescored.window.ghost.text == phrase[2:]
    rescored.press("Tab")
    assert rescored.text == "We met the United "
    rescored.press("Ctrl+Z")
    phrase_of(rescored, phrase)
    rescored.press("F4")
    assert rescored.text == f"We met the {phrase} "


def test_it_can_be_switched_off(rescored):
    rescored.type(SENTENCE)
    assert "llamas" in rescored.labels
    rescored.set(neural=False)
    rescored.type("l")
    assert "llamas" not in rescored.labels


def test_without_it_phrases_come_from_the_model_and_from_learning(writer):
    writer.worker.submit(lambda assistant: assistant.learn("Greetings from Upper Slaughter\n" * 30))
    writer.learned()
    writer.editor.insert("I look forw")
    writer.click(phrase_of(writer, "forward to"))
    writer.type("it. Greetings from ")
    assert phrase_of(writer, "Upper") == "Upper Slaughter"
    assert writer.text == "I look forward to it. Greetings from "


def test_a_phrase_goes_when_the_writer_types_something_else(writer):
    writer.editor.insert("I look forw")
    phrase_of(writer, "forward to")
    writer.type("ard,")
    writer.learned()
    assert writer.window.bar.phrase.label == ""


def test_one_key_takes_each_next_word_of_a_phrase(rescored):
    rescored.editor.insert("We met the Un")
    phrase_of(rescored, "United Llama Farmers")
    rescored.press("Tab", "Tab", "Tab")
    assert rescored.text == "We met the United Llama Farmers "


def test_whoever_turned_it_off_is_not_offered_it(writer):
    assert writer.window.neural.isVisible()
    writer.set(neural=False)
    assert not writer.window.neural.isVisible()


def test_whoever_declined_it_does_not_get_it_with_a_release(open_window, tmp_path, monkeypatch):
    model_folder(tmp_path).mkdir()
    monkeypatch.setattr(store, "SHIPPED_HOME", tmp_path)
    file = SettingsFile(settings_folder())
    assert is_on(file.peek())
    file.change(neural_offer_dismissed=True)
    assert not is_on(file.peek())
    preferences = open_window().window.preferences
    assert not preferences.current.neural
    preferences.remember(neural=True)
    assert is_on(file.peek())


def test_it_says_why_a_computer_does_without_it(rescored):
    rescored.window.controller.rescorer_changed.emit(RescorerState(False, "It is too slow here."))
    assert rescored.notice == "It is too slow here."
    assert " + " not in rescored.window.status.model.text()


def test_an_earlier_releases_model_brings_an_offer_that_can_be_declined(open_window):
    shutil.copytree(Path(__file__).parents[1] / "data/neural_format_1", neural_folder())
    writer = open_window()
    assert writer.window.neural.isVisible()
    writer.click("No thanks")
    assert not writer.window.neural.isVisible()
    assert is_on(writer.window.preferences.current)


def test_with_another_language_it_is_not_started(open_window, foreign_models):
    model_folder(neural_folder()).mkdir(parents=True)
    writer = open_window(model=foreign_models["de"])
    writer.type("das hau")
    assert "rescorer" not in [thread.name for thread in threading.enumerate()]
    assert ("Haus" in writer.labels, writer.notice) == (True, "")
