import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textnext_desktop.desktop.courier import Courier
from textnext_desktop.desktop.field import OtherField
from textnext_desktop.desktop.strokes import Chord, Modifier
from textnext_desktop.desktop.system import (
    DesktopError,
    FieldChanged,
    FieldView,
    FocusMoved,
    Kind,
    OtherInput,
)
from textnext_desktop.desktop.typist import ENTER, UNDO
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.session.events import Accepted, Change, Edit, TypingState
from textnext_desktop.text.language import load_language

from ..session.scenarios import scenarios
from .plain_desktop import PlainDesktop, Typing

BACKSPACE = Chord("BackSpace")
CHORDS = {
    "<Enter>": ENTER,
    "<Backspace>": BACKSPACE,
    "<Left>": Chord("Left"),
    "<Right>": Chord("Right"),
    "<Undo>": UNDO,
    "<Redo>": Chord("y", Modifier.CTRL),
}
# Programs differ on how much of these one Backspace takes, so they are never replaced.
ASTRAL = "𝐚"
# An arrow may do anything in another program, so what was known before it does not come back.
LEFT_OUT = [ASTRAL, "<Right>[bird]<Undo>"]
SENTENCE = "we saw the big wombat there"


def play(typing, steps):
    for step in steps:
        if step in CHORDS:
            typing.press(CHORDS[step])
        elif step[1:]:
            typing.typist.accept(step[1:-1])
        else:
            typing.type(step)
    return typing.finish()


@pytest.mark.parametrize(("language", "start", "steps", "result"), list(scenarios(LEFT_OUT)))
def test_scenario(language, start, steps, result):
    typing = Typing(PlainDesktop(start))
    typing.session.language = load_language(language)
    assert play(typing, steps) == result


@pytest.mark.parametrize(
    ("language", "start", "steps", "result"), list(scenarios([ASTRAL, "{", "<Left>"]))
)
def test_scenario_where_the_field_tells_nothing(language, start, steps, result):
    typing = Typing(PlainDesktop(start, Kind.UNKNOWN))
    typing.session.language = load_language(language)
    assert play(typing, steps) == result


@settings(max_examples=40)
@given(
    st.sampled_from([Kind.TEXT, Kind.UNKNOWN, Kind.TERMINAL]),
    st.booleans(),
    st.lists(
        st.sampled_from([*"ab ,.'@👍", "[Word]", "[about]", "<Undo>", "<Enter>"]), max_size=14
    ),
)
def test_what_was_there_is_never_deleted(kind, sees_other_input, steps):
    typing = Typing(PlainDesktop("Mine. |\nMine too.", kind, sees_other_input))
    text = play(typing, steps)
    assert text.startswith("Mine. ")
    assert text.endswith("|\nMine too.")


def test_a_correction_is_refused_when_the_text_has_changed_unseen():
    typing = Typing(desktop := PlainDesktop())
    typing.type("becuase")
    typing.settle()
    desktop.before = "precious"
    typing.typist.accept("because")
    typing.settle()
    assert typing.finish() == "precious|"
    assert "left it alone" in typing.messages[0]


def test_a_comma_still_arrives_when_its_space_cannot_be_taken_back():
    typing = Typing(desktop := PlainDesktop())
    typing.typist.accept("Yes")
    typing.settle()
    desktop.before = "other"
    typing.type(",a")
    assert typing.finish() == "other,a|"


def test_nothing_is_deleted_into_a_selection():
    typing = Typing(desktop := PlainDesktop())
    typing.type("teh")
    typing.settle()
    desktop.view = {"has_selection": True}
    typing.typist.accept("the")
    assert typing.finish() == "teh|"


@pytest.mark.parametrize("news", [OtherInput(), FocusMoved("mail")])
def test_other_input_ends_what_is_known_of_a_silent_field(news):
    typing = Typing(PlainDesktop(kind=Kind.UNKNOWN))
    typing.type("teh")
    typing.typist.receive(news)
    assert not typing.typist.undo()
    typing.typist.accept("the")
    assert BACKSPACE not in typing.desktop.strokes
    assert typing.finish() == "tehthe |"


def test_where_other_input_is_not_seen_a_silent_field_is_only_added_to():
    typing = Typing(PlainDesktop(kind=Kind.UNKNOWN, sees_other_input=False))
    steps = [*"tha", "[thank]", "[you]", ",", *"teh", "[the]", "<Enter>"]
    assert play(typing, steps) == "thank you, teh\n|"
    assert BACKSPACE not in typing.desktop.strokes


def test_a_word_processors_own_changes_keep_the_supplied_space():
    typing = Typing(desktop := PlainDesktop())
    desktop.edit = lambda text: text.replace("'", "’").capitalize()
    typing.type("i ")
    typing.typist.accept("don't")
    typing.settle()
    typing.type(".")
    assert typing.finish() == "I don’t. |"


def test_a_field_that_stays_empty_counts_as_silent():
    typing = Typing(desktop := PlainDesktop())
    desktop.view = {"before": ""}
    typing.type(SENTENCE)
    typing.settle()
    assert typing.session.context.caret.typed == "there"
    typing.press(ENTER)
    assert typing.worker.learned == []


