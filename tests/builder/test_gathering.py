import shutil
import subprocess

import pytest
from click.testing import CliRunner

from build_model.gathering.__main__ import gather
from build_model.gathering.formats import read_documents
from build_model.gathering.near_duplicates import near_duplicates
from build_model.gathering.sources import Origin, load_sources
from tests.building import as_text, invented_sentences, write
from textnext_desktop.bundled import RESOURCES
from textnext_desktop.text.language import built_in_models

LONG = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen"


@pytest.mark.parametrize(
    ("line", "is_copy"),
    [
        ("tom is at home", True),
        ("Mary is at home!", True),
        ("Mary was at home.", False),
        ("Go away!", True),
        ("Go home.", False),
        (f"And so {LONG}", True),
        (f"{LONG[:44]} and a good many other words that are new", False),
    ],
)
def test_near_duplicates(line, is_copy):
    training = ["Tom is at home.", "Go away.", LONG]
    assert near_duplicates(["Nothing like it", line], training).tolist() == [False, is_copy]


@pytest.mark.parametrize(
    ("options", "content", "documents"),
    [
        ({"column": 1}, "Hi.\tHallo.\nNo.\tNein.", ["Hallo.\nNein."]),
        ({"format": "csv", "column": 1}, '1,"Ja, gut."\n2,Nein.', ["Ja, gut.\nNein."]),
        ({"format": "conll"}, "1\tUn\tun\n2\tchat\tchat\n\n1\tOui\toui", ["Un chat \nOui "]),
        ({"format": "wikiextractor"}, '<doc id="1">\nTitle\nText.\n</doc>\n' * 2, ["Text.\n"] * 2),
        (
            {"format": "tei"},
            '<TEI xmlns="http://www.tei-c.org/ns/1.0"><p>Header</p>'
            "<body><p>Ein <hi>Haus</hi>\n steht.</p></body></TEI>",
            ["Ein Haus steht."],
        ),
    ],
)
def test_formats(options, content, documents):
    assert read_documents(content.encode(), Origin("", "", "", **options)) == documents


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_tenth_is_set_aside_by_document_and_a_left_out_source_is_never_trained_on(tmp_path):
    clone = tmp_path / "clones" / "owner" / "texts"
    for number in range(60):
        lines = as_text(invented_sentences(5, seed=number)).splitlines()
        write(clone / f"{number}.txt", "".join(f"d{number} d{number} {line}\n" for line in lines))
    write(clone / "other.md", "quite daß another kind\n")
    git = ["git", "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Texts"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    commit = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
    origin = f'repository = "owner/texts", commit = "{commit}"'
    sources = f"""format = 1
        replace = [["daß", "dass"]]
        sources = [
            {{ name = "a", origins = [{{ {origin}, files = '.*txt' }}] }},
            {{ name = "b", left_out = true, origins = [{{ {origin}, files = '.*md' }}] }},
        ]"""
    arguments = [write(tmp_path / "s.toml", sources), tmp_path, "--clones", tmp_path / "clones"]
    assert CliRunner().invoke(gather, list(map(str, arguments))).exit_code == 0

    def documents(part):
        lines = (tmp_path / part / "a.txt").read_text().splitlines()
        return {line.split()[0] for line in lines if line}

    assert 2 <= len(documents("set-aside")) <= 12
    assert len(documents("train")) == 60 - len(documents("set-aside"))
    assert not documents("train") & documents("set-aside")
    assert (tmp_path / "left-out" / "b.txt").read_text() == "quite dass another kind\n\n"
    assert not (tmp_path / "train" / "b.txt").exists()


@pytest.mark.parametrize("path", sorted((RESOURCES / "recipes" / "sources").iterdir()))
def test_each_card_names_every_commit(path):
    model = next(model for model in built_in_models().values() if model.stem == path.stem)
    card = model.with_suffix(".md").read_text(encoding="utf-8")
    for origin in (origin for source in load_sources(path) for origin in source.origins):
        assert f"{origin.repository}@{origin.commit[:10]}" in card
