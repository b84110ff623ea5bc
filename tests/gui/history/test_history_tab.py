from datetime import datetime

import openpyxl
import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QLineEdit, QMenu

from lprgui.gui.history import lists_panel
from lprgui.gui.history.import_dialog import ImportDialog
from lprgui.gui.history.model import CONFIDENCE, LISTS, NUMBER, STATE
from lprgui.gui.history.tab import HistoryTab
from lprgui.reading.batch import read_photo
from lprgui.records.history import History
from lprgui.records.list_import import read_list
from lprgui.records.lists import ListEntry
from lprgui.records.store import RecordStore
from lprgui.records.times import NO_END
from tests.reading.fakes import ColourEngine, save_photo, store


@pytest.fixture
def history():
    with History() as opened:
        store(opened, "京N3K579", datetime(2026, 3, 1), confidence=0.6)
        store(opened, "沪B80D12", datetime(2026, 3, 2))
        store(opened, "粤A024681", datetime(2026, 3, 3))
        [newest] = opened.records(opened.search()[:1])
        opened.update(newest.reviewed("粤AD24681"))
        yield opened


@pytest.fixture
def tab(qtbot, history, monkeypatch):
    for module in ("tab", "lists_panel"):
        monkeypatch.setattr(f"lprgui.gui.history.{module}.confirm", lambda *_: True)
    monkeypatch.setattr("lprgui.gui.history.tab._NEWS_MS", 50)
    tab = HistoryTab(RecordStore(history))
    qtbot.addWidget(tab)
    tab.show()
    qtbot.waitUntil(lambda: len(column(tab)) == 3)
    return tab


def column(view, number=NUMBER):
    return [view.model.index(row, number).data() for row in range(view.model.rowCount())]


def shows(qtbot, view, expected, number=NUMBER):
    def check():
        assert column(view, number) == expected

    qtbot.waitUntil(check)


def test_a_vehicle_is_found_by_a_misremembered_part_and_opened(qtbot, tab):
    qtbot.keyClicks(tab.search.number, "8bd0")
    shows(qtbot, tab, [])
    assert tab._no_match.isVisible()
    tab.search.near.click()
    shows(qtbot, tab, ["沪B·80D12"])
    qtbot.keyClick(tab.search.number, Qt.Key.Key_Return)
    with qtbot.waitSignal(tab.open_requested) as opened:
        tab.open_action.trigger()
    assert opened.args[0].text == "沪B80D12"


def test_records_are_narrowed_by_day_kind_and_state(qtbot, tab):
    tab.search.period.setCurrentIndex(tab.search.period.count() - 1)
    tab.search.since.setDate(QDate(2026, 3, 2))
    tab.search.until.setDate(QDate(2026, 3, 3))
    shows(qtbot, tab, ["粤A·D24681", "沪B·80D12"])
    tab.search.kind.setCurrentText("new-energy vehicle")
    shows(qtbot, tab, ["粤A·D24681"])
    tab.reset_action.trigger()
    tab.search.state.setCurrentText("to review")
    shows(qtbot, tab, ["60.0 %"], CONFIDENCE)


def test_a_number_is_corrected_and_the_correction_undone(qtbot, tab):
    tab.table.selectRow(2)
    tab.correct_action.trigger()
    editor = tab.table.findChild(QLineEdit)
    editor.setText("京n3k578")
    qtbot.keyClick(editor, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: column(tab, STATE)[2] != "to review")
    assert (column(tab)[2], column(tab, STATE)[2]) == ("京N·3K578", "corrected")
    assert "京N·3K579" in tab.model.index(2, NUMBER).data(Qt.ItemDataRole.ToolTipRole)
    tab.undo_action.trigger()
    assert (column(tab)[2], column(tab, STATE)[2]) == ("京N·3K579", "to review")
    tab.confirm_action.trigger()
    assert column(tab, STATE)[2] == "confirmed"


def test_a_number_that_breaks_the_rules_takes_a_second_enter(qtbot, tab, statuses):
    tab.table.selectRow(2)
    tab.correct_action.trigger()
    editor = tab.table.findChild(QLineEdit)
    qtbot.keyClicks(editor, "abc\r")
    assert (column(tab, STATE)[2], "press Enter again" in statuses[-1]) == ("to review", True)
    qtbot.keyClick(editor, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: column(tab, STATE)[2] == "corrected")


def test_records_are_deleted_one_by_one_and_all_at_once(qtbot, tab, history):
    tab.table.selectRow(0)
    tab.delete_action.trigger()
    shows(qtbot, tab, ["沪B·80D12", "京N·3K579"])
    tab.clear_action.trigger()
    qtbot.waitUntil(tab._unused.isVisible)
    assert len(history.search()) == 0


