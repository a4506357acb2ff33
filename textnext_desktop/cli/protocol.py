"""The line protocol of `textnext-cli serve`. docs/protocol.md describes it."""

import json
import sys
from collections.abc import Callable
from typing import BinaryIO

from textnext_desktop.neural.opinion import Opinion, Query
from textnext_desktop.prediction.predictor import Predictor

Judge = Callable[[Query], Opinion] | None


def suggestions(
    predictor: Predictor, judge: Judge, text: str, count: int, after: str = ""
) -> list[str]:
    opinion = judge(query) if judge and (query := predictor.query(text, after)) else None
    return predictor.suggest(text, count, after, opinion)


def serve(
    predictor: Predictor,
    judge: Judge,
    requests: BinaryIO,
    replies: BinaryIO,
    is_learning: Callable[[], bool],
) -> None:
    for line in requests:
        replies.write(json.dumps(answer(predictor, judge, line, is_learning)).encode() + b"\n")
        replies.flush()
        for problem in predictor.profile.take_problems():
            print(problem, file=sys.stderr)


def answer(
    predictor: Predictor, judge: Judge, line: bytes, is_learning: Callable[[], bool]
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
            return {"words": suggestions(predictor, judge, text, count, after)}
        case {"learn": str(text)}:
            is_stored = not is_learning() or predictor.learn(text)
            return {} if is_stored else {"error": " ".join(predictor.profile.take_problems())}
    return {"error": 'a request is an object with a string under "text" or "learn"'}
