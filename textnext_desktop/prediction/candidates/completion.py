"""Candidates for the typed letters, best first: completions, the writer's words, corrections."""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
from rapidfuzz.distance import OSA

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.tables import Scores, probabilities_of
from textnext_desktop.personal.learnable import LONGEST_WORD, contexts_of
from textnext_desktop.personal.own_words import ONCE, OwnWord
from textnext_desktop.prediction.scoring.interpolation import Mixer
from textnext_desktop.prediction.spelling.speller import SHORTEST_CORRECTED, Speller
from textnext_desktop.text.casing import capitalised, has_inner_capital, opens_sentence
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import bare, completes, fold

# The least chance that any word is typed with a capital, or without. Shift costs a key, and
# people leave it to the suggestion.
_STRAY_CAPITAL = 0.01
_OMITTED_CAPITAL = 0.2
_OWN_CAPITAL = math.log10(0.5)
_OFTEN_IN_NAMES = 0.15
_CLEARLY = 0.55
_SHORTEST_FOR_OWN_SLIPS = 4
_OWN_SLIP = 2.5
# The costs of giving up the letters after the caret, and of not having typed all that is between.
_TAIL_DROPPED = 4.0
_GAP_BEFORE_TAIL = 0.5
_LEAST_COMMON_SCORE = -5.0
# Finding the next best word takes one scan; past this many, one sort is quicker.
_SCANS_BEFORE_SORTING = 24


@dataclass(frozen=True)
class Candidate:
    score: float
    forms: tuple[str, ...]
    """Its casings, the likeliest here first."""
    new: OwnWord | None = None
    """The writer's use of it, if the model lacks it."""
    elision: str = ""
    """What is joined to its front, as l' is to homme."""
    ending: str = ""
    """What is joined to its end: an apostrophe, or a possessive."""
    spans_head: bool = False
    """Whether it replaces the caret's head too."""


