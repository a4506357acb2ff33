"""Replace all finds its places in one pass, and they must be those that Next goes to."""

import random

import pytest
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QWidget

from textnext_desktop.ui.text.document import Document
from textnext_desktop.ui.text.find_bar import FindBar

PIECES = ["an", "An", "É", "é", "ς", "Σ", "ß", "1", "_", "."]
PIECES += [" ", " ", "\u00a0", "\n", "\r\n", "\u2028", "\ufeff", "👍", "(", "\\"]


@pytest.mark.parametrize("match_case", [False, True])
@pytest.mark.parametrize("whole_words", [False, True])
def test_it_finds_what_next_finds(qtbot, match_case, whole_words):
    chance, page = random.Random(1), QWidget()
    bar, matches = FindBar(page), 0
    bar._match_case.setChecked(match_case)
    bar._whole_words.setChecked(whole_words)
    for first in PIECES * 2:
        page.text_document = Document(first + "".join(chance.choices(PIECES, k=60)), page)
        for sought in ["", "an", "é", "σ", "an.", "an é", "👍", "\u2029"]:
            bar.sought.setText(sought)
            places, end = [], 0
            while not (found := bar._find(end, QTextDocument.FindFlag(0))).isNull():
                places.append((found.selectionStart(), end := found.selectionEnd()))
            assert bar._places() == places, (sought, page.text_document.text_for_file())
            matches += len(places)
    assert matches > 40
