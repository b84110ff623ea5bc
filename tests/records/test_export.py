import csv
import gc
import json
import sys
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from lprgui.errors import InputError
from lprgui.records import export
from lprgui.records.export import export_records
from lprgui.records.lists import ListEntry
from lprgui.records.workbook import SheetColumn, Workbook
from lprgui.tables import read_table
from tests.reading.fakes import NOON, store
from tests.records.passes import drive


@pytest.fixture
def save(history, tmp_path):
    corrected = store(history, "京N3K578", source="/gate/东门\x07.jpg").reviewed("京N3K579")
    history.update(corrected)
    history.update(store(history, "沪B12345").reviewed(""))
    history.lists.add("=residents", [ListEntry("京N3K579", '=HYPERLINK("x")')])
    history.lists.add("watch", [ListEntry("京N3K570")])
    return lambda name: export_records(history, history.search(), tmp_path / name)


def test_csv_opens_in_excel_with_text_as_text(save, tmp_path):
    assert list(save("out.csv")) == [1]
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    [row] = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["text"], row["engine_text"], row["state"]) == ("京N3K579", "京N3K578", "corrected")
    assert (row["lists"], row["near_lists"], row["notes"]) == ("'=residents", "watch (京N3K570)", '\'=HYPERLINK("x")')
    assert row["time"] == "2026-03-14 12:00:00"


def test_a_workbook_has_pictures_real_dates_and_no_formulas(save, tmp_path):
    list(save("out.XLSX"))
    sheet = openpyxl.load_workbook(tmp_path / "out.XLSX").active
    row = {heading.value: cell for heading, cell in zip(sheet[3], sheet[4], strict=True)}
    assert (row["Number"].value, row["Time"].value, row["Kind"].value) == (
        "京N3K579",
        NOON.replace(tzinfo=None),
        "small vehicle",
    )
    assert (row["Note"].value, row["Note"].data_type) == ('=HYPERLINK("x")', "s")
    assert [picture.anchor._from.row for picture in sheet._images] == [3]


def test_a_workbook_has_a_title_totals_and_gates_and_prints_one_page_wide(history, tmp_path):
    history.lists.add("banned", [ListEntry("苏E11111")], role="deny")
    drive(history, "京N3K579", "in")
    drive(history, "京N3K579", "out", 24 * 60)
    drive(history, "苏E11111", "in", 5, confidence=0.5)
    list(export_records(history, history.search(), tmp_path / "out.xlsx"))
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert sheet["A1"].value == "Vehicle records  2026-03-14 – 2026-03-15"
    totals = ["Records: 3", "Different numbers: 2", "Entries: 2", "Exits: 1", "Denied: 1", "To review: 1"]
    assert sheet["A2"].value == "     ".join(totals)
    assert [cell.value for cell in sheet[5][1:6]] == ["苏E11111", datetime(2026, 3, 14, 12, 5), "in", "in", "denied"]
    assert (len(sheet._images), sheet.auto_filter.ref, sheet.print_title_rows) == (3, "A3:Q6", "$3:$3")
    assert sheet.sheet_properties.pageSetUpPr.fitToPage
    assert (sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight) == (1, 0)
    hidden = [cell.value for cell in sheet[3] if sheet.column_dimensions[cell.column_letter].hidden]
    assert hidden == ["Near a list", "Note", "Engine's reading", "First seen (s)", "Last seen (s)"]


@pytest.mark.parametrize("texts", [[], ["<b>&amp;", "_x0041_", "a\nb", "007"]])
def test_text_comes_back_from_a_workbook_as_it_went_in(tmp_path, texts):
    with (tmp_path / "a.xlsx").open("wb") as file, Workbook(file, [SheetColumn("", 9)] * 2) as workbook:
        for text in texts:
            workbook.add_row(b"", [text])
        workbook.finish("", "")
    assert [row.cells[1] for row in read_table(tmp_path / "a.xlsx")] == texts


@pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full")
@pytest.mark.parametrize(
    ("name", "maker"),
    [
        ("a.csv", "tempfile.TemporaryFile"),
        ("a.xlsx", "tempfile.TemporaryFile"),
        ("a.xlsx", "lprgui.records.workbook.TemporaryFile"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_full_disk_gives_one_message_and_keeps_the_old_file(save, tmp_path, monkeypatch, name, maker):
    (tmp_path / name).write_text("old")
    monkeypatch.setattr(maker, lambda mode="wb+", **_: Path("/dev/full").open(mode))  # noqa: SIM115
    with pytest.raises(InputError, match=f"{name}: No space left"):
        list(save(name))
    gc.collect()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(name, "old")]


def test_json_lines_are_shaped_like_those_of_read(save, tmp_path):
    list(save("out.jsonl"))
    line = json.loads((tmp_path / "out.jsonl").read_text("utf-8"))
    [plate] = line["plates"]
    assert (plate["text"], plate["review"], plate["corners"][0]) == ("京N3K579", False, [40, 50])
    assert [(match["list"], match["exact"]) for match in plate["lists"]] == [("=residents", True), ("watch", False)]


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_a_cancelled_export_leaves_the_old_file(save, tmp_path, name):
    (tmp_path / name).write_text("old")
    job = save(name)
    next(job)
    job.close()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(name, "old")]


@pytest.mark.parametrize(("name", "cause"), [("a.jpg", "must end in"), ("no/a.csv", "No such"), ("a.xlsx", "limited")])
def test_an_export_that_cannot_be_made_says_why(save, tmp_path, monkeypatch, name, cause):
    monkeypatch.setattr(export, "MAX_WORKBOOK_RECORDS", 0)
    with pytest.raises(InputError, match=cause):
        list(save(name))
    assert not list(tmp_path.iterdir())
