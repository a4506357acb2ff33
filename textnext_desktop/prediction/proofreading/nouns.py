"""Nouns and names that lack their capital, but are other words without it: beim essen."""

from collections.abc import Iterator, Sequence

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.prediction.proofreading.sentences import Token
from textnext_desktop.prediction.spelling.rules import SpellingRules
from textnext_desktop.text.spelling import fold

_SURE_SHARE, _LEAST_SHARE = 0.985, 0.15


def small_nouns(
    tokens: Sequence[Token], model: BackoffModel, rules: SpellingRules
) -> Iterator[int]:
    """Their places."""
    lexicon, signs = model.lexicon, rules.before_nouns.split()
    texts = [token.text for token in tokens]
    for place, token in enumerate(tokens if rules.word_list else ()):
        is_small = token.start >= 0 and token.text[1:] and token.text.islower()
        before, after = "".join(texts[place - 1 : place]), "".join(texts[place + 1 : place + 2])
        if not is_small or "-" in (before, after) or (word := lexicon.find(token.text)) is None:
            continue
        # Before a capital, it is likely to be an adjective.
        if after[:1].isupper() or after in rules.after_verbs.split():
            continue
        share, usual = lexicon.capital_share[word], lexicon.forms[word]
        if share > _SURE_SHARE and usual.istitle():
            yield place
        elif share > _LEAST_SHARE and fold(before) in signs:
            matches = model.matches_after(texts[:place])
            is_seen = matches and model.followers(0, matches[0], range(word, word + 1))
            form = lexicon.other_forms[word] if model.is_recased(matches, word) else usual
            if is_seen and form.istitle():
                yield place
