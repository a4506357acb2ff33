"""The share of keys that suggestions saved."""

from dataclasses import dataclass

from textnext_desktop.editing.events import Edit


@dataclass(frozen=True)
class Savings:
    """Counts what was typed and accepted; pasted and opened text is no one's saving."""

    keys: int = 0
    characters: int = 0

    def after_key(self, edit: Edit) -> "Savings":
        added = len(edit.insert) + len(edit.insert_after) - edit.remove_before - edit.remove_after
        return Savings(self.keys + 1, self.characters + added)

    @property
    def percent(self) -> int:
        return round(100 * (1 - self.keys / self.characters)) if self.characters > self.keys else 0
