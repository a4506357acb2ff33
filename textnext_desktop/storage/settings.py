"""The choices that the window remembers."""

import json
import re
from collections.abc import Container
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message, joined
from textnext_desktop.storage.atomic import replacing, set_aside
from textnext_desktop.storage.decoding import decode

FORMAT_VERSION = 1
_NAME = re.compile(r'"(\w+)"\s*:\s*')
_SALVAGED_CHARACTERS = 20_000
_PAUSED = Message("Learning is paused until you resume it.")


@dataclass(frozen=True)
class Settings:
    language: str = "en"
    """The code of one that is built in."""
    model: str = ""
    """The path of the user's own model, which then stands in for the language's."""
    learning: bool = True
    learning_elsewhere: bool = False
    """Whether what a physical keyboard types in other applications is learned too."""
    follow_keyboard: bool = True
    """Whether the floating keyboard offers words at the caret, on Windows."""
    ghost_text: bool = True
    automatic_space: bool = True
    confident_only: bool = False
    offer_once: str = "scanning"
    """When a word that was typed past is not offered again: on, off, or under scanning."""
    swear_words: bool = False
    spelling: str = "both"
    underline: bool = True
    automatic_correction: bool = False
    suggestions: int = 3
    phrases: bool = True
    neural: bool = True
    """Whether the neural model is used, once it is installed."""
    neural_offer_dismissed: bool = False

    keyboard_shown: bool = True
    layout: str = ""
    """With none, it is the scanning one while switches are on, and otherwise the language's."""
    automatic_capitals: bool = True
    word_keys: bool = True
    key_size: int = 44

    menu_language: str = ""
    """The code of a translation, or nothing to follow the system."""
    theme: str = "system"
    font: str = ""
    """A family, or nothing for the system's."""
    font_size: int = 15
    line_spacing: int = 100
    letter_spacing: int = 0
    """What is added, in percent."""
    page_tint: str = "none"

    dwell: bool = False
    dwell_ms: int = 900
    switches: int = 0
    scan_ms: int = 1200
    first_step: int = 150
    """In percent of the others."""
    likely_first: bool = True
    hold_to_leave: bool = True
    scan_cues: str = "off"
    mouse_switches: str = "off"
    repeat_guard_ms: int = 0
    speak_suggestions: bool = False
    speech_rate: int = 100
    speech_volume: int = 100
    voice: str = ""
    """A name on each line, one for each language. With none, the system's own speaks."""
    speak_typed: str = "off"
    """What is spoken as it is typed: each letter, word or sentence."""

    hotkeys: dict[str, str] = field(default_factory=dict)
    """By command, where they differ from the defaults."""
    recent_files: list[str] = field(default_factory=list)
    window_width: int = 920
    window_height: int = 820
    window_maximised: bool = False
    float_places: dict[str, str] = field(default_factory=dict)
    """By screen, each a stored Placement."""
    float_screen: str = ""


STEPS = {
    "key_size": range(44, 101, 8),
    "suggestions": range(3, 10),
    "font_size": range(8, 73),
    "letter_spacing": range(0, 51, 5),
    "line_spacing": range(100, 251, 25),
    "dwell_ms": range(300, 5001, 100),
    "scan_ms": range(300, 6001, 100),
    "first_step": range(100, 401, 25),
    "repeat_guard_ms": range(0, 2001, 100),
    "speech_rate": range(50, 201, 10),
    "speech_volume": range(10, 101, 10),
}
_CHOICES: dict[str, Container[object]] = {
    "spelling": ("both", "us", "uk"),
    "offer_once": ("off", "scanning", "on"),
    "theme": ("system", "light", "dark", "contrast"),
    "page_tint": ("none", "cream", "peach", "green", "blue", "rose"),
    "speak_typed": ("off", "letter", "word", "sentence"),
    "switches": range(3),
    "scan_cues": ("off", "sound", "speech"),
    "mouse_switches": ("off", "right", "all"),
    "window_width": range(1, 20_000),
    "window_height": range(1, 20_000),
} | {name: range(steps[0], steps[-1] + 1) for name, steps in STEPS.items()}
_DEFAULTS = asdict(Settings())


@dataclass(frozen=True)
class _Stored:
    content: bytes
    values: dict[str, Any]
    """The sound ones, with those that only a later version knows."""
    settings: Settings
    is_damaged: bool


