"""The one error that users are meant to see."""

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
