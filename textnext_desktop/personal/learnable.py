"""What may be taken from a writer's text: plain words and short sequences, and never a secret."""

from collections import Counter
from collections.abc import Iterator, Sequence

import regex

from textnext_desktop.storage.learned import Tally
from textnext_desktop.text.casing import is_shouted, opens_sentence
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold, plain
from textnext_desktop.text.tokens import CODE, END, START, WORD, chunk_tokens, is_word

LONGEST_WORD = 40
GAP = "\ufffc"
"""Stands where text was left out, so that its neighbours do not seem to follow each other."""
_PLAIN_CHUNK = regex.compile(
    rf"""[(\[“„‘«»"'*_—–-]* {WORD.pattern} (?:(?:[-/—–…,]|--|\.{{2,}}){WORD.pattern})*
    [)\]”“’«»"'*_.,;:!?…—–-]* [\p{{So}}\p{{Sk}}\p{{M}}\p{{Cf}}]*""",
    regex.VERBOSE,
)
# A capital inside a word is McDonald or iPhone; two such humps are a password.
_SCRAMBLED = regex.compile(r"\p{Ll}\p{Lu}.*\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}.*\p{Lu}")
_CHUNKS_AFTER_SECRET_CUE = 6


def learnable_sentences(line: str, language: Language) -> Iterator[list[str]]:
    """Their tokens. What is not a plain word is only a marker, such as <number> or <code>."""
    sentence: list[str] = []
    guarded = 0
    for chunk in line.split():
        tokens = chunk_tokens(chunk, language)
        if guarded or not _is_plain(chunk):
            tokens = [CODE if any(map(str.isalpha, token[:1])) else token for token in tokens]
        guarded = max(guarded - 1, 0)
        for token in tokens:
            if token != END:
                sentence.append(plain(token))
            elif sentence:
                yield sentence
                sentence = []
            if token.lower() in language.secret_cues:
                guarded = _CHUNKS_AFTER_SECRET_CUE
    if sentence:
        yield sentence


def _is_plain(chunk: str) -> bool:
    if len(chunk) > LONGEST_WORD:
        return False
    if chunk.isalpha() and chunk[1:].islower():
        return True
    return bool(_PLAIN_CHUNK.fullmatch(chunk)) and not _SCRAMBLED.search(chunk)


def contexts_of(sentence: Sequence[str]) -> tuple[str, ...]:
    """The last token and the last two, as the keys under which their followers are counted."""
    last = [START, *map(fold, sentence[-2:])]
    return (last[-1], " ".join(last[-2:])) if sentence else (START,)


def tally_text(text: str, language: Language) -> Tally:
    tally = Tally(Counter(), Counter(), Counter())
    for line in text.splitlines():
        for sentence in learnable_sentences(line, language):
            for place, token in enumerate(sentence):
                if is_word(token):
                    before = sentence[max(0, place - 3) : place]
                    tally.uses[token] += 1
                    if _shows_casing(token, before, sentence[place + 1 : place + 2]):
                        tally.casing_votes[token] += 1
                    for context in contexts_of(before):
                        tally.sequences[context, fold(token)] += 1
    return tally


def _shows_casing(word: str, before: list[str], after: list[str]) -> bool:
    """A sentence's first capital, and a run of capitals, say nothing about the word itself."""
    if is_shouted(word) and any(map(is_shouted, before[-1:] + after)):
        return False
    return not opens_sentence(before)
