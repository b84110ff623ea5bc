"""Proposes the plates of a photo, and cuts confirmed plates into characters."""

import math
from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.imaging.chain import trace_plate
from lprgui.imaging.load import Photo, load_image
from lprgui.imaging.segment import layout_fit
from lprgui.imaging.straighten import plate_size
from lprgui.imaging.warp import warp
from lprgui.language import phrase, tr
from lprgui.plates.alphabet import HIDDEN
from lprgui.plates.kinds import KINDS, Form
from lprgui.plates.layouts import LAYOUTS, NEW_ENERGY, STANDARD, TWO_ROW, Layout
from lprgui.plates.plate import Plate, Point
from lprgui.plates.rules import objection
from lprgui.records.history import History
from lprgui.records.record import Record
from lprgui.samples.annotations import (
    BLANK,
    Annotation,
    Annotations,
    LabelledPlate,
    cut_for,
    is_plate_shaped,
    with_item,
)
from lprgui.samples.labelset import LabelSet

_ONE_ROW_FROM = 2.3  # width over height
_REGION_MARGIN = 0.15
_HEADROOM = 0.03  # above and below each character, as a share of the plate


def as_label(plate: Plate) -> LabelledPlate:
    corners = tuple((round(float(x), 1), round(float(y), 1)) for x, y in plate.corners)
    return LabelledPlate(plate.text or None, corners, plate.colour, LAYOUTS[plate.layout].rows)


def needs_proposals(annotation: Annotation, size: tuple[int, int]) -> bool:
    """Whether nobody has marked the plates, or a photo has only their numbers, or only their places."""
    plates = annotation.plates
    return plates is None or _lack_corners(plates, size) or any(plate.unread for plate in plates)


def with_proposals(stored: Annotation, proposals: Sequence[Plate]) -> Annotation:
    """The engine's plates, or what it has of the corners and numbers that plates lack. Its numbers make a draft."""
    found = [as_label(plate) for plate in proposals]
    if stored.plates is None:
        return stored._replace(plates=tuple(found), draft=True)

    def completed(plate: LabelledPlate) -> LabelledPlate:
        if plate.unread and (same := next((other for other in found if plate.covers(other.corners or ())), None)):
            return same._replace(corners=plate.corners, colour=plate.colour or same.colour)
        if plate.corners or not found:
            return plate
        nearest = max(found, key=lambda other: sum(map(str.__eq__, other.text or "", plate.text or "")))
        found.remove(nearest)
        return nearest._replace(text=plate.text)

    return stored._replace(plates=tuple(map(completed, stored.plates)), draft=not stored.is_finished)


def with_plate(annotation: Annotation, index: int, plate: LabelledPlate) -> Annotation:
    """The annotation with a plate replaced or added. An odd number, such as a stray key gives, makes it a draft."""
    plates = annotation.plates or ()
    is_known = any(old.is_odd and old.text == plate.text for old in plates[index : index + 1])
    is_draft = annotation.draft or (plate.is_odd and not is_known)
    return annotation._replace(plates=with_item(plates, index, plate), draft=is_draft)


def broken_rules(annotations: Annotations, changes: Annotations) -> list[str]:
    """A sentence on each number against the rules that these changes would newly confirm."""
    sentences = []
    for file, new in changes.items():
        known = {plate.text for plate in annotations.get(file, BLANK).confirmed or ()}
        for plate in new.confirmed or ():
            if plate.text and plate.text not in known and (cause := objection(plate.text, plate.colour)):
                sentence = tr("The number in {file} would be {number}. {objection}")
                sentences.append(sentence.format(file=file, number=plate.text, objection=cause))
    return sentences


def reading_of(plate: LabelledPlate, readings: Iterable[Plate]) -> Plate | None:
    return next((found for found in readings if found.text and plate.covers(found.corners)), None)


def other_numbers(plate: LabelledPlate, reading: Plate | None) -> list[str]:
    """What else the plate may say, the likeliest first. Nothing, if the engine is sure and agrees."""
    if reading is None or (reading.text == plate.text and not reading.review):
        return []
    numbers = [reading.text, *(candidate.text for candidate in reading.candidates if reading.review)]
    return [number for number in dict.fromkeys(numbers) if number != plate.text]


def read_region(spec: EngineSpec, photo: np.ndarray, corners: Sequence[Point]) -> list[Plate]:
    """Look closely at a box that a person has drawn, which finds plates that were missed in the whole photo."""
    low, high = np.min(corners, axis=0), np.max(corners, axis=0)
    margin = (high - low) * _REGION_MARGIN
    (left, top), (right, bottom) = (low - margin).clip(0).astype(int).tolist(), (high + margin + 1).astype(int).tolist()
    return [
        replace(plate, corners=tuple((x + left, y + top) for x, y in plate.corners))
        for plate in spec.load().read(Photo(np.ascontiguousarray(photo[top:bottom, left:right])))
    ]


