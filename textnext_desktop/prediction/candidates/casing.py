"""Which casing a word takes in its context, and what the typed case says about the word."""

import math
from collections.abc import Sequence

import numpy as np

from textnext_desktop.model.tables import Scores, WordIds
from textnext_desktop.personal.learnable import contexts_of
from textnext_desktop.personal.own_words import ONCE, OwnWord
from textnext_desktop.prediction.candidates.candidate import Candidate
from textnext_desktop.prediction.scoring.combination import Combination
from textnext_desktop.prediction.scoring.interpolation import Interpolation
from textnext_desktop.text.caret import Caret
from textnext_desktop.text.casing import (
    capitalised,
    has_inner_capital,
    in_typed_case,
    is_shouted,
    opens_sentence,
)
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold, plain

# Tuned here. With s the share of a word's uses inside sentences that have a capital:
#     P(capital typed | word) = s + _STRAY_CAPITAL, and at least _OWN_CAPITAL for a writer's name
#     P(small typed | word)   = 1 - s + _OMITTED_CAPITAL, since people leave Shift to the suggestion
_STRAY_CAPITAL = 0.01
_OMITTED_CAPITAL = 0.2
_OWN_CAPITAL = 0.5
_OFTEN_IN_NAMES = 0.15
MOST_FOR_CASE = math.log10(1 + _OMITTED_CAPITAL)
"""No typed case adds more to a score."""
# The rescorer overrules a word's usual case once it gives the other this probability.
_OVERRULING = 0.55


