"""The rules of learning, with the built-in model and a real store."""

import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnext_desktop.personal.learnable import contexts_of, learnable_sentences, tally_text
from textnext_desktop.personal.profile import Profile
from textnext_desktop.personal.snippets import Snippet, SnippetMatcher
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import is_word

SECRETS = [
    "Xk7!pq92Lm",
    "Xk!pqLm",
    "xkQpLmzR",
    "4111 1111 1111 1111",
    "xkpq@pqlm.org",
    "xkpq$pqlm",
    "xkpq#pqlm",
    "https://xk.org/pqlm",
    "/home/xkpq/pqlm",
    "password: xkpqlm",
    "password:\n\nXkpqlm",
    "the password changed. Now Xkpqlm",
    "Password is now xkpq pqlm",
]


@pytest.fixture
def store(tmp_path):
    return tmp_path / "profile" / "learned.sqlite3"


@pytest.fixture
def start(english_tables, store):
    """Each call is a start of the program."""
    profiles = []

    def started():
        profiles.append(Profile(store))
        assistant = Assistant(
            profiles[-1], Settings(), lambda _, profile: Predictor(english_tables, profile)
        )
        assistant.load(None)
        return assistant

    yield started
    for profile in profiles:
        profile.close()


def offers(assistant, before, count=3):
    return assistant.predictor.suggest(before, count)


def on_disk(store):
    return b"".join(path.read_bytes() for path in store.parent.iterdir()).lower()


@pytest.mark.parametrize(
    "text", ["Okonkwo Okonkwo ", "Okonkwo came.\nOkonkwo left.", "I met Okonkwo."]
)
def test_a_name_is_offered_also_after_a_restart(start, text):
    assistant = start()
    assert "Okonkwo" not in offers(assistant, "Oko")
    assistant.learn(text)
    assert offers(assistant, "Oko")[0] == offers(start(), "I saw oko")[0] == "Okonkwo"
    assert "Okonkwo" in offers(assistant, "I saw Okpnkw")


def test_a_new_ordinary_word_must_be_typed_twice(start):
    assistant = start()
    assistant.learn("some zibbleworth")
    assert "zibbleworth" not in offers(assistant, "zibb")
    assistant.learn("more zibbleworth")
    assert "zibbleworth" in offers(assistant, "zibb")


def test_sequences_are_learned(start):
    assistant = start()
    assert "heron" not in offers(assistant, "I saw the purple ")
    assistant.learn("We fed the purple heron.\nLook at the purple heron!")
    assert offers(assistant, "I saw the purple ")[0] == "heron"


def test_a_capital_is_learned_but_shouting_is_not(start):
    assistant = start()
    assistant.learn("CLICK HERE\n" * 5 + "I met Pepper, and Pepper barked at Pepper.")
    assert "Here" in offers(assistant, "Done. Her")
    assert "here" in offers(assistant, "It is her")
    assert "Pepper" in offers(assistant, "I walked pepp")


@pytest.mark.parametrize(
    ("slip", "meant"), [("tbe", "the"), ("recieve", "receive"), ("nesesary", "necessary")]
)
def test_near_misses_wait_for_review(start, slip, meant):
    assistant = start()
    assistant.learn(f"{slip} " * 5)
    for before in ("", f"{slip} " * 5):
        assert offers(assistant, before + slip[:-1])[0] == meant
        assert slip not in offers(assistant, before + slip[:-1], 30)
    assert assistant.overview("").held_back == ((slip, meant),)
    assistant.add(slip)
    assert slip in offers(assistant, slip[:-1])
    assert not assistant.overview("").held_back


@pytest.mark.parametrize("secret", SECRETS)
def test_secrets_are_never_stored_or_offered(start, store, secret):
    assistant = start()
    text = f"mine is {secret} \n" * 3
    assistant.learn(text)
    assert b"mine" in on_disk(store)
    assert not any(part in on_disk(store) for part in (b"xk", b"pq", b"4111"))
    for typed in ("", "xk", "Xk", "pq"):
        offered = " ".join(offers(assistant, f"{text}mine is {typed}", 10)).lower()
        assert not any(part in offered for part in ("xkp", "xkq", "pql", "pq9"))


def test_no_sentence_is_stored(start, store):
    start().learn("the quick brown fox jumps over it")
    assert b"quick brown" in on_disk(store)
    assert b"quick brown fox" not in on_disk(store)


def test_a_documents_words_guide_at_once_and_are_not_stored(start, store):
    assistant = start()
    assert offers(assistant, "We met Okonkwo. Then Oko")[0] == "Okonkwo"
    assert "Okonkwo" in offers(assistant, "Ask Chinua Okonkwo. Ask Chinua ")
    assert assistant.predictor.suggest("Then Oko", 1, after=" came. We met Okonkwo.") == ["Okonkwo"]
    assert "Okonkwo" not in offers(assistant, "Then Oko")
    assert b"okonkwo" not in on_disk(store)


PIECES = ["Okonkwo ", "the ", "heron ", "purple heron. ", "Mr. ", "\n", "Oko", "h", ", "]


