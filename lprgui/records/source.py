"""Where a reading comes from."""

import re
from dataclasses import dataclass, field
from hashlib import pbkdf2_hmac
from os import PathLike
from pathlib import Path
from typing import Literal, Self

_LOGIN = re.compile(r"^(\w+:/+)?.*@", re.DOTALL)
_LIKELY_SECRET = re.compile(r"(pas|ps?w|tok|key|auth|sec|sig|\bp)[a-z]*=[^&;_]*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Source:
    kind: Literal["photo", "video", "folder", "camera"]
    name: str  # a path, or a camera's address without its secrets
    id: int | None = field(default=None, compare=False)  # in the history

    @classmethod
    def photo(cls, path: str | PathLike[str]) -> Self:
        return cls("photo", str(path))

    @classmethod
    def video(cls, path: str | PathLike[str]) -> Self:
        return cls("video", str(path))

    @classmethod
    def folder(cls, path: str | PathLike[str]) -> Self:
        return cls("folder", str(path))

    @classmethod
    def camera(cls, address: str | int) -> Self:
        """Two channels of one recorder differ only in what is hidden, so a short digest tells them apart."""
        if isinstance(address, int) or address.isdecimal():
            return cls("camera", f"camera {int(address)}")
        if not (name := without_secrets(address)).endswith("…"):
            return cls("camera", name)
        public = _LIKELY_SECRET.sub("", re.sub(r"//[^/]*@", "//", address))
        digest = pbkdf2_hmac("sha256", public.encode(errors="replace"), b"lprgui", 10_000).hex()
        return cls("camera", f"{name} #{digest[:5]}")  # too short to give away a password under an unlikely name

    def __str__(self) -> str:
        return self.name

    @property
    def is_camera(self) -> bool:
        return self.kind == "camera"

    @property
    def path(self) -> Path:
        return Path(self.name)

    @property
    def title(self) -> str:
        return self.name if self.is_camera else self.path.name or self.name


def without_secrets(address: str) -> str:
    """A password comes before an @, or as a parameter of any name. It may hold any character, so cut widely."""
    login, (before, equals, _) = _LOGIN.match(address), address.partition("=")
    if login and len(before) < login.end():  # there is no telling which of the two it is
        return f"{login[1] or ''}…"
    return _LOGIN.sub(r"\1", before) + (equals and "=…")


def file_stamp(path: Path) -> str:
    """Tells a file from another that later takes its name."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_size}:{status.st_mtime_ns}"
