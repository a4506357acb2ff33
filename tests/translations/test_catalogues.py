"""The .ts and .qm files. `python -m release.translations` brings them up to date."""

import ast
import pickle
import re
from pathlib import Path, PurePath
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

import textnext_desktop
from release import trimming
from textnext_desktop.bundled import TRANSLATIONS
from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message, joined
from textnext_desktop.prediction.language_guess import COMMON_WORDS
from textnext_desktop.text.language import built_in_models
from textnext_desktop.text.limits import LINE_TOO_LONG
from textnext_desktop.ui import translation
from textnext_desktop.ui.translation import name_of, tr, translated, wanted_language

CODES = sorted(path.stem for path in TRANSLATIONS.glob("*.ts"))
each_language = pytest.mark.parametrize("code", CODES)


def catalogue(code):
    """By source and comment: the finished translation, or its plural forms."""
    found = {}
    for message in ElementTree.parse(TRANSLATIONS / f"{code}.ts").iter("message"):
        element = message.find("translation")
        forms = [form.text for form in element] or [element.text]
        if all(forms) and not element.get("type"):
            found[message.findtext("source"), message.findtext("comment", "")] = forms
    return found


@pytest.fixture(scope="module")
def marked():
    """Found without lupdate, which overlooks a call inside an f-string."""
    found = set()
    for path in Path(textnext_desktop.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "Message"):
                assert not isinstance(node.args[0], ast.JoinedStr), f"{path}:{node.lineno}"
                if isinstance(node.args[0], ast.Constant):
                    source, comment, *_ = [*node.args, ast.Constant("")]
                    given = {each.arg for each in node.keywords}
                    assert set(re.findall(r"{(\w+)", source.value)) == given, source.value
                    found.add((source.value, comment.value))
    return found


def test_each_built_in_language_has_its_menus_under_its_own_name(qapp):
    names = {language.code: language.name for language in built_in_models()}
    assert {code: name_of(code) for code in names} == names


@each_language
def test_every_marked_text_is_translated_and_no_other(marked, code):
    assert marked ^ set(catalogue(code)) == set()


@each_language
def test_a_translation_has_the_values_and_the_mnemonic_of_its_source(code):
    def marks(text):
        return sorted(re.findall(r"{[^{}]*}|[{}]|%Ln|&(?=\w)|…$|sudo .*", text))

    pairs = ((source, form) for (source, _), forms in catalogue(code).items() for form in forms)
    assert [pair for pair in pairs if marks(pair[0]) != marks(pair[1])] == []


@each_language
def test_the_compiled_file_is_up_to_date(qapp, code):
    compiled = QTranslator()
    assert compiled.load(str(TRANSLATIONS / f"{code}.qm"))
    for (source, comment), forms in catalogue(code).items():
        counts = range(120) if "%Ln" in source else [-1]
        assert {compiled.translate("", source, comment, n) for n in counts} == set(forms)


def test_a_release_keeps_our_catalogues_and_those_of_qt_for_the_same_languages():
    ours, qt = "textnext_desktop/resources/translations", "PySide6/Qt/translations"
    places = [f"{ours}/de.qm", f"{ours}/de.ts", f"{qt}/qtbase_de.qm", f"{qt}/qtbase_ko.qm"]
    kept = trimming.needed((place, "", "DATA") for place in [*places, f"{qt}/qt_help_de.qm"])
    assert [PurePath(place).name for place, *_ in kept] == ["de.qm", "qtbase_de.qm"]


@pytest.mark.parametrize(
    ("named", "system", "shown"),
    [
        ([""], ["ja-JP", "fr-CA", "de"], "fr"),
        ([""], ["en-GB", "de"], "en"),
        ([""], ["C"], "en"),
        (["", "de_AT.UTF-8"], ["fr"], "de"),
        (["es", "de"], ["fr"], "es"),
        (["../de", "xx"], ["fr"], "fr"),
    ],
)
def test_which_language_the_menus_have(monkeypatch, named, system, shown):
    monkeypatch.setattr(translation, "system_languages", lambda: system)
    assert wanted_language(*named) == shown


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("en", ["0 words", "1 word", "12,345 words", "1.5 s"]),
        ("de", ["0 Wörter", "1 Wort", "12.345 Wörter", "1,5 s"]),
        ("fr", ["0 mot", "1 mot", "12\u202f345 mots", "1,5 s"]),
    ],
)
def test_plurals_and_numbers(menus_in, code, texts):
    menus_in(code)
    counts = [tr("%Ln word(s)", "", count) for count in (0, 1, 12_345)]
    assert [*counts, tr("{seconds:.1f} s", seconds=1.5)] == texts


def test_a_message_is_english_until_the_window_shows_it(menus_in, tmp_path):
    menus_in("de")
    with pytest.raises(OSError) as missing:
        (tmp_path / "none").read_bytes()
    opening = Message("{path} cannot be opened: {cause}.", path="a", cause=cause_of(missing.value))
    adding = Message("That was not added: {cause}.", cause=ValueError(LINE_TOO_LONG))
    message = pickle.loads(pickle.dumps(joined(opening, "", adding)))
    assert message == (
        "a cannot be opened: No such file or directory. "
        "That was not added: a line would have more than 50,000 characters."
    )
    assert translated(str(RuntimeError(message))) == (
        "a lässt sich nicht öffnen: Die Datei oder den Ordner gibt es nicht. "
        "Das wurde nicht eingefügt: Eine Zeile hätte mehr als 50.000 Zeichen."
    )


@pytest.mark.parametrize("text", ["Cancel", "{word}", "{", "%Ln %n %1", "1,000.5", "word(s)"])
def test_the_users_text_stays_as_it_is(menus_in, text):
    menus_in("de")
    assert translated(text) == translated(joined(text)) == text
    assert tr("Word: {word}", word=text) == f"Wort: {text}"


@each_language
def test_the_key_for_ones_details_does_not_pass_for_a_word_key(code):
    commonest = (COMMON_WORDS / f"{code}.txt").read_text("utf-8").splitlines()[-1].split()[:200]
    (title,) = catalogue(code)["Me", "On a key"]
    assert title.lower() not in commonest
