"""Whether this computer has the packages for the natural voices."""

import sys

from textnext_desktop.message import Message
from textnext_desktop.optional_packages import why_lacking


def why_unavailable() -> str:
    """A message for the user, or nothing."""
    # A release has them, in a program other than this one.
    if getattr(sys, "frozen", False):
        return ""
    return why_lacking(Message("A natural voice"), "onnxruntime", "piper")
