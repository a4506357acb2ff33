"""Changing which key does what."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from textnext_desktop.ui.commands.catalogue import COMMANDS, plain_title
from textnext_desktop.ui.commands.hotkeys import MODIFIER_KEYS, Hotkeys, key_named, key_of
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import message_label, push_button, show_and_announce
from textnext_desktop.ui.widgets.table import Table


class HotkeyPage(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._names = {plain_title(name): name for name, c in COMMANDS.items() if not c.is_fixed}
        self.table = Table(tr("Hotkeys"), "")
        self.message = message_label()
        self._change = push_button(tr("Change key"), self._listen)
        self._change.setCheckable(True)
        clear = push_button(tr("No key"), lambda: self._bind(""))
        reset = push_button(tr("Default"), lambda: self._bind(None))
        buttons = row(self.message, self._change, clear, reset, growing=self.message)
        self.setLayout(column(self.table, buttons))
        self._show_keys()
        self.table.setCurrentIndex(self.table.model().index(0, 0))

    def event(self, event: QEvent) -> bool:
        """Catch the new key here, before Tab can move the focus or Esc close the dialog."""
        if not isinstance(event, QKeyEvent) or not self._change.isChecked():
            return super().event(event)
        event.accept()
        is_key = event.key() not in (*MODIFIER_KEYS, 0, Qt.Key.Key_unknown)
        if event.type() == QEvent.Type.KeyPress and is_key:
            self._change.setChecked(False)
            self.table.setFocus()
            self._bind(key_of(event).toString())
        return True

    def _listen(self) -> None:
        self.setFocus()
        show_and_announce(
            self.message, tr("Press the new key.") if self._change.isChecked() else ""
        )

    def _bind(self, key: str | None) -> None:
        """Give the chosen command this key. None stands for its default."""
        changed = dict(self._preferences.current.hotkeys)
        for name in map(self._names.__getitem__, self.table.chosen):
            wanted = COMMANDS[name].keys.split() if key is None else [key] * bool(key)
            refusals = (Hotkeys(changed).refusal(name, key_named(each)) for each in wanted)
            if refusal := next(filter(None, refusals), ""):
                show_and_announce(self.message, refusal)
                return
            changed.pop(name, None)
            self._preferences.change(hotkeys=changed | ({} if key is None else {name: key}))
            show_and_announce(self.message, tr("Changed."))
        self._show_keys()

    def _show_keys(self) -> None:
        hotkeys = Hotkeys(self._preferences.current.hotkeys)
        self.table.show_rows(
            (title, hotkeys.label(name) or tr("None", "No hotkey"))
            for title, name in self._names.items()
        )
