"""How likely each key and each suggestion is to be chosen next, for scanning."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.text.caret import Caret
from textnext_desktop.text.key_layout import key_shares
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import END

Odds = dict[str | int, float]
"""Relative chances: by character, in lower case, and by a suggestion's rank."""

_WORDS_READ = 1500
# The rest are tuned here. What is left to plain letter counts, for names and slips:
_UNFORESEEN = 0.05
# That grows when few words begin as typed: a strange word has this chance, less with each letter.
_STRANGE_WORD, _EACH_LETTER, _STRANGE_WORD_ENDS = 0.01, 0.07, 0.3
# Someone who types on past an offered word seldom means it.
_OVERLOOKED = 0.02
# The suggestions know more than the backoff model does: the writer's words, and the rescorer.
_BY_RANK, _RESCORED = 0.02, 0.2
# Sentences that cost this much effort end sooner than the model's.
_ENDINGS = {".": 1.25, "?": 0.12, "!": 0.13}
_QUESTION_ENDINGS = {".": 0.15, "?": 1.32, "!": 0.03}


def next_key_odds(
    model: BackoffModel,
    language: Language,
    caret: Caret,
    offered: Sequence[str],
    passed: Collection[str],
    *,
    is_rescored: bool = False,
) -> Odds:
    """`offered` is best first. `passed` was on offer earlier in this word."""
    lexicon, typed = model.lexicon, fold(caret.typed)
    words = lexicon.completions(typed)
    scores = model.predict(model.matches_after(caret.sentence), words).astype(np.float64)
    chances = 10**scores * lexicon.offered[words.start : words.stop]
    keys = defaultdict[str | int, float](float)

    def take(word: str, share: float) -> float:
        found = lexicon.find(word)
        if found is None or found not in words:
            return 0
        taken = chances.item(found - words.start) * share
        chances[found - words.start] -= taken
        return taken

    if typed:
        marks = _marks_after((*caret.sentence, typed), model, language)
        if finished := take(typed, min(sum(marks.values()), 0.9)):
            keys.update({mark: finished * p / sum(marks.values()) for mark, p in marks.items()})
    elif caret.sentence:
        keys.update(_marks_after(caret.sentence, model, language))
    keys.update(enumerate(sorted((take(word, 1 - _OVERLOOKED) for word in offered), reverse=True)))
    for word in set(map(fold, passed)) - {typed}:
        take(word, 1 - _OVERLOOKED)
    likeliest = np.argpartition(-chances, min(_WORDS_READ, len(words) - 1)) if words else chances
    for place in likeliest[:_WORDS_READ].tolist():
        if (form := fold(lexicon.forms[words[place]])).startswith(typed):
            keys[form[len(typed) : len(typed) + 1] or " "] += chances.item(place)
    strange = _STRANGE_WORD * _EACH_LETTER ** min(len(typed), 20)
    total = sum(keys.values()) + strange
    unforeseen = _UNFORESEEN + strange / total
    odds = defaultdict(float, {key: chance / total for key, chance in keys.items()})
    for key, share in key_shares(language).items():
        odds[key] += unforeseen * (_STRANGE_WORD_ENDS * (len(typed) > 2) if key == " " else share)
    for rank in range(len(offered)):
        odds[rank] += (_BY_RANK + is_rescored * _RESCORED / (rank + 1) ** 0.5) / (rank + 1)
    return dict(odds)


def _marks_after(
    sentence: Sequence[str], model: BackoffModel, language: Language
) -> dict[str, float]:
    """The model has one token for every end of a sentence, so its first word tells which."""
    matches = model.matches_after(sentence)
    end, comma = (
        0 if (token := model.lexicon.find(mark)) is None else 10 ** model.score(matches, token)
        for mark in (END, ",")
    )
    endings = _QUESTION_ENDINGS if fold(sentence[0]) in language.question_words else _ENDINGS
    return {mark: end * share for mark, share in endings.items()} | {",": comma}
