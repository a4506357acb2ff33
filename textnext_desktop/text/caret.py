"""What the text around the caret says about the word being typed."""

from typing import NamedTuple

import regex

from textnext_desktop.text.casing import opens_sentence
from textnext_desktop.text.language import Language
from textnext_desktop.text.patterns import lazy_pattern
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import COMPOUND, END, WORD, chunk_tokens, is_word

# Nothing further back than this changes a suggestion.
CONTEXT_CHARACTERS = 400
_CONTEXT_CHUNKS = 8
_PROBE = "x"
STRAY_KEY = lazy_pattern(r"[0-9#`´]")
"""Keys beside the letters and the apostrophe, which would make a word a code or a tag."""
# Letters and one stray key: som3th, y0u and don#t, but not mp3, 2nd, A1 or #tag.
_SLIPPED = lazy_pattern(
    rf"""(?P<opening>[(\["“‘«„¿¡]*) (?=[^#`´].{{3}}|\p{{L}}.\p{{L}})
    (?P<word>\p{{L}}*{STRAY_KEY.pattern}\p{{L}}*)""",
    regex.VERBOSE,
)
_HEAD = lazy_pattern(rf"{COMPOUND.pattern}[-;:,=\[\]\"]\Z")
_DOTTED_END = lazy_pattern(r"""(?<![\w'’])(\w+)\.([)\]"”»«“]*)\Z""")
_QUOTED_END = lazy_pattern(r"""[!?]+(?=[)\]"'”’»«“]+\Z)""")


class Caret(NamedTuple):
    sentence: tuple[str, ...]
    """The last tokens of the unfinished sentence, before the word being typed."""
    typed: str
    """The word so far, with any elision before it; empty between words."""
    head: str
    """What stands directly before that and may be part of the same word: Wi- or don;."""
    tail: str
    """The letters after the caret that belong to the word."""
    apostrophe: str
    """The kind that the writer used last, straight or curly."""
    wants_capital: bool
    """A sentence begins here, and the writer has not chosen to go without capitals."""

    def replaced_by(self, word: str) -> str:
        """The text before the caret that this word stands for: the head too, if it spans that."""
        head, typed, word = fold(self.head), fold(self.typed), fold(word)
        rest = word.removeprefix(head[:-1])
        spans_head = word.startswith(head + typed) or (
            typed and rest != word and rest[1:].startswith(typed)
        )
        return self.head + self.typed if spans_head else self.typed


def read_caret(before: str, language: Language, after: str = "") -> Caret | None:
    """The word being typed and its context, or None in an address, path, tag or number."""
    before = before[-CONTEXT_CHARACTERS:]
    # One more letter shows whether a word can go on here: haven' can, 3.1 cannot.
    line = (before + _PROBE).splitlines()[-1]
    *earlier, chunk = line.rsplit(None, _CONTEXT_CHUNKS)[-_CONTEXT_CHUNKS:]
    *tokens, last = chunk_tokens(chunk, language)
    if not chunk.isalpha() and (slipped := _SLIPPED.fullmatch(chunk[:-1])):
        tokens, last = chunk_tokens(slipped["opening"], language), slipped["word"] + _PROBE
    elif not is_word(last):
        # The letter made "late." look like a file name, but it more likely ends a sentence.
        tokens = chunk_tokens(chunk[:-1], language)
        if not (chunk[:-1].endswith(".") and _ends_with_dotted_word(tokens)):
            return None
        last = _PROBE
    while tokens and tokens[-1].endswith(("'", "’")):
        last = tokens.pop() + last
    typed = last[:-1]
    head = _HEAD.search(chunk[: -len(last)]) if tokens else None
    if earlier and not tokens and typed.islower() and not earlier[-1].isalpha():
        earlier[-1] = _without_false_end(earlier[-1], language)
    while earlier and END not in tokens:
        tokens[:0] = chunk_tokens(earlier.pop(), language)
    while END in tokens:
        del tokens[: tokens.index(END) + 1]
    opens = opens_sentence(tokens) and not (
        language.comma_runs_on and before.removesuffix(typed).rstrip().endswith(",")
    )
    return Caret(
        sentence=tuple(tokens),
        typed=typed,
        head=head[0] if head else "",
        tail=rest_of_word(after[:CONTEXT_CHARACTERS]) if typed and after else "",
        apostrophe="’" if before.rfind("’") > before.rfind("'") else "'",
        # A small first letter is put right only for a writer whose earlier text has capitals.
        wants_capital=opens and (not typed or before.lower() != before),
    )


def rest_of_word(after: str) -> str:
    """The part of this text that would continue a word standing before it."""
    match = WORD.match(_PROBE + after)
    return match[0][1:] if match else ""


def _without_false_end(chunk: str, language: Language) -> str:
    """The chunk without an end mark that a small letter follows: "Come here!" and etc."""
    if found := _DOTTED_END.search(chunk):
        is_ordinal = language.dotted_ordinals and not found[1].strip("IVX")
        if is_ordinal or fold(found[1]) in language.final_abbreviations:
            return chunk[: found.end(1)] + found[2]
    return _QUOTED_END.sub(",", chunk)


def _ends_with_dotted_word(tokens: list[str]) -> bool:
    if tokens[-1] in (END, "."):
        return len(tokens) > 1 and is_word(tokens[-2])
    return tokens[-1].endswith(".")
