"""The words that a mailbox's owner wrote: not other people's mail, and not what was quoted."""

import mailbox
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from email import message_from_bytes, policy
from email.message import EmailMessage, Message
from email.parser import BytesHeaderParser
from email.utils import getaddresses
from html.parser import HTMLParser
from pathlib import Path

from textnext_desktop.personal.writings.errors import WritingError

# Everything after one of these is a signature, or someone else's message.
_OWN_TEXT_ENDS = re.compile(
    r"^(?:-- ?$|_{10,}|-{2,}.{0,30}(?i:message|forward|nachricht|сообщение).{0,99}-{2,}\s*$|"
    r"Begin forwarded|Sent from my "
    r"|\*?(?:From|Von|De|От) ?:.*\n\*?(?:Sent|Date|To|Gesendet|Envoyé|Отправлено) ?:)",
    re.MULTILINE,
)
# As in "On Monday, Jo wrote:", in any language: a line or two that end in a colon, before a quote.
_ATTRIBUTION = re.compile(r"(?:^On .{0,200}\n)?^.{0,300}:[ \t]*\n{1,3}(?=>)", re.MULTILINE)
_QUOTED = re.compile(r"^[ \t]*>.*$", re.MULTILINE)
_WRAP = re.compile(r"(?<=[^\n]{50})\n(?=[^\n])")


def own_mail(path: Path) -> Iterator[tuple[str, float]]:
    """The owner is on the most messages, and not on those that arrived as their sender.

    Empty texts only tell the progress.
    """
    with closing(mailbox.mbox(path, create=False)) as box:
        keys = box.keys()
        senders, signs = [], Counter[str]()
        for done, key in enumerate(keys):
            headers = BytesHeaderParser().parsebytes(box.get_bytes(key).partition(b"\n\n")[0])
            senders.append(_addresses(headers, "From"))
            signs.update(senders[-1] | _addresses(headers, "To", "Cc"))
            signs.update(_addresses(headers, "Delivered-To"))
            if "Received" in headers:
                signs.subtract(senders[-1])
            yield "", done / len(keys) / 2
        most = max(signs.values(), default=0)
        writers = {address for address in set().union(*senders) if signs[address] == most}
        if len(writers) > 1:
            raise WritingError("whose mailbox it is cannot be told; choose your sent mail")
        for done, key in enumerate(keys):
            if writers & senders[done]:
                message = message_from_bytes(box.get_bytes(key), policy=policy.default)
                yield _own_text(_body(message)), (1 + (done + 1) / len(keys)) / 2


def _addresses(headers: Message, *names: str) -> set[str]:
    values = [str(value) for name in names for value in headers.get_all(name, [])]
    return {address.lower() for _, address in getaddresses(values) if address}


def _body(message: EmailMessage) -> str:
    # A message in an unknown character set is passed over.
    with suppress(LookupError):
        if body := message.get_body(("plain", "html")):
            text = str(body.get_content()).replace("\r\n", "\n")
            return _PageText.of(text) if body.get_content_subtype() == "html" else text
    return ""


def _own_text(body: str) -> str:
    body = _OWN_TEXT_ENDS.split(body.replace("\n>From ", "\nFrom "), maxsplit=1)[0]
    return _WRAP.sub(" ", _QUOTED.sub("", _ATTRIBUTION.sub("", body)))


class _PageText(HTMLParser):
    """HTML as plain mail would have it, with > for a quotation."""

    def __init__(self) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self._skipping = 0

    @classmethod
    def of(cls, page: str) -> str:
        parser = cls()
        parser.feed(page)
        parser.close()
        return re.sub(r"\n\s*\n", "\n", "".join(parser._pieces))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not self._skipping:
            self._pieces.append(
                {"blockquote": "\n>\n", "p": "\n", "div": "\n", "br": "\n"}.get(tag, "")
            )
        self._skipping += tag in ("blockquote", "style", "script", "title")

    def handle_endtag(self, tag: str) -> None:
        self._skipping -= self._skipping > 0 and tag in ("blockquote", "style", "script", "title")

    def handle_data(self, data: str) -> None:
        if not self._skipping:
            self._pieces.append(re.sub(r"\s+", " ", data))
