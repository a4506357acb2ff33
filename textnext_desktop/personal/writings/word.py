"""The paragraphs of a Word document, in transitional or strict OOXML."""

import posixpath
import zipfile
import zlib
from pathlib import Path
from xml.etree import ElementTree

from textnext_desktop.message import Message
from textnext_desktop.personal.writings.errors import WritingError
from textnext_desktop.personal.writings.limits import refuse_if_large

_NAMESPACES = (
    "{http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "{http://purl.oclc.org/ooxml/wordprocessingml/main",
)
_SIGNS = {"tab": " ", "ptab": " ", "sym": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted and moved text, pronunciation guides, and a text box's copy for older programs.
_LEFT_OUT = ("del", "moveFrom", "rt", "Fallback")
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ElementTree.ParseError),
    *(LookupError, RuntimeError, EOFError, ValueError),
)


def word_paragraphs(path: Path) -> list[str]:
    """Each paragraph's text. Raises OSError and WritingError."""
    reader = _Paragraphs()
    try:
        with zipfile.ZipFile(path) as archive:
            parser = ElementTree.XMLParser(target=reader)
            with archive.open(_part(archive, _main_part_name(archive))) as part:
                while piece := part.read(1 << 20):
                    parser.feed(piece)
            parser.close()
    except _DAMAGE:
        reader.paragraphs.clear()
    if not reader.paragraphs:
        raise WritingError(Message("it is not a Word document, or is damaged or has a password"))
    return reader.paragraphs


def _main_part_name(archive: zipfile.ZipFile) -> str:
    if "_rels/.rels" in archive.namelist():
        for link in ElementTree.fromstring(archive.read(_part(archive, "_rels/.rels"))):
            if link.get("Type", "").endswith("/officeDocument"):
                return posixpath.normpath(link.attrib["Target"]).lstrip("/")
    return "word/document.xml"


def _part(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    parts = {part.filename.lower().replace("\\", "/"): part for part in archive.infolist()}
    refuse_if_large(parts[name.lower()].file_size)
    return parts[name.lower()]


class _Paragraphs:
    """A parser's target. A text box is a paragraph within a paragraph, and comes after it."""

    def __init__(self) -> None:
        self.paragraphs: list[str] = []
        self._open: list[list[str]] = []
        self._nested: list[list[str]] = []
        self._left_out_depth = 0
        self._in_text = False

    def start(self, tag: str, _: dict[str, str]) -> None:
        namespace, _brace, name = tag.rpartition("}")
        if self._left_out_depth or name in _LEFT_OUT:
            self._left_out_depth += 1
        elif namespace in _NAMESPACES:
            self._in_text = name == "t"
            if name == "p":
                self._open.append([])
                self._nested.append(self._open[-1])
            elif name in _SIGNS and self._open:
                self._open[-1].append(_SIGNS[name])

    def data(self, text: str) -> None:
        if self._in_text and self._open:
            self._open[-1].append(text)

    def end(self, tag: str) -> None:
        namespace, _, name = tag.rpartition("}")
        self._in_text = False
        if self._left_out_depth:
            self._left_out_depth -= 1
        elif name == "p" and namespace in _NAMESPACES:
            self._open.pop()
            if not self._open:
                self.paragraphs += map("".join, self._nested)
                self._nested.clear()
