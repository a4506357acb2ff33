"""The questions that learning from files puts to the writer."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from textnext_desktop.personal.writings.answers import Answers, EncodingQuestion, OwnerQuestion
from textnext_desktop.storage.decoding import CODECS, decode
from textnext_desktop.ui.words.choice_dialog import Question

_MOST_SENDERS = 300
_SAMPLE_BYTES = 48


@dataclass(frozen=True)
class DialogAnswers(Answers):
    ask: Callable[[Question], list[str]] = field(kw_only=True)

    def choose_owners(self, question: OwnerQuestion) -> Collection[str]:
        senders = sorted(question.senders, key=lambda sender: sender[0] != question.guess)
        rows = [
            (address, "1 message" if count == 1 else f"{count:,} messages")
            for address, count in senders[:_MOST_SENDERS]
        ]
        text = "Which of these senders are you? Only mail from the marked addresses is learned."
        return self.ask(Question("Whose mail", text, rows, question.guess, allows_several=True))

    def choose_codec(self, question: EncodingQuestion) -> str:
        trouble = (
            f"cannot be read as it is: {question.error}" if question.error else "is not in Unicode"
        )
        text = f"{question.path.name} {trouble}. In which encoding do its words look right?"
        sample = _sample(question.content)
        likeliest_first = sorted(CODECS, key=lambda codec: codec.endswith(("-le", "-be")))
        rows = [
            (codec, " ".join(decode(sample, codec).text.split()))
            for codec in dict.fromkeys(filter(None, [question.guess, *likeliest_first]))
        ]
        return "".join(self.ask(Question("Encoding", text, rows, question.guess)))


def _sample(content: bytes) -> bytes:
    """A few bytes, from a little before the first one on which encodings differ."""
    differing = re.search(rb"[\x80-\xff]", content)
    start = max(differing.start() - 12, 0) // 4 * 4 if differing else 0
    return content[start : start + _SAMPLE_BYTES]
