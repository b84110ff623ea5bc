"""Finds the photos and videos among the paths that a user gives."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from lprgui.files import is_hidden
from lprgui.imaging.load import IMAGE_SUFFIXES

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".wmv", ".flv", ".mpg", ".mpeg", ".ts", ".mts", ".m2ts", ".3gp"}
    | {".dav", ".asf", ".h264", ".264", ".h265", ".265", ".hevc"}  # as gate recorders save them
)

_SUFFIXES = tuple(IMAGE_SUFFIXES | VIDEO_SUFFIXES)
_DIGITS = re.compile(r"\d+")


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES


def find_files(paths: Iterable[Path], skipping: Path | None = None) -> Iterator[Path]:
    """Each photo and video once. Folders are searched in depth; any other path is kept.

    A search passes over hidden names and the folder `skipping`.
    A folder that cannot be listed comes out as it is, so that reading it reports the cause.
    """
    seen: set[str] = set()
    skipped = skipping and os.path.realpath(skipping)

    def visit(path: Path, real: str, is_folder: bool) -> Iterator[Path]:
        if real in seen:
            return
        seen.add(real)
        try:
            entries = sorted(os.scandir(path), key=_natural_order) if is_folder else None
        except OSError:
            entries = None
        if entries is None:
            yield path
        for entry in entries or ():
            linked = entry.is_symlink()
            is_folder = os.path.isdir(entry) if linked else entry.is_dir()  # noqa: PTH112
            if not is_hidden(entry.name) and (is_folder or entry.name.lower().endswith(_SUFFIXES)):
                inner = os.path.realpath(entry) if linked and is_folder else real + os.sep + entry.name
                if inner != skipped:
                    yield from visit(path / entry.name, inner, is_folder)

    for path in paths:
        yield from visit(path, os.path.realpath(path), os.path.isdir(path))  # noqa: PTH112 (it never raises)


def _natural_order(entry: os.DirEntry[str]) -> tuple[str, str]:
    """2.jpg before 10.jpg."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(20), entry.name.lower()), entry.name
