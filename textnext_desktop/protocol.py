"""The line protocol of `textnext-cli serve`. docs/protocol.md describes it."""

import json
from typing import BinaryIO

from textnext_desktop.engine.suggester import Suggester


def serve(suggester: Suggester, requests: BinaryIO, replies: BinaryIO) -> None:
    for line in requests:
        replies.write(json.dumps(answer(suggester, line)).encode() + b"\n")
        replies.flush()


def answer(suggester: Suggester, line: bytes) -> dict[str, object]:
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
        case {"learn": str()}:
            return {}
    return {"error": 'a request is an object with a string under "text" or "learn"'}
