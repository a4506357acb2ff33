"""Fetching a published file. This is the only code in TextNext that uses the network.

huggingface_hub would do it in one call, but it starts afresh after a cancelled download.
"""

import math
import os
import ssl
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from itertools import count
from pathlib import Path
from typing import BinaryIO
from urllib.request import getproxies, proxy_bypass

import httpx2
import truststore

from textnext_desktop.message import Message
from textnext_desktop.storage.publication import DownloadError, Publication
from textnext_desktop.storage.retrying import LONGEST_WAIT_SECONDS, RETRIES, seconds_to_wait

_HUB = "https://huggingface.co"
_TIMEOUT_SECONDS = 30
_MOST_REDIRECTS = 10
_POLL_SECONDS = 0.1
_CLOSED_EARLY = Message("the connection was closed early")


def download(
    model: Publication,
    folder: Path,
    on_progress: Callable[[float], None],
    on_wait: Callable[[float], None] | None = None,
) -> None:
    """It goes on from what is already there, waits for a busy hub, and checks the result.

    Both callbacks take the share that is done; `on_wait` stands in for `on_progress` during a wait.
    To cancel, they raise. Raises DownloadError, and OSError for the disk.
    """
    folder.mkdir(parents=True, exist_ok=True)
    hub, done = (os.environ.get("HF_ENDPOINT") or _HUB).rstrip("/"), 0
    for file in model.files:
        address = f"{hub}/{model.repository}/resolve/{model.revision}/{file.name}"
        path = file.path_in(folder)
        with path.open("ab") as out, closing(_fetch(address, out, file.size)) as steps:
            for is_waiting in steps:
                tell = on_wait if is_waiting and on_wait else on_progress
                tell((done + out.tell()) / model.size)
        if not file.is_whole_in(folder):
            path.unlink()
            raise DownloadError(
                Message("The download of {name} was damaged. Try again.", name=path.name)
            )
        done += file.size


def _fetch(address: str, out: BinaryIO, size: int) -> Generator[bool, None, None]:
    """Yields False after each piece that it writes, and True often while it waits."""
    if out.tell() >= size:
        return
    waited = 0.0
    for retries in count():
        with _get(address, out.tell()) as response:
            if response.is_success:
                yield from _save(response, out, size)
                return
        answer = f"{response.status_code} {response.reason_phrase}"
        is_busy = response.is_server_error or response.status_code == HTTPStatus.TOO_MANY_REQUESTS
        if not is_busy or retries == RETRIES:
            raise _interrupted(Message("the hub answered “{answer}”", answer=answer))
        seconds = seconds_to_wait(response.headers, retries)
        if (waited := waited + seconds) > LONGEST_WAIT_SECONDS:
            raise _interrupted(
                Message(
                    "the hub answered “{answer}”, and asks for {minutes} min of rest",
                    answer=answer,
                    minutes=math.ceil(seconds / 60),
                )
            )
        for _ in range(math.ceil(seconds / _POLL_SECONDS)):
            yield True
            time.sleep(_POLL_SECONDS)


def _save(response: httpx2.Response, out: BinaryIO, size: int) -> Iterator[bool]:
    if response.status_code != HTTPStatus.PARTIAL_CONTENT:
        out.truncate(0)
        out.seek(0)
    for piece in response.iter_bytes():
        out.write(piece)
        yield False
        if out.tell() >= size:
            return
    raise _interrupted(_CLOSED_EARLY)


@contextmanager
def _get(address: str, start: int) -> Iterator[httpx2.Response]:
    """It follows redirects itself, since each host may need another proxy."""
    # A range of a compressed answer would not be that range of the file.
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    context, proxy = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT), None
    try:
        url = httpx2.URL(address)
        for _ in range(_MOST_REDIRECTS):
            proxy = _proxy_for(url)
            with (
                httpx2.Client(verify=context, proxy=proxy, trust_env=False) as client,
                client.stream("GET", url, headers=headers, timeout=_TIMEOUT_SECONDS) as response,
            ):
                if not response.next_request:
                    yield response
                    return
                url = response.next_request.url
    except httpx2.RemoteProtocolError:
        raise _interrupted(_CLOSED_EARLY) from None
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
        raise _interrupted(
            Message(
                "the hub cannot be reached through the proxy {proxy} ({cause})",
                proxy=proxy.url,
                cause=error,
            )
            if proxy
            else Message("the hub cannot be reached ({cause})", cause=error)
        ) from None
    raise _interrupted(Message("the hub redirects without end"))


def _proxy_for(url: httpx2.URL) -> httpx2.Proxy | None:
    """httpx2 would choose too, but it fails on GNOME's socks:// and skips Windows' exceptions."""
    proxies = getproxies()
    kind = next((kind for kind in (url.scheme, "all", "socks") if kind in proxies), None)
    if not kind or proxy_bypass(url.netloc.decode()):
        return None
    scheme, _, place = proxies[kind].rpartition("://")
    if "socks" in (kind, scheme):
        scheme = "socks5"
    try:
        return httpx2.Proxy(f"{scheme or 'http'}://{place}")
    except (ValueError, httpx2.InvalidURL):
        # The setting is not quoted, as it may hold a password.
        raise _interrupted(
            Message("{kind}_proxy names no HTTP, HTTPS or SOCKS5 proxy", kind=kind)
        ) from None


def _interrupted(cause: str) -> DownloadError:
    return DownloadError(
        Message("The download stopped: {cause}. Another try goes on from there.", cause=cause)
    )
