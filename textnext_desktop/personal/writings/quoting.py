"""Telling a message's own words from what it quotes, forwards or is signed with.

Mail programs mark these alike in all languages, so shapes decide, and words only add to them.
What is uncertain is left out.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_QUOTED = re.compile(r"[>＞|│]|\w{1,4}> ")
_ADDRESS = r"[\w+-]@[\w-]{1,63}\.\w"
_BRACKETED_ADDRESS = r"[<\[(] ?[^\s<>@]{1,80}@[^\s<>]{1,120} ?[<>\])]"
_DATE = (
    r"(?<!\d)(?:\d\d?\D{1,20}(?:19|20|25)\d\d(?!\d)|(?:19|20)\d\d\D{1,15}\d\d?(?!\d)"
    r"|\d\d?[./-]\d\d?[./-]\d\d)"
)
_ADDRESS_OR_DATE = re.compile(f"{_ADDRESS}|{_DATE}")
_WROTE = (
    r"(?:\b(?:wrote|writes|écrit|escribió|escreveu|escriure|scritto|scris|geschrieben|írta|yazdı"
    r"|napisał|pisze|napsal|napísal|писал|написал|написав|пишет|пише|έγραψε|menulis|viết)"
    r"[aа]?(?:\(-?\w\))?|写道|寫道|書きました|작성)"
)
_WROTE_BEFORE_NAME = r"\b(?:schrieb|schreef|skrev|kirjoitti|Quoting)\b"
# Some programs go on with the other person's text on the same line.
_ATTRIBUTION = re.compile(
    rf"{_WROTE} ?[:：]|{_WROTE_BEFORE_NAME}.{{0,120}}:$|{_BRACKETED_ADDRESS}[^.:]{{0,40}}[:：]"
    rf"|(?:{_ADDRESS}|{_DATE}).{{0,200}}(?:[:：]|{_WROTE}\W{{0,9}})$"
    r"|^On .{0,200} wrote\W{0,9}$"
    rf"|{_DATE}.{{0,120}}{_BRACKETED_ADDRESS}|{_BRACKETED_ADDRESS}.{{0,60}}{_DATE}"
)
_SIGN_OF_ATTRIBUTION = re.compile(r"[:：@\d]|wrote")
"""A quick test that spares most lines the slow _ATTRIBUTION."""
_GLUED_ATTRIBUTION = re.compile(r"(?<=[.!? ]) (?=On \w{3,9},? .{0,30}\d{4})")
_RULE = re.compile(r"[-=_*—─~]{3,}")
_MOST_WRAPS = 3
_WRAPPED_LENGTH = 50
_SENTENCE_END = re.compile(r"(?<![ap]\.m)(?<! [A-Zгр])[.!?。]$")

_FIELD = re.compile(
    r"\*{0,2}([^\W\d][^\s:：,!?*]{0,19}(?: [^\s:：,!?*]{1,12}){0,2}) ?\*{0,2}[:：](?!//)"
)
_FROM = re.compile(
    r"from|von|de|da|van|fra|från|od|от|от кого|від|kimden|lähettäjä|feladó|από"
    r"|发件人|寄件者|差出人|보낸 ?사람",
    re.IGNORECASE,
)
_FIELDS_OF_ANY_HEADER = 4
_HEADER_LINES = 14

_OWN_TEXT_ENDS = re.compile(
    r"(?:--|—|__)$|_{8}|[-=*—─]{20}|[-=_—]{2,40} ?[^-=_—].{0,200}[-=_—]{2}$|>>> .{0,200}>>>$"
    r"|Begin forwarded|Forwarded message|Original [Mm]essage\W*$|Sent (?:from my|from Mail|via) "
    r"|(?i:(?:\W{0,9}\w{1,20}\W{1,3}){0,9}?(?:this|diese|ce|este) (?:e-?mail|message|mensaje)\b"
    r".{0,120}(?:confiden|vertraulich|privileged|intended (?:only|solely)))"
)
_MAIL_PROGRAM = re.compile(
    r"iPhone|iPad|Android|Galaxy|BlackBerry|Outlook|Yahoo.Mail|Proton.?Mail|Samsung|Huawei"
)


def own_lines(body: str, *, is_reply: bool = False, is_forward: bool = False) -> list[str]:
    """The sender's own lines. The flags say that the body likely holds another message."""
    body = _GLUED_ATTRIBUTION.sub("\n", _INVISIBLE.sub("", body))
    lines = [" ".join(line.split()) for line in body.splitlines()]
    own: list[str] = []
    is_marked = in_quote = False
    for place, line in enumerate(lines):
        if not line:
            own.append("")
            in_quote = False
        elif _OWN_TEXT_ENDS.match(line) or _opens_header(lines, place):
            _drop_introduction(own)
            return own
        elif _QUOTED.match(line):
            _drop_introduction(own)
            own.append("")
            is_marked = in_quote = True
        elif in_quote and (line[0].islower() or len(lines[place - 1]) >= _WRAPPED_LENGTH):
            continue  # a quoted line that was wrapped again, and so lost its mark
        elif length := _attribution_length(own, line):
            del own[len(own) - length + 1 :]
            if not _quote_follows(lines, place):
                return own
        else:
            in_quote = False
            own.append("" if _names_mail_program(lines, place) else line)
    if is_marked or not (is_reply or is_forward):
        return own
    return [] if is_forward else list(takewhile(lambda line: not _may_open_quote(line), own))


