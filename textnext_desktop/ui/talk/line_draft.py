"""The draft of the line that has not been spoken yet."""

from textnext_desktop.storage.drafts import LINE
from textnext_desktop.storage.text_file import Origin
from textnext_desktop.ui.files.autosave import Autosave
from textnext_desktop.ui.talk.line import Line


class LineDraft(Autosave):
    def __init__(self, line: Line) -> None:
        super().__init__(line, Origin, LINE)
        self._line = line

    def recover(self) -> bool:
        """Puts back the newest line that a crash or a logout left. Returns whether there is one."""
        if draft := self.drafts.recover(None):
            self._line.restore("".join(draft.lines), draft.caret)
            self.adopt()
        return draft is not None

    def _has_text_to_keep(self) -> bool:
        return bool(self._line.text.strip())
