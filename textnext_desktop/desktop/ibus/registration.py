"""Making the input method known to IBus, and listing it among the user's."""

import ast
import os
import shlex
import shutil
import subprocess
from pathlib import Path

from textnext_desktop.bundled import ICON, command_for
from textnext_desktop.causes import cause_of
from textnext_desktop.desktop.ibus.component import ENGINE_NAME, component_xml
from textnext_desktop.message import Message, joined
from textnext_desktop.storage.atomic import replacing
from textnext_desktop.storage.folders import desktop_config_folder, desktop_data_folder

SYSTEM_FOLDER = Path("/usr/share/ibus/component")
PACKAGED_FILE = SYSTEM_FOLDER / "textnext-packaged.xml"
_FILE_NAME = "textnext.xml"
_VARIABLE = "IBUS_COMPONENT_PATH"
_MARK = " # added by textnext-cli ibus install\n"
_X_PROFILES = (".xprofile", ".xsessionrc")
_HOW_TO_SWITCH = Message(
    "Then switch to TextNext with Super+Space, or with `ibus engine textnext`. F1 to F3 accept a "
    "word, and Shift+F1 turns suggestions off and on."
)


class RegistrationError(Exception):
    """The message names the cause, for the user."""


def own_component() -> str:
    return component_xml(command_for("textnext-cli"), ICON)


def is_set_up() -> bool:
    """Whether it is among the user's input methods."""
    return _engine_list()[2] in (_listed() or ())


def install() -> str:
    """Returns what to tell the user, as `uninstall` does. Both raise RegistrationError."""
    if not shutil.which("ibus"):
        raise RegistrationError(
            Message(
                "The desktop's service for input methods is not installed. "
                "On Debian or Ubuntu: sudo apt-get install ibus ibus-gtk3"
            )
        )
    folders = _searched_folders()
    first_step = Message("Run `ibus restart`, or log out and in again.")
    try:
        if not PACKAGED_FILE.exists() or SYSTEM_FOLDER not in folders:
            folder = next((each for each in folders if os.access(each, os.W_OK)), None)
            if folder is None:
                folder, first_step = _own_folder(), Message("Log out and in again.")
                folders.append(folder)
                _set_at_login(os.pathsep.join(map(str, folders)))
            _write(folder / _FILE_NAME, own_component())
    except OSError as error:
        raise RegistrationError(
            Message(
                "{filename} cannot be written: {cause}.",
                filename=error.filename,
                cause=cause_of(error),
            )
        ) from None
    # IBus would go on trusting its cache, which does not know of a new folder.
    _run("ibus", "write-cache", **{_VARIABLE: os.pathsep.join(map(str, folders))})
    by_hand = "" if _list_engine(is_listed=True) else Message("Add TextNext to your input methods.")
    return joined(Message("The input method is installed."), first_step, by_hand, _HOW_TO_SWITCH)


def uninstall() -> str:
    _list_engine(is_listed=False)
    try:
        for folder in (*_searched_folders(), _own_folder()):
            if (folder / _FILE_NAME).exists():
                (folder / _FILE_NAME).unlink()
        _set_at_login("")
    except OSError as error:
        raise RegistrationError(
            Message(
                "{filename} cannot be removed: {cause}.",
                filename=error.filename,
                cause=cause_of(error),
            )
        ) from None
    return Message("The input method is removed. It stops when you run `ibus restart` or log out.")


def _searched_folders() -> list[Path]:
    named = filter(None, os.environ.get(_VARIABLE, "").split(os.pathsep))
    return list(map(Path, named)) or [SYSTEM_FOLDER]


def _own_folder() -> Path:
    return desktop_data_folder() / "ibus" / "component"


def _set_at_login(value: str) -> None:
    """IBus looks in no folder of the user's unless this variable names it."""
    for_systemd = desktop_config_folder() / "environment.d" / "60-textnext-ibus.conf"
    setting = f"{_VARIABLE}={shlex.quote(value)}"
    _write(for_systemd, value and f"{setting}\n")
    for path in (Path.home() / name for name in _X_PROFILES):
        old = os.fsdecode(path.read_bytes()) if path.exists() else ""
        kept = "".join(line for line in old.splitlines(True) if not line.endswith(_MARK))
        ending = "\n" if kept and not kept.endswith("\n") else ""
        if (new := f"{kept}{ending}export {setting}{_MARK}" if value else kept) != old:
            _write(path, new)


def _write(path: Path, text: str) -> None:
    if not text and not path.is_symlink():
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(os.fsencode(text))


def _list_engine(*, is_listed: bool) -> bool:
    """Returns whether that worked."""
    if (entries := _listed()) is None:
        return False
    schema, key, entry = _engine_list()
    others = [other for other in entries if other != entry]
    _run("gsettings", "set", schema, key, repr([*others, entry] if is_listed else others))
    return is_set_up() == is_listed


def _engine_list() -> tuple[str, str, object]:
    """Its schema and key, and our entry in it. GNOME keeps a list of its own."""
    if "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        return "org.gnome.desktop.input-sources", "sources", ("ibus", ENGINE_NAME)
    return "org.freedesktop.ibus.general", "preload-engines", ENGINE_NAME


def _listed() -> list[object] | None:
    shown = _run("gsettings", "get", *_engine_list()[:2])
    return list(ast.literal_eval(shown[shown.index("[") :])) if "[" in shown else None


def _run(*command: str, **variables: str) -> str:
    try:
        environment = os.environ | variables
        return subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=10
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
