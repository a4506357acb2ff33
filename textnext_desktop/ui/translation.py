"""The language of the menus, and text in it."""

from string import Formatter

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from textnext_desktop.bundled import TRANSLATIONS
from textnext_desktop.message import Message
from textnext_desktop.ui.system_language import system_languages

ENGLISH = "en"
_SHOWN = "menu_language"
"""The application's property that holds it."""


def tr(template: str, comment: str = "", number: int | None = None, /, **values: object) -> str:
    """As Message, but translated at once. A module's constants are Messages, as they come first."""
    return translated(Message(template, comment, number, **values))


def translated(text: str) -> str:
    """Only a Message is translated, so the user's own text never is."""
    if not isinstance(text, Message) or shown_language() == ENGLISH:
        # A plain copy, since pathlib takes no subclass.
        return str.__str__(text)
    count = -1 if text.number is None else text.number
    template = QCoreApplication.translate("", text.template, text.comment, count)
    return _LocalFormatter().vformat(template, (), text.values)


def title_in(code: str, title: Message) -> str:
    """A title without values, in a language that need not be the menus'."""
    translator = QTranslator()
    translator.load(f"{code}.qm", str(TRANSLATIONS))
    return translator.translate("", title.template, title.comment) or str.__str__(title)


def menu_languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in TRANSLATIONS.glob("*.qm"))]


def name_of(code: str) -> str:
    return title_in(code, Message("English", "The name of your language, in that language"))


def translation_for(*tags: str) -> str:
    """Of the first tag, such as de-AT, that has one. Empty if none has."""
    known = {code.lower(): code for code in menu_languages()}
    whole = (tag.strip().partition(".")[0].lower().replace("-", "_") for tag in tags)
    names = (name for tag in whole for name in (tag, tag.partition("_")[0]))
    return next((known[name] for name in names if name in known), "")


def wanted_language(*tags: str) -> str:
    return translation_for(*tags, *system_languages()) or ENGLISH


def shown_language() -> str:
    application = QCoreApplication.instance()
    return (application and application.property(_SHOWN)) or ENGLISH


def use_language(application: QCoreApplication, code: str) -> None:
    """For the windows that are made from now on."""
    # The search would cost a start 6 ms.
    for earlier in application.findChildren(QTranslator) if shown_language() != ENGLISH else ():
        application.removeTranslator(earlier)
        earlier.deleteLater()
    application.setProperty(_SHOWN, code)
    if code == ENGLISH:
        return
    # Numbers are written differently in Switzerland, or in Mexico.
    system, own = QLocale.system(), QLocale(code)
    QLocale.setDefault(system if system.language() == own.language() else own)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{code}", qt_folder), (code, str(TRANSLATIONS))):
        if (translator := QTranslator(application)).load(name, folder):
            application.installTranslator(translator)


class _LocalFormatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        text, locale = format(value, format_spec), QLocale()
        if isinstance(value, int | float):
            marks = {",": locale.groupSeparator(), ".": locale.decimalPoint()}
            return text.translate(str.maketrans(marks))
        return translated(value) if isinstance(value, Message) else text
