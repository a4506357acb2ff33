import hashlib
import os
import random
import shutil
import ssl
import subprocess
import sys
from concurrent.futures import CancelledError
from types import SimpleNamespace

import pytest

from textnext_desktop.storage import download as downloading
from textnext_desktop.storage.publication import DownloadError, Publication, PublishedFile

from ..neural.hub import local_hub
from .socks import socks_proxy

CONTENT = random.Random(1).randbytes(300_000)
FILE = PublishedFile("a.bin", len(CONTENT), hashlib.sha256(CONTENT).hexdigest())
NOW, LATER = "Wed, 21 Oct 2015 07:28:00 GMT", "Wed, 21 Oct 2015 07:28:40 GMT"


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def served(tmp_path):
    (tmp_path / FILE.name).write_bytes(CONTENT)
    return tmp_path


@pytest.fixture
def hub(served, monkeypatch):
    with local_hub(served, monkeypatch) as hub:
        yield hub


@pytest.fixture
def proxy(hub, monkeypatch):
    monkeypatch.delenv("no_proxy")
    with socks_proxy(hub.server_address) as proxy:
        yield proxy


@pytest.fixture
def sleeps(monkeypatch):
    sleeps = []
    monkeypatch.setattr(downloading, "time", SimpleNamespace(sleep=sleeps.append))
    return sleeps


@pytest.fixture
def fetch(tmp_path):
    def fetch(on_progress=lambda _: None, on_wait=None):
        folder = tmp_path / "got"
        downloading.download(Publication("a/b", "main", (FILE,)), folder, on_progress, on_wait)
        return FILE.path_in(folder).read_bytes()

    return fetch


def cancel(_share):
    raise CancelledError


@pytest.mark.parametrize(
    ("answers", "seconds"),
    [
        ([(500, {}), (502, {}), (503, {}), (504, {}), (429, {})], 1 + 2 + 4 + 8 + 16),
        ([(429, {"retry-after": "7"})], 7),
        ([(429, {"RateLimit": '"resolvers";r=0;t=300'})], 300),
        ([(500, {"RateLimit": '"resolvers";r=2999;t=300'})], 1),
        *(([(503, {"Retry-After": odd})], 1) for odd in ("0", "-5", "soon", "nan", "", NOW)),
    ],
)
def test_it_waits_for_a_busy_hub(hub, fetch, sleeps, answers, seconds):
    hub.answers += answers
    assert fetch() == CONTENT
    assert sum(sleeps) == pytest.approx(seconds)


def test_a_date_is_read_by_the_hubs_clock(hub, fetch, sleeps, monkeypatch):
    monkeypatch.setattr(hub.RequestHandlerClass, "date_time_string", lambda _: NOW)
    hub.answers.append((503, {"Retry-After": LATER}))
    assert (fetch(), sum(sleeps)) == (CONTENT, pytest.approx(40))


@pytest.mark.parametrize(
    ("answer", "requests", "cause"),
    [
        ((503, {}), 6, "503 Service Unavailable"),
        ((429, {"Retry-After": "3600"}), 1, "429 Too Many Requests.*60 min"),
        ((429, {"Retry-After": "200"}), 2, "4 min"),
        ((404, {}), 1, "404 Not Found"),
        ((302, {"Location": "/again"}), 10, "without end"),
    ],
)
def test_it_gives_up(hub, fetch, sleeps, answer, requests, cause):
    hub.answers += [answer] * 20
    with pytest.raises(DownloadError, match=cause):
        fetch()
    assert (len(hub.asked), sum(sleeps) <= 360) == (requests, True)


def test_a_wait_can_be_cancelled_at_any_moment(hub, fetch, sleeps):
    hub.answers.append((429, {"Retry-After": "300"}))
    with pytest.raises(CancelledError):
        fetch(lambda share: sum(sleeps) > 20 and cancel(share))
    assert (sum(sleeps) < 20.2, len(hub.asked)) == (True, 1)


