"""`labels.jsonl`: one line for each photo, with its plates."""

import json
from pathlib import Path
from typing import Any

from lprgui.errors import InputError, blaming, check_size
from lprgui.language import phrase, tr
from lprgui.samples.annotations import (
    Annotation,
    Annotations,
    LabelledPlate,
    field,
    flag,
    plate_from_json,
    plate_to_json,
)
from lprgui.samples.corners import in_reading_order, is_in_order
from lprgui.samples.journal import MAX_BYTES, blaming_line, json_line
from lprgui.samples.names import colour_from_text, number_from_text

FILE_NAME = "labels.jsonl"


def read_jsonl(path: Path) -> Annotations:
    try:
        with blaming(path):
            check_size(path, path.stat().st_size, MAX_BYTES)
            lines = path.read_text("utf-8-sig").split("\n")
    except UnicodeError as error:
        raise InputError(path, phrase("the text is not UTF-8, so save it as UTF-8")) from error
    annotations: Annotations = {}
    for number, line in enumerate(lines, 1):
        if line.strip():
            with blaming_line(path, number):
                file, annotation = _photo(line)
                if annotations.setdefault(file, annotation) != annotation:
                    raise ValueError(tr("an earlier line gives {file} other labels").format(file=file))
    return annotations


def jsonl_bytes(photos: dict[str, tuple[LabelledPlate, ...]]) -> bytes:
    def fields(plate: LabelledPlate) -> dict[str, Any]:
        return plate_to_json(plate) | ({} if is_in_order(plate.corners) else {"ordered": True})

    return b"".join(json_line({"file": file, "plates": [*map(fields, plates)]}) for file, plates in photos.items())


def _photo(line: str) -> tuple[str, Annotation]:
    fields = json.loads(line)
    file, plates = field(fields, "file", str), field(fields, "plates", list)
    if not file or plates is None:
        raise ValueError(tr("each line needs “file” and “plates”"))
    return file.replace("\\", "/").removeprefix("./"), Annotation(plates=tuple(map(_plate, plates)))


def _plate(fields: Any) -> LabelledPlate:
    plate = plate_from_json(fields)
    if plate.text:
        plate = plate.retyped(number_from_text(plate.text))
    if plate.corners and not flag(fields, "ordered"):
        plate = plate._replace(corners=in_reading_order(plate.corners))
    return plate._replace(colour=colour_from_text(plate.colour or ""))
