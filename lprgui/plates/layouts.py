"""Where the characters sit on a plate, in millimetres, after the standard GA 36-2018."""

from dataclasses import dataclass
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Layout:
    name: str
    width: float
    height: float
    boxes: tuple[Box, ...]
    gap_after: int  # how many characters stand before the dot

    @property
    def rows(self) -> int:
        return len({box.top for box in self.boxes})

    @property
    def dot(self) -> tuple[float, float]:
        """The centre of the dot, which two-row plates carry in the middle of the upper row."""
        before, after = self.boxes[:2] if self.rows == 2 else self.boxes[self.gap_after - 1 : self.gap_after + 1]
        return (before.left + before.width + after.left) / 2, before.top + before.height / 2


def _row(*lefts: float, top: float = 25, width: float = 45, height: float = 90) -> tuple[Box, ...]:
    return tuple(Box(left, top, width, height) for left in lefts)


STANDARD = Layout("standard", 440, 140, _row(15.5, 72.5, 151.5, 208.5, 265.5, 322.5, 379.5), 2)
POLICE = Layout("police", 440, 140, _row(15.5, 94.5, 151.5, 208.5, 265.5, 322.5, 379.5), 1)
EMBASSY = Layout("embassy", 440, 140, _row(15.5, 72.5, 129.5, 208.5, 265.5, 322.5, 379.5), 3)
CONSULATE = Layout("consulate", 440, 140, _row(15.5, 72.5, 129.5, 186.5, 265.5, 322.5, 379.5), 4)
NEW_ENERGY = Layout(
    "new-energy", 480, 140, _row(15.5) + _row(69.5, 161.5, 213.5, 265.5, 317.5, 369.5, 421.5, width=43), 2
)
TWO_ROW = Layout(
    "two-row",
    440,
    220,
    _row(110, 250, top=15, width=80, height=60) + _row(27.5, 107.5, 187.5, 267.5, 347.5, top=90, width=65, height=110),
    2,
)
MOTORCYCLE = Layout(
    "motorcycle",
    220,
    140,
    _row(45, 125, top=10, width=50, height=50) + _row(15, 55, 95, 135, 175, top=70, width=30, height=60),
    2,
)
# No geometry is published for this one: it is an estimate that spaces eight characters evenly.
ARMED_POLICE = Layout("armed-police", 440, 140, _row(14, 60, 108, 180, 231, 282, 333, 384, width=42), 3)

LAYOUTS = {
    layout.name: layout
    for layout in (STANDARD, POLICE, EMBASSY, CONSULATE, NEW_ENERGY, TWO_ROW, MOTORCYCLE, ARMED_POLICE)
}
BOLT_INSET = (107.5, 12.5)  # from the side edge, and from the top or bottom edge, of a 440 mm plate
