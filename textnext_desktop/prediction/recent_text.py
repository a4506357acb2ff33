"""The last paragraphs that were learned, which tell a rescorer what a new message may be about."""

from itertools import accumulate

from textnext_desktop.personal.learnable import learnable_sentences
from textnext_desktop.personal.profile import Profile
from textnext_desktop.personal.secrets import without_secrets
from textnext_desktop.prediction.context import Context
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import is_word

# In characters. More is held than is shown, since the open document's own paragraphs are left out.
_SHOWN, _HELD = 600, 2400
_LONGEST_NEEDY_TEXT = 1500


class RecentText:
    """It is held in memory only. A paragraph goes once any word of it is forgotten or erased."""

    def __init__(self, profile: Profile, language: Language) -> None:
        self._profile, self._language = profile, language
        self._words: dict[str, set[str]] = {}
        """By paragraph, the latest last."""

    def add(self, learned: str) -> None:
        for line in _last(without_secrets(learned).splitlines(), _HELD):
            sentences = learnable_sentences(line, self._language)
            if words := {fold(token) for each in sentences for token in each if is_word(token)}:
                self._words.pop(line := " ".join(line.split()), None)
                self._words[line] = words
        self._words = {line: self._words[line] for line in _last([*self._words], _HELD)}

    def drop_forgotten(self) -> None:
        known = self._profile.words.keys()
        self._words = {line: words for line, words in self._words.items() if known >= words}

    def before(self, context: Context) -> str:
        """What to read ahead of the text. It stays the same while that is typed and learned."""
        self.drop_forgotten()
        if not self._words or len(context.before) > _LONGEST_NEEDY_TEXT:
            return ""
        document = " ".join((context.before + context.after[:_HELD]).split())
        others = [line for line in self._words if line not in document]
        return "".join(f"{line}\n" for line in _last(others, _SHOWN))


def _last(lines: list[str], characters: int) -> list[str]:
    count = sum(total <= characters for total in accumulate(map(len, reversed(lines))))
    return lines[len(lines) - count :]
