from click.testing import CliRunner

from build_model.spelling_list import build
from textnext_desktop.text.packed_words import PackedWords

from ..building import write

AFFIXES = """SET UTF-8
FLAG long
NEEDAFFIX ()
SFX Vb Y 2
SFX Vb er é/Pl er
SFX Vb er ons [^g]er
SFX Pl Y 1
SFX Pl 0 s .
PFX Re Y 1
PFX Re 0 re .
PFX El Y 1
PFX El 0 l' .
"""


def run(folder, affixes):
    write(folder / "a.aff", affixes)
    dictionary = write(folder / "a.dic", "4\nchanter/VbRe po:v\nmanger/Vb()\nami/PlEl\nÉlise\n")
    return CliRunner().invoke(build, [str(dictionary), "-o", str(folder / "a.xz")])


def test_every_form_is_listed_but_no_elision(tmp_path):
    assert run(tmp_path, AFFIXES).exit_code == 0
    verb = ["chanter", "chanté", "chantés", "chantons"]
    expected = {*verb, *(f"re{form}" for form in verb), "mangé", "mangés", "ami", "amis", "Élise"}
    assert set(PackedWords(tmp_path / "a.xz").around("ami")) == expected


def test_a_bad_dictionary_is_named(tmp_path):
    result = run(tmp_path, "SET Klingon\n")
    assert (result.exit_code, "unknown encoding" in result.output) == (1, True)
