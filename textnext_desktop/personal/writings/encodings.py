"""Which encoding each file is read in, and telling the writer of every guess."""

import codecs
from collections.abc import Callable
from pathlib import Path

from textnext_desktop.message import Message
from textnext_desktop.personal.writings.answers import Answers, EncodingQuestion
from textnext_desktop.personal.writings.errors import WritingError
from textnext_desktop.storage.decoding import EncodingError, decode, is_codec

NOT_WRITING = Message("it is not text, Markdown, .docx or mail")
# Mail programs write these labels on more than they cover.
_MEANT = {"us-ascii": "", "ascii": "", "iso-8859-1": "windows-1252", "gb2312": "gb18030"}


class FileDecoder:
    """Decodes files. An answer holds for the rest of its file, an accepted guess for all."""

    def __init__(self, answers: Answers, tell: Callable[[str], None]) -> None:
        self._answers, self._tell = answers, tell
        self._accepted: set[str] = set()
        self._answered: dict[Path, str] = {}

    def text_of(self, path: Path, content: bytes, charset: str = "") -> str:
        """The text. Valid Unicode is read as that, whatever was named. Raises WritingError."""
        charset = _MEANT.get(charset, charset)
        if not is_codec(charset):
            charset = ""
        elif content.isascii() or charset.startswith("utf"):
            return decode(content, charset).text
        try:
            decoded = decode(content)
            guess, error = decoded.codec.lower(), ""
            if codecs.lookup(guess).name.startswith("utf"):
                return decoded.text
        except EncodingError as cause:
            guess, error = cause.codec.lower().removesuffix("-sig"), str(cause)
        question = EncodingQuestion(path, content, guess, error)
        return decode(content, charset or self._answers.codec or self._codec(question)).text

    def _codec(self, question: EncodingQuestion) -> str:
        has_mark = question.content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        if not has_mark and is_binary(question.content.count(0), len(question.content)):
            raise WritingError(NOT_WRITING)
        if question.guess in self._accepted:
            codec = question.guess
        elif question.path in self._answered:
            codec = self._answered[question.path]
        else:
            codec = self._answers.choose_codec(question)
            if codec and codec == question.guess:
                self._accepted.add(codec)
            else:
                self._answered[question.path] = codec
        if not codec:
            raise WritingError(question.error or Message("no encoding was chosen"))
        self._tell(Message("{name} was read as {codec}.", name=question.path.name, codec=codec))
        return codec


def is_binary(nulls: int, length: int) -> bool:
    return nulls > length / 1000 + 1
