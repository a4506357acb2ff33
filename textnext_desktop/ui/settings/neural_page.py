"""The settings of the neural model."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from textnext_desktop.neural.catalogue import MODELS
from textnext_desktop.neural.installed import installed_name, is_installed
from textnext_desktop.storage.folders import neural_folder
from textnext_desktop.ui.settings.controls import SettingsPage
from textnext_desktop.ui.suggestions.neural_setup import NeuralSetup

_NOTES = {"135M": "for any computer", "360M": "saves more keys, and needs four cores"}


def fill_neural(setup: NeuralSetup, page: SettingsPage) -> None:
    def install_from_folder() -> None:
        if name := QFileDialog.getExistingDirectory(page, "The model's folder", str(Path.home())):
            setup.install(source=Path(name))

    page.add_switch("Understand the sentence, with a neural model", "neural")
    starters = []
    for name, model in MODELS.items():
        label = f"Download {model.megabytes} MB"
        starters.append(page.button(model.title, label, partial(setup.install, name)))
        page.add_row(f"{model.title}: {_NOTES[name]}", starters[-1])
    starters.append(page.button("Neural model", "Install from a folder…", install_from_folder))
    page.add_row("With no network", starters[-1])
    cancel = page.button("Neural model", "Cancel", setup.cancel)
    remove = page.button("Neural model", "Remove", setup.remove)
    state = page.add_row("", cancel, remove)
    outcome = page.add_note("")

    def show() -> None:
        model, is_there = MODELS.get(installed_name(neural_folder())), is_installed(neural_folder())
        idle = f"Installed: {model.title}" if model else "Damaged" if is_there else "Not installed"
        state.setText(setup.activity or idle)
        outcome.setText("" if setup.activity else setup.outcome)
        cancel.setEnabled(bool(setup.activity))
        for button in (*starters, remove):
            button.setEnabled(not setup.activity)

    page.keep_showing(show)
    setup.changed.connect(page.show_values)
