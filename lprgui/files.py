"""Where the shipped files are, and how every file is written: whole or not at all."""

import json
import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

MODELS = Path(__file__).with_name("models")
RESOURCES = Path(__file__).with_name("resources")


def read_json_lines(path: Path) -> list[dict[str, Any]]:
    """For the project's own training and test data. Users' label files are checked by `samples.jsonl`."""
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a hidden path beside `target`, with the same suffix. It becomes `target` only if the block succeeds."""
    real = Path(os.path.realpath(target))  # a link stays a link
    draft = real.with_name(f".{secrets.token_hex(6)}{target.suffix}")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        with suppress(OSError):  # a private file stays private, where the disk knows of such things
            draft.chmod(real.stat().st_mode | stat.S_IWUSR)
        draft.replace(real)
    finally:
        draft.unlink(missing_ok=True)
