"""Stores and exports of formats 1 and 2, which name no language."""

import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

import pytest

from textnext_desktop.bundled import BUILT_IN_MODEL, BUILT_IN_MODELS
from textnext_desktop.model.file import ModelError
from textnext_desktop.personal.profile import Profile
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.storage.exchange import read_export
from textnext_desktop.storage.folders import learned_store
from textnext_desktop.storage.language_index import UNASSIGNED
from textnext_desktop.storage.settings import Settings
from textnext_desktop.storage.store import Contents
from textnext_desktop.text.language import load_language

from .test_sentences import history, on_disk

EARLIER = Path(__file__).with_name("earlier")
"""Stores and their exports, each as the release in its name wrote it."""
NAMES = {"en": "0.1.0-en", "ru": "0.2.0-ru", "de": "format2-de"}
GERMAN_MODEL = BUILT_IN_MODELS / "german.tnm"


@pytest.fixture
def start():
    with ExitStack() as stack:

        def started(model, named=""):
            profile = stack.enter_context(closing(Profile(learned_store())))
            assistant = Assistant(profile, Settings(model=str(named)))
            with suppress(ModelError):
                assistant.load(model)
            return assistant

        yield started


def install(code):
    shutil.copyfile(EARLIER / f"{NAMES[code]}.sqlite3", learned_store())


def whole(code, under=None):
    """All that the store held, by what the same release exported of it."""
    export = read_export(EARLIER / f"{NAMES[code]}.json")
    return Contents({under or code: export.languages[UNASSIGNED]}, export.snippets)


def sql(*statements):
    with closing(sqlite3.connect(learned_store())) as database, database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


def has_words(assistant):
    assistant.profile.refresh()
    return "zorblatt" in assistant.profile.words


@pytest.mark.parametrize("first", ["en", "built-in de", "own de"])
def test_with_no_model_named_english_words_become_english(start, foreign_models, first):
    install("en")
    model = {"en": BUILT_IN_MODEL, "built-in de": GERMAN_MODEL, "own de": foreign_models["de"]}
    assert has_words(start(model[first])) == (first == "en")
    english = start(BUILT_IN_MODEL)
    assert english.profile.contents() == whole("en") and not english.profile.take_problems()
    assert "Okonkwo" in english.predictor.suggest("I met O")


@pytest.mark.parametrize("code", NAMES)
def test_they_go_to_the_named_model_whichever_starts_first(start, foreign_models, code):
    install(code)
    english = start(BUILT_IN_MODEL, named=foreign_models["fr"])
    assert english.profile.contents() == whole(code, "fr") and not has_words(english)
    assert has_words(start(foreign_models["fr"]))


def test_a_built_in_model_is_known_after_its_installation_has_moved(start, tmp_path):
    install("de")
    named = tmp_path / "resources" / "models" / "german.tnm"
    assert start(BUILT_IN_MODEL, named).profile.contents() == whole("de")


@pytest.mark.parametrize("before", [[], [BUILT_IN_MODEL, BUILT_IN_MODELS / "french.tnm"]])
def test_they_stay_with_a_model_that_only_the_command_line_named(start, tmp_path, before):
    install("de")
    others = [start(model) for model in before]
    own = start(shutil.copyfile(GERMAN_MODEL, tmp_path / "own.tnm"))
    assert own.profile.contents() == whole("de") and has_words(own)
    assert not any(map(has_words, [*others, start(BUILT_IN_MODEL)]))


def test_a_small_own_model_that_knows_few_of_them_keeps_them_too(start, foreign_models):
    install("ru")
    assert not has_words(start(foreign_models["fr"]))
    russian = start(foreign_models["ru"])
    assert has_words(russian) and russian.add("Zorblatt")
    assert russian.profile.contents() == whole("ru")


def test_english_keeps_words_of_another_language_until_a_model_has_it(start):
    install("de")
    english = start(BUILT_IN_MODEL)
    assert has_words(english) and history(english.profile) == ["Der Reiher hat Hunger."]
    assert start(GERMAN_MODEL).profile.contents() == whole("de")
    assert not has_words(english)


def test_names_alone_serve_english_and_an_own_model_until_that_learns(start, foreign_models):
    install("en")
    sql("DELETE FROM forms WHERE word = form")
    assert not has_words(start(GERMAN_MODEL))
    own, english = start(foreign_models["ru"]), start(BUILT_IN_MODEL)
    assert has_words(own) and has_words(english)
    own.learn("да")
    assert has_words(own) and not has_words(english) and not english.profile.words


def test_they_wait_for_a_model_on_an_unplugged_disk(start, foreign_models, tmp_path):
    install("ru")
    named = tmp_path / "own.tnm"
    assert not has_words(start(named, named))
    # The writer turns to English meanwhile, so the settings no longer name it.
    english = start(BUILT_IN_MODEL)
    assert not has_words(english) and english.learn("heron")
    shutil.copyfile(foreign_models["ru"], named)
    languages = start(BUILT_IN_MODEL).profile.contents().languages
    assert languages["ru"] == whole("ru").languages["ru"]
    assert [row[0] for row in languages["en"].forms] == ["heron"]


