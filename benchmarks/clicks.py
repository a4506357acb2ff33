"""Clicks to write each line of a text exactly, through the real keyboard and suggestions.

    python -m benchmarks.clicks TEXT_FILE
    PYTHONPATH=EARLIER_CHECKOUT:. python -P -m benchmarks.clicks TEXT_FILE

The writer takes whichever suggestion or word key gets furthest, and makes no errors. Each line is
written into an empty text.
"""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.driven import View, lines_of, opened, parser_for, presses_for
from textnext_desktop.ui.suggestions.buttons import SuggestionButton


def click_through(view: View, line: str, *, has_right_button: bool = False) -> Counter[str]:
    """The clicks, by their kind."""
    view.clear()
    clicks = Counter[str]()
    for button, is_right in presses_for(view, line, exact=True, has_right_button=has_right_button):
        name = button.accessibleName().partition(": ")[0]
        if isinstance(button, SuggestionButton):
            # We are quicker than a double click.
            button.forget_click()
            name = "Suggestion"
        clicks["Character" if len(name) <= 1 else name] += 1
        mouse = Qt.MouseButton.RightButton if is_right else Qt.MouseButton.LeftButton
        QTest.mouseClick(button, mouse)
    return clicks


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--right-button", action="store_true", help="for capitals, without Shift")
    arguments = parser.parse_args()
    lines, clicks = lines_of(arguments.text, arguments.lines), Counter[str]()
    with opened(arguments) as view:
        for line in lines:
            clicks += click_through(view, line, has_right_button=arguments.right_button)
    print(f"{len(lines)} lines, {sum(map(len, lines))} characters: {clicks.total()} clicks")
    print(", ".join(f"{kind} {count}" for kind, count in clicks.most_common()))


if __name__ == "__main__":
    main()
