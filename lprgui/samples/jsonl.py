"""`labels.jsonl`: one line for each photo, with its plates."""

import json
from pathlib import Path

from lprgui.errors import InputError, blaming, check_size
from lprgui.language import phrase, tr
from lprgui.samples.annotations import Annotation, Annotations, field, plate_from_json
from lprgui.samples.journal import MAX_BYTES, blaming_line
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


def _photo(line: str) -> tuple[str, Annotation]:
    fields = json.loads(line)
    file, plates = field(fields, "file", str), field(fields, "plates", list)
    if not file or plates is None:
        raise ValueError(tr("each line needs “file” and “plates”"))
    plates = tuple(
        plate.retyped(number_from_text(plate.text or ""))._replace(colour=colour_from_text(plate.colour or ""))
        for plate in map(plate_from_json, plates)
    )
    return file.replace("\\", "/").removeprefix("./"), Annotation(plates=plates)
