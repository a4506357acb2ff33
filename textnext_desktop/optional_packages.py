"""The packages that pip leaves out where they have no wheel. Looking for one does not import it."""

from importlib.util import find_spec

from textnext_desktop.message import Message

_TITLES = {"onnx": "ONNX", "onnxruntime": "ONNX Runtime", "piper": "Piper"}


def why_lacking(feature: str, *modules: str) -> str:
    """A message for the user if one of the modules is missing, or nothing."""
    for module in modules:
        if not find_spec(module):
            return Message(
                "{feature} needs {package}, which is not installed. It is not made for every "
                "computer, or for the newest Python.",
                feature=feature,
                package=_TITLES[module],
            )
    return ""
