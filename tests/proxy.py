"""A loopback proxy that stands in for a bad network between a device and a server."""

import socket
import threading
import time
from contextlib import suppress


class Proxy:
    def __init__(self, server):
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.local = f"http://127.0.0.1:{self.port}"
        self.url = server.url.replace(str(server.port), str(self.port))
        #: Seconds that each piece of traffic takes.
        self.delay = 0
        self._is_cut = False
        self._open, self._stalled = set(), set()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Close every connection, and refuse new ones until `mend`."""
        self._is_cut = True
        for end in tuple(self._open):
            _hang_up(end)

    def mend(self):
        self._is_cut = False

    def stall(self):
        """The connections now open go silent for good, without closing. New ones work."""
        self._stalled |= self._open

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while device := self._listener.accept()[0]:
                if self._is_cut:
                    device.close()
                    continue
                server = socket.create_connection(self._target)
                self._open |= {device, server}
                for ends in ((device, server), (server, device)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self.delay)
                if source not in self._stalled:
                    sink.sendall(data)
        if source not in self._stalled:
            _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
