"""Whose mail a set of messages is."""

import re
from collections import Counter
from email.message import Message
from email.utils import getaddresses
from pathlib import Path

_SENT_FOLDER = re.compile(
    r"(?:inbox\.)?(?:sent(?:[ _-]?(?:mail|items|messages))?|gesendet|envoyés|enviados|verzonden"
    r"|отправленные)[\W\d_]*",
    re.IGNORECASE,
)


def addresses(message: Message, *names: str) -> set[str]:
    values = [str(value) for name in names for value in message.get_all(name, [])]
    try:
        found = [address for value in values for _, address in getaddresses([value])]
    except RecursionError:
        return set()
    return {address.lower() for address in found if "@" in address and address.isprintable()}


def has_label(message: Message, label: str) -> bool:
    return label in map(str.strip, str(message.get("X-Gmail-Labels", "")).split(","))


class Correspondents:
    """The evidence of who owns a mailbox. It ignores Received:, which sent mail has too."""

    def __init__(self) -> None:
        self.senders = Counter[str]()
        """How many messages each wrote."""
        self._signs = Counter[str]()
        self._filed_as_sent: set[str] = set()
        self._messages = 0

    def add(self, message: Message, path: Path) -> None:
        senders = addresses(message, "From")
        receivers = addresses(message, "To", "Cc", "Bcc")
        delivered = addresses(message, "Delivered-To", "X-Original-To", "Envelope-To")
        is_bulk = any(name in message for name in ("List-Id", "List-Unsubscribe"))
        self.senders.update(senders)
        self._signs.update(delivered)
        if senders and not is_bulk:
            self._messages += 1
            # Mail that was delivered here, or went to hidden receivers, came from outside.
            self._signs.update(receivers | senders if receivers and not delivered else receivers)
        if has_label(message, "Sent") or any(
            map(_SENT_FOLDER.fullmatch, (path.stem, path.parent.stem))
        ):
            self._filed_as_sent |= senders

    def owner(self) -> str:
        """The one address that is on most messages, or nothing if none stands out."""
        most = max(self._signs.values(), default=0)
        leaders = {address for address, signs in self._signs.items() if signs == most}
        if len(leaders) == 1 and 2 * most > self._messages:
            return leaders.pop()
        is_sent_folder = len(self.senders) == 1 and self._filed_as_sent
        return next(iter(self.senders)) if is_sent_folder else ""
