"""When a word may run on into a phrase, and how it does without the rescorer."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.prediction.candidates.completion import Completer
from textnext_desktop.prediction.filter import CandidateFilter
from textnext_desktop.prediction.scoring.interpolation import Mixer
from textnext_desktop.text.caret import rest_of_word
from textnext_desktop.text.spelling import fold

# How likely a whole phrase must seem. The rescorer judges its own better.
SURE_WITH_RESCORER = 0.62
_SURE = 0.8
_LONGEST = 5
_COMPARED = 100


class PassedOver:
    """The words that were on offer while the writer typed on. Seldom is one of them meant."""

    def __init__(self) -> None:
        self._before = ""
        self._passed: set[str] = set()
        self._offered: set[str] = set()

    def note(self, before: str, offered: Iterable[str]) -> None:
        # In a long document, the text's start moves on with each letter.
        if rest_of_word(before[-1:]) and self._before[-_COMPARED:] == before[:-1][-_COMPARED:]:
            self._passed |= self._offered
        elif before != self._before:
            self._passed = set()
        self._before, self._offered = before, set(map(fold, offered))

    def __contains__(self, word: str) -> bool:
        return fold(word) in self._passed


class Phrases:
    def __init__(
        self, model: BackoffModel, mixer: Mixer, completer: Completer, word_filter: CandidateFilter
    ) -> None:
        self._model, self._mixer, self._completer, self._filter = (
            model,
            mixer,
            completer,
            word_filter,
        )

    def words_after(self, sentence: Sequence[str], word: str, chance: float) -> Iterator[str]:
        """The likeliest words to follow one that has this chance, while all stay sure."""
        chance = max(chance, self._mixer.habit(sentence, fold(word)))
        sentence = [*sentence, word]
        while chance >= _SURE and (best := next(self._completer.candidates(sentence, ""), None)):
            word = best.forms[0]
            # What the document has just used is lifted far past its real chance.
            plain = self._model.score(
                self._model.matches_after(sentence), self._model.token_id(word)
            )
            likely = min(10**best.score / self._mixer.scale, 10**plain)
            chance *= max(likely, self._mixer.habit(sentence, fold(word)))
            if chance >= _SURE:
                yield word
                sentence.append(word)

    def screened(self, sentence: Sequence[str], word: str, words: Iterable[str]) -> list[str]:
        """The words that may follow that one, up to the first that may not be offered."""
        phrase = [word]
        for following in islice(words, _LONGEST - 1):
            if not self._filter.lets_follow([*sentence, *phrase], following):
                break
            phrase.append(following)
        return phrase[1:]