class Completer:
    def __init__(
        self, model: BackoffModel, mixer: Mixer, speller: Speller, language: Language
    ) -> None:
        self._lexicon = lexicon = model.lexicon
        self._mixer, self._speller = mixer, speller
        self._unoffered = np.where(lexicon.offered, 0, -np.inf).astype(np.float32)
        self._unoffered[lexicon.find_all(language.elisions)] = -np.inf
        small_share = 1 - lexicon.capital_share
        small_share[lexicon.find_all(language.capital_words)] = 1
        self._least_share = np.zeros(len(lexicon), np.float32)
        self._least_share[lexicon.find_all(language.capital_words)] = 1
        self._if_capital: Scores = self._unoffered + np.log10(
            lexicon.capital_share + _STRAY_CAPITAL
        )
        self._if_small: Scores = self._unoffered + np.log10(small_share + _OMITTED_CAPITAL)

    def candidates(self, sentence: Sequence[str], typed: str) -> Iterator[Candidate]:
        letters = bare(fold(typed))
        lists = [self._completions(sentence, typed), self._new_words(sentence, typed, letters)]
        if SHORTEST_CORRECTED <= len(letters) <= LONGEST_WORD:
            lists.append(self._corrections(sentence, typed, letters, is_finished=False))
        return merged(lists)

    def replacements(self, sentence: Sequence[str], written: str) -> Iterator[Candidate]:
        """For a finished word that is misspelled. One may be two words."""
        letters = bare(fold(written))[:LONGEST_WORD]
        corrections = self._corrections(sentence, written, letters, is_finished=True)
        own = self._new_words(sentence, written, letters)
        return merged([corrections, own, self._pairs(sentence, letters)])

    def completions(self, sentence: Sequence[str], typed: str) -> Iterator[Candidate]:
        """The model's and the writer's words that begin exactly as typed."""
        own = self._new_words(sentence, typed, bare(fold(typed)))
        begun = (candidate for candidate in own if completes(candidate.forms[0], typed))
        return merged([self._completions(sentence, typed), begun])

    def whole_words(self, sentence: Sequence[str], written: str) -> Iterator[Candidate]:
        """The word itself if it is known, and otherwise those that it may be a misspelling of."""
        letters = bare(fold(written))[:LONGEST_WORD]
        if (word := self._lexicon.find(written)) is not None and self._lexicon.offered[word]:
            score = float(self._mixer.predict(sentence, range(word, word + 1))[0])
            score = max(score, self._speller.score_out_of_context(word))
            return iter([Candidate(score, self._forms(sentence, word))])
        own = self._new_words(sentence, written, letters)
        whole = [c for c in own if len(c.forms[0]) <= len(written) + 1]
        if same := [c for c in whole if fold(c.forms[0]) == fold(written)]:
            return iter(same)
        return merged(
            [iter(whole), self._corrections(sentence, written, letters, is_finished=True)]
        )

    def inside_word(self, sentence: Sequence[str], typed: str, tail: str) -> Iterator[Candidate]:
        """With letters on both sides of the caret: words that have both, and corrections."""
        whole, ending = typed + tail, bare(fold(tail))
        letters, words = bare(fold(whole))[:LONGEST_WORD], self._lexicon.completions(typed)
        spellings = (key.partition("\0")[0] for key in self._lexicon.keys[words.start : words.stop])

        def cost(spelling: str) -> float:
            has_tail = spelling.endswith(ending) and len(spelling) >= len(letters)
            return _GAP_BEFORE_TAIL * (spelling != letters) if has_tail else _TAIL_DROPPED

        costs = np.fromiter(map(cost, spellings), np.float32, len(words))
        own = [
            replace(candidate, score=candidate.score - cost(bare(fold(candidate.forms[0]))))
            for candidate in self._new_words(sentence, typed, bare(fold(typed)))
        ]
        return merged(
            [
                self._completions(sentence, typed, costs),
                iter(sorted(own, key=lambda candidate: -candidate.score)),
                self._new_words(sentence, whole, letters),
                self._corrections(sentence, whole, letters, is_finished=True),
            ]
        )

    def is_common(self, word: str) -> bool:
        found = self._lexicon.find(word)
        return found is not None and self._mixer.word_scores[found] > _LEAST_COMMON_SCORE

    def total_odds(self, sentence: Sequence[str], typed: str) -> float:
        """Of all the model's words that begin so."""
        return float(
            probabilities_of(self._scores(sentence, typed, self._lexicon.completions(typed))).sum()
        )

    def _scores(self, sentence: Sequence[str], typed: str, words: range) -> Scores:
        scores = self._mixer.predict(sentence, words)
        scores += self._case_evidence(sentence, typed)[words.start : words.stop]
        return scores

    def _completions(
        self, sentence: Sequence[str], typed: str, costs: Scores | None = None
    ) -> Iterator[Candidate]:
        words = self._lexicon.completions(typed)
        scores = self._scores(sentence, typed, words)
        for place, score in best_first(scores if costs is None else scores - costs):
            forms = self._forms(sentence, words[place])
            if completes(forms[0], typed):
                yield Candidate(score, forms)

    def _corrections(
        self, sentence: Sequence[str], typed: str, letters: str, *, is_finished: bool
    ) -> Iterator[Candidate]:
        scores = self._mixer.predict(sentence, range(len(self._lexicon)))
        scores = self._speller.corrections(letters, scores, is_finished=is_finished)
        # Even at a sentence's start, a name's missing capital is one more thing to correct.
        is_small_start = typed.islower() and opens_sentence(sentence)
        scores += self._if_small if is_small_start else self._case_evidence(sentence, typed)
        for word, score in best_first(scores):
            yield Candidate(score + self._below_ranks, self._forms(sentence, word))

    def _pairs(self, sentence: Sequence[str], letters: str) -> Iterator[Candidate]:
        found = []
        for first, second, cost in self._speller.pairs(letters):
            score, written = self._below_ranks - cost, list[str]()
            for word in (first, second):
                score += float(self._mixer.predict([*sentence, *written], range(word, word + 1))[0])
                written.append(self._forms([*sentence, *written], word)[0])
            found.append(Candidate(score, (" ".join(written),)))
        return iter(sorted(found, key=lambda candidate: -candidate.score))

    def _new_words(self, sentence: Sequence[str], typed: str, letters: str) -> Iterator[Candidate]:
        scores = self._mixer.new_words(sentence, letters)
        if len(letters) >= _SHORTEST_FOR_OWN_SLIPS:
            for word, score in self._mixer.new_words(sentence, letters[:2]).items():
                if OSA.distance(letters, bare(word)[: len(letters)], score_cutoff=1) == 1:
                    scores[word] = score - _OWN_SLIP
        shows_case = bool(typed) and not opens_sentence(sentence)
        is_capital = typed[:1].isupper()
        other_case = math.log10(_STRAY_CAPITAL if is_capital else _OMITTED_CAPITAL)
        found = []
        for word, score in scores.items():
            if own := self._new_word(word):
                differs = shows_case and own.form[0].isupper() != is_capital
                found.append((score + other_case * differs + self._below_ranks, word, own))
        for score, _, own in sorted(found, reverse=True):
            yield Candidate(score, (own.form,), new=own)

    def _new_word(self, word: str) -> OwnWord | None:
        learned, in_document = self._mixer.own_word(word)
        own = learned if learned and learned.is_established else in_document
        if not own and (blend := self._mixer.blend) and (form := blend.new_forms.get(word)):
            return OwnWord(form, uses=0, votes=1, added=False)
        return own

    def own_words(self, sentence: Sequence[str], typed: str, count: int) -> tuple[str, ...]:
        """The writer's likeliest words that the model lacks."""
        candidates = self._new_words(sentence, typed, bare(fold(typed)))
        return tuple(candidate.forms[0] for candidate in islice(candidates, count))

    @property
    def _below_ranks(self) -> float:
        """With a model that only ranks, all else comes after the model's own words."""
        return 0 if self._mixer.has_odds else -200

    def _forms(self, sentence: Sequence[str], word: int) -> tuple[str, ...]:
        usual = self._lexicon.forms[word]
        if self._least_share[word]:
            # Chat often has a small i, which is no reason to offer one.
            return (capitalised(usual),)
        other = self._lexicon.other_forms[word] or usual
        if (blend := self._mixer.blend) and not opens_sentence(sentence):
            # A little past a half, since the usual form has the benefit of the doubt.
            wrong_case = abs(blend.capital_share[word] - usual[0].isupper())
            if wrong_case > _CLEARLY and (usual.islower() or other.islower()):
                return other if other != usual else capitalised(usual), usual
        elif (
            other != usual
            and self._mixer.is_recased(sentence, word)
            and not self._follows_uncapitalised_name(sentence)
        ):
            return other, usual
        for own in filter(None, self._mixer.own_word(fold(usual))):
            # A capital that the writer leaves out is still given where the word must have one.
            is_possible = own.is_name or own.form == other
            if own.is_name and own.votes < ONCE and self._is_in_title(sentence, usual):
                return own.form, usual, other
            is_habit = own.added or (is_possible and own.votes > ONCE)
            if is_habit and (own.added or not has_inner_capital(usual)):
                is_ordinary = usual.islower() and not own.form.islower()
                if not is_ordinary or self._mixer.suggests_name(sentence, word, own):
                    return own.form, usual, other
                return usual, own.form, other
        return usual, other

    def _is_in_title(self, sentence: Sequence[str], word: str) -> bool:
        """Whether the writer has put it after these two words, or after this capitalised one."""
        follows_capital = len(sentence) > 1 and sentence[-1].istitle() and len(sentence[-1]) > 1
        context = contexts_of(sentence)[0 if follows_capital else -1]
        return word.islower() and self._mixer.has_followed(context, word)

    def _case_evidence(self, sentence: Sequence[str], typed: str) -> Scores:
        """Inside a sentence, L is likelier to begin London than love."""
        if not typed or opens_sentence(sentence):
            return self._unoffered
        if blend := self._mixer.blend:
            capital = blend.capital_share
            share = (
                capital + _STRAY_CAPITAL if typed[0].isupper() else 1 - capital + _OMITTED_CAPITAL
            )
            evidence: Scores = self._unoffered + np.log10(np.maximum(share, self._least_share))
        else:
            evidence = self._if_capital if typed[0].isupper() else self._if_small
        if typed[0].isupper() and (names := self._mixer.own_names):
            evidence = evidence.copy()
            evidence[names] = np.maximum(evidence[names], self._unoffered[names] + _OWN_CAPITAL)
        return evidence

    def _follows_uncapitalised_name(self, sentence: Sequence[str]) -> bool:
        """The model's contexts have no case, but only after White is the next word House."""
        lexicon = self._lexicon
        word = lexicon.find(sentence[-1]) if sentence and sentence[-1].islower() else None
        return word is not None and lexicon.capital_share[word] > _OFTEN_IN_NAMES


def merged(lists: Iterable[Iterator[Candidate]]) -> Iterator[Candidate]:
    return heapq.merge(*lists, key=lambda candidate: -candidate.score)


def best_first(scores: Scores) -> Iterator[tuple[int, float]]:
    """The places of the finite scores, and the scores, highest first. It uses the array up."""
    for _ in range(min(_SCANS_BEFORE_SORTING, len(scores))):
        place = int(scores.argmax())
        if (score := float(scores[place])) == -np.inf:
            return
        scores[place] = -np.inf
        yield place, score
    left = np.flatnonzero(scores > -np.inf)
    left = left[np.argsort(-scores[left], kind="stable")]
    yield from zip(left.tolist(), scores[left].tolist(), strict=True)