def plates_to_label(record: Record, history: History) -> list[Plate]:
    """The plates in a checked record's photo. Those that no person has checked are for review, however sure."""
    stored = history.result(history.file_behind(record))
    return [
        replace(each.shown, review=not each.was_reviewed)
        for each in (stored.records if stored else [record])
        if each.state != "dismissed"
    ]


def reviewed(annotation: Annotation, plates: Sequence[Plate]) -> Annotation:
    """The annotation with a photo's `plates_to_label`. One that is outlined already keeps its corners.

    A plate that is still for review makes the annotation a draft: leaving it out would teach that it is no plate.
    """
    known = [plate for plate in annotation.plates or () if plate.corners]
    checked = set() if annotation.draft else set(range(len(known)))
    for new in (plate for plate in plates if plate.text and not plate.review):
        index = next((index for index, old in enumerate(known) if old.covers(new.corners)), len(known))
        known[index : index + 1] = [known[index].retyped(new.text) if known[index:] else as_label(new)]
        checked.add(index)
    for new in plates:
        if new.review and not annotation.confirmed and not any(old.covers(new.corners) for old in known):
            known.append(as_label(new))
    return annotation._replace(plates=tuple(known), draft=len(checked) < len(known)) if known else annotation


def uncut_photos(labels: LabelSet) -> Annotations:
    photos = {file: labels[file] for file in labels.files}
    return {file: each for file, each in photos.items() if any(p.text and not p.cuts for p in each.confirmed or ())}


def cut_photos(
    folder: Path, photos: Annotations
) -> Generator[tuple[int, int], None, tuple[Annotations, list[InputError]]]:
    """Gives the photos with their plates cut, and why others cannot be. Yields how many are done, out of how many."""
    cut, problems = {}, []
    for done, (file, annotation) in enumerate(photos.items()):
        yield done, len(photos)
        try:
            photo = load_image(folder / file)
            if _lack_corners(annotation.plates or (), (photo.shape[1], photo.shape[0])):
                raise InputError(file, phrase("its plate has no corners"))
            cut[file] = annotation._replace(plates=tuple(_cut(photo, plate) for plate in annotation.plates or ()))
        except InputError as error:
            problems.append(error)
    return cut, problems


def _lack_corners(plates: Sequence[LabelledPlate], size: tuple[int, int]) -> bool:
    return not (is_plate_shaped(size) or all(plate.corners for plate in plates))


def _cut(photo: np.ndarray, plate: LabelledPlate) -> LabelledPlate:
    if plate.cuts or not plate.text:
        return plate
    corners = plate.outline((photo.shape[1], photo.shape[0]))
    wide = math.dist(*corners[:2]) >= _ONE_ROW_FROM * math.dist(*corners[1:3])
    layouts = _layouts_for(plate.text, plate.rows or (1 if wide else None))
    if traces := [trace_plate(warp(photo, corners, plate_size(layout)), layout) for layout in layouts]:
        trace = max(traces, key=lambda trace: layout_fit(trace.ink, trace.bands, trace.layout))
        boxes = _own_heights(np.array(trace.cells) / np.tile(plate_size(trace.layout), 2), trace.layout)
    else:  # no plate has this many characters, so share the width out
        boxes = np.array([(i / len(plate.text), 0.18, 1 / len(plate.text), 0.64) for i in range(len(plate.text))])
    edges = np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:]]) + np.array([0, -_HEADROOM, 0, _HEADROOM])
    return plate._replace(cuts=tuple(map(cut_for, map(tuple, edges.clip(0, 1).round(4).tolist()), plate.text)))


def _own_heights(cells: np.ndarray, layout: Layout) -> np.ndarray:
    """A cell is as high as its line, but some characters fill only part of that, as 应 does above 急."""
    parts = [
        ((box.top - line[0].top) / line[0].height, box.height / line[0].height) for line in layout.lines for box in line
    ]
    (left, top, width, height), (start, share) = cells.T, np.transpose(parts)
    return np.column_stack([left, top + start * height, width, share * height])


def _layouts_for(text: str, rows: int | None) -> list[Layout]:
    def allows(form: Form) -> bool:
        return all(character in HIDDEN + choices for character, choices in zip(text, form.choices, strict=False))

    lawful = dict.fromkeys(form.layout for kind in KINDS.values() for form in kind.forms if allows(form))
    for choices in (lawful, (STANDARD, NEW_ENERGY, TWO_ROW)):
        if fitting := [layout for layout in choices if len(layout.boxes) == len(text) and rows in (None, layout.rows)]:
            return fitting
    return []
