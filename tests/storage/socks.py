"""A SOCKS5 proxy that relays to one server on this computer, whatever host it is asked for."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

OPEN, PASSWORD, IPV4 = 0, 2, 1


class Handler(StreamRequestHandler):
    def handle(self):
        read, write, proxy = self.rfile.read, self.wfile.write, self.server
        read(1)
        self.counted()
        write(bytes([5, PASSWORD if proxy.login else OPEN]))
        if proxy.login:
            is_known = read(1) and (self.counted(), self.counted()) == proxy.login
            write(bytes([1, not is_known]))
            if not is_known:
                return
        host = socket.inet_ntoa(read(4)) if read(4)[3] == IPV4 else self.counted().decode()
        proxy.asked.append((host, int.from_bytes(read(2))))
        with socket.create_connection(proxy.target) as far, suppress(ConnectionError):
            write(bytes([5, 0, 0, IPV4]) + bytes(6))
            other = {far: self.connection, self.connection: far}
            while piece := (ready := select.select(list(other), [], [])[0][0]).recv(1 << 16):
                other[ready].sendall(piece)

    def counted(self):
        return self.rfile.read(self.rfile.read(1)[0])


@contextmanager
def socks_proxy(target):
    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.target, proxy.asked, proxy.login = target, [], None
        proxy.place = f"127.0.0.1:{proxy.server_address[1]}"
        threading.Thread(target=proxy.serve_forever, args=[0.01]).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
