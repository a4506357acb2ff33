"""The window's commands: what each one does, and the bars that hold them."""

from functools import partial
from typing import TYPE_CHECKING

from textnext_desktop.ui.commands import handlers
from textnext_desktop.ui.commands.actions import Actions
from textnext_desktop.ui.commands.bars import Bars
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.menu import Menu

if TYPE_CHECKING:
    from textnext_desktop.ui.window import Window


def make_actions(window: "Window") -> Actions:
    return Actions(window, _handlers(window))


def add_bars(window: "Window") -> Bars:
    recent = Menu(window, tr("Open &recent")).fill_when_shown(window.files.list_recent)
    encoding = Menu(window, tr("Reopen with &encoding")).fill_when_shown(
        window.files.list_encodings
    )
    models = Menu(window, tr("&Language")).fill_when_shown(window.models.fill_menu)
    submenus = {"recent": recent, "encoding": encoding, "models": models}
    encoding.open_from(window.status.encoding)
    models.open_from(window.status.model)
    editing = ("undo", "cut", "copy", "paste", "select_all")
    window.proofreading.menu.edit_actions = [window.commands[name] for name in editing]
    return Bars(window, window.commands, submenus)


def _handlers(window: "Window") -> handlers.Handlers:
    commands: handlers.Handlers = {
        **handlers.file_commands(window.files, window.editor, window.status.flash),
        **handlers.editing_commands(window.editor, window.find_bar, window.status.flash),
        **handlers.view_commands(window.preferences),
        **handlers.speech_commands(window.speech, window.editor),
        "new_window": window.another_wanted.emit,
        "quit": window.close,
        "float": lambda: window.floating.start(window.models.path),
        "talk": window.talk.open,
        "misspelling": window.proofreading.walk.go_to_next,
        "speak_suggestions": partial(_speak_buttons, window),
        "words": lambda: window.learning.show_words(window.keyboard_panel.maker()),
        "pause": window.learning.toggle,
        "model": window.status.model.click,
        "settings": window.show_settings,
        "keys": partial(_show_help, window, "keys"),
        "log": partial(_show_help, window, "log"),
        "about": partial(_show_help, window, "about"),
    }
    in_turn = window.editor.input_queue.in_turn
    return {name: partial(in_turn, command) for name, command in commands.items()}


def _show_help(window: "Window", page: str) -> None:
    # Imported late, to keep the start short.
    from textnext_desktop.ui.commands.help import show_about, show_keys, show_log

    if page == "keys":
        show_keys(window, window.preferences.current)
    else:
        (show_log if page == "log" else show_about)(window)


def _speak_buttons(window: "Window") -> None:
    walk = window.proofreading.walk
    walk.hear_all() if walk.is_active else window.speech.speak_suggestions()
