"""The history of said sentences and the quick phrases, in the store and in the export."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.personal.profile import Profile
from textnext_desktop.personal.quick_phrases import PhraseError, QuickPhrases, starting_phrases
from textnext_desktop.personal.sentences import is_keepable, keepable_sentences
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.conversation import Conversation
from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage import spoken
from textnext_desktop.storage.folders import erasure_stamp, learned_store, settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.text.language import load_language

ENGLISH = load_language("en")
FORMAT_1 = Path(__file__).with_name("format1")
"""A store and its export, as release 0.2.0 wrote them."""


@pytest.fixture
def profile():
    with closing(Profile(learned_store())) as profile:
        yield profile


def say(profile, *lines):
    for count, line in enumerate(lines):
        assert profile.hear(line, "\n".join(lines[:count]), ENGLISH, keep=True)


def history(profile, search=""):
    return [sentence.text for sentence in profile.sentences(search)]


def on_disk():
    return b"".join(path.read_bytes() for path in learned_store().parent.glob("learned*")).lower()


def edit(profile, name, *arguments):
    assert profile.edit_phrases("en", lambda phrases: getattr(phrases, name)(*arguments))
    return dict(profile.quick_phrases("en").groups)


def test_the_most_used_come_first_then_the_recent_and_old_habits_fade(profile, monkeypatch):
    say(profile, "my leg hurts", "Tea, please. Thank you!", "My leg hurts.", "My leg hurts?")
    assert history(profile) == ["My leg hurts.", "My leg hurts?", "Thank you!", "Tea, please."]
    assert [sentence.uses for sentence in profile.sentences()] == [2, 1, 1, 1]
    assert history(profile, "TEA PL") == ["Tea, please."]
    monkeypatch.setattr(spoken, "_FADING", 0.4)
    monkeypatch.setattr(spoken, "MOST_SENTENCES", 2)
    say(profile, "Good night.")
    assert history(profile) == ["Good night.", "My leg hurts."]


@pytest.mark.parametrize(
    "sentence",
    [
        "I need 2 pillows.",
        "See you at 5:30 p.m.",
        "Ask Dr. Okonkwo.",
        "That’s well-known 👍🏽",
        "Où est le café ?",
        "What is the password?",
    ],
)
def test_everyday_sentences_are_kept_whole(sentence):
    assert keepable_sentences(f" {sentence} ", "Hello.", ENGLISH) == [sentence]


@pytest.mark.parametrize(
    "lines",
    [
        ["My password is zorblatt."],
        ["zorblatt is my password"],
        ["The door code is", "zorblatt"],
        ["What was the wifi password?", "Zorblatt."],
        ["Zorblatt.", "That is my password."],
        ["Type zorblatt77 there."],
        ["It is 4821, zorblatt."],
        ["Press 48 21, zorblatt."],
        ["Write to zorblatt@example.org today."],
        ["Try aZorblattXy."],
        ["zorblatt \ud83d"],
        ["zorblatt " * 40],
    ],
)
def test_no_sentence_with_a_secret_is_kept(profile, lines):
    say(profile, "Good morning.", *lines)
    assert b"zorblatt" not in on_disk()
    assert "Good morning." in history(profile)


def test_a_sentence_that_was_only_passed_over_keeps_its_place(profile):
    say(profile, "Yes.", "Yes.")
    say(profile, "I forgot my password.", "Yes.", "Well, that is a pity for all of us.")
    assert profile.sentences()[0][:2] == ("Yes.", 2)


@given(st.text(" \n.?!'1aZé-\u2028\r", max_size=30), st.text(" \n.pin", max_size=9))
def test_whatever_is_kept_is_one_line_that_an_import_would_take(said, before):
    for sentence in keepable_sentences(said, before, ENGLISH):
        assert sentence == " ".join(sentence.split()) and is_keepable(sentence)


def test_forgetting_takes_a_sentence_out_of_the_file(profile):
    say(profile, "Feed the heron.", "Ask Okonkwo's son.", "The Wi-Fi is off.", "I don't mind.")
    assert profile.forget_sentences(["Feed the heron."])
    assert profile.forget(["Okonkwo", "wi-fi", "Don"], from_document=["Okonkwo"])
    say(profile, "Where is Okonkwo?")
    assert history(profile) == ["I don't mind."]
    assert not any(word in on_disk() for word in (b"heron", b"okonkwo", b"wi-fi"))


def test_a_pause_keeps_nothing_but_still_guards_a_secret(english_tables):
    def make_assistant():
        predictor = lambda _, profile: Predictor(english_tables, profile)  # noqa: E731
        return Assistant(Profile(learned_store()), Settings(neural=False), predictor)

    settings, worker = SettingsFile(settings_folder()), Worker(make_assistant, BUILT_IN_MODEL)
    conversation = Conversation(worker, LearningPolicy(settings))
    conversation.said("Good morning.")
    conversation.said("I typed this in a pause.", may_keep=False)
    settings.change(learning=False)
    conversation.said("Something private.")
    conversation.said("My password is")
    settings.change(learning=True)
    conversation.said("zorblatt")
    assert worker.submit(lambda a: history(a.profile)).result(30) == ["Good morning."]
    assert conversation.recent().endswith("private.\nMy password is\nzorblatt\n")
    erasure_stamp().touch()
    assert conversation.recent() == ""
    worker.stop()
    worker.join()


def test_the_starting_phrases_have_the_urgent_ones_first():
    groups = starting_phrases("en").groups
    urgent = " ".join(groups[0].phrases[:6]).lower()
    assert all(word in urgent for word in ("yes", "no", "wait", "help", "pain", "thank"))
    assert starting_phrases("../languages/en") == QuickPhrases(())


def test_phrases_and_groups_are_added_changed_moved_and_removed(profile):
    edit(profile, "add_group", " Tea\ntime ")
    edit(profile, "rename_group", "Tea time", "tea time")
    assert next(iter(edit(profile, "move_group", "tea time", -1))) == "tea time"
    for text in ("Milk.", "<b>Sugar</b> & co", "A zorblatt."):
        edit(profile, "add_phrase", "tea time", text)
    edit(profile, "change_phrase", "tea time", "Milk.", "No milk.")
    edit(profile, "move_phrase", "tea time", "No milk.", 99)
    edit(profile, "move_phrase", "Quick", "Yes.", 0, "tea time")
    groups = edit(profile, "remove_phrase", "tea time", "A zorblatt.")
    assert groups["tea time"] == ("Yes.", "<b>Sugar</b> & co", "No milk.")
    assert groups["Quick"][0] == "No." and b"zorblatt" not in on_disk()
    for name in groups:
        edit(profile, "remove_group", name)
    with closing(Profile(learned_store())) as later:
        assert later.quick_phrases("en").groups == ()


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("add_group", "QUICK"), "Another group"),
        (("add_group", " "), "cannot be empty"),
        (("rename_group", "Quick", "x" * 31), "30 characters"),
        (("add_phrase", "Quick", "Yes."), "already"),
        (("add_phrase", "Quick", "x" * 1001), "1,000 characters"),
        (("add_phrase", "Quick", "half \ud83d"), "half of an emoji"),
        (("change_phrase", "Quick", "Yes.", "No."), "already"),
        (("move_phrase", "Quick", "Yes.", 0, "Gone"), "group is no longer"),
        (("remove_phrase", "Quick", "Gone."), "phrase is no longer"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(profile, change, said):
    with pytest.raises(PhraseError, match=said):
        edit(profile, *change)
    assert profile.quick_phrases("en") == starting_phrases("en")


def test_two_windows_keep_each_others_phrases(profile):
    with closing(Profile(learned_store())) as other:
        edit(other, "add_phrase", "Quick", "One.")
        edit(profile, "add_phrase", "Quick", "Two.")
        assert edit(other, "add_phrase", "Quick", "Three.")["Quick"][-3:] == (
            "One.",
            "Two.",
            "Three.",
        )


def test_export_erase_and_import(profile, tmp_path):
    assistant, export = Assistant(profile, Settings()), tmp_path / "words.json"
    say(profile, "Feed the heron.", "Feed the heron.")
    edit(profile, "remove_group", "Feelings")
    edit(profile, "add_phrase", "Quick", "Call Okonkwo.", 0)
    before = profile.contents()
    assistant.export_to(export)
    assert profile.erase() and b"heron" not in on_disk() and b"okonkwo" not in on_disk()
    assert (history(profile), profile.quick_phrases("en")) == ([], starting_phrases("en"))
    for _ in range(2):
        assistant.import_from(export)
        assert profile.contents() == before
    edit(profile, "change_phrase", "Quick", "Call Okonkwo.", "Call Jo.")
    assistant.import_from(export)
    assert {"Call Jo.", "Call Okonkwo."} <= set(profile.quick_phrases("en").groups[0].phrases)


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ({"sentences": [["My PIN is 4821.", 1, 1], ["a\nb", 1, 1], ["...", 1, 1]]}, "was imported"),
        ({"sentences": [["Hello.", 1]]}, "damaged"),
        ({"sentences": [["Hello.", -1, 1]]}, "damaged"),
        ({"quick_phrases": [["Quick", "Yes."]]}, "damaged"),
        ({"quick_phrases": [["Quick", ["\ud83d"]]]}, "damaged"),
        ({"quick_phrases": {"ab": []}}, "damaged"),
        ({"format": 4}, "newer"),
    ],
)
def test_an_import_brings_in_nothing_unfit(profile, tmp_path, entries, said):
    export = json.loads((FORMAT_1 / "export.json").read_bytes()) | {"format": 2} | entries
    (path := tmp_path / "words.json").write_text(json.dumps(export))
    assert said in Assistant(profile, Settings()).import_from(path)
    assert (history(profile), profile.quick_phrases("en")) == ([], starting_phrases("en"))


def test_format_1_opens_whole_and_takes_sentences():
    shutil.copyfile(FORMAT_1 / "learned.sqlite3", learned_store())
    imported = Profile()
    Assistant(imported, Settings()).import_from(FORMAT_1 / "export.json")
    with closing(Profile(learned_store())) as profile:
        for each in (profile, imported):
            say(each, "Good morning.")
            each.refresh()
        assert profile.words == imported.words and len(profile.words) == 7
        assert [*profile.contents().languages.values()] == [imported.contents().languages["en"]]
        assert history(profile) == ["Good morning."]


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_phrases_and_sentences_outlive_damage_to_the_words(is_cut_short):
    with closing(Profile(learned_store())) as profile:
        groups = edit(profile, "add_phrase", "Quick", "Call Okonkwo.")
        say(profile, "Feed the heron.")
        profile.replace_snippet("", Snippet("long", "text " * 4000))
    data = learned_store().read_bytes()
    damaged = data[:-9000] if is_cut_short else data[:4096] + b"\xff" * 4096 + data[8192:]
    learned_store().write_bytes(damaged)
    with closing(Profile(learned_store())) as profile:
        profile.refresh()
        assert "set aside" in profile.take_problems()[0]
        assert dict(profile.quick_phrases("en").groups) == groups
        assert history(profile) == ["Feed the heron."]
    assert learned_store().with_name("learned.sqlite3.damaged-1").read_bytes() == damaged


def test_phrases_that_cannot_be_read_are_set_aside_and_not_overwritten(profile):
    edit(profile, "add_phrase", "Quick", "Call Okonkwo.")
    with closing(sqlite3.connect(learned_store())) as database, database:
        database.execute("UPDATE quick_phrases_1 SET groups = substr(groups, 2)")
    assert "One." in edit(profile, "add_phrase", "Quick", "One.")["Quick"]
    assert "set aside" in profile.take_problems()[0] and b"okonkwo" in on_disk()