class SettingsFile:
    """Where it cannot tell whether learning was paused, it is."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._path = folder, folder / "settings.json"
        self._latest = _parse(b"{}")
        self._first: dict[str, Any] = {}
        self.has_unsaved_pause = False
        """A pause that could not be written holds in this process, and is written later."""

    def read(self) -> tuple[Settings, str]:
        """The settings, and a message for the user if defaults had to stand in."""
        try:
            stored = self._stored()
        except OSError as error:
            message = Message(
                "The settings in {path} cannot be read: {cause}.",
                path=self._path,
                cause=cause_of(error),
            )
            return self.peek(), joined(message, _PAUSED)
        if not stored.is_damaged:
            return stored.settings, ""
        message = Message("The settings file is damaged.")
        with suppress(OSError):
            message = Message(
                "The settings file was damaged, and was set aside as {path}.",
                path=self._write(stored),
            )
        paused = "" if stored.settings.learning else _PAUSED
        return stored.settings, joined(
            message, Message("What could be read of it still holds."), paused
        )

    def peek(self) -> Settings:
        """It leaves damage for `read` to tell of, and is quick enough to call at every key."""
        try:
            settings = self._stored().settings
            return replace(settings, learning=False) if self.has_unsaved_pause else settings
        except OSError:
            return replace(self._latest.settings, learning=False)

    def is_new(self) -> bool:
        """Whether no settings were ever stored here."""
        try:
            return self._stored().values in ({}, self._first)
        except OSError:
            return False

    def begin_with(self, **values: Any) -> None:
        """They hold while there is no file, and are stored with the first change."""
        self._first = values

    def change(self, **changes: Any) -> None:
        """What another window or a later version stored is kept. Raises OSError."""
        if self.has_unsaved_pause:
            changes.setdefault("learning", False)
        self.has_unsaved_pause = changes.get("learning") is False
        self._write(self._stored(), **changes)
        self.has_unsaved_pause = False

    def _write(self, stored: _Stored, /, **changes: Any) -> Path | None:
        """Returns where a damaged file went."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        kept = set_aside(self._path) if stored.is_damaged else None
        content = json.dumps({"format": FORMAT_VERSION} | stored.values | changes, indent=2)
        with replacing(self._path, mode=0o600, is_own=True) as file:
            file.write(content.encode())
        self._latest = _parse(content.encode())
        return kept

    def _stored(self) -> _Stored:
        try:
            content = self._path.read_bytes()
        except FileNotFoundError:
            is_lost = self._path.is_symlink() or any(self.folder.glob("settings.json.damaged-*"))
            is_paused = is_lost or not self._latest.settings.learning
            content = json.dumps(self._first | ({"learning": False} if is_paused else {})).encode()
        if content != self._latest.content:
            self._latest = _parse(content)
        return self._latest


def _parse(content: bytes) -> _Stored:
    try:
        found = json.loads(content)
    except (ValueError, RecursionError):
        found = None
    is_whole = isinstance(found, dict)
    if not is_whole:
        found = _salvage(decode(content, "utf-8").text) | {"learning": False}
    values = {name: value for name, value in found.items() if _is_sound(name, value)}
    is_damaged = not is_whole or len(values) < len(found)
    if is_damaged:
        values.setdefault("learning", False)
    # A later version may know more choices, so one that is unknown here is no damage.
    known = {
        name: value
        for name, value in values.items()
        if name in _DEFAULTS and value in _CHOICES.get(name, [value])
    }
    return _Stored(content, values, Settings(**known), is_damaged)


def _salvage(text: str) -> dict[str, Any]:
    """The values that are whole in broken JSON. Someone may depend on dwell or on switches."""
    values: dict[str, Any] = {}
    place = 0
    while name := _NAME.search(text, place, _SALVAGED_CHARACTERS):
        place = name.end()
        with suppress(ValueError, RecursionError):
            value, place = json.JSONDecoder().raw_decode(text, place)
            if name[1] in _DEFAULTS:
                values.setdefault(name[1], value)
    return values


def _is_sound(name: str, value: object) -> bool:
    if name not in _DEFAULTS:
        return True
    texts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return type(value) is type(_DEFAULTS[name]) and all(type(text) is str for text in texts)
