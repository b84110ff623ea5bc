"""The formats that hold characters."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container
from itertools import zip_longest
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

_OF_EACH = 9


def keep_named(snapshot: SetSnapshot) -> None:
    snapshot.characters = {sample: label for sample, label in snapshot.characters.items() if label != NOT_A_CHARACTER}


def keep_digits(snapshot: SetSnapshot) -> InputError | None:
    return _keep(snapshot, DIGITS, phrase("Names like 00.bmp hold only digits, not {labels} (samples: {count})."))


def keep_nine_of_each(snapshot: SetSnapshot) -> None:
    """The RBF paper's set. The nine are spread over the whole set, and over as many plates as there are."""
    by_plate: dict[str, dict[str, list[str]]] = {digit: defaultdict(list) for digit in DIGITS}
    for sample, label in snapshot.characters.items():
        if label in by_plate:
            by_plate[label][group_of(sample, snapshot.annotations)].append(sample)
    chosen = {digit: _spread([*plates.values()]) for digit, plates in by_plate.items()}
    if short := [f"{digit} ({len(samples)})" for digit, samples in chosen.items() if len(samples) < _OF_EACH]:
        cause = phrase("00.bmp to 89.bmp take nine of each digit, and there are fewer of {digits}")
        raise InputError(snapshot.folder, cause, digits=", ".join(short))
    wanted = set().union(*chosen.values())
    snapshot.characters = {sample: label for sample, label in snapshot.characters.items() if sample in wanted}


def keep_easypr(snapshot: SetSnapshot) -> InputError | None:
    return _keep(snapshot, {*SERIAL, *EASYPR_NAMES}, phrase("EasyPR has no class for {labels} (samples: {count})."))


def write_numbered(snapshot: SetSnapshot, folder: Path) -> Writing:
    width = len(str(max(Counter(snapshot.characters.values()).values()) - 1))
    written: Counter[str] = Counter()

    def name(_number: int, _sample: str, label: str) -> str:
        written[label] += 1
        return f"{written[label] - 1:0{width}}{label}.bmp"

    return _write_pictures(snapshot, folder, name)


def write_all_numbered(snapshot: SetSnapshot, folder: Path) -> Writing:
    """With a gap, they would not be the paper's 90."""
    yield from write_numbered(snapshot, folder)
    if snapshot.has_skipped:
        raise InputError(snapshot.folder, phrase("one of the 90 cannot be read: {note}"), note=snapshot.notes[0])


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


def _spread(plates: list[list[str]]) -> list[str]:
    if len(plates) >= _OF_EACH:
        return [plates[index * len(plates) // _OF_EACH][0] for index in range(_OF_EACH)]
    return [sample for turn in zip_longest(*plates) for sample in turn if sample][:_OF_EACH]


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
