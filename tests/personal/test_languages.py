"""Each language has its own learned words."""

import json
from collections import Counter
from contextlib import ExitStack, closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.model.file import ModelError
from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.personal.profile import Profile
from textnext_desktop.personal.quick_phrases import starting_phrases
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.prediction.context import read_context
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.storage import learned
from textnext_desktop.storage.folders import learned_store, settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.text.language import load_language

from ..building import write
from .test_learn_command import run
from .test_sentences import history, on_disk
from .test_store import requests, serve

ENGLISH, GERMAN = load_language("en"), load_language("de")


@pytest.fixture
def models(small_model, foreign_models):
    return {"en": small_model, **foreign_models}


@pytest.fixture
def start(models):
    with ExitStack() as stack:

        def started(code):
            profile = stack.enter_context(closing(Profile(learned_store())))
            assistant = Assistant(profile, Settings())
            assistant.load(models[code])
            return assistant

        yield started


def offers(assistant, before):
    return assistant.predictor.suggest(before, 3)


def stored():
    """The uses of each word, by language."""
    with closing(Profile(learned_store())) as profile:
        languages = profile.contents().languages
    return {code: {row[0]: row[2] for row in each.forms} for code, each in languages.items()}


def fill(assistant, name):
    profile, code = assistant.profile, assistant.language.code
    assert assistant.learn(f"ja {name} ja") and profile.set_hidden(f"un{name}", True)
    assert profile.hear(f"Oh {name}.", "", assistant.language, keep=True)
    assert profile.edit_phrases(code, lambda phrases: phrases.add_group(name))


def test_words_sentences_and_phrases_stay_in_their_language(start, models):
    assistant = start("de")
    profile = assistant.profile
    fill(assistant, "Zwickau")
    profile.replace_snippet("", Snippet("myname", "Jo"))
    assert "Zwickau" in offers(assistant, "ja Zw")
    assistant.load(models["en"])
    assert "Zwickau" not in offers(assistant, "ja Zw") + offers(assistant, "ja ")
    assert not (profile.words or profile.hidden or history(profile) or profile.followers("ja"))
    assert profile.quick_phrases("en") == starting_phrases("en")
    assert profile.snippets.all == (Snippet("myname", "Jo"),)
    assistant.load(models["de"])
    assert "Zwickau" in offers(assistant, "ja Zw") and profile.hidden == {"unzwickau"}
    assert history(profile) == ["Oh Zwickau."]
    assert profile.quick_phrases("de").groups[-1].name == "Zwickau"


def test_a_word_passes_as_right_only_in_its_language(start):
    assistant, text = start("de"), "I will see the hause today."
    assistant.add("hause")
    assistant.load(BUILT_IN_MODEL)
    assert [text[flag.start : flag.end] for flag in assistant.flags(text)] == ["hause"]
    assistant.add("hause")
    assert not list(assistant.flags(text))


def test_a_failed_load_leaves_the_language(start, tmp_path):
    assistant = start("de")
    assistant.learn("in Zwickau")
    with pytest.raises(ModelError):
        assistant.load(tmp_path / "gone.tnm")
    assistant.learn("in Zwickau")
    assert "Zwickau" in offers(assistant, "in Zw")
    assert stored() == {"de": {"in": 2, "zwickau": 2}}


def test_a_text_is_learned_in_another_language_without_a_switch(start, models):
    assistant = start("en")
    assistant.learn("in Zwickau")
    assistant.learn("Zwickau in", GERMAN)
    assistant.learn("nach Zwiesel", GERMAN)
    recent = lambda: assistant.predictor.recent_text.before(read_context("", "", ENGLISH))  # noqa: E731
    assert recent() == "in Zwickau\n" and "Zwiesel" not in offers(assistant, "in Zwie")
    assistant.load(models["de"])
    assert recent() == "" and "Zwiesel" in offers(assistant, "nach Zwie")
    assert stored()["en"] == {"in": 1, "zwickau": 1}


def test_forgetting_a_word_leaves_it_to_other_languages(start, models):
    assistant = start("de")
    assistant.learn("in Zwickau")
    assistant.load(models["en"])
    assistant.learn("in Zwickau")
    assistant.forget(["Zwickau"])
    for language in (ENGLISH, GERMAN):
        assistant.learn("Zwickau", language)
    assert stored() == {"en": {"in": 1}, "de": {"in": 1, "zwickau": 2}}


