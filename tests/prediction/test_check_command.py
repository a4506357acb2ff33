import json

import pytest
from click.testing import CliRunner

from textnext_desktop.cli.main import main

TEXT = "Café is fine.\n\nI got a leter form my uncle.\n"


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), **options)


def places(result):
    return [line.rpartition(".txt:")[2].partition(",")[0] for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("codec", "ending"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")],
)
def test_a_file_as_people_save_it(tmp_path, codec, ending):
    (path := tmp_path / "a.txt").write_bytes(TEXT.replace("\n", ending).encode(codec))
    result = run("check", path)
    assert result.stdout.startswith(f"{path}:3:9: ")
    assert (places(result), result.exit_code) == (["3:9: leter -> letter", "3:15: form -> from"], 1)


@pytest.mark.parametrize("text", ["", "All is well.\n"])
def test_a_right_text_prints_nothing(text):
    result = run("check", "--no-neural", "-", input=text)
    assert (result.output, result.exit_code) == ("", 0)


def test_a_file_that_cannot_be_read_is_named_and_the_others_are_checked(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, "utf-8")
    (tmp_path / "long.txt").write_text("a " * 30_000)
    (tmp_path / "b.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    names = ("gone.txt", "b.png", "long.txt", "a.txt")
    result = run("check", *(tmp_path / name for name in names))
    assert (len(places(result)), result.exit_code) == (2, 2)
    for name, line in zip(names[:3], result.stderr.splitlines(), strict=True):
        assert f"{name} was not checked: " in line


def test_a_model_with_no_word_list_is_refused_and_not_called_right(foreign_models):
    result = run("check", "--model", foreign_models["ru"], "-", input="Это ашибка.")
    assert ("without a word list" in result.stderr, result.exit_code) == (True, 2)


def test_the_protocol_counts_code_points_and_forgets_earlier_requests():
    check = {"check": "👍🏽 I got a leter form my uncle."}
    requests = [check, {"text": "a leter form him, a leter form"}, {"check": 3}, check]
    result = run("serve", input="\n".join(map(json.dumps, requests)))
    first, _, refusal, last = map(json.loads, result.stdout.splitlines())
    flags = [(flag["start"], flag["end"], flag["words"][0]) for flag in first["flags"]]
    assert flags == [(11, 16, "letter"), (17, 21, "from")]
    assert "error" in refusal
    assert last == first
