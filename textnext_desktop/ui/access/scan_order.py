"""The order in which scanning visits the targets."""

from collections import defaultdict
from collections.abc import Iterable

from PySide6.QtWidgets import QDialog, QPushButton, QScrollBar, QWidget

from textnext_desktop.prediction.next_keys import Odds
from textnext_desktop.ui.access.grouping import group_by_odds
from textnext_desktop.ui.access.targets import Target, targets_in
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.suggestions.buttons import (
    MoreButton,
    PhraseButton,
    SuggestionButton,
    WordButton,
)
from textnext_desktop.ui.widgets.key import Key
from textnext_desktop.ui.widgets.keyboard import Keyboard

Row = list[Target]
_FIRST, _STOP = "is_scanned_first", "scanning_stop"
# As in the scanning layout's first row, so that they take the same steps at any time.
_PINNED = {"backspace": 1, "undo": 3, "speak": 4}
_REPEATED = ("Left", "Right", "Up", "Down", "delete", "delete_word")
_AGAIN = 0.5
_PHRASE_SHARE = 0.6


class Scattered(Row):
    """A group of likely targets. They lie anywhere, so each is framed and numbered."""


def scan_first(widget: QWidget, is_first: bool = True) -> None:
    """Have scanning visit this control, or the rows of those inside it, before all others."""
    widget.setProperty(_FIRST, is_first)


def scan_at(step: int, widgets: Iterable[QWidget]) -> None:
    """Have scanning visit these as one group, after so many steps, and in this order."""
    for place, widget in enumerate(widgets):
        widget.setProperty(_STOP, [step, place])


def scan_rows(
    window: QWidget, odds: Odds, offered: tuple[str, ...], *, words_are_heard: bool
) -> list[Row]:
    """A row of one is pressed at once. With odds, the likely keys are taken out of their rows."""
    first, words, keys, others, more, scrolling = (Row() for _ in range(6))
    placed = defaultdict[int, Row](Row)
    for target in targets_in(window):
        widget = target.widget
        if stop := widget.property(_STOP):
            placed[stop[0]].append(target)
        elif _comes_first(widget):
            first.append(target)
        elif isinstance(widget, MoreButton):
            more.append(target)
        elif isinstance(widget, QScrollBar):
            scrolling.append(target)
        elif isinstance(widget, PhraseButton) and not widget.label:
            # Other words must cost no step on the way to a key.
            others += [target] * widget.has_others
        elif isinstance(widget, SuggestionButton):
            words += [target] * bool(widget.label)
        else:
            (keys if isinstance(widget, Key) else others).append(target)
    words = [word for row in _in_rows(words) for word in row]
    apart = [[word] for word in words] if words_are_heard or not keys else []
    # The buttons may be lent to other words, such as corrections, which the odds do not know.
    labels = {t.widget.label for t in words if isinstance(t.widget, WordButton)}
    if odds and keys and labels <= set(offered):
        groups = _likely_groups(keys, [] if apart else words, odds, offered)
        grouped = {target.widget for group in groups for target in group}
        keys = [key for key in keys if key.widget not in grouped]
    else:
        groups = [] if apart else _in_rows(words)
    rows = _in_rows(keys + others)
    if bar := window.findChild(SuggestionBar):
        rows.sort(key=lambda row: _distance(row[0], bar))
    every = (*_in_rows(first), *apart, *groups, *rows, scrolling, sorted(more, key=_left))
    return _with_placed([row for row in every if row], placed)


def _with_placed(rows: list[Row], placed: dict[int, Row]) -> list[Row]:
    """A group that has the first step takes no step from the other placed ones."""
    for step, group in sorted(placed.items(), key=lambda item: (not item[0], item[0])):
        group.sort(key=lambda target: target.widget.property(_STOP))
        rows.insert(step, group if _in_rows(group) == [group] else Scattered(group))
    return rows


def _comes_first(widget: QWidget) -> bool:
    if isinstance(widget, QPushButton) and widget.isDefault():
        return isinstance(widget.window(), QDialog)
    holder: QWidget | None = widget
    while holder and not holder.property(_FIRST):
        holder = holder.parentWidget()
    return holder is not None


def _likely_groups(keys: Row, words: Row, odds: Odds, offered: tuple[str, ...]) -> list[Row]:
    chances: dict[QWidget, float] = {}
    pinned: dict[QWidget, int] = {}
    targets = {target.widget: target for target in keys + words}
    has_phrase = any(isinstance(widget, PhraseButton) for widget in targets)
    meanings = set[str]()
    for widget in targets:
        if isinstance(widget, PhraseButton):
            chances[widget] = odds.get(0, 0) * _PHRASE_SHARE
        elif isinstance(widget, SuggestionButton):
            rank = offered.index(widget.label)
            chances[widget] = odds.get(rank, 0) * (1 - _PHRASE_SHARE * (has_phrase and not rank))
        elif isinstance(widget, Key) and (meaning := widget.meaning) not in meanings:
            meanings.add(meaning)
            if meaning in _REPEATED and _was_pressed_last(widget):
                chances[widget] = _AGAIN
            elif meaning in odds or meaning == "shift" or (len(meaning) == 1 and meaning.isalpha()):
                chances[widget] = odds.get(meaning, 0)
            elif meaning in _PINNED:
                pinned[widget] = _PINNED[meaning]
    return [Scattered(map(targets.__getitem__, group)) for group in group_by_odds(chances, pinned)]


def _was_pressed_last(key: Key) -> bool:
    return any(keyboard.last_pressed is key for keyboard in key.window().findChildren(Keyboard))


def _in_rows(targets: Row) -> list[Row]:
    rows: list[Row] = []
    for target in sorted(targets, key=lambda target: target.area_in_window.center().y()):
        if rows and target.area_in_window.top() < rows[-1][0].area_in_window.center().y():
            rows[-1].append(target)
        else:
            rows.append([target])
    return [sorted(row, key=_left) for row in rows]


def _left(target: Target) -> int:
    return target.area_in_window.left()


def _distance(target: Target, bar: QWidget) -> tuple[int, int]:
    """The keyboard downwards, then what is above the suggestions upwards, then the status bar."""
    below = target.area_in_window.top() - bar.mapTo(bar.window(), bar.rect().topLeft()).y()
    return 0 if isinstance(target.widget, Key) else 1 if below < 0 else 2, abs(below)
