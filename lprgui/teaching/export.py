"""Saves the stages as pictures and as a handout."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from lprgui.errors import blaming
from lprgui.files import SIGNATURE, replacing
from lprgui.language import tr
from lprgui.teaching import pages
from lprgui.teaching.canvas import LIGHT, Palette
from lprgui.teaching.catalogue import COURSES
from lprgui.teaching.lesson import Lesson


def picture_paths(folder: Path, course: str) -> dict[str, Path]:
    return {stage: folder / f"{number}-{stage}.png" for number, stage in enumerate(COURSES[course].stages, 1)}


def save_pictures(lesson: Lesson, course: str, folder: Path, palette: Palette = LIGHT) -> Generator[Path, None, Path]:
    """Yield each stage's PNG file as it is saved, and return the folder.

    With no plate, the later pictures say so: none of an earlier export stays behind as if it were this photo's.
    """
    for stage, path in picture_paths(folder, course).items():
        save_png(pages.slide(lesson, stage, palette).pixels, path)
        yield path
    return folder


def save_png(pixels: np.ndarray, path: Path) -> None:
    signed = PngInfo()
    signed.add_text("Software", SIGNATURE)
    with _saving(path) as draft:
        Image.fromarray(pixels).save(draft, "PNG", compress_level=3, pnginfo=signed)


def save_handout(lesson: Lesson, course: str, path: Path) -> Path:
    page = Image.fromarray(pages.handout(lesson, course).pixels)
    with _saving(path) as draft:
        title = tr(COURSES[course].heading)
        page.save(
            draft, "PDF", resolution=pages.HANDOUT_DPI, quality=92, subsampling=0, title=title, producer=SIGNATURE
        )
    return path


@contextmanager
def _saving(path: Path) -> Iterator[Path]:
    with blaming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            yield draft
