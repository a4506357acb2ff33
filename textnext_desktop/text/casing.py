"""The case in which a word is offered."""

from collections.abc import Sequence

from textnext_desktop.text.tokens import SYMBOL

# A sentence's first word may stand after a bullet, a bracket, a quote or an emoji.
_LEAD_INS = frozenset({SYMBOL, "—", "-", "(", ")", "“", "”"})


def opens_sentence(sentence: Sequence[str]) -> bool:
    return all(token in _LEAD_INS for token in sentence)


def is_shouted(word: str) -> bool:
    return word.replace("ß", "").isupper() and sum(map(str.isupper, word)) > 1


def has_inner_capital(form: str) -> bool:
    """Whether the casing is mixed, as in YouTube and iPhone but not NASA."""
    return any(map(str.isupper, form[1:])) and not is_shouted(form)


def capitalised(form: str) -> str:
    """The form with a first capital, unless it has capitals of its own, as iPhone has."""
    return form[:1].title() + form[1:] if form.islower() else form


def in_typed_case(forms: Sequence[str], typed: str, *, capital: bool) -> str:
    """Choose among a word's casings, likeliest first. Typed capitals are kept; others are added."""
    if is_shouted(typed):
        return next((form for form in forms if form.startswith(typed)), forms[0].upper())
    first = forms[0]
    if any(map(str.isupper, typed[1:])):
        first = next((form for form in forms if form.startswith(typed)), first)
    elif typed[:1].isupper() and is_shouted(first):
        first = next((form for form in forms if form.istitle()), first)
    return capitalised(first) if capital or typed[:1].isupper() else first
