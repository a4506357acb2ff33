"""Going from the window to Talk and back."""

from PySide6.QtCore import QObject


class TalkSwitch(QObject):
    def open(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        pass
