from datetime import date

import openpyxl
import pytest

from lprgui.errors import InputError
from lprgui.records.access import ListMatch
from lprgui.records.list_import import read_list
from lprgui.records.lists import ListEntry

AS_SAVED = [
    ["2026年小区车辆登记表"],
    [],
    ["序号", "姓名", "车牌号", "电话"],
    ["1", "张三", "京n·3k579", "5550100"],
    ["", "", "", ""],
    ["2", "李四", "粤ＡＤ ２４６８１", ""],
]
ENTRIES = [ListEntry("京N3K579", "张三, 5550100"), ListEntry("粤AD24681", "李四")]


def imported(tmp_path, text, encoding="utf-8"):
    (tmp_path / "list.csv").write_bytes(text.encode(encoding, "replace"))
    return read_list(tmp_path / "list.csv")[:2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk"])
def test_a_list_saved_by_excel_as_csv(tmp_path, encoding):
    assert imported(tmp_path, "\r\n".join(map(",".join, AS_SAVED)), encoding) == (ENTRIES, [])


def test_a_list_saved_as_a_workbook(tmp_path):
    workbook = openpyxl.Workbook()
    for row in AS_SAVED:
        workbook.active.append(row)
    workbook.save(tmp_path / "list.xlsx")
    assert read_list(tmp_path / "list.xlsx")[:2] == (ENTRIES, [])


def test_rows_with_no_whole_number_are_named_and_the_rest_are_kept(tmp_path):
    entries, left_out = imported(tmp_path, "plate,who\n京A123,a\n京N3K579,b\n,c\n20260314,d\n京O1234I,e\n")
    assert [entry.number for entry in entries] == ["京N3K579"]
    assert [sentence.split(" is ")[0] for sentence in left_out] == [
        "line 2: “京A123”",
        "line 4: “c”",
        "line 5: “20260314”",
        "line 6: “京O1234I”: Plates do not use “I”.",
    ]


def test_a_first_row_with_no_number_is_not_taken_for_the_header(tmp_path):
    entries, left_out = imported(tmp_path, "序号,车牌号\n1,待定\n2,京N3K579\n")
    assert (entries, left_out) == ([ListEntry("京N3K579")], ["line 2: “待定” is not a whole plate number"])


@pytest.mark.parametrize("text", ["张三,京N3K579,沪B12345", "京N3K579、沪B12345,张三", "张三,京N·3K579 / 沪B 12345"])
def test_a_households_second_car_is_not_lost(tmp_path, text):
    assert imported(tmp_path, text) == ([ListEntry("京N3K579", "张三"), ListEntry("沪B12345", "张三")], [])


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [("京N3K579", "cp1252", "characters were lost"), ("京N3K579", "big5", "GBK"), ("", "utf-8", "no column")],
)
def test_a_list_that_would_be_garbled_is_refused(tmp_path, text, encoding, cause):
    with pytest.raises(InputError, match=cause):
        imported(tmp_path, text, encoding)


def test_a_near_match_is_never_shown_as_a_match(history):
    history.lists.add("residents", [ListEntry("京n·3k579", "flat 12"), ListEntry("京N3K578")])
    history.lists.add("banned", [ListEntry("京N3KS79")])
    matches = history.lists.match("京N3K579")
    assert matches == [ListMatch("residents", "京N3K579", "flat 12", True), ListMatch("banned", "京N3KS79", "", False)]
    assert list(map(str, matches)) == ["residents", "near banned (京N3KS79)"]
    assert history.lists.match("京N3K000") == history.lists.match("") == []


def test_a_list_is_edited_renamed_and_deleted(history):
    lists = history.lists
    lists.add("a", [ListEntry("京N3K579", "kept"), ListEntry("沪B12345"), ListEntry("京N3K579")])
    lists.edit("a", "沪B12345", ListEntry("沪b54321", "new"))
    lists.rename("a", "b")
    assert lists.entries("b") == [ListEntry("京N3K579", "kept"), ListEntry("沪B54321", "new")]
    assert lists.remove("b", ["京n3k579", "苏E11111"]) == 1
    lists.add("b", [ListEntry("苏E11111")], replace=True)
    assert lists.entries("b") == [ListEntry("苏E11111")]
    lists.delete("b")
    assert (lists.sizes(), lists.match("苏E11111")) == ({}, [])


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda lists: lists.add("a", [ListEntry("苏E11111"), ListEntry("123")], replace=True), "not a whole"),
        (lambda lists: lists.add(" "), "needs a name"),
        (lambda lists: lists.rename("a", "b"), "another list"),
        (lambda lists: lists.edit("a", "京N3K579", ListEntry("沪B12345")), "already"),
        (lambda lists: lists.delete("c"), "no list"),
    ],
)
def test_a_mistake_changes_nothing(history, mistake, cause):
    entries = [ListEntry("京N3K579"), ListEntry("沪B12345")]
    history.lists.add("a", entries)
    history.lists.add("b")
    with pytest.raises(InputError, match=cause):
        mistake(history.lists)
    assert (history.lists.entries("a"), history.lists.sizes()) == (entries, {"a": 2, "b": 0})


def test_a_remark_in_brackets_and_a_date_go_into_the_note(tmp_path):
    workbook = openpyxl.Workbook()
    for typed in ("京N3K579（临时）", "沪A12345(2)", "鲁B2468(挂)", "苏E11111(浙B88888)"):
        workbook.active.append([typed, date(2027, 1, 31)])
    workbook.save(tmp_path / "list.xlsx")
    assert read_list(tmp_path / "list.xlsx")[:2] == (
        [
            ListEntry("京N3K579", "2027-01-31, 临时"),
            ListEntry("沪A12345", "2027-01-31, 2"),
            ListEntry("鲁B2468挂", "2027-01-31, 挂"),
        ],
        ["line 4: “苏E11111(浙B88888)” is not a whole plate number"],
    )
