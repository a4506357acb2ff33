"""The engine's process: it answers IBus's calls, and shows the worker's answers between them."""

import os
import select
import socket
import subprocess
import time
from contextlib import suppress
from itertools import count
from queue import SimpleQueue
from typing import Any

from jeepney import HeaderFields, Message, MessageType, message_bus, new_error, new_method_return
from jeepney.io.blocking import open_dbus_connection

from textnext_desktop.desktop.ibus.component import BUS_NAME
from textnext_desktop.desktop.ibus.keys import Key
from textnext_desktop.desktop.ibus.offering import Offering
from textnext_desktop.desktop.ibus.session import Session
from textnext_desktop.desktop.ibus.wire import Output, text_of
from textnext_desktop.session.messages import Report

_PROPERTIES = {"FocusId": ("b", True), "ActiveSurroundingText": ("b", True)}


def bus_address() -> str:
    return (
        os.environ.get("IBUS_ADDRESS")
        or subprocess.check_output(["ibus", "address"], text=True).strip()
    )


class Service:
    def __init__(self, address: str, offering: Offering) -> None:
        self._bus = open_dbus_connection(address)
        self._offering = offering
        self._sessions: dict[str, tuple[Session, Output]] = {}
        self._numbers = count(1)
        self._reports = SimpleQueue[Report]()
        self._bell, self._bell_rope = socket.socketpair()
        self._bell_rope.setblocking(False)

    def report(self, report: Report) -> None:
        """From any thread."""
        self._reports.put(report)
        with suppress(BlockingIOError):
            self._bell_rope.send(b".")

    def run(self) -> None:
        """Until IBus ends."""
        self._bus.send(message_bus.RequestName(BUS_NAME))
        with suppress(ConnectionError):
            while True:
                with suppress(TimeoutError):
                    while True:
                        self._answer(self._bus.receive(timeout=0))
                while not self._reports.empty():
                    self._offering.receive(self._reports.get())
                if self._bell in select.select([self._bus.sock, self._bell], [], [])[0]:
                    self._bell.recv(4096)

    def _answer(self, call: Message) -> None:
        if call.header.message_type != MessageType.method_call:
            return
        path, method = (call.header.fields[f] for f in (HeaderFields.path, HeaderFields.member))
        try:
            reply = new_method_return(call, *self._result(path, method, call.body))
        except Exception as error:
            if method == "ProcessKeyEvent":
                # Qt drops a key that is answered with an error.
                reply = new_method_return(call, "b", (False,))
            else:
                # The error's text could quote the user's.
                reply = new_error(call, f"org.textnext.{type(error).__name__}")
        self._bus.send(reply)

    def _result(self, path: str, method: str, body: tuple[Any, ...]) -> tuple[Any, ...]:
        if method == "CreateEngine":
            path = f"/org/freedesktop/IBus/Engine/{next(self._numbers)}"
            output = Output(path, self._bus.send)
            self._sessions[path] = Session(output, self._offering), output
            return "o", (path,)
        if method == "GetAll":
            return "a{sv}", (_PROPERTIES,)
        if method == "Get":
            return "v", (_PROPERTIES[body[1]],)
        session, output = self._sessions[path]
        match method, body:
            case "ProcessKeyEvent", _:
                self._offering.output = output
                return "b", (session.key(Key(*body)),)
            case "SetSurroundingText", (text, caret, anchor):
                session.take_surroundings(text_of(text), caret, anchor)
            case "CandidateClicked", (place, _, _):
                session.click(place, time.monotonic())
            case "SetCursorLocation", (x, y, _, height):
                session.take_caret(x, y, height)
            case "FocusIn" | "FocusInId", _:
                session.focus_moved()
                session.focus.context, session.focus.client = body or ("", "")
                self._offering.renew_settings()
                output.ask_for_surrounding_text()
            case "Enable", _:
                output.ask_for_surrounding_text()
            case "FocusOut" | "FocusOutId" | "Disable", _:
                session.focus_moved()
            case "Reset", _:
                session.caret_moved()
            case "SetCapabilities", (capabilities,):
                session.focus.capabilities = capabilities
            case "Set", (_, "ContentType", (_, (purpose, hints))):
                session.take_content_type(purpose, hints)
            case "Destroy", _:
                del self._sessions[path]
        return ()
