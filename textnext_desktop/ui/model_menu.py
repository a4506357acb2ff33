"""Choosing the model."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.ui.look import GAP, TARGET_SIZE

_FILE_TYPES = "TextNext models (*.tnm);;All files (*)"


class ModelMenu(QMenu):
    chosen = Signal(Path)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._models = [BUILT_IN_MODEL]
        self._in_use: Path | None = None
        padding = (TARGET_SIZE - self.fontMetrics().height()) // 2 + 1
        self.setStyleSheet(
            f"QMenu::item {{ padding: {padding}px {3 * GAP}px }}"
            "QMenu::item:selected { background: palette(highlight) }"
            "QMenu::item:selected { color: palette(highlighted-text) }"
        )
        self.aboutToShow.connect(self._fill)

    def mark_in_use(self, model: Path) -> None:
        self._in_use = model
        if model not in self._models:
            self._models.append(model)

    def _fill(self) -> None:
        self.clear()
        for model in self._models:
            # In a menu, a single & would underline the next letter.
            action = self.addAction(model_title(model).replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(model == self._in_use)
            action.triggered.connect(lambda _checked=False, model=model: self.chosen.emit(model))
        self.addSeparator()
        self.addAction("Choose a file…", self._choose_file)

    def _choose_file(self) -> None:
        folder = self._models[-1].parent if self._models[1:] else Path.home()
        name, _ = QFileDialog.getOpenFileName(
            self._window, "Choose a model", str(folder), _FILE_TYPES
        )
        if name:
            self.chosen.emit(Path(name))


def model_title(model: Path) -> str:
    return "English (built in)" if model == BUILT_IN_MODEL else model.name