def test_a_character_that_cannot_be_sent_is_told_and_not_counted():
    typing = Typing(desktop := PlainDesktop(kind=Kind.UNKNOWN))
    desktop.before, desktop.refused = "my ", "é"
    typing.type("é")
    typing.typist.accept("Egg")
    typing.settle()
    assert typing.messages[0] == "This desktop cannot type that."
    assert typing.finish() == "my |"


def test_a_word_is_put_back_if_its_correction_cannot_be_sent():
    typing = Typing(desktop := PlainDesktop())
    desktop.refused = "é"
    typing.type("cafe")
    typing.typist.accept("café")
    assert typing.finish() == "cafe|"


def test_a_desktop_that_takes_no_keys_says_why_once_for_each():
    def refuse(_):
        raise DesktopError("Allow it first.")

    desktop = PlainDesktop()
    desktop.courier = lambda report: Courier(refuse, lambda _: desktop, report)
    typing = Typing(desktop)
    for _ in range(2):
        typing.type("a")
        typing.settle()
    assert typing.messages == ["Allow it first."] * 2


def test_context_comes_from_the_field_and_follows_its_caret():
    typing = Typing(desktop := PlainDesktop("I am looking forw|"))
    assert typing.session.context.caret.typed == "forw"
    desktop.before, desktop.after = "I am loo", "king forw"
    desktop.tell(FieldChanged())
    typing.settle()
    assert typing.session.context.caret.typed == "loo"


def test_a_small_first_letter_stays_small_where_no_sentence_is_seen_to_begin():
    typing = Typing(PlainDesktop(kind=Kind.TERMINAL))
    typing.type("gi")
    assert not typing.session.context.caret.wants_capital


@pytest.mark.parametrize(
    ("kind", "program", "learned"),
    [
        (Kind.TEXT, "gedit", [SENTENCE]),
        (Kind.TEXT, "qterminal", []),
        (Kind.TERMINAL, "", []),
        (Kind.UNKNOWN, "", []),
        (Kind.PASSWORD, "", []),
    ],
)
def test_only_ordinary_text_is_learned(kind, program, learned):
    typing = Typing(PlainDesktop("It was there before.\n|", kind))
    typing.typist.receive(FocusMoved(program))
    typing.settle()
    typing.type(SENTENCE)
    typing.settle()
    typing.press(ENTER)
    assert typing.worker.learned == learned
    assert typing.finish() == f"It was there before.\n{SENTENCE}\n|"


def test_what_a_field_does_not_show_is_not_learned():
    typing = Typing(desktop := PlainDesktop("Passphrase: |"))
    desktop.view = {"before": "Passphrase: "}
    typing.type(SENTENCE)
    typing.press(ENTER)
    assert not "".join(typing.worker.learned)


def test_a_field_that_shows_only_bullets_is_a_password():
    typing = Typing(desktop := PlainDesktop())
    desktop.view = {"before": "•", "is_single_line": True}
    typing.type("t")
    typing.settle()
    assert typing.typist.field.view.kind is Kind.PASSWORD
    assert typing.typist.field.text_around_caret(9) == ("", "")


def test_nothing_of_a_password_is_kept_or_asked_about():
    typing = Typing(PlainDesktop(kind=Kind.PASSWORD))
    for news in (None, OtherInput()):
        typing.typist.receive(news)
        typing.type("hunter")
        assert typing.typist.field.text_around_caret(99) == ("", "")
    assert not any(context.caret.typed for context in typing.worker.contexts)
    assert typing.finish() == "hunterhunter|"


@pytest.mark.parametrize(("kind", "is_sent"), [(Kind.TEXT, True), (Kind.TERMINAL, False)])
def test_with_no_step_of_ours_undo_asks_only_a_text_field(kind, is_sent):
    typing = Typing(PlainDesktop("old|", kind))
    assert typing.typist.undo() == is_sent
    typing.finish()
    assert typing.desktop.strokes == [UNDO] * is_sent


def test_a_snippets_lines_do_not_send_a_message_and_one_undo_removes_it():
    typing = Typing(PlainDesktop())
    typing.type("sig")
    (label,) = typing.session.labels.ranked([], Snippet("sig", "Yours,\nJo"), caps_lock=False)
    typing.typist.accept(label)
    typing.settle()
    assert typing.desktop.text == "Yours,\nJo |"
    assert ENTER not in typing.desktop.strokes
    assert typing.typist.undo()
    assert typing.finish() == "sig|"


@pytest.mark.parametrize("text", ["rm a\nrm b", "rm a\n", "a\tb"])
def test_no_snippet_presses_enter_or_tab_in_a_terminal(text):
    typing = Typing(PlainDesktop(kind=Kind.TERMINAL))
    assert typing.typist.field.can_apply(Edit("rm a"))
    assert not typing.typist.field.can_apply(Edit(text))


def test_what_undo_brings_back_does_not_count_as_typed():
    field = OtherField(lambda _: None)
    field.take_reading(FieldView(Kind.TEXT, "It is zorb", ""))
    field.apply(Change(Accepted("sorb"), Edit("sorb ", remove_before=4), TypingState(), True))
    assert field.step(back=True)
    field.take_reading(FieldView(Kind.TEXT, "It is zorb", ""))
    assert not any(part for each in field.take_typed(is_finished=True) for part in each.typed)
