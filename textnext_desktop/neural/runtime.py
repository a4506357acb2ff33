"""Why this computer lacks the packages for the neural model, or nothing if it has them."""

from textnext_desktop.message import Message
from textnext_desktop.optional_packages import why_lacking

_FEATURE = Message("The sentence model")


def why_not_runnable() -> str:
    return why_lacking(_FEATURE, "onnxruntime")


def why_not_installable() -> str:
    return why_lacking(_FEATURE, "onnxruntime", "onnx")
