"""The thread that talks to the desktop, so that a program that hangs never holds the window."""

import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from functools import partial

from textnext_desktop.desktop.delivery import (
    Deletion,
    Delivery,
    Expectation,
    Reading,
    Ready,
    Report,
    Undelivered,
)
from textnext_desktop.desktop.strokes import Chord, Stroke
from textnext_desktop.desktop.system import (
    Advice,
    Box,
    DesktopError,
    FieldChanged,
    FieldReader,
    FieldView,
    Keys,
    Kind,
    News,
    Tell,
)
from textnext_desktop.message import Message
from textnext_desktop.personal.document import DOCUMENT_CHARACTERS
from textnext_desktop.storage.log import log

_CHANGED = Message("The text is not as it was, so TextNext has left it alone.")
_MASKS = "•●∙◦■"
# A program shows our keys some time after they were sent.
_CATCH_UP_SECONDS = 1.0
_READ_AFTER_SECONDS = 0.02
_HEAD_START_SECONDS = 0.004
_RETRY_SECONDS = 0.002
_DELETE_SECONDS = 0.02
# A hotkey, or a busy program, can make the field seem gone for an instant.
_FOCUS_GAP_SECONDS = 0.2
_CLOSE_SECONDS = 3


class _NoKeys:
    """For a desktop that cannot be typed into. Each key gets the reason."""

    sees_other_input = follows_keyboard = False

    def __init__(self, reason: str) -> None:
        self.reason = reason

    def send(self, strokes: Sequence[Stroke]) -> None:
        raise DesktopError(self.reason)

    def grab(self, chords: Collection[Chord]) -> None: ...

    def resume(self) -> None: ...

    def reserve(self, strip: Box | None, *, at_top: bool) -> None: ...

    def close(self) -> None: ...


