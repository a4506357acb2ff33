"""The settings of the neural model."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from textnext_desktop.message import Message
from textnext_desktop.neural.runtime import why_not_installable
from textnext_desktop.neural.store import has_files, is_installed, is_shipped
from textnext_desktop.storage.folders import neural_folder
from textnext_desktop.ui.settings.controls import SettingsPage
from textnext_desktop.ui.suggestions.neural_setup import NeuralSetup
from textnext_desktop.ui.translation import tr, translated

_PURPOSE = Message(
    "It reads the whole sentence, so its suggestions save more keys and it finds more mistakes. "
    "It knows only English. Your text stays on this computer."
)


def fill_neural(setup: NeuralSetup, page: SettingsPage) -> None:
    def install_from_folder() -> None:
        if name := QFileDialog.getExistingDirectory(
            page, tr("The model's folder"), str(Path.home())
        ):
            setup.install(source=Path(name))

    model, lack = setup.model, why_not_installable()
    page.add_heading(tr("The sentence model"))
    page.add_note(translated(_PURPOSE))
    page.add_switch(tr("Use the sentence model"), "neural")
    starters = [
        page.button(
            tr("Sentence model"),
            tr("Download {megabytes} MB", megabytes=model.megabytes),
            setup.install,
        ),
        page.button(tr("Sentence model"), tr("Install from a folder…"), install_from_folder),
    ]
    page.add_row(
        tr("{title}, from Hugging Face. It takes about 230 MB of memory.", title=model.title),
        *starters,
    )
    cancel = page.button(tr("Sentence model"), tr("Cancel"), setup.cancel)
    remove = page.button(tr("Sentence model"), tr("Remove"), setup.remove)
    state = page.add_row("", cancel, remove)
    outcome = page.add_note("")

    def show() -> None:
        idle = tr("Installed") if is_installed(neural_folder()) else tr("Not installed")
        state.setText(
            setup.activity or (tr("It is part of this release") if is_shipped() else idle)
        )
        outcome.setText(
            "" if setup.activity else translated(lack) or setup.why_off or setup.outcome
        )
        cancel.setEnabled(bool(setup.activity))
        remove.setEnabled(not setup.activity and has_files(neural_folder()))
        for button in starters:
            button.setEnabled(not (setup.activity or is_shipped() or lack))

    page.keep_showing(show)
    setup.changed.connect(page.show_values)
