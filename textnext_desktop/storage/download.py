"""Fetching a published file. This is the only code in TextNext that uses the network.

huggingface_hub would do it in one call, but it starts afresh after a cancelled download.
"""

import os
import ssl
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import truststore

from textnext_desktop.storage.publication import DownloadError, Publication

_HUB = "https://huggingface.co"
_TIMEOUT_SECONDS = 30
_PIECE = 1 << 18


def download(model: Publication, folder: Path, on_progress: Callable[[float], None]) -> None:
    """It goes on from what is already there, and checks the result.

    Raises DownloadError, and OSError for the disk. To cancel, `on_progress` raises.
    """
    folder.mkdir(parents=True, exist_ok=True)
    hub, done = (os.environ.get("HF_ENDPOINT") or _HUB).rstrip("/"), 0
    for file in model.files:
        address = f"{hub}/{model.repository}/resolve/{model.revision}/{file.name}"
        for size in _fetch(address, file.path_in(folder), file.size):
            on_progress((done + size) / model.size)
        if not file.is_whole_in(folder):
            (path := file.path_in(folder)).unlink()
            raise DownloadError(f"The download of {path.name} was damaged. Try again.")
        done += file.size


def _fetch(address: str, path: Path, size: int) -> Iterator[int]:
    """Yields the file's size as it grows."""
    with path.open("ab") as out:
        if out.tell() >= size:
            return
        for piece in _pieces(address, out.tell()):
            if piece is None:
                out.truncate(0)
                out.seek(0)
            else:
                out.write(piece)
            yield out.tell()
            if out.tell() >= size:
                return
    raise _interrupted("the connection was closed early")


def _pieces(address: str, start: int) -> Iterator[bytes | None]:
    """None comes first if the server starts from the beginning after all."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        request = Request(address, headers={"Range": f"bytes={start}-"} if start else {})
        with urlopen(request, timeout=_TIMEOUT_SECONDS, context=context) as response:
            if response.status != HTTPStatus.PARTIAL_CONTENT:
                yield None
            while piece := response.read1(_PIECE):
                yield piece
    except HTTPError as error:
        raise _interrupted(f"the hub answered “{error.code} {error.reason}”") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", None) or error
        raise _interrupted(f"the hub cannot be reached ({cause})") from None


def _interrupted(cause: str) -> DownloadError:
    return DownloadError(f"The download stopped: {cause}. Another try goes on from there.")
