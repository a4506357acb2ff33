"""The prose of a Markdown text: not its code, quotations or front matter."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from textnext_desktop.personal.secrets import GAP
from textnext_desktop.personal.writings.pieces import pieces_of

PIECE_CHARACTERS = 30_000
"""The parser takes hundreds of bytes for a character, so it is given a piece at a time."""
_FENCED_HEAD = re.compile(
    r"(---|\+\+\+) *\n(?! *\n)(.{0,20000}?)\n(?:\1|\.\.\.) *(?:\n|\Z)", re.DOTALL
)
_KEY = re.compile(r"""(?:[\w."'-]+|[a-z_ -]{1,30}?)(?::(?:\s|$)| ?= )""")
_REST_OF_DATA = re.compile(r"$|[\s#\[\]}]|- ")
_BLOCK_MARKS = re.compile(r"(?:[ \t>]|[-+*][ \t]|\d{1,9}[.)][ \t]){0,100}")
_SIGNS = {"softbreak": " ", "hardbreak": "\n", "code_inline": f" {GAP} ", "image": " "}
_BREAKING_TAG = re.compile(r"</?(?:br|p|div|li|td)\b", re.IGNORECASE)


def markdown_paragraphs(text: str) -> Iterator[tuple[str, float]]:
    """Runs of prose, each with the share of the text that is done. Lines must end in \\n."""
    parser, still_open = MarkdownIt("commonmark").enable("table"), ""
    for piece, share in pieces_of(_after_front_matter(text), PIECE_CHARACTERS, ("\n\n", "\n", " ")):
        source = still_open + piece
        blocks = parser.parse(source)
        yield "\n".join(_prose(blocks)), share
        still_open = _reopening(source, blocks)


def _after_front_matter(text: str) -> str:
    """The text without YAML or TOML front matter. Prose between two rules is kept."""
    if head := _FENCED_HEAD.match(text):
        lines = [line for line in head[2].split("\n") if not _REST_OF_DATA.match(line)]
        if lines and all(map(_KEY.match, lines)):
            return text[head.end() :]
    return text


def _prose(blocks: Sequence[Token]) -> Iterator[str]:
    quoted = 0
    for block in blocks:
        quoted += {"blockquote_open": 1, "blockquote_close": -1}.get(block.type, 0)
        if block.children and not quoted and block.content != GAP:
            yield "".join(map(_shown, block.children))


def _shown(part: Token) -> str:
    if part.type == "html_inline" and _BREAKING_TAG.match(part.content):
        return "\n"
    return part.content if part.type == "text" else _SIGNS.get(part.type, "")


def _reopening(source: str, blocks: Sequence[Token]) -> str:
    """A few lines with no prose, which leave the parser in the same blocks as the source does."""
    lines, last = source.split("\n"), source.rstrip().count("\n")
    open_blocks = [
        (block.type, block.map[0]) for block in blocks if block.map and block.map[1] > last
    ]
    raw_from = next((at for kind, at in open_blocks if kind in ("fence", "html_block")), len(lines))

    def stand_in(number: int) -> str:
        line = lines[number]
        if number >= raw_from or not line.strip(" \t>"):
            return line if len(line) < 200 else line[:100] + line[-100:]
        marks = _BLOCK_MARKS.match(line)
        return f"{marks[0] if marks else ''}{GAP}"

    numbers = {at for _, at in open_blocks} | {last, len(lines) - 1}
    return "\n".join(map(stand_in, sorted(numbers)))
