from datetime import date

import openpyxl
import pytest

from lprgui.errors import InputError
from lprgui.records.list_import import add_imported, read_list
from lprgui.records.lists import ListEntry
from lprgui.records.times import NO_END, parse_last_day


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("鲁A12345\r\n豫b 12345", [("鲁A12345", ""), ("豫B12345", "")]),
        ("鲁A12345 鲁B12345,谢伟", [("鲁A12345", "谢伟"), ("鲁B12345", "谢伟")]),
    ],
)
def test_a_gbk_list_that_is_valid_utf_8_too_is_imported(tmp_path, text, entries):
    (tmp_path / "list.csv").write_bytes(text.encode("gbk"))
    assert text != (tmp_path / "list.csv").read_text("utf-8")
    assert [entry[:2] for entry in read_list(tmp_path / "list.csv").entries] == entries


def saved(tmp_path, text):
    (tmp_path / "list.csv").write_text(text, "utf-8")
    return read_list(tmp_path / "list.csv")


@pytest.mark.parametrize(
    "typed",
    [
        *("2027-01-31", "2027/1/31", "2027.1.31", "20270131", "2027年1月31日", "27年1月31号", "２０２７／１／３１"),
        *("2027/1/31 0:00", "2027-01-31T23:59:59", "46418", "31/01/2027", "1/31/2027", "31.01.2027", "31-Jan-27"),
        *("Jan 31, 2027", "31st January 2027", "2027年1月", "2027-01", "至2027年1月31日", "2027年1月31日到期"),
        *("2026.2.1-2027.1.31", "2026-02-01至2027-01-31", "2026-02-01 ~ 2027-01-31", "2026-02-01-2027-01-31"),
    ],
)
def test_a_last_day_as_people_spell_it(typed):
    assert parse_last_day(typed) == date(2027, 1, 31)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("01/02/2027", "either way round")]
    + [(typed, "not a day") for typed in ("2027-02-30", "1/31/27", "2027.1", "2027", "1年", "13800000000", "欠费")],
)
def test_a_day_that_is_unclear_is_not_guessed(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_last_day(typed)


@pytest.mark.parametrize(
    "heading", ["有效期至", "有 效 期", "到期日期", "截止时间", "Valid until", "End date", "EXPIRES"]
)
def test_the_last_day_comes_from_its_column_and_a_row_with_a_bad_one_is_named(tmp_path, heading):
    entries, left_out, _ = saved(
        tmp_path,
        f"车牌,有效期起,{heading},保险到期\n京N3K579,2026/1/1,2027/1/31,2026/6/6\n沪B12345,,长期,\n苏E11111,,明年,\n",
    )
    assert entries == [("京N3K579", "2026/1/1, 2026/6/6", date(2027, 1, 31)), ("沪B12345", "", NO_END)]
    assert left_out == ["line 4: “明年”: this is not a day, such as 2027-01-31"]


@pytest.mark.parametrize("bad", ["?AD24681", "\ufffdAD24681", "粤B8X2O3", "粤B8X2I3", "粤B8X2?3"])
@pytest.mark.parametrize("row", ["{},李四", "沪B12345,{}"])
def test_a_mistyped_number_is_named_in_whichever_column(tmp_path, bad, row):
    entries, [problem], _ = saved(tmp_path, "京N3K579,张三\n" + row.format(bad))
    assert problem.startswith(f"line 2: “{bad}”")
    assert {entry.number for entry in entries} <= {"京N3K579", "沪B12345"}


def test_a_heading_over_two_columns_does_not_make_the_first_day_the_last(tmp_path):
    imported = saved(tmp_path, "车牌,有效期,\n,起,止\n京N3K579,2026/2/1,2027/1/31")
    assert imported == ([("京N3K579", "2026/2/1", date(2027, 1, 31))], [], {})


def test_rare_kinds_of_plate_are_accepted(tmp_path):
    numbers = ["云S2468应急", "民航A1234", "京0112345", "粤AP24681", "WJ京12345", "224578使"]
    assert saved(tmp_path, "\n".join(numbers)) == ([ListEntry(number) for number in numbers], [], {})


def test_replacing_with_a_bad_row_takes_nobody_off(tmp_path, history):
    history.lists.add("residents", [ListEntry("粤B8X203"), ListEntry("苏E11111")])
    add_imported(history.lists, "residents", saved(tmp_path, "京N3K579\n粤B8X2O3"), replace=True)
    assert [entry.number for entry in history.lists.entries("residents")] == ["粤B8X203", "苏E11111", "京N3K579"]
    add_imported(history.lists, "residents", saved(tmp_path, "京N3K579\n粤B8X203"), replace=True)
    assert history.lists.sizes() == {"residents": 2}


@pytest.mark.parametrize(
    "text", ["京N3K579,业主\n苏E11111,黑名单车辆", "京N3K579\n苏E11111\n以下为黑名单车辆\n苏E11111"]
)
def test_a_vehicle_that_the_table_bans_is_not_let_in(tmp_path, history, text):
    added = add_imported(history.lists, "residents", saved(tmp_path, text), "allow")
    assert added.left_out[-1] == "苏E11111 is marked “黑名单车辆”, but this list lets vehicles in"
    assert history.lists.sizes() == {"residents": 1}


@pytest.mark.parametrize(
    ("heading", "day"),
    [
        *(
            ("", day)
            for day in ("2027/1/31", "20270131", "31.01.2027", "1/31/27", "1月31日", "31-Jan-27", "Jan 5, 2027")
        ),
        *(("车牌,日期", "2027-01-31"), ("车牌,缴费至", "2027年1月"), ("车牌,备注", "2027/1/31")),
    ],
)
def test_a_day_that_may_be_the_last_lets_nobody_in_for_ever(tmp_path, history, heading, day):
    imported = saved(tmp_path, f'{heading}\n京N3K579,"{day}"\n沪B12345,3-2-2001')
    [problem] = add_imported(history.lists, "visitors", imported, "allow").left_out
    assert problem.startswith(f"京N3K579 has “{day}”, which may be its last day")
    assert history.lists.entries("visitors") == [ListEntry("沪B12345", "3-2-2001")]
    add_imported(history.lists, "banned", imported, "deny")
    assert history.lists.entries("banned")[0] == ListEntry("京N3K579", day)


@pytest.mark.parametrize("heading", ["登记日期", "Registered", "保险到期", "身份证有效期"])
def test_a_day_that_is_headed_as_some_other_is_a_note(tmp_path, heading):
    assert saved(tmp_path, f"车牌,{heading}\n京N3K579,2026/1/31") == ([ListEntry("京N3K579", "2026/1/31")], [], {})


def test_a_second_table_in_a_sheet_has_its_own_last_days(tmp_path):
    imported = saved(tmp_path, "车牌,到期\n京N3K579,\n\n车牌,姓名,有效期至\n沪B12345,,2027/1/31")
    assert imported == ([("京N3K579", "", NO_END), ("沪B12345", "", date(2027, 1, 31))], [], {})


@pytest.mark.parametrize("word", ["已拉黑", "已注销", "Revoked"])
def test_a_resident_whom_the_table_now_bans_is_let_in_no_longer(tmp_path, history, word):
    history.lists.add("residents", [ListEntry("京N3K579"), ListEntry("苏E11111")], role="allow")
    add_imported(history.lists, "residents", saved(tmp_path, f"京N3K579,2027/1/31\n苏E11111,{word}"), replace=True)
    assert [history.lists.match(number)[0].valid for number in ("京N3K579", "苏E11111")] == [True, False]


def test_a_merged_last_day_ends_each_of_a_households_cars(tmp_path):
    workbook, end = openpyxl.Workbook(), date(2027, 1, 31)
    rows = [
        ["车牌", "户主", "有效期"],
        [None, None, "起", "止"],
        ["京N3K579", "张三", None, end],
        ["沪B12345"],
        ["苏E11111"],
    ]
    for row in [[], *rows]:
        workbook.active.append([None, *row])
    for cells in ("B2:B3", "D2:E2", "C4:C5", "E4:E5"):
        workbook.active.merge_cells(cells)
    workbook.save(tmp_path / "list.xlsx")
    entries = [("京N3K579", "张三", end), ("沪B12345", "张三", end), ("苏E11111", "", NO_END)]
    assert read_list(tmp_path / "list.xlsx") == (entries, [], {})


def test_a_renewal_wins_over_the_row_that_has_ended(tmp_path, history):
    add_imported(history.lists, "a", saved(tmp_path, "车牌,到期\n京N3K579,2027/1/31\n京N3K579,2026/1/31"))
    assert history.lists.entries("a")[0].until == date(2027, 1, 31)


def save_two_sheets(path):
    workbook = openpyxl.Workbook()
    workbook.active.title = "说明"
    workbook.active.append(["每月更新"])
    for name, rows in {
        "业主": [["姓名", "车牌号", "到期日"], ["张三", "京N3K579", date(2099, 1, 31)]],
        "黑名单": [["禁止入内车辆"], ["车牌", "原因"], ["苏E11111", "欠费"], ["苏E111", "闯杆"]],
    }.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(path)
    return path


def test_a_workbooks_sheets_are_never_merged_unasked(tmp_path):
    path = save_two_sheets(tmp_path / "小区.xlsx")
    for wanted in ([], ["说明"]):
        with pytest.raises(InputError, match=r"choose with --sheet .*: 业主, 黑名单"):
            read_list(path, wanted)
    assert read_list(path, ["业主"])[:2] == ([("京N3K579", "张三", date(2099, 1, 31))], [])
    assert read_list(path, ["黑名单"])[:2] == (
        [ListEntry("苏E11111", "欠费")],
        ["sheet 黑名单, line 4: “苏E111” is not a whole plate number"],
    )
