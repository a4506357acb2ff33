"""The writer's own text, out of a set of files that were chosen together."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from email import message_from_bytes
from email.message import Message as Mail
from email.parser import BytesHeaderParser
from functools import partial
from pathlib import Path

from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message
from textnext_desktop.personal.writings.answers import Answers, OwnerQuestion
from textnext_desktop.personal.writings.encodings import NOT_WRITING, FileDecoder, is_binary
from textnext_desktop.personal.writings.errors import WritingError
from textnext_desktop.personal.writings.limits import read_limited
from textnext_desktop.personal.writings.mail import own_text
from textnext_desktop.personal.writings.mailboxes import is_mail, messages_in
from textnext_desktop.personal.writings.markdown import markdown_paragraphs
from textnext_desktop.personal.writings.owner import Correspondents, addresses
from textnext_desktop.personal.writings.word import word_paragraphs

_MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
_HEADER_END = re.compile(rb"\n\r?\n|\r\r")


class Reader:
    def __init__(self, answers: Answers) -> None:
        self.notes: dict[str, None] = {}
        """What the writer should know of the choices made, each once."""
        self.problems: list[str] = []
        self._answers = answers
        self._decoder = FileDecoder(answers, self.notes.setdefault)
        self._owners: set[str] = set()

    def find_owners(self, paths: Sequence[Path]) -> Iterator[float]:
        """Find whose mail it is, yielding the share done. It must run before `read`."""
        people = Correspondents()
        for number, path in enumerate(paths):
            # Reading the file will meet the same trouble, and tell of it.
            with suppress(WritingError), _reading(path):
                for content, share in messages_in(path) if is_mail(path) else ():
                    people.add(_headers(content), path)
                    yield (number + share) / len(paths)
        if people.senders:
            question = OwnerQuestion(tuple(people.senders.most_common()), people.owner())
            self._owners = {owner.lower() for owner in self._answers.choose_owners(question)}

    def read(self, path: Path) -> Iterator[tuple[str, float]]:
        """Whole lines, with the share of the file that is done. Raises WritingError."""
        with _reading(path):
            if is_mail(path):
                yield from self._own_mail(path)
            elif path.suffix.lower() in (".docx", ".docm", ".dotx") or _is_archive(path):
                yield "\n".join(word_paragraphs(path)), 1
            elif path.suffix.lower() in _MARKDOWN:
                yield from markdown_paragraphs(self._text_of(path))
            else:
                yield self._text_of(path), 1

    def _text_of(self, path: Path) -> str:
        content = read_limited(path)
        if content.startswith((b"%PDF", b"{\\rtf")):
            raise WritingError(NOT_WRITING)
        text = self._decoder.text_of(path, content)
        if is_binary(text.count("\0"), len(text)):
            raise WritingError(NOT_WRITING)
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def _own_mail(self, path: Path) -> Iterator[tuple[str, float]]:
        has_senders, has_own, unread = False, False, list[str]()
        for number, (content, share) in enumerate(messages_in(path), start=1):
            senders, text = addresses(_headers(content), "From"), ""
            has_senders |= bool(senders)
            if senders and senders <= self._owners:
                has_own = True
                try:
                    decode = partial(self._decoder.text_of, path)
                    text = own_text(message_from_bytes(content), decode)
                except WritingError as error:
                    unread.append(
                        Message(
                            "in the text of message {number:,}, {cause}", number=number, cause=error
                        )
                    )
                except (AssertionError, RecursionError):
                    unread.append(Message("message {number:,} is damaged", number=number))
            if text.strip():
                self.notes.setdefault(
                    Message("Mail from {senders} was read.", senders=", ".join(sorted(senders)))
                )
            yield text, share
        if unread:
            self.problems.append(
                Message(
                    "A message of {name} could not be read: {cause}.",
                    name=path.name,
                    cause=unread[0],
                )
                if len(unread) == 1
                else Message(
                    "%Ln message(s) of {name} could not be read: {cause}.",
                    "",
                    len(unread),
                    name=path.name,
                    cause=unread[0],
                )
            )
        if not has_senders:
            raise WritingError(Message("it has no message with a sender's address"))
        if not self._owners:
            raise WritingError(Message("it is not known which of its mail is yours"))
        if not has_own:
            owners = ", ".join(sorted(self._owners))
            raise WritingError(
                Message("it has no text of your own, as none of it is from {owners}", owners=owners)
            )


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        # A pipe could be read only once, and might never end.
        if path.exists() and not path.is_file():
            raise WritingError(
                Message("it is a folder")
                if path.is_dir()
                else Message("it is not an ordinary file")
            )
        yield
    except OSError as error:
        raise WritingError(Message("it cannot be read ({cause})", cause=cause_of(error))) from None


def _headers(content: bytes) -> Mail:
    return BytesHeaderParser().parsebytes(_HEADER_END.split(content, maxsplit=1)[0])


def _is_archive(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"PK\3\4"
