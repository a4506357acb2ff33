"""What goes into the typing rules and what comes out. Lengths are in code points."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Surroundings:
    """The caret's paragraph, or as much of it as is near."""

    before: str
    after: str


@dataclass(frozen=True)
class TypingState:
    """What the last keys left open. It holds only where they left the caret."""

    provisional_space: bool = False
    """The space before the caret came with an accept, and punctuation may take it back."""
    after_supplied_space: bool = False
    """The chunk at the caret follows a space that was supplied, and that may prove wrong."""
    before_other_word: bool = False
    """The letters after the caret were there first, and are no part of the word being typed."""


@dataclass(frozen=True)
class Typed:
    text: str
    is_key: bool = False
    """Whether the application types this itself, if the key is let through."""


@dataclass(frozen=True)
class Accepted:
    word: str
    spaced: bool = True
    tidies: bool = True
    """Whether the word before may lose its vowel, and a quotation's first word get its space."""


@dataclass(frozen=True)
class Expanded:
    """A snippet was accepted."""

    trigger: str
    text: str
    spaced: bool = True


@dataclass(frozen=True)
class Erased:
    """Backspace. The front end erases, since it knows what one character is."""


Event = Typed | Accepted | Expanded | Erased


@dataclass(frozen=True)
class Edit:
    insert: str = ""
    remove_before: int = 0
    remove_after: int = 0
    insert_after: str = ""
    """Goes behind the caret."""


@dataclass(frozen=True)
class Change:
    """What the rules make of an event."""

    event: Event
    edit: Edit
    state: TypingState
    is_learnable: bool
