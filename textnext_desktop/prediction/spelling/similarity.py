"""Words that look or sound like what was typed, however many letters are wrong."""

import re
import sys
from collections.abc import Callable

import jellyfish
import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from textnext_desktop.model.lexicon import key_range
from textnext_desktop.model.tables import Scores, Tables, WordIds
from textnext_desktop.prediction.spelling.near_texts import NearTexts
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import bare

# Rarer words are still put right where one key went wrong.
_WORDS_BY_SOUND = 50_000
_COMMON_WORDS = 15_000
_MOST_WEIGHED = 35
# To choose among thousands, each edit of a letter or a sound costs so much.
_ROUGH_EDIT = 0.8
_SHORTEST_TELLING_SOUND = 3
_DOUBLED = re.compile(r"(.)(?=\1)")
# Metaphone tells sh from s and th from t, and a writer who spells by ear often does not.
_CLOSE_SOUNDS = str.maketrans("X0EIOU", "STAAAA")
_SHORTEST_BY_EAR = 3
_MOST_CHANGED_BY_EAR = 0.6
_ONE_VOWEL = str.maketrans("eiouy", "aaaaa")
# -log P(typed | meant) is a weighted sum (`costs`, tuned here) of edit distances in letters,
# outline and sound, and of typed letters that the word lacks: poor spellers seldom add those.
_WRONG = 1.3
_LETTER_EDIT = 0.3
_FOREIGN_LETTER = 0.8
_OUTLINE_EDIT = 0.15
_OTHER_SOUND = 0.4
_SOUND_EDIT = 0.6
_UNFINISHED = 1.7
_BY_EAR = 1.8
LEAST_COST = _WRONG


def outline(letters: str) -> str:
    """A word without what poor spellers get wrong most: which vowel, and which letter is double."""
    return _DOUBLED.sub("", letters.translate(_ONE_VOWEL))


