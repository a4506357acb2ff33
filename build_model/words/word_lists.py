"""The spelling dictionaries that a recipe names."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from build_model.errors import BuildError
from build_model.progress import Reporter
from build_model.words.hunspell_lists import accepted_forms, affix_file_of
from build_model.words.word_tables import listed_entries
from textnext_desktop.causes import cause_of
from textnext_desktop.storage.decoding import decode
from textnext_desktop.text.case_rules import DEFAULT_CASE, CaseRules
from textnext_desktop.text.spelling import plain

ListedWords = dict[str, set[str]]
"""Each listed word, folded, with the casings that it is listed in."""
_FLAGGED = re.compile(r"[\w'’.-]+/.")
_NOT_A_LIST = re.compile(r"\A\s*[\[{<]|[\0-\x08]")


def read_word_lists(
    paths: Sequence[str],
    forms: Sequence[str] = (),
    reporter: Reporter | None = None,
    case: CaseRules = DEFAULT_CASE,
) -> ListedWords:
    """All listed words. A Hunspell dictionary has no end, so it gives those among `forms`."""
    listed: ListedWords = {}
    for path in map(Path, paths):
        try:
            for form in _forms_in(path, forms, reporter, case):
                listed.setdefault(case.fold(form), set()).add(plain(form))
        except OSError as error:
            name = error.filename or path
            raise BuildError(f"The word list {name} cannot be read: {cause_of(error)}.") from None
        except ValueError as error:
            raise BuildError(f"The word list {path} cannot be read: {error}.") from None
    return listed


def _forms_in(
    path: Path, forms: Sequence[str], reporter: Reporter | None, case: CaseRules
) -> Iterable[str]:
    if affixes := affix_file_of(path):
        return accepted_forms(path, affixes, forms, case)
    decoded = decode(path.read_bytes())
    text = decoded.text
    if path.suffix.lower() == ".aff":
        raise ValueError("it holds Hunspell's affixes. Name the .dic file beside it")
    if _NOT_A_LIST.search(text):
        raise ValueError("it is binary or marked up. Save it as CSV, or with one word a line")
    entries = listed_entries(text)
    flagged = sum(bool(_FLAGGED.match(entry)) for entry in entries)
    is_hunspell = path.suffix.lower() == ".dic" or text.split(None, 1)[0].isdigit()
    if flagged > (0 if is_hunspell else len(entries) / 10):
        raise ValueError(
            "it has Hunspell's flags, which stand for inflected forms. Give it the ending .dic, "
            f"and put {path.stem}.aff beside it"
        )
    if reporter:
        reporter.note(f"Reading the word list {path} as {decoded.codec.lower()}.")
    return entries
