"""Which of a view's strips is the most urgent: a message, then the welcome, then an offer."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.widgets.notice import Notice
from textnext_desktop.ui.widgets.strips import Strips
from textnext_desktop.ui.widgets.zoom import ZoomLimit

READING_MS = 10_000


class Banners(Strips):
    switch_found = Signal()
    """As the welcome's."""

    def __init__(
        self,
        preferences: Preferences,
        notice: Notice,
        *offers: QWidget,
        try_speed: Callable[[], object] | None = None,
    ) -> None:
        self.welcome = None
        if preferences.is_first_start:
            # Imported late: it is needed once.
            from textnext_desktop.ui.welcome.welcome import Welcome

            self.welcome = Welcome(preferences, try_speed)
        self._notice, self._offers = notice, [*filter(None, [self.welcome]), *offers]
        self._tools: tuple[QWidget, ...] = ()
        super().__init__(notice, *self._offers)
        ZoomLimit(self, self)
        self._reading = QTimer(self, singleShot=True, interval=READING_MS)
        if self.welcome:
            self.welcome.switch_found.connect(self.switch_found)
            self.welcome.user_is_able.connect(self._rank)
            notice.said.connect(self._reading.start)
            for signal in (notice.said, self._reading.timeout, preferences.changed):
                signal.connect(self._rank)

    def give_way_to(self, *tools: QWidget) -> None:
        """While one of these shows, all but messages wait."""
        self._tools = tools
        for tool in tools:
            tool.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_turn = event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent)
        if is_turn and watched in self._tools:
            self._rank()
        return super().eventFilter(watched, event)

    def _rank(self) -> None:
        if not all(tool.isHidden() for tool in self._tools):
            self.allow(self._notice)
        elif self.welcome and self.welcome.is_only_way and not self._reading.isActive():
            # Whoever cannot yet dismiss a message must not be kept from the welcome by it.
            self.allow(self.welcome, self._notice, *self._offers)
        else:
            self.allow(self._notice, *self._offers)
