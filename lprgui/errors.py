"""The one error that users are meant to see."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike

from lprgui.language import phrase, tr

# The system gives its causes in English.
_SYSTEM_CAUSES = (
    phrase("File exists"),
    phrase("File name too long"),
    phrase("Input/output error"),
    phrase("Is a directory"),
    phrase("No space left on device"),
    phrase("No such file or directory"),
    phrase("Not a directory"),
    phrase("Permission denied"),
    phrase("Read-only file system"),
)


class InputError(Exception):
    """Something that the user gave cannot be used. The message names it, and the cause."""

    def __init__(self, source: str | PathLike[str], cause: str) -> None:
        super().__init__(str(source), cause)
        self.source = str(source)
        self.cause = tr(cause) if cause in _SYSTEM_CAUSES else cause

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


@contextmanager
def blaming(path: str | PathLike[str]) -> Iterator[None]:
    """Turn the system's errors into an `InputError` about `path`. Their own file may be a hidden draft."""
    try:
        yield
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from error
