import gzip

import pytest

from build_model.errors import BuildError
from build_model.words.word_lists import read_word_lists

from ..building import LETTERS, predictor_for, run_builder, write

LISTED = {"café": {"café"}, "don't": {"don't"}, "paris": {"Paris"}}
SAVED = {
    "lines": "café\ndon't\nParis\n",
    "spaces": "café don’t Paris",
    "commas": "café, don't, Paris\n",
    "trailing commas": '"café",\n"don\'t",\n"Paris"\n',
    "quoted": '"café"\r\n"don\'t"\r\n"Paris"\r\n',
    "comments": "# my own, and no others\ncafé # coffee\n\n// more\ndon't\nParis\n",
    "counted": "3\ncafé\ndon't\nParis\n",
    "frequencies": "café 12\ndon't 7\nParis 1\n",
    "counts": "café,12\ndon't,7\nParis,1\n",
    "some counts": "café\ndon't,7\nParis,1\n",
    "heading": "word,count\ncafé,12\ndon't,7\nParis,1\n",
    "other heading": "Eintrag;Anteil\ncafé;0,5\ndon't;1,2E-05\nParis;1\n",
    "rank first": "rank\tspelling\tuses\n1\tcafé\t1,200\n2\tdon't\t7\n3\tParis\t1\n",
    "notes": 'note,Word\n"hot, black",café\n"two\nlines",don\'t\n,Paris\n',
    "title": "sep=;\nMy list;\n;\nWords;Kind\ncafé;noun\ndon't;verb\nParis;name\n;\n",
}
AFFIXES = """\
SET {}
COMPOUNDFLAG C
PFX U Y 1
PFX U 0 un .
SFX D Y 2
SFX D 0 ed [^y]
SFX D y ied y
SFX S Y 1
SFX S 0 s .
"""
STEMS = "9\nlock/UDS\ntry/D\tpo:verb\ncafé/S po:noun\nParis\niPhone/S\nbill\nBill\nsun/C\nhat/C\n"


def read(folder, name, content, forms=()):
    (folder / name).write_bytes(content)
    return read_word_lists([folder / name], forms)


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", SAVED)
def test_saved_otherwise(tmp_path, name, codec):
    assert read(tmp_path, "list.dic", SAVED[name].encode(codec)) == LISTED


@pytest.mark.parametrize(
    ("text", "codec"),
    [
        ("mot;nombre\ncafé;3\nété;2\nsœur;1\ngarçon;1\n", "cp1252"),
        ("привет\nписьмо\nспасибо\n", "cp1251"),
    ],
)
def test_a_list_in_a_code_page(tmp_path, text, codec):
    assert read(tmp_path, "a.csv", text.encode(codec)) == read(tmp_path, "b.csv", text.encode())


@pytest.mark.parametrize("codec", ["UTF-8", "ISO8859-1"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_hunspell_gives_inflected_and_compound_words_in_their_casing(tmp_path, codec, newline):
    (tmp_path / "a.aff").write_text(AFFIXES.format(codec), codec, newline=newline)
    forms = "Unlocked tried tryed CAFÉS paris iPhones Bill sunhat po noun мир <number>"
    listed = read(tmp_path, "a.dic", STEMS.replace("\n", newline).encode(codec), forms.split())
    assert set().union(*listed.values()) == {
        *("unlocked", "tried", "cafés", "Paris", "iPhones", "bill", "Bill", "sunhat")
    }


@pytest.mark.parametrize(("name", "codec"), [("KOI8-R", "koi8-r"), ("microsoft-cp1251", "cp1251")])
def test_hunspell_in_the_encoding_that_it_names(tmp_path, name, codec):
    (tmp_path / "a.aff").write_text(f"SET {name}\nSFX A Y 1\nSFX A 0 ы .\n", codec)
    assert read(tmp_path, "a.dic", "1\nстол/A\n".encode(codec), ["столы"]) == {"столы": {"столы"}}


@pytest.mark.parametrize(
    ("name", "content", "affixes", "said"),
    [
        ("a.txt", b"", None, "holds no words"),
        ("a.csv", b"word,count\n", None, "holds no words"),
        ("a.csv", b"cat,noun\nrun,verb\n", None, "several columns hold text"),
        ("a.csv", b'cat,1\n"dog,2\nrun,3\n', None, "quotes do not pair up"),
        ("a.json", b'["cat", "dog"]', None, "marked up"),
        ("a.gz", gzip.compress(b"cat\n", mtime=0), None, "binary"),
        ("a.txt", "café\nnaïve\n".encode() + b"\xff", None, "byte 14, on line 3, is not UTF-8"),
        ("a.dic", STEMS.encode(), None, "put a.aff beside it"),
        ("a.txt", b"2\nlock/UDS\ntry/D\n", None, "put a.aff beside it"),
        ("a.aff", AFFIXES.encode(), None, "Name the .dic file"),
        ("a.dic", b"lock/S\n", "SET UTF-8", "first line must give the number"),
        ("a.dic", STEMS.encode("utf-16"), "SET UTF-8", "Save both as UTF-8"),
        ("a.dic", STEMS.encode("cp1252"), "SET UTF-8", "on line 4, is not UTF-8"),
        ("a.dic", STEMS.encode(), "", "SET UTF-8"),
        ("a.dic", STEMS.encode(), "SET nonsense", "unknown encoding"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_rightly_is_refused(tmp_path, name, content, affixes, said):
    if affixes is not None:
        write(tmp_path / "a.aff", affixes)
    with pytest.raises(BuildError, match=f"{name} cannot be read: .*{said}"):
        read(tmp_path, name, content)


def test_a_missing_list_is_named(tmp_path):
    recipe = write(tmp_path / "r.toml", 'words.lists = ["gone.dic"]')
    result = run_builder("build", LETTERS, "--recipe", recipe, "-o", tmp_path / "m")
    assert "gone.dic cannot be read: No such file" in result.stderr


def test_a_build_keeps_the_inflected_forms_and_drops_the_misspelt(tmp_path):
    write(tmp_path / "a.aff", AFFIXES.format("UTF-8"))
    write(tmp_path / "a.dic", STEMS)
    predictor = predictor_for(tmp_path, "Bill tried tryed cafés", 'words.lists = ["a.dic"]')
    assert set(predictor.model.lexicon.forms) & {"tried", "tryed", "cafés"} == {"tried", "cafés"}


def test_capitals_for_a_sharp_s_make_no_word_of_their_own(tmp_path):
    (tmp_path / "de.aff").write_text("SET UTF-8\nCHECKSHARPS\n", "utf-8")
    forms = ["groß", "gross", "GROSS", "iss", "uss"]
    listed = read(tmp_path, "de.dic", "3\ngroß\niss\nUSS\n".encode(), forms)
    assert listed == {"groß": {"groß"}, "iss": {"iss"}, "uss": {"USS"}}
