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
from textnext_desktop.desktop.ibus.engine import Engine
from textnext_desktop.desktop.ibus.keys import Key
from textnext_desktop.desktop.ibus.wire import Output, text_of
from textnext_desktop.session.messages import Failed, OtherLanguage, Report
from textnext_desktop.session.model_choice import built_in_model, chosen_model
from textnext_desktop.session.session import Session
from textnext_desktop.storage.log import log
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.text.language import load_language

_PROPERTIES = {"FocusId": ("b", True), "ActiveSurroundingText": ("b", True)}


def bus_address() -> str:
    return (
        os.environ.get("IBUS_ADDRESS")
        or subprocess.check_output(["ibus", "address"], text=True).strip()
    )


class Service:
    def __init__(self, address: str, session: Session, settings_file: SettingsFile) -> None:
        self._bus = open_dbus_connection(address)
        self._session, self._settings_file = session, settings_file
        self._typed_in: Engine | None = None
        self._problem = ""
        self._offered_languages = set[str]()
        self._engines: dict[str, Engine] = {}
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
                    self._receive(self._reports.get())
                if self._bell in select.select([self._bus.sock, self._bell], [], [])[0]:
                    self._bell.recv(4096)

    def _receive(self, report: Report) -> None:
        self._session.receive(report)
        if isinstance(report, Failed):
            self._problem = report.message
        elif isinstance(report, OtherLanguage):
            self._offer_language(report.code)
        elif self._problem and self._typed_in and self._session.context:
            self._typed_in.output.show_note(f"TextNext: {self._problem}")
            self._problem = ""

    def _offer_language(self, code: str) -> None:
        if built_in_model(code) and code not in self._offered_languages:
            self._offered_languages.add(code)
            name = load_language(code).name
            self._problem = f"For {name}, open TextNext and choose Tools and then Language."

    def _renew_settings(self) -> None:
        earlier, settings = self._session.settings, self._settings_file.peek()
        if (settings.language, settings.model) != (earlier.language, earlier.model):
            self._session.worker.load(chosen_model(settings))
        if settings != earlier:
            self._session.follow(settings)

    def _answer(self, call: Message) -> None:
        if call.header.message_type != MessageType.method_call:
            return
        path, method = (call.header.fields[f] for f in (HeaderFields.path, HeaderFields.member))
        try:
            reply = new_method_return(call, *self._result(path, method, call.body))
        except Exception as error:
            log.error("The input method failed on a call", exc_info=error)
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
            self._engines[path] = Engine(Output(path, self._bus.send), self._session)
            return "o", (path,)
        if method == "GetAll":
            return "a{sv}", (_PROPERTIES,)
        if method == "Get":
            return "v", (_PROPERTIES[body[1]],)
        engine = self._engines[path]
        match method, body:
            case "ProcessKeyEvent", _:
                self._typed_in = engine
                return "b", (engine.key(Key(*body)),)
            case "SetSurroundingText", (text, caret, anchor):
                engine.take_surroundings(text_of(text), caret, anchor)
            case "CandidateClicked", (place, _, _):
                engine.click(place, time.monotonic())
            case "SetCursorLocation", (x, y, _, height):
                engine.take_caret(x, y, height)
            case "FocusIn" | "FocusInId", _:
                engine.focus_moved()
                engine.focus.context, engine.focus.client = body or ("", "")
                self._renew_settings()
                engine.output.ask_for_surrounding_text()
            case "Enable", _:
                engine.output.ask_for_surrounding_text()
            case "FocusOut" | "FocusOutId" | "Disable", _:
                engine.focus_moved()
            case "Reset", _:
                engine.caret_moved()
                # Qt tells of a move to another of its fields only so.
                self._renew_settings()
            case "SetCapabilities", (capabilities,):
                engine.focus.capabilities = capabilities
            case "Set", (_, "ContentType", (_, (purpose, hints))):
                engine.take_content_type(purpose, hints)
            case "Destroy", _:
                del self._engines[path]
        return ()
