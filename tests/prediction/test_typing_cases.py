"""Cases that other keyboards' users have reported, with the built-in model."""

import numpy as np
import pytest

from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.context import read_context
from textnext_desktop.prediction.predictor import Predictor, load_predictor
from textnext_desktop.prediction.rescorer import RescorerScores
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.storage.settings import Settings

from ..building import build, write

WILL = "I told Will about it. I asked Will again. "
OFFICE = "We watched The Office. I like The Office a lot. "


@pytest.fixture
def assistant(english_tables):
    assistant = Assistant(Profile(), Settings(), lambda _, own: Predictor(english_tables, own))
    assistant.load(None)
    return assistant


def underlined(assistant, text):
    return [text[flag.start : flag.end] for flag in assistant.flags(text)]


@pytest.mark.parametrize("is_learned", [True, False])
@pytest.mark.parametrize(
    ("text", "before", "word"),
    [
        (WILL, "I think it wi", "will"),
        (WILL, "we wi", "will"),
        (WILL, "I told wi", "Will"),
        (WILL, "I think Wi", "Will"),
        ("I saw Mark and I like Mark. ", "a question mar", "mark"),
        (OFFICE, "Open th", "the"),
        (OFFICE, "I went to the off", "office"),
        (OFFICE, "I saw The off", "Office"),
        ("I said NOT now. It is NOT ok. ", "I would rather no", "not"),
        ("It is Very good and Very nice. ", "He felt ve", "very"),
        ("I like Youtube and use Youtube. ", "on yout", "YouTube"),
    ],
)
def test_a_capital_is_given_only_where_it_fits(assistant, is_learned, text, before, word):
    if is_learned:
        assistant.learn(text)
    assert word in assistant.predictor.suggest(before if is_learned else text + before)


def test_a_name_that_was_added_by_hand_leaves_the_common_word(assistant):
    assistant.add("Will")
    assert assistant.predictor.suggest("I think it wi", 1) == ["will"]
    assert "Will" in assistant.predictor.suggest("I told wi")


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("She said 'hello'", "hello'"),
        ("She said ‘helo’", "hello’"),
        ("She said 'I haven'", "haven't"),
        ("my parents'", "parents'"),
        ("my carer's", "carer's"),
        ("my carer'", "carer's"),
        ("MY CARER'S", "CARER'S"),
        ("my vet's", "vet's"),
        ("my GP's", "GP's"),
        ("my nan's", "nan's"),
        ("my physio's", "physio's"),
        ("the plumber's", "plumber's"),
        ("She said 'thanks'", "thanks'"),
        ("Thanks James'", "James'"),
        ("IT IS TIME TO PA", "PAY"),
        ("I h4ve", "have"),
        ("I know wh4t", "what"),
        ("thank y0u", "you"),
        ("that is your's", "yours"),
        ("I havn'", "haven't"),
        ("reci|eve", "receive"),
        ("diff|rent", "different"),
        ("tomor|ow at six", "tomorrow"),
        ("I c|n't", "can't"),
        ("we walk|ed", "walked"),
        ("xray", "X-ray"),
        ("parttime", "part-time"),
        ("a tshirt", "T-shirt"),
        ("Wi-F", "Wi-Fi"),
        ("a well-kn", "known"),
        ('"Come here!" sh', "she"),
        ('"Why?" he', "he"),
        ('"Come here." sh', "She"),
        ("Pears, figs, etc. an", "and"),
        ("Yout", "YouTube"),
        ("Githu", "GitHub"),
        ("Mcdon", "McDonald's"),
        ("Payp", "PayPal"),
        ("Iph", "iPhone"),
        ("at Nasa", "NASA"),
        ("som3th", "something"),
        ("th3re", "there"),
        ("pe0ple", "people"),
        ("don;t", "don't"),
        ("It;s", "It's"),
        ("I can`t", "can't"),
        ("hello;th", "the"),
    ],
)
def test_the_best_word(english, text, best):
    before, _, after = text.partition("|")
    assert english.suggest(before, 1, after) == [best]


@pytest.mark.parametrize("before", ["She said 'hello'", "the dogs'", "Zorblatt'", "goin’"])
def test_no_offer_drops_a_final_apostrophe(english, before):
    assert all(before[-1] in word for word in english.suggest(before, 30))


