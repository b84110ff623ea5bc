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
        return 2 if self.height > 0.4 * self.width else 1

    @property
    def lines(self) -> tuple[tuple[Box, ...], ...]:
        """The boxes of each row, from the top."""
        return (self.boxes,) if self.rows == 1 else (self.boxes[: self.gap_after], self.boxes[self.gap_after :])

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
# No geometry is published for the rest, so they are estimates.
ARMED_POLICE = Layout("armed-police", 440, 140, _row(14, 60, 108, 180, 231, 282, 333, 384, width=42), 3)
OLDER_ARMED_POLICE = Layout(
    "older-armed-police",
    440,
    140,
    _row(14, 58, width=40) + _row(104, 136, top=60, width=28, height=55) + _row(178, 229, 280, 331, 382, width=43),
    4,
)
_STACKED_MARKS = _row(379.5, height=43) + _row(379.5, top=72, height=43)
EMERGENCY = Layout("emergency", 440, 140, STANDARD.boxes[:6] + _STACKED_MARKS, 2)
EMERGENCY_EARLY_GAP = Layout("emergency-early-gap", 440, 140, POLICE.boxes[:6] + _STACKED_MARKS, 1)
TRACTOR = Layout(
    "tractor",
    300,
    165,
    _row(62, top=13, width=48, height=44)
    + _row(165, 203, top=13, width=32, height=44)
    + _row(20, 74, 128, 182, 236, top=67, height=85),
    3,
)

LAYOUTS = {
    layout.name: layout
    for layout in (
        *(STANDARD, POLICE, EMBASSY, CONSULATE, NEW_ENERGY, TWO_ROW, MOTORCYCLE),
        *(ARMED_POLICE, OLDER_ARMED_POLICE, EMERGENCY, EMERGENCY_EARLY_GAP, TRACTOR),
    )
}
BOLT_INSET = (107.5, 12.5)  # from the side edge, and from the top or bottom edge, of a 440 mm plate
