"""Where the focus is, and whether suggestions may show there."""

from dataclasses import dataclass, field

_PRIVATE_PURPOSES = (8, 9)  # password, PIN
_WORDLESS_PURPOSES = range(2, 7)  # digits, number, phone, URL, e-mail address
_TERMINAL = 10
_PRIVATE_HINTS = 1 << 11 | 1 << 12  # private, hidden text
_CAN_SEND_SURROUNDINGS = 1 << 5


@dataclass
class Focus:
    context: str = ""
    client: str = ""
    """Such as gtk3-im:gedit or xim. IBus tells it from 1.5.27 on."""
    purpose: int = 0
    hints: int = 0
    capabilities: int = 0
    _switched: set[tuple[str, bool]] = field(default_factory=set)

    @property
    def is_private(self) -> bool:
        return self.purpose in _PRIVATE_PURPOSES or bool(self.hints & _PRIVATE_HINTS)

    @property
    def is_terminal(self) -> bool:
        """Or may be one, for all that is known."""
        is_bare = not self.client and not self.capabilities & _CAN_SEND_SURROUNDINGS
        return self.purpose == _TERMINAL or self.client == "xim" or is_bare

    @property
    def counts_utf16(self) -> bool:
        return self.client.startswith("QIBus")

    @property
    def is_on(self) -> bool:
        if self.is_private or self.purpose in _WORDLESS_PURPOSES:
            return False
        return self.is_terminal == (self._application in self._switched)

    def switch(self) -> None:
        self._switched ^= {self._application}

    @property
    def _application(self) -> tuple[str, bool]:
        """Only GTK names the program. Each terminal is switched on by itself."""
        is_named = ":" in self.client and not self.is_terminal
        return self.client if is_named else self.context, self.is_terminal
