"""Somebody who sits between a guest and its host."""

import socket
import threading
from contextlib import suppress

from net.system.address import parse_address


class Relay:
    """It keeps what it passes on, and can spoil what the guest sends."""

    def __init__(self, target, own="127.0.0.1"):
        self.target, self.from_guest, self.from_host, self.spoils = parse_address(target), b"", b"", False
        self.ended = False
        self._server = socket.create_server((own, 0))
        self.address = f"{own}:{self._server.getsockname()[1]}"
        threading.Thread(target=self._serve, daemon=True).start()

    def close(self):
        self._server.close()

    def _serve(self):
        with self._server.accept()[0] as guest, socket.create_connection(self.target) as host:
            threading.Thread(target=self._copy, args=(host, guest, "from_host"), daemon=True).start()
            self._copy(guest, host, "from_guest")

    def _copy(self, source, target, kept):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.spoils and kept == "from_guest":
                    data = data[:-1] + bytes([data[-1] ^ 1])
                setattr(self, kept, getattr(self, kept) + data)
                target.sendall(data)
        self.ended = True
