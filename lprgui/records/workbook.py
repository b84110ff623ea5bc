"""Writes one table, with a picture in each row, as an XLSX workbook (ECMA-376).

It streams. openpyxl and XlsxWriter keep an object for every picture, which for 100,000 takes 1.2 GB and 350 MB.
"""

import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import chain
from string import ascii_uppercase
from tempfile import TemporaryFile
from typing import IO, NamedTuple, Self
from xml.sax.saxutils import escape

from lprgui.files import SIGNATURE

Cell = str | float | datetime | None

_SCHEMAS = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_SPACES = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{_RELATIONS}"'
_OFFICE = "application/vnd.openxmlformats-officedocument"
_HEADINGS_ROW = 3  # below the title and the totals
_DAY_ZERO = datetime(1899, 12, 30)
_LONGEST_TEXT = 32_767
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")

_PLAIN, _TITLE, _HEADING, _BODY, _TIME, _SHARE = range(6)
_RULED = '<xf numFmtId="{}" fontId="{}" fillId="{}" borderId="1" xfId="0" applyNumberFormat="1" applyAlignment="1">'
_RULED += '<alignment horizontal="left" vertical="center" wrapText="1"/></xf>'
_STYLES = f"""<styleSheet {_SPACES}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/>
<numFmt numFmtId="165" formatCode="0.0%"/></numFmts>
<fonts count="3"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="16"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFE4E9F0"/></patternFill></fill></fills>
<borders count="2"><border><left/><right/><top/><bottom/></border>
<border><left/><right/><top/><bottom style="thin"><color rgb="FFC0C0C0"/></bottom></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="6"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0"/>
{"".join(_RULED.format(*parts) for parts in ((0, 2, 2), (0, 0, 0), (164, 0, 0), (165, 0, 0)))}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>"""
_TYPES = f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/><Default Extension="jpeg" ContentType="image/jpeg"/>
<Override PartName="/xl/workbook.xml" ContentType="{_OFFICE}.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_OFFICE}.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="{_OFFICE}.spreadsheetml.styles+xml"/>
<Override PartName="/xl/drawings/drawing1.xml" ContentType="{_OFFICE}.drawing+xml"/></Types>"""
_BOOK = f"""<workbook {_SPACES}><bookViews><workbookView/></bookViews>
<sheets><sheet name="plates" sheetId="1" r:id="rId1"/></sheets><definedNames>
<definedName name="_xlnm.Print_Titles" localSheetId="0">plates!${_HEADINGS_ROW}:${_HEADINGS_ROW}</definedName>
</definedNames></workbook>"""
_SHEET_START = f"""<worksheet {_SPACES}><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>
<sheetViews><sheetView workbookViewId="0">
<pane ySplit="{_HEADINGS_ROW}" topLeftCell="A{_HEADINGS_ROW + 1}" activePane="bottomLeft" state="frozen"/>
</sheetView></sheetViews>"""
_SHEET_END = """<pageMargins left="0.4" right="0.4" top="0.5" bottom="0.7" header="0.3" footer="0.3"/>
<pageSetup paperSize="9" fitToWidth="1" fitToHeight="0" orientation="landscape"/>
<headerFooter><oddFooter>&amp;C&amp;P / &amp;N</oddFooter></headerFooter><drawing r:id="rId1"/></worksheet>"""
_DRAWING_START = f"""<xdr:wsDr xmlns:xdr="{_SCHEMAS}/drawingml/2006/spreadsheetDrawing"
 xmlns:a="{_SCHEMAS}/drawingml/2006/main" xmlns:r="{_RELATIONS}">"""
# Tied to its cell at both corners, a picture follows its row through sorting and filtering. Here rows count from 0.
_CORNER = "<xdr:col>0</xdr:col><xdr:colOff>{}</xdr:colOff><xdr:row>{{row}}</xdr:row><xdr:rowOff>{}</xdr:rowOff>"
_PICTURE = f"""<xdr:twoCellAnchor><xdr:from>{_CORNER.format(19_000, 19_000)}</xdr:from>
<xdr:to>{_CORNER.format(1_330_000, 438_000)}</xdr:to>
<xdr:pic><xdr:nvPicPr><xdr:cNvPr id="{{row}}" name="Plate {{row}}"/><xdr:cNvPicPr/></xdr:nvPicPr>
<xdr:blipFill><a:blip r:embed="rId{{count}}"/><a:stretch><a:fillRect/></a:stretch></xdr:blipFill>
<xdr:spPr><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></xdr:spPr></xdr:pic><xdr:clientData/></xdr:twoCellAnchor>"""


class SheetColumn(NamedTuple):
    heading: str
    width: int  # in characters
    is_share: bool = False


class Workbook:
    """The pictures go in the first column, which is 20 wide. A column that stays empty is hidden."""

    def __init__(self, file: IO[bytes], columns: Sequence[SheetColumn]) -> None:
        self._archive = zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
        self._archive.comment = SIGNATURE.encode()
        self._columns, self._is_used = columns, [False] * len(columns)
        self._rows = TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115 (what comes before them is known last)
        self._last_row = _HEADINGS_ROW
        self._pictured: list[int] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._rows, self._archive:
            pass

    def add_row(self, jpeg: bytes, cells: Sequence[Cell]) -> None:
        if jpeg:
            self._archive.writestr(f"xl/media/{self._last_row}.jpeg", jpeg, zipfile.ZIP_STORED)
            self._pictured.append(self._last_row)
        self._last_row += 1
        written = [_cell(None, _BODY)]
        for place, value in enumerate(cells, 1):
            self._is_used[place] |= value not in (None, "")
            style = _TIME if isinstance(value, datetime) else _SHARE if self._columns[place].is_share else _BODY
            written.append(_cell(value, style))
        self._rows.write(_row(self._last_row, 36, written))

    def finish(self, title: str, totals: str) -> None:
        self._put("[Content_Types].xml", [_TYPES])
        self._put("_rels/.rels", _relations([("officeDocument", "xl/workbook.xml")]))
        self._put("xl/workbook.xml", [_BOOK])
        parts = [("worksheet", "worksheets/sheet1.xml"), ("styles", "styles.xml")]
        self._put("xl/_rels/workbook.xml.rels", _relations(parts))
        self._put("xl/styles.xml", [_STYLES])
        self._put("xl/worksheets/sheet1.xml", self._sheet(title, totals))
        self._put("xl/worksheets/_rels/sheet1.xml.rels", _relations([("drawing", "../drawings/drawing1.xml")]))
        pictures = (_PICTURE.format(row=row, count=count) for count, row in enumerate(self._pictured, 1))
        self._put("xl/drawings/drawing1.xml", chain([_DRAWING_START], pictures, ["</xdr:wsDr>"]))
        media = (("image", f"../media/{row}.jpeg") for row in self._pictured)
        self._put("xl/drawings/_rels/drawing1.xml.rels", _relations(media))

    def _sheet(self, title: str, totals: str) -> Iterator[str]:
        yield f"{_SHEET_START}<cols>"
        for place, (column, is_used) in enumerate(zip(self._columns, self._is_used, strict=True), 1):
            hidden = int(place > 1 and any(self._is_used) and not is_used)
            yield f'<col min="{place}" max="{place}" width="{column.width}" customWidth="1" hidden="{hidden}"/>'
        yield "</cols><sheetData>"
        yield _row(1, 28, [_cell(title, _TITLE)]) + _row(2, 20, [_cell(totals, _PLAIN)])
        yield _row(_HEADINGS_ROW, 20, (_cell(column.heading, _HEADING) for column in self._columns))
        self._rows.seek(0)
        yield from iter(lambda: self._rows.read(1 << 20), "")
        table = f"A{_HEADINGS_ROW}:{ascii_uppercase[len(self._columns) - 1]}{self._last_row}"
        yield f'</sheetData><autoFilter ref="{table}"/>{_SHEET_END}'

    def _put(self, name: str, pieces: Iterable[str]) -> None:
        with self._archive.open(name, "w") as part:
            part.write(b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n')
            part.writelines(piece.encode() for piece in pieces)


def _row(number: int, height: int, cells: Iterable[str]) -> str:
    placed = "".join(f'<c r="{column}{number}" {cell}' for column, cell in zip(ascii_uppercase, cells, strict=False))
    return f'<row r="{number}" ht="{height}" customHeight="1">{placed}</row>'


def _cell(value: Cell, style: int) -> str:
    """All of a cell but its place. Text is never a formula."""
    if isinstance(value, datetime):  # Excel has no days before 1900
        value = (value - _DAY_ZERO) / timedelta(1) if value.year > 1900 else str(value)
    if value in (None, ""):
        return f's="{style}"/>'
    if not isinstance(value, str):
        return f's="{style}"><v>{value}</v></c>'
    text = escape(_LIKE_AN_ESCAPE.sub("_x005F_", _NOT_IN_XML.sub("\ufffd", value[:_LONGEST_TEXT])))
    return f's="{style}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'


def _relations(targets: Iterable[tuple[str, str]]) -> Iterator[str]:
    yield f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
    for count, (kind, target) in enumerate(targets, 1):
        yield f'<Relationship Id="rId{count}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
    yield "</Relationships>"
