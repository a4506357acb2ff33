"""What each key left behind, kept by undo step, so that Undo and Redo bring it back too."""

from dataclasses import dataclass, replace

from textnext_desktop.session.events import Edit, TypingState


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class Moment:
    step: int
    caret: int
    state: TypingState
    savings: Savings


class History:
    def __init__(self) -> None:
        self._moments = [Moment(-1, 0, TypingState(), Savings())]

    def state_at(self, step: int, caret: int) -> TypingState:
        """Anywhere but where a key left the caret, typing starts afresh."""
        moment = self._latest(step)
        return moment.state if (moment.step, moment.caret) == (step, caret) else TypingState()

    def savings_at(self, step: int) -> Savings:
        return self._latest(step).savings

    def record(self, moment: Moment) -> None:
        self.forget_from(moment.step)
        self._moments.append(moment)

    def forget_from(self, step: int) -> None:
        while self._moments[-1].step >= step:
            self._moments.pop()

    def drop_first(self, steps: int) -> None:
        """The oldest undo steps are gone, and the others are counted from there."""
        kept = [replace(m, step=m.step - steps) for m in self._moments if m.step >= steps]
        self._moments = [replace(self._latest(steps), step=-1), *kept]

    def _latest(self, step: int) -> Moment:
        return next(moment for moment in reversed(self._moments) if moment.step <= step)
