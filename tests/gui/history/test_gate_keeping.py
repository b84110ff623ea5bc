"""Who may enter, who is inside and the boss's questions, in the History tab."""

from datetime import date, datetime, time, timedelta

import pytest
from PySide6.QtCore import QDateTime, QPoint, QSize, Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QLineEdit

from lprgui.gui.history.import_dialog import ImportDialog
from lprgui.gui.history.model import GATE, LISTS, NUMBER, STATE
from lprgui.gui.history.stays_panel import STATUS, STAYED
from lprgui.gui.history.tab import HistoryTab
from lprgui.gui.widgets.list_dialog import ListDialog
from lprgui.gui.widgets.vehicle_dialog import VehicleDialog
from lprgui.reading.batch import read_photo
from lprgui.records.history import History
from lprgui.records.lists import ListEntry
from lprgui.records.pictures import to_still
from lprgui.records.record import Crossing
from lprgui.records.store import RecordStore
from tests.gui.history.test_history_tab import column, shows
from tests.reading.fakes import ColourEngine, picture_of, save_photo
from tests.records.passes import drive
from tests.records.test_list_import import save_two_sheets

MIDNIGHT = datetime.combine(date.today() - timedelta(1), time())  # yesterday's first moment


@pytest.fixture
def history():
    with History() as opened:
        opened.lists.add("residents", [ListEntry("京N3K579", "张三")], role="allow")
        opened.lists.add("banned", [ListEntry("苏E11111", "unpaid fees")], role="deny")
        for text, direction, hours in (("京N3K579", "in", 8), ("京N3K578", "out", 9.5), ("苏E11111", "in", 23)):
            drive(opened, text, direction, 60 * hours, start=MIDNIGHT)
        yield opened


@pytest.fixture
def tab(qtbot, history):
    tab = HistoryTab(RecordStore(history))
    qtbot.addWidget(tab)
    tab.show()
    qtbot.waitUntil(lambda: len(column(tab)) == 3)
    return tab


@pytest.fixture
def stays(qtbot, tab):
    tab.pages.setCurrentWidget(tab.stays)
    shows(qtbot, tab.stays, ["苏E·11111", "京N·3K579"])
    return tab.stays


def choose(box, value):
    box.setCurrentIndex(box.findData(value))


def test_a_denied_vehicle_never_looks_allowed(qtbot, tab):
    assert column(tab, LISTS) == ["denied: banned", "near residents", "allowed: residents"]
    assert column(tab, GATE) == ["in · in · denied", "out · out", "in · in · allowed"]
    for row, tone in enumerate(("danger", "accent", "good")):
        tab.table.selectRow(row)
        qtbot.waitUntil(lambda row=row: tab.model.cells(row) is not None)
        tab.confirm_action.trigger()
        qtbot.waitUntil(lambda row=row: bool(cells := tab.model.cells(row)) and cells.record.was_reviewed)
        qtbot.waitUntil(lambda tone=tone: [outline.role for outline in tab.preview.photo.outlines] == [tone])
    assert "good" not in tab.model.cells(0).colours.values()


def test_the_tab_fits_a_small_screen_with_a_verdict_shown(tab):
    tab.table.selectRow(0)
    assert tab.minimumSizeHint().boundedTo(QSize(940, 476)) == tab.minimumSizeHint()


def test_the_boss_asks_about_last_night_a_gate_strangers_and_an_owner(qtbot, tab):
    search = tab.search
    for box, value, answer in (
        (search.period, "night", ["苏E·11111"]),
        (search.gate, "out", ["京N·3K578"]),
        (search.hours, "day", ["京N·3K578", "京N·3K579"]),
        (search.listed, "", ["京N·3K578"]),
    ):
        search.clear()
        choose(box, value)
        shows(qtbot, tab, answer)
    search.clear()
    search.note.setText("张")
    shows(qtbot, tab, ["京N·3K579"])


def test_a_click_on_a_heading_sorts_and_one_on_the_chart_picks_an_hour(qtbot, tab):
    header = tab.table.horizontalHeader()
    for expected in (rising := ["京N·3K578", "京N·3K579", "苏E·11111"]), rising[::-1]:
        qtbot.mouseClick(
            header.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(header.sectionPosition(NUMBER) + 30, 9)
        )
        shows(qtbot, tab, expected)
    qtbot.waitUntil(lambda: [hour for hour, count in enumerate(tab.chart.counts) if count] == [8, 9, 23])
    qtbot.mouseClick(tab.chart, Qt.MouseButton.LeftButton, pos=QPoint(tab.chart.width() - 3, 20))
    shows(qtbot, tab, ["苏E·11111"])


def test_a_record_is_put_on_a_list_until_a_day(qtbot, tab, history):
    tab.table.selectRow(1)
    tab.list_action.trigger()
    dialog = tab.findChild(ListDialog)
    dialog.list.setEditText("banned")
    assert (dialog.list.role.currentData(), dialog.list.role.isEnabled()) == ("deny", False)
    dialog.until.setText("soon")
    dialog.accept()
    assert "not a day" in dialog.hint.text()
    dialog.until.setText("2099.1.31")
    dialog.accept()
    shows(qtbot, tab, ["denied: banned", "denied: banned, near residents", "near banned, residents"], LISTS)
    assert history.lists.entries("banned")[1] == ("京N3K578", "", date(2099, 1, 31))
    shows(qtbot, tab.lists, ["2099-01-31", ""], 2)


def test_a_lists_role_changes_only_when_that_is_confirmed(qtbot, tab, history, monkeypatch):
    for agrees, role in ((False, "deny"), (True, "allow")):
        monkeypatch.setattr("lprgui.gui.history.lists_panel.confirm", lambda *_, agrees=agrees: agrees)
        qtbot.keyClick(tab.lists.role, Qt.Key.Key_Up)
        qtbot.waitUntil(lambda role=role: history.lists.roles()["banned"] == tab.lists.role.currentData() == role)


