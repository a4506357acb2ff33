"""HTML mail as plain mail would have it: > for a quotation, and -- where the own text ends."""

import re
from html.parser import HTMLParser

_INLINE = re.compile(
    r"a|abbr|b|bd[io]|big|cite|code|em|font|i|ins|kbd|mark|nobr|s|small|span|strong|su[bp]|time"
    r"|tt|u|wbr|\w+:\w+"
)
_SPACED = ("td", "th", "img", "q", "del", "strike")
_EMPTY = ("br", "hr", "img", "meta", "link", "wbr", "input", "col")
_UNSEEN = ("style", "script", "title", "xml", "template", "q", "del", "strike")
_HIDING_STYLE = re.compile(r"display: ?none")
_QUOTE_MARKS = re.compile(r"gmail_quote|protonmail_quote|border-left: ?(?!none|0)|type=cite")
# What these announce is not always inside them.
_END_MARKS = re.compile(
    r"signature|yahoo_quoted|forward|rplyfwd|appendonsend|olk_src_body|reference-message"
    r"|outlookmessageheader|zmail_extra|original-?(?:message|content)|name=quote"
    r"|border-top: ?(?:solid|#\w+ 1(?:\.0)?pt)"
)
_END = "\n\n--\n"


def plain_text(page: str) -> str:
    """The page's text. Raises AssertionError, as HTMLParser does for some broken markup."""
    parser = _PageText()
    # A last tag brings out the last text. close() takes quadratic time over unfinished tags.
    parser.feed(f"{page}<p>")
    return "".join(parser.pieces)


class _PageText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces = ["\n"]
        self._skipped_tag, self._skipped_depth = "", 0
        self._keeps_lines = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipped_depth:
            self._skipped_depth += tag == self._skipped_tag
            return
        named = ("class", "id", "style", "type", "name")
        marks = " ".join(f"{name}={value}" for name, value in attrs if name in named).lower()
        is_table = tag in ("table", "tr", "td", "th")
        is_quote = tag == "blockquote" or (not is_table and _QUOTE_MARKS.search(marks))
        self._keeps_lines |= tag == "pre" or bool(re.search("white-space: ?pre", marks))
        self._part_words(tag)
        if is_quote:
            self.pieces.append("\n>\n\n")
        elif tag == "hr" or (tag != "body" and not is_table and _END_MARKS.search(marks)):
            self.pieces.append(_END)
        elif tag == "br":
            self.pieces.append("\n")
        if (is_quote or tag in _UNSEEN or _HIDING_STYLE.search(marks)) and tag not in _EMPTY:
            self._skipped_tag, self._skipped_depth = tag, 1

    def handle_endtag(self, tag: str) -> None:
        if self._skipped_depth:
            self._skipped_depth -= tag == self._skipped_tag
        else:
            self._keeps_lines &= tag != "pre"
            self._part_words(tag)

    def handle_data(self, data: str) -> None:
        if not self._keeps_lines:
            data = re.sub(r"[ \t\r\n]+", " ", data)
        if not self._skipped_depth and (data != " " or not self._is_at_line_start()):
            self.pieces.append(data)

    def _part_words(self, tag: str) -> None:
        if tag != "br" and not _INLINE.fullmatch(tag) and not self._is_at_line_start():
            self.pieces.append(" " if tag in _SPACED else "\n")

    def _is_at_line_start(self) -> bool:
        return self.pieces[-1].endswith("\n")
