"""A person at Talk, with a voice that notes what it is given."""

from tests.window.writer import Writer
from textnext_desktop.ui.access.scan_order import scan_rows


class Talker(Writer):
    def __init__(self, view, writer, voice):
        self.window, self.editor, self.writer, self.voice = view, view.line, writer, voice
        self.worker, self.qtbot, self.questions = writer.worker, writer.qtbot, []

    @property
    def notice(self):
        notice = self.window.sheet.notice
        return notice.label.text() if notice.isVisible() else ""

    def say(self, text):
        self.type(text)
        self.press("Return")
        self.heard()

    def heard(self):
        self.qtbot.waitUntil(lambda: not self.window.speech.is_speaking)
        return self.voice.texts

    def sentences(self):
        self.qtbot.waitUntil(lambda: self.window.sentences.answer is not None, timeout=30_000)
        return self.window.sentences.labels

    def history(self):
        said = self.worker.submit(lambda assistant: assistant.profile.sentences()).result(60)
        return {sentence.text: sentence.uses for sentence in said}

    def phrases(self):
        self.learned()
        read = self.worker.submit(lambda assistant: assistant.profile.quick_phrases("en"))
        return dict(read.result(60).groups)

    def stops(self):
        rows = scan_rows(self.window, {}, (), words_are_heard=False)
        return [[target.name for target in row] for row in rows]