class Casing:
    def __init__(self, interpolation: Interpolation, language: Language) -> None:
        self._interpolation, self._case = interpolation, language.case
        self._lexicon = lexicon = interpolation.model.lexicon
        self.unoffered = np.where(lexicon.offered, 0, -np.inf).astype(np.float32)
        self.unoffered[lexicon.find_all(language.elisions)] = -np.inf
        self.offered_span = range(int(self.unoffered.argmax()), len(lexicon))
        """It leaves out the marks that sort before all words, and that often score best."""
        self._always_capital = np.zeros(len(lexicon), np.bool_)
        """Words such as I. Chat often has a small i, which is no reason to offer one."""
        self._always_capital[lexicon.find_all(language.capital_words)] = True
        small_share = 1 - lexicon.capital_share
        small_share[self._always_capital] = 1
        self._if_capital = self.unoffered + np.log10(lexicon.capital_share + _STRAY_CAPITAL)
        self.if_small: Scores = self.unoffered + np.log10(small_share + _OMITTED_CAPITAL)

    def scores(
        self,
        sentence: Sequence[str],
        typed: str,
        words: slice | WordIds,
        rescored: Combination | None,
    ) -> Scores:
        """log P(typed case | word) for these words; minus infinity if one is never offered."""
        if not typed or opens_sentence(sentence) or self.is_shouting(sentence, typed):
            return self.unoffered[words]
        is_capital = typed[0].isupper()
        scores = (self._if_capital if is_capital else self.if_small)[words]
        if rescored:
            capital = rescored.capital_share[words]
            share = capital + _STRAY_CAPITAL if is_capital else 1 - capital + _OMITTED_CAPITAL
            scores = self.unoffered[words] + np.log10(
                np.maximum(share, self._always_capital[words])
            )
        if is_capital:
            least = np.maximum(scores, self.unoffered[words] + math.log10(_OWN_CAPITAL))
            scores = np.where(self._interpolation.own_names(words), least, scores)
        return scores

    def new_word_score(self, sentence: Sequence[str], typed: str, own: OwnWord) -> float:
        """log P(typed case | word) for a word that the model lacks."""
        is_capital = typed[:1].isupper()
        if not typed or own.form[0].isupper() == is_capital or opens_sentence(sentence):
            return 0
        return math.log10(_STRAY_CAPITAL if is_capital else _OMITTED_CAPITAL)

    def forms(
        self, sentence: tuple[str, ...], word: int, rescored: Combination | None
    ) -> tuple[str, ...]:
        """The word's casings, the likeliest here first."""
        usual = self._lexicon.forms[word]
        if self._always_capital.item(word):
            return (capitalised(usual),)
        other = self._lexicon.other_forms[word] or usual
        if rescored and not opens_sentence(sentence):
            wrong_case = abs(rescored.capital_share[word] - usual[0].isupper())
            if wrong_case > _OVERRULING and (usual.islower() or other.islower()):
                return other if other != usual else capitalised(usual, self._case), usual
        elif (
            other != usual
            and self._interpolation.model.is_recased(self._interpolation.matches(sentence), word)
            and not self._follows_uncapitalised_name(sentence)
            # After ¿, the model's capital is only that of a sentence's first word.
            and not (sentence and opens_sentence(sentence) and other == capitalised(usual))
        ):
            return other, usual
        for own in filter(None, self._interpolation.own_word(fold(usual))):
            # A capital that the writer leaves out is still given where the word must have one.
            is_possible = own.is_name or own.form == other
            if own.is_name and own.votes < ONCE and self._is_in_title(sentence, usual):
                return own.form, usual, other
            if own.added or (is_possible and own.votes > ONCE and not has_inner_capital(usual)):
                is_ordinary = usual.islower() and not own.form.islower()
                if not is_ordinary or self._interpolation.suggests_name(sentence, word, own):
                    return own.form, usual, other
                return usual, own.form, other
        return usual, other

    def written(self, candidate: Candidate, caret: Caret) -> str:
        """The candidate as it would be inserted."""
        typed, elision, capital = plain(caret.typed), candidate.elision, caret.wants_capital
        if candidate.spans_head:
            typed = plain(caret.head) + typed
        word = in_typed_case(
            candidate.forms,
            typed_after(elision, typed),
            self._case,
            capital=capital and not elision,
        )
        if candidate.ending:
            word += candidate.ending.upper() if is_shouted(typed[-3:]) else candidate.ending
        if elision:
            word = in_typed_case([elision], typed[: len(elision)], capital=capital) + word
            word = word.upper() if is_shouted(typed[: len(elision)]) else word
        return self.styled(word, caret)

    def styled(self, text: str, caret: Caret) -> str:
        """With the writer's kind of apostrophe, and in capitals if the writer's run on."""
        shouts = not caret.typed[1:] and self.is_shouting(caret.sentence, caret.typed)
        return (self._case.upper(text) if shouts else text).replace("'", caret.apostrophe)

    def is_shouting(self, sentence: Sequence[str], typed: str) -> bool:
        """Whether capitals run on, beyond an acronym or one stressed word."""
        if not (sentence and sentence[-1].isupper()):
            return False
        recent = sentence[-1:] if typed else sentence[-2:]
        if typed != typed.upper() or not all(map(str.isupper, recent)):
            return False
        shouted = self._lexicon.find_all(filter(is_shouted, recent))
        return any(self._lexicon.forms[word].islower() for word in shouted)

    def _is_in_title(self, sentence: Sequence[str], word: str) -> bool:
        """Whether the writer has put it after these two words, or after this capitalised one."""
        follows_capital = len(sentence) > 1 and sentence[-1].istitle() and len(sentence[-1]) > 1
        context = contexts_of(sentence)[0 if follows_capital else -1]
        return word.islower() and self._interpolation.has_followed(context, word)

    def _follows_uncapitalised_name(self, sentence: Sequence[str]) -> bool:
        """The model's contexts have no case, but only after White is the next word House."""
        word = self._lexicon.find(sentence[-1]) if sentence and sentence[-1].islower() else None
        return word is not None and self._lexicon.capital_share[word] > _OFTEN_IN_NAMES


def typed_after(elision: str, typed: str) -> str:
    """The typed letters that follow the elision, whether or not its apostrophe was typed."""
    return typed[len(elision) - 1 :].removeprefix("'") if elision else typed
