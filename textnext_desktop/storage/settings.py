"""The choices that the window remembers."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from textnext_desktop.storage.atomic import replacing, set_aside

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Settings:
    model: str = ""
    """A path, or nothing for the built-in model."""
    keyboard_shown: bool = True
    layout: str = ""
    """A keyboard layout, or nothing for that of the model's language."""
    learning: bool = True


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "settings.json"

    def read(self) -> tuple[Settings, str]:
        """The settings, and a message for the user if the defaults had to stand in."""
        try:
            try:
                return _settings_from(self._stored()), ""
            except ValueError:
                kept = set_aside(self._path)
                return Settings(), f"The settings file was damaged, and was set aside as {kept}."
        except OSError as error:
            return Settings(), f"The settings in {self._path} cannot be read: {error.strerror}."

    def change(self, **changes: Any) -> None:
        """What another window or a later version stored is kept. Raises OSError."""
        settings = replace(self.read()[0], **changes)
        stored = {"format": FORMAT_VERSION} | self._stored() | asdict(settings)
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(self._path) as file:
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
    return Settings(**values)
