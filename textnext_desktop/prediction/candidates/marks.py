"""Candidates for a word that was typed with more than letters: an apostrophe, hyphen or slip."""

from collections.abc import Iterator
from itertools import islice

from textnext_desktop.prediction.candidates.candidate import Candidate, by_score, merged
from textnext_desktop.prediction.candidates.completion import Completer
from textnext_desktop.text.caret import STRAY_KEY, Caret
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold, plain
from textnext_desktop.text.tokens import tokenise
from textnext_desktop.text.word_list import Orthography

# Tuned here. A stem with an ending scores log P(stem) + log P(ending | stem), which is one of:
_CLOSING_QUOTE = -0.1
_PLURAL_POSSESSIVE = -0.8
_OTHER_APOSTROPHE = -2.5
_POSSESSIVE = -1.0
_CORRECTED_POSSESSIVE = -2.0
_STEMS = 3
_FUNCTION_WORD_SCORE = -4.0
# A word that spans the head scores log P(word) - log P(head), to compare with words after the head.
_NO_SPACE = -1.7
_UNKNOWN_HEAD = -7.0
_LEAST_COMMON_SCORE = -5.0


def with_endings(
    caret: Caret, completer: Completer, orthography: Orthography, language: Language
) -> Iterator[Candidate]:
    """The usual candidates. After ' or 's, also the stem with that, and no word that drops it."""
    typed, possessive = plain(caret.typed), language.possessive
    usual = completer.candidates(caret.sentence, typed)
    stem, apostrophe, ending = typed.rpartition("'")
    if not (stem and possessive and possessive.startswith(fold(apostrophe + ending))):
        return usual
    is_quoted = caret.sentence.count("“") > caret.sentence.count("”")
    contracts = any(completer.completions(caret.sentence, stem + apostrophe))
    found = []
    for word in islice(completer.whole_words(caret.sentence, stem, orthography), _STEMS):
        if "'" in (form := word.forms[0]):
            continue
        is_exact, is_plural = fold(form) == fold(stem), form.endswith("s")
        if not ending and (is_quoted or (is_exact and (is_plural or not contracts))):
            other = _PLURAL_POSSESSIVE if is_plural else _OTHER_APOSTROPHE
            found.append(word._replace(ending="'").plus(_CLOSING_QUOTE if is_quoted else other))
        # The lists lack the possessives of many rare nouns.
        is_rare = (
            is_exact and not is_plural and not _is_common(form, completer, _FUNCTION_WORD_SCORE)
        )
        if not (word.new or is_rare or not form.islower() or orthography.lists(form + possessive)):
            continue
        if ending and is_exact:
            found.append(word._replace(ending=possessive, score=0))  # typed in full, and rightly
        elif not contracts:
            score = _POSSESSIVE if is_exact else _CORRECTED_POSSESSIVE
            found.append(word._replace(ending=possessive).plus(score))
    return merged(by_score(found), (word for word in usual if ending or "'" in word.forms[0]))


def contracted(
    sentence: tuple[str, ...], typed: str, completer: Completer, language: Language
) -> Iterator[Candidate]:
    """The contraction that was typed up to its apostrophe or beyond: geht's for gehts."""
    folded = fold(typed)
    for contraction in language.contractions:
        stem, apostrophe, ending = contraction.partition("'")
        if folded in (contraction, stem + apostrophe, stem + ending):
            words = completer.completions(sentence, typed[: len(stem)])
            for word in islice((word for word in words if fold(word.forms[0]) == stem), 1):
                yield word._replace(ending=apostrophe + ending)


def despite_stray_key(
    sentence: tuple[str, ...], typed: str, completer: Completer
) -> Iterator[Candidate]:
    """The words that begin as typed, but for the one key that is no letter."""
    found = STRAY_KEY.search(typed)
    start, key, rest = typed.partition(found[0]) if found else ("", "", "")

    def completions(meant: str, cost: float) -> Iterator[Candidate]:
        return (word.plus(-cost) for word in completer.completions(sentence, start + meant + rest))

    costs = completer.speller.error_model.meant_by_stray_key(
        key, is_inside=bool(start and rest and typed[3:])
    )
    return merged(*map(completions, costs, costs.values()))


def across_head(caret: Caret, completer: Completer, language: Language) -> Iterator[Candidate]:
    """The words that the head begins: Wi-Fi for Wi-F, and don't for don;t."""
    head, typed, model = plain(caret.head), plain(caret.typed), completer.model
    tokens = tokenise(head + "x", language)[:-1]
    sentence = caret.sentence[: -len(tokens)]
    head_score = 0.0
    for place, token in enumerate(tokens):
        word, matches = model.lexicon.find(token), model.matches_after([*sentence, *tokens[:place]])
        head_score += _UNKNOWN_HEAD if word is None else model.score(matches, word)
    if head.endswith("-"):
        found = completer.completions(sentence, head + typed)
    elif typed:
        head_score += _NO_SPACE
        found = despite_stray_key(sentence, head[:-1] + "#" + typed, completer)
    else:
        return
    for candidate in found:
        score, part = min(candidate.score - head_score, 0), candidate.forms[0][len(head) :]
        if (
            head.endswith("-")
            and "-" not in part
            and _is_common(part, completer, _LEAST_COMMON_SCORE)
        ):
            # The same text as that word after the hyphen, which is offered as itself.
            yield candidate._replace(score=score, forms=(part,), new=None)
        else:
            yield candidate._replace(score=score, spans_head=True)


def _is_common(word: str, completer: Completer, least_score: float) -> bool:
    found = completer.model.lexicon.find(word)
    return found is not None and completer.model.tables.word_scores[found] > least_score
