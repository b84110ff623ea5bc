"""What a person has said about one picture, and its form in JSON."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

import cv2
import numpy as np

from lprgui.language import tr
from lprgui.plates.plate import Point

NOT_A_CHARACTER = "-"
FARTHEST_PIXEL = 1_000_000

Item = TypeVar("Item")
Edges = tuple[float, float, float, float]  # left, top, right, bottom


class Cut(NamedTuple):
    """One character inside a photo. On a plate its edges are shares of the plate; drawn by hand, they are pixels."""

    edges: Edges
    label: str | None = None


class LabelledPlate(NamedTuple):
    text: str | None = None  # None if it cannot be read
    corners: tuple[Point, ...] | None = None  # from top-left, clockwise; None if the whole picture is the plate
    colour: str | None = None
    rows: int | None = None
    cuts: tuple[Cut, ...] = ()  # none, or one for each character of the text

    def retyped(self, text: str | None) -> "LabelledPlate":
        """The plate with another number. Its cuts follow, unless they no longer match it in length."""
        if not text or not self.text or len(text) != len(self.cuts):
            return self._replace(text=text or None, cuts=())
        cuts = tuple(
            cut if old == new or cut.label == NOT_A_CHARACTER else cut._replace(label=new)
            for cut, old, new in zip(self.cuts, self.text, text, strict=True)
        )
        return self._replace(text=text, cuts=cuts)

    def covers(self, corners: Sequence[Point]) -> bool:
        """Whether the middle of another outline lies on this plate."""
        if not self.corners:
            return True
        middle = np.mean(corners, axis=0).tolist()
        return cv2.pointPolygonTest(np.array(self.corners, np.float32), middle, measureDist=False) >= 0

    def outline(self, size: tuple[int, int]) -> tuple[Point, ...]:
        """The corners in a photo of `size` (width, height)."""
        return self.corners or corners_of((0, 0, *size))


class Annotation(NamedTuple):
    label: str | None = None  # if the whole picture is one character
    plates: tuple[LabelledPlate, ...] | None = None  # empty if the photo has none; None if nobody has looked
    cuts: tuple[Cut, ...] = ()  # drawn by hand
    draft: bool = False  # the plates are still being edited, and do not count as labels

    @property
    def confirmed(self) -> tuple[LabelledPlate, ...] | None:
        return None if self.draft else self.plates


BLANK = Annotation()
Annotations = dict[str, Annotation]  # by the picture's path inside the set's folder, with forward slashes


def corners_of(edges: Edges) -> tuple[Point, ...]:
    left, top, right, bottom = edges
    return (left, top), (right, top), (right, bottom), (left, bottom)


def squared(old: Edges, corners: Sequence[Sequence[float]]) -> Edges:
    """The box that `old` becomes when its corners are dragged to `corners`: each edge follows the one that moved."""
    (x1, y1), (x2, y2), (x3, y3), (x4, y4) = corners
    left, top, right, bottom = (
        first if abs(first - edge) >= abs(second - edge) else second
        for edge, (first, second) in zip(old, ((x1, x4), (y1, y2), (x2, x3), (y3, y4)), strict=True)
    )
    return min(left, right), min(top, bottom), max(left, right), max(top, bottom)


def whole_pixels(corners: Sequence[Point]) -> Edges:
    """The box between opposite corners, so placed that cutting it out blurs nothing."""
    left, top, right, bottom = (round(value) for value in (*corners[0], *corners[2]))
    return left, top, max(right, left + 1), max(bottom, top + 1)


def is_plate_shaped(size: tuple[int, int]) -> bool:
    """Whether a picture of this (width, height) can be a plate alone. A 16:9 photo is narrower than a two-row plate."""
    return size[0] >= 1.85 * size[1]


def with_item(items: tuple[Item, ...], index: int, item: Item | None) -> tuple[Item, ...]:
    """`items` with another one at `index`, or with that one removed."""
    return (*items[:index], *(() if item is None else (item,)), *items[index + 1 :])


@cache
def character_annotation(label: str) -> Annotation:
    return Annotation(_label(label))


def annotation_to_json(annotation: Annotation) -> Any:
    if annotation.plates is None and not annotation.cuts:
        return annotation.label
    plates = None if annotation.plates is None else [plate_to_json(plate) for plate in annotation.plates]
    cuts, draft = _cuts_to_json(annotation.cuts), annotation.draft or None
    return _without_blanks({"label": annotation.label, "plates": plates, "cuts": cuts, "draft": draft})


def plate_to_json(plate: LabelledPlate) -> dict[str, Any]:
    return {"text": None} | _without_blanks(plate._asdict() | {"cuts": _cuts_to_json(plate.cuts)})


def annotation_from_json(value: Any) -> Annotation:
    """Raises `ValueError`, with a cause for the user, if `value` is not one."""
    if type(value) is str:  # as most are, so they go straight to the cache
        return character_annotation(value)
    if value is None:
        return BLANK
    plates = field(value, "plates", list)
    return Annotation(
        _label(field(value, "label", str)),
        None if plates is None else tuple(map(plate_from_json, plates)),
        _cuts_from_json(value),
        bool(field(value, "draft", bool)),
    )


def plate_from_json(fields: Any) -> LabelledPlate:
    text, cuts = field(fields, "text", str), _cuts_from_json(fields)
    if cuts and len(cuts) != len(text or ""):
        raise ValueError(tr("a plate needs one cut for each character"))
    corners = field(fields, "corners", list)
    if corners and len(corners) != 4:
        raise ValueError(tr("a plate needs four corners"))
    corners = tuple(coordinates(corner, 2) for corner in corners) if corners else None
    return LabelledPlate(text or None, corners, field(fields, "colour", str), field(fields, "rows", int), cuts)


def field(fields: Any, name: str, kind: type) -> Any:
    """A JSON object's value, which is of this `kind` or None."""
    if not isinstance(fields, dict):
        raise ValueError(tr("expected an object with “{name}”").format(name=name))
    if not isinstance(value := fields.get(name), kind | None):
        raise ValueError(tr("“{name}” has the wrong kind of value").format(name=name))
    return value


def coordinates(values: Any, count: int) -> tuple[Any, ...]:
    if not (
        isinstance(values, list)
        and len(values) == count
        and all(isinstance(value, int | float) and abs(value) <= FARTHEST_PIXEL for value in values)
    ):
        raise ValueError(tr("a position needs {count} numbers, in pixels").format(count=count))
    return tuple(values)


def _label(label: str | None) -> str | None:
    if label is not None and not (len(label) == 1 and (label.isalnum() or label == NOT_A_CHARACTER)):
        raise ValueError(tr("a label is one character, not “{label}”").format(label=label[:20]))
    return label


def _cuts_from_json(owner: Any) -> tuple[Cut, ...]:
    return tuple(
        Cut(coordinates(field(cut, "edges", list), 4), _label(field(cut, "label", str)))
        for cut in field(owner, "cuts", list) or ()
    )


def _cuts_to_json(cuts: tuple[Cut, ...]) -> list[dict[str, Any]] | None:
    return [cut._asdict() for cut in cuts] or None


def _without_blanks(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
