"""A local stand-in for the hub, which serves the real files."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, name = self.server, self.path.rpartition("/")[2]
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) * hub.resumes
        hub.asked.append((name, start))
        if hub.answers:
            status, headers = hub.answers.pop(0)
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            return
        with (hub.folder / name).open("rb") as file, suppress(ConnectionError):
            self.send_response(206 if start else 200)
            self.end_headers()
            self.connection.sendfile(file, start, hub.most_bytes)

    def log_message(self, *_):
        pass


@contextmanager
def local_hub(folder, monkeypatch, tls=None):
    """`answers` lists the status and headers of those that come before any file."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as hub:
        hub.folder, hub.asked, hub.resumes, hub.most_bytes = folder, [], True, None
        hub.answers, hub.address = [], f"{'https' if tls else 'http'}://127.0.0.1:{hub.server_port}"
        if tls:
            hub.socket = tls.wrap_socket(hub.socket, server_side=True)
        monkeypatch.setenv("HF_ENDPOINT", hub.address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=hub.serve_forever, args=[0.01]).start()
        try:
            yield hub
        finally:
            hub.shutdown()
