import pytest

from .test_drafts import abandon

RUSSIAN = "Привет, Анна! Спасибо за твоё письмо.\r\nЗавтра мы поедем в город.\r\n"
STRAYS = {
    "in the middle": ("Zoë\r\n".encode() + b"\x92\xff" + "café".encode(), "byte 7, on line 2"),
    "cut off": ("Zoë 👍".encode()[:-1], "byte 6, on line 1"),
    "after a mark": ("\ufeffa".encode() + b"\xe9 b", "byte 5, on line 1"),
    "half an emoji": ("é".encode() * 9 + b"\xed\xa0\xbd", "byte 19, on line 1"),
}


@pytest.fixture
def letter(tmp_path):
    return tmp_path / "letter.txt"


@pytest.mark.parametrize(
    ("codec", "text", "name"),
    [
        ("cp1251", RUSSIAN, "WINDOWS-1251"),
        ("koi8-r", RUSSIAN, "KOI8-R"),
        ("cp932", "こんにちは\r\n", "CP932"),
        ("utf-16-le", "Dear Zoë\r\n", "UTF-16-LE"),
    ],
)
def test_the_encoding_is_guessed_shown_and_kept(writer, letter, codec, text, name):
    letter.write_bytes(text.encode(codec))
    writer.window.files.open(letter)
    status = writer.window.status
    assert (writer.text, status.encoding.text()) == (text, name)
    assert (f"{name}, which is a guess" in status.currentMessage()) == ("UTF" not in name)
    writer.type(text[0])
    writer.press("Ctrl+S")
    assert letter.read_bytes() == (text[0] + text).encode(codec)


def test_a_refused_file_opens_with_a_chosen_encoding(writer, letter):
    letter.write_bytes("Hi\n".encode("utf-16-le"))
    writer.window.files.open(letter)
    writer.choose("Choose an encoding", "UTF-16-LE (Unicode, Windows)")
    assert writer.text == "Hi\n"


def test_an_encoding_that_does_not_fit_is_refused(writer, letter):
    letter.write_bytes(b"caf\xe9")
    writer.window.files.open(letter)
    writer.choose("WINDOWS-1252", "UTF-8 (Unicode)")
    assert writer.text == "café"
    assert writer.notice == f"{letter} cannot be opened: byte 4, on line 1, is not UTF-8."


@pytest.mark.parametrize(("content", "place"), STRAYS.values(), ids=STRAYS)
def test_stray_bytes_are_named_and_then_kept(writer, open_window, letter, content, place):
    letter.write_bytes(content)
    writer.window.files.open(letter)
    assert f"{place}, is not UTF-8" in writer.notice
    writer.click("Open anyway")
    assert set(content.decode("utf-8-sig", "ignore")) < set(writer.text)
    writer.press("Ctrl+End")
    writer.type(" Ж")
    abandon(writer)
    open_window().press("Ctrl+S")
    assert letter.read_bytes() == content + " Ж".encode()


def test_half_a_character_of_utf_16_is_kept(writer, letter):
    letter.write_bytes(b"\xff\xfea\0b")
    writer.window.files.open(letter)
    writer.click("Open anyway")
    writer.type("x")
    writer.press("Ctrl+S")
    assert letter.read_bytes() == b"\xff\xfex\0a\0b"


def test_a_stand_in_is_an_ordinary_character_in_a_sound_file(writer, letter):
    letter.write_bytes("\uef80".encode())
    writer.window.files.open(letter)
    writer.type("\uef41")
    writer.press("Ctrl+S")
    assert letter.read_bytes() == "\uef41\uef80".encode()


@pytest.mark.parametrize("answer", ["Save", "Cancel"])
def test_turning_a_file_into_utf_8_shows_the_guess_and_a_sample(writer, letter, answer):
    text = "Plain words.\r\n" * 99 + RUSSIAN
    letter.write_bytes(text.encode("cp1251"))
    writer.window.files.open(letter)
    writer.type("é")
    writer.will_answer(answer)
    writer.press("Ctrl+S")
    assert "WINDOWS-1251, which has no “é”. It reads so:\n\nПривет, Анна!" in writer.questions[0]
    saved = f"é{text}".encode() if answer == "Save" else text.encode("cp1251")
    assert letter.read_bytes() == saved


def test_a_wrong_encoding_is_put_right_with_the_changes_kept(writer, letter):
    letter.write_bytes(RUSSIAN.encode("cp1251"))
    writer.window.files.open(letter)
    writer.choose("WINDOWS-1251", "WINDOWS-1252 (Western)")
    writer.refocus()
    writer.type("Ж café ")
    writer.will_answer("Retry")
    writer.press("Ctrl+S")
    writer.pick("WINDOWS-1251 (Cyrillic)")
    assert "Ïðèâåò" in writer.questions[0]
    assert (writer.text, letter.read_bytes()) == (f"Ж café {RUSSIAN}", RUSSIAN.encode("cp1251"))
    writer.refocus()
    writer.will_answer("Save")
    writer.press("Ctrl+S")
    assert letter.read_bytes() == f"Ж café {RUSSIAN}".encode()
