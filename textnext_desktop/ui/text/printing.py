"""Printing the text, black on white whatever the theme."""

import sys

from PySide6.QtGui import QFont, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.translation import tr

_POINTS = 12


def ask_and_print(editor: Editor, name: str) -> str:
    """Returns what to tell the user."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    # Only Linux's dialog can do without one. The others would not open, and say nothing.
    if sys.platform != "linux" and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        return tr("There is no printer. Add one in the system's settings, then print again.")
    printer.setDocName(name)
    dialog = QPrintDialog(printer, editor.window())
    dialog.setOption(
        QPrintDialog.PrintDialogOption.PrintSelection, editor.textCursor().hasSelection()
    )
    is_wanted = dialog.exec()
    dialog.setParent(None)
    if not is_wanted:
        return ""
    only_selection = printer.printRange() == QPrinter.PrintRange.Selection
    paper = QTextDocument()
    paper.setDefaultFont(QFont(editor.font().family(), _POINTS))
    paper.setPlainText(
        editor.textCursor().selectedText() if only_selection else editor.document().toRawText()
    )
    paper.print_(printer)
    if printer.printerState() == QPrinter.PrinterState.Error:
        return tr("Printing failed.")
    return tr("Printed to {name}.", name=printer.outputFileName() or printer.printerName())
