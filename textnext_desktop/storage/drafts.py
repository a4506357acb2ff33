"""The drafts of unsaved text. Each window locks its own, so one that no one holds was left over."""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message, joined
from textnext_desktop.storage.atomic import leftovers_of, remove_leftovers, set_aside
from textnext_desktop.storage.disk import sync_folder
from textnext_desktop.storage.draft_file import (
    Draft,
    DraftWriter,
    NewerDraftError,
    read_draft,
    read_origin,
)
from textnext_desktop.storage.lock import Lock

T = TypeVar("T")
# The files' suffixes: for a text in Write, and for a line in Talk.
TEXT, LINE = _KINDS = ".draft", ".line"
_RETRY_SECONDS = 1


class DraftStore:
    """One window's draft, and those left over. A thread of its own writes, in order."""

    def __init__(self, folder: Path, report: Callable[[str], None], kind: str = TEXT) -> None:
        """`report` may be called from the writing thread."""
        self._folder, self._report, self._kind = folder, report, kind
        self._thread = ThreadPoolExecutor(1, "drafts")
        self._lock: Lock | None = None
        self._latest: Draft | None = None
        self._is_failing = False
        self._retry: threading.Timer | None = None
        self._use(folder / f"{os.urandom(8).hex()}{kind}", None)

    def keep(self, draft: Draft) -> None:
        self._latest = draft
        self._thread.submit(self._write, draft)

    def wait(self) -> bool:
        """Returns whether a draft is on disk, and up to date."""
        self._thread.submit(self._write_again).result()
        return self._latest is not None and not self._is_failing

    def discard(self) -> None:
        self._latest = None
        self._thread.submit(self._delete, self._path).result()

    def erase_all(self) -> None:
        """Delete every draft of either kind. A new one is written when its text next changes."""
        self.discard()
        for pattern in (*(f"*{kind}*" for kind in _KINDS), ".*.tmp"):
            for path in list(self._folder.glob(pattern)):
                self._delete(path)

    def close(self) -> None:
        """Finish writing and release the lock. A draft that was not discarded stays."""
        self._thread.shutdown()
        self._write_again()
        if self._retry:
            self._retry.cancel()
        if self._lock and self._path.exists():
            self._lock.release()
        elif self._lock:
            self._lock.remove()

    def recover(self, file: Path | None) -> Draft | None:
        """Takes over the newest draft that was left: that of the file, if one is named."""
        for path, lock in self._left_over(file):
            if draft := self._read(read_draft, path):
                self.discard()
                self._use(path, lock)
                # Earlier states of it can hold what was deleted.
                remove_leftovers(path)
                self.keep(draft)
                return draft
            lock.release()
        return None

    def has_left_over(self, file: Path | None = None) -> bool:
        for _, lock in self._left_over(file):
            lock.release()
            return True
        return False

    def _left_over(self, file: Path | None) -> Iterator[tuple[Path, Lock]]:
        with suppress(OSError):
            self._sweep()
            for path in sorted(self._folder.glob(f"*{self._kind}"), key=_age):
                if lock := Lock.take(path.with_suffix(".lock")):
                    origin = self._read(read_origin, path)
                    if origin and (not file or (origin.path and _is_same(origin.path, file))):
                        yield path, lock
                    else:
                        lock.release()

    def _sweep(self) -> None:
        """Remove what a killed window left beside no draft."""
        for path in self._folder.glob("*.lock"):
            drafts = [path.with_suffix(kind) for kind in _KINDS]
            if not any(map(Path.exists, drafts)) and (lock := Lock.take(path)):
                for draft in drafts:
                    self._delete(draft)
                lock.remove()

    def _read(self, read: Callable[[Path], T], path: Path) -> T | None:
        try:
            return read(path)
        except (NewerDraftError, FileNotFoundError):
            pass
        except OSError as error:
            self._report(
                Message(
                    "The unsaved text in {path} cannot be read: {cause}.",
                    path=path,
                    cause=cause_of(error),
                )
            )
        except ValueError:
            self._report(
                Message("A draft was damaged, and was set aside as {path}.", path=set_aside(path))
            )
        return None

    def _use(self, path: Path, lock: Lock | None) -> None:
        if self._lock:
            self._lock.remove()
        self._path, self._lock, self._writer = path, lock, DraftWriter(path)

    def _write(self, draft: Draft) -> None:
        if draft is not self._latest:
            return
        try:
            self._lock = self._lock or Lock.take(self._path.with_suffix(".lock"))
            self._writer.write(draft)
            self._is_failing = False
        except OSError as error:
            if not self._is_failing:
                advice = Message("Save it soon.") if self._kind == TEXT else ""
                self._report(
                    joined(
                        Message(
                            "No draft of your text can be kept: {cause}.", cause=cause_of(error)
                        ),
                        advice,
                    )
                )
            self._is_failing = True
            self._retry_later()

    def _write_again(self) -> None:
        if self._is_failing and (draft := self._latest):
            self._write(draft)

    def _retry_later(self) -> None:
        def submit() -> None:
            with suppress(RuntimeError):  # the window has closed
                self._thread.submit(self._write_again)

        if self._retry:
            self._retry.cancel()
        self._retry = threading.Timer(_RETRY_SECONDS, submit)
        self._retry.daemon = True
        self._retry.start()

    def _delete(self, path: Path) -> None:
        try:
            for each in [path, *leftovers_of(path)]:
                with suppress(FileNotFoundError, NotADirectoryError):
                    each.unlink()
                    sync_folder(self._folder)
        except OSError as error:
            self._report(
                Message(
                    "The draft {path} cannot be deleted: {cause}.", path=path, cause=cause_of(error)
                )
            )


def _age(path: Path) -> float:
    return -path.stat().st_mtime if path.exists() else 0


def _is_same(first: Path, second: Path) -> bool:
    return os.path.realpath(first) == os.path.realpath(second)