def _may_open_quote(line: str) -> bool:
    """In a reply with no marked quotation: an introduction, a rule, or a short dated line."""
    is_dated = len(line) < _WRAPPED_LENGTH and _runs_on(line) and _ADDRESS_OR_DATE.search(line)
    return bool(_introduces(line) or _RULE.fullmatch(line) or is_dated)


def unwrapped(lines: Sequence[str]) -> str:
    return "".join(line + (" " if len(line) >= _WRAPPED_LENGTH else "\n") for line in lines).strip()


def _introduces(line: str) -> bool:
    return line.endswith((":", "："))


def _drop_introduction(own: list[str]) -> None:
    """Remove a last line such as "Start of the forwarded message:", in any language."""
    while own and not own[-1]:
        own.pop()
    if own and _introduces(own[-1]):
        own.pop()
        del own[len(own) - _wraps_before(own, 0) :]


def _attribution_length(before: Sequence[str], line: str) -> int:
    """How many lines "On Monday, Jo wrote:" takes if it ends in this one, or else 0."""
    for wraps in range(min(_MOST_WRAPS, len(before)) + 1):
        if wraps:
            if not _runs_on(before[-wraps]) or len(line) > 400:
                break
            line = f"{before[-wraps]} {line}"
        if _SIGN_OF_ATTRIBUTION.search(line) and _ATTRIBUTION.search(line):
            return _wraps_before(before, wraps) + 1
    return 0


def _wraps_before(before: Sequence[str], known: int) -> int:
    """How many of the last lines belong to an attribution, given that `known` of them do."""
    for wraps in range(known, min(_MOST_WRAPS, len(before))):
        line = before[-wraps - 1]
        is_part = _ADDRESS_OR_DATE.search(line) or line.startswith("On ") or line.endswith("<")
        if not (_runs_on(line) and is_part):
            return wraps
    return min(_MOST_WRAPS, len(before))


def _runs_on(line: str) -> bool:
    return 0 < len(line) < 200 and not _SENTENCE_END.search(line)


def _quote_follows(lines: Sequence[str], place: int) -> bool:
    following = [line for line in lines[place + 1 : place + 6] if line]
    if not _introduces(lines[place]):
        # Only the attribution's own last words may come between.
        if not (following and _introduces(following[0]) and lines[place + 1]):
            return False
        del following[0]
    return bool(following and _QUOTED.match(following[0]))


def _opens_header(lines: Sequence[str], place: int) -> bool:
    """Whether a run of "Name: value" lines starts here. They may be wrapped or spaced out."""
    if not (first := _FIELD.match(lines[place])) or _ATTRIBUTION.search(first[0]):
        return False
    if _FROM.fullmatch(first[1]):
        return True
    block = lines[place : place + _HEADER_LINES]
    if len(block) > 3 and not block[1] and all(map(_FIELD.match, block[2:4])):
        return False  # a postscript, above the real header
    fields = [0]
    for number, line in enumerate(block[1:], start=1):
        between = block[fields[-1] + 1 : number]
        if _QUOTED.match(line) or len(between) > 3 or (any(between) and not all(between)):
            break
        if _FIELD.match(line):
            fields.append(number)
    values = " ".join(block[: fields[-1] + 1])
    return len(fields) >= _FIELDS_OF_ANY_HEADER or bool(
        len(fields) > 1 and _ADDRESS_OR_DATE.search(values)
    )


def _names_mail_program(lines: Sequence[str], place: int) -> bool:
    """Whether the line is a short paragraph of its own, such as "Sent from my iPhone"."""
    line, is_apart = lines[place], place > 0 and not lines[place - 1]
    return (
        is_apart and len(line.split()) < 9 and bool(_MAIL_PROGRAM.search(line) and _runs_on(line))
    )
