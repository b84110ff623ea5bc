"""PaddleOCR and PPOCRLabel: lists with a picture on each line, and then its boxes as JSON, or its text."""

import json
import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from lprgui.imaging.load import IMAGE_SUFFIXES
from lprgui.language import tr
from lprgui.samples.annotations import coordinates, field
from lprgui.samples.foreign.shapes import Drawing, Shape, number_in

_SUFFIX = "|".join(map(re.escape, IMAGE_SUFFIXES))
# PaddleOCR wants a tab. A spreadsheet may have saved another separator, and quotation marks.
_LINE = re.compile(rf'"?(.+?(?:{_SUFFIX}))"?[\t ,;]+(?:"(.+)"|(.+))', re.I)
_PICTURE = re.compile(rf'[^\s,;"]*(?:{_SUFFIX})\b', re.I)
_CROP = re.compile(r"(.+?)(?:_crop)?_\d+")


def is_list(head: str) -> bool:
    """By the start of a file. A table has a heading, and other lists hold class indices, or PPOCRLabel's ticks."""
    lines = [*map(_cells, head.strip().splitlines())]
    return any(label.startswith("[") or (lines[0] and number_in(label)) for _, label in filter(None, lines))


def is_like_a_list(head: str) -> bool:
    """Whether some line has a picture and its label, in whichever columns."""
    rests = (_PICTURE.sub("", line) for line in head.splitlines() if _PICTURE.search(line))
    return any("transcription" in rest or any(map(number_in, re.split(r'[\s,;"]+', rest))) for rest in rests)


def read_line(line: str) -> Drawing | None:
    """Nothing, if it names no picture, as a title does not. Raises `ValueError` if it is damaged."""
    if not (cells := _cells(line)):
        return None
    picture, label = cells
    if not label.startswith("["):
        return Drawing(picture, [Shape((label,))])
    shapes = []
    for box in json.loads(label):
        if len(points := [coordinates(point, 2) for point in field(box, "points", list) or ()]) < 2:
            raise ValueError(tr("a plate needs four corners"))
        shapes.append(Shape((field(box, "transcription", str) or "",), points))
    return Drawing(picture, shapes)


def crops_of(photos: Iterable[str], crops: Iterable[str]) -> set[str]:
    """Those of `crops` that were cut from these photos, and so only repeat their plates."""
    stems = {PurePosixPath(photo).stem for photo in photos}
    return {crop for crop in crops if (name := _CROP.fullmatch(PurePosixPath(crop).stem)) and name[1] in stems}


def _cells(line: str) -> tuple[str, str] | None:
    found = _LINE.fullmatch(line.strip())
    return (found[1], found[3] or found[2].replace('""', '"').strip()) if found else None