@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), min_size=1, max_size=4)
)
def test_a_reply_does_not_depend_on_earlier_requests(english, texts):
    replies = [english.suggest(text, 5) for text in texts]
    english.suggest("")
    assert english.suggest(texts[-1], 5) == replies[-1]


def test_a_forgotten_word_is_gone_everywhere(start, store):
    assistant = start()
    filler = " ".join(f"w{a}{b}{c}" for a in "abcdefgh" for b in "abcdefgh" for c in "abcdefgh")
    assistant.learn(f"{filler}\nAsk Okonkwo now, OKONKWO, okonkwo, about Okonkwo's yams. {filler}")
    assistant.stop_offering("OKONKWO")
    assert b"okonkwo" not in on_disk(store)
    assert b"yams" in on_disk(store)
    assert "Okonkwo" not in offers(assistant, "Ask Okonkwo now. Ask Oko", 10)
    assistant.learn("Ask Okonkwo again")
    assert b"okonkwo" not in on_disk(store)


def test_a_hidden_word_stays_hidden_until_restored(start):
    start().stop_offering("Tomorrow")
    assistant = start()
    assistant.learn("see you tomorrow\n" * 3)
    for typed in ("tomor", "tpmorrow"):
        assert "tomorrow" not in offers(assistant, f"see you tomorrow, see you {typed}", 30)
    assert assistant.overview("").hidden == ("tomorrow",)
    assistant.profile.set_hidden("tomorrow", False)
    assert offers(assistant, "see you tomor")[0] == "tomorrow"


def test_swear_words_come_from_no_source_unless_added_by_hand(start):
    assistant = start()
    assistant.learn("oh shit, fuckwittery\n" * 5)
    for typed in ("oh ", "oh shi", "oh shiy", "oh fuckw"):
        assert not {"shit", "fuckwittery"} & set(
            offers(assistant, f"oh shit, fuckwittery {typed}", 30)
        )
    assistant.add("shit")
    assert "shit" in offers(assistant, "oh shi")


def test_export_erase_and_import(start, store, tmp_path):
    assistant = start()
    assistant.learn("We fed Okonkwo the purple heron, the purple heron")
    assistant.add("TextNext")
    assistant.stop_offering("tomorrow")
    assistant.profile.replace_snippet("", Snippet("sig", "Yours,\nJo"))
    before, export = assistant.profile.contents(), tmp_path / "words.json"
    assert "Exported" in assistant.export_to(export)
    assert export.stat().st_mode & 0o077 == 0 or sys.platform == "win32"
    assistant.profile.erase()
    assert not any(word in on_disk(store) for word in (b"okonkwo", b"tomorrow", b"yours", b"heron"))
    assert "Okonkwo" not in offers(assistant, "Oko")
    for _ in range(2):
        assert assistant.import_from(export) == "words.json was imported."
        assert assistant.profile.contents() == before
    assistant.profile.replace_snippet("sig", Snippet("sig", "Bye"))
    assistant.import_from(export)
    assert assistant.profile.contents().snippets == {"sig": "Bye", "sig2": "Yours,\nJo"}


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: text[:-5], "not a whole export"),
        (lambda text: text.replace('"format": 3', '"format": 4'), "newer"),
        (lambda text: text.replace("1.0", "NaN"), "damaged"),
        (lambda text: text.replace('"heron"', "5"), "damaged"),
    ],
)
def test_a_bad_import_changes_nothing(start, tmp_path, damage, said):
    assistant, export = start(), tmp_path / "words.json"
    assistant.learn("purple heron")
    assistant.export_to(export)
    assistant.profile.erase()
    export.write_text(damage(export.read_text()))
    assert said in assistant.import_from(export)
    assert not assistant.profile.words


@pytest.mark.parametrize(
    ("before", "trigger"),
    [
        ("sig", "sig"),
        ("Bye.\nSig", "Sig"),
        ("see my sig", "my sig"),
        ("at;ad", ";ad"),
        ("resig", None),
        ("sig ", None),
        ("sign", None),
    ],
)
def test_triggers(before, trigger):
    snippet = SnippetMatcher({"sig": "a", "my sig": "b", ";ad": "c"}).triggered_by(before)
    assert (snippet and snippet.trigger) == trigger


def test_words_that_only_change_places_change_the_reply(english):
    assert "zebra" in english.suggest("so purple zebra heron and purple ")
    assert "zebra" not in english.suggest("so purple heron zebra and purple ")


def test_a_word_left_half_typed_leads_to_the_whole_word(start):
    assistant = start()
    assistant.learn("tomor\n" * 9)
    assert offers(assistant, "tomor")[0] == "tomorrow"


@given(st.lists(st.sampled_from(["We", "met", "Jo's", "cat,", "42", "left."]), max_size=8))
def test_sequences_are_counted_under_the_contexts_that_they_are_looked_up_by(chunks):
    text, language = " ".join(chunks), load_language("en")
    assert tally_text(text, language).sequences == Counter(
        (context, fold(token))
        for sentence in learnable_sentences(text, language)
        for place, token in enumerate(sentence)
        if is_word(token)
        for context in contexts_of(sentence[:place])
    )
