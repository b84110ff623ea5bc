"""Saves copies of photos with their plates outlined, or blanked out for sharing."""

import os
import re
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from lprgui.engines import EngineSpec
from lprgui.errors import InputError, blaming
from lprgui.files import RESOURCES, replacing
from lprgui.imaging.load import load_image
from lprgui.language import tr
from lprgui.plates.alphabet import PROVINCES
from lprgui.plates.plate import Plate
from lprgui.reading.batch import read_photo
from lprgui.reading.find import is_video
from lprgui.records.history import History
from lprgui.records.record import Result
from lprgui.records.source import Source

_TRUSTED, _MARKED, _BLANK = (0, 170, 80), (240, 150, 0), (96, 96, 96)
_BLANK_GROWTH = 1.2  # corners are never exact
_ANY_NUMBER = rf"[{PROVINCES}][\W_]?[A-Z][\W_]?[A-Z\d]{{4,6}}"


def copy_photos(
    photos: Iterable[Path], folder: Path, spec: EngineSpec, history: History | None = None, *, blank: bool
) -> Generator[Result, None, None]:
    """Yield each photo's result once its copy is in `folder`. No file is overwritten, and no EXIF data is copied.

    The history supplies people's corrections. A photo that it does not fully know is read afresh, so that a plate
    whose record was deleted is still blanked.
    """
    free_names = cache(partial(_free_names, folder))
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for path in photos:
            if is_video(path):
                yield Result(Source.video(path), error=tr("only photos can be copied"))
                continue
            result = _plates_in(path, spec, history, blank)
            try:
                if not result.error:
                    _save_copy(path, result, free_names, blank)
            except InputError as error:
                result = replace(result, error=error.cause)
            yield result


def _plates_in(path: Path, spec: EngineSpec, history: History | None, blank: bool) -> Result:
    if not (history and (stored := history.result(path))):
        return read_photo(path, spec)
    if blank and not history.result(path, EngineSpec().key):  # other engines miss more plates
        return replace(stored, records=stored.records + read_photo(path, spec).records)
    return stored


def _save_copy(path: Path, result: Result, free_names: Callable[[str], Iterator[Path]], blank: bool) -> None:
    picture = Image.fromarray(load_image(path))
    for plate in result.plates:
        (_blank if blank else _outline)(ImageDraw.Draw(picture), plate)
    stem = _without_numbers(path.stem, result.plates) if blank else path.stem
    with replacing(next(free_names(stem))) as draft:
        picture.save(draft, quality=92)


def _without_numbers(name: str, plates: list[Plate]) -> str:
    """Gate cameras put the number in the file's name, and it need not be the one that was read here."""
    serials = [rf"[^\W_]{{0,3}}\W?{re.escape(plate.text[-5:])}" for plate in plates if len(plate.text) >= 5]
    for pattern in (_ANY_NUMBER, *serials):
        name = re.sub(pattern, "plate", name, flags=re.IGNORECASE)
    return name


def _free_names(folder: Path, stem: str) -> Iterator[Path]:
    paths = (folder / f"{stem}{f' ({n})' if n > 1 else ''}.jpg" for n in count(1))
    return (path for path in paths if not os.path.lexists(path))


def _blank(draw: ImageDraw.ImageDraw, plate: Plate) -> None:
    corners = np.array(plate.corners)
    centre = corners.mean(axis=0)
    draw.polygon((centre + (corners - centre) * _BLANK_GROWTH).ravel().tolist(), _BLANK)


def _outline(draw: ImageDraw.ImageDraw, plate: Plate) -> None:
    corners = np.array(plate.corners)
    (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
    size = round(min(max((right - left) / 5, 14), 200))
    colour = _MARKED if plate.review else _TRUSTED
    draw.line([*plate.corners, *plate.corners[:2]], colour, max(size // 10, 2), "curve")
    place = (max(left, 0), top - 1.4 * size if top > 1.5 * size else bottom + 0.2 * size)
    draw.text(place, plate.text, "white", _font(size), "lt", stroke_width=max(size // 9, 2), stroke_fill=colour)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(RESOURCES / "fonts" / "InterfaceHan.otf", size)
