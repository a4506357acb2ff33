import json
import random

import pytest

from textnext_desktop.storage.settings import Settings, SettingsFile

AIDS = {"dwell": True, "switches": 2, "hotkeys": {"switch_choose": "F5", "model": "F10"}}
SOUND = json.dumps(AIDS)[:-1]


@pytest.mark.parametrize(
    "rest",
    [
        ', "learning": false, "font_size": "big"}',
        ', "learning": "false"}',
        ', "learning": null}',
        ', "learning": 1}',
        ', "recent_files": [3]}',
        ', "learning": false,}',
        ', "learning": True}',
        ', "learning": fal',
        ', "font": "\udcff"}',
        "\0\0\0\0",
    ],
)
def test_damage_ends_no_pause_and_takes_no_aid(tmp_path, rest):
    content = (SOUND + rest).encode(errors="surrogateescape")
    (tmp_path / "settings.json").write_bytes(content)
    assert not SettingsFile(tmp_path).peek().learning
    settings, message = SettingsFile(tmp_path).read()
    assert settings == Settings(**AIDS, learning=False, font=settings.font)
    assert "Learning is paused" in message
    aside = tmp_path / "settings.json.damaged-1"
    assert aside.read_bytes() == content
    aside.unlink()
    assert SettingsFile(tmp_path).read() == (settings, "")


def test_one_bad_value_does_not_pause_what_is_plainly_on(tmp_path):
    (tmp_path / "settings.json").write_text(SOUND + ', "learning": true, "model": 5}')
    settings, message = SettingsFile(tmp_path).read()
    assert (settings, "set aside" in message, "paused" in message) == (
        Settings(**AIDS),
        True,
        False,
    )


def test_no_cut_of_a_paused_file_ends_the_pause(tmp_path):
    SettingsFile(tmp_path).change(learning=False, **AIDS)
    path, chance = tmp_path / "settings.json", random.Random(3)
    whole = path.read_bytes()
    for cut in range(len(whole)):
        path.write_bytes(whole[:cut] + chance.choice([b"", b"\0" * 9, b"\xff"]))
        assert not SettingsFile(tmp_path).peek().learning


def test_a_change_to_a_damaged_file_keeps_the_pause(tmp_path):
    (tmp_path / "settings.json").write_text("")
    SettingsFile(tmp_path).change(font_size=20)
    assert SettingsFile(tmp_path).read() == (Settings(font_size=20, learning=False), "")


def test_an_unreadable_file_pauses(tmp_path):
    (tmp_path / "settings.json").mkdir()
    settings, message = SettingsFile(tmp_path).read()
    assert not settings.learning
    assert "cannot be read" in message
    assert "Learning is paused" in message


def test_a_kill_just_after_setting_aside_ends_no_pause(tmp_path):
    (tmp_path / "settings.json.damaged-1").write_text("{")
    assert not SettingsFile(tmp_path).peek().learning


def test_a_file_that_vanishes_ends_no_pause(tmp_path):
    file = SettingsFile(tmp_path)
    file.change(learning=False)
    (tmp_path / "settings.json").unlink()
    file.change(font_size=20)
    assert not SettingsFile(tmp_path).peek().learning


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_no_damage(tmp_path, codec):
    (tmp_path / "settings.json").write_text(SOUND + "}\r\n", encoding=codec)
    assert SettingsFile(tmp_path).read() == (Settings(**AIDS), "")
