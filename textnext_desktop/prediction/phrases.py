"""When a word may run on into a phrase, and how it does without the rescorer."""

from collections.abc import Iterator

from textnext_desktop.prediction.candidates.completion import Completer

# A phrase runs on while the product of its words' probabilities stays this high. Tuned here;
# benchmarks/phrases.py gives the curve.
SURE_WITH_RESCORER = 0.28
SURE = 0.8
"""Without the rescorer, and for a word that the writer has typed past, which is seldom meant."""
LONGEST_PHRASE = 5


def words_after(
    sentence: tuple[str, ...], word: str, probability: float, completer: Completer
) -> Iterator[str]:
    """The likeliest words to follow one that has this probability, while all stay sure."""
    interpolation, model = completer.interpolation, completer.model
    probability = max(probability, interpolation.learned_probability(sentence, word))
    sentence = (*sentence, word)
    while probability >= SURE and (best := next(completer.candidates(sentence, ""), None)):
        word = best.forms[0]
        # What the document has just used is boosted far past its real probability.
        unboosted = interpolation.unboosted(sentence, model.token_id(word))
        likely = min(10**best.score / interpolation.total, 10**unboosted)
        probability *= max(likely, interpolation.learned_probability(sentence, word))
        if probability >= SURE:
            yield word
            sentence += (word,)
