import codecs
import re
from email.message import EmailMessage
from pathlib import Path

import pytest

from textnext_desktop.personal.writings.answers import Answers
from textnext_desktop.personal.writings.learning import learn_files
from textnext_desktop.personal.writings.quoting import own_lines

from .test_writings import taught

ME, AL, BO = "me@example.org", "al@example.org", "bo@example.org"
ENVELOPE = b"From me@example.org Mon Jan  5 10:00:00 2026\n"
_, *_CASES = re.split(
    r"^=== (.*)\n", Path(__file__).with_name("replies.txt").read_text("utf-8"), flags=re.MULTILINE
)
REPLIES = dict(zip(_CASES[::2], _CASES[1::2], strict=True))


def letter(body="Mine", sender=ME, to=AL, headers=""):
    body = body if isinstance(body, bytes) else body.encode()
    return f"From: {sender}\nTo: {to}\n{headers}\n".encode() + body + b"\n"


def save(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)
    return path


def boxed(*letters):
    return b"\n".join(ENVELOPE + one for one in letters)


def own(tmp_path, content, **answers):
    return taught(save(tmp_path / "a.eml", content), owners=[ME], **answers)[0]


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
@pytest.mark.parametrize("name", REPLIES)
def test_a_reply_gives_all_its_own_words_and_no_others(tmp_path, name, line_end):
    body = REPLIES[name]
    kind = "html" if body.startswith("<") else "plain"
    content = letter(body, headers=f"Content-Type: text/{kind}; charset=utf-8\n")
    words = re.findall(r"\w+", " ".join(own(tmp_path, content.replace(b"\n", line_end))))
    assert words == re.findall(r"\b[Mm]ine\b", body)


@pytest.mark.parametrize(
    "text",
    [
        "I wrote to the council on 5 May 2026.\nPlease bring:\ncake",
        "When: Monday at 10:00\nWhere: the hall\nBring: cake",
        "Write to al@example.org about it.\nOn Monday we can talk.",
        "Hello,\n\nI love my new iPhone.\n\nKind regards,\nJo",
    ],
)
def test_ordinary_lines_are_not_taken_for_quoting(tmp_path, text):
    assert own(tmp_path, letter(text)) == [line for line in text.splitlines() if line]


@pytest.mark.parametrize(
    ("headers", "body", "lines"),
    [
        ("Subject: Fwd: news\n", "Theirs.", []),
        ("Subject: =?utf-8?q?WG=3A_Gr=C3=BC=C3=9Fe?=\n", "Theirs.", []),
        ("In-Reply-To: <1@x>\n", "Mine.\n\nAl aliandika:\nTheirs.", ["Mine."]),
        pytest.param(f"Cc: {'(' * 5000}\n", "Mine.", ["Mine."], id="a broken address"),
        ("Auto-Submitted: auto-replied\n", "Theirs.", []),
        ("X-Gmail-Labels: Spam,Unread\n", "Theirs.", []),
        ("", "Mine.\n>From here on.", ["Mine.", "From here on."]),
        ("", "> Theirs\n>From theirs.\n\nMine.", ["Mine."]),
        ("Content-Type: text/plain; format=flowed; delsp=yes\n", "Mi \nne \n> No", ["Mine"]),
        ("Content-Type: text/html\n", "<b>Oko</b>nk<wbr>wo", ["Okonkwo"]),
    ],
)
def test_what_the_headers_tell_of_the_body(tmp_path, headers, body, lines):
    assert own(tmp_path, letter(body, headers=headers)) == lines


def test_attached_messages_and_texts_are_left_out_even_when_shown_inline(tmp_path):
    attached, message = EmailMessage(), EmailMessage()
    attached["From"] = message["From"] = ME
    attached.set_content("Theirs")
    message["Subject"] = "Fwd: news"
    message.set_content("<p>Mine</p>", "html")
    message.add_attachment(attached, disposition="inline")
    message.add_attachment("Theirs", disposition="inline")
    assert own(tmp_path, bytes(message)) == ["Mine"]


def test_a_quotation_that_only_the_html_marks_is_left_out(tmp_path):
    message = EmailMessage()
    message["From"] = ME
    message.set_content("Mine\n\nTheirs")
    message.add_alternative("Mine<blockquote>Theirs</blockquote>", "html")
    assert own(tmp_path, bytes(message)) == ["Mine"]


