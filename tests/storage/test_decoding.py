import codecs
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnext_desktop.storage.decoding import CODECS, Decoded, EncodingError, decode, guess_codec

ENGLISH = "Thanks for the notes. I am looking forward to it.\n"
FRENCH = "Chère Zoë, le café était très bon — “merci”, et à bientôt.\r\n"
RUSSIAN = "Привет, Анна! Спасибо за твоё письмо. Завтра мы поедем в город.\r\n"
SAVED = [
    ("cp1251", RUSSIAN),
    ("koi8-r", RUSSIAN),
    ("cp866", RUSSIAN),
    ("cp1252", FRENCH),
    ("cp1252", "We don’t know yet what it’s going to cost, but £5 won’t be enough.\r\n"),
    ("cp1252", "I don’t know.\n"),
    ("mac-roman", FRENCH.replace("\n", "")),
    ("cp1250", "Dziękuję bardzo za list, proszę pana. Jest już późno, więc kończę.\n"),
    ("cp1253", "Καλημέρα, τι κάνεις; Ευχαριστώ για το γράμμα σου.\n"),
    ("cp874", "สวัสดีครับ วันนี้อากาศดีมาก ขอบคุณสำหรับจดหมาย\n"),
    ("cp932", "こんにちは、お元気ですか。今日はいい天気ですね。\r\n"),
    ("gb18030", "你好，今天天气很好，我们一起去公园散步吧。谢谢你的来信。\n"),
    ("cp949", "안녕하세요. 오늘 날씨가 참 좋습니다. 편지 고맙습니다.\n"),
    ("utf-16-le", FRENCH),
    ("utf-16-be", FRENCH),
    ("utf-16-le", RUSSIAN),
    ("utf-32-le", ENGLISH),
]


@pytest.mark.parametrize("times", [1, 500])
@pytest.mark.parametrize(("codec", "text"), SAVED, ids=[codec for codec, _ in SAVED])
def test_text_is_read_as_it_was_written(codec, text, times):
    assert decode((text * times).encode(codec)).text == text * times


@pytest.mark.parametrize("codec", [codec for codec in CODECS if codec.startswith("utf")])
@pytest.mark.parametrize("text", ["", "a", RUSSIAN])
def test_a_mark_names_the_encoding_and_is_dropped(codec, text):
    content = f"\ufeff{text}".encode(codec)
    assert decode(content).text == decode(content, codec).text == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_any_utf_8_is_taken_for_it(text):
    assert decode(text.encode()) == Decoded(text, "utf-8")


@pytest.mark.parametrize(
    "text", ["", "%PDF-1.4 is old", "GIF89a, é", "end\x1a", '<meta charset="koi8-r">Привет']
)
def test_utf_8_is_not_taken_for_what_it_speaks_of(text):
    assert decode(text.encode()) == Decoded(text, "utf-8")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("é\né\n".encode() + b"\xff" + FRENCH.encode(), "byte 7, on line 3, is not UTF-8"),
        ("é\ré\r\n".encode() + b"\x92", "byte 8, on line 3, is not UTF-8"),
        ("don’t ".encode() + b"caf\xe9 x", "byte 12, on line 1, is not UTF-8"),
        ("Привет".encode()[:-1], "byte 11, on line 1, is not UTF-8"),
        ("Zoë 👍".encode()[:-1], "byte 6, on line 1, is not UTF-8"),
        (codecs.BOM_UTF8 + b"a\xff b", "byte 5, on line 1, is not UTF-8"),
        ("Zoë".encode("utf-16")[:-1], "byte 7, on line 1, is not UTF-16"),
    ],
)
def test_a_stray_byte_is_named_with_its_place(content, message):
    with pytest.raises(EncodingError) as caught:
        decode(content)
    assert str(caught.value) == message
    assert decode(content, caught.value.codec).text.count("\ufffd") == 1


@given(st.sampled_from([FRENCH, RUSSIAN, ENGLISH * 40 + "é’"]), st.data())
def test_no_stray_byte_garbles_utf_8(text, data):
    place = data.draw(st.integers(0, len(text)))
    stray = bytes([data.draw(st.integers(0x80, 0xFF))])
    with pytest.raises(EncodingError, match="is not UTF-8"):
        decode(text[:place].encode() + stray + text[place:].encode())


@pytest.mark.parametrize("content", [b"PK\3\4\0\0", b"\0" * 99, random.Random(1).randbytes(5000)])
def test_binary_data_is_refused(content):
    with pytest.raises(EncodingError, match="binary data"):
        guess_codec(content)


def test_the_end_of_a_large_file_counts():
    english = ENGLISH * 200_000
    assert decode((english + RUSSIAN * 5).encode("cp1251")).text.endswith(RUSSIAN)
    assert decode((english + FRENCH).encode()).text.endswith(FRENCH)
    with pytest.raises(EncodingError, match="on line 200,002, is not UTF-8"):
        decode((FRENCH + english).encode() + b"\xff")
