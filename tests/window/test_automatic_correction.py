import pytest

from textnext_desktop.prediction.predictor import Predictor


@pytest.fixture
def typist(writer):
    writer.set(automatic_correction=True)
    return writer


def typed(writer, text):
    for key in text:
        writer.type(key)
        writer.learned()
    return writer.text_with_caret


def test_it_is_off_by_default(writer):
    assert typed(writer, "I left becuase ") == "I left becuase |"


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("I left becuase it", "I left because it"),
        ("Teh end ", "The end "),
        ("I dont, ", "I don't, "),
        ("👍🏽 We recieved. ", "👍🏽 We received. "),
    ],
)
def test_a_sure_correction_is_made(typist, text, result):
    assert typed(typist, text) == f"{result}|"


@pytest.mark.parametrize(
    "text",
    [
        "a letter form my ",
        "I met Okonkwo and Jonh ",
        "a zibbleworth ",
        "My password is becuase ",
        "see becuase.org ",
        "the bax ",
        "good matchups and overscheduled days ",
    ],
)
def test_anything_else_is_left(typist, text):
    assert typed(typist, text) == f"{text}|"


@pytest.mark.parametrize("key", ["Backspace", "Ctrl+Z"])
def test_one_key_takes_it_back_for_good(typist, open_window, english_tables, key):
    assert typed(typist, "I left becuase ") == "I left because |"
    assert [s.cursor.selectedText() for s in typist.editor.extraSelections()] == ["because"]
    typist.press(key)
    assert typist.text_with_caret == "I left becuase |"
    assert typed(typist, "and becuase ") == "I left becuase and becuase |"
    later = open_window(lambda _, profile: Predictor(english_tables, profile))
    assert typed(later, "Teh end, becuase ") == "The end, becuase |"


def test_backspace_erases_as_usual_after_another_key(typist):
    typed(typist, "I left becuase i")
    typist.press("Backspace", "Backspace")
    assert typist.text_with_caret == "I left because|"


def test_a_quick_typist_loses_no_key(typist):
    typist.type("I left becuase teh bus ca", settle=False)
    typist.learned()
    assert "because" in typist.text
    typist.press("Backspace")
    assert typist.text_with_caret.endswith(" bus c|")


def test_the_slip_is_not_learned_even_where_enter_ends_it(typist):
    typist.type("We left early becuase")
    typist.press("Return")
    typist.learned()
    assert typist.text.split() == ["We", "left", "early", "because"]
    learned = typist.learned()
    assert "early" in learned
    assert "becuase" not in learned


def test_nothing_is_stored_while_learning_is_paused(typist):
    typist.set(learning=False)
    typed(typist, "I left becuase ")
    typist.press("Backspace")
    assert typed(typist, "becuase ") == "I left becuase becuase |"
    assert not typist.worker.submit(lambda assistant: assistant.profile.hidden).result(60)


def test_typing_goes_on_after_the_space_when_a_correction_is_redone(typist):
    typist.type("I went becuase ")
    typist.qtbot.waitUntil(lambda: typist.text == "I went because ")
    typist.press("Ctrl+Z")
    assert typist.text_with_caret == "I went becuase |"
    typist.press("Ctrl+Shift+Z")
    assert typist.text_with_caret == "I went because |"


def test_a_word_from_a_pause_is_not_stored_when_its_correction_is_taken_back(typist):
    typist.set(learning=False)
    typed(typist, "I left becuase")
    typist.set(learning=True)
    assert typed(typist, " ") == "I left because |"
    typist.press("Backspace")
    assert typist.text.startswith("I left becuase")
    assert not typist.worker.submit(lambda assistant: set(assistant.profile.hidden)).result(60)