def test_a_mistyped_number_goes_on_a_list_only_at_a_second_enter(qtbot, tab, history):
    tab.lists.number.setText("粤B8X2O3")
    tab.lists.until.setText("2020/1/1")
    qtbot.keyClick(tab.lists.number, Qt.Key.Key_Return)
    assert ("never the letter O" in tab.lists.problem.text(), history.lists.sizes()["banned"]) == (True, 1)
    qtbot.keyClick(tab.lists.number, Qt.Key.Key_Return)
    shows(qtbot, tab.lists, ["2020-01-01", ""], 2)
    tab.lists.model.setData(tab.lists.model.index(0, 2), "")
    shows(qtbot, tab.lists, ["", ""], 2)


def test_each_sheet_of_a_workbook_is_offered_its_own_list(qtbot, tab, history, tmp_path, monkeypatch, messages):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(save_two_sheets(tmp_path / "a.xlsx")), ""))
    tab.lists.import_action.trigger()
    qtbot.waitUntil(lambda: tab.findChild(ImportDialog) is not None)
    dialog = tab.findChild(ImportDialog)
    dialog.rows[1][1].setEditText("业主")
    dialog.accept()
    assert "one role" in dialog.problem.text()
    dialog.rows[1][1].setEditText("黑名单")
    dialog.accept()
    qtbot.waitUntil(lambda: "sheet 黑名单, line 4" in "".join(messages()))
    assert [(history.lists.sizes()[name], history.lists.roles()[name]) for name in ("业主", "黑名单")] == [
        (1, "note"),
        (1, "deny"),
    ]


@pytest.mark.parametrize(("read", "shown"), [("", "unreadable"), ("沪B123?5", "沪B123?5")])
def test_a_plate_that_was_not_wholly_read_is_corrected_and_not_confirmed(qtbot, tab, history, read, shown):
    drive(history, read, "in", 23.5 * 60, start=MIDNIGHT, confidence=0.1)
    tab.refresh()
    qtbot.waitUntil(lambda: column(tab)[0] == shown)
    tab.table.selectRow(0)
    tab.confirm_action.trigger()
    editor = tab.table.findChild(QLineEdit)
    assert column(tab, STATE)[0] == "to review"
    editor.setText("沪B12345")
    tab.model.reload()  # as when another record changes
    qtbot.keyClick(editor, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: column(tab)[0] == "沪B·12345")


def test_a_click_elsewhere_is_no_second_enter(qtbot, tab):
    tab.table.selectRow(0)
    tab.correct_action.trigger()
    qtbot.keyClicks(tab.table.findChild(QLineEdit), "abc\r")
    tab.table.selectRow(1)
    assert column(tab)[0] == "苏E·11111"


def test_a_pass_keeps_its_picture_after_the_photo_is_gone(qtbot, tab, history, tmp_path):
    [record] = read_photo(photo := save_photo(tmp_path / "1.jpg"), ColourEngine(), history).records
    history.add_crossing(record, Crossing("in", "in"), to_still(picture_of(1)))
    photo.unlink()
    tab.refresh()
    qtbot.waitUntil(lambda: len(column(tab)) == 4)
    tab.table.select_id(record.id)
    qtbot.waitUntil(lambda: tab.preview.photo.pixels is not None)


def test_a_misread_exit_is_paired_with_the_entry_that_is_offered(qtbot, tab, stays):
    choose(stays.which, "missed")
    shows(qtbot, stays, ["entry missed"], STATUS)
    stays.table.selectRow(0)
    assert "may be 京N·3K579 misread" in stays.suggestion.text.text()
    stays.pair_action.trigger()
    shows(qtbot, stays, [])
    choose(stays.which, "all")
    qtbot.waitUntil(lambda: column(stays, STAYED)[1:] == ["1 h 30 min"])
    tab.undo_action.trigger()
    qtbot.waitUntil(lambda: len(column(stays)) == 3)


def test_a_missed_exit_is_typed_in_at_a_time_that_fits(qtbot, tab, stays):
    stays.table.selectRow(0)
    stays.complete_action.trigger()
    dialog = tab.findChild(VehicleDialog)
    assert (dialog.number.text(), dialog.gate.currentText()) == ("苏E11111", "out")
    dialog.time.setDateTime(QDateTime(MIDNIGHT))
    dialog.accept()
    assert "cannot be before" in dialog.hint.text()
    dialog.time.setDateTime(QDateTime(MIDNIGHT + timedelta(hours=23.5)))
    dialog.accept()
    shows(qtbot, stays, ["京N·3K579"])
    tab.pages.setCurrentIndex(0)
    qtbot.waitUntil(lambda: column(tab, STATE)[0] == "typed in")
    tab.table.selectRow(0)
    qtbot.waitUntil(lambda: "has no picture" in tab.preview.absence.hint.text())


def test_overstays_follow_the_limit_and_are_saved(qtbot, stays, history, tmp_path, monkeypatch):
    drive(history, "沪B12345", "in", start=MIDNIGHT)
    monkeypatch.setattr(QInputDialog, "getInt", lambda *_: (1000, True))
    choose(stays.which, "overstayed")
    qtbot.waitUntil(lambda: "沪B·12345" in column(stays))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "stays.csv"), ""))
    stays.export_action.trigger()
    qtbot.waitUntil((tmp_path / "stays.csv").exists)
    assert f"沪B12345,{MIDNIGHT},,,overstayed,in," in (tmp_path / "stays.csv").read_text("utf-8-sig")
    stays.longest_action.trigger()
    shows(qtbot, stays, [])
