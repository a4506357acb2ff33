"""What the text before the caret says about the word being typed."""

from dataclasses import dataclass

from textnext_desktop.text.casing import opens_sentence
from textnext_desktop.text.language import Language
from textnext_desktop.text.tokens import END, WORD, chunk_tokens, is_word, tokenise

# Nothing further back than this changes a suggestion.
CONTEXT_CHARACTERS = 400
_CONTEXT_CHUNKS = 8
_PROBE = "x"


@dataclass(frozen=True)
class Caret:
    sentence: tuple[str, ...]
    """The last tokens of the unfinished sentence, before the word being typed."""
    typed: str
    """The word so far, with any elision before it; empty between words."""
    apostrophe: str
    """The kind that the writer used last, straight or curly."""
    wants_capital: bool
    """A sentence begins here, and the writer has not chosen to go without capitals."""


def read_caret(before: str, language: Language) -> Caret | None:
    """None inside an address, a path, a tag or a number, where no word is on its way."""
    before = before[-CONTEXT_CHARACTERS:]
    # One more letter shows whether a word can go on here: haven' can, 3.1 cannot.
    line = (before + _PROBE).splitlines()[-1]
    *earlier, chunk = line.split()[-_CONTEXT_CHUNKS:]
    *tokens, last = chunk_tokens(chunk, language)
    if not is_word(last):
        # The letter made "late." look like a file name, but it more likely ends a sentence.
        tokens = chunk_tokens(chunk[:-1], language)
        if not (chunk[:-1].endswith(".") and _ends_with_dotted_word(tokens)):
            return None
        last = _PROBE
    while tokens and tokens[-1].endswith(("'", "’")):
        last = tokens.pop() + last
    tokens = tokenise(" ".join(earlier), language) + tokens
    while END in tokens:
        del tokens[: tokens.index(END) + 1]
    apostrophe = "’" if before.rfind("’") > before.rfind("'") else "'"
    typed = last[:-1]
    # A small first letter is put right only for a writer whose earlier text has capitals.
    wants_capital = opens_sentence(tokens) and (not typed or before.lower() != before)
    return Caret(tuple(tokens), typed, apostrophe, wants_capital)


def rest_of_word(after: str) -> str:
    """The part of this text that would continue a word standing before it."""
    match = WORD.match(_PROBE + after)
    return match[0][1:] if match else ""


def _ends_with_dotted_word(tokens: list[str]) -> bool:
    if tokens[-1] in (END, "."):
        return len(tokens) > 1 and is_word(tokens[-2])
    return tokens[-1].endswith(".")
