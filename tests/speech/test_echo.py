import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnext_desktop.speech.echo import echo_of
from textnext_desktop.speech.wording import wording_of
from textnext_desktop.text.language import language_codes, load_language

UNITS = ("letter", "word", "sentence")


def echoes(keys, unit, language="en"):
    before, said = "", []
    for key in keys:
        said.append(echo_of(before, key, unit, load_language(language)))
        before += key
    return "|".join(filter(None, said))


@pytest.mark.parametrize(
    ("keys", "unit", "said"),
    [
        ("Ha, 7?\n", "letter", "capital H|A|comma|space|7|question mark|new line"),
        (["h", "ello ", ". ", "👍🏽"], "letter", "H|hello|full stop|👍🏽"),
        (["t", "o "], "letter", "T|to"),
        ("I don't, at 10:30 go\n", "word", "I|don't,|at|10:|10:30|go"),
        (["he", "llo ", "how are you ", "? "], "word", "hello|how are you"),
        ("hi  , there", "word", "hi"),
        ("Dr. Lee came. Why?! No\n\n", "sentence", "Dr. Lee came.|Why?|No"),
        (["Yes. ", "Thank you. ", "So"], "sentence", "Yes.|Thank you."),
        ("It is £3 - or 5pm.", "sentence", "It is £3 - or 5pm."),
    ],
)
def test_what_is_said(keys, unit, said):
    assert echoes(keys, unit) == said


def test_marks_have_their_names_in_each_language():
    assert echoes("Äß.", "letter", "de") == "großes Ä|ß|Punkt"
    assert all(wording_of(code).name_of(",").isalpha() for code in [*language_codes(), "xx"])


@pytest.mark.parametrize("unit", UNITS)
@pytest.mark.parametrize(
    "text", ["My password is qzqz jxjx. ", "the PIN: 9797\n", "Mein Passwort ist qzqz!\n"]
)
def test_a_secret_after_its_cue_is_never_spoken(unit, text):
    said = echoes(text, unit).replace("capital", "").lower()
    assert said
    assert not set(said) & set("qzjx97")


@pytest.mark.parametrize("unit", ["word", "sentence"])
@pytest.mark.parametrize("secret", ["Tr0ub4dor&3", "qZxKpWv", "4111111111111111"])
def test_what_looks_like_a_secret_is_left_out(unit, secret):
    assert echoes(f"Use {secret} now.", unit).replace("|", " ") == "Use now."


def test_a_sentence_leaves_out_a_secret_before_its_cue():
    assert "Zorblatt" not in echoes("Zorblatt is my password.", "sentence")


@given(st.text(max_size=30), st.text(min_size=1, max_size=5), st.sampled_from(UNITS[1:]))
def test_only_typed_words_are_spoken(before, inserted, unit):
    said = echo_of(before, inserted, unit, load_language("en"))
    assert all(word in before + inserted for word in said.split(" "))
