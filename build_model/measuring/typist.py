"""A simulated typist, who takes each word as soon as it is offered. See docs/evaluating.md."""

import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.prediction.rescorer import Rescore
from textnext_desktop.text.caret import read_caret
from textnext_desktop.text.key_layout import neighbours
from textnext_desktop.text.spelling import fold, plain
from textnext_desktop.text.tokens import END, is_word, tokenise

OFFERS = 3
LONGEST_CONTEXT = 5
_SHORTEST_WITH_SLIP = 4
_CHUNK = re.compile(r"\S+")
_ADDRESS = re.compile(r"@|://|www\.")
# This is not the product's tokeniser, so that a change there cannot change the measure.
_PIECE = re.compile(r"(?P<spelled_out>#\w+|\w*[_\d]\w*)|[^\W_\d]+(?:['’][^\W_\d]+)*")


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    by_context: defaultdict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    log_probability: float = 0.0
    reply_seconds: list[float] = field(default_factory=list)
    word_uses: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.counts += other.counts
        for length, counts in other.by_context.items():
            self.by_context[length] += counts
        self.log_probability += other.log_probability
        self.reply_seconds += other.reply_seconds
        self.word_uses += other.word_uses


def predictable_words(line: str) -> Iterator[re.Match[str]]:
    """Addresses, tags and whatever holds a digit are always typed in full."""
    for chunk in _CHUNK.finditer(line):
        if not _ADDRESS.search(chunk[0]):
            pieces = _PIECE.finditer(line, *chunk.span())
            yield from (piece for piece in pieces if not piece["spelled_out"])


class Typist:
    def __init__(self, predictor: Predictor, rescore: Rescore | None) -> None:
        self._predictor = predictor
        self._suggest = partial(predictor.suggest, count=OFFERS, rescore=rescore)
        self._neighbours = neighbours(predictor.language.keyboard)
        self._random = random.Random(0)
        self.tally = Tally()

    def type_line(self, before: str, line: str) -> None:
        self.tally.counts["characters"] += len(line) + 1
        for word in predictable_words(line):
            has_space = line.startswith(" ", word.end())
            self._type_word(before + line[: word.start()], word[0], has_space)
            self._type_with_slip(before + line[: word.start()], word[0])
        self._score(line)

    def _type_word(self, before: str, word: str, has_space: bool) -> None:
        counts = Counter(words=1)
        for typed in range(len(word)):
            started = time.perf_counter()
            offered = self._suggest(before + word[:typed])
            self.tally.reply_seconds.append(time.perf_counter() - started)
            if taken := next((offer for offer in offered if fold(offer) == fold(word)), None):
                counts.update(
                    accepted=1,
                    case_right=int(plain(taken) == plain(word)),
                    saved=len(word) + has_space - typed - 1,
                    top1=int(not typed and taken == offered[0]),
                    top3=int(not typed),
                )
                break
        caret = read_caret(before, self._predictor.language)
        length = sum(map(is_word, caret.sentence)) if caret else 0
        self.tally.by_context[min(length, LONGEST_CONTEXT)] += counts
        self.tally.counts += counts

    def _type_with_slip(self, before: str, word: str) -> None:
        """One letter becomes a key beside it. Only offers from that letter on count."""
        places = [
            place for place, letter in enumerate(word) if self._neighbours.get(letter.lower())
        ]
        if len(word) < _SHORTEST_WITH_SLIP or not places:
            return
        place = self._random.choice(places)
        wrong = self._random.choice(sorted(self._neighbours[word[place].lower()]))
        typed = (
            word[:place] + (wrong.upper() if word[place].isupper() else wrong) + word[place + 1 :]
        )
        offers = (self._suggest(before + typed[:length]) for length in range(len(word), place, -1))
        is_offered = any(fold(word) in map(fold, offered) for offered in offers)
        self.tally.counts.update(slips=1, slips_mended=int(is_offered))

    def _score(self, line: str) -> None:
        """Unknown words are counted, and left out of the probability."""
        model, counts = self._predictor.model, self.tally.counts
        sentence: list[str] = []
        for token in [*tokenise(line, self._predictor.language), END]:
            if token in model.tables.skipped_tokens or (token == END and not sentence):
                continue
            found = model.lexicon.find(token)
            if is_word(token):
                counts.update(word_tokens=1, unknown=int(found is None))
                self.tally.word_uses[fold(token)] += 1
            if found is not None:
                matches = model.matches_after(sentence[-model.tables.order :])
                self.tally.log_probability += model.score(matches, found)
                counts["scored"] += 1
            if token == END:
                sentence.clear()
            else:
                sentence.append(token)
