import mailbox
import zipfile
from contextlib import closing
from email.message import EmailMessage

import pytest

from textnext_desktop.personal.writings import limits
from textnext_desktop.personal.writings.answers import Answers
from textnext_desktop.personal.writings.learning import learn_files

from ..building import write


def taught(*paths, **answers):
    texts = []
    *_, last = learn_files(paths, lambda text: not texts.append(text), answers=Answers(**answers))
    return [line.strip() for line in "".join(texts).splitlines() if line.strip()], last.problems


def test_text_as_notepad_saves_it(tmp_path):
    (tmp_path / "a.txt").write_bytes("From the café.\r\nBye".encode("utf-16"))
    assert taught(tmp_path / "a.txt") == (["From the café.", "Bye"], ())


def test_markdown_without_its_code_links_and_quotations(tmp_path):
    text = (
        "---\ntitle: skipped\n---\n# My *own* title\n\n"
        "A wrapped\n[line](http://skipped.org) of `skipped`"
        " text.\n\n> skipped\n\n```\nskipped\n```\n\n- an item\n"
    )
    lines = ["My own title", "A wrapped line of  \ufffc  text.", "an item"]
    assert taught(write(tmp_path / "a.md", text)) == (lines, ())


def test_a_word_document_without_its_deleted_text(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.docx", "w") as archive:
        archive.writestr(
            "word/document.xml",
            '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
            "<w:body><w:p><w:r><w:t>Dear Oko</w:t></w:r><w:r><w:t>nkwo,</w:t><w:tab/></w:r>"
            "<w:del><w:r><w:delText>skipped</w:delText></w:r></w:del><w:r><w:t>hello</w:t></w:r></w:p>"
            "<w:tbl><w:tr><w:tc><w:p><w:r><w:t>A cell</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"
            "</w:body></w:document>",
        )
    assert taught(tmp_path / "a.docx") == (["Dear Okonkwo, hello", "A cell"], ())


def mbox(path, *messages):
    with closing(mailbox.mbox(path)) as box:
        for sender, receiver, body, *headers in messages:
            message = EmailMessage()
            message["From"], message["To"] = sender, receiver
            for header in headers:
                message[header] = receiver
            message.set_content(body, "html" if body.startswith("<") else "plain", cte="base64")
            message.add_attachment("skipped attachment", filename="notes.txt")
            box.add(message)
    return path


@pytest.mark.parametrize(
    "body",
    [
        "My café.\n\nOn Monday, Al <al@example.org>\nwrote:\n\n> skipped\n>> skipped\n",
        "Am Montag schrieb Al:\n> skipped\n\nMy café.\n-- \nskipped signature\n",
        "My café.\n\n-----Original Message-----\nskipped\n",
        "My café.\n\nFrom: Al\nSent: Monday\n\nskipped\n",
        "My café.\n---------- Forwarded message ---------\nskipped\n",
        "<style>no</style><p>My caf&eacute;.</p><div>Al wrote:</div><blockquote><p>no</blockquote>",
    ],
)
def test_of_a_mailbox_only_the_owners_own_words(tmp_path, body):
    path = mbox(
        tmp_path / "Sent",
        ("al@example.org", "me@example.org", "skipped"),
        ("al@example.org", "me@example.org", "skipped"),
        ("Me <ME@example.org>", "bo@example.org", body),
    )
    assert taught(path) == (["My café."], ())


@pytest.mark.parametrize(
    ("headers", "lines"), [(["Received"], []), (["Delivered-To"], ["Mine"]), ([], [])]
)
def test_in_mail_between_two_people_the_other_is_never_taken_for_the_owner(
    tmp_path, headers, lines
):
    theirs = [("mum@x.org", "me@x.org", "Theirs", *headers)] * 3
    assert taught(mbox(tmp_path / "a.mbox", *theirs, ("me@x.org", "mum@x.org", "Mine")))[0] == lines


def test_files_that_cannot_be_used_are_named_and_the_rest_is_learned(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_TEXT", 1000)
    bad = {
        write(tmp_path / "a.docx", "text"): "not a Word document",
        write(tmp_path / "b.png", "\0" * 99): "not text",
        write(tmp_path / "c.txt", "word " * 999): "larger than",
        tmp_path / "d.txt": "cannot be read",
        mbox(
            tmp_path / "in.mbox", ("al@x.org", "me@x.org", "a"), ("bo@x.org", "me@x.org", "b")
        ): "no text of your own",
    }
    lines, problems = taught(*bad, write(tmp_path / "e.txt", "Mine"))
    assert lines == ["Mine"]
    for (path, cause), problem in zip(bad.items(), problems, strict=True):
        assert problem.startswith(path.name) and cause in problem


def test_a_long_file_goes_in_parts_and_can_be_left(tmp_path):
    texts = []
    steps = learn_files(
        [write(tmp_path / "a.txt", "some words here\n" * 20_000)],
        lambda text: not texts.append(text),
    )
    assert next(step for step in steps if step.words).share < 0.3
    assert len(texts) == 1
    assert [*steps][-1].words == len("".join(texts).split()) == 60_000
