"""Just enough of an RTSP camera, on loopback: a login, then an MPEG transport stream over RTP."""

import base64
import itertools
import socketserver
import struct
import threading
import time
from contextlib import suppress

_PACKET = 7 * 188
_DESCRIPTION = "v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=gate\r\nt=0 0\r\nm=video 0 RTP/AVP 33\r\na=control:track\r\n"


class RtspCamera(socketserver.ThreadingTCPServer):
    """Each connection gets the next of `clips`, over `seconds`, and is then cut."""

    def __init__(self, clips, seconds, login="admin:s3cret"):
        super().__init__(("127.0.0.1", 0), _Session)
        self.clips, self.seconds, self.login = itertools.cycle(clips), seconds, login
        self.host = f"127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.02,)).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Session(socketserver.StreamRequestHandler):
    def handle(self):
        with suppress(OSError):
            while request := list(itertools.takewhile(str.strip, map(bytes.decode, self.rfile))):
                headers = dict(line.strip().split(": ", 1) for line in request[1:])
                if self._answer(request[0].split()[0], headers) == "PLAY":
                    self._stream(next(self.server.clips).read_bytes())
                    return

    def _answer(self, method, headers):
        welcome = headers.get("Authorization") == "Basic " + base64.b64encode(self.server.login.encode()).decode()
        body = _DESCRIPTION if welcome and method == "DESCRIBE" else ""
        lines = [
            "RTSP/1.0 200 OK" if welcome else 'RTSP/1.0 401 Unauthorized\r\nWWW-Authenticate: Basic realm="gate"',
            f"CSeq: {headers['CSeq']}",
            "Session: 1",
            "Transport: RTP/AVP/TCP;unicast;interleaved=0-1",
            f"Content-Length: {len(body)}",
        ]
        self.wfile.write("\r\n".join([*lines, "", body]).encode())
        return welcome and method

    def _stream(self, data):
        began = time.monotonic()
        for sequence, at in enumerate(range(0, len(data), _PACKET)):
            time.sleep(max(began + self.server.seconds * at / len(data) - time.monotonic(), 0))
            packet = struct.pack(">BBHII", 0x80, 33, sequence % 65536, at, 1) + data[at : at + _PACKET]
            self.wfile.write(struct.pack(">cBH", b"$", 0, len(packet)) + packet)
