"""How much text the editor takes. Past these limits, Qt's keys lag or its memory runs away."""

import re

from textnext_desktop.message import Message

MOST_CHARACTERS = 20_000_000
MOST_LINES = 500_000
LONGEST_LINE = 50_000
TOO_LONG = Message("the text would have more than {most:,} characters", most=MOST_CHARACTERS)
TOO_MANY_LINES = Message("the text would have more than {most:,} lines", most=MOST_LINES)
LINE_TOO_LONG = Message("a line would have more than {most:,} characters", most=LONGEST_LINE)
# Qt turns each of these into a paragraph break, and forgets which it was.
LINE_ENDING = re.compile("\r\n|[\r\n\u2029\ufdd0\ufdd1]")


def size_problem(text: str, more_characters: int = 0, more_lines: int = 0) -> str:
    """Why the text cannot be edited beside so much other text, or nothing."""
    if len(text) - text.count("\r\n") + more_characters > MOST_CHARACTERS:
        return TOO_LONG
    lines = LINE_ENDING.split(text, maxsplit=MOST_LINES)
    if len(lines) + more_lines > MOST_LINES:
        return TOO_MANY_LINES
    return LINE_TOO_LONG if max(map(len, lines)) > LONGEST_LINE else ""
