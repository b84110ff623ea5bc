"""An output replaces only a file that lprgui wrote, unless the user says otherwise.

Ours are known by their content, so that nothing need be stored about them and they may be moved.
"""

import json
import re
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Literal

import typer

from lprgui.files import SIGNATURE

OverwriteOption = Annotated[
    bool, typer.Option("--overwrite", help="Replace the output even if lprgui did not write it.")
]

_RESULTS = re.compile(
    rb"(\xef\xbb\xbf)?file,time,text,confidence,review,[a-z_,]+\r\n(?!.*,(TRUE|FALSE),)"  # a spreadsheet saves capitals
    rb'|\{"file": "[^\n]*", "ms": '
    rb"|number +confidence +state +colour ",
    re.DOTALL,
)


def check_output(
    output: Path, kind: Literal["results", "model", "figure"], overwrite: bool, inputs: Iterable[Path] = ()
) -> None:
    """Call this before the work. Not even `overwrite` lets a slip of the Tab key replace a photo or the history."""
    from lprgui.imaging.load import IMAGE_SUFFIXES
    from lprgui.reading.find import VIDEO_SUFFIXES
    from lprgui.records.database import default_path

    def refuse(cause: str) -> None:
        raise typer.BadParameter(cause, param_hint="--output")

    is_ours, suffixes = _KINDS[kind]
    known = IMAGE_SUFFIXES.union(VIDEO_SUFFIXES, *(theirs for _, theirs in _KINDS.values()))
    if (suffix := output.suffix.lower()) in known - suffixes:
        refuse(f"this command does not write {suffix} files")
    if not output.exists():
        return
    from lprgui.samples.journal import is_label_file

    if not output.is_file():
        refuse(f"{output} is a folder" if output.is_dir() else f"{output} is not an ordinary file")
    if is_label_file(output) or any(path.exists() and output.samefile(path) for path in [*inputs, default_path()]):
        refuse("it would replace an input, a label file or the history")
    if not (overwrite or output.stat().st_size == 0 or is_ours(output)):
        refuse(f"{output} is not an earlier output of this kind, or has been edited. Add --overwrite to replace it")


def _start_of(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def _is_results(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as workbook:
            return workbook.comment == SIGNATURE.encode()  # which a spreadsheet drops when it saves
    except zipfile.BadZipFile:
        return bool(_RESULTS.match(_start_of(path, 8192)))


def _is_model(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive, archive.open("model.json") as about:
            return str(json.load(about)["format"]).startswith(SIGNATURE)
    except (zipfile.BadZipFile, KeyError, TypeError, ValueError):
        return False


def _is_figure(path: Path) -> bool:
    marks = b"tEXtSoftware\0" + SIGNATURE.encode(), b"/Producer (\xfe\xff" + SIGNATURE.encode("utf-16-be")
    content = _start_of(path, 20_000_000)
    return any(mark in content for mark in marks)


_KINDS: dict[str, tuple[Callable[[Path], bool], set[str]]] = {
    "results": (_is_results, {".csv", ".jsonl", ".xlsx"}),
    "model": (_is_model, {".lprmodel"}),
    "figure": (_is_figure, {".png", ".pdf"}),
}
