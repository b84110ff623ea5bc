"""Character samples by address: `7.png` is a whole picture, `car.jpg#2` its second hand-drawn cut, and
`car.jpg#1.3` the third character of its first plate."""

from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import numpy as np

from lprgui.errors import InputError
from lprgui.imaging.load import load_image
from lprgui.imaging.warp import warp, within
from lprgui.plates.plate import Point
from lprgui.samples.annotations import BLANK, NOT_A_CHARACTER, Annotation, Annotations, Cut, corners_of, with_item
from lprgui.samples.names import number_in_name

Labelled = TypeVar("Labelled", Annotation, Cut)


def locate(sample: str) -> tuple[str, tuple[int, ...]]:
    """A sample's file, and its place there, counted from 0: nothing, (cut,) or (plate, cut)."""
    file, mark, place = sample.rpartition("#")
    numbers = place.split(".")
    if mark and len(numbers) <= 2 and all(number.isdecimal() and len(number) < 9 for number in numbers):
        return file, tuple(int(number) - 1 for number in numbers)
    return sample, ()


def cuts_in(file: str, annotation: Annotation) -> dict[str, Cut]:
    """Every character that was cut from a photo, by address."""
    on_plates = {
        f"{file}#{plate_number}.{number}": cut
        for plate_number, plate in enumerate(annotation.confirmed or (), 1)
        for number, cut in enumerate(plate.cuts, 1)
    }
    return on_plates | {f"{file}#{number}": cut for number, cut in enumerate(annotation.cuts, 1)}


def labels_in(file: str, annotation: Annotation) -> dict[str, str]:
    """The label of every sample in one picture that has one, by address."""
    labels = {file: annotation.label} if annotation.label else {}
    if annotation.plates or annotation.cuts:
        labels |= {sample: cut.label for sample, cut in cuts_in(file, annotation).items() if cut.label}
    return labels


def labelled_characters(files: Iterable[str], annotations: Annotations) -> dict[str, str]:
    """What can be trained on: every sample that a person has named as a character."""
    labels = (pair for file in files for pair in labels_in(file, annotations.get(file, BLANK)).items())
    return {sample: label for sample, label in labels if label != NOT_A_CHARACTER}


def is_kept(annotation: Annotation, sample: str) -> bool:
    """Whether a person has stood by this sample's label, against the model."""
    file, place = locate(sample)
    return cuts_in(file, annotation)[sample].kept if place else annotation.kept


def relabelled(
    annotations: Annotations, labels: Iterable[tuple[str, str | None]], kept: Container[str] = ()
) -> Annotations:
    """The annotations that give these samples these labels. A plate's number follows its characters.

    A label that stays as it was is marked as kept if its sample is in `kept`. A new label loses that mark.
    """
    changes: Annotations = {}
    for sample, label in labels:
        file, place = locate(sample)
        changes[file] = _with_label(changes.get(file) or annotations.get(file, BLANK), place, label, sample in kept)
    return changes


def group_of(sample: str, annotations: Annotations) -> str:
    """The same text for all characters of one plate, even when it is in several photos."""
    file, place = locate(sample)
    annotation = annotations.get(file, BLANK)
    if place and annotation.plates:
        if len(place) == 2:
            return annotation.plates[place[0]].text or file
        box = corners_of(annotation.cuts[place[0]].edges)
        return next((plate.text for plate in annotation.plates if plate.covers(box)), None) or file
    return number_in_name(file) or file


def sample_pictures(
    folder: Path, annotations: Annotations, samples: Iterable[str]
) -> Iterator[tuple[str, np.ndarray | InputError]]:
    """Each sample with its RGB picture, or with the reason why it has none."""
    load = lru_cache(maxsize=1)(load_image)  # the cuts of one photo come together
    for sample in samples:
        file, place = locate(sample)
        try:
            picture = load(folder / file)
        except InputError as error:
            yield sample, error
        else:
            yield sample, _cut_out(picture, annotations[file], place) if place else picture


def on_photo(shares: np.typing.ArrayLike, plate_corners: tuple[Point, ...]) -> np.ndarray:
    """Where points that are given as shares of a plate's width and height lie in the photo."""
    return within(np.array(plate_corners), np.array(shares, np.float32))


def straightened(photo: np.ndarray, corners: np.typing.ArrayLike) -> np.ndarray:
    """A region as an upright picture of its own size, which is never more than the photo's."""
    corners = np.nan_to_num(np.asarray(corners, np.float32))
    sides = np.linalg.norm(corners[[1, 3]].astype(float) - corners[0], axis=1)
    width, height = sides.clip(1, max(photo.shape)).round().astype(int).tolist()
    return warp(photo, corners, (width, height))


def _cut_out(photo: np.ndarray, annotation: Annotation, place: tuple[int, ...]) -> np.ndarray:
    if len(place) == 1:
        return straightened(photo, corners_of(annotation.cuts[place[0]].edges))
    plate = (annotation.plates or ())[place[0]]
    box = corners_of(plate.cuts[place[1]].edges)
    return straightened(photo, on_photo(box, plate.outline((photo.shape[1], photo.shape[0]))))


def _with_label(annotation: Annotation, place: tuple[int, ...], label: str | None, kept: bool) -> Annotation:
    def named(old: Labelled) -> Labelled:
        return old._replace(label=label, kept=label == old.label and (kept or old.kept))

    if not place:
        return named(annotation)
    position = place[-1]
    if len(place) == 1:
        cut = named(annotation.cuts[position])
        return annotation._replace(cuts=with_item(annotation.cuts, position, cut))
    plates = annotation.plates or ()
    plate = plates[place[0]]
    if plate.text and label and label != NOT_A_CHARACTER:
        plate = plate.retyped(plate.text[:position] + label + plate.text[position + 1 :])
    plate = plate._replace(cuts=with_item(plate.cuts, position, named(plates[place[0]].cuts[position])))
    return annotation._replace(plates=with_item(plates, place[0], plate))
