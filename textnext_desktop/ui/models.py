"""Choosing the model and the keyboard layout."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.engine.worker import Loaded, Worker
from textnext_desktop.text.key_layout import layout_names
from textnext_desktop.ui.menu import Menu
from textnext_desktop.ui.preferences import Preferences

_FILE_TYPES = "TextNext models (*.tnm);;All files (*)"


class Models(QObject):
    changed = Signal()

    def __init__(self, worker: Worker, preferences: Preferences, window: QWidget) -> None:
        super().__init__(window)
        self._worker, self._preferences, self._window = worker, preferences, window
        self._known = [BUILT_IN_MODEL]
        self._loaded: Loaded | None = None
        self._chosen: Path | None = None

    @property
    def title(self) -> str:
        return _title(self._loaded.model) if self._loaded else ""

    @property
    def layout(self) -> str:
        if self._preferences.current.layout in layout_names():
            return self._preferences.current.layout
        return self._loaded.language.keyboard if self._loaded else "qwerty"

    def use(self, loaded: Loaded) -> None:
        """A choice is remembered only once it has worked."""
        is_new_language = self._loaded and self._loaded.language.code != loaded.language.code
        self._loaded = loaded
        if loaded.model not in self._known:
            self._known.append(loaded.model)
        if loaded.model == self._chosen:
            self._preferences.change(
                model="" if loaded.model == BUILT_IN_MODEL else str(loaded.model.absolute()),
                layout="" if is_new_language else self._preferences.current.layout,
            )
        self._announce()

    def show_menu(self, place: QPoint) -> None:
        menu = Menu(self._window)
        for model in self._known:
            is_in_use = bool(self._loaded and model == self._loaded.model)
            menu.add(_title(model), partial(self._choose, model), checked=is_in_use)
        menu.add("Choose a file…", self._choose_file)
        menu.addSeparator()
        for name in layout_names():
            title = name.upper() if name != "russian" else name.title()
            menu.add(
                f"{title} keys", partial(self._choose_layout, name), checked=name == self.layout
            )
        menu.popup(place)

    def _choose(self, model: Path) -> None:
        self._chosen = model
        self._worker.load(model)

    def _choose_file(self) -> None:
        folder = self._known[-1].parent if self._known[1:] else Path.home()
        if name := QFileDialog.getOpenFileName(
            self._window, "Choose a model", str(folder), _FILE_TYPES
        )[0]:
            self._choose(Path(name))

    def _choose_layout(self, name: str) -> None:
        self._preferences.change(layout=name)
        self._announce()

    def _announce(self) -> None:
        layout = self.layout
        self._worker.submit(lambda assistant: assistant.use_layout(layout))
        self.changed.emit()


def _title(model: Path) -> str:
    return "English (built in)" if model == BUILT_IN_MODEL else model.name
