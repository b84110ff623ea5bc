"""Writes a set in other tools' formats."""

import secrets
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from lprgui.errors import InputError, blaming
from lprgui.language import phrase
from lprgui.samples.dataset import why_no_characters
from lprgui.samples.exports import characters, plates
from lprgui.samples.exports.snapshot import SetSnapshot, Writing
from lprgui.samples.journal import is_label_file
from lprgui.samples.labelset import LabelSet


@dataclass(frozen=True)
class SetFormat:
    title: str
    select: Callable[[SetSnapshot], InputError | None]  # drops what the format cannot hold, and says so
    write: Callable[[SetSnapshot, Path], Writing]
    suffix: str = ""  # of its one file; none if it is a folder
    of_plates: bool = False


FORMATS = {
    "numbered": SetFormat(phrase("Digits named 00.bmp"), characters.keep_digits, characters.write_numbered),
    "rbf-paper": SetFormat(
        phrase("Nine of each digit, 00.bmp to 89.bmp"), characters.keep_nine_of_each, characters.write_all_numbered
    ),
    "folders": SetFormat(phrase("A folder for each label"), characters.keep_named, characters.write_folders),
    "easypr": SetFormat(phrase("EasyPR folders"), characters.keep_easypr, characters.write_easypr),
    "csv": SetFormat(phrase("Characters as CSV"), lambda _: None, characters.write_table, ".csv"),
    "plates-csv": SetFormat(phrase("Plates as CSV"), lambda _: None, plates.write_table, ".csv", of_plates=True),
    "jsonl": SetFormat(phrase("Plates as labels.jsonl"), lambda _: None, plates.write_lines, ".jsonl", of_plates=True),
    "yolo": SetFormat(phrase("Plates for YOLO"), plates.keep_outlined, plates.write_yolo, of_plates=True),
    "paddleocr": SetFormat(phrase("Plates for PaddleOCR"), lambda _: None, plates.write_paddle, of_plates=True),
}


class SetExport:
    """A set as it is now, ready to be written in one format. Raises `InputError` if that can hold none of it."""

    def __init__(self, labels: LabelSet, format_name: str) -> None:
        self.format = FORMATS[format_name]
        self.snapshot = snapshot = SetSnapshot(labels)
        self.shortfall = self.format.select(snapshot)  # why some of the set would be left out
        if not (snapshot.photos if self.format.of_plates else snapshot.characters):
            no_plates = InputError(labels.folder, phrase("no plate is confirmed yet"))
            raise self.shortfall or (no_plates if self.format.of_plates else why_no_characters(labels))

    def write(self, target: Path, *, overwrite: bool = False) -> Writing:
        """Write it whole or not at all. Only a file can be overwritten: a folder must be new or empty."""
        with blaming(target):
            self._check(target, overwrite)
            if self.format.suffix:
                yield from self.format.write(self.snapshot, target)
            else:
                yield from self._write_folder(target.resolve())

    def _check(self, target: Path, overwrite: bool) -> None:
        if self.format.suffix:
            if target.suffix.lower() != self.format.suffix:
                raise InputError(target, phrase("the name must end in {suffix}"), suffix=self.format.suffix)
            if is_label_file(target):
                raise InputError(target, phrase("an export never replaces a label file"))
            if target.exists() and not overwrite:
                raise InputError(target, phrase("the file exists already"))
        elif target.exists() and any(target.iterdir()):
            raise InputError(target, phrase("the folder is not empty, so choose a new one"))
        elif target.resolve().is_relative_to(self.snapshot.folder.resolve()):
            raise InputError(target, phrase("it lies inside the set, which would then hold every picture twice"))

    def _write_folder(self, target: Path) -> Writing:
        draft = target.with_name(f".{secrets.token_hex(6)}")
        draft.mkdir(parents=True)
        try:
            yield from self.format.write(self.snapshot, draft)
            if target.exists():
                target.rmdir()
            draft.rename(target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
