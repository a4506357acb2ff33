"""A source's text as items: its lines, each with the number of its document."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from build_model.corpus.lines import LONGEST_LINE, UnusableError, read_lines
from build_model.corpus.redaction import Page, with_secrets_marked
from build_model.corpus.sources import Source
from build_model.progress import Reporter
from textnext_desktop.text.language import Language
from textnext_desktop.text.tokens import END, chunk_tokens

BATCH_CHARACTERS = 8_000_000
_PAGE_CHARACTERS = 50_000


@dataclass(frozen=True)
class Batch:
    source: int
    first_item: int
    """How many items of the source came before."""
    items: list[str]
    documents: list[int]


@dataclass(frozen=True)
class Reader:
    language: Language
    hard_wrapped: bool
    encoding: str | None
    reporter: Reporter

    def batches(self, sources: Sequence[Source]) -> Iterator[Batch]:
        self.reporter.stage("Reading", sum(source.size for source in sources))
        for index, source in enumerate(sources):
            try:
                yield from self._read(index, source)
            except UnusableError as error:
                if source.named_by_user:
                    raise
                self.reporter.note(f"Passed over: {error}")

    def _read(self, index: int, source: Source) -> Iterator[Batch]:
        lines = self._numbered(read_lines(source, self.encoding, self.reporter))
        pages = _batched(self._unwrapped(lines) if self.hard_wrapped else lines, _PAGE_CHARACTERS)
        marked = with_secrets_marked(pages)
        taken = 0
        for items, documents in _batched(marked, BATCH_CHARACTERS):
            yield Batch(index, taken, items, documents)
            taken += len(items)
        if not taken:
            raise UnusableError(f"{source.name} is empty.")

    def _numbered(self, lines: Iterator[str]) -> Iterator[tuple[str, int]]:
        """Each item with its document's number. A blank line starts a new document."""
        document = 0
        item = ""
        for line in lines:
            item += line
            if line.endswith("\n"):
                if item.isspace():
                    document += 1
                else:
                    yield item[:-1], document
                item = ""
            elif len(item) >= LONGEST_LINE:
                finished, item = self._cut(item)
                yield finished, document
        if item.strip():
            yield item, document

    def _unwrapped(self, lines: Iterator[tuple[str, int]]) -> Iterator[tuple[str, int]]:
        """Hard-wrapped lines joined into paragraphs. The whole source is one document."""
        for _, paragraph in groupby(lines, itemgetter(1)):
            item = ""
            for line, _ in paragraph:
                if len(item) > LONGEST_LINE:
                    finished, item = self._cut(item)
                    yield finished, 0
                item += line.strip() + " "
            yield item.strip(), 0

    def _cut(self, text: str) -> tuple[str, str]:
        """Part a long line after a sentence, where no n-gram is broken, or else after a word."""
        chunks = text.split()
        unfinished = "" if text[-1:].isspace() or len(chunks) < 2 else chunks.pop()
        ends = (
            place + 1
            for place in reversed(range(len(chunks) // 2, len(chunks)))
            if chunk_tokens(chunks[place], self.language)[-1:] == [END]
        )
        cut = next(ends, len(chunks))
        return " ".join(chunks[:cut]), " ".join([*chunks[cut:], unfinished])


def _batched(numbered: Iterator[tuple[str, int]], characters: int) -> Iterator[Page]:
    items: list[str] = []
    documents: list[int] = []
    size = 0
    for item, document in numbered:
        items.append(item)
        documents.append(document)
        size += len(item)
        if size >= characters:
            yield items, documents
            items, documents, size = [], [], 0
    if items:
        yield items, documents
