"""A Qt window with two fields and a password. It keeps their texts in a file."""

import json
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication, QGridLayout, QLineEdit, QPlainTextEdit, QWidget


def report():
    Path(sys.argv[1]).write_text(json.dumps([first.toPlainText(), second.text(), password.text()]))


application = QApplication([])
window, first, second, password = QWidget(), QPlainTextEdit(), QLineEdit(), QLineEdit()
password.setEchoMode(QLineEdit.EchoMode.Password)
rows = QGridLayout(window)
for field in (first, second, password):
    field.setFixedSize(580, 94)
    field.textChanged.connect(report)
    rows.addWidget(field)
window.setWindowTitle("Test field")
report()
window.show()
application.exec()
