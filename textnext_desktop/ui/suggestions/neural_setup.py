"""Installing and removing the neural model, and the quiet offer to do so."""

import threading
from collections.abc import Callable
from concurrent import futures
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar

from textnext_desktop.neural import store
from textnext_desktop.neural.catalogue import SMOLLM2, PublishedModel
from textnext_desktop.neural.choice import is_wanted
from textnext_desktop.neural.errors import CancelledError, NeuralError
from textnext_desktop.session.messages import Loaded, RescorerState
from textnext_desktop.storage.folders import neural_folder
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.look import message_label, push_button
from textnext_desktop.ui.widgets.strips import Strip


def _activity(stage: str, percent: int) -> str:
    return {
        "Checking": tr("Checking the sentence model: {percent}%", percent=percent),
        "Waiting to download": tr(
            "Waiting to download the sentence model: {percent}%", percent=percent
        ),
        "Downloading": tr("Downloading the sentence model: {percent}%", percent=percent),
        "Converting": tr("Converting the sentence model: {percent}%", percent=percent),
    }[stage]


class OfferStrip(Strip):
    """The offer of the download, and then its progress. Each view has one."""

    def __init__(self, setup: "NeuralSetup") -> None:
        super().__init__(tr("Better suggestions"))
        self._label = message_label()
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Installing the sentence model"))
        self._download = push_button(tr("Download"), setup.install)
        self._decline = push_button(tr("No thanks"), setup.dismiss)
        self._cancel = push_button(tr("Cancel"), setup.cancel)
        self.lay_out([self._label], self._bar, self._download, self._decline, self._cancel)

    def show_state(self, setup: "NeuralSetup", *, has_room: bool = True) -> None:
        is_busy = bool(setup.activity)
        self._label.setText(setup.activity or setup.offer)
        self._bar.setValue(setup.percent)
        for control in (self._bar, self._cancel):
            control.setVisible(is_busy)
        for control in (self._download, self._decline):
            control.setVisible(not is_busy)
        self.setVisible(has_room and bool(setup.activity or setup.offer))


class NeuralSetup(OfferStrip):
    changed = Signal()
    failed = Signal(str)
    told = Signal(str)

    def __init__(
        self, requests: Requests, preferences: Preferences, model: PublishedModel = SMOLLM2
    ) -> None:
        super().__init__(self)
        self._requests, self._preferences, self.model = requests, preferences, model
        self._fits_language = True
        self._cancelled = threading.Event()
        self._last_activity = ""
        self.activity = ""
        """What is going on, while something is."""
        self.percent = 0
        self.offer = ""
        """What is offered, if anything."""
        self.outcome = ""
        self.why_off = ""
        """Why this computer does without it, if it does."""
        if store.is_shipped() and preferences.current.neural and not is_wanted(preferences.current):
            # There is no download to decline any more, so the switch must show that choice.
            preferences.remember(neural=False, neural_offer_dismissed=False)

    def follow(self, _: Settings) -> None:
        self._show()

    def follow_model(self, loaded: Loaded) -> None:
        self._fits_language = loaded.language.code == self.model.language
        self._show()

    def follow_rescorer(self, state: RescorerState) -> None:
        self.why_off = translated(state.reason)
        if state.reason and state.is_news:
            self.failed.emit(self.why_off)
        self.changed.emit()

    def install(self, source: Path | None = None) -> None:
        def install() -> str:
            # Imported late: the converter is large, and is needed once.
            from textnext_desktop.neural import installer

            installer.install(self.model, neural_folder(), self._note_progress, source)
            self._requests.later(partial(self._preferences.change, neural=True))
            return tr("The sentence model is installed.")

        self._start(tr("Starting…"), install)

    def remove(self) -> None:
        def remove() -> str:
            store.remove(neural_folder())
            return tr("The sentence model is removed.")

        if not store.is_shipped():
            self.dismiss()
        self._start(tr("Removing…"), remove)

    def cancel(self) -> None:
        self._cancelled.set()

    def dismiss(self) -> None:
        self._preferences.change(neural_offer_dismissed=True)

    def _start(self, activity: str, work: Callable[[], str]) -> None:
        if not self.activity:
            self._cancelled.clear()
            self._show_progress(activity, 0)
            threading.Thread(target=self._run, args=[work], name="neural", daemon=True).start()

    def _run(self, work: Callable[[], str]) -> None:
        worker, signal = self._requests.worker, self.told
        # Windows cannot replace files that are in use.
        with suppress(futures.CancelledError):
            worker.stop_rescorer().result()
        try:
            outcome = work()
        except CancelledError:
            outcome = tr("Stopped. Another try goes on from there.")
        except NeuralError as error:
            outcome, signal = translated(str(error)), self.failed
        worker.start_rescorer()

        def finish() -> None:
            self.outcome = outcome
            self._show_progress("", 0)
            signal.emit(outcome)

        self._requests.later(finish)

    def _note_progress(self, stage: str, share: float) -> None:
        if self._cancelled.is_set():
            raise CancelledError
        percent = int(share * 100)
        if (activity := _activity(stage, percent)) != self._last_activity:
            self._last_activity = activity
            self._requests.later(partial(self._show_progress, activity, percent))

    def _show_progress(self, activity: str, percent: int) -> None:
        self.activity, self.percent = activity, percent
        self._show()

    def _show(self) -> None:
        settings = self._preferences.current
        is_old = store.is_outdated(neural_folder()) and not settings.neural_offer_dismissed
        is_lacking = is_old or not store.is_installed(neural_folder())
        size = self.model.megabytes
        offer = (
            tr(
                "A better and lighter sentence model is ready. That takes one download of {size} "
                "MB.",
                size=size,
            )
            if is_old
            else tr(
                "Get better suggestions with one download of {size} MB. Your text stays on this "
                "computer.",
                size=size,
            )
        )
        self.offer = offer if is_lacking and self._fits_language and is_wanted(settings) else ""
        self.show_state(self)
        self.changed.emit()
