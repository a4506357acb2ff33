"""What a session needs of any place that is typed into."""

from typing import Protocol

from textnext_desktop.session.events import Change, Edit, TypingState
from textnext_desktop.session.learning import Passage


class TextTarget(Protocol):
    """It calls `Session.ask` whenever its text or its caret has changed."""

    @property
    def state(self) -> TypingState:
        """What the last change left open. Undo brings it back, and moving the caret ends it."""

    @property
    def takes_suggestions(self) -> bool:
        """Not while the field may be private, or has a selection, or is composing."""

    def text_around_caret(self, reach: int) -> tuple[str, str]: ...

    def can_apply(self, edit: Edit) -> bool: ...

    def apply(self, change: Change) -> bool:
        """Returns False if it leaves the edit to the key that caused it."""

    def take_typed(self, *, is_finished: bool) -> list[Passage]:
        """What was typed since the last call and is still there.

        A word that ends at the caret may go on, and is left out unless `is_finished`.
        """
