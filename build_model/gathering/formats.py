"""A published file to documents of plain text, with a line for each paragraph."""

import csv
import io
import re
import zipfile
from xml.etree import ElementTree

from build_model.gathering.sources import Origin
from textnext_desktop.storage.decoding import decode

_TEI = "{http://www.tei-c.org/ns/1.0}"
_ARTICLE = re.compile(r"<doc .*\n.*\n((?s:.*?))</doc>")


def read_documents(content: bytes, origin: Origin) -> list[str]:
    if origin.member:
        content = zipfile.ZipFile(io.BytesIO(content)).read(origin.member)
    if origin.format == "tei":
        paragraphs = ElementTree.fromstring(content).iterfind(f".//{_TEI}body//{_TEI}p")
        return ["\n".join(" ".join("".join(each.itertext()).split()) for each in paragraphs)]
    text = decode(content).text if content.strip() else ""
    match origin.format:
        case "wikiextractor":
            return _ARTICLE.findall(text)
        case "csv":
            # The limit is the whole process's, so it may only rise.
            csv.field_size_limit(max(len(text), csv.field_size_limit()))
            return ["\n".join(row[origin.column or 0] for row in csv.reader(io.StringIO(text)))]
        case "conll":
            return ["".join(f"{word} " if word else "\n" for word in _column(text, 1))]
    return [text if origin.column is None else "\n".join(_column(text, origin.column))]


def _column(text: str, column: int) -> list[str]:
    return ["".join(line.split("\t")[column : column + 1]) for line in text.splitlines()]
