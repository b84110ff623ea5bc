"""Where the shipped files are, and how every file is written: whole or not at all."""

import json
import os
import secrets
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO, Any

from lprgui.errors import InputError, blaming
from lprgui.language import phrase

MODELS = Path(__file__).with_name("models")
RESOURCES = Path(__file__).with_name("resources")
SIGNATURE = "lprgui"  # in a workbook, a model or a figure, it says that the file is ours to replace

# Where Windows, macOS and network drives keep deleted files, thumbnails and snapshots.
_SYSTEM_FOLDERS = frozenset(
    {"$recycle.bin", "recycler", "recycled", "system volume information", "__macosx", "lost+found", "~snapshot"}
    | {"@eadir", "@tmp", "@sharesnap", "#recycle", "#snapshot", "@recycle", "@recently-snapshot", "@__thumb"}
)


def is_hidden(name: str) -> bool:
    """Whether a search of a folder passes over this file or folder."""
    return name.startswith(".") or name.lower() in _SYSTEM_FOLDERS


def read_json_lines(path: Path) -> list[dict[str, Any]]:
    """For the project's own training and test data. Users' label files are checked by `samples.jsonl`."""
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def free_names(path: Path) -> Iterator[Path]:
    """Those of `a.jpg`, `a (2).jpg`, `a (3).jpg` and so on that are not taken."""
    paths = (path.with_name(f"{path.stem} ({n}){path.suffix}") if n > 1 else path for n in count(1))
    return (path for path in paths if not os.path.lexists(path))


@contextmanager
def replacing(target: Path, *, or_beside: bool = True) -> Iterator[Path]:
    """Yield a hidden, private file beside `target`, with the same suffix. It becomes `target` if the block succeeds.

    Windows will not replace a file that is open, as in Excel. With `or_beside`, the work is then kept under another
    name, which the `InputError` gives.
    """
    real = Path(os.path.realpath(target))  # a link stays a link
    draft = real.with_name(f".{secrets.token_hex(6)}{target.suffix}")
    draft.touch(exist_ok=False)
    try:
        mode = (real if real.exists() else draft).stat().st_mode  # a private file stays private
        with suppress(OSError):  # where the disk knows of such things
            draft.chmod(stat.S_IRUSR | stat.S_IWUSR)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        with suppress(OSError):
            draft.chmod(mode | stat.S_IWUSR)
        try:
            draft.replace(real)
        except PermissionError as error:
            if not (or_beside and real.is_file()):
                raise
            kept = draft.rename(next(free_names(real)))
            cause = phrase("it is open in another program, or protected, so the new file was saved as {name}")
            raise InputError(target, cause, name=kept.name) from error
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def writing_slowly(target: Path) -> Iterator[IO[bytes]]:
    """As `replacing`, for a long job. It writes to a file with no name, of which a kill leaves nothing behind."""
    with blaming(target), tempfile.TemporaryFile(dir=Path(os.path.realpath(target)).parent) as nameless:
        with open(nameless.fileno(), "wb", closefd=False) as file:
            yield file
        nameless.seek(0)
        with replacing(target) as draft, draft.open("wb") as copy:
            shutil.copyfileobj(nameless, copy)
