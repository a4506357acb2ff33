"""The question before a file is turned into UTF-8, which would make a wrong guess permanent."""

import re
from itertools import islice

from PySide6.QtWidgets import QWidget

from textnext_desktop.storage.text_file import Origin
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.questions import Button, ask

_SAMPLES = 3
_LEAD = 20
_WIDTH = 50


def ask_to_convert(parent: QWidget, origin: Origin, text: str, lacking: str) -> int:
    """Returns Save to convert, Retry to choose another encoding, or Cancel."""
    question = tr(
        "{name} was read as {encoding}, which has no “{character}”.",
        name=origin.name,
        encoding=origin.encoding.name,
        character=lacking,
    )
    if sample := _sample(text, origin.encoding.codec):
        question += " " + tr(
            "It reads so:\n\n{sample}\n\nIf that looks wrong, choose another encoding.",
            sample=sample,
        )
    question += " " + tr("Save it as UTF-8, which has every character?")
    titles = {Button.Save: tr("Save as UTF-8"), Button.Retry: tr("Choose another encoding…")}
    return ask(parent, question, Button.Save | Button.Retry | Button.Cancel, Button.Cancel, titles)


def _sample(text: str, codec: str) -> str:
    """Excerpts of the first lines whose letters depend on the encoding."""
    letters = "".join(c for c in set(text) if not c.isascii() and c.encode(codec, "ignore"))
    samples = []
    for found in islice(re.finditer(f"[{letters}][^\r\n]*", text) if letters else (), _SAMPLES):
        lead = re.split("[\r\n]", text[max(found.start() - _LEAD, 0) : found.start()])[-1]
        line = "…" * (len(lead) == _LEAD) + lead + found[0]
        samples.append(line[:_WIDTH] + "…" * (len(line) > _WIDTH))
    return "\n".join(samples)
