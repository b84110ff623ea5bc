"""Labels in a table: one row for each character, or for each plate."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lprgui.errors import InputError
from lprgui.imaging.load import IMAGE_SUFFIXES
from lprgui.language import phrase, tr
from lprgui.plates.rules import normalise
from lprgui.samples.annotations import NOT_A_CHARACTER, LabelledPlate, coordinates
from lprgui.samples.characters import locate
from lprgui.samples.corners import in_reading_order, is_in_order
from lprgui.samples.names import colour_from_text, label_from_text, number_from_text
from lprgui.tables import Row, read_table

CORNER_COLUMNS = ("x1", "y1", "x2", "y2", "x3", "y3", "x4", "y4")
NO_PLATE, UNREADABLE = "-", "?"

_HEADINGS = {
    "file": "file filename filepath path image imagename imagepath picture photo sample 文件 文件名 图片 图片名 路径",
    "label": "label character char digit class 标签 字符 类别",
    "plate": "plate platenumber text 车牌 车牌号 车牌号码",
    "colour": "colour color 颜色",
    "rows": "rows",
    "ordered": "ordered",
} | {column: column for column in CORNER_COLUMNS}
_COLUMN_OF = {normalise(word): column for column, words in _HEADINGS.items() for word in words.split()}
_SHORTEST_NUMBER = 6
_THOUSANDS_POINT = re.compile(r"[1-9]\.\d{3}")  # or a decimal point, if another number in the row has one


class TableLabel(NamedTuple):
    line: int
    name: str  # as it is written in the table
    value: str | tuple[LabelledPlate, ...] | ValueError  # a character, a plate or none, or what is wrong with the row


def read_label_table(path: Path) -> Iterator[TableLabel]:
    rows = read_table(path)
    columns, body = _columns(path, rows)
    for row in body:
        cells = {column: row.cells[index] for column, index in columns.items() if index < len(row.cells)}
        if _COLUMN_OF.get(normalise(name := cells.get("file", ""))) == "file":  # the heading again, on a new page
            continue
        try:
            if (value := _value(cells)) is not None:
                yield TableLabel(row.line, name, value)
        except ValueError as error:
            yield TableLabel(row.line, name, error)


def plate_rows(photos: dict[str, tuple[LabelledPlate, ...]]) -> Iterator[list[object]]:
    yield ["file", "plate", "colour", "rows", *CORNER_COLUMNS, "ordered"]
    for file, plates in photos.items():
        for plate in plates or [LabelledPlate(NO_PLATE)]:
            corners = [value for corner in plate.corners or [("", "")] * 4 for value in corner]
            number, ordered = plate.text or ("" if plate.unread else UNREADABLE), not is_in_order(plate.corners)
            yield [file, number, plate.colour or "", plate.rows or "", *corners, "yes" if ordered else ""]


def _columns(path: Path, rows: list[Row]) -> tuple[dict[str, int], list[Row]]:
    """Which cell holds what, and the rows below the heading."""
    for position, row in enumerate(rows):
        named = [(_COLUMN_OF[word], i) for i, word in enumerate(map(normalise, row.cells)) if word in _COLUMN_OF]
        columns = dict(named)
        if "file" in columns and ("label" in columns or "plate" in columns):
            if len(columns) < len(named):
                raise InputError(path, phrase("two columns in line {line} have the same meaning"), line=row.line)
            return columns, rows[position + 1 :]
        pictures = [i for i, cell in enumerate(row.cells) if Path(locate(cell)[0]).suffix.lower() in IMAGE_SUFFIXES]
        if pictures:  # the data begins, with no heading that we know
            used = {i for later in rows[position:] for i, cell in enumerate(later.cells) if cell} - {pictures[0]}
            if len(used) == 1:
                return {"file": pictures[0], "label": used.pop()}, rows[position:]
            break
    raise InputError(path, phrase("the table needs a column headed “file”, and one headed “label” or “plate”"))


def _value(cells: dict[str, str]) -> str | tuple[LabelledPlate, ...] | None:
    label, number = (unicodedata.normalize("NFKC", cells.get(column, "")) for column in ("label", "plate"))
    if label == NOT_A_CHARACTER:
        return label
    if character := label_from_text(re.sub(r"^(\d)[.,]0+$", r"\1", label)):
        return character
    if label and len(normalise(label)) < _SHORTEST_NUMBER:
        raise ValueError(tr("“{label}” is neither one character nor a plate number").format(label=label[:20]))
    if number == NO_PLATE:
        return ()
    corners = [cells.get(column, "") for column in CORNER_COLUMNS]
    if not (label or number or any(corners)):
        return None
    if any(corners) and not all(corners):
        raise ValueError(tr("{column} is empty").format(column=CORNER_COLUMNS[corners.index("")]))
    pointed = [cell for cell in corners if "." in cell and "," not in cell]
    if pointed and all(_THOUSANDS_POINT.fullmatch(cell) for cell in pointed):
        raise ValueError(tr("“{cell}” is ambiguous, so write it without the point").format(cell=pointed[0]))
    values = coordinates([_number(cell) for cell in corners], 8) if any(corners) else ()
    rows = _number(cells["rows"]) if cells.get("rows") else None
    if rows not in (None, 1, 2):
        raise ValueError(tr("a plate has 1 or 2 rows"))
    points = tuple(zip(values[::2], values[1::2], strict=True))
    if points and normalise(cells.get("ordered", "")) not in ("YES", "TRUE", "1", "是"):
        points = in_reading_order(points)
    text, colour = number_from_text(number or label), colour_from_text(cells.get("colour", ""))
    return (LabelledPlate(text, points or None, colour, int(rows) if rows else None, unread=not (number or label)),)


def _number(cell: str) -> float:
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", cell):
        raise ValueError(tr("“{cell}” is ambiguous, so write it without the comma").format(cell=cell))
    plain = unicodedata.normalize("NFKC", cell).replace("−", "-").replace(",", ".")
    try:
        return float(re.sub(r"(?<=\d)( (?=\d{3})|\.(?=\d{3}\.))", "", plain))  # without marks between thousands
    except ValueError:
        raise ValueError(tr("“{cell}” is not a number").format(cell=cell[:20])) from None
