import csv
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lprgui import tables
from lprgui.errors import InputError
from lprgui.plates.alphabet import PROVINCES
from lprgui.plates.rules import normalise
from lprgui.tables import Row, read_table, write_csv

ROWS = [["车牌", "note"], ["京N3K579", "张三"], ["粤AD24681", "a b"]]


def cells(path):
    return [row.cells for row in read_table(path)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize(
    ("separator", "newline"), [(",", "\n"), (";", "\r\n"), ("\t", "\r"), (", ", "\n"), ("，", "\n")]
)
def test_every_way_of_saving_gives_the_same_table(tmp_path, encoding, separator, newline):
    path = tmp_path / "list.csv"
    path.write_bytes(newline.join(separator.join(row) for row in ROWS).encode(encoding))
    assert cells(path) == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_no_province_is_garbled_even_alone_in_a_file(tmp_path, encoding):
    path = tmp_path / "list.csv"
    for province in PROVINCES:
        for text in (f"{province}A12345", f"{province}b 12345"):
            path.write_bytes(text.encode(encoding))
            assert normalise(cells(path)[0][0]) == normalise(text)


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_list_that_looks_like_no_language_is_not_garbled(tmp_path, encoding):
    numbers = [f"{province}B·19752" for province in PROVINCES]
    (tmp_path / "list.csv").write_bytes("\r\n".join(numbers).encode(encoding))
    assert cells(tmp_path / "list.csv") == [[number] for number in numbers]


def test_rows_keep_their_line_numbers_past_titles_blanks_and_quoted_breaks(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text('Residents, 2026\n\na;b\n;\n"x\ny";1\nz;2\n')
    assert read_table(path) == [
        Row(1, ["Residents, 2026"]),
        Row(3, ["a", "b"]),
        Row(5, ["x\ny", "1"]),
        Row(7, ["z", "2"]),
    ]


def test_a_workbook_gives_its_visible_sheets_whatever_its_name(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (ROWS[0], [], ROWS[1]):
        workbook.active.append(row)
    workbook.create_sheet("黑名单").append([None, 7, None, " 1.0 ", "#N/A"])
    workbook.create_sheet("empty")
    hidden = workbook.create_sheet()
    hidden.append(["old"])
    hidden.sheet_state = "hidden"
    workbook.save(tmp_path / "list.csv")
    assert read_table(tmp_path / "list.csv") == [
        Row(1, ROWS[0], "Sheet"),
        Row(3, ROWS[1], "Sheet"),
        Row(1, ["", "7", "", "1.0", "#N/A"], "黑名单"),
    ]


def test_an_xls_workbook_is_read():
    assert read_table(Path(__file__).with_name("list.xls")) == [Row(i + 1, row, "住户") for i, row in enumerate(ROWS)]


def test_an_ods_workbook_is_read(tmp_path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in ROWS)
    with zipfile.ZipFile(tmp_path / "list.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="住户">{rows}</table:table>')
    assert cells(tmp_path / "list.ods") == ROWS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("José,1".encode("latin-1"), "UTF-8 or GBK"),
        (b"\xd0\xcf\x11\xe0 and so on", "not a readable workbook"),
        (b"PK\x03\x04 cut off", "not a readable workbook"),
        (b'a,b\n"open,1\nc,2\n', "line 2"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "list.csv").write_bytes(data)
    with pytest.raises(InputError, match=f"list.csv.*{cause}"):
        read_table(tmp_path / "list.csv")


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_ROWS"])
def test_an_oversized_table_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(tables, limit, 3)
    (tmp_path / "list.csv").write_text("a\n" * 4)
    with pytest.raises(InputError, match="limit of 3"):
        read_table(tmp_path / "list.csv")


@given(st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b'a,"']), st.binary(max_size=60))
def test_any_bytes_give_rows_or_a_clear_error(tmp_path_factory, start, rest):
    path = tmp_path_factory.getbasetemp() / "fuzzed.csv"
    path.write_bytes(start + rest)
    try:
        outcome = all(any(row.cells) for row in read_table(path))
    except InputError as error:
        outcome = error.source == str(path)
    assert outcome


def test_written_csv_suits_excel_and_reads_back(tmp_path):
    texts = ["京N3K579", "=cmd|x", "+A1", "@x", "-x", "'=quoted", "-1.5"]
    write_csv(tmp_path / "out.csv", [texts, [-2, None, 0.5]])
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    raw = next(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert raw == ["京N3K579", "'=cmd|x", "'+A1", "'@x", "'-x", "''=quoted", "-1.5"]
    assert cells(tmp_path / "out.csv") == [texts, ["-2", "", "0.5"]]
