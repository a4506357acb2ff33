"""Candidates for a word that was typed with more than letters: an apostrophe, hyphen or slip."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.prediction.candidates.completion import Candidate, Completer, merged
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.text.caret import STRAY_KEY, Caret
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold, plain
from textnext_desktop.text.tokens import tokenise
from textnext_desktop.text.word_list import Orthography

# All are base-10 logarithms. How likely a word is to be followed by each ending:
_CLOSING_QUOTE = -0.1
_PLURAL_POSSESSIVE = -0.8
_OTHER_APOSTROPHE = -2.5
_POSSESSIVE = -1.0
_CORRECTED_POSSESSIVE = -2.0
# How likely the space after a mark is to be left out:
_NO_SPACE = -1.7
_UNKNOWN_HEAD = -7.0
_STEMS = 3


def with_endings(
    caret: Caret,
    others: Iterator[Candidate],
    completer: Completer,
    orthography: Orthography,
    language: Language,
) -> Iterator[Candidate]:
    """If the typed word ends in ' or 's: its stem with that ending, and no word that drops it."""
    typed, possessive = plain(caret.typed), language.possessive
    stem, apostrophe, ending = typed.rpartition("'")
    if not (stem and possessive and possessive.startswith(fold(apostrophe + ending))):
        return others
    is_quoted = caret.sentence.count("“") > caret.sentence.count("”")
    contracts = any(completer.completions(caret.sentence, stem + apostrophe))
    found = []
    for word in islice(completer.whole_words(caret.sentence, stem), _STEMS):
        form = word.forms[0]
        is_exact = fold(form) == fold(stem)
        scores = {}
        if not ending and (is_quoted or (is_exact and not contracts)):
            plural = _PLURAL_POSSESSIVE if form.endswith("s") else _OTHER_APOSTROPHE
            scores[apostrophe] = _CLOSING_QUOTE if is_quoted else plural
        is_noun = word.new or not form.islower() or orthography.lists(form + possessive)
        if is_noun and not contracts:
            # A possessive that is typed in full, and rightly, is certain.
            as_typed = -word.score if ending else _POSSESSIVE
            scores[possessive] = as_typed if is_exact else _CORRECTED_POSSESSIVE
        if "'" not in form:
            found += [replace(word, score=word.score + s, ending=e) for e, s in scores.items()]
    kept = (candidate for candidate in others if ending or "'" in candidate.forms[0])
    return merged([iter(sorted(found, key=lambda candidate: -candidate.score)), kept])


def despite_stray_key(
    sentence: Sequence[str], typed: str, completer: Completer, speller: Speller
) -> Iterator[Candidate]:
    """The words that begin as typed, but for the one key that is no letter."""
    found = STRAY_KEY.search(typed)
    start, key, rest = typed.partition(found[0]) if found else ("", "", "")
    costs = speller.error_model.meant_by_stray_key(key, is_inside=bool(start and rest))
    return merged(
        _shifted(completer.completions(sentence, start + meant + rest), -cost)
        for meant, cost in costs.items()
    )


def across_head(
    caret: Caret, completer: Completer, speller: Speller, model: BackoffModel, language: Language
) -> Iterator[Candidate]:
    """The words that the head begins: Wi-Fi for Wi-F, and don't for don;t.

    Their scores are given the head, like those of the words that would follow it.
    """
    head, typed = plain(caret.head), plain(caret.typed)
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
        found = despite_stray_key(sentence, head[:-1] + "#" + typed, completer, speller)
    else:
        return
    for candidate in found:
        score = min(candidate.score - head_score, 0)
        part = candidate.forms[0][len(head) :]
        if head.endswith("-") and "-" not in part and completer.is_common(part):
            # The same text as that word after the hyphen, which is offered as itself.
            yield replace(candidate, score=score, forms=(part,), new=None)
        else:
            yield replace(candidate, score=score, spans_head=True)


def _shifted(candidates: Iterator[Candidate], by: float) -> Iterator[Candidate]:
    return (replace(candidate, score=candidate.score + by) for candidate in candidates)
