"""Paragraphs from text, Markdown, Word and mailbox files."""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from markdown_it import MarkdownIt

from textnext_desktop.personal.secrets import GAP
from textnext_desktop.personal.writings.errors import WritingError
from textnext_desktop.personal.writings.mail import own_mail
from textnext_desktop.storage.text_file import read_text

LARGEST_TEXT = 50_000_000
_WORD_XML = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_WORD_SIGNS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read_writing(path: Path) -> Iterator[tuple[str, float]]:
    """Each paragraph, with the share of the file that is done."""
    suffix = path.suffix.lower()
    try:
        with path.open("rb") as file:
            is_mail = file.read(5) == b"From " and suffix not in (".txt", ".md")
        if is_mail or suffix == ".mbox":
            yield from own_mail(path)
            return
        if suffix == ".docx":
            paragraphs = _word_paragraphs(path)
        elif suffix in (".md", ".markdown"):
            paragraphs = list(_markdown_paragraphs(_text_of(path)))
        else:
            paragraphs = _text_of(path).splitlines()
    except OSError as error:
        raise WritingError(f"it cannot be read ({error.strerror})") from None
    except UnicodeError:
        raise WritingError("it is marked as UTF-16, but is not") from None
    yield from ((text, done / len(paragraphs)) for done, text in enumerate(paragraphs, start=1))


def _refuse_if_large(size: int) -> None:
    if size > LARGEST_TEXT:
        raise WritingError(f"it is larger than {LARGEST_TEXT // 1_000_000} MB")


def _text_of(path: Path) -> str:
    _refuse_if_large(path.stat().st_size)
    text = read_text(path)
    if text.count("\0") > len(text) / 1000 + 1 or text.startswith(("%PDF", "{\\rtf")):
        raise WritingError("it is not text, Markdown, .docx or mbox")
    return text


def _markdown_paragraphs(text: str) -> Iterator[str]:
    """Code, quotations and the front matter are not the writer's prose."""
    text = text.replace("\r\n", "\n")
    if text.startswith("---\n") and "\n---\n" in text:
        text = text.partition("\n---\n")[2]
    quoted = 0
    for block in MarkdownIt("commonmark").enable("table").parse(text):
        quoted += {"blockquote_open": 1, "blockquote_close": -1}.get(block.type, 0)
        if block.children and not quoted:
            signs = {"softbreak": " ", "hardbreak": "\n", "code_inline": f" {GAP} "}
            yield "".join(
                part.content if part.type == "text" else signs.get(part.type, "")
                for part in block.children
            )


def _word_paragraphs(path: Path) -> list[str]:
    try:
        with zipfile.ZipFile(path) as archive:
            _refuse_if_large(archive.getinfo("word/document.xml").file_size)
            document = ElementTree.fromstring(archive.read("word/document.xml"))
    except (zipfile.BadZipFile, KeyError, ElementTree.ParseError, RuntimeError, zlib.error):
        raise WritingError("it is not a Word document, or is damaged or has a password") from None
    # Deleted text is in other elements than t, and so is left out.
    pieces = (
        "\n" if name == "p" else (element.text or "") if name == "t" else _WORD_SIGNS.get(name, "")
        for element in document.iter()
        for name in [element.tag.removeprefix(_WORD_XML)]
    )
    return "".join(pieces).splitlines()
