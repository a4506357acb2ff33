import json
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.personal.profile import Profile
from textnext_desktop.storage import learned
from textnext_desktop.storage.folders import learned_store, settings_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.text.language import load_language

ENGLISH = load_language("en")


def learn(text):
    with closing(Profile(learned_store())) as profile:
        profile.learn(tally_text(text, ENGLISH))
        return profile.take_problems()


def uses():
    with closing(Profile(learned_store())) as profile:
        profile.refresh()
        assert not profile.take_problems()
        return {word: own.uses for word, own in profile.words.items()}


def serve(model, *arguments, **options):
    command = [sys.executable, "-B", "-m", "textnext_desktop.cli", "serve"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([*command, "--model", model, *arguments], text=True, **pipes, **options)


def requests(*objects):
    return "".join(json.dumps(request) + "\n" for request in objects)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_the_owner_can_read_it(tmp_path, monkeypatch):
    monkeypatch.setenv("TEXTNEXT_HOME", str(tmp_path / "new"))
    learn("word")
    assert [path.stat().st_mode & 0o077 for path in (learned_store(), tmp_path / "new")] == [0, 0]


def test_serve_stores_only_with_a_profile_and_while_learning_is_on(small_model):
    lesson = requests({"learn": "I met Okonkwo."}, {"text": "Oko", "n": 1})
    taught = '{}\n{"words": ["Okonkwo"]}\n'
    assert serve(small_model).communicate(lesson)[0] == taught
    assert not learned_store().exists()
    assert serve(small_model, "--profile").communicate(lesson)[0] == taught
    stored = learned_store().read_bytes()
    SettingsFile(settings_folder()).change(learning=False)
    assert serve(small_model, "--profile").communicate(lesson)[0] == taught
    assert learned_store().read_bytes() == stored


def test_two_processes_at_once_lose_nothing(small_model):
    processes = [serve(small_model, "--profile") for _ in range(2)]
    for process in processes:
        print(requests(*[{"learn": "one two"}] * 60), end="", file=process.stdin, flush=True)
    assert [process.communicate() for process in processes] == [("{}\n" * 60, "")] * 2
    assert uses() == {"one": 120, "two": 120}


def test_one_window_sees_what_another_learned():
    with closing(Profile(learned_store())) as profile:
        profile.refresh()
        learn("heron")
        profile.refresh()
        assert list(profile.words) == ["heron"]


@pytest.mark.slow
def test_a_kill_at_any_moment_leaves_whole_paragraphs(small_model):
    chance, confirmed = random.Random(0), 0
    for _ in range(6):
        with serve(small_model, "--profile") as process:
            print(requests(*[{"learn": "one two"}] * 500), end="", file=process.stdin, flush=True)
            process.stdout.readline()
            time.sleep(chance.uniform(0, 0.05))
            process.kill()
            confirmed += 1 + process.stdout.read().count("{}")
        assert uses()["one"] == uses()["two"] >= confirmed


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 500,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
)
def test_a_damaged_store_is_set_aside_and_learning_goes_on(damage):
    learn("old")
    damaged = damage(learned_store().read_bytes())
    learned_store().write_bytes(damaged)
    (problem,) = learn("new")
    kept = learned_store().with_name("learned.sqlite3.damaged-1")
    assert f"set aside as {kept}" in problem
    assert (kept.read_bytes(), uses()) == (damaged, {"new": 1})
    with closing(Profile(learned_store())) as profile:
        profile.erase()
    assert not kept.exists()


def test_a_newer_store_is_left_alone():
    learn("old")
    with closing(sqlite3.connect(learned_store())) as database:
        database.execute("PRAGMA user_version = 4")
    stored = learned_store().read_bytes()
    assert "a newer TextNext wrote it" in learn("new")[0]
    assert learned_store().read_bytes() == stored


def test_a_folder_that_cannot_be_made_gives_a_message(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TEXTNEXT_HOME", str(tmp_path / "file" / "home"))
    with pytest.raises(OSError) as refusal:
        learned_store().parent.mkdir(parents=True, exist_ok=True)
    assert f"cannot be used: {refusal.value.strerror}." in learn("word")[0]


def test_a_full_disk_gives_a_message_and_suggestions_go_on(small_model):
    resource = pytest.importorskip("resource")
    learn("I met Okonkwo.")
    process = serve(
        small_model,
        "--profile",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    replies, _ = process.communicate(requests({"learn": "secret"}, {"text": "Oko", "n": 1}))
    assert list(map(json.loads, replies.splitlines())) == [
        {"error": "Your words cannot be saved: the disk is full or failing."},
        {"words": ["Okonkwo"]},
    ]


def test_counts_age_and_the_store_stays_bounded(monkeypatch):
    monkeypatch.setattr(learned, "AGEING_WORDS", 100)
    monkeypatch.setattr(learned, "MOST_FORMS", 20)
    monkeypatch.setattr(learned, "MOST_SEQUENCES", 30)
    with closing(Profile(learned_store())) as profile:
        profile.add("Kept")
        learn("often " * 10)
        learn(" ".join(f"w{a}{b}" for a in "abcdefghij" for b in "abcdefghij"))
        contents = profile.contents().languages["en"]
    assert (len(contents.forms), len(contents.sequences)) == (21, 30)
    assert (uses()["often"], uses()["kept"]) == (pytest.approx(9), 0)
