import json
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textnext_desktop.storage.atomic import replacing
from textnext_desktop.storage.draft_file import Draft, DraftWriter, read_draft
from textnext_desktop.storage.drafts import DraftStore
from textnext_desktop.storage.text_file import Origin, TextEncoding, write_text

from ..real_window.desktop import wait_until

LONG = ("first", *(f"\r\nline {number} " + "x" * 90 for number in range(2500)))
FORMAT_1 = (
    '{"format": 1, "path": "a.txt", "on_disk": 7, "codec": "utf-16-le", "marked": true}\n'
    '[0, 0, ["Dear", "\\r\\nAnna"], 0]\n[1, 2, ["\\r\\nZo\\u00eb"], 8]\n'
)


def left_behind(folder, text, path=None):
    drafts = DraftStore(folder, pytest.fail)
    drafts.keep(Draft((text,), 0, Origin(path)))
    drafts.close()


def test_format_1_opens_whole(tmp_path):
    (tmp_path / "old.draft").write_text(FORMAT_1)
    origin = Origin(Path("a.txt"), TextEncoding("utf-16-le", True), 7)
    assert DraftStore(tmp_path, pytest.fail).recover(None) == Draft(("Dear", "\r\nZoë"), 8, origin)


@settings(max_examples=20)
@given(
    st.lists(st.tuples(st.integers(1, 2600), st.integers(0, 3), st.lists(st.text())), max_size=4)
)
def test_a_long_draft_follows_any_changes(tmp_path_factory, changes):
    path, lines = tmp_path_factory.mktemp("draft") / "a.draft", list(LONG)
    writer = DraftWriter(path)
    for first, count, new in [(0, 0, []), *changes]:
        lines[first : first + count] = new
        writer.write(draft := Draft(tuple(lines), first, Origin()))
        assert read_draft(path) == draft


def test_a_change_to_a_long_draft_is_appended_and_a_torn_one_ignored(tmp_path):
    path = tmp_path / "a.draft"
    writer = DraftWriter(path)
    writer.write(Draft(LONG, 0, Origin()))
    whole = path.read_bytes()
    writer.write(Draft(("first word", *LONG[1:]), 0, Origin()))
    longer = path.read_bytes()
    assert longer.startswith(whole) and len(longer) - len(whole) < 50
    for size in range(len(whole), len(longer)):
        path.write_bytes(longer[:size])
        assert read_draft(path).lines == LONG


@pytest.mark.parametrize("rest", [(), LONG], ids=["short", "long"])
@pytest.mark.parametrize("after", [(), ("my ",), ("my public",), ("my sec", "\nand more besides")])
def test_what_was_deleted_leaves_the_draft(tmp_path, rest, after):
    writer = DraftWriter(tmp_path / "a.draft")
    for lines in (("my ",), ("my secret",), after):
        writer.write(Draft(("Dear\n", *lines, *rest), 0, Origin()))
    assert b"secret" not in (tmp_path / "a.draft").read_bytes()


def test_what_was_deleted_leaves_a_draft_that_is_recovered(tmp_path):
    with replacing(tmp_path / "old.draft") as file:
        file.write(FORMAT_1.encode())
    Path(file.name).write_text("Anna")
    drafts = DraftStore(tmp_path, pytest.fail)
    drafts.recover(None)
    drafts.close()
    assert not any(b"Anna" in path.read_bytes() for path in tmp_path.iterdir())
    assert read_draft(tmp_path / "old.draft").lines == ("Dear", "\r\nZoë")


def test_a_draft_in_ftfys_codec_saves_the_bytes_that_it_read(tmp_path):
    content = bytes(range(1, 256))
    # As that codec read them.
    text = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in content)
    header = FORMAT_1.partition("\n")[0].replace("utf-16-le", "sloppy-windows-1252")
    change = json.dumps([0, 0, [text.replace("\x1a", "\ufffd")], 0])
    (tmp_path / "old.draft").write_text(f"{header.replace('true', 'false')}\n{change}\n")
    for _ in ("as it was", "as it is written anew"):
        drafts = DraftStore(tmp_path, pytest.fail)
        draft = drafts.recover(None)
        drafts.close()
        write_text(tmp_path / "saved", draft.lines[0], draft.origin.encoding)
        assert (tmp_path / "saved").read_bytes() == content


def test_a_living_windows_draft_is_not_taken(tmp_path):
    living = DraftStore(tmp_path, pytest.fail)
    living.keep(Draft(("mine",), 0, Origin()))
    living.wait()
    other = DraftStore(tmp_path, pytest.fail)
    assert (other.has_left_over(), other.recover(None)) == (False, None)
    living.close()
    assert other.recover(None).lines == ("mine",)


def test_a_file_gets_its_own_draft(tmp_path):
    left_behind(tmp_path, "for a", tmp_path / "a.txt")
    left_behind(tmp_path, "unnamed")
    drafts = DraftStore(tmp_path, pytest.fail)
    assert drafts.recover(tmp_path / "b.txt") is None
    assert drafts.recover(tmp_path / "a.txt").lines == ("for a",)
    assert drafts.has_left_over()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_the_user_can_read_a_draft(tmp_path):
    left_behind(tmp_path / "drafts", "secret")
    (draft,) = (tmp_path / "drafts").glob("*.draft")
    assert (draft.stat().st_mode & 0o77, draft.parent.stat().st_mode & 0o77) == (0, 0)


@pytest.mark.parametrize(
    "content",
    [
        "",
        "[]\n",
        FORMAT_1 + "[0, 1, [2], 0]\n",
        FORMAT_1[:90],
        FORMAT_1.replace("utf-16-le", "hex"),
    ],
)
def test_a_damaged_draft_is_set_aside(tmp_path, content):
    (tmp_path / "a.draft").write_text(content)
    messages = []
    assert DraftStore(tmp_path, messages.append).recover(None) is None
    assert (tmp_path / "a.draft.damaged-1").read_text() == content
    assert "set aside" in messages[0]


def test_a_newer_draft_is_left_alone(tmp_path):
    (tmp_path / "a.draft").write_text('{"format": 2}\n')
    drafts = DraftStore(tmp_path, pytest.fail)
    assert (drafts.recover(None), drafts.has_left_over()) == (None, False)
    assert (tmp_path / "a.draft").exists()


def test_a_folder_that_cannot_be_written_is_told_of_once(tmp_path):
    (tmp_path / "file").touch()
    messages = []
    drafts = DraftStore(tmp_path / "file" / "drafts", messages.append)
    for text in "ab":
        drafts.keep(Draft((text,), 0, Origin()))
        assert not drafts.wait()
    drafts.close()
    assert ["No draft of your text can be kept" in message for message in messages] == [True]


@pytest.mark.parametrize("nudge", [bool, DraftStore.wait, DraftStore.close])
def test_a_draft_that_failed_is_tried_again_with_no_further_key(tmp_path, nudge):
    (folder := tmp_path / "drafts").touch()
    drafts = DraftStore(folder, [].append)
    drafts.keep(Draft(("dear",), 0, Origin()))
    assert not drafts.wait()
    folder.unlink()
    nudge(drafts)
    (path,) = wait_until(lambda: list(folder.glob("*.draft")))
    assert read_draft(path).lines == ("dear",)
