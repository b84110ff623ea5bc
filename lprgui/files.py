"""Where the shipped files are, and how every file is written: whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

MODELS = Path(str(files("lprgui.models")))
RESOURCES = Path(str(files("lprgui.resources")))


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a hidden path beside `target`, with the same suffix. It becomes `target` only if the block succeeds."""
    draft = target.with_name(f".{secrets.token_hex(6)}{target.suffix}")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
