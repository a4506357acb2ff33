"""The Words dialog. It shows the worker's overview, and sends it the user's commands."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QWidget

from textnext_desktop.message import Message
from textnext_desktop.personal.learnable import LONGEST_WORD
from textnext_desktop.personal.own_words import OwnWord
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.personal.writings.errors import PAUSED
from textnext_desktop.session.assistant import Assistant, Overview
from textnext_desktop.session.session import Session
from textnext_desktop.storage.settings import Settings
from textnext_desktop.storage.spoken import SaidSentence
from textnext_desktop.text.language import Language
from textnext_desktop.text.tokens import is_word
from textnext_desktop.ui.files.chooser import FileChooser
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.keyboard import KeyboardMaker
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import (
    GAP,
    TARGET_SIZE,
    message_label,
    new_tabs,
    push_button,
    resize_within_screen,
    show_and_announce,
)
from textnext_desktop.ui.widgets.questions import (
    ask_where_to_save,
    confirm,
    documents_folder,
    file_types,
)
from textnext_desktop.ui.widgets.table import Table
from textnext_desktop.ui.words.learning_progress import LearningProgress
from textnext_desktop.ui.words.sentence_page import SentencePage
from textnext_desktop.ui.words.snippet_page import SnippetPage
from textnext_desktop.ui.words.word_page import WordPage

_WRITINGS = "*.txt *.md *.markdown *.docx *.eml *.emlx *.mbox mbox Sent"
_NOT_SAVED = Message("That could not be saved. The main window says why.")


class WordsDialog(QDialog):
    erased = Signal()

    def __init__(self, session: Session, keyboard: KeyboardMaker | None, parent: QWidget) -> None:
        super().__init__(parent)
        self._name(session.language)
        self._session, self._requests = session, Requests(session.worker, self)
        self.search = QLineEdit(
            placeholderText=tr("Search, or a word to add"), maxLength=LONGEST_WORD
        )
        self.search.setAccessibleName(tr("Search, or a word to add"))
        self.learned = WordPage(
            Table(tr("Learned words"), tr("No words here")), {tr("Forget"): self._forget}
        )
        self.held_back = WordPage(
            Table(
                tr("Words to review"),
                tr("Words that look like slips wait here, and are not offered"),
            ),
            {tr("Keep"): self._add, tr("Forget"): self._forget},
        )
        self.hidden = WordPage(
            Table(tr("Hidden words"), tr("No hidden words")), {tr("Restore"): self._restore}
        )
        self.snippets = SnippetPage()
        self.sentences = SentencePage(self._forget_sentences)
        self.tabs = new_tabs(tr("Lists"))
        self.message = message_label()
        self.progress = LearningProgress(self._requests, session)
        self._file_buttons = [
            push_button(tr("Learn from my writing…"), self._learn_from_files),
            push_button(tr("Import…"), self._import),
            push_button(tr("Export…"), self._export),
            push_button(tr("Erase everything…"), self._erase),
        ]
        self._lay_out(keyboard)
        self.search.returnPressed.connect(self._add_searched)
        self.search.textChanged.connect(self._refresh)
        self.snippets.replaced.connect(self._replace_snippet)
        self.snippets.refused.connect(self.message.setText)
        self.progress.finished.connect(self._say)
        self._refresh()

    def reject(self) -> None:
        if self.snippets.may_leave():
            self.progress.cancel()
            super().reject()

    def _lay_out(self, keyboard: KeyboardMaker | None) -> None:
        for page in (self.learned, self.held_back, self.hidden, self.snippets, self.sentences):
            self.tabs.addTab(page, "")
        # The lists give way first, so that a message never pushes the keys off a small screen.
        self.tabs.setMinimumHeight(3 * TARGET_SIZE)
        top = row(self.search, push_button(tr("Add word"), self._add_searched), growing=self.search)
        bottom = row(*self._file_buttons)
        bottom.addWidget(self.progress, stretch=99)
        bottom.addStretch(1)
        bottom.addWidget(push_button(tr("Close"), self.reject))
        keys = [keyboard(self._field)] if keyboard else []
        layout = column(top, self.tabs, self.message, bottom, *keys, growing=self.tabs)
        layout.setSpacing(GAP + 2)
        self.setLayout(layout)
        resize_within_screen(self, 760, 720 if keyboard else 540)

    def _field(self) -> QWidget:
        if self.tabs.currentWidget() is not self.snippets:
            return self.search
        return self.snippets.text if self.snippets.text.hasFocus() else self.snippets.trigger

    def _refresh(self) -> None:
        search = self._sought = self.search.text()

        def find(assistant: Assistant) -> None:
            # Later letters need not wait for the lists of earlier ones.
            if search == self._sought:
                found = assistant.overview(search), assistant.profile.sentences(search)
                self._requests.later(partial(self._show, *found))

        self._session.worker.submit(find)

    def _name(self, language: Language) -> None:
        self.setWindowTitle(tr("Words · {language}", language=language.name or language.code))

    def _show(self, overview: Overview, sentences: list[SaidSentence]) -> None:
        self._name(overview.language)
        self.learned.show_rows((own.form, _uses(own)) for own in overview.words)
        self.held_back.show_rows(
            (form, tr("looks like “{meant}”", meant=meant)) for form, meant in overview.held_back
        )
        self.hidden.show_rows((word, "") for word in overview.hidden)
        self.snippets.show_snippets(overview.snippets)
        counts = {
            tr("Learned"): overview.word_count,
            tr("To review"): len(overview.held_back),
            tr("Hidden"): len(overview.hidden),
            tr("Snippets"): len(overview.snippets),
        }
        for place, (title, count) in enumerate(counts.items()):
            self.tabs.setTabText(place, _counted(title, count))
        self.sentences.show_sentences(sentences)
        self.tabs.setTabText(
            self.tabs.indexOf(self.sentences), _counted(tr("Sentences"), len(sentences))
        )

    def _say(self, message: str) -> None:
        show_and_announce(self.message, translated(message))
        for button in self._file_buttons:
            button.setVisible(self.progress.isHidden())
        self._refresh()

    def _change(self, command: Callable[[Assistant], bool], done: str) -> None:
        self._requests.run(
            command, lambda is_stored: self._say(done if is_stored else translated(_NOT_SAVED))
        )

    def _add_searched(self) -> None:
        word = self.search.text().strip()
        if is_word(word):
            self._add([word])
        else:
            self.message.setText(
                tr("A word has only letters, apostrophes and hyphens. For more, make a snippet.")
            )

    def _add(self, words: list[str]) -> None:
        self._change(lambda assistant: all(map(assistant.add, words)), tr("Added."))

    def _forget(self, words: list[str]) -> None:
        self._change(lambda assistant: assistant.forget(words), tr("Forgotten."))

    def _forget_sentences(self, texts: list[str]) -> None:
        self._change(lambda assistant: assistant.profile.forget_sentences(texts), tr("Forgotten."))

    def _restore(self, words: list[str]) -> None:
        self._change(
            lambda assistant: all(assistant.profile.set_hidden(w, False) for w in words),
            tr("Restored."),
        )

    def _replace_snippet(self, old_trigger: str, new: Snippet | None) -> None:
        done = (
            tr("Saved. Type {trigger} to get it.", trigger=new.trigger) if new else tr("Deleted.")
        )
        self._change(lambda assistant: assistant.profile.replace_snippet(old_trigger, new), done)

    def _erase(self) -> None:
        question = tr(
            "Erase, in every language, all learned words, hidden words, snippets, sentences that "
            "you said, your changes to the quick phrases, drafts of unsaved text, and the list of "
            "recent files? This cannot be undone."
        )
        if confirm(self, question):
            self.erased.emit()
            self._change(lambda assistant: assistant.profile.erase(), tr("Everything was erased."))

    def _export(self) -> None:
        proposal = documents_folder() / tr("my-words.json", "A file's name")
        if path := ask_where_to_save(self, tr("Export all languages"), proposal, _exports()):
            self._requests.run(lambda assistant: assistant.export_to(path), self._say)

    def _import(self) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self, tr("Import"), str(documents_folder()), _exports()
        )
        if name:
            self._requests.run(lambda assistant: assistant.import_from(Path(name)), self._say)

    def _learn_from_files(self) -> None:
        if not self._session.learning.is_on():
            self._say(PAUSED)
        elif paths := self._choose_writings(self._session.settings):
            for button in self._file_buttons:
                button.hide()
            self.progress.start(paths)

    def _choose_writings(self, settings: Settings) -> list[Path]:
        # Dwell and switches cannot work the system's dialog.
        if settings.dwell or settings.switches:
            chooser = FileChooser(self, documents_folder(), "", None)
            if chooser.run():
                return [chooser.chosen] if chooser.chosen else []
        title = tr("Learn from my writing")
        names, _ = QFileDialog.getOpenFileNames(
            self,
            title,
            str(documents_folder()),
            file_types(tr("Writing", "A kind of file"), _WRITINGS),
        )
        return [Path(name) for name in names]


def _exports() -> str:
    return file_types(tr("TextNext words"), "*.json")


def _counted(title: str, count: int) -> str:
    return tr("{title} ({count:,})", title=title, count=count)


def _uses(own: OwnWord) -> str:
    if own.added:
        return tr("added by you")
    return tr("used %Ln times", "", uses) if (uses := round(own.uses)) > 1 else tr("used once")
