"""The icon, in each system's own format."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from textnext_desktop.bundled import ICON

_SIZE = QSize(1024, 1024)


def write_icon(path: Path) -> str:
    """Pillow makes all the smaller sizes that an .ico or .icns file holds."""
    reader, picture = QImageReader(str(ICON)), path.with_suffix(".png")
    reader.setScaledSize(_SIZE)
    if not reader.read().save(str(picture)):
        raise SystemExit(f"The icon cannot be drawn: {reader.errorString()}.")
    with Image.open(picture) as image:
        image.save(path)
    return str(path)
