"""The classic recipes, on texts whose counts can be checked by eye, and against plain counting."""

from collections import Counter

import pytest

from build_model.corpus.splitting import item_draws
from textnext_desktop.prediction.predictor import load_predictor

from ..building import (
    as_text,
    build,
    invented_sentences,
    predictor_for,
    probabilities,
    stored_ngrams,
    write,
)
from .reference import count_ngrams

CLASSICS = [
    "usage-pruned",
    "top-three",
    "good-turing",
    "threshold",
    "per-source",
    "per-source-mini",
]
SENTENCES = invented_sentences(900)


def lines(**times):
    return "".join(f"{line.replace('_', ' ')}\n" * count for line, count in times.items())


@pytest.mark.parametrize("recipe", CLASSICS)
def test_all_clean_the_text_and_fall_back_on_the_commonest_words(tmp_path, recipe):
    text = "We saw, in 1999, LONDON!\n" * 60 + lines(in_we_in=30, in_=40)
    predictor = predictor_for(tmp_path, text, recipe)
    assert predictor.suggest("We saw in ", 1) == predictor.suggest("we SAW: in 7 ", 1) == ["london"]
    assert predictor.suggest("strange words ", 2) == ["in", "we"]


@pytest.mark.parametrize(("recipe", "order"), list(zip(CLASSICS, [5, 4, 4, 4, 6, 3], strict=True)))
def test_orders(tmp_path, recipe, order):
    predictor = predictor_for(tmp_path, lines(a_b_c_d_e_f_g_h=40), recipe)
    assert max(map(len, stored_ngrams(predictor))) == order


def test_top_three(tmp_path):
    text = lines(a_b_c_x=3, a_b_c_y=2, a_b_c_once=1, b_c_p=9, b_c_q=8, b_c_r=7, b_c_s=6, once=1)
    predictor = predictor_for(tmp_path, text, "top-three")
    assert predictor.suggest("a b c ") == ["x", "y", "p"]
    assert {gram[-1] for gram in stored_ngrams(predictor) if gram[:-1] == ("b", "c")} == {*"pqr"}


@pytest.mark.parametrize(("times", "best"), [(4, "short"), (5, "long")])
def test_threshold(tmp_path, times, best):
    predictor = predictor_for(tmp_path, lines(a_b_c_long=times, x_b_c_short=20), "threshold")
    assert predictor.suggest("a b c ", 1) == [best]


def test_per_source(tmp_path):
    write(tmp_path / "t/one.txt", lines(i_like_tea=9, i_like_jam=8) + "i like shit jam\n" * 30)
    write(tmp_path / "t/two.txt", lines(i_like_rain=2, i_like_jam=1) + "i like jam, bitch\n" * 30)
    write(tmp_path / "t/three.txt", lines(i_like_cats=3, i_like_dogs=3, dogs=1))
    predictor = load_predictor(build(tmp_path, tmp_path / "t", recipe="per-source"))
    # Jam is as common as tea, but is nobody's best. Dogs beats cats as the commoner word.
    assert predictor.suggest("I like ") == ["tea", "dogs", "rain"]
    assert ("like", "jam") not in stored_ngrams(predictor)


def test_per_source_samples_each_capstone_file_at_its_rate(tmp_path):
    for name in ("blogs", "news", "twitter"):
        write(tmp_path / f"t/en_US.{name}.txt", f"{name}\n" * 2000)
    card = load_predictor(build(tmp_path, tmp_path / "t", recipe="per-source")).model.tables.card
    expected = {"blogs": 1800, "news": 1600, "twitter": 1000}
    assert dict(card["commonest"][0]) == pytest.approx(expected, rel=0.06)


def test_good_turing_by_eye(tmp_path):
    # Bigrams seen twice: "a x", "x </s>". Three times: "a y", "y </s>". So 2 becomes 3 x 2 / 2.
    # None is seen four times, so 3 stays; 10 is plain. "a" is seen 15 times, among 45 tokens.
    predictor = predictor_for(tmp_path, lines(a_x=2, a_y=3, a_z=10), "good-turing")
    scores = probabilities(predictor, ["strange", "a"])
    expected = {"x": 3 / 15, "y": 3 / 15, "z": 10 / 15, "a": 0.4 * 15 / 45}
    assert {word: scores[word] for word in expected} == pytest.approx(expected, rel=1e-3)


def test_good_turing_wants_two_sentences_and_masks_profanity(tmp_path):
    predictor = predictor_for(
        tmp_path, "p q p q p q\nq. p. r s. r s.\noh shit\noh fuck", "good-turing"
    )
    assert ("p", "q") not in stored_ngrams(predictor)
    assert ("r", "s") in stored_ngrams(predictor)
    assert predictor.suggest("oh ", 1) == ["****"]


def test_good_turing_against_plain_counting(tmp_path):
    sentences_with = Counter(gram for s in SENTENCES for gram in count_ngrams([s], 4))
    known = [[w if sentences_with[w,] > 1 else "<unk>" for w in s] for s in SENTENCES]
    counts = count_ngrams(known, 4)
    sentences_with = Counter(gram for s in known for gram in count_ngrams([s], 4))
    tally = Counter((len(gram), count) for gram, count in counts.items())
    totals = Counter()
    for gram, count in counts.items():
        totals[gram[:-1]] += count

    def stupid_backoff(gram):
        count = counts[gram]
        if len(gram) > 1 and sentences_with[gram] < 2:
            return 0.4 * stupid_backoff(gram[1:])
        if count < 10 and tally[len(gram), count + 1]:
            count = (count + 1) * tally[len(gram), count + 1] / tally[len(gram), count]
        return count / totals[gram[:-1]]

    predictor = predictor_for(tmp_path, as_text(SENTENCES), "good-turing")
    words = sorted({word for sentence in known for word in sentence})
    for sentence in known[:60]:
        scores = probabilities(predictor, sentence[:3])
        context = ("<s>", *sentence[:3])[-3:]
        # Stepping past a context that the model lacks lowers all words alike, and is left out.
        ratios = [scores[word] / stupid_backoff((*context, word)) for word in words]
        assert ratios == pytest.approx([ratios[0]] * len(words), rel=1e-3)


def test_usage_pruned_against_plain_counting(tmp_path):
    held_out = item_draws(as_text(SENTENCES).splitlines(), 0, seed=0) < 0.2
    train = [sentence for sentence, out in zip(SENTENCES, held_out, strict=True) if not out]
    uses = Counter(word for sentence in train for word in sentence)

    def known(sentence):
        return [word if uses[word] >= 10 else "<unk>" for word in sentence]

    best = {}
    counts = count_ngrams(list(map(known, train)), 5)
    for gram in sorted(counts, key=lambda gram: (-counts[gram], -uses[gram[-1]], gram[-1])):
        if len(gram) > 1 and gram[-1].isalpha():
            best.setdefault(gram[:-1], gram[-1])
    used = {}
    for sentence in (sentence for sentence, out in zip(SENTENCES, held_out, strict=True) if out):
        for place in range(len(sentence)):
            history = ("<s>", *known(sentence[:place]))
            ends = (history[-length:] for length in (4, 3, 2, 1))
            if context := next((end for end in ends if end in best), None):
                used[" ".join([*sentence[:place], ""])] = (*context, best[context])

    predictor = predictor_for(tmp_path, as_text(SENTENCES), "usage-pruned")
    assert 50 < len(set(used.values())) < len(best) / 2
    assert stored_ngrams(predictor) == set(used.values())
    for before, gram in used.items():
        assert predictor.suggest(before, 1)[0].lower() == gram[-1]
