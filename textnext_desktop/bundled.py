"""Where the files and programs that ship with TextNext are."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel and the executable carry resources/ inside the package; a checkout has it alongside.
RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"
ICON = RESOURCES / "icons" / "textnext.svg"
TRANSLATIONS = RESOURCES / "translations"
BUILT_IN_MODELS = RESOURCES / "models"
BUILT_IN_MODEL = BUILT_IN_MODELS / "english.tnm"

_MODULES = {"textnext": "textnext_desktop", "textnext-cli": "textnext_desktop.cli"}


def command_for(program: str) -> list[str]:
    """Starts that program of this very installation, whatever is on the path."""
    if getattr(sys, "frozen", False):
        return [str(Path(sys.executable).with_stem(program))]
    # Without -P, a folder of the same name where it starts would be run instead.
    return [sys.executable, "-P", "-m", _MODULES[program]]
