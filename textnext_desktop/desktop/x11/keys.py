"""`Keys` for X11. One connection serves the caller and a listening thread, in turns."""

import select
import socket
import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress

import xcffib

from textnext_desktop.desktop.strokes import Chord, Stroke
from textnext_desktop.desktop.system import Box, DesktopError, Tell
from textnext_desktop.desktop.x11.display import Display
from textnext_desktop.desktop.x11.listener import Listener
from textnext_desktop.desktop.x11.sender import Sender
from textnext_desktop.desktop.x11.strut import Strut
from textnext_desktop.message import Message
from textnext_desktop.storage.log import log


class X11Keys:
    sees_other_input = True
    follows_keyboard = False

    def __init__(self, tell: Tell) -> None:
        self._display = Display()
        self._listener = Listener(self._display, tell)
        self._sender = Sender(self._display, self._listener)
        self._strut = Strut(self._display)
        self._lock = threading.Lock()
        self._stop, self._stopped = socket.socketpair()
        self._listener.catch_up()
        self._thread = threading.Thread(target=self._listen, name="x11", daemon=True)
        self._thread.start()

    def send(self, strokes: Sequence[Stroke]) -> None:
        with self._turn():
            self._sender.send(strokes)

    def grab(self, chords: Collection[Chord]) -> None:
        with self._turn():
            self._listener.grabs.set(chords)

    def resume(self) -> None:
        """No key waits for us here."""

    def reserve(self, strip: Box | None, *, at_top: bool) -> None:
        with self._turn():
            self._strut.reserve(strip, at_top=at_top)

    def close(self) -> None:
        """The server itself drops a closed connection's grabs and windows."""
        self._stop.close()
        self._thread.join()
        self._stopped.close()
        with suppress(DesktopError), self._turn():
            self._sender.close()
            self._display.upcoming()
        self._display.connection.disconnect()

    def _listen(self) -> None:
        sockets = [self._display.socket, self._stopped.fileno()]
        popups = self._listener.popups
        while sockets[1] not in (ready := select.select(sockets, [], [], popups.next_look)[0]):
            try:
                with self._turn():
                    if not ready:
                        popups.look()
            except DesktopError:
                return
            except Exception as error:
                # The switches must go on working.
                log.error("An event of the X server could not be handled", exc_info=error)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """It ends by handling the events that were read meanwhile, which would wake no one."""
        with self._lock:
            try:
                try:
                    yield
                finally:
                    self._listener.catch_up()
            except xcffib.ConnectionException:
                raise DesktopError(
                    Message("The X display has gone. Start TextNext again.")
                ) from None
