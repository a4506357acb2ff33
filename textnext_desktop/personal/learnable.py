"""What may be taken from a writer's text: plain words and short sequences, and never a secret."""

from collections import Counter
from collections.abc import Iterator, Sequence

import regex

from textnext_desktop.personal.secrets import without_secrets
from textnext_desktop.storage.learned import Tally
from textnext_desktop.text.casing import is_shouted, opens_sentence
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold, plain
from textnext_desktop.text.tokens import CODE, END, START, WORD, chunk_tokens, is_word

LONGEST_WORD = 40
_PLAIN_CHUNK = regex.compile(
    rf"""[(\[“„‘«»"'*_—–-]* {WORD.pattern} (?:(?:[-/—–…,]|--|\.{{2,}}){WORD.pattern})*
    [)\]”“’«»"'*_.,;:!?…—–-]* [\p{{So}}\p{{Sk}}\p{{M}}\p{{Cf}}]*""",
    regex.VERBOSE,
)
# A capital inside a word is McDonald or iPhone; two such humps are a password.
_SCRAMBLED = regex.compile(r"\p{Ll}\p{Lu}.*\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}.*\p{Lu}")


def learnable_sentences(line: str, language: Language) -> Iterator[list[str]]:
    """Their tokens. What is not a plain word is only a marker, such as <number> or <code>."""
    sentence: list[str] = []
    for chunk in line.split():
        if chunk.isalpha() and chunk.islower() and len(chunk) <= LONGEST_WORD:
            sentence.append(plain(chunk))
            continue
        tokens = chunk_tokens(chunk, language)
        if not _is_plain(chunk):
            tokens = [CODE if any(map(str.isalpha, token[:1])) else token for token in tokens]
        for token in tokens:
            if token != END:
                sentence.append(plain(token))
            elif sentence:
                yield sentence
                sentence = []
    if sentence:
        yield sentence


def _is_plain(chunk: str) -> bool:
    if len(chunk) > LONGEST_WORD:
        return False
    return bool(_PLAIN_CHUNK.fullmatch(chunk)) and not _SCRAMBLED.search(chunk)


def contexts_of(sentence: Sequence[str]) -> tuple[str, ...]:
    """The last token and the last two, as the keys under which their followers are counted."""
    last = [START, *map(fold, sentence[-2:])]
    return (last[-1], " ".join(last[-2:])) if sentence else (START,)


def tally_text(text: str, language: Language) -> Tally:
    uses, votes, sequences = list[str](), list[str](), list[tuple[str, str]]()
    for line in without_secrets(text, language).splitlines():
        for sentence in learnable_sentences(line, language):
            last, last_two = START, ""
            for place, token in enumerate(sentence):
                word = fold(token)
                if is_word(token):
                    uses.append(token)
                    if _shows_casing(sentence, place):
                        votes.append(token)
                    sequences.append((last, word))
                    if last_two:
                        sequences.append((last_two, word))
                last, last_two = word, f"{last} {word}"
    return Tally(Counter(uses), Counter(votes), Counter(sequences))


def _shows_casing(sentence: list[str], place: int) -> bool:
    """A sentence's first capital, and a run of capitals, say nothing about the word itself."""
    if not place or (
        not sentence[place - 1].isalpha() and opens_sentence(sentence[max(0, place - 3) : place])
    ):
        return False
    neighbours = sentence[place - 1 : place + 2 : 2]
    return sentence[place].islower() or not (
        is_shouted(sentence[place]) and any(map(is_shouted, neighbours))
    )
