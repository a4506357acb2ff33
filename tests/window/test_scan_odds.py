"""The scanning layout, the odds of the next key, and the groups that are made of them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnext_desktop.prediction.next_keys import next_key_odds
from textnext_desktop.text.caret import read_caret
from textnext_desktop.text.key_layout import key_shares, load_key_layout
from textnext_desktop.text.language import language_codes, load_language
from textnext_desktop.text.scanning_layout import scanning_layout
from textnext_desktop.ui.access.grouping import group_by_odds


@pytest.mark.parametrize("code", [*language_codes(), "unknown"])
def test_a_scanning_layout_loses_no_character_and_puts_the_commoner_sooner(code):
    language = load_language(code)
    (table, rows), shares = scanning_layout(language), key_shares(language)

    def faces(table):
        return sorted(face for row in table for key in row for face in vars(key).values())

    assert faces(table) == faces(load_key_layout(language.keyboard))
    steps = {
        table[slot[0]][slot[1]].letter: row + column
        for row, slots in enumerate(rows)
        for column, slot in enumerate(slots)
        if not isinstance(slot, str)
    }
    assert len(steps) == sum(map(len, table))
    in_order = [steps[c] for c in sorted(filter(str.isalpha, steps), key=lambda c: -shares[c])]
    assert in_order == sorted(in_order)


@given(st.dictionaries(st.integers(0, 60), st.floats(0, 1), min_size=8))
def test_groups_hold_each_choice_once_and_the_likelier_takes_no_more_steps(odds):
    groups = group_by_odds(odds, {"pinned": 1})
    steps = {each: g + place for g, group in enumerate(groups) for place, each in enumerate(group)}
    assert (sum(map(len, groups)), steps.keys()) == (len(odds) + 1, {*odds, "pinned"})
    assert groups[1][1] == "pinned"
    assert all(steps[a] <= steps[b] for a in odds for b in odds if odds[a] > odds[b])


def odds_after(english, text, offered=(), passed=()):
    caret = read_caret(text, english.language)
    return next_key_odds(english.model, english.language, caret, offered, passed)


@pytest.mark.parametrize(
    ("text", "offered", "passed", "likeliest"),
    [
        ("see you tomorr", (), (), "o"),
        ("see you tomorr", ("tomorrow",), (), 0),
        ("I don", (), (), "'"),
        ("Where are you going now ", (), (), "?"),
        ("See you later ", (), (), "."),
        ("to th", (), ("the", "them", "their", "these", "there"), "i"),
        ("my zqxv", (), (), " "),
    ],
)
def test_the_likeliest_next_key(english, text, offered, passed, likeliest):
    odds = odds_after(english, text, offered, passed)
    assert max(odds, key=odds.get) == likeliest


def test_rescored_suggestions_are_trusted_more(english):
    asked = english.model, english.language, read_caret("my ", english.language), ("leg",), ()
    assert next_key_odds(*asked)[0] < next_key_odds(*asked)["s"]
    odds = next_key_odds(*asked, is_rescored=True)
    assert max(odds, key=odds.get) == 0


@given(text=st.text(max_size=12))
def test_any_text_leaves_every_letter_a_chance(english, text):
    if read_caret(text, english.language):
        odds = odds_after(english, text, ("the",))
        assert all(0 < odds[letter] <= 1.1 for letter in "abcdefghijklmnopqrstuvwxyz")
