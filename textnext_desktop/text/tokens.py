"""Text to tokens: words as written, punctuation in standard forms, and markers such as <number>.

The tokens of a chunk (a run of characters between spaces) depend on that chunk alone. So the
builder tokenises each distinct chunk once, and the engine reads only the last few.
"""

import regex

from textnext_desktop.text.language import Language
from textnext_desktop.text.patterns import lazy_pattern
from textnext_desktop.text.spelling import fold

START = "<s>"
END = "</s>"
UNKNOWN = "<unk>"
NUMBER = "<number>"
YEAR = "<year>"
CODE = "<code>"
ADDRESS = "<address>"
TAG = "<tag>"
SYMBOL = "<symbol>"

# Longer than any word or usual address, and short enough to keep the pattern's cost bounded.
LONGEST_CHUNK = 200

JOINER = lazy_pattern(r"(?<=[lL])·|(?<!\p{Latin})[\u200c\u200d]")
"""Inside a word: Catalan's l·l, and what keeps letters apart or together in Persian and Hindi."""
# Marks that are read as those were before models had format 2.
_PARTING = str.maketrans({"·": "•", "\u200c": "\u200b", "\u200d": "\u200b"})
_RUN = r"\p{L}[\p{L}\p{M}\xad]*"
_LETTERS = rf"{_RUN}(?:(?:{JOINER.pattern}){_RUN})*"
WORD = lazy_pattern(rf"{_LETTERS}(?:['’]{_LETTERS})*")
COMPOUND = lazy_pattern(rf"{WORD.pattern}(?:-{WORD.pattern})*")
"""A word that may have hyphens. As context, each part is a token."""
# Unlike \w, this leaves out the joiners and selectors inside emoji.
_ALNUM = r"(?:[\p{L}\p{N}_]\p{M}*)"
_CLOSERS = r"""[)\]}"'”“’»«*_]"""
_TOKEN = lazy_pattern(
    rf"""
      (?P<address>
        (?: \w[\w.+-]*@ | \w+:/ | (?i:www)\. | (?<!\w)(?:~|\.\.?)?/\w | \w:\\
          | \w[\w-]*(?:/[\w.-]+/\p{{L}}|\\) )
        \S*? (?=(?:[.,;:!?>]|{_CLOSERS})*$) )
    | (?P<tag> [\#@]\w+ )
    | (?P<initials> (?:\p{{L}}\.){{2,}} (?!\w) )
    | (?P<year> (?:1[5-9]|20)\d\d (?![.,:/]?\w) )
    | (?P<number> (?>\d+(?:[.,:/]\d+)*) (?![.,:/]?\w) )
    | (?P<file> {_ALNUM}+ (?:\.{_ALNUM}+)+ )
    | (?P<code> (?: (?:\d+[.,:/])+ \w | (?:{_LETTERS})? [\p{{N}}_] ) {_ALNUM}* (?:['’]{_LETTERS})? )
    | (?P<word> {WORD.pattern} )
    | (?P<ellipsis> \.{{2,}} | … )
    | (?P<end> [.!?。।؟]+ {_CLOSERS}* )
    | (?P<face> [:;]-?[()]+ )
    | (?P<dash> -{{2,}} | [–—] | ^- | -$ )
    | (?P<quote> ["'“”„‘’«»] )
    | (?P<other> \P{{Cf}} )
    """,
    regex.VERBOSE,
)
_FIXED_TOKENS = {
    "address": ADDRESS,
    "file": ADDRESS,
    "tag": TAG,
    "year": YEAR,
    "number": NUMBER,
    "code": CODE,
    "ellipsis": "…",
    "face": SYMBOL,
    "dash": "—",
}
_PUNCTUATION = {mark: mark for mark in ",;:()-/&%$"} | {"[": "(", "]": ")", "£": "$", "€": "$"}


MARKS = frozenset({*_PUNCTUATION.values(), SYMBOL, ".", "…", "—", "“", "”"})


def is_word(token: str) -> bool:
    """Whether the token is a word, and no mark or marker. Only words are offered."""
    return token.isalpha() or (token[:1].isalpha() and COMPOUND.fullmatch(token) is not None)


def tokenise(text: str, language: Language) -> list[str]:
    """The tokens of one line."""
    return [token for chunk in text.split() for token in chunk_tokens(chunk, language)]


def chunk_tokens(chunk: str, language: Language) -> list[str]:
    if len(chunk) > LONGEST_CHUNK:
        return [CODE]
    if chunk.isalpha() or chunk == ",":
        return [chunk]
    # Most other chunks are like these, and the pattern would take ten times as long.
    if chunk[-1:] in ",." and (word := chunk[:-1]).isalpha() and word.lower() != "www":
        return [word, chunk[-1] if chunk[-1] == "," or _is_shortened(word, language) else END]
    if chunk in ("«", "»"):
        # French sets these apart, and one after a sentence's end must not open the next.
        return []
    if not (language.joins_words or chunk.isascii()):
        chunk = chunk.translate(_PARTING)
    if WORD.fullmatch(chunk):
        return split_elisions(chunk, language)
    tokens: list[str] = []
    previous = ""
    for match in _TOKEN.finditer(chunk):
        kind, text = match.lastgroup, match[0]
        if kind == "word":
            tokens += split_elisions(text, language)
        elif kind == "initials":
            tokens.append(text)
        elif kind == "end":
            tokens.append("." if text[0] == "." and _is_shortened(previous, language) else END)
        elif kind == "quote":
            tokens.append("“" if all(token in "(“—" for token in tokens) else "”")
        else:
            token = _FIXED_TOKENS.get(kind or "") or _PUNCTUATION.get(text, SYMBOL)
            if token != SYMBOL or tokens[-1:] != [SYMBOL]:
                tokens.append(token)
        previous = text
    return tokens


def split_elisions(word: str, language: Language) -> list[str]:
    """Part l'homme into l' and homme, so that homme is one word wherever it stands."""
    if language.elisions:
        cut = word.replace("’", "'").find("'") + 1
        if 0 < cut < len(word) and fold(word[:cut]) in language.elisions:
            return [word[:cut], *split_elisions(word[cut:], language)]
    return [word]


def _is_shortened(text: str, language: Language) -> bool:
    if text.isdigit():
        return language.dotted_ordinals and len(text) <= 2
    # Of several parts, as in Ph.D, the last tells.
    text = text.rpartition(".")[2]
    folded = fold(text)
    is_initial = len(folded) == 1 and text.isupper() and folded not in language.capital_words
    return is_initial or folded in language.abbreviations
