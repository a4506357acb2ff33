"""Where the files that ship with TextNext are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel and the executable carry resources/ inside the package; a checkout has it alongside.
RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"
BUILT_IN_MODEL = RESOURCES / "models" / "english.tnm"
