"""The real character sets that the classifiers are measured on."""

import zipfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from lprgui.samples.dataset import CharacterSet, load_characters
from lprgui.training.sets import only, with_labels

TEN_PROVINCES = "川京陕浙苏云豫粤黑晋"  # all that the genetic paper tested

DataArgument = Annotated[
    Path,
    typer.Argument(exists=True, file_okay=False, help="Holds digits/train, digits/test and chars-binary.zip."),
]


@cache
def task_sets(data: Path, task: str) -> tuple[CharacterSet, CharacterSet]:
    """The training and test parts of `ccpd-digits`, or of `ten-provinces` or a group of classes in the zip."""
    if task == "ccpd-digits":
        return load_characters(data / "digits" / "train"), load_characters(data / "digits" / "test")
    training, test = _unpacked(data / "chars-binary.zip")
    if task == "ten-provinces":
        return with_labels(training, TEN_PROVINCES.__contains__), with_labels(test, TEN_PROVINCES.__contains__)
    return only(training, task), only(test, task)


@cache
def _unpacked(archive: Path) -> tuple[CharacterSet, CharacterSet]:
    with TemporaryDirectory() as folder, zipfile.ZipFile(archive) as packed:
        packed.extractall(folder)
        return load_characters(Path(folder, "train")), load_characters(Path(folder, "test"))
