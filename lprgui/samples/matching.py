"""Finds the picture that a row of a table, or another tool's file, speaks of."""

import posixpath
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from lprgui.language import tr
from lprgui.plates.rules import MISREAD_PROVINCES

# Tools keep pictures and labels in like trees under these names, as in `images/train` and `labels/train`.
_ROLES = {
    *("images", "image", "imgs", "img", "jpegimages"),
    *("labels", "label", "annotations", "annotation", "json", "jsons", "xml", "xmls", "txt"),
}


class FileMatcher:
    """Matches a name as people write it: in any case, with either slash, with more or less of its path and suffix.

    Each method raises `ValueError`, with a cause for the user, unless just one picture fits.
    """

    def __init__(self, folder: Path, files: Sequence[str]) -> None:
        self.folder, self._files = folder, files

    def find(self, name: str) -> str:
        if not name:
            raise ValueError(tr("the file's name is missing"))
        if (exact := name.replace("\\", "/").removeprefix("./")) in self._present:
            return exact
        plain = _plain(exact)
        inside = f"/{plain}".rpartition(f"/{self._own_name}/")[2].removeprefix("/")
        files = self._by_ending.get(plain) or self._by_ending.get(inside, [])
        return _only(name, [file for file in files if _plain(file) == inside] or files)

    def listed_in(self, listing: str, name: str) -> str:
        """A list's paths may begin above it, in a folder that has since been renamed or left behind."""
        parts, folders = name.replace("\\", "/").split("/"), listing.split("/")[:-1]
        for start in range(len(parts)):
            for depth in range(len(folders), -1, -1):
                if (file := posixpath.normpath("/".join(folders[:depth] + parts[start:]))) in self._present:
                    return file
        return self.find(name)

    def has_namesake(self, sidecar: str) -> bool:
        return _place(sidecar)[1] in self._by_stem

    def beside(self, sidecar: str, named: str = "") -> str:
        """The picture of a file that labels one. Pairs are often renamed, so the name that it holds counts less."""
        place, stem = _place(sidecar)
        files = self._by_place.get(place, {}).get(stem, [])
        if not files and place not in self._by_place:  # with pictures of its own, it means none elsewhere
            files = self._by_stem.get(stem, [])
        if len(files) == 1 or not named:
            return _only(named or posixpath.splitext(sidecar)[0], files)
        return self.listed_in(sidecar, named)

    @cached_property
    def _present(self) -> set[str]:
        return set(self._files)

    @cached_property
    def _own_name(self) -> str:
        return _plain(self.folder.resolve().name)

    @cached_property
    def _by_ending(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for file in self._files:
            parts = _plain(file).split("/")
            for start in range(len(parts)):
                found[ending := "/".join(parts[start:])].append(file)
                found[ending.rpartition(".")[0]].append(file)
        return found

    @cached_property
    def _by_place(self) -> dict[str, dict[str, list[str]]]:
        found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for file in self._files:
            place, stem = _place(file)
            found[place][stem].append(file)
        return found

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = defaultdict(list)
        for stems in self._by_place.values():
            for stem, files in stems.items():
                found[stem] += files
        return found


def _only(name: str, files: list[str]) -> str:
    if not files:
        raise ValueError(tr("“{name}” is not in the folder").format(name=name))
    if len(files) > 1:
        cause = tr("“{name}” may be {first} or {second}, so give its whole path")
        raise ValueError(cause.format(name=name, first=files[0], second=files[1]))
    return files[0]


def _place(file: str) -> tuple[str, str]:
    """What a picture and its label file share: their folders, and their stem."""
    *folders, name = file.casefold().split("/")
    return "/".join(folder for folder in folders if folder not in _ROLES), name.rpartition(".")[0]


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name.translate(MISREAD_PROVINCES)).casefold()
