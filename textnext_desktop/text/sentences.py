"""Where the last sentence begins."""

import re

from textnext_desktop.text.language import Language
from textnext_desktop.text.tokens import END, chunk_tokens

_CHUNK = re.compile(r"\S+")


def last_sentence(text: str, language: Language) -> str:
    """The text's last sentence, finished or not."""
    line = "".join(text.rstrip().splitlines()[-1:])
    chunks = list(_CHUNK.finditer(line))[:-1]
    ends = [chunk.end() for chunk in chunks if END in chunk_tokens(chunk[0], language)]
    return line[max(ends, default=0) :].strip()
