"""What each command does, by the part of the window that carries it out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication

from textnext_desktop.storage.settings import STEPS, Settings
from textnext_desktop.ui.access.speech import Speech
from textnext_desktop.ui.files.files import Files
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.text.find_bar import FindBar
from textnext_desktop.ui.text.reader import Reader
from textnext_desktop.ui.translation import tr, translated

Handlers = dict[str, Callable[[], object]]


def file_commands(files: Files, editor: Editor, tell: Callable[[str], None]) -> Handlers:
    def print_text() -> None:
        # Imported late, to keep the start short.
        from textnext_desktop.ui.text.printing import ask_and_print

        tell(ask_and_print(editor, translated(files.current.name)))

    return {
        "new": files.new,
        "open": files.choose_and_open,
        "save": files.save,
        "save_as": files.save_as,
        "print": print_text,
    }


def editing_commands(editor: Editor, find_bar: FindBar, tell: Callable[[str], None]) -> Handlers:
    def copy_all() -> None:
        if text := _whole_text(editor):
            QApplication.clipboard().setText(text)
            editor.session.settle()
            tell(tr("Copied. Paste it wherever you need it."))

    return {
        "undo": editor.undo,
        "redo": editor.redo,
        "cut": editor.cut,
        "copy": editor.copy,
        "paste": editor.paste,
        "select_all": editor.selectAll,
        "copy_all": copy_all,
        "find": partial(find_bar.open, to_replace=False),
        "find_next": find_bar.find_next,
        "find_previous": find_bar.find_previous,
        "replace": partial(find_bar.open, to_replace=True),
    }


def view_commands(preferences: Preferences) -> Handlers:
    change = preferences.change
    return {
        "zoom_in": partial(zoom, preferences, 1),
        "zoom_out": partial(zoom, preferences, -1),
        "zoom_reset": partial(change, font_size=Settings().font_size),
        "keyboard": lambda: change(keyboard_shown=not preferences.current.keyboard_shown),
    }


def speech_commands(speech: Speech, editor: Editor) -> Handlers:
    reader = Reader(editor, speech)
    return {
        "speak": reader.read_at_caret,
        "speak_all": reader.read_all,
        "speak_suggestions": speech.speak_suggestions,
        "stop_speaking": partial(speech.say, ""),
    }


def zoom(preferences: Preferences, steps: int) -> None:
    size, sizes = preferences.current.font_size, STEPS["font_size"]
    preferences.change(font_size=min(max(size + steps * (1 + size // 20), sizes[0]), sizes[-1]))


def _whole_text(editor: Editor) -> str:
    return editor.text_document.text_between(0, editor.text_document.characterCount())
