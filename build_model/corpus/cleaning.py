"""What a recipe takes out of the text, or changes in it."""

from itertools import chain

import regex

from build_model.corpus.redaction import is_scrambled
from build_model.recipe import Text
from textnext_desktop.personal.secrets import GAP
from textnext_desktop.text.blocklist import load_blocklist
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import fold, plain
from textnext_desktop.text.tokens import (
    ADDRESS,
    CODE,
    END,
    MARKS,
    NUMBER,
    TAG,
    UNKNOWN,
    WORD,
    YEAR,
    chunk_tokens,
    is_word,
)

MASK = "****"
# Reading removes Ctrl-Z from the text, so it can stand for a mask until tokens are made.
_MASK_CHUNK = "\x1a"
_STRETCHED = regex.compile(r"(\p{L})\1\1\1|(\p{Ll})\2\2$")
_WORD_OR_MARK = regex.compile(rf"{WORD.pattern}|\S")
_TOKENS_OF = {
    "punctuation": MARKS,
    "numbers": {NUMBER, YEAR, CODE},
    "tags": {TAG},
    "addresses": {ADDRESS},
}
_NO_WORDS = frozenset({END, *chain(*_TOKENS_OF.values())})


def is_stretched(word: str) -> bool:
    """Whether a letter is drawn out, as in sooo and aaaaaa but not Schifffahrt or III."""
    return _STRETCHED.search(word) is not None


class Cleaner:
    def __init__(self, rules: Text) -> None:
        self._rules = rules
        self._language = load_language(rules.language)
        self.case = self._language.case
        self._blocklist = load_blocklist(rules.language)
        self._changes_tokens = rules.lower_case or bool(rules.drop)
        self.skipped_tokens = frozenset(chain(*(_TOKENS_OF.get(kind, ()) for kind in rules.drop)))

    def without_profanity(self, items: list[str]) -> list[str]:
        """The items, censored. A dropped one becomes empty, so the others keep their numbers."""
        is_censored = self._rules.profanity in ("drop-line", "mask")
        return list(map(self._censored, items)) if is_censored else items

    def tokens(self, chunk: str) -> list[str]:
        if chunk == _MASK_CHUNK:
            return [MASK]
        if chunk == GAP:
            return [UNKNOWN]
        tokens = chunk_tokens(chunk, self._language)
        if not _NO_WORDS.issuperset(tokens) and is_scrambled(chunk):
            tokens = [UNKNOWN if is_word(token) else token for token in tokens]
        if self._changes_tokens:
            return [self._cleaned(token) for token in tokens if token not in self.skipped_tokens]
        return tokens

    def may_offer(self, token: str) -> bool:
        if self._rules.profanity == "drop-prediction" and self._blocklist.blocks([], token):
            return False
        is_elision = token.endswith("'") and fold(token) in self._language.elisions
        return is_word(token) or is_elision or token == MASK

    def _cleaned(self, token: str) -> str:
        """The token as the recipe wants it. A dropped word is <unk>, to part its neighbours."""
        drop = self._rules.drop
        if "non-ascii" in drop and token not in MARKS and not plain(token).isascii():
            return UNKNOWN
        if "stretched" in drop and is_stretched(token):
            return UNKNOWN
        return self.case.fold(token) if self._rules.lower_case else token

    def _censored(self, item: str) -> str:
        pieces = list(_WORD_OR_MARK.finditer(item))
        found = self._blocklist.find([piece[0] for piece in pieces])
        if found and self._rules.profanity == "drop-line":
            return ""
        for place in sorted(set(chain(*found)), reverse=True):
            start, end = pieces[place].span()
            item = f"{item[:start]} {_MASK_CHUNK} {item[end:]}"
        return item
