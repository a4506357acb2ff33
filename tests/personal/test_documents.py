"""Text, Markdown and Word files, as they come to be learned."""

import random
import tracemalloc
import zipfile

import pytest

from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.personal.secrets import GAP
from textnext_desktop.personal.writings import batches, markdown
from textnext_desktop.personal.writings.learning import learn_files
from textnext_desktop.text.language import load_language

from ..building import write
from .test_mail import RUSSIAN, save
from .test_writings import taught

TRANSITIONAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def document(path, body, namespace=TRANSITIONAL, part="word/document.xml"):
    with zipfile.ZipFile(path, "w") as archive:
        link = f'<Relationship Type="{namespace}/officeDocument" Target="{part}"/>'
        archive.writestr("_rels/.rels", f"<Relationships>{link}</Relationships>")
        spaces = f'xmlns="{namespace}" xmlns:mc="urn:compatibility"'
        archive.writestr(part.lstrip("/"), f"<document {spaces}><body>{body}</body></document>")
    return path


@pytest.mark.parametrize("namespace", [TRANSITIONAL, STRICT])
@pytest.mark.parametrize("part", ["word/document.xml", "/word/document2.xml"])
@pytest.mark.parametrize("name", ["a.docx", "a.doc"])
def test_each_word_of_a_document_is_read_once(tmp_path, namespace, part, name):
    box = "<txbxContent><p><r><t>A box</t></r></p></txbxContent>"
    body = (
        f"<p><r><t>Dear Oko</t><mc:AlternateContent><mc:Choice>{box}</mc:Choice>"
        f"<mc:Fallback>{box}</mc:Fallback></mc:AlternateContent><t>nkwo</t></r></p>"
        "<p><moveFrom><r><t>Moved</t></r></moveFrom></p><p><moveTo><r><t>Moved</t></r></moveTo></p>"
    )
    path = document(tmp_path / name, body, namespace, part)
    assert taught(path) == (["Dear Okonkwo", "A box", "Moved"], ())


def test_nothing_of_a_damaged_document_is_learned(tmp_path):
    lines, (problem,) = taught(document(tmp_path / "a.docx", "<p><r><t>Mine</t></r></p><p>"))
    assert not lines and "damaged" in problem


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("---\nFirst words.\n\n---\nLast", ["First words.", "Last"]),
        ("---\n\nNote: first\n\n---\nLast", ["Note: first", "Last"]),
        ("---\nNote: first\n\nSecond\n\n---\nLast", ["Note: first", "Second", "Last"]),
        ("---\n# First\n- second\n---\nLast", ["First", "second", "Last"]),
        ("---\n# no\ntitle: no\n\ndate made: no\ntags:\n- no\n  - no\n... \nLast", ["Last"]),
        ('+++\ntitle = "no"\n+++\nLast', ["Last"]),
        ("First<br>last", ["First", "last"]),
    ],
)
def test_front_matter_is_told_from_a_first_section(tmp_path, text, lines, line_end):
    path = save(tmp_path / "a.md", text.replace("\n", line_end).encode("utf-8-sig"))
    assert taught(path) == (lines, ())


BLOCKS = [
    lambda n: "mine " * n,
    lambda n: "mine mine\n" * n,
    lambda n: "- mine\n" * n,
    lambda n: "1. mine\n\n    mine\n\n" * n + "# mine",
    lambda n: "> no\n" + "no no\n" * n,
    lambda n: "> " + "no " * n,
    lambda n: "- mine\n  > no\n" + "  no\n" * n + "\n# mine",
    lambda n: "````\n" + "no\n\n```\n" * n + "````",
    lambda n: "- ```\n" + "  no\n\n" * n + "  ```\n# mine",
    lambda n: "# mine\n\n" + "    no no\n\n" * n,
    lambda n: "<!--\n" + "no\n\n" * n + "-->",
]


