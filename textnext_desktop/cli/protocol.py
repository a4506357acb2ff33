"""The line protocol of `textnext-cli serve`. docs/protocol.md describes it."""

import json
import sys
from collections.abc import Callable
from typing import BinaryIO

from textnext_desktop.prediction.context import read_context
from textnext_desktop.prediction.rescorer import Rescore
from textnext_desktop.session.assistant import Assistant


def suggestions(
    assistant: Assistant, rescore: Rescore | None, text: str, count: int, after: str = ""
) -> list[str]:
    context = read_context(text, after, assistant.language)
    return list(assistant.suggest(context, count, rescore).words)


def serve(
    assistant: Assistant,
    rescore: Rescore | None,
    requests: BinaryIO,
    replies: BinaryIO,
    is_learning: Callable[[], bool],
) -> None:
    for line in requests:
        replies.write(json.dumps(answer(assistant, rescore, line, is_learning)).encode() + b"\n")
        replies.flush()
        for problem in assistant.profile.take_problems():
            print(problem, file=sys.stderr)


def answer(
    assistant: Assistant, rescore: Rescore | None, line: bytes, is_learning: Callable[[], bool]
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
            return {"words": suggestions(assistant, rescore, text, count, after)}
        case {"learn": str(text)}:
            is_stored = not is_learning() or assistant.learn(text)
            return {} if is_stored else {"error": " ".join(assistant.profile.take_problems())}
    return {"error": 'a request is an object with a string under "text" or "learn"'}
