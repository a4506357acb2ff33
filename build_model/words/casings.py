"""Each word's usual casing, and its second one."""

from collections.abc import Iterable
from dataclasses import dataclass

from build_model.corpus.blocks import Corpus
from build_model.words.statistics import WordStats
from build_model.words.word_lists import ListedWords
from textnext_desktop.text.case_rules import CaseRules
from textnext_desktop.text.casing import has_inner_capital, is_shouted

# A listed casing starts this many uses ahead, so that one headline does not make a word a name.
_LISTED_HEAD_START = 3
_LEAST_USES_OF_OTHER_FORM = 2


@dataclass(frozen=True)
class Casing:
    usual: str
    other: str
    capital_share: float


def choose_casings(
    words: Iterable[int], corpus: Corpus, stats: WordStats, listed: ListedWords
) -> dict[int, Casing]:
    uses: dict[int, dict[str, int]] = {word: {} for word in words}
    counts = stats.form_counts.tolist(), stats.inner_form_counts.tolist()
    word_of_form = corpus.word_of_form.tolist()
    for form, word, anywhere, inner in zip(corpus.forms, word_of_form, *counts, strict=True):
        if anywhere and word in uses:
            uses[word][form] = inner
    return {
        word: choose_casing(
            corpus.words[word], forms, listed.get(corpus.words[word], set()), corpus.case
        )
        for word, forms in uses.items()
    }


def choose_casing(
    folded: str, uses: dict[str, int], listed_forms: set[str], case: CaseRules
) -> Casing:
    inner_uses = sum(uses.values())
    capitals = sum(count for form, count in uses.items() if form[0].isupper())
    votes = dict(uses) or {folded: 0}
    if case.with_capital(folded) in votes:
        # Seen only at the start of sentences, a word is more likely ordinary than a name.
        votes.setdefault(folded, 0)
    for form in listed_forms:
        votes[form] = votes.get(form, 0) + _LISTED_HEAD_START
    if listed_forms and folded not in listed_forms and capitals >= inner_uses / 4:
        # Hurried writers put "i" and "english". A word that is nearly always lower case is
        # another word than the listed name.
        votes.pop(folded, None)
    if listed_forms and all(map(has_inner_capital, listed_forms)) and folded not in votes:
        votes = {form: votes[form] for form in listed_forms}
    usual, *others = sorted(votes, key=lambda form: (votes[form], form), reverse=True)
    is_mixed = has_inner_capital(case.with_one_capital(usual))
    if is_mixed or (is_shouted(usual) and listed_forms == {usual}):
        # Youtube and Nasa are careless spellings of YouTube and NASA, and no second words.
        others = [form for form in others if form in listed_forms]
    other = next((form for form in others if uses.get(form, 0) >= _LEAST_USES_OF_OTHER_FORM), "")
    return Casing(usual, other, (capitals + usual[0].isupper()) / (inner_uses + 1))
