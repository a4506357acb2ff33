"""The history of sentences that were said in Talk."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QHeaderView

from textnext_desktop.session.assistant import MOST_LISTED
from textnext_desktop.storage.spoken import SaidSentence
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.table import Table
from textnext_desktop.ui.words.word_page import WordPage


def _times(uses: int) -> str:
    return tr("said %Ln times", "", uses) if uses > 1 else tr("said once")


class SentencePage(WordPage):
    def __init__(self, forget: Callable[[list[str]], None]) -> None:
        table = Table(
            tr("Sentences that were said"), tr("Sentences that you say in Talk are kept here")
        )
        super().__init__(table, {tr("Forget"): forget})
        table.setWordWrap(True)
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)

    def show_sentences(self, sentences: Sequence[SaidSentence]) -> None:
        self.show_rows((each.text, _times(round(each.uses))) for each in sentences[:MOST_LISTED])
