"""The words that a message's sender wrote."""

import re
from collections.abc import Callable, Iterator
from email import policy
from email.message import Message

from textnext_desktop.personal.writings.html_mail import plain_text
from textnext_desktop.personal.writings.owner import has_label
from textnext_desktop.personal.writings.quoting import own_lines, unwrapped

Decode = Callable[[bytes, str], str]
"""Gives the text of a body, from its bytes and the charset that it declares, if any."""

_FORWARD = re.compile(r"\W*(?:fwd?|wg|tr|rv|enc|doorst|pd|vl|i) ?:", re.IGNORECASE)
_REPLY = re.compile(r"\W*(?:re|aw|sv|vs|r|res|antw|odp) ?:", re.IGNORECASE)
# A mailbox puts > before each line that begins with "From". Beside a quoted line, it is one too.
_ESCAPED_FROM = re.compile(r"(\A|^(?!>).*\n)>From (?!.*\n>)", re.MULTILINE)
_SOFT_BREAK = re.compile(r"(?<!--) \n(?![>\n])")


def own_text(message: Message, decode: Decode) -> str:
    is_automatic = str(message.get("Auto-Submitted", "no")).strip().lower() != "no"
    if is_automatic or message.get_content_subtype() == "report" or has_label(message, "Spam"):
        return ""
    subject = policy.default.header_factory("subject", str(message.get("Subject", ""))[:200])
    has_attached = any(part.get_content_maintype() == "message" for part in message.walk())
    is_forward = bool(_FORWARD.match(subject)) and not has_attached
    is_reply = bool(_REPLY.match(subject)) or "In-Reply-To" in message
    versions = []
    for part in _bodies(message):
        content = part.get_payload(decode=True)
        if not isinstance(content, bytes) or not content.strip():
            continue
        text = decode(content, part.get_content_charset("")).replace("\r\n", "\n")
        is_html = part.get_content_subtype() == "html"
        text = plain_text(text) if is_html else _as_written(text, part)
        lines = own_lines(text, is_reply=is_reply, is_forward=is_forward)
        versions.append("\n".join(lines) if is_html else unwrapped(lines))
    # Plain text and HTML may each mark a quotation that the other does not.
    return min(versions, key=lambda text: len(text.split()), default="")


def _bodies(part: Message) -> Iterator[Message]:
    """Each version of the first part. What follows it is attached, or added on the way."""
    if part.get_content_disposition() == "attachment" or part.get_filename():
        return
    if part.get_content_type() in ("text/plain", "text/html"):
        yield part
    elif part.get_content_maintype() == "multipart" and part.is_multipart():
        parts = [inner for inner in part.get_payload() if isinstance(inner, Message)]
        for inner in parts if part.get_content_subtype() == "alternative" else parts[:1]:
            yield from _bodies(inner)


def _as_written(text: str, part: Message) -> str:
    if str(part.get_param("delsp")).lower() == "yes":
        text = _SOFT_BREAK.sub("", text)
    return _ESCAPED_FROM.sub(r"\1From ", text)
