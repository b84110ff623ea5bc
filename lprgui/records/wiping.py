"""Overwrites the copies of rows that SQLite leaves behind in its file.

`secure_delete` zeroes a row where it stands. But when SQLite moves rows between pages, old copies can stay in a page's
unallocated region, and only VACUUM, which writes the whole file anew, removes them. That region is never read, so
zeroing it is safe even if it is cut short. See "B-tree Pages" at https://sqlite.org/fileformat2.html.
"""

import struct
import weakref
from functools import cached_property
from io import FileIO
from pathlib import Path

PAGE_BYTES = 8192
# Other pages start with a page's number, whose first byte is then too small to be taken for a B-tree page's kind.
MOST_PAGES = 2**25 - 1

_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}  # for each kind of B-tree page
_CELLS_AND_CONTENT = struct.Struct(">3xHH")
_LOCK_PAGE_OFFSET = 2**30  # it holds nothing, and Windows forbids reading it
_ZEROS = bytes(PAGE_BYTES)


class Wiper:
    """Closing a file drops all of a process's POSIX locks on it, so keep this for as long as any connection."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def wipe(self, pages: int) -> None:
        """The caller holds the database's write lock, and its journal is empty."""
        file, page = self._file, bytearray(PAGE_BYTES)
        for offset in range(PAGE_BYTES, pages * PAGE_BYTES, PAGE_BYTES):  # the first holds only the schema
            file.seek(offset)
            if offset != _LOCK_PAGE_OFFSET and file.readinto(page) == PAGE_BYTES and page[0] in _HEADER_BYTES:
                cells, end = _CELLS_AND_CONTENT.unpack_from(page)
                start = _HEADER_BYTES[page[0]] + 2 * cells
                if start < end <= PAGE_BYTES and page[start:end] != _ZEROS[start:end]:
                    file.seek(offset + start)
                    file.write(_ZEROS[start:end])

    @cached_property
    def _file(self) -> FileIO:
        file = FileIO(self._path, "r+")
        weakref.finalize(self, file.close).atexit = False
        return file


_wipers: weakref.WeakValueDictionary[Path, Wiper] = weakref.WeakValueDictionary()


def wiper_of(path: Path) -> Wiper:
    """The one that all of this process's connections to `path` share."""
    return _wipers.setdefault(path.resolve(), Wiper(path.resolve()))
