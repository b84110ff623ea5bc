"""`lists` and `history`, as the keeper of a gate uses them."""

import json
from datetime import datetime

import pytest
from typer.testing import CliRunner

from lprgui.cli.app import app
from lprgui.records.history import History
from tests.records.passes import drive
from tests.records.test_list_import import save_two_sheets


def run(line, *more):
    return CliRunner().invoke(app, [*line.split(), *map(str, more)])


def numbers(line):
    return [json.loads(row)["plates"][0]["text"] for row in run(line, "--format", "jsonl").stdout.splitlines()]


@pytest.fixture
def night():
    with History() as history:
        evening = datetime(2026, 3, 13, 21)
        for text, direction, hours in (("京N3K579", "in", 0), ("苏E11111", "in", 2), ("京N3K579", "out", 8.5)):
            drive(history, text, direction, 60 * hours, start=evening)
        drive(history, "沪B12345", "out", 9 * 60, start=evening)


def test_a_list_gets_a_role_and_its_numbers_a_last_day():
    assert run("lists add visitors 京n3k579 --role allow --until 2027年1月31日").exit_code == 0
    assert run("lists show visitors").stdout.splitlines() == ["number,note,until", "京N3K579,,2027-01-31"]
    run("lists add visitors 京N3K579 --until never")
    run("lists role visitors deny")
    assert run("lists show visitors").stdout.splitlines()[1] == "京N3K579,,"
    assert run("lists show").stdout.splitlines() == ["list,size,role", "visitors,1,deny"]


@pytest.mark.parametrize(
    "mistake", ["粤B8X2O3", "?AD24681 --unusual", "京N3K579 --until 01/02/2027", "京N3K579 --until="]
)
def test_a_mistyped_entry_is_refused(mistake):
    assert run(f"lists add residents {mistake}").exit_code
    assert run("lists show").stdout.splitlines() == ["list,size,role"]


def test_a_number_that_breaks_the_rules_is_added_when_that_is_meant():
    assert run("lists add odd 粤B8X2O3 --unusual").exit_code == 0


def test_each_sheet_goes_to_its_own_list(tmp_path):
    path = save_two_sheets(tmp_path / "小区.xlsx")
    assert run("lists import residents", path).exit_code
    assert run("lists import residents --sheet 业主 --role allow", path).exit_code == 0
    banned = run("lists import banned --sheet 黑名单 --role deny --replace", path)
    assert (banned.exit_code, "sheet 黑名单, line 4" in banned.stderr, "Nobody was" in banned.stderr) == (1, True, True)
    assert run("lists show").stdout.splitlines()[1:] == ["banned,1,deny", "residents,1,allow"]


@pytest.mark.usefixtures("night")
def test_stays_are_printed_for_programs_and_for_people():
    missed, inside, left = map(json.loads, run("history stays --format jsonl").stdout.splitlines())
    assert (left["text"], left["seconds"], left["entered"][:19]) == ("京N3K579", 30_600, "2026-03-13T21:00:00")
    assert (inside["left"], inside["seconds"], missed["entered"], missed["status"]) == (
        None,
        None,
        None,
        "missed entry",
    )
    assert run("history stays --inside --format csv").stdout.splitlines() == [
        "text,entered,left,seconds,status,entry_gate,exit_gate",
        "苏E11111,2026-03-13 23:00:00,,,overstayed,in,",
    ]
    [_, line] = run("history stays 3K5 --until 2026-03-13").stdout.splitlines()
    assert " ".join(line.split()) == "京N3K579 2026-03-13 21:00:00 2026-03-14 05:30:00 8 h 30 min left in > out"
    run("history longest 100000")
    assert run("history stays --overstayed --format jsonl").stdout == ""


@pytest.mark.usefixtures("night")
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("--since 2026-03-13 --until 2026-03-13 --hours 22:00-06:00", "京N3K579 苏E11111"),
        ("--since 2026-03-14 --hours 22-6", ""),
        ("--hours 5点30分至6：01", "沪B12345 京N3K579"),
        ("--gate out --unlisted", "沪B12345"),
        ("--note flat", "京N3K579 京N3K579"),
        ("--note %", ""),
        ("--sort number --reverse", "苏E11111 沪B12345 京N3K579 京N3K579"),
        ("--sort gate", "苏E11111 京N3K579 沪B12345 京N3K579"),
        ("--sort list", "京N3K579 京N3K579 沪B12345 苏E11111"),
    ],
)
def test_the_bosss_questions(question, answer):
    run("lists add residents 京N3K579 --note", "张三, Flat 12")
    assert numbers(f"history search {question}") == answer.split()


@pytest.mark.usefixtures("night")
@pytest.mark.parametrize("condition", ["--gate west", "--hours late", "--hours=", "--hours 25-6"])
def test_a_mistyped_condition_deletes_nothing(condition):
    assert run(f"history delete --yes {condition}").exit_code
    assert len(numbers("history search")) == 4


def test_a_list_with_days_in_its_notes_is_not_let_in_unasked():
    run("lists add visitors 京N3K579 --note 2027/1/31")
    asked = run("lists role visitors allow")
    assert (asked.exit_code, "for ever (1): 京N3K579, 2027/1/31" in asked.stderr) == (1, True)
    assert "visitors,1,note" in run("lists show").stdout
    assert run("lists role visitors allow --yes").exit_code == 0
