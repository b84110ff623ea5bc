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
NO_MEMORY = phrase("there is not enough memory")


class InputError(Exception):
    """Something that the user gave cannot be used. The message names it, and the cause.

    The cause is a `phrase` and its fields. It is translated when shown, so it may come from another process.
    """

    def __init__(self, source: str | PathLike[str], template: str, /, **fields: object) -> None:
        super().__init__(str(source), template)
        self.source, self.template, self.fields = str(source), template, fields

    @property
    def cause(self) -> str:
        return tr(self.template).format(**self.fields) if self.fields else tr(self.template)

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


def check_size(path: str | PathLike[str], size: int, limit: int) -> None:
    if size > limit:
        raise InputError(path, phrase("the file is over the limit of {limit:,} bytes"), limit=limit)


def is_out_of_memory(error: BaseException) -> bool:
    """OpenCV and ONNX Runtime say so only in the words of errors of their own."""
    signs = "Insufficient memory", "Failed to allocate", "bad_alloc", "bad allocation"
    return isinstance(error, MemoryError) or any(sign in str(error) for sign in signs)


@contextmanager
def blaming(path: str | PathLike[str] | None = None) -> Iterator[None]:
    """Turn the system's errors into an `InputError` about `path`, or else about the file that they name.

    Give `path` where that file may be a hidden draft.
    """
    try:
        yield
    except OSError as error:
        if not (source := path or error.filename):
            raise
        raise InputError(source, error.strerror or str(error)) from error
