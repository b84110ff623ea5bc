"""Prints results as they come, under a progress bar when a run is long."""

import io
import json
import os
import stat
import sys
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Self, TextIO

from lprgui.cli.options import OutputFormat
from lprgui.files import writing_slowly
from lprgui.records.lists import PlateLists
from lprgui.records.record import STATES, Record, Result
from lprgui.records.report import COLUMNS, to_json, to_rows
from lprgui.records.times import wall_clock
from lprgui.tables import csv_line

if TYPE_CHECKING:
    from rich.progress import Progress

_LONG_RUN = 0.5
_REDRAW = 0.1
_WIDTHS = {"number": 10, "confidence": 10, "state": 11, "colour": 6, "kind": 16}


class ProgressBar:
    """Shows on a terminal's standard error once a run proves long. It is drawn with no thread of its own."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _LONG_RUN if sys.stderr.isatty() else float("inf")
        self._bar: Progress | None = None
        self._held: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()
            sys.stderr.writelines(self._held)

    def show(self, done: float, total: int) -> None:
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + _REDRAW
        self._bar = self._bar or self._start(done, total)
        self._bar.update(self._bar.task_ids[0], completed=done, total=total)
        self._bar.console.out("".join(self._held), end="", highlight=False)  # which also draws the bar again
        self._held.clear()

    def write(self, text: str, stream: TextIO) -> None:
        """Write to a stream, and above the bar if they share the terminal."""
        if self._bar and stream.isatty():
            self._held.append(text)
        else:
            stream.write(text)
            stream.flush()

    def remark(self, text: str) -> None:
        self.write(printable(text) + "\n", sys.stderr)

    def _start(self, done: float, total: int) -> "Progress":
        from rich import progress
        from rich.console import Console

        columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn(), "left"
        bar = progress.Progress(
            *columns, console=Console(file=sys.stderr), auto_refresh=False, transient=True, redirect_stdout=False
        )
        bar.add_task("", total=total, completed=int(done))
        bar.start()
        return bar


class Printer(ProgressBar):
    def __init__(
        self, form: OutputFormat, stream: TextIO, lists: PlateLists | None = None, dated: bool = False
    ) -> None:
        super().__init__()
        self._form, self._stream, self._lists = form, stream, lists
        self._widths = ({"time": 19} if dated else {}) | _WIDTHS
        if form == OutputFormat.csv:
            self.write(csv_line(COLUMNS), stream)
        elif form == OutputFormat.table:
            self.write(self._aligned({name: name for name in self._widths}, "file"), stream)

    def print(self, result: Result) -> None:
        if self._form == OutputFormat.jsonl:
            # Escaped, Chinese comes through whatever the encoding is.
            text = json.dumps(to_json(result, self._lists), ensure_ascii=self._stream.encoding != "utf-8") + "\n"
        elif self._form == OutputFormat.csv:
            text = "".join(map(csv_line, to_rows(result, self._lists)))
        else:
            when = wall_clock(result.time) if result.time else ""
            nothing = {"time": when, "number": "-", "state": "error" if result.error else "no plate"}
            text = "".join(map(self._table_row, result.records)) or self._aligned(nothing, result.source.name)
        self.write(text, self._stream)
        if result.error:
            self.remark(f"lprgui: {result.source}: {result.error}")

    def announce(self, result: Result) -> None:
        """A word on standard error, so that the results still have one line for each pass."""
        for record in result.records:
            doubt = "  (to review)" if record.state == "marked" else ""
            self.remark(f"Arrived: {record.text}{doubt}{self._matches(record)}")

    def _matches(self, record: Record) -> str:
        return "".join(f"  [{match.with_note()}]" for match in (self._lists.match(record.text) if self._lists else ()))

    def _table_row(self, record: Record) -> str:
        cells = {
            "time": wall_clock(record.time),
            "number": record.text or "?",
            "confidence": f"{record.plate.confidence:.1%}".rjust(_WIDTHS["confidence"]),
            "state": STATES[record.state],
            "colour": record.plate.colour or "",
            "kind": record.kind or "",
        }
        when = "  {:.1f}-{:.1f} s".format(*record.passage) if record.passage else ""
        return self._aligned(cells, record.source.name + when + self._matches(record))

    def _aligned(self, cells: dict[str, str], last: str) -> str:
        return (
            printable("  ".join([*(padded(cells.get(name, ""), w) for name, w in self._widths.items()), last])) + "\n"
        )


def padded(text: str, width: int) -> str:
    return text.ljust(width - sum(unicodedata.east_asian_width(c) == "W" for c in text))


def printable(text: str) -> str:
    """A file's name could hold codes that a terminal would obey."""
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) == "Cc" else c for c in text)


@contextmanager
def destination(output: Path | None, form: OutputFormat) -> Iterator[TextIO]:
    """Standard output, or a file that appears only when it is whole. CSV that is bound for a file suits Excel."""
    if output is None:
        if form == OutputFormat.csv and isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8-sig" if _is_file(sys.stdout) else "utf-8", newline="")
            sys.stdout.reconfigure(errors="backslashreplace")
        yield sys.stdout
        return
    encoding = "utf-8-sig" if form == OutputFormat.csv else "utf-8"
    with writing_slowly(output) as file, io.TextIOWrapper(file, encoding, "backslashreplace", newline="") as stream:
        yield stream


def _is_file(stream: TextIO) -> bool:
    try:
        return stat.S_ISREG(os.fstat(stream.fileno()).st_mode)
    except io.UnsupportedOperation:
        return False