@pytest.mark.parametrize(
    "code", ["mp3", "A1", "2nd", "h2o", "b2b", "win7", "covid19", "ipv4", "#tag"]
)
def test_a_code_is_no_slip(english, code):
    assert english.suggest(f"see {code}") == []


def test_a_slip_onto_a_digit_is_not_stored(assistant):
    assistant.learn("som3thing th3re don;t\n" * 3)
    assert not assistant.profile.words


@pytest.mark.parametrize("typed", ["Okonkwo'", "Okonkwo's", "Okonkow's"])
def test_a_learned_name_has_a_possessive(assistant, typed):
    assistant.learn("I met Okonkwo.")
    assert assistant.predictor.suggest(f"It is {typed}", 1) == ["Okonkwo's"]


def test_a_list_is_offered_once_it_is_learned(assistant):
    assistant.learn("Brindlemoor\nzibbleworth\n- Tadhg\nAoife Okafor\nThnaks\nMilk\nMilk\n")
    for word in ("Brindlemoor", "zibbleworth", "Tadhg", "Aoife", "Okafor"):
        assert word in assistant.predictor.suggest(word[:4])
    assert "Thnaks" not in assistant.predictor.suggest("Thna", 30)
    assert assistant.predictor.suggest("a glass of mil", 1) == ["milk"]


def test_a_hyphenated_word_can_be_added(assistant):
    assert underlined(assistant, "Wi-Fi for zork-quux") == ["zork", "quux"]
    assistant.add("Zork-Quux")
    assert not underlined(assistant, "Wi-Fi for zork-quux")
    for typed in ("Zork", "Zork-", "zork-q", "zorkq"):
        assert "Zork-Quux" in assistant.predictor.suggest(f"ask {typed}")


def test_an_own_model_has_its_hyphenated_words(tmp_path):
    text = "We need a zig-zag line.\nThe zig-zag is pre- and post-war, see ls -la.\n" * 2
    predictor = load_predictor(build(tmp_path, write(tmp_path / "own.txt", text)))
    assert predictor.suggest("a zigz", 1) == ["zig-zag"]
    forms = predictor.model.lexicon.forms
    assert [form for form in forms if "-" in form[1:]] == ["post-war", "zig-zag"]


def test_misspellings_by_ear_stay_underlined_and_wait_for_review(assistant):
    text = "We read about ainshunt Ejipt with Okonkwo.\n" * 2
    assistant.learn(text)
    for before in ("", text):
        assert assistant.predictor.suggest(f"{before}Ej", 1) == ["Egypt"]
        assert "ainshunt" not in assistant.predictor.suggest(f"{before}ain", 30)
    assert underlined(assistant, text) == ["ainshunt", "Ejipt"] * 2
    assert dict(assistant.overview("").held_back) == {"ainshunt": "ancient", "Ejipt": "Egypt"}


def test_a_learned_word_stays_underlined_while_another_may_be_meant(assistant):
    assistant.learn("a prosegier for zibbleworth\n" * 2)
    assert underlined(assistant, "a prosegier for zibbleworth") == ["prosegier"]


def test_a_possessive_can_be_stopped(assistant):
    assistant.stop_offering("carer's")
    assert "carer's" not in assistant.predictor.suggest("my carer'", 30)


@pytest.mark.parametrize(
    ("slip", "meant"), [("Spane", "Spain"), ("Itly", "Italy"), ("becoz", "because")]
)
def test_a_habitual_slip_never_beats_its_word(assistant, slip, meant):
    assistant.learn(f"We went to {slip} today.\n" * 2)
    assert slip not in assistant.predictor.suggest(f"We went to {slip[:3]}", 30)
    assert dict(assistant.overview("").held_back) == {slip: meant}


def test_a_name_that_is_near_another_is_still_offered(assistant):
    assistant.learn("We met Chinua today.")
    assert "Chinua" in assistant.predictor.suggest("We met Chin")


def test_a_rescorer_scores_what_follows_a_hyphen_and_not_the_whole_word(english):
    lexicon = english.model.lexicon
    scores = np.zeros(len(lexicon), np.float32)
    scores[lexicon.find_all(["run"])] = 1
    context = read_context("on the Wi-", "", english.language)
    ranking = english.rank(context, 3, lambda _: RescorerScores(scores, 0 * scores, {}))
    assert {"run", "Wi-Fi"} <= set(ranking.words)
