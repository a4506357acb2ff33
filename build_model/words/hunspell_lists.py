"""Which of a text's words a Hunspell dictionary accepts. Raises ValueError."""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from hunspell import Hunspell  # type: ignore[import-untyped]

from textnext_desktop.storage.decoding import decode_strictly, guess_codec
from textnext_desktop.text.case_rules import CaseRules
from textnext_desktop.text.tokens import is_word

_ENCODING = re.compile(rb"^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([\w-]+)", re.MULTILINE)
_COUNT = re.compile(r"\ufeff?[ \t]*[1-9]\d*\b")


def affix_file_of(path: Path) -> Path | None:
    affixes = path.with_suffix(".aff")
    return affixes if path.suffix == ".dic" and affixes.exists() else None


class HunspellDictionary:
    def __init__(self, path: Path, affixes: Path) -> None:
        self._path, self._affixes = path, affixes
        self._codec = _checked_codec(path.read_bytes(), affixes)
        self._speller = Hunspell(path.stem, str(path.parent))
        # The wrapper takes microsoft-cp1251 for ASCII.
        self._speller._dic_encoding = self._codec

    @property
    def entries(self) -> list[str]:
        return self._path.read_text(self._codec).splitlines()[1:]

    @property
    def affix_rules(self) -> str:
        return self._affixes.read_text(self._codec, errors="replace")

    def accepts(self, form: str) -> bool:
        return self._can_encode(form) and bool(self._speller.spell(form))

    def is_stem(self, form: str) -> bool:
        return self._can_encode(form) and form in self._speller.stem(form) and self.accepts(form)

    def _can_encode(self, form: str) -> bool:
        return form.encode(self._codec, "ignore").decode(self._codec) == form


def accepted_forms(
    path: Path, affixes: Path, forms: Sequence[str], case: CaseRules
) -> Iterator[str]:
    """The forms that the dictionary accepts, inflected or compound too, in its casings."""
    dictionary = HunspellDictionary(path, affixes)
    casings = defaultdict[str, set[str]](set)
    for form in filter(is_word, forms):
        casings[case.fold(form)].add(form)
    for word, written in casings.items():
        tried = [word, case.with_capital(word), *sorted(written, reverse=True), case.upper(word)]
        # GROSSE is accepted for große, which does not make grosse a word.
        left = (f for f in dict.fromkeys(tried) if "SS" not in f or dictionary.is_stem(f))
        # Capitals take Hunspell ten times as long, so it is asked no further than is needed.
        yield from islice(filter(dictionary.accepts, left), 1)
        # It accepts any word with more capitals, but stems only a name to one that has them.
        yield from (f for f in left if f in written and dictionary.is_stem(f))


def _checked_codec(content: bytes, affixes: Path) -> str:
    """The dictionary's encoding. It checks both files, since Hunspell reports no faults."""
    rules = affixes.read_bytes()
    if b"\0" in content or b"\0" in rules:
        raise ValueError(f"it or {affixes.name} is binary or UTF-16. Save both as UTF-8")
    declared = _ENCODING.search(rules)
    name = declared[1].decode() if declared else "ISO8859-1"
    try:
        codec = codecs.lookup(name).name
    except LookupError:
        raise ValueError(f"{affixes.name} names an unknown encoding, {name}") from None
    needs_code_page = codec != "utf-8" and not content.isascii()
    if needs_code_page and guess_codec(content).lower().startswith("utf"):
        raise ValueError(f'it is UTF-8, but {affixes.name} has no line "SET UTF-8"')
    if not _COUNT.match(decode_strictly(content, codec)):
        raise ValueError("its first line must give the number of words")
    return codec
