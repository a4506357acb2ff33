"""Keys saved in German, French or Spanish, beside Onboard's and Presage's models.

    python benchmarks/languages.py BENCH GATHERED MODEL

BENCH holds typist.py and peers/. GATHERED is a folder that build_model.gathering wrote.
"""

import json
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from textnext_desktop.bundled import command_for
from textnext_desktop.model.file import read_model

_EXISTING = click.Path(exists=True, path_type=Path)
_WORDS_PER_DOCUMENT = 150


@click.command()
@click.argument("bench", type=_EXISTING)
@click.argument("gathered", type=_EXISTING)
@click.argument("model", type=_EXISTING)
@click.option("--words", default=3000, help="From each source.")
@click.option("--tuning", is_flag=True, help="Other set-aside text, and no peers or left-out text.")
def measure(bench: Path, gathered: Path, model: Path, words: int, tuning: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        serve = [*command_for("textnext-cli"), "serve", "--no-neural", "--model", str(model)]
        engines = {"TextNext": shlex.join(serve)}
        if not tuning:
            engines |= _peers(bench, read_model(model).language, folder)
        for part in ("set-aside",) if tuning else ("set-aside", "left-out"):
            texts = [_sample(path, folder, tuning) for path in sorted((gathered / part).iterdir())]
            for name, engine in engines.items():
                typist = [sys.executable, bench / "typist.py", f"--words={words}", *texts]
                lines = subprocess.check_output([*typist, "--engine", engine], text=True)
                rows = list(map(json.loads, lines.splitlines()))
                each = ", ".join(f"{row['file']} {row['keys_saved']}" for row in rows)
                mean = statistics.mean(row["keys_saved"] for row in rows)
                reply = statistics.median(row["p50_ms"] for row in rows)
                click.echo(f"{part}, {name}: {mean:.1f} ({each}), {reply:.2f} ms a reply")


def _sample(path: Path, folder: Path, tuning: bool) -> Path:
    """Passages from each document in turn, so that no one decides. Tuning has the odd ones."""
    passages: list[tuple[int, list[str]]] = []
    for document in path.read_text(encoding="utf-8").split("\n\n")[tuning::2]:
        words = 0
        for line in document.splitlines():
            if not words or words // _WORDS_PER_DOCUMENT > passages[-1][0]:
                passages.append((words // _WORDS_PER_DOCUMENT, []))
            passages[-1][1].append(line)
            words += len(line.split())
    passages.sort(key=lambda passage: passage[0])
    sample = folder / path.name
    sample.write_text("\n\n".join("\n".join(lines) for _, lines in passages), encoding="utf-8")
    return sample


def _peers(bench: Path, code: str, folder: Path) -> dict[str, str]:
    """The adapters name their English models, so copies of them are given this language's."""
    shutil.copy(bench / "peers" / "protocol.py", folder)

    def adapted(path: Path, english: str, other: str) -> str:
        (folder / path.name).write_text(path.read_text().replace(english, other))
        (folder / path.name).chmod(0o700)
        return str(folder / path.name)

    peers = {"Onboard": adapted(bench / "peers/onboard_peer", "en_US", f"{code}_{code.upper()}")}
    if Path(f"/usr/share/presage/database_{code}.db").exists():
        settings = adapted(Path("/etc/presage.xml"), "database_en", f"database_{code}")
        peers["Presage"] = adapted(bench / "peers/presage_peer", "/etc/presage.xml", settings)
    return peers


if __name__ == "__main__":
    measure()
