"""The formats that hold characters."""

from collections import Counter
from collections.abc import Callable, Container
from pathlib import Path

from PIL import Image

from lprgui.errors import InputError
from lprgui.language import tr
from lprgui.plates.alphabet import DIGITS, SERIAL
from lprgui.samples.characters import group_of, sample_pictures
from lprgui.samples.entries import NOT_A_CHARACTER
from lprgui.samples.exports.contents import Contents, Writing, unique_stem
from lprgui.samples.names import EASYPR_NAMES
from lprgui.tables import write_csv


def keep_named(contents: Contents) -> None:
    contents.characters = {sample: label for sample, label in contents.characters.items() if label != NOT_A_CHARACTER}


def keep_digits(contents: Contents) -> str | None:
    return _keep(contents, DIGITS, tr("Names like 00.bmp hold only digits, not {labels} (samples: {count})."))


def keep_easypr(contents: Contents) -> str | None:
    return _keep(contents, {*SERIAL, *EASYPR_NAMES}, tr("EasyPR has no class for {labels} (samples: {count})."))


def write_numbered(contents: Contents, folder: Path) -> Writing:
    width = len(str(max(Counter(contents.characters.values()).values()) - 1))
    written: Counter[str] = Counter()

    def name(_number: int, _sample: str, label: str) -> str:
        written[label] += 1
        return f"{written[label] - 1:0{width}}{label}.bmp"

    return _write_pictures(contents, folder, name)


def write_folders(contents: Contents, folder: Path) -> Writing:
    # A plate's number in the name keeps its characters together in a later split.
    def name(number: int, sample: str, label: str) -> str:
        return f"{label}/{unique_stem(number, group_of(sample, contents.entries))}.png"

    return _write_pictures(contents, folder, name)


def write_easypr(contents: Contents, folder: Path) -> Writing:
    return _write_pictures(
        contents, folder, lambda number, _, label: f"{EASYPR_NAMES.get(label, label)}/{number:05}.png"
    )


def write_table(contents: Contents, path: Path) -> Writing:
    write_csv(path, [("file", "label"), *contents.characters.items()])
    yield 1, 1


def _keep(contents: Contents, classes: Container[str], shortfall: str) -> str | None:
    keep_named(contents)
    others = Counter(label for label in contents.characters.values() if label not in classes)
    contents.characters = {sample: label for sample, label in contents.characters.items() if label in classes}
    return shortfall.format(labels=" ".join(sorted(others)), count=others.total()) if others else None


def _write_pictures(contents: Contents, folder: Path, name: Callable[[int, str, str], str]) -> Writing:
    for number, (sample, picture) in enumerate(sample_pictures(contents.folder, contents.entries, contents.characters)):
        yield number, len(contents.characters)
        if isinstance(picture, InputError):
            contents.skip(picture)
            continue
        path = folder / name(number, sample, contents.characters[sample])
        path.parent.mkdir(exist_ok=True)
        Image.fromarray(picture).save(path)
