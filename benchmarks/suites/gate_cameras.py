"""1080p cameras on loopback: how soon the webhook hears of a vehicle, and how many cameras the window holds."""

import itertools
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import typer

from benchmarks.timing import report
from harness.driver import drive, pause, wait_until

if TYPE_CHECKING:
    from lprgui.gui.window import MainWindow

app = typer.Typer()

_SIZE = (1920, 1080)
_FRAMES_IN_VIEW = 50
_VEHICLES = 4
_WARM_UP = 6  # seconds


@app.command()
def gate_cameras(count: str = "1", seconds: int = 60, every: int = 8, window: bool = True) -> None:
    """So many cameras (or 4,6,8), with a vehicle `every` few seconds, in the window or under `lprgui watch`."""
    if not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    road, vehicles = _clips()
    for cameras in map(int, count.split(",")):
        _measure(cameras, seconds, every, window, road, vehicles)


def _clips() -> tuple[list[bytes], dict[str, list[bytes]]]:
    """A second of grainy road, and two of each vehicle, whose plate is legible from its first frame."""
    import cv2
    import numpy as np

    from harness.scenes import some_numbers
    from harness.servers import encoded
    from lprgui.plates import scenes
    from lprgui.plates.render import render_plate

    grain = np.random.default_rng(0).normal(0, 2.5, (_SIZE[1] + 200, _SIZE[0], 1)).repeat(3, 2).astype(np.int8)
    street = scenes.street(_SIZE)

    def picture(index: int, face: np.ndarray | None = None) -> np.ndarray:
        scene, progress = street.copy(), index / _FRAMES_IN_VIEW
        if face is not None:
            centre = (_SIZE[0] * (0.4 + 0.15 * progress), _SIZE[1] * (0.5 + 0.25 * progress))
            scenes.add_vehicle(scene, face, scenes.plate_corners(face, centre, 120 + 80 * progress))
        return cv2.add(scene, grain[index * 37 % 200 :][: _SIZE[1]], dtype=cv2.CV_8U)

    def clip(length: int, face: np.ndarray | None = None) -> list[bytes]:
        return list(encoded((picture(index, face) for index in range(length)), preset="superfast"))

    return clip(25), {number: clip(_FRAMES_IN_VIEW, render_plate(number)) for number in some_numbers(_VEHICLES)}


def _measure(
    count: int, seconds: int, every: int, window: bool, road: list[bytes], vehicles: dict[str, list[bytes]]
) -> None:
    from harness.servers import RtspCamera, WebhookServer, paced

    shown: list[tuple[tuple[str, str], float]] = []  # the gate and the number, and when its first frame was sent

    def traffic(gate: int) -> Iterator[bytes]:
        yield from road * (_WARM_UP + gate * every // count)
        for number, clip in itertools.islice(itertools.cycle(vehicles.items()), max(seconds // every, 1)):
            shown.append(((str(gate), number), time.time()))
            yield from clip + road * (every - 2)
        yield from itertools.cycle(road)

    with ExitStack() as stack:
        webhook = stack.enter_context(WebhookServer())
        hosts = [stack.enter_context(RtspCamera(lambda i=i: paced(traffic(i)))).host for i in range(count)]
        run = _in_window if window else _in_service
        figures = run(seconds + every, webhook.address, hosts)
    arrivals = [event for event in webhook.taken if event["event"] == "arrived"]
    waits = (
        min((e["came"] - sent for e in arrivals if (e["gate"], e["text"]) == key and e["came"] > sent), default=every)
        for key, sent in shown
    )
    delays = [wait for wait in waits if wait < every]
    report(f"Cameras at 1080p, {'in the window' if window else 'under lprgui watch'}", count)
    report("  vehicles", len(shown))
    report("  missed", len(shown) - len(delays), target="0")
    report("  other arrivals", len(arrivals) - len(delays), target="0")
    report("  from the first legible frame to the webhook, median", statistics.median(delays or [every]), "s", "0.3")
    report("  the longest", max(delays, default=every), "s")
    for measure, value in figures.items():
        report(f"  {measure}", value)


def _in_service(seconds: int, webhook: str, hosts: list[str]) -> dict[str, float]:
    lprgui = [sys.executable, "-m", "lprgui"]
    with TemporaryDirectory() as home:
        environment = os.environ | {"LPRGUI_HISTORY": str(Path(home, "history.sqlite"))}
        quiet = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        for index, host in enumerate(hosts):
            subprocess.run([*lprgui, "gates", "add", str(index), f"rtsp://{host}/live"], check=True, **quiet)
        with subprocess.Popen([*lprgui, "watch", "--webhook", webhook], **quiet) as run:
            time.sleep(_WARM_UP + seconds)
            run.terminate()
    return {}


def _in_window(seconds: int, webhook: str, hosts: list[str]) -> dict[str, float]:
    command = [sys.executable, "-m", __name__, str(seconds), webhook, *hosts]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def _keep_gates(window: "MainWindow", seconds: str, webhook: str, *hosts: str) -> None:
    from PySide6.QtCore import Qt, QTimer

    from lprgui.gui.gates.tile import GateTile
    from lprgui.reading.frame_reader import FrameReader
    from lprgui.records.gates import Gate

    saved, calls = window.supervisor.saved, {FrameReader: 0, GateTile: 0}
    for kind, name in ((FrameReader, "read"), (GateTile, "show_picture")):

        def counted(*arguments: object, kind: type = kind, method: object = getattr(kind, name)) -> object:
            calls[kind] += 1
            return method(*arguments)

        setattr(kind, name, counted)
    window.resize(1366, 768)
    window.tabs.switch_to("gates")
    saved.webhook = webhook
    for index, host in enumerate(hosts):
        saved.save(Gate(str(index), "camera", f"rtsp://{host}/live", "in"))
    wait_until(lambda: sum(status.is_well for status in window.monitor.overview.gates) == len(hosts), 50)
    pause(1000 * (_WARM_UP - 1))
    beats, heart = [time.perf_counter()], QTimer(window, interval=10, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    calls.update(dict.fromkeys(calls, 0))
    processor = time.process_time()
    pause(1000 * int(seconds))
    gaps, each = sorted(b - a for a, b in itertools.pairwise(beats)), len(hosts) * (beats[-1] - beats[0])
    figures = {
        "frames read a second, each camera": calls[FrameReader] / each,
        "pictures shown a second, each camera": calls[GateTile] / each,
        "cores used": (time.process_time() - processor) / (beats[-1] - beats[0]),
        "ms between the window's 10 ms beats, 99th percentile": 1000 * gaps[int(0.99 * len(gaps))],
        "ms, the longest": 1000 * gaps[-1],
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    drive(lambda window: _keep_gates(window, *sys.argv[1:]), settings={"view/stages": False, "view/training": False})
