"""A writer's use of each word, in a document or over time."""

from collections.abc import Iterable
from dataclasses import dataclass

from textnext_desktop.storage.learned import FormRow
from textnext_desktop.text.casing import is_shouted

# Ageing takes a little from every count, so twice is anything more than once.
ONCE = 1


@dataclass(frozen=True, slots=True)
class OwnWord:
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
    first, *others = sorted(
        rows, key=lambda row: (row[4], row[3], not is_shouted(row[1]), row[2], row[1]), reverse=True
    )
    _, form, uses, votes, added = first
    if is_shouted(form) and not (votes or added):
        form = form.lower()
    uses += sum(row[2] for row in others)
    return OwnWord(form, uses, votes - sum(row[3] for row in others), bool(added))
