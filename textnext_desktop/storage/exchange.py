"""Everything that was learned, as one JSON file to keep or to carry to another computer."""

import json
import math
from pathlib import Path
from typing import Any

from textnext_desktop.message import Message
from textnext_desktop.storage.atomic import replacing
from textnext_desktop.storage.decoding import EncodingError, decode
from textnext_desktop.storage.disk import make_private
from textnext_desktop.storage.language_index import UNASSIGNED
from textnext_desktop.storage.learned import FormRow, LanguageContents
from textnext_desktop.storage.spoken import SaidSentence, groups_from_json
from textnext_desktop.storage.store import Contents
from textnext_desktop.text.spelling import fold, plain
from textnext_desktop.text.tokens import is_word

FORMAT_VERSION = 3
"""Formats 1 and 2 have one set of words, and do not name its language."""
_KIND = "TextNext words"
_LARGEST_FILE = 200_000_000
_MOST_LANGUAGES = 100


def write_export(path: Path, contents: Contents) -> None:
    export = {
        "kind": _KIND,
        "format": FORMAT_VERSION,
        "languages": {code: _entries(each) for code, each in contents.languages.items()},
        "snippets": contents.snippets,
    }
    if path.is_file():
        make_private(path)
    with replacing(path, mode=0o600) as file:
        file.write(json.dumps(export, ensure_ascii=False).encode())


def read_export(path: Path) -> Contents:
    """Raises OSError, or ValueError with a message for the user."""
    try:
        is_small = path.stat().st_size <= _LARGEST_FILE
        text = decode(path.read_bytes()).text if is_small else "null"
        # Only a call of Python code lets the window's thread run during so long a parse.
        export = json.loads(text, parse_float=lambda digits: float(digits))
    except EncodingError:
        raise
    except (ValueError, RecursionError):
        export = None
    if not isinstance(export, dict) or export.get("kind") != _KIND:
        raise ValueError(Message("it is not a whole export of TextNext's words"))
    if export.get("format") not in (1, 2, FORMAT_VERSION):
        raise ValueError(Message("a newer TextNext made it"))
    languages: Any = export.get("languages")
    if export["format"] < FORMAT_VERSION:
        languages = {UNASSIGNED: export}
    if isinstance(languages, dict) and len(languages) > _MOST_LANGUAGES:
        raise ValueError(
            Message("it has more than {most_languages} languages", most_languages=_MOST_LANGUAGES)
        )
    try:
        return Contents(
            {_text(code): _language_contents(each) for code, each in languages.items()},
            {_text(trigger): _text(text) for trigger, text in export["snippets"].items()},
        )
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
        raise ValueError(Message("some of its entries are damaged")) from None


def _entries(contents: LanguageContents) -> dict[str, object]:
    return {
        "words": [
            [form, uses, votes, bool(added)] for _, form, uses, votes, added in contents.forms
        ],
        "sequences": contents.sequences,
        "hidden": contents.hidden,
        "sentences": contents.sentences,
        "quick_phrases": contents.phrase_groups,
    }


def _language_contents(entries: Any) -> LanguageContents:
    said, groups = entries.get("sentences", []), entries.get("quick_phrases")
    return LanguageContents(
        forms=[_form_row(*row) for row in entries["words"]],
        sequences=[(_text(a), _word(b), _count(uses)) for a, b, uses in entries["sequences"]],
        hidden=[fold(_text(word)) for word in entries["hidden"]],
        sentences=[SaidSentence(_text(t), _count(uses), _count(w)) for t, uses, w in said],
        phrase_groups=None if groups is None else groups_from_json(groups),
    )


def _form_row(form: Any, uses: Any, votes: Any, added: Any) -> FormRow:
    return fold(_word(form)), plain(form), _count(uses), _count(votes), bool(added)


def _text(value: Any) -> str:
    if not isinstance(value, str) or not value.encode():
        raise TypeError
    return value


def _word(value: Any) -> str:
    if not is_word(_text(value)):
        raise ValueError
    return str(value)


def _count(value: Any) -> float:
    if not (math.isfinite(value) and 0 <= value < 1e9):
        raise ValueError
    return float(value)
