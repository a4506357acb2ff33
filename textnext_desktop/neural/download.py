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

from textnext_desktop.neural.catalogue import PublishedFile, PublishedModel
from textnext_desktop.neural.errors import NeuralError

_HUB = "https://huggingface.co"
_TIMEOUT_SECONDS = 30
_PIECE = 1 << 18


def download(
    model: PublishedModel, file: PublishedFile, path: Path, on_progress: Callable[[int], None]
) -> None:
    """It goes on from what is already there. Raises NeuralError, and OSError for the disk."""
    with path.open("ab") as out:
        if out.tell() >= file.size:
            return
        name = f"{model.repository}/resolve/{model.revision}/{file.name}"
        for piece in _pieces(name, out.tell()):
            if piece is None:
                out.truncate(0)
                out.seek(0)
            else:
                out.write(piece)
            on_progress(out.tell())
            if out.tell() >= file.size:
                return
    raise _interrupted("the connection was closed early")


def _pieces(name: str, start: int) -> Iterator[bytes | None]:
    """None comes first if the server starts from the beginning after all."""
    address = (os.environ.get("HF_ENDPOINT") or _HUB).rstrip("/") + "/" + name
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


def _interrupted(cause: str) -> NeuralError:
    return NeuralError(f"The download stopped: {cause}. Another try goes on from there.")
