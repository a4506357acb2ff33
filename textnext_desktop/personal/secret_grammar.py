"""Where a secret stands, for each kind of cue. resources/secrets/en.toml explains the kinds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import regex

from textnext_desktop.personal.secret_cues import any_word_of

CUE_REACH = 400
"""How many characters from its cue a secret is looked for."""
_BLANK = r"[^\S\n\u2029]"
_SIGN = r"(?:[:=：—–→]|(?<!\w)-|-(?!\w))"
# Numbers and bullets before a word do not count as words.
_WORD = r"(?:\P{L}*+\p{L}\S*+)"
_IN_SENTENCE = r"(?<!\p{L}[.!?])"
_NEXT_IN_LINE = rf"(?:{_IN_SENTENCE}{_BLANK}++\S++)"
_NEXT_IN_PARAGRAPH = rf"(?:{_IN_SENTENCE}(?!\s*\n\s*\n)\s++\S++)"
_SAME_SENTENCE = r"[^.!?\n\u2029]{0,200}?"
_CLAUSE_END = rf"{_BLANK}*+(?:[.,;!?)\n\u2029]|$)"
_CAPITAL_OR_QUOTE = r"""(?-i:[\p{Lu}"“„«'‘])"""


@dataclass(frozen=True)
class _Rule:
    after: list[str]
    """Each matches from the cue's end to the secret's."""
    before: str
    """Matches backwards from the cue's start, as in "Zorblatt is my password"."""
    noun_end: str = ""
    """Must follow the cue for `before` to count: "timing is the key point" names no key."""


def spans_beside(text: str, kind: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The spans that the cue from `start` to `end` announces. They may overlap."""
    rule, reach = _rules()[kind], end + CUE_REACH
    for pattern in rule.after:
        if match := _compiled(pattern).match(text, end, reach):
            yield match.span()
    if _compiled(rule.noun_end).match(text, end, reach) and (
        match := _compiled(rule.before).match(text, max(start - CUE_REACH, 0), start)
    ):
        yield match.span("secret")


def compile_patterns() -> None:
    """From any thread, so that no key waits when the first cue is typed."""
    for rule in _rules().values():
        for pattern in (*rule.after, rule.before, rule.noun_end):
            _compiled(pattern)


@cache
def _rules() -> dict[str, _Rule]:
    link, weak_link = any_word_of("links"), any_word_of("weak_links")
    preposition, adverb = any_word_of("prepositions"), any_word_of("adverbs")
    determiner, pronoun = any_word_of("determiners"), any_word_of("pronouns")
    person = any_word_of("persons")
    linking = ("links", "weak_links", "prepositions")
    function_word = any_word_of(*linking, "function_words", "determiners", "pronouns", "persons")
    linked = rf"""["'”»*)]*?\s*+(?:(?:{link}|{_SIGN})[\s>*]*+(?:{adverb}\s++)*+)++"""
    later_in_sentence = rf"(?:\S*?|\S*+{_NEXT_IN_PARAGRAPH}{{0,20}}?\s++\S*?)(?!\B\w)"
    content = rf"(?!{function_word})[^\s\w]*+\w\S*+"
    contents = rf"{content}(?:(?<![.,;!?]){_BLANK}++{content}){{0,5}}"
    name = rf"(?={_CAPITAL_OR_QUOTE}|\w++{_CLAUSE_END}){contents}"
    complement = rf"\s++(?:{preposition}|{person}){_NEXT_IN_LINE}{{0,5}}?\s++[\w'’]++"
    six_words = rf"\S*+{_WORD}{{1,6}}"
    change, into = any_word_of("changes"), any_word_of("into")
    # The verb may stand on either side of the cue, and in German even after the secret.
    changed = (
        rf"(?=(?<={change}{_SAME_SENTENCE})|{_SAME_SENTENCE}{change})"
        rf"\S*+{_NEXT_IN_LINE}{{0,20}}\s++{into}\s++"
    )
    changed_name = rf"{changed}(?:{name}|{content}(?=\s++{change}))"
    described = rf"(?<={any_word_of('described')})(?:{_BLANK}++[\w'’-]++){{1,2}}?"

    # Matched from right to left.
    joint = (
        rf"(?:(?:\s+{pronoun})?\s*(?:{link}|{weak_link})|\s*(?:[=—–(]|\s-|<-)"
        rf"|(?<=[,:])(?=\s{determiner}))\s*(?:{adverb}\s+)?"
    )
    whose = rf"(?:{determiner}\s+(?:[\w'’-]+\s+){{0,3}})"
    subject = rf"(?<!\S)(?!{function_word})\S++"

    def before(earlier_words: str, owner: str) -> str:
        secret = rf"(?P<secret>{_BLANK}?{earlier_words}{subject})"
        return rf"(?r){secret}{joint}{owner}[\w'’-]{{0,30}}"

    return {
        "passwords": _Rule(
            [
                six_words,
                rf"{later_in_sentence}{linked}{_WORD}{_NEXT_IN_LINE}*+",
                rf"{changed}{_WORD}{_NEXT_IN_LINE}*+",
            ],
            before(rf"(?:\S++{_IN_SENTENCE}{_BLANK}++){{0,11}}", f"{whose}?"),
        ),
        "phrases": _Rule(
            [
                rf"{six_words}{_NEXT_IN_PARAGRAPH}*+",
                rf"{later_in_sentence}{linked}{_WORD}{_NEXT_IN_PARAGRAPH}*+",
            ],
            before(rf"(?:\S++{_IN_SENTENCE}\s++)*", f"{whose}?"),
        ),
        "accounts": _Rule(
            [
                rf"{later_in_sentence}{linked}{contents}",
                rf"{linked}{_WORD}{_NEXT_IN_LINE}{{0,3}}",
                rf",?\s++(?:{weak_link}\s++)?{name}",
                rf"{_NEXT_IN_LINE}{{1,5}}?\s++{any_word_of('means')}\s++{name}",
                changed_name,
            ],
            before(rf"(?:{subject}{_IN_SENTENCE}{_BLANK}++){{0,3}}", whose),
        ),
        "ambiguous": _Rule(
            [
                rf"{linked}{contents}|(?:{complement}|{described}){linked}{name}",
                changed_name,
                rf"{_BLANK}*+[\n\u2029]\s*+{content}{_BLANK}*+(?:\n|$)",
                rf"(?-i:(?<=\p{{Lu}}))\s++(?:{weak_link}\s++)?{name}",
            ],
            before("", whose),
            rf"{_CLAUSE_END}|\s++{function_word}",
        ),
    }


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    """Compiles on first use, since all the patterns together take a quarter of a second."""
    return regex.compile(pattern, regex.IGNORECASE)