@pytest.mark.parametrize("named_in", ["en", "de", "fr"])
def test_a_secret_that_is_named_afterwards_leaves_every_language(start, named_in):
    for code in ("en", "de"):
        assistant = start(code)
        assistant.learn("zorblatt")
        assistant.profile.hear("zorblatt", "", assistant.language, keep=True)
    assert b"zorblatt" in on_disk()
    assistant = start(named_in)
    assistant.profile.hear("That is my password.", "zorblatt\n", assistant.language, keep=True)
    assert b"zorblatt" not in on_disk()


def test_export_erase_and_import_take_every_language(start, tmp_path):
    german, english, export = start("de"), start("en"), tmp_path / "words.json"
    fill(german, "Zwickau")
    fill(english, "Okonkwo")
    before = english.profile.contents()
    english.export_to(export)
    assert english.profile.erase() and not stored()
    assert b"zwickau" not in on_disk() and "Zwickau" not in offers(german, "ja Zw")
    assert start("fr").import_from(export).endswith("into the words for Deutsch, English.")
    assert english.profile.contents() == before and list(before.languages) == ["de", "en"]
    assert "Zwickau" in offers(german, "ja Zw")


@pytest.mark.parametrize(
    ("languages", "said"),
    [
        (None, "damaged"),
        ({"de": []}, "damaged"),
        ({"": {"words": [], "sequences": [], "hidden": ["a"]}}, "damaged"),
        (dict.fromkeys(range(101)), "more than 100 languages"),
    ],
)
def test_an_export_with_bad_languages_is_refused(tmp_path, languages, said):
    export = {"kind": "TextNext words", "format": 3, "languages": languages, "snippets": {}}
    path = write(tmp_path / "words.json", json.dumps(export))
    assert said in Assistant(Profile(), Settings()).import_from(path)


def test_each_language_has_its_own_limits_and_ageing(start, monkeypatch):
    monkeypatch.setattr(learned, "AGEING_WORDS", 10)
    monkeypatch.setattr(learned, "MOST_FORMS", 3)
    assistant = start("en")
    assistant.learn("one two three four five six")
    assistant.learn("a b c d e f g h", GERMAN)
    assert len(stored()["de"]) == 8
    assistant.learn("a b c", GERMAN)
    assert stored()["de"] == dict.fromkeys("abc", pytest.approx(1.8))
    assert list(stored()["en"].values()) == [1] * 6


def test_processes_in_different_languages_share_the_store(models):
    processes = [serve(models[code], "--profile") for code in ("en", "de", "de")]
    for process in processes:
        print(requests(*[{"learn": "ja"}] * 30), end="", file=process.stdin, flush=True)
    assert [process.communicate() for process in processes] == [("{}\n" * 30, "")] * 3
    assert stored() == {"en": {"ja": 30}, "de": {"ja": 60}}


def test_a_refused_first_edit_in_a_language_is_no_damage(start):
    profile = start("de").profile
    with pytest.raises(ValueError, match="empty"):
        profile.edit_phrases("de", lambda phrases: phrases.add_group(""))
    assert profile.add("Zwickau") and not profile.take_problems()


def test_the_command_learns_in_the_chosen_language_or_the_named_one(tmp_path, models):
    SettingsFile(settings_folder()).change(language="fr")
    for word, options in [
        ("un", []),
        ("ein", ["--language", "de"]),
        ("да", ["--model", models["ru"]]),
    ]:
        assert run("learn", write(tmp_path / "note.txt", word), *options).exit_code == 0
    SettingsFile(settings_folder()).change(model=str(tmp_path / "unplugged.tnm"))
    result = run("learn", tmp_path / "note.txt")
    assert result.exit_code == 1 and "is missing. Nothing was learned." in result.stderr
    assert stored() == {"fr": {"un": 1}, "de": {"ein": 1}, "ru": {"да": 1}}


CODES = st.sampled_from(["en", "de", "DE", "x'; --"])
STEPS = st.tuples(
    st.sampled_from(["use", "learn", "learn", "forget", "erase"]), CODES, st.sampled_from("abc")
)


@settings(max_examples=40)
@given(st.lists(STEPS, max_size=15))
def test_the_words_in_use_are_always_those_of_their_language(steps):
    expected, in_use = Counter(), "en"
    with closing(Profile()) as profile:
        for step, code, word in steps:
            if step == "use":
                profile.use_language(in_use := code)
            elif step == "learn":
                profile.learn(tally_text(word, ENGLISH), code)
                expected[code, word] += 1
            elif step == "forget":
                profile.forget([word])
                del expected[in_use, word]
            else:
                profile.erase()
                expected.clear()
            uses = {(in_use, word): own.uses for word, own in profile.words.items()}
            assert uses == {key: count for key, count in expected.items() if key[0] == in_use}