class Similarity:
    def __init__(self, tables: Tables, language: Language) -> None:
        self._lexicon = tables.lexicon
        self._sound: Callable[[str], str] = jellyfish.metaphone if language.metaphone else outline
        words = tables.likeliest_words()[:_WORDS_BY_SOUND]
        self._common = words[:_COMMON_WORDS]
        self._common_letters = [self._lexicon.letters(word) for word in self._common.tolist()]
        sounds = [sys.intern(self._sound(self._lexicon.letters(word))) for word in map(int, words)]
        self._common_sounds = sounds[:_COMMON_WORDS]
        self._common_scores = tables.word_scores[self._common]
        order = sorted(range(len(sounds)), key=sounds.__getitem__)
        self._sounds, self._by_sound = [sounds[place] for place in order], words[order]
        self._by_letters, self._by_ear = NearTexts(self._lexicon.keys), NearTexts(self._sounds)
        self._near_common = NearTexts(self._common_letters)
        self._by_rough_sound: dict[str, list[int]] = {}
        for place, sound in enumerate(_rough("\n".join(self._common_sounds)).split("\n")):
            self._by_rough_sound.setdefault(sound, []).append(place)

    def similar(
        self,
        letters: str,
        scores: Callable[[slice | WordIds], Scores],
        least: float,
        if_unfinished: float,
    ) -> tuple[NDArray[np.intp], Scores]:
        """The likeliest similar words among those that score `least` or more, and their costs."""
        sound = self._sound(letters)
        same_start = key_range(self._lexicon.keys, letters[0])
        same_first_sound = key_range(self._sounds, sound[:1] or "\0")
        begins_alike = key_range(self._sounds, sound or "\0")
        is_likely = scores(slice(same_start.start, same_start.stop)) >= least
        pools = [
            self._by_letters.near(letters, same_start, 2 + (len(letters) > 5), is_likely),
            self._by_sound[self._by_ear.near(sound, same_first_sound, 1)],
            self._by_sound[begins_alike.start : begins_alike.stop],
        ]
        likeliest: set[int] = set()
        for pool in pools:
            found = scores(pool)
            best = (-found).argsort()[:_MOST_WEIGHED]
            likeliest.update(pool[best[found[best] >= least]].tolist())
        words = np.array(sorted(likeliest), np.intp)
        if not likeliest:
            return words, np.empty(0, np.float32)
        spellings = [self._lexicon.letters(word) for word in words.tolist()]
        starts = [spelling[: len(letters)] for spelling in spellings]
        whole, begun = self.costs(letters, spellings + starts).reshape(2, -1)
        if len(sound) >= _SHORTEST_TELLING_SOUND:
            # A half-typed word that sounds right so far is scored mostly by that.
            longer = [spelling[: len(letters) + 1] for spelling in spellings]
            by_ear = _BY_EAR + _LETTER_EDIT * (_edits(letters, longer) - 1).clip(0)
            np.minimum(begun, by_ear, out=begun, where=(words[:, None] == pools[-1]).any(axis=1))
        return words, np.minimum(whole, begun + _UNFINISHED + if_unfinished).astype(np.float32)

    def common_like(self, letters: str, count: int, among: int) -> list[int]:
        """The common words that a rough measure takes for the likeliest to have been meant."""
        edits = _edits(letters, self._common_letters[:among])
        edits += _edits(self._sound(letters), self._common_sounds[:among])
        costs = _ROUGH_EDIT * edits - self._common_scores[:among] / 2
        best = np.argpartition(costs, count)[:count] if count < len(costs) else slice(among)
        return list(map(int, self._common[best]))

    def any_like(self, letters: str) -> list[int]:
        """The words, however rare, that begin with the same letter or sound and differ little."""
        keys, sound = self._lexicon.keys, self._sound(letters)
        by_letter = self._by_letters.near(
            letters, key_range(keys, letters[0]), 1 + len(letters) // 5
        )
        begun = key_range(self._sounds, sound[:1] or "\0")
        by_ear = self._by_sound[self._by_ear.near(sound, begun, int(len(sound) > 4))]
        return [*by_letter.tolist(), *by_ear.tolist()]

    def nearly_common(self, word: str) -> list[int]:
        """The common words that this one may be a misspelling of."""
        letters = bare(word)
        slips, sound = 1 + (len(letters) > 6), self._sound(letters)
        places = self._near_common.near(letters, range(len(self._common)), slips + 1).tolist()
        found = process.extract(letters, self._letters_at(places), scorer=OSA.distance, limit=None)
        near = [
            int(self._common[place])
            for _, distance, place in found
            if distance <= slips or self._common_sounds[place] == sound
        ]
        # A word that was left half-typed, such as tomor, was not meant as tumor.
        begun = key_range(self._lexicon.keys, letters)
        finished = self._common[(begun.start <= self._common) & (self._common < begun.stop)]
        return finished[:1].tolist() + near if near and len(letters) > 4 else near

    def spelled_by_ear(self, word: str, *, is_name: bool) -> list[int]:
        """The common words that sound like this one, though many letters may differ."""
        letters = bare(word)
        if len(sound := _rough(self._sound(letters))) < _SHORTEST_BY_EAR + is_name:
            return []
        found = process.extract(
            letters,
            self._letters_at(self._by_rough_sound.get(sound, [])),
            scorer=OSA.normalized_distance,
            score_cutoff=_MOST_CHANGED_BY_EAR,
            limit=None,
        )
        return [int(self._common[place]) for _, _, place in found]

    def _letters_at(self, places: list[int]) -> dict[int, str]:
        return {place: self._common_letters[place] for place in places}

    def costs(self, letters: str, spellings: list[str]) -> NDArray[np.float64]:
        # All in one call, which is several times quicker.
        own_outline, *outlines = outline("\n".join([letters, *spellings])).split("\n")
        sound = self._sound(letters)
        sounds = outlines if self._sound is outline else [*map(self._sound, spellings)]
        shared = process.cdist([letters], spellings, scorer=LCSseq.similarity, dtype=np.int32)[0]
        sound_edits = _edits(sound, sounds)
        costs: NDArray[np.float64] = (
            _WRONG
            + _LETTER_EDIT * _edits(letters, spellings)
            + _OUTLINE_EDIT * _edits(own_outline, outlines)
            + _SOUND_EDIT * sound_edits
            + _OTHER_SOUND * (sound_edits > 0)
            + _FOREIGN_LETTER * (len(letters) - shared)
        )
        return costs


def _rough(sound: str) -> str:
    return _DOUBLED.sub("", sound.translate(_CLOSE_SOUNDS))


def _edits(typed: str, meant: list[str]) -> NDArray[np.float64]:
    return np.asarray(process.cdist([typed], meant, scorer=OSA.distance)[0], np.float64)