@pytest.mark.parametrize("seed", range(20))
def test_markdown_gives_the_same_words_wherever_it_is_cut(monkeypatch, seed):
    chance = random.Random(seed)
    text = "\n\n".join(chance.choice(BLOCKS)(chance.randint(1, 60)) for _ in range(30))
    monkeypatch.setattr(markdown, "PIECE_CHARACTERS", chance.randint(40, 200))
    prose = " ".join(paragraphs for paragraphs, _ in markdown.markdown_paragraphs(text))
    assert prose.replace(GAP, " ").split() == ["mine"] * text.count("mine")


@pytest.mark.parametrize("unit", ["*a* b ", "- a b\n"])
def test_the_parser_of_markdown_never_holds_more_than_a_piece(monkeypatch, unit):
    monkeypatch.setattr(markdown, "PIECE_CHARACTERS", 300)
    text = unit * 4000
    [*markdown.markdown_paragraphs(unit)]
    tracemalloc.start()
    words = sum(prose.count("b") for prose, _ in markdown.markdown_paragraphs(text))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert words == 4000 and peak < 1_000_000


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
@pytest.mark.parametrize("gap", [" ", "\n", "\n\n", "\n" * 50], ids=len)
def test_no_cut_parts_a_secret_from_its_cue(tmp_path, monkeypatch, name, gap):
    monkeypatch.setattr(batches, "BATCH_CHARACTERS", 2000)
    secret = gap.join(["password", "is", "now", "Zorblatt"])
    text = "".join(f"{secret}.\n{'and so on ' * n}with Okonkwo.\n" for n in [*range(6, 26)] * 20)
    tallies = []
    for _ in learn_files(
        [write(tmp_path / name, text)],
        lambda batch: not tallies.append(tally_text(batch, load_language("en"))),
    ):
        pass
    assert not any("Zorblatt" in tally.uses for tally in tallies)
    assert sum(tally.uses["Okonkwo"] for tally in tallies) == 400


def test_no_cut_parts_a_secret_from_a_cue_that_follows_it():
    filler = "x " * (batches.BATCH_CHARACTERS // 2 - 6)
    text = f"{filler}. Zorblatt is my password. {filler}"
    found = [batch for batch, _ in batches.batches([(text, 1)]) if batch]
    assert found[1].startswith(" is my") and "Zorblatt" not in found[0]


def test_a_list_of_names_comes_line_by_line(tmp_path):
    names = ["Brindlemoor", "Okonkwo", "Jean-Luc"] * 5000
    assert taught(write(tmp_path / "names.txt", "\n".join(names))) == (names, ())


def test_a_guessed_encoding_is_told(tmp_path):
    path = save(tmp_path / "a.txt", RUSSIAN.encode("cp1251"))
    assert taught(path) == ([RUSSIAN], ())
    assert [*learn_files([path], bool)][-1].notes == ("a.txt was read as windows-1251.",)


def test_a_stray_byte_is_named_and_then_costs_only_its_word(tmp_path):
    path = save(tmp_path / "a.txt", "Café crème\nbro".encode() + b"\xffken caf\xe9 end")
    assert taught(path) == ([], ("a.txt was passed over: byte 17, on line 2, is not UTF-8.",))
    assert taught(path, codec="utf-8") == (["Café crème", f"{GAP} {GAP} end"], ())


def test_a_named_encoding_does_not_garble_the_unicode_beside_it(tmp_path):
    paths = [save(tmp_path / f"{c}.txt", RUSSIAN.encode(c)) for c in ("koi8-r", "utf-8", "utf-16")]
    assert taught(*paths, codec="koi8-r") == ([RUSSIAN] * 3, ())


def test_a_pause_stops_it_at_the_next_batch(tmp_path):
    texts = []
    path = write(tmp_path / "a.txt", "some words here\n" * 20_000)
    *_, last = learn_files(
        [path], lambda text: not texts.append(text), is_paused=lambda: bool(texts)
    )
    assert len(texts) == 1 and "paused" in last.problems[0]
