"""What a person has said about one picture, and its form in JSON."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

import cv2
import numpy as np

from lprgui.language import tr
from lprgui.plates.alphabet import HIDDEN
from lprgui.plates.plate import Point
from lprgui.plates.rules import objection

NOT_A_CHARACTER = "-"
FARTHEST_PIXEL = 1_000_000
WIDEST_CHARACTER = 1.45  # over its height: the upper row of a two-row plate has 1.33

Item = TypeVar("Item")
Edges = tuple[float, float, float, float]  # left, top, right, bottom


class Cut(NamedTuple):
    """One character inside a photo. On a plate its edges are shares of the plate; drawn by hand, they are pixels."""

    edges: Edges
    label: str | None = None
    kept: bool = False  # a person has stood by the label, against the model


class LabelledPlate(NamedTuple):
    text: str | None = None  # None if it cannot be read
    corners: tuple[Point, ...] | None = None  # from top-left, clockwise; None if the whole picture is the plate
    colour: str | None = None
    rows: int | None = None
    cuts: tuple[Cut, ...] = ()  # none, or one for each character of the text
    unread: bool = False  # another tool gave only its place, and nobody has tried to read it
    kept: bool = False  # a person has stood by the number, against the engine

    @property
    def is_odd(self) -> bool:
        """Whether it has no number, or one that breaks the rules. It then takes a second step to confirm."""
        return not self.text or objection(self.text, self.colour) is not None

    def retyped(self, text: str | None) -> "LabelledPlate":
        """The plate with another number. Its cuts follow, unless they no longer match it in length."""
        plate = self._replace(text=text or None, unread=False, kept=self.kept and text == self.text)
        if not text or not self.text or len(text) != len(self.cuts):
            return plate._replace(cuts=())
        cuts = tuple(
            cut if old == new or cut.label == NOT_A_CHARACTER else cut_for(cut.edges, new)
            for cut, old, new in zip(self.cuts, self.text, text, strict=True)
        )
        return plate._replace(cuts=cuts)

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
    kept: bool = False  # of `label`, as for a cut

    @property
    def confirmed(self) -> tuple[LabelledPlate, ...] | None:
        return None if self.draft else self.plates

    @property
    def is_finished(self) -> bool:
        """Whether the plates are confirmed, and none waits to be read."""
        return self.confirmed is not None and not any(plate.unread for plate in self.confirmed)


BLANK = Annotation()
Annotations = dict[str, Annotation]  # by the picture's path inside the set's folder, with forward slashes


def cut_for(edges: Edges, character: str) -> Cut:
    """The cut of one character of a number. A hidden one is no sample to learn from."""
    return Cut(edges, NOT_A_CHARACTER if character == HIDDEN else character)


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
    """Whether a picture of this (width, height) can be a plate alone. A tractor's is just wider than 16:9."""
    return size[0] >= 1.8 * size[1]


def with_numbers(places: Sequence[LabelledPlate], known: Sequence[LabelledPlate]) -> tuple[LabelledPlate, ...]:
    """The plates, each unread one replaced by the known plate that lies there. A number alone gains its corners."""

    def completed(plate: LabelledPlate) -> LabelledPlate:
        for old in known if plate.unread and plate.corners else ():
            if old.covers(plate.corners or ()) and (old.corners or len(places) == len(known) == 1):
                return old._replace(corners=old.corners or plate.corners, cuts=old.cuts if old.corners else ())
        return plate

    return tuple(map(completed, places))


def with_item(items: tuple[Item, ...], index: int, item: Item | None) -> tuple[Item, ...]:
    """`items` with another one at `index`, or with that one removed."""
    return (*items[:index], *(() if item is None else (item,)), *items[index + 1 :])


@cache
def character_annotation(label: str) -> Annotation:
    return Annotation(_label(label))


def annotation_to_json(annotation: Annotation) -> Any:
    if annotation.plates is None and not annotation.cuts and not annotation.kept:
        return annotation.label
    plates = None if annotation.plates is None else [plate_to_json(plate) for plate in annotation.plates]
    return _without_blanks(annotation._asdict() | {"plates": plates, "cuts": _cuts_to_json(annotation.cuts)})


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
        flag(value, "draft"),
        flag(value, "kept"),
    )


def plate_from_json(fields: Any) -> LabelledPlate:
    text, cuts = field(fields, "text", str), _cuts_from_json(fields)
    if cuts and len(cuts) != len(text or ""):
        raise ValueError(tr("a plate needs one cut for each character"))
    corners = field(fields, "corners", list)
    if corners and len(corners) != 4:
        raise ValueError(tr("a plate needs four corners"))
    corners = tuple(coordinates(corner, 2) for corner in corners) if corners else None
    colour, rows = field(fields, "colour", str), field(fields, "rows", int)
    return LabelledPlate(text or None, corners, colour, rows, cuts, flag(fields, "unread"), flag(fields, "kept"))


def field(fields: Any, name: str, kind: type) -> Any:
    """A JSON object's value, which is of this `kind` or None."""
    if not isinstance(fields, dict):
        raise ValueError(tr("expected an object with “{name}”").format(name=name))
    if not isinstance(value := fields.get(name), kind | None):
        raise ValueError(tr("“{name}” has the wrong kind of value").format(name=name))
    return value


def flag(fields: Any, name: str) -> bool:
    return bool(field(fields, name, bool))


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
        Cut(coordinates(field(cut, "edges", list), 4), _label(field(cut, "label", str)), flag(cut, "kept"))
        for cut in field(owner, "cuts", list) or ()
    )


def _cuts_to_json(cuts: tuple[Cut, ...]) -> list[dict[str, Any]] | None:
    return [{"label": None} | _without_blanks(cut._asdict()) for cut in cuts] or None


def _without_blanks(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None and value is not False}