@pytest.mark.parametrize("code", ["en", "de"])
def test_a_named_model_that_is_gone_leaves_them_to_one_that_fits(start, tmp_path, code):
    install(code)
    waiting = start(tmp_path / "gone.tnm", named=tmp_path / "gone.tnm")
    waiting.learn("Heron", load_language(code))
    assistant = start({"en": BUILT_IN_MODEL, "de": GERMAN_MODEL}[code])
    assert has_words(assistant) and assistant.forget(["Heron"])
    assert assistant.profile.contents() == whole(code)


def test_words_that_wait_are_exported_and_erased(start, tmp_path):
    install("de")
    assistant = start(BUILT_IN_MODEL, named=tmp_path / "unplugged.tnm")
    assistant.export_to(export := tmp_path / "words.json")
    assert assistant.profile.erase()
    assert b"okonkwo" not in on_disk() and b"unplugged" not in on_disk()
    assistant.import_from(export)
    assert assistant.profile.contents() == whole("de")


@pytest.mark.parametrize(
    ("code", "in_use", "expected"),
    [
        ("en", "built-in de", "en"),
        ("en", "ru", "en"),
        ("de", "en", "de"),
        ("de", "ru", "de"),
        ("ru", "ru", "ru"),
        ("ru", "built-in de", "en"),
    ],
)
def test_an_export_is_imported_as_its_likeliest_language(
    start, foreign_models, code, in_use, expected
):
    assistant = start({"en": BUILT_IN_MODEL, "built-in de": GERMAN_MODEL, **foreign_models}[in_use])
    assert "was imported" in assistant.import_from(EARLIER / f"{NAMES[code]}.json")
    assert assistant.profile.contents() == whole(code, expected)


@pytest.mark.parametrize(("code", "is_named"), [("en", False), ("ru", False), ("de", True)])
def test_a_read_only_store_is_read(start, foreign_models, monkeypatch, code, is_named):
    install(code)
    before, connect = learned_store().read_bytes(), sqlite3.connect
    monkeypatch.setattr(
        sqlite3,
        "connect",
        lambda path, **options: connect(f"{path.as_uri()}?mode=ro", uri=True, **options),
    )
    model = {"en": BUILT_IN_MODEL, **foreign_models}[code]
    assistant = start(model, model if is_named else "")
    assert has_words(assistant) and not assistant.profile.take_problems()
    assert assistant.profile.contents() == whole(code, UNASSIGNED)
    assert not assistant.learn("heron") and "read-only" in assistant.profile.take_problems()[0]
    assert learned_store().read_bytes() == before


@pytest.mark.parametrize("code", NAMES)
def test_an_older_window_that_is_open_reads_on_and_cannot_write(start, code):
    install(code)
    with closing(sqlite3.connect(learned_store(), isolation_level=None)) as older:
        forms = older.execute("SELECT * FROM forms").fetchall()
        start(BUILT_IN_MODEL)
        assert older.execute("SELECT * FROM forms").fetchall() == forms
        for table in ("forms", "sequences", "hidden", "ageing", "sentences", "quick_phrases"):
            # "No such table" would make it set the store aside.
            with pytest.raises(sqlite3.OperationalError, match="is a view"):
                older.execute(f"DELETE FROM {table}")
        assert older.execute("PRAGMA user_version").fetchall() == [(3,)]


@pytest.mark.parametrize("code", ["ru", "de"])
def test_a_kill_before_any_statement_loses_nothing(foreign_models, monkeypatch, tmp_path, code):
    install(code)
    left, connect = {}, sqlite3.connect
    settings = Settings(model=str(foreign_models[code]))

    def watched(*arguments, **options):
        database = connect(*arguments, **options)
        files = partial(learned_store().parent.glob, "learned*")
        database.set_trace_callback(
            lambda _: left.setdefault(tuple((path.name, path.read_bytes()) for path in files()))
        )
        # So that pages reach the file before the commit.
        database.execute("PRAGMA cache_size = 1")
        return database

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", watched)
        Assistant(Profile(learned_store()), settings).profile.close()
    assert sum(len(files) > 1 for files in left) > 2
    for number, files in enumerate(left):
        (folder := tmp_path / str(number)).mkdir()
        for name, content in files:
            (folder / name).write_bytes(content)
        with closing(Profile(folder / "learned.sqlite3")) as profile:
            Assistant(profile, settings)
            assert profile.contents() == whole(code) and not profile.take_problems()


def test_the_phrases_of_a_damaged_earlier_store_reach_their_language(start):
    install("de")
    data = learned_store().read_bytes()
    learned_store().write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])
    profile = start(GERMAN_MODEL, named=GERMAN_MODEL).profile
    assert "set aside" in profile.take_problems()[0]
    assert history(profile) == ["Der Reiher hat Hunger."]
    assert profile.quick_phrases("de").groups == (("Tee", ("Mit Milch, bitte.",)),)
