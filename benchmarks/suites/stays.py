"""A gate's questions, asked of years of passes."""

import json
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from benchmarks.timing import report
from lprgui.plates.alphabet import DIGITS, PROVINCES, SERIAL_LETTERS
from lprgui.records.history import History
from lprgui.records.likeness import fold, signature
from lprgui.records.lists import ListEntry
from lprgui.records.record import Crossing, Record
from lprgui.records.search import Query
from lprgui.records.source import Source
from lprgui.records.stays import pair_again
from lprgui.records.times import parse_hours

app = typer.Typer()

_STAYS_A_DAY = 2000
_RESIDENTS = 3000
_MISSED = 0.01  # the share of passes that no camera saw


@app.command()
def stays(records: int = 1_000_000) -> None:
    """Who is inside, the History's filters, and the cost of keeping the stays paired."""
    with TemporaryDirectory() as folder, History(Path(folder, "history.sqlite")) as history:
        resident, find = _fill(history, records), history.stays.find
        yesterday, night = date.today() - timedelta(1), parse_hours("22-6")
        questions: dict[str, Callable] = {
            "Who is inside, with every stay's details": lambda: list(history.stays.get(find("inside"))),
            **{f"Stays: {which}": partial(find, which) for which in ("overstayed", "missed", "all")},
            "Stays of a number": partial(find, "all", resident[2:]),
            "Passes last night": partial(history.search, Query(since=yesterday, until=yesterday, hours=night)),
            "Passes on any night": partial(history.search, Query(hours=night)),
            "Passes at a gate": partial(history.search, Query(gate="out")),
            "Passes on no list": partial(history.search, Query(unlisted=True)),
            "Passes by a list's note": partial(history.search, Query(note="flat 12")),
            "Hours in the chart of all passes": partial(history.by_hour, Query()),
            "All passes, sorted by number": partial(history.search, Query(), "number"),
        }
        for name, question in questions.items():
            report(f"{name}: {len(question()):,}", min(_busy(question) for _ in range(2)), "s")
        oldest = next(history.records(history.search(Query(resident))[-1:]))
        report("Correcting a resident's oldest pass", 1000 * _busy(history.update, oldest.reviewed("京N3K579")), "ms")
        typed = Record.typed_in(resident, Source("camera", "in"), datetime.now())
        storing = _busy(history.add_typed, replace(typed, crossing=Crossing("in", "in")))
        report("Storing, judging and pairing a pass", 1000 * storing, "ms")


def _busy(job: Callable[..., object], *arguments: object) -> float:
    start = time.thread_time()
    job(*arguments)
    return time.thread_time() - start


def _fill(history: History, count: int) -> str:
    """With no pictures, which no question reads. Gives a resident's number."""
    rng = random.Random(0)

    def number() -> str:
        return rng.choice(PROVINCES) + "A" + "".join(rng.choices(SERIAL_LETTERS + DIGITS, k=4)) + rng.choice(DIGITS)

    residents, now = [number() for _ in range(_RESIDENTS)], int(time.time())

    def passes() -> Iterator[tuple[int, str, str]]:
        for before in range(count // 2):
            entered = now - before * 86_400 // _STAYS_A_DAY
            text = residents[before % _RESIDENTS] if rng.random() < 0.8 else number()
            yield from ((entered, text, "in"), (entered + rng.randrange(600, 36_000), text, "out"))

    seen = sorted(each for each in passes() if each[0] <= now and rng.random() > _MISSED)
    history.lists.add("residents", (ListEntry(text, f"flat {i}") for i, text in enumerate(residents)), role="allow")
    first = history.add_typed(Record.typed_in(number(), Source("camera", "in"), datetime.now()))
    keys, plate = {text: (fold(text), signature(text)) for _, text, _ in seen}, json.dumps(first.plate.to_json())
    with history.writing() as connection:
        connection.execute("PRAGMA cache_size = -500000")
        sql = "INSERT INTO gates (name, kind, address, direction) VALUES (?1, 'camera', x'', ?1)"
        connection.executemany(sql, [["in"], ["out"]])
        connection.executemany(
            "INSERT INTO records (time, added, text, direction, gate, folded, signature, plate, source, state, event)"
            " VALUES (?1, ?1, ?2, ?3, 1 + (?3 = 'out'), ?4, ?5, ?6, 1, 'read', printf('%016x', ?7))",
            ((*each, *keys[each[1]], plate, event) for event, each in enumerate(seen)),
        )
        pair_again(connection, ((text, 0) for text in keys))
    history.close()  # so that the questions get the usual cache
    return residents[0]
