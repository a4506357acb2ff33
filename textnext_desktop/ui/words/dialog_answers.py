"""The questions that learning from files puts to the writer."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from textnext_desktop.message import joined
from textnext_desktop.personal.writings.answers import Answers, EncodingQuestion, OwnerQuestion
from textnext_desktop.storage.decoding import CODECS, decode
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.words.choice_dialog import Question

_MOST_SENDERS = 300
_SAMPLE_BYTES = 48


@dataclass(frozen=True)
class DialogAnswers(Answers):
    ask: Callable[[Question], list[str]] = field(kw_only=True)

    def choose_owners(self, question: OwnerQuestion) -> Collection[str]:
        senders = sorted(question.senders, key=lambda sender: sender[0] != question.guess)
        rows = [
            (address, tr("%Ln message(s)", "", count)) for address, count in senders[:_MOST_SENDERS]
        ]
        text = tr("Which of these senders are you? Only mail from the marked addresses is learned.")
        return self.ask(Question(tr("Whose mail"), text, rows, question.guess, allows_several=True))

    def choose_codec(self, question: EncodingQuestion) -> str:
        name = question.path.name
        trouble = (
            tr("{name} cannot be read as it is: {cause}.", name=name, cause=question.error)
            if question.error
            else tr("{name} is not in Unicode.", name=name)
        )
        text = joined(trouble, tr("In which encoding do its words look right?"))
        sample = _sample(question.content)
        likeliest_first = sorted(CODECS, key=lambda codec: codec.endswith(("-le", "-be")))
        rows = [
            (codec, " ".join(decode(sample, codec).text.split()))
            for codec in dict.fromkeys(filter(None, [question.guess, *likeliest_first]))
        ]
        return "".join(self.ask(Question(tr("Encoding"), text, rows, question.guess)))


def _sample(content: bytes) -> bytes:
    """A few bytes, from a little before the first one on which encodings differ."""
    differing = re.search(rb"[\x80-\xff]", content)
    start = max(differing.start() - 12, 0) // 4 * 4 if differing else 0
    return content[start : start + _SAMPLE_BYTES]
