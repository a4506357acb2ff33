"""Choosing the language, which is to choose a model, and the keyboard layout."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from textnext_desktop.message import Message
from textnext_desktop.session.messages import Loaded, RescorerState
from textnext_desktop.session.model_choice import chosen_model
from textnext_desktop.session.session import Session
from textnext_desktop.text.key_layout import chosen_layout, layout_names
from textnext_desktop.text.language import built_in_models, load_language
from textnext_desktop.text.scanning_layout import SCANNING
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.menu import Menu
from textnext_desktop.ui.widgets.questions import file_types

_LAYOUTS = {
    SCANNING: Message("Scanning", "A keyboard layout"),
    "greek": Message("Greek", "A keyboard layout"),
    "russian": Message("Russian", "A keyboard layout"),
    "spanish": Message("Spanish", "A keyboard layout"),
    "turkish": Message("Turkish", "A keyboard layout"),
}


class Models(QObject):
    changed = Signal()
    language_chosen = Signal(str)

    def __init__(self, session: Session, preferences: Preferences, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._preferences, self._window = session, preferences, window
        self._built_in = {model: language for language, model in built_in_models().items()}
        self._known = dict(self._built_in)
        self._loaded: Loaded | None = None
        self._chosen: Path | None = None
        self._remembered = chosen_model(preferences.current)
        # Or the English keyboard would be made first, only to be replaced.
        self.language = self._built_in.get(self._remembered) or load_language("en")
        self._is_rescored = False

    @property
    def title(self) -> str:
        if not self._loaded:
            return ""
        title = self.title_of(self._loaded.model)
        return tr("{language} + sentences", language=title) if self._is_rescored else title

    @property
    def path(self) -> Path | None:
        return self._loaded.model if self._loaded else None

    @property
    def layout(self) -> str:
        settings = self._preferences.current
        if settings.layout == SCANNING or (settings.switches and not settings.layout):
            return f"{SCANNING}:{self.language.code}"
        return chosen_layout(settings.layout, self.language)

    def use(self, loaded: Loaded) -> None:
        """A choice is remembered only once it has worked."""
        is_new_language = self.language.code != loaded.language.code
        self._loaded, self.language = loaded, loaded.language
        self._known[loaded.model] = loaded.language
        if loaded.model == self._chosen:
            self._remember(loaded, is_new_language=is_new_language)
            self.language_chosen.emit(loaded.language.code)
        self.changed.emit()

    def choose(self, model: Path) -> None:
        self._chosen = model
        self._session.load(model)

    def choose_next(self) -> None:
        known = list(self._known)
        self.choose(known[(known.index(self.path) + 1) % len(known) if self.path else 0])

    def model_for(self, code: str) -> Path | None:
        """One of the user's own goes before the built-in one."""
        return {language.code: model for model, language in self._known.items()}.get(code)

    def note_stored_choice(self) -> None:
        self._remembered = chosen_model(self._preferences.file.peek())

    def adopt_stored_choice(self) -> None:
        """Follows a choice that another view has made since it was last noted."""
        earlier = self._remembered
        self.note_stored_choice()
        if self._remembered != earlier:
            self._chosen = None
            self._session.load(self._remembered)

    def note_rescorer(self, state: RescorerState) -> None:
        self._is_rescored = state.is_running
        self.changed.emit()

    def fill_menu(self, menu: Menu) -> None:
        for model in self._known:
            is_in_use = bool(self._loaded and model == self._loaded.model)
            menu.add(self.title_of(model), partial(self.choose, model), checked=is_in_use)
        menu.add(tr("A model of my own…"), self._choose_file)
        menu.addSeparator()
        # A switch must pass every entry, so other languages' layouts are left to the settings.
        in_use = self.layout.partition(":")[0]
        listed = {each.keyboard for each in (*self._built_in.values(), self.language)}
        for name, title in layout_titles().items():
            if name in (*listed, in_use, SCANNING):
                choose = partial(self._preferences.change, layout=name)
                menu.add(tr("{layout} keys", layout=title), choose, checked=name == in_use)

    def title_of(self, model: Path) -> str:
        return self._built_in[model].name if model in self._built_in else model.name

    def _remember(self, loaded: Loaded, *, is_new_language: bool) -> None:
        """The keys follow a new language, unless they are those for scanning."""
        settings, is_built_in = self._preferences.current, loaded.model in self._built_in
        self._remembered = loaded.model.absolute()
        self._preferences.change(
            language=loaded.language.code if is_built_in else settings.language,
            model="" if is_built_in else str(self._remembered),
            layout="" if is_new_language and settings.layout != SCANNING else settings.layout,
        )

    def _choose_file(self) -> None:
        latest = next(reversed(self._known))
        folder = Path.home() if latest in self._built_in else latest.parent
        if name := QFileDialog.getOpenFileName(
            QApplication.activeWindow() or self._window,
            tr("Choose a model"),
            str(folder),
            file_types(tr("TextNext models"), "*.tnm"),
        )[0]:
            self.choose(Path(name))


def layout_titles() -> dict[str, str]:
    first_keys = ("qwert", "azert")
    names = [*layout_names(), SCANNING]
    plain = {name: name.upper() if name.startswith(first_keys) else name.title() for name in names}
    return {name: translated(_LAYOUTS.get(name, title)) for name, title in plain.items()}
