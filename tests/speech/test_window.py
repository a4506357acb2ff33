"""Speech as the views and the settings use it."""

import pytest

from tests.window.test_settings import open_page, stored
from textnext_desktop.speech import voices
from textnext_desktop.speech.errors import SpeechError
from textnext_desktop.speech.natural.catalogue import natural_voices
from textnext_desktop.speech.natural.installer import install
from textnext_desktop.ui.access import voice_setup
from textnext_desktop.ui.access.speech import Speech

from .listener import WOMAN
from .room import loudness, seconds
from .test_speaker import PlainVoice

ROW = "Woman, American (natural)"


@pytest.fixture
def voice(monkeypatch):
    voice = PlainVoice()
    voice.chosen = []
    monkeypatch.setattr(voices, "system_voice", lambda _, name: voice.chosen.append(name) or voice)
    monkeypatch.setattr(voice_setup, "system_voice_names", lambda _: ["en:Ann", "en:<b>Bob"])
    return voice


def signals_of(speech):
    told = []
    speech.started.connect(told.append)
    speech.reading.connect(lambda *span: told.append(span))
    speech.finished.connect(lambda: told.append("finished"))
    return told


def test_a_view_is_told_each_word(writer, voice, qtbot):
    speech = writer.window.speech
    told = signals_of(speech)
    writer.type("No. Yes, please. ")
    speech.say("interrupted")
    assert speech.speak_sentence() == len("Yes, please. ")
    qtbot.waitUntil(lambda: not speech.is_speaking)
    assert told == ["interrupted", "finished", "Yes, please.", (0, 3), (5, 11), "finished"]


def test_echo_is_quiet_unless_asked_for_and_allowed(writer, voice, qtbot):
    is_allowed = True
    speech = Speech(writer.window.session, writer.window.bar, lambda: is_allowed)
    told = signals_of(speech)
    speech.echo("off", " ")
    writer.set(speak_typed="word")
    is_allowed = False
    speech.echo("private", " ")
    is_allowed = True
    speech.echo("plain", " ")
    qtbot.waitUntil(lambda: bool(voice.texts))
    speech.close()
    assert (voice.texts, told) == (["plain"], [])


def test_a_voice_is_heard_as_it_is_chosen(writer, voice, qtbot):
    open_page(writer, "Speech")
    qtbot.waitUntil(lambda: bool(writer.window.speech.setup.system_names))
    writer.click("Voice: Previous", "Volume: less", "Speak as I type: Words")
    qtbot.waitUntil(lambda: bool(voice.texts))
    assert voice.chosen == [stored().voice] == ["en:<b>Bob"]
    assert (stored().speech_volume, stored().speak_typed) == (90, "word")


def test_each_language_keeps_its_voice(writer, voice, qtbot):
    writer.set(voice="de:Anna\nen:Ann")
    open_page(writer, "Speech")
    qtbot.waitUntil(lambda: bool(writer.window.speech.setup.system_names))
    writer.click("Voice: Next")
    qtbot.waitUntil(lambda: bool(voice.texts))
    assert (voice.chosen, stored().voice) == (["en:<b>Bob"], "de:Anna\nen:<b>Bob")
    chosen = voices.with_choice("en", WOMAN, stored().voice)
    firsts = [voices.Voices().candidates(chosen, code)[0] for code in ("en", "de", "fr")]
    assert firsts == [WOMAN, "de:Anna", ""]


def test_one_click_gives_a_natural_voice(writer, room, hub, qtbot):
    setup = writer.window.speech.setup
    page = open_page(writer, "Speech")
    assert hub.asked == []
    writer.click(f"{ROW}: Download 64 MB")
    page.window().reject()
    qtbot.waitUntil(lambda: not setup.downloading, timeout=60_000)
    assert stored().voice == WOMAN
    open_page(writer, "Speech")
    with qtbot.waitSignal(writer.window.speech.finished, timeout=60_000):
        writer.click("Voice: Try it")
    assert loudness(room.take()) > 0.03
    writer.will_answer("Yes")
    writer.click(f"{ROW}: Remove")
    assert (stored().voice, natural_voices()[WOMAN].folder.exists()) == ("", False)


def test_a_broken_download_is_named_and_a_cancelled_one_goes_on(writer, hub, qtbot):
    setup, voice = writer.window.speech.setup, natural_voices()[WOMAN]
    open_page(writer, "Speech")
    hub.most_bytes = 3_000_000
    writer.click(f"{ROW}: Download 64 MB")
    qtbot.waitUntil(lambda: not setup.downloading, timeout=60_000)
    assert "closed early" in writer.notice
    hub.most_bytes = None
    writer.button(f"{ROW}: Download 64 MB").click()
    writer.button(f"{ROW}: Cancel").click()
    qtbot.waitUntil(lambda: not setup.downloading, timeout=60_000)
    assert (stored().voice, voice.is_installed) == ("", False)
    install(voice, lambda _: None)
    assert (hub.asked[-1][1] >= 3_000_000, voice.is_installed) == (True, True)


def test_a_damaged_download_is_not_installed(hub):
    voice = natural_voices()[WOMAN]
    voice.folder.mkdir(parents=True)
    voice.files[1].path_in(voice.folder).write_bytes(b"wrong")
    with pytest.raises(SpeechError, match="was damaged"):
        install(voice, lambda _: None)
    assert not voice.is_installed


def test_attention_is_loud_however_soft_the_voice(writer, room):
    writer.set(speech_volume=10)
    writer.window.speech.attention()
    room.wait_for_sound()
    heard = room.take()
    assert (loudness(heard) > 0.25, seconds(heard) > 2) == (True, True)
