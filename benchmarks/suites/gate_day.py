"""A day at two entrances and two exits, played fast to `lprgui watch`, with outages, a dead webhook and kills."""

import itertools
import json
import os
import random
import subprocess
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import typer

from benchmarks.timing import report

if TYPE_CHECKING:
    from lprgui.records.history import History

app = typer.Typer()

_SIZE = (320, 180)
_IN_VIEW, _BETWEEN, _AFTER_BREAK, _PATIENCE = 4, 3, 30, 250  # frames


class _Lane:
    """As at a barrier, each vehicle waits until it is announced, or gives up. It is still there after a break."""

    def __init__(self, name: str, direction: str, exit_lane: "_Lane | None" = None) -> None:
        self.name, self.direction, self._exit = name, direction, exit_lane
        self.queue: deque[str] = deque()
        self.shown: dict[str, float] = {}  # when each number was last in view
        self.announced: set[str] = set()
        self.down_until = 0.0
        self._one_viewer = threading.Lock()

    def play(self) -> Iterator[bytes]:
        from harness.servers import encoded, paced

        with self._one_viewer:
            yield from paced(encoded(itertools.takewhile(lambda _: time.time() > self.down_until, self._pictures())))

    def _pictures(self) -> Iterator[Any]:
        from lprgui.plates import scenes
        from lprgui.plates.render import render_plate

        road = scenes.street(_SIZE)
        for waiting in itertools.chain([_AFTER_BREAK], itertools.repeat(0)):
            if self.queue:
                face, scene = render_plate(number := self.queue[0]), road.copy()
                scenes.add_vehicle(scene, face, scenes.plate_corners(face, (160, 115), 90))
                for frame in range(_PATIENCE):
                    if frame >= _IN_VIEW + waiting and number in self.announced:
                        break
                    self.shown[number] = time.time()
                    yield scene
                self.queue.popleft()
                if self._exit:
                    threading.Timer(5, self._exit.queue.append, [number]).start()
            yield from [road] * (_BETWEEN if self.queue else _BETWEEN + waiting)


@app.command()
def gate_day(stays: int = 2000, kills: int = 10, outages: int = 6) -> None:
    """A simulated day: no stored pass lost or doubled, no wrong vehicle allowed, and level memory. Needs Linux."""
    from harness.scenes import some_numbers
    from harness.servers import RtspCamera, WebhookServer
    from lprgui.records.gates import Gate, SavedGates
    from lprgui.records.history import History
    from lprgui.records.lists import ListEntry, looks_like_number
    from lprgui.records.outbox import Outbox

    rng, numbers = random.Random(0), [*filter(looks_like_number, dict.fromkeys(some_numbers(2 * stays)))][:stays]
    exits = [_Lane(f"exit {i}", "out") for i in (1, 2)]
    lanes = [*(_Lane(f"entrance {i}", "in", lane) for i, lane in enumerate(exits, 1)), *exits]
    lanes[0].queue += numbers[::2]
    lanes[1].queue += numbers[1::2]
    # Half the strangers differ from some resident in one character, so a misreading could let them in.
    alike = [number[:-1] + rng.choice("0123456789".replace(number[-1], "")) for number in numbers[1::3]]
    residents, banned = {*numbers[::3], *alike}, set(numbers[2::30])
    troubles = [(rng.uniform(0.02, 0.5), None) for _ in range(kills)]  # the second half is one run, for its memory
    troubles += [(rng.uniform(0.02, 0.9), rng.choice(lanes)) for _ in range(outages)]
    troubles.sort(key=lambda trouble: trouble[0])
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        history, webhook = stack.enter_context(History(home / "history.sqlite")), stack.enter_context(WebhookServer())
        for name, role, listed in (("residents", "allow", residents), ("banned", "deny", banned)):
            history.lists.add(name, map(ListEntry, listed), role=role)
        for lane in lanes:
            address = f"rtsp://{stack.enter_context(RtspCamera(lane.play)).host}/live"
            SavedGates(history.database).save(Gate(lane.name, "camera", address, lane.direction))
        lines: list[dict] = []

        def listen(run: subprocess.Popen) -> None:
            for event in map(json.loads, run.stdout):
                lines.append(event)
                next(lane for lane in lanes if lane.name == event["gate"]).announced.add(event["text"])

        def start() -> subprocess.Popen:
            command = [sys.executable, "-m", "lprgui", "watch", "--events", "--webhook", webhook.address]
            environment = os.environ | {"LPRGUI_HISTORY": str(history.path)}
            run = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            threading.Thread(target=listen, args=[run]).start()
            return run

        def progress() -> float:
            return sum(len(lane.shown) for lane in lanes) / (2 * stays)

        webhook.answer = lambda _: None if 0.3 < progress() < 0.65 else 200
        run, sizes = start(), []
        stack.callback(lambda: (run.kill(), run.wait()))
        while progress() < 1 and run.poll() is None:
            time.sleep(rng.uniform(0.1, 0.4))
            sizes += [_megabytes(run.pid)] * (progress() > 0.6)
            if troubles and troubles[0][0] < progress():
                if lane := troubles.pop(0)[1]:
                    lane.down_until = time.time() + 3
                else:
                    run.kill()
                    run.wait()
                    run = start()
        while (any(lane.queue for lane in lanes) or Outbox(history.database).size()) and run.poll() is None:
            time.sleep(0.5)
        time.sleep(5)  # for the last departures
        run.terminate()
        report("The last run's exit status", run.wait(), target="0")
        _judge(history, lanes, residents, lines, webhook.taken)
    quarter = max(len(sizes) // 4, 1)
    report("Memory at 60 to 70 % of the day", max(sizes[:quarter]), "MB")
    report("  at 90 to 100 %", max(sizes[-quarter:]), "MB", "level")


def _judge(history: "History", lanes: list[_Lane], residents: set[str], printed: list[dict], taken: list[dict]) -> None:
    from lprgui.records.gates import SavedGates

    records, shown = list(history.records(history.search())), {lane.name: lane.shown for lane in lanes}
    stored = {record.crossing.event for record in records}
    passes = Counter((record.crossing.gate, record.text) for record in records)
    strays = [record for record in records if record.text not in shown[record.crossing.gate]]
    told, heard = ({e["pass"] for e in events if e["event"] == "arrived"} for events in (printed, taken))
    allowed = [event for event in taken if event["access"] == "allowed"]
    wrong = [event for event in allowed if event["text"] not in residents or event["text"] not in shown[event["gate"]]]
    late = [event for event in allowed if event["came"] - shown[event["gate"]].get(event["text"], 0) > 11]
    counts = {
        "Passes played": sum(map(len, shown.values())),
        "  stored": len(records),
        "  with no record of their number": sum(not passes[gate, n] for gate in shown for n in shown[gate]),
        "  under a number that was not shown": len(strays),
        "    and not marked for review": sum(record.state != "marked" for record in strays),
        "  told of, and then lost": len((told | heard) - stored),
        "  doubled": sum(count - 1 for count in passes.values()),
        "  stored, but never at the webhook": len(stored - heard),
        "Events that open the barrier": len(allowed),
        "  for a wrong vehicle": len(wrong),
        "  late": len(late),
        "Events marked as delayed": sum(event["delayed"] for event in taken),
        "Whole stays": sum(stay.seconds is not None for stay in history.stays.get(history.stays.find())),
        "Outages kept": len(SavedGates(history.database).outages()),
    }
    for measure, count in counts.items():
        print(f"{measure:64}{count:10,}")


def _megabytes(process: int) -> float:
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
