"""Someone who only ever opens Talk is offered the sentence model too."""

from textnext_desktop.neural import installer
from textnext_desktop.neural.errors import NeuralError


def make_tall(talker):
    talker.window.resize(900, 780)
    talker.qtbot.waitUntil(talker.window.offer.isVisible)


def test_no_thanks_ends_the_offer_in_both_views(talker):
    make_tall(talker)
    talker.click("No thanks")
    assert talker.window.offer.isHidden()
    assert talker.writer.window.neural.isHidden()


def test_a_download_that_fails_says_why_in_talk(talker, monkeypatch):
    def fail(*_):
        raise NeuralError("There is no connection.")

    monkeypatch.setattr(installer, "install", fail)
    make_tall(talker)
    talker.click("Download")
    talker.qtbot.waitUntil(lambda: talker.notice == "There is no connection.")


def test_a_low_window_keeps_its_room_for_the_sentences(talker):
    make_tall(talker)
    talker.window.resize(800, 570)
    talker.qtbot.waitUntil(talker.window.offer.isHidden)
    talker.qtbot.waitUntil(talker.window.sentences.isVisible)
