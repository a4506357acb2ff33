"""Which part of the window tells which."""

from functools import partial
from typing import TYPE_CHECKING

from textnext_desktop.ui.access.speech import explain_silence
from textnext_desktop.ui.commands import handlers
from textnext_desktop.ui.translation import translated

if TYPE_CHECKING:
    from textnext_desktop.ui.window import Window


def connect_parts(window: "Window") -> None:
    for failing in (window.controller, window.preferences, window.neural):
        failing.failed.connect(window.notice.say)
    window.floating.told.connect(window.notice.say)
    window.floating.left.connect(window.models.note_stored_choice)
    window.floating.came_back.connect(window.models.adopt_stored_choice)
    window.speech.failed.connect(partial(explain_silence, window.notice))
    telling = (
        window.files,
        window.find_bar,
        window.proofreading,
        window.learning,
        window.inputs.scanning,
    )
    for part in (*telling, window.neural):
        part.told.connect(window.status.flash)
    for changed in (window.learning.words_changed, window.proofreading.word_added):
        changed.connect(window.session.ask_again)
        changed.connect(window.proofreading.renew)
    window.proofreading.walk.moved.connect(window.inputs.scanning.restart)
    window.banners.switch_found.connect(partial(_undo_blanks, window))
    window.controller.loaded.connect(window.models.use)
    window.controller.language_seen.connect(partial(window.language_offer.make, window.notice))
    window.controller.loaded.connect(window.neural.follow_model)
    window.controller.rescorer_changed.connect(window.models.note_rescorer)
    window.controller.rescorer_changed.connect(window.neural.follow_rescorer)
    window.models.changed.connect(lambda: window.status.show_model(window.models.title))
    window.models.changed.connect(window.proofreading.renew)
    window.files.changed.connect(partial(show_file, window))
    window.editor.changed.connect(partial(_show_progress, window))
    window.editor.refused.connect(window.notice.say)
    window.editor.files_dropped.connect(window.open_dropped)
    window.editor.zoomed.connect(partial(handlers.zoom, window.preferences))
    for name in ("cut", "copy"):
        window.commands[name].setEnabled(False)
        window.editor.copyAvailable.connect(window.commands[name].setEnabled)
    window.bar.chosen.connect(lambda: window.editor.setFocus())
    window.bar.unwanted.connect(window.learning.stop_offering)
    window.learning.erased.connect(window.erasure.announce)
    window.editor.changed.connect(window.preferences.check_file)
    window.editor.changed.connect(window.keyboard_panel.follow_caret)
    window.controller.shown.connect(window.ghost.renew)
    window.erasure.happened_elsewhere.connect(window.files.autosave.discard)
    window.learning.erased.connect(window.files.autosave.erase_all)
    window.learning.erased.connect(window.files.locations.forget_recent)
    window.status.learning.clicked.connect(window.commands["pause"].trigger)
    window.inputs.scanning.arrived.connect(window.speech.preview_scanned)


def show_file(window: "Window") -> None:
    # Doubled, Qt's placeholder for the mark of unsaved changes stands for itself.
    name = translated(window.files.current.name).replace("[*]", "[*][*]")
    window.setWindowTitle(f"{name}[*] – TextNext")
    window.status.show_encoding(window.files.current.encoding)
    _show_progress(window)


def _show_progress(window: "Window") -> None:
    document = window.editor.text_document
    if window.isWindowModified() != document.isModified():
        # Each call makes the window manager redraw the title.
        window.setWindowModified(document.isModified())
    window.commands["undo"].setEnabled(document.isUndoAvailable())
    window.commands["redo"].setEnabled(document.isRedoAvailable())
    window.status.show_tally(document.word_count, window.editor.savings.percent)


def _undo_blanks(window: "Window") -> None:
    """A switch types spaces or new lines until it is known to be one."""
    document = window.editor.text_document
    if not document.word_count and not document.toPlainText().strip():
        while document.isUndoAvailable():
            window.editor.undo()
