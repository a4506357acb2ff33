"""The question before a file is turned into UTF-8, which would make a wrong guess permanent."""

import re

from PySide6.QtWidgets import QWidget

from textnext_desktop.storage.text_file import Origin
from textnext_desktop.ui.widgets.questions import Button, ask

_SAMPLES = 3
_REACH = 30


def ask_to_convert(parent: QWidget, origin: Origin, text: str, lacking: str) -> int:
    """Save to convert, Retry to choose another encoding, or Cancel."""
    question = f"{origin.name} was read as {origin.encoding.name}, which has no “{lacking}”."
    if sample := _sample(text, origin.encoding.codec):
        question += f" It reads so:\n\n{sample}\n\nIf that looks wrong, choose another encoding."
    question += " Save it as UTF-8, which has every character?"
    titles = {Button.Save: "Save as UTF-8", Button.Retry: "Choose another encoding…"}
    return ask(parent, question, Button.Save | Button.Retry | Button.Cancel, Button.Cancel, titles)


def _sample(text: str, codec: str) -> str:
    """The first places whose letters depend on the encoding."""
    letters = "".join(c for c in set(text) if not c.isascii() and c.encode(codec, "ignore"))
    places, end = list[str](), 0
    pattern = re.compile(f"[{letters}][^\r\n]{{0,{_REACH}}}") if letters else None
    while pattern and len(places) < _SAMPLES and (found := pattern.search(text, end)):
        lead = re.split("[\r\n]", text[max(found.start() - _REACH, end) : found.start()])[-1]
        places.append(lead + found[0])
        end = found.end()
    return "\n".join(places)
