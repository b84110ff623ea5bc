"""Saves copies of photos and of passes' pictures, with their plates outlined, or blanked out for sharing."""

import re
from collections.abc import Generator, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from lprgui.engines import EngineSpec
from lprgui.errors import NO_MEMORY, InputError, blaming, is_out_of_memory
from lprgui.files import RESOURCES, free_names, replacing
from lprgui.imaging.load import Photo
from lprgui.language import phrase, tr
from lprgui.plates.plate import Plate
from lprgui.reading.batch import read_photo
from lprgui.reading.blanking import blank_out
from lprgui.reading.evidence import photo_behind
from lprgui.reading.find import is_video
from lprgui.records.history import History
from lprgui.records.record import DIRECTIONS, Record
from lprgui.records.redaction import without_numbers
from lprgui.records.source import Source
from lprgui.records.times import wall_clock

_TRUSTED, _MARKED = (0, 170, 80), (240, 150, 0)
_NOT_IN_NAMES = re.compile(r'[\0-\x1f<>:"/\\|?*]')
_LONGEST_PLACE = 40


class CopyOutcome(NamedTuple):
    source: Source | None = None
    saved: int = 0  # one for each page
    problem: str = ""  # why none was saved, or why a person should look at it


def copy_photos(
    originals: Iterable[Path | int], folder: Path, spec: EngineSpec, history: History | None = None, *, blank: bool
) -> Generator[CopyOutcome, None, None]:
    """Copy each photo, or the picture behind the record with each id, and yield what came of it.

    No file is overwritten, and no metadata is copied. The history supplies people's corrections.
    """
    spec.load()  # so that a damaged model ends the job, and is not blamed on each photo
    copier = _Copier(folder, spec, history, blank)
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for original in originals:
            if isinstance(original, Path):
                yield copier.copy(Source.photo(original))
            elif history and (record := next(history.records([original]), None)) and record.state != "dismissed":
                yield copier.copy(record.source, record if record.passage or record.crossing else None)
            else:
                yield CopyOutcome()


class _Copier:
    def __init__(self, folder: Path, spec: EngineSpec, history: History | None, blank: bool) -> None:
        self._spec, self._history, self._blank = spec, history, blank
        self._free_names = cache(lambda stem: free_names(folder / f"{stem}.jpg"))
        self._photos_done: set[Source] = set()  # a photo with two plates has two records

    def copy(self, source: Source, passed: Record | None = None) -> CopyOutcome:
        try:
            return self._copy_pass(passed) if passed else self._copy_photo(source)
        except InputError as error:
            return CopyOutcome(source, problem=error.cause)
        except Exception as error:
            if not is_out_of_memory(error):
                raise
            return CopyOutcome(source, problem=tr(NO_MEMORY))

    def _copy_photo(self, source: Source) -> CopyOutcome:
        if source in self._photos_done:
            return CopyOutcome()
        self._photos_done.add(source)
        if is_video(path := source.path):
            raise InputError(path, phrase("videos are not copied, so this one was passed over"))
        result = (self._history and self._history.result(path)) or read_photo(path, self._spec)
        if result.error:
            return CopyOutcome(source, problem=result.error)
        return self._save(source, Photo(path), result.records, path.stem)

    def _copy_pass(self, record: Record) -> CopyOutcome:
        assert self._history
        gate, direction, *_ = record.crossing or (None, None)
        place = gate or (record.source.path.stem if record.source.kind == "video" else "")
        place = (without_numbers(place, [record.text]) if self._blank else place)[:_LONGEST_PLACE]
        words = [place, tr(DIRECTIONS.get(direction or "", "")), "" if self._blank else record.text]
        stem = _NOT_IN_NAMES.sub("_", " ".join(filter(None, [f"{record.time:%Y-%m-%d %H%M%S}", *words])))
        caption = "   ".join(filter(None, [wall_clock(record.time), *words]))
        return self._save(record.source, photo_behind(record, self._history), [record], stem, caption)

    def _save(
        self, source: Source, photo: Photo, records: Sequence[Record], stem: str, caption: str = ""
    ) -> CopyOutcome:
        placed = [record.shown for record in records if record.state != "dismissed" and not record.typed]
        numbers = {text for record in records for text in (record.text, record.plate.text)}
        pictures, has_plates = [], False
        for top, page in photo.pages():
            plates = [(plate, np.subtract(plate.corners, (0, top))) for plate in placed]
            plates = [(plate, corners) for plate, corners in plates if 0 <= corners[:, 1].mean() <= page.size[1]]
            if not self._blank:
                pictures.append(_outlined(page.pixels, plates))
                continue
            blanked = blank_out(page.pixels, [corners for _, corners in plates])
            if not blanked.is_clean:
                raise InputError(source.name, phrase("a number stayed legible, so no copy was saved"))
            pictures.append(Image.fromarray(blanked.pixels))
            numbers |= blanked.numbers
            has_plates |= blanked.has_plates
        for picture in pictures:
            path = next(self._free_names(without_numbers(stem, numbers) if self._blank else stem))
            with blaming(path), replacing(path) as draft:
                (_captioned(picture, caption) if caption else picture).save(draft, quality=92)
        doubt = tr("no plate was found to blank: check the copy") if self._blank and not has_plates else ""
        return CopyOutcome(source, len(pictures), doubt)


def _outlined(pixels: np.ndarray, plates: Iterable[tuple[Plate, np.ndarray]]) -> Image.Image:
    draw = ImageDraw.Draw(picture := Image.fromarray(pixels))
    for plate, corners in plates:
        (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
        size = round(min(max((right - left) / 5, 14), 200))
        colour = _MARKED if plate.review else _TRUSTED
        draw.line(corners[[0, 1, 2, 3, 0, 1]].ravel().tolist(), colour, max(size // 10, 2), "curve")
        place = (max(left, 0), top - 1.4 * size if top > 1.5 * size else bottom + 0.2 * size)
        draw.text(place, plate.text, "white", _font(size), "lt", stroke_width=max(size // 9, 2), stroke_fill=colour)
    return picture


def _captioned(picture: Image.Image, caption: str) -> Image.Image:
    """On a band below the picture, so that it hides nothing."""
    size = max(min(picture.width // 36, int(picture.width * 90 / _font(100).getlength(caption))), 8)
    page = Image.new("RGB", (picture.width, picture.height + 2 * size))
    page.paste(picture)
    ImageDraw.Draw(page).text((size / 2, picture.height + size), caption, "white", _font(size), "lm")
    return page


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(RESOURCES / "fonts" / "InterfaceHan.otf", size)
