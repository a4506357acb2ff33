"""How often a sentence is found from its initials: by the backoff model, and with the neural one.

    python -m benchmarks.initials [FILE] [--sentences N]

FILE has a sentence a line. The default is tests/quality/spoken.txt, which a model wrote, and which
is easier than what people say. Each sentence of up to eight words is asked for by its initials,
and if that misses, again with its last word spelled out.
"""

import argparse
import statistics
import time
from pathlib import Path

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.cli.protocol import sentences
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.rescorer import Rescorer
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.wording import wording

_SPOKEN = Path(__file__).parents[1] / "tests" / "quality" / "spoken.txt"
_LONGEST = 8
_OFFERS = 5


def measure(assistant: Assistant, rescorer: Rescorer | None, wanted: list[str]) -> str:
    def offers(typed: str) -> list[str]:
        return list(map(wording, sentences(assistant, rescorer, typed, _OFFERS)))

    first, listed, spelled, seconds = 0, 0, 0, list[float]()
    for sentence in wanted:
        *earlier, last = sentence.split()
        initials = "".join(word[0] for word in earlier)
        started = time.process_time()
        found = offers(initials + last[0])
        seconds.append(time.process_time() - started)
        first += found[:1] == [sentence]
        listed += sentence in found
        spelled += sentence in found or (bool(earlier) and sentence in offers(f"{initials} {last}"))
    return (
        f"first {first / len(wanted):.1%}, among five {listed / len(wanted):.1%}, "
        f"with the last word spelled {spelled / len(wanted):.1%}; processor time: "
        f"median {statistics.median(seconds):.3f} s, most {max(seconds):.3f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=_SPOKEN)
    parser.add_argument("--sentences", type=int, help="stop after so many")
    arguments = parser.parse_args()
    lines = map(wording, arguments.file.read_text(encoding="utf-8").splitlines())
    fit = (line for line in lines if line and not any(map(str.isdigit, line)))
    wanted = [line for line in fit if len(line.split()) <= _LONGEST][: arguments.sentences]
    assistant = Assistant(Profile(), Settings())
    assistant.load(BUILT_IN_MODEL)
    print(f"{len(wanted)} sentences")
    print("Backoff:", measure(assistant, None, wanted), flush=True)
    print("Neural: ", measure(assistant, assistant.load_rescorer(), wanted))


if __name__ == "__main__":
    main()