@pytest.mark.parametrize("resumes", [True, False])
def test_it_resumes_after_a_wait_and_a_redirect(hub, fetch, sleeps, resumes):
    hub.most_bytes = 75_000
    with pytest.raises(DownloadError, match="closed early"):
        fetch()
    hub.most_bytes, hub.resumes, waits = None, resumes, set()
    hub.answers += [(503, {}), (302, {"Location": "/elsewhere/a.bin"})]
    assert fetch(on_wait=waits.add) == CONTENT
    assert (hub.asked[1:], waits) == ([("a.bin", 75_000 * resumes)] * 3, {0.25})


@pytest.mark.parametrize(
    ("variable", "scheme"),
    [
        ("ALL_PROXY", "socks5://"),
        ("all_proxy", "socks5h://"),
        ("all_proxy", "socks://"),
        ("http_proxy", "socks5://"),
        ("socks_proxy", ""),
    ],
)
def test_it_resumes_through_socks(hub, proxy, fetch, monkeypatch, variable, scheme):
    monkeypatch.setenv(variable, f"{scheme}{proxy.place}/")
    monkeypatch.setenv("HF_ENDPOINT", f"http://localhost:{hub.server_port}")
    with pytest.raises(CancelledError):
        fetch(cancel)
    assert fetch() == CONTENT
    assert (proxy.asked, hub.asked[1][1] > 0) == ([("localhost", hub.server_port)] * 2, True)


def test_no_proxy_holds_for_each_host(hub, proxy, fetch, monkeypatch):
    monkeypatch.setenv("all_proxy", f"socks5://{proxy.place}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    hub.answers.append((302, {"Location": f"http://localhost:{hub.server_port}/a.bin"}))
    assert (fetch(), proxy.asked) == (CONTENT, [("localhost", hub.server_port)])


def test_an_http_proxy_comes_before_all_proxy(hub, proxy, fetch, monkeypatch):
    # The hub answers as a proxy too. The SOCKS server would not understand the request.
    monkeypatch.setenv("HF_ENDPOINT", f"http://{proxy.place}")
    monkeypatch.setenv("http_proxy", hub.address.removeprefix("http://"))
    monkeypatch.setenv("all_proxy", f"socks5://{proxy.place}")
    assert (fetch(), proxy.asked) == (CONTENT, [])


@pytest.mark.parametrize(
    ("scheme", "cause"), [("socks5", "through the proxy .*password"), ("socks4", "all_proxy names")]
)
def test_a_refusing_proxy_is_not_passed_by(hub, proxy, fetch, monkeypatch, scheme, cause):
    proxy.login = (b"me", b"p@ss")
    monkeypatch.setenv("all_proxy", f"{scheme}://me:sesame@{proxy.place}")
    with pytest.raises(DownloadError, match=cause) as raised:
        fetch()
    assert ("sesame" in str(raised.value), hub.asked) == (False, [])
    monkeypatch.setenv("all_proxy", f"socks5://me:p%40ss@{proxy.place}")
    assert fetch() == CONTENT


@pytest.mark.parametrize("address", ["nowhere", "ftp://127.0.0.1", "http://127.0.0.1:port"])
def test_a_wrong_mirror_is_named(fetch, monkeypatch, address):
    monkeypatch.setenv("HF_ENDPOINT", address)
    with pytest.raises(DownloadError, match="cannot be reached"):
        fetch()


@pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("openssl"), reason="it needs OpenSSL's own store"
)
def test_the_systems_certificates_are_checked_through_socks(served, fetch, monkeypatch):
    key, certificate = served / "key.pem", served / "certificate.pem"
    request = "openssl req -x509 -nodes -subj /CN=hub -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*request.split(), *files], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with local_hub(served, monkeypatch, tls) as hub, socks_proxy(hub.server_address) as proxy:
        monkeypatch.delenv("no_proxy")
        monkeypatch.setenv("HTTPS_PROXY", f"socks5h://{proxy.place}")
        with pytest.raises(DownloadError, match="CERTIFICATE_VERIFY_FAILED"):
            fetch()
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert (fetch(), len(proxy.asked)) == (CONTENT, 2)


def test_no_start_imports_the_network():
    modules = "textnext_desktop.ui.application, textnext_desktop.cli.main"
    script = f"import sys, {modules}; sys.exit('httpx2' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
