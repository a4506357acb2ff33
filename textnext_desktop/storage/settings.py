"""The choices that the window remembers."""

import json
from collections.abc import Container
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from textnext_desktop.storage.atomic import replacing, set_aside

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Settings:
    model: str = ""
    """A path, or nothing for the built-in model."""
    learning: bool = True
    learning_elsewhere: bool = False
    """Whether the input method learns too."""
    ghost_text: bool = True
    automatic_space: bool = True
    confident_only: bool = False
    swear_words: bool = False
    spelling: str = "both"
    underline: bool = True
    phrases: bool = True
    neural: bool = True
    """Whether the neural model is used, once it is installed."""
    neural_offer_dismissed: bool = False

    keyboard_shown: bool = True
    layout: str = ""
    """A keyboard layout, or nothing for that of the model's language."""
    automatic_capitals: bool = False
    key_size: int = 44

    theme: str = "system"
    font: str = ""
    """A family, or nothing for the system's."""
    font_size: int = 15
    line_spacing: int = 100

    dwell: bool = False
    dwell_ms: int = 900
    switches: int = 0
    scan_ms: int = 1200
    repeat_guard_ms: int = 0
    speak_suggestions: bool = False
    speech_rate: int = 100

    hotkeys: dict[str, str] = field(default_factory=dict)
    """By command, where they differ from the defaults."""
    recent_files: list[str] = field(default_factory=list)
    window_width: int = 920
    window_height: int = 720
    window_maximised: bool = False


STEPS = {
    "key_size": range(44, 101, 8),
    "font_size": range(8, 73),
    "line_spacing": range(100, 251, 25),
    "dwell_ms": range(300, 5001, 100),
    "scan_ms": range(300, 6001, 100),
    "repeat_guard_ms": range(0, 2001, 100),
    "speech_rate": range(50, 201, 10),
}
_CHOICES: dict[str, Container[object]] = {
    "spelling": ("both", "us", "uk"),
    "theme": ("system", "light", "dark", "contrast"),
    "switches": range(3),
    "window_width": range(1, 20_000),
    "window_height": range(1, 20_000),
} | {name: range(steps[0], steps[-1] + 1) for name, steps in STEPS.items()}


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "settings.json"

    def read(self) -> tuple[Settings, str]:
        """The settings, and a message for the user if the defaults had to stand in."""
        try:
            try:
                return _settings_from(self._stored()), ""
            except (ValueError, RecursionError):
                kept = set_aside(self._path)
                return Settings(), f"The settings file was damaged, and was set aside as {kept}."
        except OSError as error:
            return Settings(), f"The settings in {self._path} cannot be read: {error.strerror}."

    def peek(self) -> Settings:
        """For those who cannot tell the user of damage, and so leave it for the window to find."""
        try:
            return _settings_from(self._stored())
        except (OSError, ValueError, RecursionError):
            return Settings()

    def change(self, **changes: Any) -> None:
        """What another window or a later version stored is kept. Raises OSError."""
        self.read()  # sets a damaged file aside
        stored = {"format": FORMAT_VERSION} | self._stored() | changes
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(self._path, mode=0o600) as file:
            file.write(json.dumps(stored, indent=2).encode())

    def _stored(self) -> dict[str, Any]:
        try:
            stored = json.loads(self._path.read_bytes())
        except FileNotFoundError:
            return {}
        if not isinstance(stored, dict):
            raise ValueError("not an object")
        return stored


def _settings_from(stored: dict[str, Any]) -> Settings:
    defaults = asdict(Settings())
    values = {name: stored.get(name, default) for name, default in defaults.items()}
    if any(type(values[name]) is not type(default) for name, default in defaults.items()):
        raise ValueError("a value of the wrong kind")
    if not all(
        type(text) is str for text in (*values["hotkeys"].values(), *values["recent_files"])
    ):
        raise ValueError("a value of the wrong kind")
    # A later version may know more choices, so one that is unknown here is no damage.
    unknown = {name: defaults[name] for name in _CHOICES if values[name] not in _CHOICES[name]}
    return Settings(**values | unknown)
