"""The page of keys, the log, and About."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog, QTextBrowser, QVBoxLayout, QWidget

from textnext_desktop import __version__
from textnext_desktop.message import Message
from textnext_desktop.storage.log import read_log
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.language import built_in_models
from textnext_desktop.ui.commands import catalogue
from textnext_desktop.ui.commands.catalogue import plain_title
from textnext_desktop.ui.commands.hotkeys import Hotkeys
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.look import (
    GAP,
    name_scrolling_area,
    push_button,
    resize_within_screen,
    scaled_font,
)

_GROUPS = {
    Message("Suggestions"): catalogue.SUGGESTION_COMMANDS,
    Message("Commands"): catalogue.MENU_COMMANDS,
    Message("While switch scanning is on"): catalogue.SWITCH_COMMANDS,
    Message("While the keyboard floats"): catalogue.FLOAT_COMMANDS,
}
_ABOUT = Message(
    "A typing assistant for people for whom every key costs effort. What you write stays on your "
    "computer."
)
_LICENCES = Message(
    "TextNext is under the MIT licence. It uses Qt and PySide under the LGPL, version 3. The "
    "packaged program carries the licences of all that it holds in its folder `licences`."
)


def show_keys(parent: QWidget, settings: Settings) -> None:
    hotkeys = Hotkeys(settings.hotkeys)
    rows = []
    for title, names in _GROUPS.items():
        rows.append(f"<tr><td colspan=2><h3>{escape(translated(title))}</h3></td></tr>")
        rows += [
            f"<tr><td width=170><b>{escape(key)}</b><td>{escape(plain_title(name))}</tr>"
            for name in names
            if (key := hotkeys.label(name))
        ]
    advice = (
        tr(
            "F6 moves from the text to the buttons, and Esc comes back. Settings can change these "
            "keys."
        ),
        tr(
            "To write without keys or clicks, turn on dwell or switch scanning under Settings → "
            "Access, and try the speed under Settings → Speed."
        ),
    )
    lead = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in advice)
    _page(parent, tr("Keys", "The list of hotkeys")).setHtml(
        f"{lead}<table cellpadding=4>{''.join(rows)}</table>"
    )


def show_log(parent: QWidget) -> None:
    page = _page(parent, tr("Log"))
    page.setPlainText(read_log() or tr("The log is empty."))
    page.moveCursor(QTextCursor.MoveOperation.End)


def show_about(parent: QWidget) -> None:
    cards = (model.with_suffix(".md").read_text("utf-8") for model in built_in_models().values())
    credits = (f"#{c.partition('## Method')[0]}{c[c.index('## Credits') :]}" for c in cards)
    parts = (f"# TextNext {__version__}", translated(_ABOUT), translated(_LICENCES), *credits)
    _page(parent, tr("About TextNext")).setMarkdown("\n\n".join(parts))


def _page(parent: QWidget, title: str) -> QTextBrowser:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    page = QTextBrowser(openLinks=False)
    name_scrolling_area(page, title)
    page.setFont(scaled_font(page.font(), 1.1))
    page.document().setDocumentMargin(2 * GAP)
    column = QVBoxLayout(dialog)
    column.addWidget(page)
    column.addWidget(push_button(tr("Close"), dialog.reject), alignment=Qt.AlignmentFlag.AlignRight)
    resize_within_screen(dialog, 700, 680)
    dialog.open()
    return page
