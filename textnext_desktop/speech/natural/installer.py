"""Downloading a natural voice, and removing it."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message
from textnext_desktop.speech.errors import SpeechError
from textnext_desktop.speech.natural.catalogue import CONFIG, GRAPH, NaturalVoice
from textnext_desktop.speech.natural.runtime import why_unavailable
from textnext_desktop.storage.download import download
from textnext_desktop.storage.lock import Lock
from textnext_desktop.storage.publication import DownloadError

_DURATIONS = b"/Ceil_output_0"
_GRAPH_FIELD, _OUTPUT_FIELD, _NAME_FIELD = 7, 12, 1


def install(voice: NaturalVoice, on_progress: Callable[[float], None]) -> None:
    """Raises SpeechError. To cancel, `on_progress` raises, and another try goes on from there."""
    if reason := why_unavailable():
        raise SpeechError(reason)
    with _changing(
        voice, lambda cause: Message("The voice was not installed: {cause}.", cause=cause)
    ):
        if voice.is_installed:
            return
        download(voice, voice.folder, on_progress)
        config, graph = (file.path_in(voice.folder) for file in voice.files)
        with graph.open("ab") as file:
            # Protocol buffers merge when joined, so this adds an output to the graph.
            file.write(_field(_GRAPH_FIELD, _field(_OUTPUT_FIELD, _field(_NAME_FIELD, _DURATIONS))))
        config.replace(voice.folder / CONFIG)
        graph.replace(voice.folder / GRAPH)


def remove(voice: NaturalVoice) -> None:
    """Raises SpeechError."""
    with _changing(
        voice, lambda cause: Message("The voice was not removed: {cause}.", cause=cause)
    ):
        if voice.folder.exists():
            shutil.rmtree(voice.folder)


@contextmanager
def _changing(voice: NaturalVoice, failure: Callable[[str], Message]) -> Iterator[None]:
    try:
        if not (lock := Lock.take(voice.folder.with_name(f"{voice.name}.lock"))):
            raise SpeechError(Message("Another TextNext is downloading that voice."))
        try:
            yield
        finally:
            lock.release()
    except DownloadError as error:
        raise SpeechError(str(error)) from None
    except OSError as error:
        raise SpeechError(failure(cause_of(error))) from None


def _field(number: int, content: bytes) -> bytes:
    """A length-delimited field of a protocol buffer, for under 128 bytes."""
    return bytes([number << 3 | 2, len(content)]) + content
