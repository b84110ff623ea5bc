"""One photo as a labeller sees it, and what each of their steps makes of its labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lprgui.labelling.plates import as_label, needs_proposals
from lprgui.plates.plate import Plate, Point
from lprgui.plates.rules import objection
from lprgui.samples.annotations import (
    BLANK,
    Annotation,
    Cut,
    LabelledPlate,
    corners_of,
    is_plate_shaped,
    squared,
    whole_pixels,
    with_item,
)

Item = LabelledPlate | Cut


@dataclass(frozen=True)
class Sheet:
    stored: Annotation = BLANK
    size: tuple[int, int] | None = None  # None until the photo is loaded
    proposals: Sequence[Plate] | None = None  # None until the engine has read it
    by_hand: bool = False  # the items are hand-drawn characters, not plates

    @cached_property
    def annotation(self) -> Annotation:
        """What is stored, with what it lacks filled in by the engine."""
        if not self.size or not needs_proposals(self.stored, self.size):
            return self.stored
        found = [as_label(plate) for plate in self.proposals or ()]
        if self.stored.plates is None:
            return self.stored._replace(plates=tuple(found), draft=True)

        def outlined(plate: LabelledPlate) -> LabelledPlate:
            if plate.corners or not found:
                return plate
            nearest = max(found, key=lambda other: sum(map(str.__eq__, other.text or "", plate.text or "")))
            found.remove(nearest)
            return nearest._replace(text=plate.text)

        return self.stored._replace(plates=tuple(map(outlined, self.stored.plates)))

    @property
    def items(self) -> tuple[Item, ...]:
        if not self.size:
            return ()
        return self.annotation.cuts if self.by_hand else self.annotation.plates or ()

    @property
    def is_ready(self) -> bool:
        """The photo shows, with all that will be proposed for it."""
        return self.size is not None and not (self.proposals is None and needs_proposals(self.stored, self.size))

    @property
    def is_confirmed(self) -> bool:
        return self.annotation.confirmed is not None and self.annotation == self.stored

    @property
    def unmarked(self) -> list[Plate]:
        """What the engine has found outside the plates."""
        plates, found = self.annotation.plates or (), () if self.by_hand else self.proposals or ()
        return [other for other in found if not any(plate.covers(other.corners) for plate in plates)]

    @property
    def unplaced(self) -> int | None:
        """A plate of which only the number is known."""
        return next((index for index, item in enumerate(self.items) if not self.corners_of(item)), None)

    def corners_of(self, item: Item) -> tuple[Point, ...] | None:
        if isinstance(item, Cut):
            return corners_of(item.edges)
        return item.outline(self.size) if self.size and is_plate_shaped(self.size) else item.corners

    def middle_box(self) -> tuple[Point, ...]:
        width, height = self.size or (1, 1)
        across, down = (height / 24, height / 12) if self.by_hand else (width / 10, width / 31)
        left, top = max(width / 2 - across, 0), max(height / 2 - down, 0)
        return corners_of((round(left), round(top), round(width - left), round(height - top)))

    def placed(self, index: int, corners: tuple[Point, ...]) -> Item:
        """The item at `index` with these corners, or a new one if there is none. A character's box stays upright."""
        match self.items[index : index + 1]:
            case (Cut() as cut,):
                return cut._replace(edges=whole_pixels(corners_of(squared(cut.edges, corners))))
            case (LabelledPlate() as plate,):
                return plate._replace(corners=corners)
        return Cut(whole_pixels(corners)) if self.by_hand else LabelledPlate(corners=corners)

    def with_item(self, index: int, item: Item) -> Annotation:
        """A drawn character confirms no proposal. An odd number, such as a stray key gives, must be confirmed anew."""
        if isinstance(item, Cut):
            return self.stored._replace(cuts=with_item(self.stored.cuts, index, item))
        plates = self.annotation.plates or ()
        is_retyped = item.text not in [plate.text for plate in plates[index : index + 1]]
        is_odd = is_retyped and bool(objection(item.text or ""))
        return self.annotation._replace(plates=with_item(plates, index, item), draft=self.annotation.draft or is_odd)

    def without(self, index: int) -> Annotation:
        if self.by_hand:
            return self.stored._replace(cuts=with_item(self.stored.cuts, index, None))
        return self.annotation._replace(plates=with_item(self.annotation.plates or (), index, None))
