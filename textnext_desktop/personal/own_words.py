"""A writer's use of each word, in a document or over time."""

from collections.abc import Iterable
from typing import NamedTuple

from textnext_desktop.storage.learned import FormRow
from textnext_desktop.text.casing import is_shouted

# Ageing takes a little from every count, so twice is anything more than once.
ONCE = 1


class OwnWord(NamedTuple):
    form: str
    """The casing that the writer gives it."""
    uses: float
    votes: float
    """By how many uses inside sentences that casing leads all others."""
    added: bool

    @property
    def is_name(self) -> bool:
        return self.votes > 0 and not self.form.islower()

    @property
    def is_established(self) -> bool:
        return self.added or self.is_name or self.uses > ONCE


def own_word(rows: Iterable[FormRow]) -> OwnWord:
    """One word's total use and preferred casing, from the rows of its forms."""
    others = [*rows]
    if len(others) > 1:
        others.sort(key=_preference, reverse=True)
    _, form, uses, votes, added = others.pop(0)
    if not (votes or added) and is_shouted(form):
        form = form.lower()
    for _, _, other_uses, other_votes, _ in others:
        uses, votes = uses + other_uses, votes - other_votes
    return OwnWord(form, uses, votes, bool(added))


def _preference(row: FormRow) -> tuple[bool, float, bool, float, str]:
    _, form, uses, votes, added = row
    return added, votes, not is_shouted(form), uses, form
