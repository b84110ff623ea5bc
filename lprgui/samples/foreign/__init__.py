"""Reads the labels that other tools have left with a set's pictures."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from lprgui.errors import InputError, blaming, check_size
from lprgui.imaging.load import picture_size
from lprgui.language import phrase, tr
from lprgui.samples.annotations import BLANK, Annotations
from lprgui.samples.foreign import paddle, yolo
from lprgui.samples.foreign.labelme import read_labelme
from lprgui.samples.foreign.shapes import Drawing, Shape, annotation_of, classes_like_plates, numbers_of
from lprgui.samples.foreign.voc import read_voc
from lprgui.samples.journal import MAX_BYTES, blaming_line
from lprgui.samples.matching import FileMatcher
from lprgui.tables import decoded

_HEAD_LENGTH = 8192
_DOCUMENTS = {".json": (read_labelme, b'"shapes"'), ".xml": (read_voc, b"<annotation>")}
_COCO = re.compile(rb'"(file_name|category_id|supercategory)"')
_CLASSES_IN_A_NOTE = 5


class ForeignLabels:
    """What the files `names`, in the folder `root`, say of the pictures that `matcher` knows.

    Files of no known format are passed over. Whatever else cannot be used is among the `problems`.
    """

    def __init__(self, root: Path, names: Iterable[str], matcher: FileMatcher) -> None:
        self.annotations: Annotations = {}
        self.problems: list[InputError] = []
        self.used: set[str] = set()  # the names that were of a known format
        self.unread: list[InputError] = []  # files that seem to hold labels, in a form that is not read here
        self._root, self._matcher = root, matcher
        self._shapes: dict[str, list[Shape]] = {}
        self._empty: list[str] = []  # in a YOLO set, these say that a photo has no plate
        self._yolo: dict[Path, yolo.YoloSettings] = {}
        for name in names:
            with self._noting(path := root / name):
                if (suffix := path.suffix.lower()) in _DOCUMENTS:
                    self._read_document(name, *_DOCUMENTS[suffix])
                elif suffix == ".txt":
                    self._read_text(name)
        for name in self._empty if self._yolo else ():
            with self._noting(root / name):
                self._shapes.setdefault(self._matcher.beside(name), [])
                self.used.add(name)
        self._interpret()

    @property
    def repeats(self) -> set[str]:
        """The pictures that are only crops of the labelled photos."""
        crops = {file for file, shapes in self._shapes.items() if shapes and not shapes[0].points}
        return paddle.crops_of(self._shapes.keys() - crops, crops)

    def _read_document(self, name: str, read: Callable[[str], Drawing | None], mark: bytes) -> None:
        path = self._root / name
        with path.open("rb") as file:
            head = file.read(_HEAD_LENGTH)
        if mark not in head and not self._matcher.has_namesake(name):  # it may be huge, and of no concern
            if _COCO.search(head):
                self.unread.append(
                    InputError(path, phrase("COCO labels are not read, so export them as Pascal VOC or YOLO"))
                )
        elif drawing := read(_text(path)):
            self.used.add(name)
            self._add(self._matcher.beside(name, drawing.picture), drawing)

    def _read_text(self, name: str) -> None:
        text = _text(self._root / name)
        if paddle.is_list(text[:_HEAD_LENGTH]):
            self.used.add(name)
            self._read_list(name, text.splitlines())
        elif yolo.is_yolo(text[:_HEAD_LENGTH]):
            self.used.add(name)
            self._read_yolo(name, text.splitlines())
        elif not text.strip() and self._matcher.has_namesake(name):
            self._empty.append(name)
        elif paddle.is_like_a_list(text[:_HEAD_LENGTH]):
            cause = phrase("its columns are not PaddleOCR's: head them “file” and “plate”, and import it")
            self.unread.append(InputError(self._root / name, cause))

    def _read_list(self, name: str, lines: list[str]) -> None:
        path = self._root / name
        for number, line in enumerate(lines, 1):
            with self._noting(path, number):
                if drawing := paddle.read_line(line):
                    self._add(self._matcher.listed_in(name, drawing.picture), drawing)

    def _read_yolo(self, name: str, lines: list[str]) -> None:
        path, file = self._root / name, self._matcher.beside(name)
        settings = self._yolo_settings(path.parent)
        size, shapes = picture_size(self._matcher.folder / file), []
        for number, line in enumerate(lines, 1):
            if line.strip():
                with blaming_line(path, number):
                    shapes.append(yolo.read_line(line, settings, size))
        self._add(file, Drawing("", shapes))

    def _yolo_settings(self, folder: Path) -> yolo.YoloSettings:
        if folder not in self._yolo:
            self._yolo[folder] = yolo.YoloSettings({})
            for path in yolo.settings_near(folder, self._root):
                with self._noting(path):
                    if settings := yolo.read_settings(path, _text(path)):
                        self._yolo[folder] = settings
                        break
        return self._yolo[folder]

    def _add(self, file: str, drawing: Drawing) -> None:
        if drawing.size and drawing.size != (size := picture_size(self._matcher.folder / file)):
            cause = tr("it was drawn on {0:g} × {1:g} pixels, and {file} has {2} × {3}")
            raise ValueError(cause.format(*drawing.size, *size, file=file))
        # A photo may be in several lists or formats, of which some have no numbers.
        known = self._shapes.setdefault(file, drawing.shapes)
        if known is not drawing.shapes and (numbers := numbers_of(drawing.shapes)) and numbers != numbers_of(known):
            if numbers_of(known):
                raise ValueError(tr("{file} has other numbers elsewhere, and keeps those").format(file=file))
            self._shapes[file] = drawing.shapes

    def _interpret(self) -> None:
        plate_classes = classes_like_plates(shape for shapes in self._shapes.values() for shape in shapes)
        left_out: Counter[str] = Counter()
        for file, shapes in self._shapes.items():
            annotation, others = annotation_of(shapes, plate_classes)
            left_out.update(others)
            if annotation != BLANK:
                self.annotations[file] = annotation
        if left_out:
            cause = phrase("some shapes are named neither as a plate nor as a character ({count:,}): {names}")
            names = ", ".join(name[:20] for name, _ in left_out.most_common(_CLASSES_IN_A_NOTE))
            self.problems.append(InputError(self._root, cause, count=left_out.total(), names=names))

    @contextmanager
    def _noting(self, path: Path, line: int = 0) -> Iterator[None]:
        try:
            with blaming(path):
                yield
        except InputError as error:
            self.problems.append(error)
        except (ValueError, RecursionError) as error:
            cause = phrase("line {line}: {cause}") if line else phrase("it cannot be used: {cause}")
            self.problems.append(InputError(path, cause, line=line, cause=str(error)))


def _text(path: Path) -> str:
    check_size(path, path.stat().st_size, MAX_BYTES)
    return decoded(path, path.read_bytes())
