"""The case in which a word is offered."""

from collections.abc import Sequence

from textnext_desktop.text.case_rules import DEFAULT_CASE, CaseRules
from textnext_desktop.text.tokens import SYMBOL

# A sentence's first word may stand after a bullet, a bracket, a quote or an emoji.
_LEAD_INS = frozenset({SYMBOL, "—", "-", "(", ")", "“", "”"})


def opens_sentence(sentence: Sequence[str]) -> bool:
    return _LEAD_INS.issuperset(sentence)


def is_shouted(word: str) -> bool:
    return word.replace("ß", "").isupper() and sum(map(str.isupper, word)) > 1


def has_inner_capital(form: str) -> bool:
    """Whether the casing is mixed, as in YouTube and iPhone but not NASA."""
    return any(map(str.isupper, form[1:])) and not is_shouted(form)


def capitalised(form: str, case: CaseRules = DEFAULT_CASE) -> str:
    """The form with a first capital, unless it has capitals of its own, as iPhone has."""
    return case.with_capital(form) if form.islower() else form


def in_typed_case(
    forms: Sequence[str], typed: str, case: CaseRules = DEFAULT_CASE, *, capital: bool
) -> str:
    """Choose among a word's casings, likeliest first. Typed capitals are kept; others are added."""
    if not typed or typed.islower():
        return capitalised(forms[0], case) if capital else forms[0]
    typed = case.with_one_capital(typed)
    if is_shouted(typed):
        return next((form for form in forms if form.startswith(typed)), case.upper(forms[0]))
    first = forms[0]
    if any(map(str.isupper, typed[1:])):
        first = next((form for form in forms if form.startswith(typed)), first)
    elif typed[:1].isupper() and is_shouted(first):
        first = next((form for form in forms if form.istitle()), first)
    return capitalised(first, case) if capital or typed[:1].isupper() else first
