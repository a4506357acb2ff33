import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnext_desktop.session.offer import Offer, arrange
from textnext_desktop.text.key_layout import Modifiers, load_key_layout
from textnext_desktop.text.language import load_language

from .buffer import Buffer
from .scenarios import scenarios

PRINTABLE = "".join(map(chr, range(33, 127)))


def play(language, start, steps):
    buffer = Buffer(start, load_language(language))
    for step in steps:
        buffer.press(step)
    return buffer.text


@pytest.mark.parametrize(("language", "start", "steps", "result"), list(scenarios(["<Undo>"])))
def test_scenario(language, start, steps, result):
    assert play(language, start, steps) == result


@pytest.mark.parametrize(
    ("start", "word", "result"), [("Je aim|", "aime", "Je aime |"), ("«bon|", "bonne", "«bonne |")]
)
def test_a_field_that_cannot_delete_still_gets_the_word(start, word, result):
    buffer = Buffer(start, load_language("fr"))
    buffer.can_apply = lambda edit: edit.insert.startswith(word)
    buffer.press(f"[{word}]")
    assert buffer.text == result


@given(st.text())
def test_without_an_accept_the_text_is_as_typed(text):
    assert play("en", "|end", text) == f"{text}|end"


@given(st.lists(st.sampled_from([*" .,?\"'()-/’", "<Enter>", "[word]"]), max_size=20))
def test_the_rules_move_only_spaces(steps):
    written = "".join(step.strip("[]") for step in steps if step != "<Enter>")
    result = "".join(play("en", "|", steps).split())
    marks = [
        character for character in written if not character.isalpha() and character not in " '’"
    ]
    assert [c for c in result[:-1] if not c.isalpha() and c not in "'’"] == marks


def test_a_word_keeps_its_button():
    earlier = Offer(labels=("the", "This", "that"))
    offer = arrange(["they", "that", "this"], earlier, is_in_word=True)
    assert (offer.labels, offer.best) == (("they", "this", "that"), "they")
    assert arrange(["that"], earlier, is_in_word=True).labels == ("", "", "that")
    assert arrange(["that", "a"], earlier, is_in_word=False).labels == ("that", "a", "")


@pytest.mark.parametrize(
    ("language", "first_row", "needed"),
    [
        ("en", "qwerty", PRINTABLE),
        ("de", "qwertz", PRINTABLE + "äöüÄÖÜß€„“"),
        ("fr", "azerty", PRINTABLE + "àâçéèêëîïôœùûüÿÀÂÇÉÈÊÎÔŒ«»€"),
        ("ru", "йцукен", "".join(map(chr, range(0x410, 0x450))) + "ёЁ«»№0123456789.,!?-"),
    ],
)
def test_a_languages_keyboard_has_its_characters(language, first_row, needed):
    keys = [key for row in load_key_layout(load_language(language).keyboard) for key in row]
    pages = [
        Modifiers(shift, False, symbols) for shift in (False, True) for symbols in (False, True)
    ]
    assert {key.face(page) for key in keys for page in pages} >= set(needed)
    assert "".join(key.letter for key in keys).startswith(first_row)
