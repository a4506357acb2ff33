"""The builder's time and memory, beside KenLM's, and on a corpus ten times as large.

    python benchmarks/builder.py CORPUS WORK_FOLDER --kenlm FOLDER_OF_LMPLZ [--tenfold]

CORPUS holds .txt.xz files. KenLM is given them already tokenised, and builds what the default
recipe does: 4-grams, without the longer n-grams that were seen only once. It runs on Linux.
"""

import argparse
import json
import lzma
import random
import re
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path

from textnext_desktop.model.file import read_model
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import END, chunk_tokens

WORD = re.compile(r"([A-Za-z]+)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("work", type=Path, help="the prepared texts are kept here for reuse")
    parser.add_argument("--kenlm", type=Path)
    parser.add_argument("--tenfold", action="store_true")
    arguments = parser.parse_args()
    work, files = arguments.work, sorted(arguments.corpus.rglob("*.txt.xz"))
    work.mkdir(parents=True, exist_ok=True)
    if arguments.kenlm:
        tokenised, arpa = tokenise(files, work / "tokenised.txt"), work / "kenlm.arpa"
        estimate = ["-o", 4, "--prune", 0, 0, 1, "-S", "3G", "-T", work, "--text", tokenised]
        report(
            "kenlm",
            measure(
                [arguments.kenlm / "lmplz", *estimate, "--arpa", arpa],
                [
                    arguments.kenlm / "build_binary",
                    "-q",
                    8,
                    "-a",
                    22,
                    "trie",
                    arpa,
                    work / "kenlm.bin",
                ],
            ),
        )
    report("textnext", build(files, work))
    if arguments.tenfold:
        report("textnext, tenfold", build([tenfold(files, work / "tenfold")], work))


def report(name: str, figures: dict[str, object]) -> None:
    print(json.dumps({"builder": name, **figures}), flush=True)


def build(inputs: list[Path], work: Path) -> dict[str, object]:
    model = work / "textnext.tnm"
    figures = measure(
        [sys.executable, "-m", "build_model", "build", *inputs, "-o", model, "--memory", "3GB"]
    )
    card = read_model(model).card
    return {**figures, "tokens": card["tokens_read"], "distinct_ngrams": sum(card["ngrams_seen"])}


def measure(*commands: list[object]) -> dict[str, object]:
    """Memory is the resident size of a process and all its children, sampled 20 times a second."""
    started, peak = time.monotonic(), 0
    for command in commands:
        with subprocess.Popen(list(map(str, command)), stdout=sys.stderr) as process:
            while process.poll() is None:
                peak = max(peak, resident_bytes(process.pid))
                time.sleep(0.05)
        if process.returncode:
            sys.exit(f"{command[0]} failed")
    return {"seconds": round(time.monotonic() - started), "peak_gb": round(peak / 1e9, 2)}


def resident_bytes(pid: int) -> int:
    with suppress(OSError, IndexError):
        own = Path(f"/proc/{pid}/status").read_text().partition("VmRSS:")[2].split()[0]
        children = " ".join(
            path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")
        )
        return int(own) * 1024 + sum(resident_bytes(int(child)) for child in children.split())
    return 0


def tokenise(files: list[Path], target: Path) -> Path:
    language = load_language("en")

    @cache
    def spelled(chunk: str) -> str:
        return fold(" ".join(chunk_tokens(chunk, language))).replace(END, "\n")

    if not target.exists():
        with target.open("w", encoding="utf-8") as output:
            texts = (lzma.decompress(file.read_bytes()).decode() for file in files)
            for line in (line for text in texts for line in text.split("\n")):
                sentences = " ".join(map(spelled, line.split())).split("\n")
                output.writelines(
                    f"{sentence.strip()}\n" for sentence in sentences if sentence.strip()
                )
    return target


def tenfold(files: list[Path], folder: Path) -> Path:
    """Ten copies, each with its words swapped about, so that hardly an n-gram is in two.

    Words trade places with others about as common, as in a larger text the common words stay
    common. Every third copy also invents rare words, as a larger text would have.
    """
    if folder.exists():
        return folder
    folder.mkdir()
    texts = [lzma.decompress(file.read_bytes()).decode() for file in files]
    counts = Counter(word for text in texts for word in WORD.findall(text))
    words = [word for word, _ in counts.most_common()]
    swaps = []
    for copy in range(10):
        swap = {}
        for first in range(0, len(words), 200):
            band = words[first : first + 200]
            swap |= zip(band, random.Random(copy).sample(band, len(band)), strict=True)
        if copy % 3 == 0:
            swap |= {word: word + "abcd"[copy // 3] for word in words if counts[word] < 3}
        swaps.append(swap)
    for number, text in enumerate(texts):
        parts = WORD.split(text)
        own_words = parts[1::2]
        for copy, swap in enumerate(swaps):
            parts[1::2] = map(swap.__getitem__, own_words)
            packed = lzma.compress("".join(parts).encode(), preset=0)
            (folder / f"{copy}-{number:02}.txt.xz").write_bytes(packed)
    return folder


if __name__ == "__main__":
    main()
