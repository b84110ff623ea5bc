"""Finds the pictures of a set."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from lprgui.errors import InputError, blaming
from lprgui.files import is_hidden
from lprgui.imaging.load import IMAGE_SUFFIXES
from lprgui.language import phrase

MAX_FILES = 1_000_000

_SUFFIXES = tuple(IMAGE_SUFFIXES)
_DIGITS = re.compile(r"(\d+)")


@dataclass
class Listing:
    """Paths inside a folder, with forward slashes."""

    pictures: list[str] = field(default_factory=list)  # in the order people count: 2 before 10
    others: list[str] = field(default_factory=list)
    folders: list[str] = field(default_factory=list)
    problems: list[InputError] = field(default_factory=list)


def list_pictures(folder: Path) -> Listing:
    """Search `folder` in depth, leaving out what is hidden."""
    listing = Listing()
    _add(listing, folder, "", frozenset())
    return listing


def _add(listing: Listing, root: Path, prefix: str, above: frozenset[Path]) -> None:
    folder = root / prefix
    try:
        with blaming(folder), os.scandir(folder) as found:
            if (real := folder.resolve()) in above:  # a link back to a folder that holds it
                return
            entries = [entry for entry in found if not is_hidden(entry.name)]
    except InputError as error:
        if not prefix:
            raise
        listing.problems.append(error)
        return
    names = [entry.name for entry in entries if not entry.is_dir()]
    pictures = [name for name in names if name.lower().endswith(_SUFFIXES)]
    listing.pictures += [prefix + name for name in _in_counting_order(pictures)]
    if len(pictures) < len(names):
        listing.others += [prefix + name for name in sorted(set(names).difference(pictures))]
    if len(listing.pictures) + len(listing.others) > MAX_FILES:
        raise InputError(root, phrase("the folder is over the limit of {limit:,} files"), limit=MAX_FILES)
    if len(names) < len(entries):
        for name in _in_counting_order([entry.name for entry in entries if entry.is_dir()]):
            listing.folders.append(prefix + name)
            _add(listing, root, f"{prefix}{name}/", above | {real})


def _in_counting_order(names: list[str]) -> list[str]:
    if len(set(map(len, names))) <= 1:  # their numbers are padded already
        return sorted(names)
    # One pass over all the names is several times quicker than one for each.
    pieces = _DIGITS.split("/".join(names).lower())
    pieces[1::2] = [number.zfill(12) for number in pieces[1::2]]
    return sorted(names, key=dict(zip(names, "".join(pieces).split("/"), strict=True)).__getitem__)
