"""Steps, presses and seconds to write each line of a text with one switch, and to speak it.

    python -m benchmarks.switches TEXT_FILE
    PYTHONPATH=EARLIER_CHECKOUT:. python -P -m benchmarks.switches TEXT_FILE

It follows the real frame over the real buttons, and adds up the times that its timers were set to
instead of waiting for them. The writer makes no errors, takes every fitting suggestion, and presses
half-way through a step; the seconds are also given for the start and the end of a step. Each line
is written into an empty text. Case, which cannot be heard, is ignored unless --exact.
"""

from collections import Counter

from PySide6.QtWidgets import QAbstractButton

from benchmarks.driven import View, lines_of, opened, parser_for, presses_for

Tally = Counter[str]
"""Steps, presses, and milliseconds: those waited, and those of the steps that were pressed in."""
_MOST_STEPS = 200


class SwitchUser:
    """It works any view that has `inputs`."""

    def __init__(self, view: View) -> None:
        self._view, self._scanning = view, view.window.inputs.scanning
        for timer in (self._scanning._clock, self._scanning._restart):
            timer.blockSignals(True)

    def choose(self, *buttons: QAbstractButton, is_pressed: bool = True) -> Tally:
        """Whichever comes first. Unless `is_pressed`, the last press is counted but not made."""
        scanning, tally = self._scanning, Tally()
        scanning.restart()
        tally["waited"] += scanning._restart.interval()
        while not scanning.marked:
            scanning._restart.stop()
            scanning._begin()
            if not scanning.marked:
                self._view.settle()
        for _ in range(_MOST_STEPS):
            tally["steps"] += 1
            marked = [target.widget for target in scanning.marked]
            if not (there := [each for each in buttons if each in marked]):
                tally["waited"] += scanning._clock.interval()
                scanning._step()
                continue
            tally.update(presses=1, pressed_in=scanning._clock.interval())
            if marked != there[:1] or is_pressed:
                scanning.press_switch(chooses=True)
            if marked == there[:1]:
                return tally
        raise AssertionError(f"{buttons[0].accessibleName()} was not reached")

    def write(self, line: str, *, exact: bool = False) -> Tally:
        self._view.clear()
        presses = presses_for(self._view, line, exact=exact)
        return sum((self.choose(button) for button, _ in presses), Tally())

    def reach(self, name: str) -> Tally:
        """What it would take to press the button of that name."""
        self._view.settle()
        return self.choose(self._view.buttons()[name], is_pressed=False)


def seconds(tally: Tally, moment: float = 0.5) -> float:
    return (tally["waited"] + moment * tally["pressed_in"]) / 1000


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--exact", action="store_true", help="with the text's own capitals")
    arguments = parser.parse_args()
    lines, writing, speaking = lines_of(arguments.text, arguments.lines), Tally(), Tally()
    with opened(arguments, switches=1) as view:
        user, slowest = SwitchUser(view), dict.fromkeys(("Backspace", "Undo", "Speak"), 0.0)
        for line in lines:
            writing += user.write(line, exact=arguments.exact)
            reached = {name: user.reach(name) for name in slowest}
            speaking += reached["Speak"]
            slowest = {name: max(slowest[name], seconds(reached[name])) for name in slowest}
        examples = {line: user.write(line) for line in ("yes.", "my leg hurts.")}
    print(f"{len(lines)} lines, {sum(len(line.split()) for line in lines)} words")
    for title, tally in ({"Writing": writing, "With Speak": writing + speaking} | examples).items():
        print(
            f"{title}: {tally['steps']} steps, {tally['presses']} presses, {seconds(tally):.1f} s "
            f"({seconds(tally, 0):.0f} to {seconds(tally, 1):.0f})"
        )
    print("At most, after a line:", ", ".join(f"{name} {s:.1f} s" for name, s in slowest.items()))


if __name__ == "__main__":
    main()
