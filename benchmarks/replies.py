"""The time for a reply through the line protocol, beside other engines in the same run.

    python benchmarks/replies.py TEXT... --engine 'textnext-cli serve --no-neural' --engine PEER

The engines take turns at each paragraph, so that a busy moment slows them alike. Each is asked
after every letter, until it offers the word. An empty line in a text parts two documents.
"""

import json
import shlex
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import WORD

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_EARLIER_CHARACTERS = 2000


class Engine:
    def __init__(self, command: str, processes: ExitStack) -> None:
        self.command, self.milliseconds = command, list[float]()
        self._process = processes.enter_context(
            subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        )
        self.ask({"text": "", "n": 3})

    def ask(self, request: dict[str, object]) -> Any:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(json.dumps(request).encode() + b"\n")
        self._process.stdin.flush()
        if not (reply := self._process.stdout.readline()):
            raise click.ClickException(f"{self.command} stopped.")
        return json.loads(reply)

    def type(self, paragraph: str, before: str, after: str) -> None:
        for word in WORD.finditer(paragraph):
            for caret in range(*word.span()):
                request = {"text": before + paragraph[:caret], "n": 3}
                started = time.perf_counter()
                offered = self.ask(request | {"after": after} if after else request)["words"]
                self.milliseconds.append(1000 * (time.perf_counter() - started))
                if fold(word[0]) in map(fold, offered):
                    break


@click.command(help=__doc__)
@click.argument("texts", nargs=-1, required=True, type=_FILE)
@click.option("--engine", "commands", multiple=True, required=True, help="The first is ours.")
@click.option("--words", default=3000, help="From each text.")
@click.option("--before", type=_FILE, help="A document that stands before the caret.")
@click.option("--after", type=_FILE, help="A document that stands after it.")
@click.option("--learned", type=_FILE, help="A text that each engine learns first.")
def measure(
    texts: tuple[Path, ...],
    commands: tuple[str, ...],
    words: int,
    before: Path | None,
    after: Path | None,
    learned: Path | None,
) -> None:
    opening, closing, lesson = (
        path.read_text(encoding="utf-8") if path else "" for path in (before, after, learned)
    )
    medians: dict[str, list[float]] = {command: [] for command in commands}
    for text in texts:
        with ExitStack() as processes:
            engines = [Engine(command, processes) for command in medians]
            for engine in engines if lesson else ():
                engine.ask({"learn": lesson})
            for earlier, paragraph in _paragraphs(text, words):
                for engine in engines:
                    engine.type(paragraph, opening + earlier, closing and f"\n{closing}")
        for engine in engines:
            times = engine.milliseconds
            medians[engine.command].append(statistics.median(times))
            click.echo(
                f"{text.stem}: median {statistics.median(times):.3f} ms, "
                f"mean {statistics.mean(times):.3f}, "
                f"99th percentile {statistics.quantiles(times, n=100)[-1]:.2f}: {engine.command}"
            )
    ours, *others = map(statistics.mean, medians.values())
    for command, median in zip([*medians][1:], others, strict=True):
        click.echo(
            f"{ours:.3f} ms is {median / ours:.1f} times as quick as {median:.3f}: {command}"
        )


def _paragraphs(path: Path, words: int) -> Iterator[tuple[str, str]]:
    """Each with what stands before it in its document."""
    for document in path.read_text(encoding="utf-8").split("\n\n"):
        earlier = ""
        for paragraph in document.splitlines():
            yield earlier, paragraph
            earlier = f"{earlier}{paragraph}\n"[-_EARLIER_CHARACTERS:]
            if (words := words - len(paragraph.split())) <= 0:
                return


if __name__ == "__main__":
    measure()
