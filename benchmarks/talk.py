"""Seconds to say each line of a conversation in Talk with one switch.

    python -m benchmarks.talk TEXT_FILE [--lines 150] [--neural] [--sentences] [--set learning=true]

The switch user is that of benchmarks/switches.py. Each line starts a fresh round, after the voice.
With --sentences they also take a quick phrase or an offered sentence that has the line's words: of
the sentences, those that come at once, and not the neural model's. They type no initials.
"""

from PySide6.QtWidgets import QAbstractButton

from benchmarks.driven import View, lines_of, opened, parser_for, presses_for
from benchmarks.switches import SwitchUser, Tally, seconds
from textnext_desktop.text.wording import wording

# With less of the line to go, its words and Speak are sooner reached than a sentence.
_WORTH_A_SENTENCE = 4


class Talker(SwitchUser):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._talk = view.window
        self.slowest_backspace = 0.0
        # Searching takes most of the time. Unsearched, the row stays full and still costs its step.
        self._talk.sentences._pause.blockSignals(True)
        self._sentences()

    def say(self, line: str, *, takes_sentences: bool) -> Tally:
        view, talk, tally = self._view, self._talk, Tally()
        view.settle()
        self._sentences()
        if takes_sentences and (phrase := _holding(talk.sheet.quick.buttons, line)):
            return self._spoken(line, self.choose(phrase) + Tally(phrases=1))
        for button, _ in presses_for(view, line, exact=False):
            is_far = takes_sentences and len(line) - len(view.text) > _WORTH_A_SENTENCE
            if is_far and (sentence := _holding(self._sentences(), line)):
                tally += self.choose(sentence) + Tally(sentences=1)
                view.settle()
                break
            tally += self.choose(button)
        else:
            self.slowest_backspace = max(self.slowest_backspace, seconds(self.reach("Backspace")))
        speak = (b for b in talk.findChildren(QAbstractButton) if b.accessibleName() == "Speak")
        return self._spoken(line, tally + self.choose(*speak))

    def _sentences(self) -> list[QAbstractButton]:
        row = self._talk.sentences
        if not row.answer:
            row._ask()
        while not row.answer:
            self._view.settle()
        row._stop()
        return row.buttons

    def _spoken(self, line: str, tally: Tally) -> Tally:
        self._view.settle()
        if wording(said := self._talk.speaking.last) != wording(line):
            raise AssertionError(f"{line!r} was spoken as {said!r}")
        return tally


def _holding(buttons: list[QAbstractButton], line: str) -> QAbstractButton | None:
    wanted = wording(line), "?" in line
    return next((b for b in buttons if (wording(b.label), "?" in b.label) == wanted), None)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--sentences", action="store_true", help="take them where they fit")
    parser.set_defaults(view="talk")
    arguments = parser.parse_args()
    lines = lines_of(arguments.text, arguments.lines)
    with opened(arguments, switches=1) as view:
        user = Talker(view)
        view.settle()
        tallies = {name: user.reach(name) for name in ("Attention", "Repeat", "Phrases")}
        tallies["yes"] = user.say("yes", takes_sentences=True)
        tallies["my leg hurts."] = user.say("my leg hurts.", takes_sentences=True)
        spoken = (user.say(line, takes_sentences=arguments.sentences) for line in lines)
        tallies[f"{len(lines)} lines"] = total = sum(spoken, Tally())
    for title, tally in tallies.items():
        print(
            f"{title}: {tally['steps']} steps, {tally['presses']} presses, {seconds(tally):.1f} s "
            f"({seconds(tally, 0):.1f} to {seconds(tally, 1):.1f})"
        )
    print(f"By a quick phrase: {total['phrases']}; by a sentence: {total['sentences']}")
    print(f"Backspace after a line, at most: {user.slowest_backspace:.1f} s")


if __name__ == "__main__":
    main()
