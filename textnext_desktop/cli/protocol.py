"""The line protocol of `textnext-cli serve`. docs/protocol.md describes it."""

import json
import sys
from collections.abc import Callable
from typing import BinaryIO

from textnext_desktop.engine.suggester import Suggester
from textnext_desktop.neural.opinion import Opinion, Query

Judge = Callable[[Query], Opinion] | None


def suggestions(
    suggester: Suggester, judge: Judge, text: str, count: int, after: str = ""
) -> list[str]:
    opinion = judge(query) if judge and (query := suggester.query(text, after)) else None
    return suggester.suggest(text, count, after, opinion)


def serve(
    suggester: Suggester,
    judge: Judge,
    requests: BinaryIO,
    replies: BinaryIO,
    is_learning: Callable[[], bool],
) -> None:
    for line in requests:
        replies.write(json.dumps(answer(suggester, judge, line, is_learning)).encode() + b"\n")
        replies.flush()
        for problem in suggester.profile.take_problems():
            print(problem, file=sys.stderr)


def answer(
    suggester: Suggester, judge: Judge, line: bytes, is_learning: Callable[[], bool]
) -> dict[str, object]:
    """Errors never quote the request: it is the user's text, and clients log errors."""
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        return {"error": "the request is not JSON in UTF-8"}
    match request:
        case {"text": str(text)}:
            count = request.get("n", 3)
            if type(count) is not int or count < 0:
                return {"error": '"n" must be a whole number, 0 or more'}
            if not isinstance(after := request.get("after", ""), str):
                return {"error": '"after" must be a string'}
            return {"words": suggestions(suggester, judge, text, count, after)}
        case {"learn": str(text)}:
            is_stored = not is_learning() or suggester.learn(text)
            return {} if is_stored else {"error": " ".join(suggester.profile.take_problems())}
    return {"error": 'a request is an object with a string under "text" or "learn"'}