class Courier:
    """Jobs keep their order, and go before readings. When idle, it sleeps."""

    def __init__(
        self,
        make_keys: Callable[[Tell], Keys],
        make_reader: Callable[[Tell], FieldReader],
        report: Callable[[Report], None],
    ) -> None:
        """`report` is called from any thread."""
        self._report, self._mailbox = report, threading.Condition()
        self._jobs = deque[Callable[[Keys], None]]()
        self._reader: FieldReader | None = None
        self._followed: Keys | None = None
        self._chords: Collection[Chord] = ()
        self._reading_due: float | None = None
        self._latest, self._patient_until = Delivery(0), 0.0
        self._kind, self._lost_at = Kind.UNKNOWN, 0.0
        self._has_failed = self._is_closing = False
        self._thread = threading.Thread(
            target=self._run, args=[make_keys, make_reader], name="desktop", daemon=True
        )
        self._thread.start()

    def deliver(self, delivery: Delivery) -> None:
        """It waits a moment, so that the keys need not share the interpreter with predicting."""
        sent = threading.Event()
        self._post(partial(self._deliver, delivery))
        if delivery.strokes:
            self._post(lambda _: sent.set())
            sent.wait(_HEAD_START_SECONDS)

    def grab(self, chords: Collection[Chord]) -> None:
        """A followed keyboard cannot wait for a slow reading: its F1 would open the help."""
        self._chords = chords
        if self._followed:
            self._followed.grab(chords)
        else:
            self._post(lambda keys: keys.grab(self._chords))

    def resume(self) -> None:
        self._post(lambda keys: keys.resume())

    def reserve(self, strip: Box | None, *, at_top: bool) -> None:
        self._post(lambda keys: keys.reserve(strip, at_top=at_top))

    def close(self) -> None:
        """Once the jobs that wait are done."""
        with self._mailbox:
            self._is_closing = True
            self._mailbox.notify()
        self._thread.join(_CLOSE_SECONDS)

    def _post(self, job: Callable[[Keys], None]) -> None:
        with self._mailbox:
            self._jobs.append(job)
            self._mailbox.notify()

    def _tell(self, news: News) -> None:
        if isinstance(news, FieldChanged):
            self._read_soon()
        else:
            self._report(news)

    def _read_soon(self) -> None:
        with self._mailbox:
            self._reading_due = self._reading_due or time.monotonic() + _READ_AFTER_SECONDS
            self._mailbox.notify()

    def _run(
        self, make_keys: Callable[[Tell], Keys], make_reader: Callable[[Tell], FieldReader]
    ) -> None:
        try:
            keys = make_keys(self._tell)
        except Exception as error:
            keys = _NoKeys(_failure(error).message)
            self._report(Advice(keys.reason))
        self._followed = keys if keys.follows_keyboard else None
        self._report(Ready(keys.sees_other_input, keys.follows_keyboard))
        try:
            self._reader = make_reader(self._tell)
        except Exception as error:
            self._report(Advice(_failure(error).message))
        self._read_soon()
        while job := self._next_job():
            try:
                job(keys)
            except Exception as error:
                self._has_failed = True
                self._report(_failure(error))
        keys.close()
        if self._reader:
            self._reader.close()

    def _next_job(self) -> Callable[[Keys], None] | None:
        with self._mailbox:
            while not (self._jobs or self._is_closing):
                wait = self._reading_due and self._reading_due - time.monotonic()
                if wait is not None and wait <= 0:
                    self._reading_due = None
                    return lambda _: self._take_reading()
                self._mailbox.wait(wait)
            return self._jobs.popleft() if self._jobs else None

    def _deliver(self, delivery: Delivery, keys: Keys) -> None:
        # The field asks for a reading once it has heard of a failure.
        strokes, deletion = delivery.strokes, delivery.deletion
        self._has_failed &= bool(strokes or deletion)
        self._latest = Delivery(delivery.serial)
        if deletion and not self._is_safe(deletion):
            strokes, deletion, self._has_failed = deletion.otherwise, None, True
            self._report(Undelivered("" if strokes else _CHANGED))
        if deletion:
            self._replace(deletion, strokes, keys)
        elif strokes:
            keys.send(strokes)
        if not self._has_failed:
            self._latest = Delivery(delivery.serial, outcome=delivery.outcome)
            self._patient_until = time.monotonic() + _CATCH_UP_SECONDS
        self._read_soon()

    def _replace(self, deletion: Deletion, strokes: tuple[Stroke, ...], keys: Keys) -> None:
        keys.send(deletion.strokes)
        # LibreOffice lets letters overtake a Backspace that it has not yet carried out.
        if deletion.leaves:
            self._shows(deletion.leaves)
        else:
            time.sleep(_DELETE_SECONDS)
        try:
            if strokes:
                keys.send(strokes)
        except DesktopError:
            keys.send(deletion.reversal)
            raise

    def _is_safe(self, deletion: Deletion) -> bool:
        return not self._has_failed and (not deletion.requires or self._shows(deletion.requires))

    def _shows(self, wanted: Expectation) -> bool:
        reach, deadline = len(wanted.before + wanted.after), time.monotonic() + _CATCH_UP_SECONDS
        # Twice the reach, since some programs count an emoji as two.
        while not wanted.is_met_by(view := self._read(2 * reach)) or view.has_selection:
            if time.monotonic() > deadline:
                return False
            time.sleep(_RETRY_SECONDS)
        return True

    def _read(self, reach: int) -> FieldView:
        try:
            view = self._reader.read(reach) if self._reader else FieldView()
        except Exception as error:
            log.error("A field could not be read", exc_info=error)
            return FieldView()
        # Some pages hide an ordinary field's text by its style.
        is_masked = view.is_single_line and view.before and not view.before.strip(_MASKS)
        return FieldView(Kind.PASSWORD) if is_masked else view

    def _take_reading(self) -> None:
        view, now = self._read(DOCUMENT_CHARACTERS), time.monotonic()
        outcome = self._latest.outcome
        is_lost = view.kind is Kind.UNKNOWN and self._kind is not Kind.UNKNOWN
        self._lost_at = (self._lost_at or now) if is_lost else 0
        lags = bool(outcome and view.kind is Kind.TEXT and not outcome.is_met_by(view))
        if (lags and now < self._patient_until) or now < self._lost_at + _FOCUS_GAP_SECONDS:
            self._read_soon()
        else:
            self._kind, self._patient_until = view.kind, 0
            self._report(Reading(self._latest.serial, view))


def _failure(error: Exception) -> Undelivered:
    if isinstance(error, DesktopError):
        return Undelivered(str(error))
    log.error("The desktop could not be reached", exc_info=error)
    return Undelivered(
        Message("Typing there met an internal error ({kind}).", kind=type(error).__name__)
    )
