"""What other tools draw on a picture, and which of it is a plate or a character."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.language import tr
from lprgui.plates.alphabet import ALPHABET, HIDDEN, LONGEST_NUMBER
from lprgui.plates.kinds import COLOURS
from lprgui.plates.plate import Point
from lprgui.plates.rules import matches, normalise
from lprgui.samples.annotations import WIDEST_CHARACTER, Annotation, Cut, Edges, LabelledPlate, corners_of, whole_pixels
from lprgui.samples.corners import in_reading_order
from lprgui.samples.names import colour_from_text, label_from_text

UNREADABLE, UNREAD = "###", "TEMPORARY"  # as PaddleOCR and PPOCRLabel write them

_UNREADABLE = (UNREADABLE, "NULL", "无法识别", HIDDEN)
_PLATE_CLASS = re.compile(
    rf"plate|licen[cs]e|chepai|[车号]牌|^(lp|text|single|double|[单双]层|{UNREAD}|待识别)?$", re.I
)
_LENGTHS = range(5, LONGEST_NUMBER + 2)  # a mistyped number is still one
_PLATE_SHAPED_FROM = 2  # width over height


class Shape(NamedTuple):
    names: tuple[str, ...]  # its class, then any other text that it has
    points: Sequence[Point] = ()  # two opposite corners, or an outline. None if it is the whole picture.


class Drawing(NamedTuple):
    """All that a tool says of one picture."""

    picture: str  # as the tool names it, if it does
    shapes: list[Shape]
    size: tuple[float, float] | None = None  # of the picture that the shapes were drawn on


def number_in(text: str) -> str | None:
    """The number that this text is, unless it is rather a class such as `plate_01`."""
    number, words = normalise(text), text.split()
    if len(words) in (2, 3) and words[-1].isascii() and matches(normalise("".join(words[:-1]))):
        return None  # a whole number, and then another column
    is_chinese = len(number) in _LENGTHS and not number.isascii() and {*number} <= {*ALPHABET, HIDDEN}
    return number if (is_chinese or matches(number)) and not {*text} & {*"\t,;"} else None


def numbers_of(shapes: Iterable[Shape]) -> set[str]:
    return {number for shape in shapes for name in shape.names if (number := number_in(name))}


def classes_like_plates(shapes: Iterable[Shape]) -> set[str]:
    """If no class is named as a plate, those whose boxes are mostly shaped like one."""
    proportions = defaultdict(list)
    for shape in shapes:
        if _is_plate(shape):
            return set()
        if shape.points:
            proportions[shape.names[0]].append(_proportion(shape))
    return {name for name, found in proportions.items() if median(found) >= _PLATE_SHAPED_FROM}


def annotation_of(shapes: list[Shape], plate_classes: Container[str]) -> tuple[Annotation, list[str]]:
    """The plates and characters among the shapes, and the classes of the rest."""
    plates, cuts, others = [], [], []
    for shape in shapes:
        if _is_plate(shape) or shape.names[0] in plate_classes:
            plates.append(_plate(shape))
        elif shape.points and (label := label_from_text(shape.names[0])) and _proportion(shape) <= WIDEST_CHARACTER:
            cuts.append(Cut(whole_pixels(corners_of(_bounds(shape))), label))
        else:
            others.append(shape.names[0])
    # A photo on which only other things are marked may well have a plate.
    return Annotation(plates=tuple(dict.fromkeys(plates)) if plates or not shapes else None, cuts=tuple(cuts)), others


def _is_plate(shape: Shape) -> bool:
    return _is_plate_class(shape.names[0]) or any(map(number_in, shape.names))


@lru_cache(maxsize=256)
def _is_plate_class(name: str) -> bool:
    return bool(_PLATE_CLASS.search(name.strip())) or name in _UNREADABLE or colour_from_text(name) in COLOURS


def _plate(shape: Shape) -> LabelledPlate:
    text = next(filter(None, map(number_in, shape.names)), None)
    words = (word for name in shape.names for word in re.split(r"[\W_]|车牌", name))
    colour = next((colour for colour in map(colour_from_text, words) if colour in COLOURS), None)
    is_unread = not text and not any(name in _UNREADABLE for name in shape.names)
    return LabelledPlate(text, _corners(shape) if shape.points else None, colour, unread=is_unread)


def _corners(shape: Shape) -> tuple[Point, ...]:
    points = list(dict.fromkeys(shape.points))  # some tools close an outline by repeating its first point
    if len(points) > 4:
        points = cv2.boxPoints(cv2.minAreaRect(np.array(points, np.float32))).tolist()
    elif len(points) < 4:
        points = list(corners_of(_bounds(shape)))
    return in_reading_order([(round(x, 1), round(y, 1)) for x, y in points])


def _bounds(shape: Shape) -> Edges:
    across, down = zip(*shape.points, strict=True)
    return min(across), min(down), max(across), max(down)


def _proportion(shape: Shape) -> float:
    left, top, right, bottom = _bounds(shape)
    return (right - left) / max(bottom - top, 1)


def coordinate(word: str | None) -> float:
    """A coordinate that is written as text. Raises `ValueError`, with a cause for the user."""
    try:
        return float(word or "")
    except ValueError:
        raise ValueError(tr("“{cell}” is not a number").format(cell=(word or "")[:20])) from None
