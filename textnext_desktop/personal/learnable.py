"""What may be taken from a writer's text: plain words and short sequences, and never a secret."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter

import regex

from textnext_desktop.personal.secrets import without_secrets
from textnext_desktop.storage.learned import Tally
from textnext_desktop.text.casing import is_shouted, opens_sentence
from textnext_desktop.text.language import Language
from textnext_desktop.text.patterns import lazy_pattern
from textnext_desktop.text.spelling import fold, plain
from textnext_desktop.text.tokens import CODE, END, START, WORD, chunk_tokens, is_word

LONGEST_WORD = 40
_PLAIN_CHUNK = lazy_pattern(
    rf"""[(\[“„‘«»¿¡"'*_—–-]* {WORD.pattern} (?:(?:[-/—–…,]|--|\.{{2,}}){WORD.pattern})*
    [)\]”“’«»"'*_.,;:!?…—–-]* [\p{{So}}\p{{Sk}}\p{{M}}\p{{Cf}}]*""",
    regex.VERBOSE,
)
# A capital inside a word is McDonald or iPhone; two such humps are a password.
_SCRAMBLED = lazy_pattern(r"\p{Ll}\p{Lu}.*\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}.*\p{Lu}")
_NAME = rf"(?=\p{{Lu}}){WORD.pattern}"
_LIST_ENTRY = lazy_pattern(
    rf"[\s*•–-]*+(?:\d+[.)]\s+)?(?P<words>{_NAME}(?:[ ,;\t-]+{_NAME}){{0,3}}|{WORD.pattern})[\s,;]*"
)
_SHORTEST_LIST = 3
# Enough to make a new word a name, and too little to give a capital to one that the model has.
_FAINT_VOTE = 1 / 1024

Use = tuple[str, str, int, float, tuple[str, ...]]
"""A word as written and folded, what it adds to its count and casing votes, and its contexts."""


def learnable_sentences(line: str, language: Language) -> Iterator[list[str]]:
    """Each sentence's tokens. What is not a plain word becomes a marker, such as <code>."""
    sentence: list[str] = []
    for chunk in line.split():
        if chunk.isalpha() and (chunk[1:] or "a").islower() and len(chunk) <= LONGEST_WORD:
            sentence.append(plain(chunk))
            continue
        tokens = chunk_tokens(chunk, language)
        if not is_plain(chunk):
            tokens = [CODE if any(map(str.isalpha, token[:1])) else token for token in tokens]
        for token in tokens:
            if token != END:
                sentence.append(plain(token))
            elif sentence:
                yield sentence
                sentence = []
    if sentence:
        yield sentence


def is_plain(chunk: str) -> bool:
    if len(chunk) > LONGEST_WORD:
        return False
    return bool(_PLAIN_CHUNK.fullmatch(chunk)) and not _SCRAMBLED.search(chunk)


def contexts_of(sentence: Sequence[str]) -> tuple[str, ...]:
    """The last token and the last two, as the keys under which their followers are counted."""
    last = [START, *map(fold, sentence[-2:])]
    return (last[-1], " ".join(last[-2:])) if sentence else (START,)


def tally_text(text: str, language: Language) -> Tally:
    uses = uses_in(without_secrets(text), language)
    votes = defaultdict[str, float](float)
    for form, _, _, vote, _ in filter(itemgetter(3), uses):
        votes[form] += vote
    return Tally(
        Counter(map(itemgetter(0), filter(itemgetter(2), uses))),
        votes,
        Counter([(context, word) for _, word, _, _, contexts in uses for context in contexts]),
    )


def uses_in(text: str, language: Language) -> list[Use]:
    """The text's secrets must have been removed."""
    uses: list[Use] = []
    entries = []
    for line in text.splitlines():
        if entry := _LIST_ENTRY.fullmatch(line):
            entries.append(entry["words"])
        for sentence in learnable_sentences(line, language):
            contexts: tuple[str, ...] = (START,)
            for place, token in enumerate(sentence):
                word = fold(token)
                if is_word(token):
                    uses.append((token, word, 1, _casing_vote(sentence, place), contexts))
                contexts = word, f"{contexts[0]} {word}"
    if entries:
        uses += _list_uses(entries, set(map(itemgetter(0), uses)))
    return uses


def _list_uses(entries: list[str], forms: set[str]) -> Iterator[Use]:
    """In a list, a name's capital gets a vote, and a lone word an extra use."""
    for entry in entries:
        word = plain(WORD.findall(entry)[0])
        if word not in forms:
            continue
        if word[0].isupper():
            yield word, fold(word), 0, _FAINT_VOTE, ()
        elif len(entries) >= _SHORTEST_LIST and word == plain(entry):
            yield word, fold(word), 1, 0, ()


def _casing_vote(sentence: list[str], place: int) -> float:
    """This use's weight for its casing: none at a sentence's start, and little in a title."""
    word = sentence[place]
    if not place or (
        not sentence[place - 1].isalpha() and opens_sentence(sentence[max(0, place - 3) : place])
    ):
        return 0
    if word.islower():
        return 1
    if is_shouted(word):
        return not any(map(is_shouted, sentence[place - 1 : place + 2 : 2]))
    neighbours = [*sentence[max(place - 1, 1) : place], *sentence[place + 1 : place + 2]]
    return _FAINT_VOTE if any(other.istitle() and other[1:] for other in neighbours) else 1
