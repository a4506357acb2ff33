"""Noting what goes wrong away from the caller: in a slot, on another thread, in Qt or in memory."""

import ctypes
import gc
import logging
import sys
import threading
import traceback
from contextlib import contextmanager
from unittest.mock import patch

import psutil
from PySide6.QtCore import QObject, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from textnext_desktop.session.messages import Failed
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.log import log

# From the first half of a run to the second. Caches are still filling in a short one, and resident
# memory includes what the allocator keeps back after a change of language.
MOST_GROWTH = {"Python blocks": 50_000, "Qt objects": 200, "malloc MB": 20, "resident MB": 80}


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


class _MallocInfo(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_size_t)
        for name in ("_a", "_b", "_c", "_d", "mapped", "_e", "_f", "in_use", "_g", "_h")
    )


def memory():
    """What is in use. The C library's part, which holds Qt's and NumPy's, is read from glibc."""
    objects = sum(len(window.findChildren(QObject)) for window in QApplication.topLevelWidgets())
    gc.collect()
    allocated = 0
    if sys.platform == "linux" and (read := getattr(ctypes.CDLL(None), "mallinfo2", None)):
        read.restype = _MallocInfo
        allocated = (heap := read()).mapped + heap.in_use
    return {
        "Python blocks": sys.getallocatedblocks(),
        "Qt objects": objects,
        "malloc MB": allocated // 10**6,
        "resident MB": psutil.Process().memory_info().rss // 10**6,
    }


def check_levelling(samples):
    half = len(samples["Qt objects"]) // 2
    for name, most in MOST_GROWTH.items():
        growth = max(samples[name][half:]) - max(samples[name][:half])
        assert growth < most, f"memory grows: {name} {samples[name]}"
