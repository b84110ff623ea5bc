"""The formats that hold plates."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from lprgui.errors import InputError
from lprgui.files import replacing
from lprgui.imaging.load import load_image
from lprgui.language import phrase, tr
from lprgui.plates.alphabet import ALPHABET, HIDDEN
from lprgui.samples.annotations import LabelledPlate, is_plate_shaped
from lprgui.samples.characters import straightened
from lprgui.samples.exports.snapshot import SetSnapshot, Writing, unique_stem
from lprgui.samples.foreign.shapes import UNREAD, UNREADABLE
from lprgui.samples.jsonl import FILE_NAME, jsonl_bytes
from lprgui.samples.table import plate_rows
from lprgui.tables import write_csv

_VALIDATE_ONE_IN = 10
_YOLO_SETTINGS = """\
train: images/train
val: images/{val}
kpt_shape: [4, 3]  # top-left, top-right, bottom-right, bottom-left
flip_idx: [1, 0, 3, 2]
names:
  0: plate
"""


def write_table(snapshot: SetSnapshot, path: Path) -> Writing:
    write_csv(path, plate_rows(snapshot.photos))
    yield 1, 1


def write_lines(snapshot: SetSnapshot, path: Path) -> Writing:
    with replacing(path) as draft:
        draft.write_bytes(jsonl_bytes(snapshot.photos))
    yield 1, 1


def keep_outlined(snapshot: SetSnapshot) -> InputError | None:
    total = len(snapshot.photos)
    snapshot.photos = {file: plates for file, plates in snapshot.photos.items() if _all_outlined(plates)}
    cause = phrase("YOLO needs corners, and some photos have a number without them (photos: {count}).")
    return InputError(snapshot.folder, cause, count=lost) if (lost := total - len(snapshot.photos)) else None


def write_yolo(snapshot: SetSnapshot, folder: Path) -> Writing:
    """Ultralytics' pose format. What it cannot hold, such as the numbers, is in a `labels.jsonl` beside it."""
    written = {}
    for done, side, stem, file, photo in _photos(snapshot):
        _save(photo, folder / (name := f"images/{side}/{stem}.jpg"))
        written[name] = snapshot.photos[file]
        lines = [_yolo_line(plate, (photo.shape[1], photo.shape[0])) for plate in snapshot.photos[file]]
        _write_text(folder / "labels" / side / f"{stem}.txt", lines)
        yield done, len(snapshot.photos)
    side = "val" if (folder / "images" / "val").exists() else "train"
    _write_text(folder / "data.yaml", _YOLO_SETTINGS.format(val=side).splitlines())
    (folder / FILE_NAME).write_bytes(jsonl_bytes(written))


def write_paddle(snapshot: SetSnapshot, folder: Path) -> Writing:
    """PaddleOCR's `SimpleDataSet` lists: `det` for finding plates, and `rec` for reading them."""
    lists: dict[str, list[str]] = {f"{task}_{side}": [] for task in ("det", "rec") for side in ("train", "val")}
    written = {}
    for done, side, stem, file, photo in _photos(snapshot):
        plates, size = snapshot.photos[file], (photo.shape[1], photo.shape[0])
        if _all_outlined(plates):
            _save(photo, folder / (name := f"det/{stem}.jpg"))
            written[name] = plates
            boxes = [
                {
                    "transcription": _transcription(plate),
                    "points": [[round(x), round(y)] for x, y in plate.outline(size)],
                }
                for plate in plates
            ]
            if boxes:  # PaddleOCR has no use for a photo without text
                lists[f"det_{side}"].append(f"{name}\t{json.dumps(boxes, ensure_ascii=False)}")
        for number, plate in enumerate(plates, 1):
            name, is_legible = f"rec/{stem}_{number}.jpg", _transcription(plate) == plate.text
            if not plate.corners and not is_plate_shaped(size):
                snapshot.skip(InputError(file, phrase("its plate has no corners")))
            elif is_legible or not _all_outlined(plates):
                _save(straightened(photo, plate.outline(size)), folder / name)
                lists[f"rec_{side}"] += [f"{name}\t{plate.text}"] * is_legible
                written |= {} if _all_outlined(plates) else {name: (plate._replace(corners=None),)}
        yield done, len(snapshot.photos)
    typed = "".join(plate.text or "" for plates in snapshot.photos.values() for plate in plates).replace(HIDDEN, "")
    for name, lines in (lists | {"dict": list(dict.fromkeys(ALPHABET + typed))}).items():
        _write_text(folder / f"{name}.txt", lines)
    (folder / FILE_NAME).write_bytes(jsonl_bytes(written))


def _transcription(plate: LabelledPlate) -> str:
    if plate.text and HIDDEN not in plate.text:
        return plate.text
    return UNREAD if plate.unread else UNREADABLE


def _all_outlined(plates: tuple[LabelledPlate, ...]) -> bool:
    return all(plate.corners for plate in plates)


def _photos(snapshot: SetSnapshot) -> Iterator[tuple[int, str, str, str, np.ndarray]]:
    """Each photo that can be read: its number, its side of the split, its new name, its old name and its pixels."""
    if not (validation := _validation_photos(snapshot.photos)):
        snapshot.notes.append(tr("There are too few different plates to set any aside for validation."))
    for number, file in enumerate(snapshot.photos):
        try:
            photo = load_image(snapshot.folder / file)
        except InputError as error:
            snapshot.skip(error)
        else:
            yield number, "val" if file in validation else "train", unique_stem(number, file), file, photo


def _validation_photos(photos: dict[str, tuple[LabelledPlate, ...]]) -> set[str]:
    """About a tenth of the photos, such that no number is on both sides."""
    from scipy.cluster.hierarchy import DisjointSet

    groups = DisjointSet(photos)
    first_with: dict[str, str] = {}
    for file, plates in photos.items():
        for plate in plates:
            if plate.text:
                groups.merge(file, first_with.setdefault(plate.text, file))
    return set().union(*groups.subsets()[1::_VALIDATE_ONE_IN])


def _yolo_line(plate: LabelledPlate, size: tuple[int, int]) -> str:
    corners = np.divide(plate.outline(size), size)
    inside = corners.clip(0, 1)
    low, high = inside.min(axis=0), inside.max(axis=0)
    box = " ".join(f"{value:.6f}" for value in (*(low + high) / 2, *(high - low)))
    visible = 2 * (corners == inside).all(axis=1)
    return f"0 {box} " + " ".join(f"{x:.6f} {y:.6f} {seen}" for (x, y), seen in zip(inside, visible, strict=True))


def _save(picture: np.ndarray, path: Path) -> None:
    # Writing the upright pixels spares the other tool from orientation tags and from HEIC.
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(picture).save(path, quality=95, subsampling=0)


def _write_text(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
