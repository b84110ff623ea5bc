"""The label file: a heading, then one line of JSON for each edit. Later lines win.

Adding a line costs the same in a set of any size, and a line counts only once it is whole.
"""

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from lprgui.errors import InputError, blaming, check_size
from lprgui.files import replacing
from lprgui.language import phrase, tr
from lprgui.samples.annotations import Annotations, annotation_from_json, annotation_to_json, field

FILE_NAME = "lprgui-labels.jsonl"
FORMAT = "lprgui labels"
VERSION = 2  # version 1 lacks only the keys `kept` and `unread`
MAX_BYTES = 1_000_000_000

_LOCK_SECONDS = 2


def is_label_file(path: Path) -> bool:
    """Whether the file begins as ours do. Reading it says what else is wrong."""
    with suppress(OSError), path.open("rb") as file:
        return FORMAT.encode() in file.readline(100)
    return False


@contextmanager
def blaming_line(path: Path, line: int) -> Iterator[None]:
    try:
        yield
    except (ValueError, RecursionError) as error:
        detail = getattr(error, "msg", str(error))
        raise InputError(path, phrase("line {line} is damaged ({detail})"), line=line, detail=detail) from error


def read_journal(path: Path) -> Annotations:
    return Journal(path).read_news()


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.folder = path.parent  # of the pictures; a file that is kept elsewhere names it
        self._heading = b""
        self._read_to = 0
        self._version = VERSION

    def read_news(self) -> Annotations:
        """What was written since the last call, by whichever window. The first call gives everything."""
        with blaming(self.path):
            if not self.path.exists():
                self._heading = b""
                return {}
            with self.path.open("rb") as file:
                check_size(self.path, size := os.fstat(file.fileno()).st_size, MAX_BYTES)
                if (heading := file.readline(100_000)) != self._heading or not heading or size < self._read_to:
                    self._check(heading)
                    self._heading, self._read_to = heading, len(heading)
                file.seek(self._read_to)
                lines, _, tail = (text := file.read()).rpartition(b"\n")
        news = self._parse(lines)
        try:
            news |= _edits(tail)  # whole, but left without its line end by an editor
            self._read_to += len(text)
        except (ValueError, RecursionError):  # cut short by a crash, or still being written
            self._read_to += len(text) - len(tail)
        return news

    @property
    def exists(self) -> bool:
        """Whether the file was there at the last reading or writing."""
        return bool(self._heading)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other windows from writing. A failure to write inside the block becomes an `InputError`."""
        with blaming(self.path):
            self.path.parent.stat()  # the lock would make a folder that has gone
            try:
                with FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=_LOCK_SECONDS):
                    yield
            except Timeout as error:
                raise InputError(self.path, phrase("another program is writing to it")) from error

    def start(self, annotations: Annotations) -> None:
        """Write the file afresh, with one picture on each line."""
        heading = {"format": FORMAT, "version": VERSION, "id": secrets.token_hex(4)}
        if self.folder.resolve() != self.path.parent.resolve():
            heading["folder"] = str(self.folder.resolve())
        lines = [*map(json_line, (heading, *({file: annotation_to_json(each)} for file, each in annotations.items())))]
        with replacing(self.path, or_beside=False) as draft:
            written = draft.write_bytes(b"".join(lines))
        self._heading, self._read_to, self._version = lines[0], written, VERSION

    def append(self, changes: Annotations) -> None:
        """Add one edit. Hold the lock, and read the news first."""
        if self._version < VERSION:  # an older lprgui would drop what it does not know
            self.start(read_journal(self.path) | changes)
            return
        line = json_line({file: annotation_to_json(annotation) for file, annotation in changes.items()})
        with self.path.open("rb+") as file:
            file.seek(self._read_to - 1)
            if file.read(1) != b"\n":
                line = b"\n" + line
            file.truncate(self._read_to)
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        self._read_to += len(line)

    def _check(self, heading: bytes) -> None:
        try:
            fields = json.loads(heading)
            known = field(fields, "format", str) == FORMAT
            version, folder = field(fields, "version", int), field(fields, "folder", str)
        except (ValueError, RecursionError):
            known = False
        if not known or not version or "\0" in (folder or ""):
            raise InputError(self.path, phrase("not a label file of lprgui"))
        if version > VERSION:
            raise InputError(self.path, phrase("a newer lprgui wrote these labels, so update to open them"))
        self.folder, self._version = self.path.parent / (folder or ""), version

    def _parse(self, lines: bytes) -> Annotations:
        try:
            return _edits(lines)
        except (ValueError, RecursionError):  # go through the file again, to name the line
            for number, line in enumerate(self.path.read_bytes().split(b"\n")[1:], 2):
                with blaming_line(self.path, number):
                    _edits(line)
            raise InputError(self.path, phrase("another program is writing to it")) from None


def _edits(lines: bytes) -> Annotations:
    latest: dict[str, Any] = {}
    # Parsing the lines as one array is several times quicker than parsing each.
    for edit in json.loads(b"[%b]" % b",".join([line for line in lines.split(b"\n") if line.strip()])):
        if not isinstance(edit, dict):
            raise ValueError(tr("expected an object"))
        latest |= edit
    return {file: annotation_from_json(value) for file, value in latest.items()}


def json_line(value: Any) -> bytes:
    # A file name that is not valid Unicode survives as a JSON escape.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
