"""The page of settings for speech."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QSizePolicy, QWidget

from textnext_desktop.message import Message
from textnext_desktop.speech.natural.catalogue import NaturalVoice, natural_voices
from textnext_desktop.speech.natural.runtime import why_unavailable
from textnext_desktop.speech.system.choice import own_name
from textnext_desktop.speech.voices import chosen_for, with_choice
from textnext_desktop.speech.wording import wording_of
from textnext_desktop.ui.access.speech import Speech
from textnext_desktop.ui.settings.controls import SettingsPage, percent
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.look import show_and_announce
from textnext_desktop.ui.widgets.questions import confirm

_TYPED = {
    "off": Message("Off"),
    "letter": Message("Letters"),
    "word": Message("Words"),
    "sentence": Message("Sentences"),
}
_NOTE = Message(
    "A natural voice is downloaded once, from Hugging Face. Your words stay on this computer."
)
_REMOVAL = Message("Remove this voice? To use it again, you would have to download it.")


# The titles in voices.toml. Another one shows as it stands there.
_VOICES: dict[str, str] = {
    title: title for title in (Message("Woman, American"), Message("Man, American"))
}


def fill_speech(page: SettingsPage) -> None:
    _VoiceRows(page)


class _VoiceRows(QObject):
    """It meets the window's Speech when it is first shown, as listing voices starts a server."""

    def __init__(self, page: SettingsPage) -> None:
        super().__init__(page)
        self._page = page
        self._speech: Speech | None = None
        self._lack = translated(why_unavailable())
        self._usual_note = self._lack or translated(_NOTE)
        self._add_choice()
        for voice in natural_voices().values():
            # One that is left from another Python can still be removed.
            if not self._lack or voice.folder.exists():
                self._add_natural(voice)
        page.add_number(tr("Speed of speech"), "speech_rate", percent)
        page.add_number(tr("Volume"), "speech_volume", percent)
        page.add_choice(
            tr("Speak as I type"), "speak_typed", {k: translated(v) for k, v in _TYPED.items()}
        )
        page.add_switch(tr("Speak a suggestion when it is pointed at"), "speak_suggestions")
        self._note = page.add_note(self._usual_note)
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and not self._speech:
            self._speech = speech = _speech_around(self._page)
            if speech:
                speech.setup.changed.connect(self._page.show_values)
                speech.failed.connect(self._tell)
                speech.setup.list_system_voices(speech.language)
                self._page.show_values()
        return False

    def _add_choice(self) -> None:
        page = self._page
        actions: dict[str, Callable[[], None]] = {
            tr("Previous"): partial(self._step, -1),
            tr("Next"): partial(self._step, 1),
            tr("Try it"): self._try,
        }
        buttons = [page.button(tr("Voice"), label, run) for label, run in actions.items()]
        label = page.add_row(tr("Voice"), *buttons)

        def show() -> None:
            label.setText(tr("Voice: {name}", name=_title(self._chosen())))
            for button in buttons:
                button.setAccessibleDescription(label.text())

        page.keep_showing(show)

    def _add_natural(self, voice: NaturalVoice) -> None:
        page, title = self._page, _title(voice.name)
        get = page.button(title, tr("Download"), partial(self._get, voice))
        remove = page.button(title, tr("Remove"), partial(self._remove, voice))
        for button in (get, remove):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        label = page.add_row(title, get, remove)

        def show() -> None:
            setup = self._speech.setup if self._speech else None
            busy = setup.downloading if setup else None
            note, action = "", tr("Download {megabytes} MB", megabytes=voice.megabytes)
            if setup and busy == voice:
                note, action = tr("Downloading: {percent}%", percent=setup.percent), tr("Cancel")
            elif voice.is_installed:
                action = (
                    tr("In use") if self._chosen(voice.language) == voice.name else tr("Use it")
                )
            if self._speech and self._speech.language != voice.language:
                note = note or tr("Not for the language that you write")
            label.setText(f"{title}\n{note}".strip())
            get.setText(action)
            get.setAccessibleName(tr("{title}: {value}", title=title, value=action))
            get.setEnabled(not self._lack and (busy in (None, voice) or voice.is_installed))
            remove.setEnabled(busy != voice and voice.folder.exists())

        page.keep_showing(show)

    def _step(self, way: int) -> None:
        if speech := self._speech:
            natural = () if self._lack else natural_voices().values()
            usable = [v.name for v in natural if v.is_installed and v.language == speech.language]
            names, current = ["", *usable, *speech.setup.system_names], self._chosen()
            place = names.index(current) if current in names else 0
            self._use(speech.language, names[(place + way) % len(names)])

    def _get(self, voice: NaturalVoice) -> None:
        if not (speech := self._speech):
            return
        if speech.setup.downloading == voice:
            speech.setup.cancel()
        elif voice.is_installed:
            self._use(voice.language, voice.name)
        else:
            self._note.setText(translated(_NOTE))
            # The page may be closed by then. It stays silent, as the user may be talking.
            choose = partial(_choose, self._page.preferences, voice.language, voice.name)
            speech.setup.install(voice, choose)

    def _remove(self, voice: NaturalVoice) -> None:
        if (speech := self._speech) and confirm(self._page, translated(_REMOVAL)):
            if self._chosen(voice.language) == voice.name:
                self._page.set("voice", with_choice(voice.language, "", self._page.get("voice")))
                # That ends the natural voice's process.
                speech.stop()
                speech.prepare()
            speech.setup.remove(voice)

    def _chosen(self, language: str = "") -> str:
        """By default, for the language that is being written."""
        language = language or (self._speech.language if self._speech else "")
        return chosen_for(language, self._page.get("voice"))

    def _use(self, language: str, name: str) -> None:
        self._page.set("voice", with_choice(language, name, self._page.get("voice")))
        if self._speech and self._speech.language == language:
            self._try()

    def _try(self) -> None:
        if speech := self._speech:
            self._note.setText(self._usual_note)
            speech.say(wording_of(speech.language).sample)

    def _tell(self, problem: str) -> None:
        show_and_announce(self._note, problem)
        self._page.ensureWidgetVisible(self._note)


def _choose(preferences: Preferences, language: str, name: str) -> None:
    preferences.change(voice=with_choice(language, name, preferences.current.voice))


def _title(name: str) -> str:
    if voice := natural_voices().get(name):
        return tr("{voice} (natural)", voice=_VOICES.get(voice.title, voice.title))
    return own_name(name) or tr("this computer's own")


def _speech_around(widget: QWidget | None) -> Speech | None:
    while widget:
        if speech := widget.findChild(Speech):
            return speech
        widget = widget.parentWidget()
    return None
