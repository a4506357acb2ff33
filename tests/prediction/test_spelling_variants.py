"""Right words in rare forms, and corrections that are no help."""

import pytest

from .test_proofreading import found


@pytest.mark.parametrize(
    "text",
    [
        "He is a naïve man.",
        "Please send me your résumé and a note on your rôle.",
        "I don\u02bct know.",
        "I feel \ufb01ne today.",
    ],
)
def test_an_accent_a_ligature_or_another_apostrophe_is_no_mistake(english, text):
    assert found(english, text) == []


def test_a_slip_with_an_accent_is_still_flagged(english):
    assert found(english, "It is in thé box.") == [("thé", "the")]
    assert [written for written, _ in found(english, "Send your résumay.")] == ["résumay"]


def test_only_a_letter_that_is_a_word_is_parted_from_its_neighbour(english):
    def parted(text):
        flags = english.proofreader.flags(text)
        return [word for flag in flags for word in flag.corrections if " " in word]

    assert parted("I look forw to it. Thanksx for that.") == []
    assert "a lot" in parted("I like it alot.")
    assert "I think" in parted("Well, ithink so.")


def test_a_longer_form_of_the_word_does_not_stop_a_sure_correction(english):
    assert english.proofreader.sure_correction("I recieve ").corrections == ("receive",)
    assert english.proofreader.sure_correction("a cat wierd ") is None
