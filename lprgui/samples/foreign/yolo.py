"""YOLO: a text file for each picture, with a box, an outline, or a box and its keypoints on each line."""

import fnmatch
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lprgui.errors import InputError
from lprgui.language import phrase, tr
from lprgui.plates.plate import Point
from lprgui.samples.foreign.shapes import Shape, coordinate

_CLASS_LISTS = ("classes.txt", "obj.names")
_LINE = re.compile(r"^\s*\d+(\.0*)?([ \t,;]+-?\.?\d[-+.\de]*){4}", re.M)
_FARTHEST = 2  # a share may lie a little outside the picture, but a pixel lies far outside


class YoloSettings(NamedTuple):
    names: dict[str, str]  # by the class's index
    has_keypoints: bool = False


def is_yolo(head: str) -> bool:
    return bool(_LINE.search(head))


def settings_near(folder: Path, root: Path) -> Iterator[Path]:
    """Where the classes of a folder of labels may be named, the nearest first: up to `root`, or around `labels`."""
    folders = [folder := folder.resolve(), *folder.parents]
    depth = len(folder.parts) - len(root.resolve().parts)
    for above in folders[: max(depth + 1, 3 if "labels" in folder.parts[-2:] else 1)]:
        names = {path.name.lower(): path for path in above.iterdir()}
        for pattern in ("data.yaml", *_CLASS_LISTS, "*.yaml", "*.yml"):
            yield from (names[name] for name in sorted(fnmatch.filter(names, pattern)))


def read_settings(path: Path, text: str) -> YoloSettings | None:
    """From a list of classes, or a `data.yaml`. Nothing, if it is some other YAML."""
    if path.name.lower() in _CLASS_LISTS:
        return YoloSettings({str(index): name.strip() for index, name in enumerate(text.strip().splitlines())})
    import yaml

    try:
        fields = yaml.load(text, yaml.BaseLoader)  # which makes nothing but text, lists and mappings
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(path, phrase("the file is damaged ({detail})"), detail=" ".join(str(error).split())) from error
    if not isinstance(fields, dict) or not isinstance(names := fields.get("names"), dict | list):
        return None
    pairs = names.items() if isinstance(names, dict) else enumerate(names)
    return YoloSettings({str(index): name for index, name in pairs if isinstance(name, str)}, "kpt_shape" in fields)


def read_line(line: str, settings: YoloSettings, size: tuple[int, int]) -> Shape:
    """Raises `ValueError` if it is damaged."""
    index, *values = map(coordinate, line.split())
    if not index.is_integer() or len(values) < 4 or not all(abs(value) <= _FARTHEST for value in values):
        raise ValueError(tr("expected a class, and then shares of the picture from 0 to 1"))
    name = settings.names.get(f"{index:.0f}", f"class {index:.0f}")
    return Shape((name,), [(x * size[0], y * size[1]) for x, y in _points(values, settings.has_keypoints)])


def _points(values: list[float], has_keypoints: bool) -> list[Point]:
    x, y, width, height, *rest = values
    box = [(x - width / 2, y - height / 2), (x + width / 2, y + height / 2)]
    if len(rest) in (8, 12):  # four keypoints, without or with their visibility
        across, down = rest[:: len(rest) // 4], rest[1 :: len(rest) // 4]
        spanned = min(across), min(down), max(across), max(down)
        gaps = (abs(edge - own) for edge, own in zip(spanned, (*box[0], *box[1]), strict=True))
        if all(gap <= side / 3 for gap, side in zip(gaps, (width, height) * 2, strict=True)):
            return list(zip(across, down, strict=True))
    is_missing = -1 in rest or 2 in rest  # no outline has these, so they are keypoints, of which some are missing
    if has_keypoints or is_missing or not rest or len(rest) % 2:
        return box
    return list(zip(values[::2], values[1::2], strict=True))
