"""The part of Piper's package that the voices on offer need: 2 MB of its 46."""

from importlib.metadata import distribution
from pathlib import Path

from textnext_desktop.speech.natural.catalogue import natural_voices

UNUSED_MODULES = [
    "onnx",
    *(f"piper.phonemize_{name}" for name in ("chinese", "hebrew", "japanese", "thai")),
]
_DATA = "piper/espeak-ng-data"


def espeak_files() -> list[tuple[str, str]]:
    """Each file, and its folder in the bundle. Other languages' dictionaries are left out."""
    folder = Path(str(distribution("piper-tts").locate_file(_DATA)))
    wanted = {f"{voice.language}_dict" for voice in natural_voices().values()}
    return [
        (str(file), str(_DATA / file.parent.relative_to(folder)))
        for file in folder.rglob("*")
        if file.is_file()
        and "!v" not in file.parts
        and (file.name in wanted or not file.name.endswith("_dict"))
    ]
