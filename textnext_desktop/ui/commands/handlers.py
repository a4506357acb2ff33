"""What each command does."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from textnext_desktop.storage.settings import STEPS, Settings
from textnext_desktop.ui.commands.help import show_about, show_keys
from textnext_desktop.ui.settings.preferences import Preferences

if TYPE_CHECKING:
    from textnext_desktop.ui.window import Window


def handlers(window: "Window") -> dict[str, Callable[[], object]]:
    editor, files, preferences = window.editor, window.files, window.preferences
    commands: dict[str, Callable[[], object]] = {
        "new": files.new,
        "new_window": window.another_wanted.emit,
        "open": files.choose_and_open,
        "save": files.save,
        "save_as": files.save_as,
        "print": partial(_print, window),
        "quit": window.close,
        "undo": editor.undo,
        "redo": editor.redo,
        "cut": editor.cut,
        "copy": editor.copy,
        "paste": editor.paste,
        "select_all": editor.selectAll,
        "copy_all": partial(_copy_all, window),
        "find": partial(window.find_bar.open, to_replace=False),
        "find_next": window.find_bar.find_next,
        "find_previous": window.find_bar.find_previous,
        "replace": partial(window.find_bar.open, to_replace=True),
        "misspelling": window.underlines.go_to_next,
        "zoom_in": partial(zoom, preferences, 1),
        "zoom_out": partial(zoom, preferences, -1),
        "zoom_reset": partial(preferences.change, font_size=Settings().font_size),
        "keyboard": lambda: preferences.change(
            keyboard_shown=not preferences.current.keyboard_shown
        ),
        "speak": window.speech.speak_sentence,
        "speak_all": window.speech.speak_all,
        "speak_suggestions": window.speech.speak_suggestions,
        "stop_speaking": window.speech.stop,
        "words": lambda: window.learning.show_words(window.keyboard_panel.maker()),
        "pause": window.learning.toggle,
        "model": window.status.model.click,
        "settings": partial(_show_settings, window),
        "keys": lambda: show_keys(window, preferences.current),
        "about": partial(show_about, window),
    }
    return {name: partial(editor.input_queue.in_turn, run) for name, run in commands.items()}


def zoom(preferences: Preferences, steps: int) -> None:
    size, sizes = preferences.current.font_size, STEPS["font_size"]
    preferences.change(font_size=min(max(size + steps * (1 + size // 20), sizes[0]), sizes[-1]))


def _copy_all(window: "Window") -> None:
    document = window.editor.text_document
    if not document.isEmpty():
        QApplication.clipboard().setText(document.text_between(0, document.characterCount()))
        window.editor.settle()
        window.status.flash("Copied. Paste it wherever you need it.")


def _print(window: "Window") -> None:
    # Imported late, here and below, to keep the start short.
    from textnext_desktop.ui.text.printing import ask_and_print

    window.status.flash(ask_and_print(window.editor, window.files.current.name))


def _show_settings(window: "Window") -> None:
    from textnext_desktop.ui.settings.dialog import SettingsDialog

    SettingsDialog(window.preferences, window.neural, window).open()
