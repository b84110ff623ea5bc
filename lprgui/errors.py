"""The one error that users are meant to see."""

from os import PathLike


class InputError(Exception):
    """Something that the user gave cannot be used. The message names it, and the cause."""

    def __init__(self, source: str | PathLike[str], cause: str) -> None:
        super().__init__(str(source), cause)
        self.source = str(source)
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"
