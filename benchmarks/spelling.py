"""Proofreading in a language other than English, beside Hunspell.

    python -m benchmarks.spelling CODE DICTIONARY.dic TEXT_FILE... [--half even] [--words 20000]

Right text gives the false flags, and a copy with planted errors gives the corrections. Each file
has the same share of the words. Some of the right text's own words are misspelled or foreign, for
both programs alike. Times are processor time. Spelling by ear needs espeak-ng.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from hunspell import Hunspell

from benchmarks.planting_abroad import ForeignSpeller
from textnext_desktop.prediction.predictor import load_predictor
from textnext_desktop.text.language import built_in_models
from textnext_desktop.text.spelling import plain
from textnext_desktop.text.tokens import COMPOUND

LONGEST_LINE = 60
MEASURES = ("flagged", "first", "three")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code")
    parser.add_argument("dictionary", type=Path)
    parser.add_argument("texts", type=Path, nargs="+")
    parser.add_argument("--half", choices=["odd", "even", "all"], default="even")
    parser.add_argument("--words", type=int, default=20_000)
    parser.add_argument("--errors", type=int, default=500)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--show", action="store_true", help="print TextNext's mistakes")
    arguments = parser.parse_args()
    models = {language.code: model for language, model in built_in_models().items()}
    proofreader = load_predictor(arguments.model or models[arguments.code]).proofreader
    peer = Hunspell(arguments.dictionary.stem, str(arguments.dictionary.parent))
    share = arguments.words // len(arguments.texts)
    lines = [line for path in arguments.texts for line in sample(path, arguments.half, share)]
    random.Random(0).shuffle(lines)
    show = print if arguments.show else lambda *_: None
    false_flags(lines, proofreader, peer, show)
    speller = ForeignSpeller(arguments.code, lines, peer.spell, random.Random(0))
    corrections(speller.errors(arguments.errors), proofreader, peer, show)


def sample(path: Path, half: str, words: int) -> Iterator[str]:
    lines = list(filter(None, plain(path.read_text(encoding="utf-8")).splitlines()))
    lines = {"odd": lines[::2], "even": lines[1::2], "all": lines}[half]
    for line in random.Random(0).sample(lines, len(lines)):
        if words > 0 and (chunks := line.split()[:LONGEST_LINE]):
            words -= len(chunks)
            yield " ".join(chunks)


def false_flags(lines, proofreader, peer, show) -> None:
    counts, started = Counter(), time.process_time()
    for line in lines:
        for flag in proofreader.flags(line):
            counts["TextNext"] += 1
            counts[flag.fault.name.lower()] += 1
            counts["TextNext, small words"] += line[flag.start].islower()
            written = line[flag.start : flag.end]
            around = line[max(flag.start - 25, 0) : flag.end + 20]
            show("FALSE", flag.fault.name, written, flag.corrections[:2], around)
    seconds, words = time.process_time() - started, 0
    for line in lines:
        for word in COMPOUND.finditer(line):
            words += 1
            # As word processors do, it gets an abbreviation with its full stop, and no numbers.
            before, after = line[word.start() - 1 : word.start()], line[word.end() :][:1]
            is_code = before.isdigit() or after.isdigit()
            if not (is_code or peer.spell(word[0]) or peer.spell(word[0] + after)):
                counts["Hunspell"] += 1
                counts["Hunspell, small words"] += word[0][0].islower()
    print(f"False flags in 1,000 of {words:,} words ({1000 * seconds / words:.2f} ms a word):")
    print("  " + "; ".join(f"{name} {1000 * n / words:.1f}" for name, n in sorted(counts.items())))


def corrections(errors, proofreader, peer, show) -> None:
    totals, counts = Counter(), Counter()
    for text, start, end, right, kind in errors:
        flags = [f for f in proofreader.flags(text) if f.start < end and start < f.end]
        meant = text[:start] + right + text[end:]
        ours = [text[: f.start] + c + text[f.end :] for f in flags for c in f.corrections[:3]]
        theirs = () if (is_passed := peer.spell(text[start:end])) else peer.suggest(text[start:end])
        for group in (kind, "all") if kind != "real word" else (kind,):
            totals[group] += 1
            counts[group, "TextNext", "flagged"] += bool(flags)
            counts[group, "TextNext", "first"] += meant in ours[:1]
            counts[group, "TextNext", "three"] += meant in ours[:3]
            counts[group, "Hunspell", "flagged"] += not is_passed
            counts[group, "Hunspell", "first"] += right in theirs[:1]
            counts[group, "Hunspell", "three"] += right in theirs[:3]
        if meant not in ours[:1]:
            show("MISSED", kind, text[start:end], right, [f.corrections[:3] for f in flags])
    print("Planted errors, % flagged, corrected first, among three (all: without real words):")
    for group, total in sorted(totals.items()):
        figures = (
            f"{name} " + " ".join(f"{100 * counts[group, name, n] / total:5.1f}" for n in MEASURES)
            for name in ("TextNext", "Hunspell")
        )
        print(f"  {group:10} {total:4}   {'   '.join(figures)}")


if __name__ == "__main__":
    main()