def test_the_expiry_is_set(qtbot, tab, history, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getInt", lambda *_: (30, True))
    tab.expiry_action.trigger()
    qtbot.waitUntil(lambda: tab.expiry_action.iconText() == "Days kept: 30")
    assert history.keep_days == 30


def test_a_typed_list_shows_its_matches_at_once_and_near_ones_as_near(qtbot, tab, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("<b>home", True))
    panel = tab.lists
    panel.new_action.trigger()
    qtbot.waitUntil(lambda: panel.name == "<b>home")
    for typed in ("京n·3k579", "沪B8DD12", "123"):
        panel.number.setText(typed)
        qtbot.keyClick(panel.number, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: "not a whole plate number" in panel.problem.text())
    shows(qtbot, tab, ["", "near <b>home", "<b>home"], LISTS)
    tab.table.selectRow(1)
    assert tab.preview.verdict.text() == "near <b>home (沪B8DD12)"
    assert "&lt;b&gt;" in tab.model.index(2, LISTS).data(Qt.ItemDataRole.ToolTipRole)

    panel.number.clear()
    shows(qtbot, panel, ["沪B·8DD12", "京N·3K579"], 0)
    panel.model.setData(panel.model.index(0, 0), "沪B80D12")
    shows(qtbot, tab, ["", "<b>home", "<b>home"], LISTS)
    panel.table.selectRow(1)
    panel.remove_action.trigger()
    shows(qtbot, tab, ["", "<b>home", ""], LISTS)
    panel.delete_action.trigger()
    shows(qtbot, tab, ["", "", ""], LISTS)


def test_an_imported_list_names_the_rows_it_left_out(qtbot, tab, history, tmp_path, monkeypatch, messages):
    (tmp_path / "住户.csv").write_bytes("车牌;姓名\n京N3K579;张三\n京A12;李四\n".encode("gbk"))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "住户.csv"), ""))
    tab.lists.import_action.trigger()
    qtbot.waitUntil(lambda: tab.findChild(ImportDialog) is not None)
    tab.findChild(ImportDialog).accept()
    qtbot.waitUntil(lambda: "line 3" in "".join(messages()))
    assert history.lists.entries("住户") == [ListEntry("京N3K579", "张三")]


def test_what_was_found_is_exported_as_a_workbook(qtbot, tab, tmp_path, monkeypatch, messages):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "gate"), ""))
    tab.search.number.setText("沪")
    shows(qtbot, tab, ["沪B·80D12"])
    tab.exports.actions[0].trigger()
    qtbot.waitUntil(lambda: messages() == ["Records saved in gate.xlsx: 1"])
    assert openpyxl.load_workbook(tmp_path / "gate.xlsx").active["B4"].value == "沪B80D12"


def test_a_new_record_appears_by_itself_and_its_photo_is_shared(qtbot, tab, history, tmp_path, monkeypatch, messages):
    read_photo(save_photo(tmp_path / "new.jpg"), ColourEngine(), history)
    qtbot.waitUntil(lambda: len(column(tab)) == 4)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "out"))
    tab.exports.actions[2].trigger()
    qtbot.waitUntil(lambda: messages() == ["Copies saved in out: 1\nPhotos that need your attention: 3"])
    assert (tmp_path / "out" / "new.jpg").exists()


def test_the_selected_record_shows_its_vehicle_or_says_why_not(qtbot, tab, history, tmp_path):
    read_photo(photo := save_photo(tmp_path / "new.jpg"), ColourEngine(), history)
    tab.refresh()
    qtbot.waitUntil(lambda: len(column(tab)) == 4)
    tab.table.selectRow(0)
    qtbot.waitUntil(lambda: tab.preview.photo.pixels is not None)
    assert tab.preview.photo.outlines[0].corners[0] == (40, 50)
    tab.dismiss_action.trigger()
    assert (column(tab, STATE)[0], tab.preview.remark.text()) == ("not a plate", "The engine read 沪A·11111.")
    tab.table.selectRow(1)
    qtbot.waitUntil(lambda: "moved or deleted" in tab.preview.absence.hint.text())
    photo.write_bytes(b"another photo")
    tab.table.selectRow(0)
    qtbot.waitUntil(lambda: "has changed" in tab.preview.absence.hint.text())


def test_new_records_leave_the_selected_one_selected(qtbot, tab, history):
    tab.table.selectRow(1)
    store(history, "苏E11111", datetime(2026, 3, 4))
    qtbot.waitUntil(lambda: len(column(tab)) == 4)
    assert (list(tab.table.selected_rows()), tab.preview.number.text()) == ([2], "沪B·80D12")


def test_a_saved_list_is_imported_as_it_was(qtbot, tab, history, tmp_path, monkeypatch):
    history.lists.add("residents", entries := [ListEntry("京N3K579", "=flat, 12"), ListEntry("沪B80D12")])
    tab.lists.reload()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "saved.csv"), ""))
    tab.lists.export_action.trigger()
    qtbot.waitUntil((tmp_path / "saved.csv").exists)
    assert read_list(tmp_path / "saved.csv")[:2] == ([entry._replace(until=NO_END) for entry in entries], [])


def test_every_action_has_a_menu_entry(tab):
    offered = {
        inner
        for action in tab.menu_actions()
        for inner in (QMenu.menuInAction(action).actions() if QMenu.menuInAction(action) else [action])
    }
    assert offered >= {*tab.actions(), *tab.table.actions(), *tab.lists.actions(), *tab.lists.table.actions()}


def test_a_list_that_has_gone_before_it_loads_shows_as_empty(history):
    assert lists_panel._entries_of(history.lists, "renamed meanwhile") == []
