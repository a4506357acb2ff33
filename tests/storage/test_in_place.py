import os
import subprocess
import sys

import pytest

from textnext_desktop.storage.atomic import replacing
from textnext_desktop.storage.folders import safety_copies_folder
from textnext_desktop.storage.in_place import mend_torn_files
from textnext_desktop.storage.text_file import read_document

OLD = b"the old text\n" * 1000
# It dies, with no cleaning up, once so many bytes of the file are overwritten.
SAVE = """
import os, sys
from pathlib import Path
from textnext_desktop.storage import atomic, in_place

def fill(file, content):
    file.seek(0)
    file.write(content[: int(sys.argv[2])])
    os._exit(9)

in_place._fill = fill
with atomic.replacing(Path(sys.argv[1])) as file:
    file.write(sys.stdin.buffer.read())
"""


@pytest.fixture
def letter(tmp_path):
    (tmp_path / "letter").write_bytes(OLD)
    (tmp_path / "link").hardlink_to(tmp_path / "letter")
    return tmp_path / "letter"


def kill_while_saving(path, new, written):
    command = [sys.executable, "-c", SAVE, path, str(written)]
    assert subprocess.run(command, input=new).returncode == 9


def copies():
    return list(safety_copies_folder().glob("*"))


@pytest.mark.parametrize(("lines", "written"), [(100, 700), (100, 10**6), (3000, 20_001)])
def test_a_save_that_was_killed_is_finished_under_either_name(letter, lines, written):
    new = b"A NEW ONE\n" * lines
    kill_while_saving(letter, new, written)
    assert letter.read_bytes() not in (OLD, new)
    assert read_document(letter.with_name("link")).text == new.decode()
    assert (letter.stat().st_nlink, len([*letter.parent.iterdir()]), copies()) == (2, 2, [])


@pytest.mark.parametrize("since", [OLD, b"theirs", OLD.replace(b"old", b"own"), OLD * 2])
def test_what_someone_wrote_since_is_left_alone(letter, since):
    kill_while_saving(letter, b"A NEW ONE\n" * 100, 500)
    letter.write_bytes(since)
    mend_torn_files()
    assert (letter.read_bytes(), copies()) == (since, [])


def test_a_file_that_is_out_of_reach_is_mended_when_it_is_back(letter):
    kill_while_saving(letter, b"new", 2)
    away = letter.rename(letter.with_name("away"))
    mend_torn_files()
    away.rename(letter)
    mend_torn_files()
    assert letter.read_bytes() == b"new"


def test_an_unfinished_safety_copy_is_dropped(letter):
    kill_while_saving(letter, b"new", 0)
    (copy,) = safety_copies_folder().glob("*.zip")
    os.truncate(copy, 5000)
    mend_torn_files()
    assert (letter.read_bytes(), copies()) == (OLD, [])


def test_nothing_is_overwritten_without_a_safety_copy(letter):
    safety_copies_folder().touch()
    with pytest.raises(OSError, match="needs a safety copy"), replacing(letter) as file:
        file.write(b"new")
    assert (letter.read_bytes(), len([*letter.parent.iterdir()])) == (OLD, 2)
