"""The languages that the user has asked the system for."""

from PySide6.QtCore import QLocale


def system_languages() -> list[str]:
    """Tags such as de-AT, the most wanted first."""
    return QLocale.system().uiLanguages()
