"""Just enough of a camera and of a webhook, on loopback."""

import base64
import itertools
import json
import re
import socket
import socketserver
import struct
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from http.server import BaseHTTPRequestHandler
from typing import Any

import av
import numpy as np

_PAYLOAD = 1400
_DESCRIPTION = (
    "v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=gate\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\n"
    "a=rtpmap:96 H264/90000\r\na=fmtp:96 packetization-mode=1\r\na=control:track\r\n"
)


def encoded(pictures: Iterable[np.ndarray], *, key_every: int = 25, preset: str = "ultrafast") -> Iterator[bytes]:
    """H.264 as a camera makes it: one packet for each RGB picture, and none held back."""
    codec = av.CodecContext.create("libx264", "w")
    for index, pixels in enumerate(pictures):
        if not index:
            codec.height, codec.width, codec.pix_fmt, codec.gop_size = *pixels.shape[:2], "yuv420p", key_every
            codec.framerate, codec.time_base, codec.thread_count = Fraction(25), Fraction(1, 25), 1
            codec.options = {"preset": preset, "tune": "zerolatency", "maxrate": "4M", "bufsize": "4M"}
        yield b"".join(map(bytes, codec.encode(av.VideoFrame.from_ndarray(pixels, "rgb24"))))


def paced(frames: Iterable[bytes]) -> Iterator[bytes]:
    """At 25 a second, with no rush after a hold-up."""
    due = time.monotonic()
    for frame in frames:
        yield frame
        due = max(due + 0.04, time.monotonic() - 0.04)
        time.sleep(max(due - time.monotonic(), 0))


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, handler: type[socketserver.BaseRequestHandler]) -> None:
        super().__init__(("127.0.0.1", 0), handler)
        self.host = f"127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.05,)).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class RtspCamera(_Server):
    """Each connection gets the frames that `play` gives, as fast as it gives them, and is then cut."""

    def __init__(self, play: Callable[[], Iterable[bytes]], login: str = "") -> None:
        self.play, self.login, self.refusals = play, login, 0
        super().__init__(_Viewer)


class _Viewer(socketserver.StreamRequestHandler):
    server: RtspCamera

    def handle(self) -> None:
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError):
            while request := list(itertools.takewhile(str.strip, map(bytes.decode, self.rfile))):
                headers = dict(line.strip().split(": ", 1) for line in request[1:])
                if self._answer(request[0].split()[0], headers) == "PLAY":
                    self._stream()
                    return

    def _answer(self, method: str, headers: dict[str, str]) -> str:
        given, login = headers.get("Authorization"), self.server.login
        welcome = not login or given == "Basic " + base64.b64encode(login.encode()).decode()
        self.server.refusals += bool(given and not welcome)
        body = _DESCRIPTION if welcome and method == "DESCRIBE" else ""
        lines = [
            "RTSP/1.0 200 OK" if welcome else 'RTSP/1.0 401 Unauthorized\r\nWWW-Authenticate: Basic realm="gate"',
            f"CSeq: {headers['CSeq']}",
            "Session: 1;timeout=86400",
            "Transport: RTP/AVP/TCP;unicast;interleaved=0-1",
            f"Content-Length: {len(body)}",
        ]
        self.wfile.write("\r\n".join([*lines, "", body]).encode())
        return method if welcome else ""

    def _stream(self) -> None:
        sequence = itertools.count()
        for index, frame in enumerate(self.server.play()):
            payloads, packets = list(_payloads(frame)), []
            for number, payload in enumerate(payloads, 1):
                kind = 96 | 0x80 * (number == len(payloads))  # the top bit marks a frame's end
                header = struct.pack(">BBHII", 0x80, kind, next(sequence) % 2**16, index * 3600 % 2**32, 1)
                packets += [struct.pack(">cBH", b"$", 0, len(header) + len(payload)), header, payload]
            self.wfile.write(b"".join(packets))


def _payloads(frame: bytes) -> Iterator[bytes]:
    """A frame's units, the long ones in fragments (RFC 6184)."""
    for unit in filter(None, (part.rstrip(b"\0") for part in re.split(b"\0\0\1", frame))):
        if len(unit) <= _PAYLOAD:
            yield unit
            continue
        for at in range(1, len(unit), _PAYLOAD):
            ends = 0x80 * (at == 1) | 0x40 * (at + _PAYLOAD >= len(unit))
            yield bytes([unit[0] & 0xE0 | 28, ends | unit[0] & 0x1F]) + unit[at : at + _PAYLOAD]


class WebhookServer(_Server):
    """Keeps each event that it takes, with the time at which it came. `answer` gives a status, or None to hang up."""

    def __init__(self) -> None:
        self.answer: Callable[[dict[str, Any]], int | None] = lambda _: 200
        self.taken: list[dict[str, Any]] = []
        self.requests = 0
        super().__init__(_Receiver)
        self.address = f"http://{self.host}/gate"


class _Receiver(BaseHTTPRequestHandler):
    server: WebhookServer

    def do_POST(self) -> None:
        with suppress(OSError, ValueError):  # the sender may be killed in mid-request
            event = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            event |= {"came": time.time(), "path": self.path, "login": self.headers["Authorization"]}
            self.server.requests += 1
            if status := self.server.answer(event):
                self.server.taken += [event] * (status == 200)
                self.send_response(status)
                self.end_headers()

    def log_message(self, *_: object) -> None:
        pass
