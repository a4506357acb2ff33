"""The window and its parts. Only this package imports Qt."""

import builtins

import PySide6  # noqa: F401

# PySide reads the source of every module that is imported after it, in search of a
# `from __feature__ import`. We have none, and it takes a twentieth of the start.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
