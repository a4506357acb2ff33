"""The line protocol of `textnext-cli serve`. docs/protocol.md describes it."""

import json
import sys
from collections.abc import Callable
from typing import BinaryIO

from textnext_desktop.engine.suggester import Suggester


def serve(
    suggester: Suggester, requests: BinaryIO, replies: BinaryIO, is_learning: Callable[[], bool]
) -> None:
    for line in requests:
        replies.write(json.dumps(answer(suggester, line, is_learning)).encode() + b"\n")
        replies.flush()
        for problem in suggester.profile.take_problems():
            print(problem, file=sys.stderr)


def answer(suggester: Suggester, line: bytes, is_learning: Callable[[], bool]) -> dict[str, object]:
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
            return {"words": suggester.suggest(text, count)}
        case {"learn": str(text)}:
            is_stored = not is_learning() or suggester.learn(text)
            return {} if is_stored else {"error": " ".join(suggester.profile.take_problems())}
    return {"error": 'a request is an object with a string under "text" or "learn"'}
