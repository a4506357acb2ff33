"""How often a phrase is shown, and how often it is wholly right.

    python benchmarks/phrases.py TEXT_FILE... [--words N]

It uses the neural model if that is installed. A typist takes each word as soon as it is offered.
Empty lines part documents. Every key after which a phrase shows counts as one showing.
"""

import argparse
import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import wait
from itertools import islice
from pathlib import Path
from queue import SimpleQueue

import regex

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.neural.store import is_installed
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.context import read_context
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.messages import Answer, Phrase, Question, Report, RescorerState
from textnext_desktop.session.replier import Replier
from textnext_desktop.storage.folders import neural_folder
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import WORD


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, nargs="+")
    parser.add_argument("--words", type=int, default=1000)
    arguments = parser.parse_args()
    reports = SimpleQueue[Report]()
    assistant = Assistant(Profile(), Settings())
    assistant.load(BUILT_IN_MODEL)
    replier = Replier(assistant, reports.put, lambda future, _: bool(wait([future]).done))
    replier.start_rescorer()
    if is_installed(neural_folder()):
        assert reports.get() == RescorerState(is_running=True)
    total = Counter[str]()
    for path in arguments.texts:
        counts = Counter[str]()
        for document, word in islice(words_of(path), arguments.words):
            counts["words"] += 1
            for end in range(*word.span()):
                context = read_context(document[:end], "", assistant.language)
                replier.reply(Question(0, context, 3, asked=math.inf))
                answer = reports.get()
                phrase = Phrase(0, ()) if reports.empty() else reports.get()
                assert isinstance(answer, Answer) and isinstance(phrase, Phrase)
                counts["keys"] += 1
                if phrase.words:
                    counts["shown"] += 1
                    wanted = re.escape(fold(" ".join(phrase.words))) + r"(?![\w'])"
                    counts["right"] += bool(re.match(wanted, fold(document[word.start() :])))
                if fold(word[0]) in map(fold, answer.words):
                    break
        report(path.stem, counts)
        total += counts
    report("all", total)


def words_of(path: Path) -> Iterator[tuple[str, regex.Match[str]]]:
    for document in path.read_text(encoding="utf-8").split("\n\n"):
        yield from ((document, word) for word in WORD.finditer(document))


def report(name: str, counts: Counter[str]) -> None:
    shares = {
        "shown_per_100_words": round(100 * counts["shown"] / counts["words"], 1),
        "shown_percent_of_keys": round(100 * counts["shown"] / counts["keys"], 1),
        "right_percent": round(100 * counts["right"] / max(counts["shown"], 1), 1),
    }
    print(json.dumps({"text": name, **counts, **shares}), flush=True)


if __name__ == "__main__":
    main()
