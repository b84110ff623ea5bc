"""The formats that hold characters."""

from collections import Counter
from collections.abc import Callable, Container
from pathlib import Path

from PIL import Image

from lprgui.errors import InputError
from lprgui.language import phrase
from lprgui.plates.alphabet import DIGITS, SERIAL
from lprgui.samples.annotations import NOT_A_CHARACTER
from lprgui.samples.characters import group_of, sample_pictures
from lprgui.samples.exports.snapshot import SetSnapshot, Writing, unique_stem
from lprgui.samples.names import EASYPR_NAMES
from lprgui.tables import write_csv


def keep_named(snapshot: SetSnapshot) -> None:
    snapshot.characters = {sample: label for sample, label in snapshot.characters.items() if label != NOT_A_CHARACTER}


def keep_digits(snapshot: SetSnapshot) -> InputError | None:
    return _keep(snapshot, DIGITS, phrase("Names like 00.bmp hold only digits, not {labels} (samples: {count})."))


def keep_easypr(snapshot: SetSnapshot) -> InputError | None:
    return _keep(snapshot, {*SERIAL, *EASYPR_NAMES}, phrase("EasyPR has no class for {labels} (samples: {count})."))


def write_numbered(snapshot: SetSnapshot, folder: Path) -> Writing:
    width = len(str(max(Counter(snapshot.characters.values()).values()) - 1))
    written: Counter[str] = Counter()

    def name(_number: int, _sample: str, label: str) -> str:
        written[label] += 1
        return f"{written[label] - 1:0{width}}{label}.bmp"

    return _write_pictures(snapshot, folder, name)


def write_folders(snapshot: SetSnapshot, folder: Path) -> Writing:
    # A plate's number in the name keeps its characters together in a later split.
    def name(number: int, sample: str, label: str) -> str:
        return f"{label}/{unique_stem(number, group_of(sample, snapshot.annotations))}.png"

    return _write_pictures(snapshot, folder, name)


def write_easypr(snapshot: SetSnapshot, folder: Path) -> Writing:
    return _write_pictures(
        snapshot, folder, lambda number, _, label: f"{EASYPR_NAMES.get(label, label)}/{number:05}.png"
    )


def write_table(snapshot: SetSnapshot, path: Path) -> Writing:
    write_csv(path, [("file", "label"), *snapshot.characters.items()])
    yield 1, 1


def _keep(snapshot: SetSnapshot, classes: Container[str], cause: str) -> InputError | None:
    keep_named(snapshot)
    others = Counter(label for label in snapshot.characters.values() if label not in classes)
    snapshot.characters = {sample: label for sample, label in snapshot.characters.items() if label in classes}
    return InputError(snapshot.folder, cause, labels=" ".join(sorted(others)), count=others.total()) if others else None


def _write_pictures(snapshot: SetSnapshot, folder: Path, name: Callable[[int, str, str], str]) -> Writing:
    pictures = sample_pictures(snapshot.folder, snapshot.annotations, snapshot.characters)
    for number, (sample, picture) in enumerate(pictures):
        yield number, len(snapshot.characters)
        if isinstance(picture, InputError):
            snapshot.skip(picture)
            continue
        path = folder / name(number, sample, snapshot.characters[sample])
        path.parent.mkdir(exist_ok=True)
        Image.fromarray(picture).save(path)
