"""The line protocol of `textnext-cli serve`. docs/protocol.md describes it."""

import gc
import json
import sys
from collections.abc import Callable
from typing import BinaryIO

from textnext_desktop.prediction.context import read_context
from textnext_desktop.prediction.initials.reading import InitialsError, read_initials
from textnext_desktop.prediction.predictor import Ranking
from textnext_desktop.prediction.rescorer import Rescorer
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.offer import BUTTONS
from textnext_desktop.session.phrasing import phrase_for
from textnext_desktop.text.limits import size_problem

_NO_COUNT = '"n" must be a whole number, 0 or more'


def suggestions(
    assistant: Assistant, rescorer: Rescorer | None, text: str, count: int, after: str = ""
) -> list[str]:
    return list(_ranking(assistant, rescorer, text, count, after).words)


def sentences(assistant: Assistant, rescorer: Rescorer | None, typed: str, count: int) -> list[str]:
    """Raises InitialsError."""
    initials, finder, proposed = read_initials(typed), assistant.sentence_finder(), list[str]()
    assert finder
    if lattice := finder.lattice(initials):
        proposed = (rescorer.sentences(lattice, "") if rescorer else []) or finder.proposed(lattice)
    return list(finder.offers(initials, proposed, count))


def serve(
    assistant: Assistant,
    rescorer: Rescorer | None,
    requests: BinaryIO,
    replies: BinaryIO,
    is_learning: Callable[[], bool],
) -> None:
    # Or the collector would now and then go through the whole lexicon during a reply.
    gc.freeze()
    for line in requests:
        replies.write(json.dumps(answer(assistant, rescorer, line, is_learning)).encode() + b"\n")
        replies.flush()
        for problem in assistant.profile.take_problems():
            print(problem, file=sys.stderr)


def answer(
    assistant: Assistant, rescorer: Rescorer | None, line: bytes, is_learning: Callable[[], bool]
) -> dict[str, object]:
    """Errors never quote the request: it is the user's text, and clients log errors."""
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        return {"error": "the request is not JSON in UTF-8"}
    match request:
        case {"text": str(text)}:
            if not _is_count(count := request.get("n", 3)):
                return {"error": _NO_COUNT}
            if not isinstance(after := request.get("after", ""), str):
                return {"error": '"after" must be a string'}
            if not isinstance(wants_phrase := request.get("phrase", False), bool):
                return {"error": '"phrase" must be true or false'}
            ranking = _ranking(assistant, rescorer, text, count, after)
            reply: dict[str, object] = {"words": list(ranking.words)}
            if wants_phrase:
                if count != BUTTONS:
                    ranking = _ranking(assistant, rescorer, text, BUTTONS, after)
                words_after = rescorer.words_after if rescorer else None
                reply["phrase"] = " ".join(phrase_for(assistant, ranking, words_after))
            return reply
        case {"check": str(text)}:
            if problem := size_problem(text):
                return {"error": problem}
            flags = assistant.flags(text, rescorer)
            return {
                "flags": [
                    {"start": f.start, "end": f.end, "words": [*f.corrections]} for f in flags
                ]
            }
        case {"initials": str(typed)}:
            if not _is_count(count := request.get("n", 5)):
                return {"error": _NO_COUNT}
            try:
                return {"sentences": sentences(assistant, rescorer, typed, count)}
            except InitialsError as error:
                return {"error": str(error)}
        case {"learn": str(text)}:
            is_stored = not is_learning() or assistant.learn(text)
            return {} if is_stored else {"error": " ".join(assistant.profile.take_problems())}
    return {"error": 'a request has a string under "text", "check", "initials" or "learn"'}


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


def _ranking(
    assistant: Assistant, rescorer: Rescorer | None, text: str, count: int, after: str
) -> Ranking:
    context = read_context(text, after, assistant.language)
    return assistant.suggest(context, count, rescorer.score_exactly if rescorer else None)
