"""From a text to its flags. The window, the command line and the protocol all come here."""

from collections import OrderedDict
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.filter import CandidateFilter
from textnext_desktop.prediction.language_guess import REACH, LanguageGuesser
from textnext_desktop.prediction.proofreading.alternatives import Alternatives
from textnext_desktop.prediction.proofreading.doubts import Known, find_doubts, misspelled_places
from textnext_desktop.prediction.proofreading.flag import Checked, Fault, Flag
from textnext_desktop.prediction.proofreading.nouns import small_nouns
from textnext_desktop.prediction.proofreading.reading import Reading
from textnext_desktop.prediction.proofreading.sentences import (
    Sentence,
    Token,
    split_sentences,
    tokens_of,
)
from textnext_desktop.prediction.proofreading.verdict import flags_of, sure_correction
from textnext_desktop.prediction.proofreading.weights import BACKOFF_ALONE, WITH_RESCORER
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold

ScoreTexts = Callable[[tuple[str, ...]], Sequence[float] | None]
"""Asks a rescorer. After None, which means not yet, it is asked again in the next step."""
_REMEMBERED_SENTENCES = 1000


class Proofreader:
    """It finds nothing with a model that cannot tell which words are right, or in a sentence
    of another language.
    """

    def __init__(
        self,
        model: BackoffModel,
        profile: Profile,
        word_filter: CandidateFilter,
        speller: Speller,
        guesser: LanguageGuesser,
        language: Language,
    ) -> None:
        self._model, self._profile, self._language = model, profile, language
        self._source = Alternatives(model, profile, word_filter, speller, language)
        self._guesser = guesser
        self._hidden = set[str]()
        self._checked = OrderedDict[object, tuple[Flag, ...]]()

    @property
    def is_able(self) -> bool:
        """Whether the language has a word list, or the model was built with one."""
        return self._source.dictionary.is_able

    def flags(self, text: str, score_texts: ScoreTexts | None = None) -> Iterator[Flag]:
        for checked in filter(None, self.steps(text, score_texts)):
            yield from checked.flags

    def steps(
        self,
        text: str,
        score_texts: ScoreTexts | None,
        wanted: range | None = None,
        first: int = 0,
        unfinished: tuple[int, int] = (0, 0),
    ) -> Iterator[Checked | None]:
        """Each sentence that touches `wanted`, the nearest to the place `first` first.

        Between them comes a None every millisecond or so, where other work can go first.
        """
        if not self.is_able:
            return
        self._profile.refresh()
        sentences = []
        for start, sentence in split_sentences(text, self._language, unfinished):
            end = start + len(sentence.text)
            if wanted is None or (start <= wanted.stop and wanted.start <= end):
                sentences.append((max(start - first, first - end), start, sentence))
            yield None
        for _, start, sentence in sorted(sentences):
            is_foreign = self._is_foreign(sentence, text, start)
            flags = () if is_foreign else (yield from self._check(sentence, score_texts))
            yield Checked(start, sentence.text, tuple(flag.moved(start) for flag in flags))

    def sure_correction(self, before: str) -> Flag | None:
        """For the last word of this text, if it is misspelled and only one word can be meant."""
        sentences = list(split_sentences(before, self._language))
        # Without a list, a right word could be changed.
        is_safe = self._source.dictionary.has_list and self._model.tables.has_probabilities
        if not (sentences and is_safe):
            return None
        start, sentence = sentences[-1]
        if self._is_foreign(sentence, before, start):
            return None
        tokens = tokens_of(sentence.text, self._language)
        places = misspelled_places(sentence.text, tokens, self._source)
        if not places or any(map(str.isalnum, before[start + tokens[places[-1]].end :])):
            return None
        # Only that word is weighed, so that the answer comes before the next key.
        misspelled = ((places[-1], self._source.own_words(tokens[places[-1]].text)),)
        known = Known(misspelled, added=frozenset(range(len(tokens))))
        doubts = find_doubts(sentence, tokens, known, self._source)
        reading = Reading(sentence, tokens, self._model, self._source)
        # Even with no capital, it may be a rare word that is right.
        list(reading.weigh([replace(doubt, may_be_name=True) for doubt in doubts]))
        flag = sure_correction(sentence, tokens, reading, self._model.tables.word_scores)
        return flag and flag.moved(start)

    def _is_foreign(self, sentence: Sentence, text: str, start: int) -> bool:
        end = start + len(sentence.text)
        around = f"{text[max(start - REACH, 0) : start]} {text[end : end + REACH]}"
        return self._guesser.is_foreign(sentence.text, around)

    def _check(
        self, sentence: Sentence, score_texts: ScoreTexts | None
    ) -> Generator[None, None, tuple[Flag, ...]]:
        tokens = tokens_of(sentence.text, self._language)
        known = yield from self._known(sentence, tokens)
        if self._hidden != self._profile.hidden:
            self._hidden, self._checked = set(self._profile.hidden), OrderedDict()
        key, checked = (sentence, known, score_texts is None), self._checked
        if key not in checked:
            doubts = []
            for doubt in find_doubts(sentence, tokens, known, self._source):
                if self._model.tables.has_probabilities or doubt.fault is Fault.SPELLING:
                    doubts.append(doubt)
                yield
            reading = Reading(sentence, tokens, self._model, self._source)
            yield from reading.weigh(doubts)
            weights = BACKOFF_ALONE
            if score_texts and (texts := reading.texts_to_rescore()):
                while (scores := score_texts(texts)) is None:
                    yield
                reading.take_scores(scores)
                weights = WITH_RESCORER
            nouns = small_nouns(tokens, self._model, self._source.rules)
            small = (place for place in nouns if place not in known.added)
            checked[key] = flags_of(sentence, tokens, reading, weights, self._language, small)
            if len(checked) > _REMEMBERED_SENTENCES:
                checked.popitem(last=False)
        checked.move_to_end(key)
        return checked[key]

    def _known(self, sentence: Sentence, tokens: Sequence[Token]) -> Generator[None, None, Known]:
        misspelled = []
        for place in misspelled_places(sentence.text, tokens, self._source):
            misspelled.append((place, self._source.own_words(tokens[place].text)))
            yield
        own = (self._profile.words.get(fold(token.text)) for token in tokens)
        added = frozenset(place for place, word in enumerate(own) if word and word.added)
        return Known(tuple(misspelled), added)
