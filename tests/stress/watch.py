"""Noting what goes wrong away from the caller: in a slot, on another thread, in Qt or in memory."""

import gc
import logging
import sys
import threading
import traceback
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QObject, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from textnext_desktop.session.messages import Failed
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.log import log

# From the first half of a run to the second. Caches are still filling in a short one.
MOST_GROWTH = {"Python blocks": 30_000, "Qt objects": 200, "resident MB": 30}


@contextmanager
def watching():
    """Gives a list, which gets a line for each fault."""
    faults, send = [], Worker._send

    def raised(error):
        faults.append(f"an exception: {''.join(traceback.format_exception(error))}")

    def heard_qt(kind, _context, text):
        # The offscreen platform says this of every window.
        if kind != QtMsgType.QtDebugMsg and "This plugin does not support" not in text:
            faults.append(f"a Qt warning: {text}")

    def heard_worker(worker, report):
        if isinstance(report, Failed):
            faults.append(f"a Failed report: {report.message}")
        send(worker, report)

    logged = logging.Handler(logging.ERROR)
    logged.emit = lambda record: faults.append(f"a logged error: {logged.format(record)}")
    log.addHandler(logged)
    earlier = qInstallMessageHandler(heard_qt)
    try:
        with (
            patch.object(sys, "excepthook", lambda _kind, error, _trace: raised(error)),
            patch.object(sys, "unraisablehook", lambda fault: raised(fault.exc_value)),
            patch.object(threading, "excepthook", lambda fault: raised(fault.exc_value)),
            patch.object(Worker, "_send", heard_worker),
        ):
            yield faults
    finally:
        qInstallMessageHandler(earlier)
        log.removeHandler(logged)


def memory():
    """Resident memory, less the mapped files, is read on Linux only."""
    objects = sum(len(window.findChildren(QObject)) for window in QApplication.topLevelWidgets())
    gc.collect()
    pages = Path("/proc/self/statm").read_text().split() if sys.platform == "linux" else [0] * 3
    sizes = sys.getallocatedblocks(), objects, (int(pages[1]) - int(pages[2])) * 4096 // 10**6
    return dict(zip(MOST_GROWTH, sizes, strict=True))


def check_levelling(samples):
    """Returns the growth of each measure's peak."""
    half = len(samples["Qt objects"]) // 2
    growth = {name: max(sizes[half:]) - max(sizes[:half]) for name, sizes in samples.items()}
    assert all(growth[name] < most for name, most in MOST_GROWTH.items()), (
        f"memory grows: {samples}"
    )
    return growth
