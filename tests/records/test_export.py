import csv
import json

import openpyxl
import pytest

from lprgui.errors import InputError
from lprgui.records import export
from lprgui.records.export import export_records
from lprgui.records.lists import ListEntry
from tests.reading.fakes import NOON, store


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
    row = {heading.value: cell for heading, cell in zip(*sheet.rows, strict=True)}
    assert (row["Number"].value, row["Time"].value, row["Kind"].value) == (
        "京N3K579",
        NOON.replace(tzinfo=None),
        "small vehicle",
    )
    assert (row["Note"].value, row["Note"].data_type) == ('=HYPERLINK("x")', "s")
    assert [picture.anchor._from.row for picture in sheet._images] == [1]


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