TWO = boxed(letter("My café.", to=AL), letter("Mine.\nFrom here on.", to=BO))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", TWO),
        ("a.md", TWO),
        ("a.txt", b"My old mail\n\n" + TWO),
        ("a.txt", TWO.replace(b"\n", b"\r")),
        ("a", b"\n\n" + TWO),
        ("a.mbox", codecs.BOM_UTF8 + TWO),
        ("a.txt", codecs.BOM_UTF8 + TWO.replace(b"\n", b"\r\n")),
        ("a.txt", TWO.decode().encode("utf-16")),
    ],
    ids=range(8),
)
def test_a_mailbox_is_known_by_its_content(tmp_path, name, content):
    path = save(tmp_path / name, content)
    assert taught(path) == (["My café.", "Mine.", "From here on."], ())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.EML", codecs.BOM_UTF8 + letter()),
        ("a.txt", letter()),
        ("a.emlx", b"%d   \n%s<plist>Theirs</plist>" % (len(letter()), letter())),
    ],
)
def test_one_saved_message(tmp_path, name, content):
    assert taught(save(tmp_path / name, content), owners=["ME@example.org"]) == (["Mine"], ())


def test_a_memo_is_not_mail(tmp_path):
    lines = ["From: Jo", "To: all", "Mine"]
    assert taught(save(tmp_path / "a.txt", "\n".join(lines).encode())) == (lines, ())


RUSSIAN = "Привет, это моё письмо о погоде в Москве."


@pytest.mark.parametrize(
    ("text", "codec", "charset"),
    [
        ("My café.", "utf-8", ""),
        ("My café.", "utf-8-sig", ""),
        ("My café.", "utf-8-sig", "utf-8"),
        ("My café.", "utf-8", "us-ascii"),
        ("My café.", "utf-8", "iso-8859-1"),
        ("My café.", "utf-8", "x-unknown"),
        ("My café.", "utf-8", "hex"),
        ("I don’t like the café.", "cp1252", "iso-8859-1"),
        (RUSSIAN, "cp1251", ""),
        (RUSSIAN, "koi8-r", "koi8-r"),
        ("こんにちは", "iso-2022-jp", "iso-2022-jp"),
    ],
)
def test_mail_with_no_charset_or_a_wrong_one(tmp_path, text, codec, charset):
    headers = f"Content-Type: text/plain; charset={charset}\n" if charset else ""
    assert own(tmp_path, letter(text.encode(codec), headers=headers)) == [text]


def test_a_message_that_cannot_be_read_is_named_and_the_others_are_learned(tmp_path):
    stray = "Café crème, thé ".encode() + b"\xff"
    lines, (problem,) = taught(save(tmp_path / "a.mbox", boxed(letter(stray), letter(to=BO))))
    assert lines == ["Mine"]
    assert "message 1, byte 20, on line 1, is not UTF-8" in problem


DELIVERED = f"Delivered-To: {ME}\n"


@pytest.mark.parametrize("received", ["", "Received: by example.org\n"])
@pytest.mark.parametrize("as_one_file", [True, False])
@pytest.mark.parametrize(
    ("folder", "letters", "writer"),
    [
        ("mail", [(ME, AL), (ME, BO)], ME),
        ("mail", [(ME, AL), (AL, ME), (AL, ME), (BO, ME)], ME),
        ("mail", [(ME, AL), (AL, ME, DELIVERED)], ME),
        ("mail", [(ME, AL, "X-Gmail-Labels: Opened,Sent\n")], ME),
        ("Sent Items", [(ME, AL)], ME),
        ("mail", [(AL, ME)], None),
        ("Sent by Al", [(AL, ME)], None),
        ("mail", [(AL, ME), (AL, ME)], None),
        ("mail", [(AL, ME), (ME, AL)], None),
        ("mail", [(AL, "undisclosed-recipients:;")], None),
        ("mail", [(AL, ME), (AL, "")], None),
        ("mail", [(AL, ME, DELIVERED), (AL, BO, DELIVERED)], None),
        ("mail", [(AL, ME), (AL, "all@example.org", "List-Id: <all>\n")], None),
    ],
)
def test_whose_mail_it_is(tmp_path, folder, letters, writer, as_one_file, received):
    contents = [letter(by, by, to, "".join([received, *more])) for by, to, *more in letters]
    contents = [boxed(*contents)] if as_one_file else contents
    paths = [save(tmp_path / folder / f"{n}.eml", one) for n, one in enumerate(contents)]
    assert set(taught(*paths)[0]) == {writer} - {None}


def test_it_is_told_whose_mail_was_read_and_several_addresses_may_be_ones_own(tmp_path):
    path = save(tmp_path / "a.mbox", boxed(*(letter(sender=who) for who in (ME, AL, BO))))
    *_, last = learn_files([path], bool, answers=Answers([ME, BO]))
    assert (last.words, last.notes) == (2, tuple(f"Mail from {w} was read." for w in (ME, BO)))


@pytest.mark.parametrize("opening", ["-----", "May 3, 2026, 10:00 UTC"])
def test_an_unmarked_quotation_in_a_reply_is_left_out(opening):
    lines = own_lines(f"Mine.\n\n{opening}\n\nTheirs.", is_reply=True)
    assert list(filter(None, lines)) == ["Mine."]
