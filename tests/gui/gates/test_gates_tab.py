import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QTreeWidget

from harness.servers import WebhookServer
from lprgui.gates.overview import GatePass, GateStatus
from lprgui.gates.supervisor import Supervisor
from lprgui.gui import translation
from lprgui.gui.settings import settings
from lprgui.gui.tabs import TABS
from lprgui.records.access import Verdict
from lprgui.records.history import History
from lprgui.records.lists import ListEntry
from lprgui.records.record import Record
from tests.gui.test_translation import Proofreader
from tests.reading.fakes import NOON, ColourEngine, number, plate, save_photo


def test_a_first_gate_is_added_with_a_zone_and_its_password_never_shows(qtbot, open_app, cameras, key_store):
    cameras["rtsp://admin:hunter2@gate.invalid/main"] = 1
    keeper = open_app()
    qtbot.keySequence(keeper.window, "Ctrl+K")
    dialog = keeper.dialog()
    assert keeper.tab.empty.isVisible()
    for character in "rtsp://admin:hunter2@gate.invalid/main":
        qtbot.keyClicks(dialog.address, character)
        assert ":h" not in dialog.address.displayText() + dialog.address.echo.text()
    dialog.look_button.click()
    keeper.until(lambda: dialog.editor.pixels is not None)
    for corner in ((16, 12), (144, 12), (144, 108), (16, 108)):
        qtbot.mouseClick(
            dialog.editor, Qt.MouseButton.LeftButton, pos=dialog.editor.to_view(QPointF(*corner)).toPoint()
        )
    assert "hunter" not in str([field.displayText() for field in dialog.findChildren(QLineEdit)])
    dialog.accept()
    keeper.until(lambda: "needs a name" in dialog.message.text())
    dialog.name.setText("East")
    dialog.accept()
    keeper.sees_road("East").until(lambda: "UNKNOWN" in keeper.verdict("East"))
    [gate] = keeper.window.supervisor.saved.all()
    assert [(round(x, 1), round(y, 1)) for x, y in gate.zone] == [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)]

    dialog = keeper.tab.change_gate("East")
    dialog.name.setText("North")
    dialog.accept()
    keeper.sees_road("North")
    assert (list(key_store.values()), len(keeper.tab.grid.tiles)) == (["hunter2"], 1)


def test_a_verdict_goes_with_its_vehicle_and_the_exit_says_how_long_it_stayed(open_app, two_gates, cameras):
    keeper = open_app().sees_road("东门", "西门")
    assert keeper.window.tabs.current == "gates"
    cameras[0] = 1
    keeper.until(lambda: keeper.verdict() == "沪A·11111  ALLOWED  住户: 3-201")
    cameras[0] = 3
    keeper.until(lambda: keeper.verdict() == "苏A·33333  UNKNOWN  on no list")
    keeper.window.history.lists.add("住户", [ListEntry(number(3))])
    keeper.until(lambda: "ALLOWED" in keeper.verdict())
    cameras.update({0: 0, 1: 1})
    keeper.until(lambda: "stayed" in keeper.verdict("西门") and not keeper.verdict())
    assert [figure.text() for figure in keeper.tab.counts.figures] == ["1", "2", "1", "0"]
    assert [(each.gate, each.close_up.shape) for each in keeper.tab.passes.passes][:2] == [
        (name, (128, 192, 3)) for name in ("西门", "东门")
    ]
    keeper.tab.passes.activated.emit(keeper.tab.passes.model().index(1, 0))
    assert keeper.window.tabs.current == "workbench"
    keeper.until(lambda: (record := keeper.window.workbench.selection.record) and record.text == number(3))


def test_no_verdict_stays_up_over_the_vehicle_behind():
    resident = GatePass(Record.of(plate("京N3K579"), None, NOON), Verdict("allowed"))
    status = GateStatus(None, None, True, True, (resident,))
    views = [plate("京N3K579")], [], [plate("京N3K578")], [plate("", 0.1)]
    assert [status.vehicle(view) for view in views] == [resident, resident, None, None]


def test_a_denied_vehicle_rings_on_every_tab_until_it_is_acknowledged(qtbot, open_app, two_gates, cameras, monkeypatch):
    rings = []
    monkeypatch.setattr(QApplication, "beep", lambda: rings.append(1))
    keeper = open_app().sees_road("东门")
    keeper.window.tabs.switch_to("workbench")
    cameras[0] = 2
    keeper.until(lambda: rings and "粤A·22222 was denied at 东门" in keeper.window.notices.denied.text.text())
    cameras[0] = 0
    keeper.close()
    rings.clear()
    keeper = open_app()
    keeper.until(lambda: rings and keeper.tab.alert.isVisible())
    assert (keeper.tab.alert.word.text(), keeper.tab.alert.note.text()) == ("DENIED", "黑名单: <b>欠费")
    qtbot.keySequence(keeper.window, "F2")
    keeper.until(lambda: not keeper.tab.alert.isVisible())
    assert not len(keeper.window.history.unacknowledged())


def test_an_outage_shows_on_every_tab_until_the_camera_is_back(open_app, two_gates, cameras):
    keeper = open_app().sees_road("东门")
    cameras[0] = None
    keeper.until(lambda: "No picture" in keeper.verdict())
    assert keeper.tab.grid.tiles["东门"].view.pixels is None
    for name in TABS.keys() - {"gates"}:
        keeper.window.tabs.switch_to(name)
        assert keeper.window.notices.outage.isVisible()
    cameras[0] = 0
    keeper.until(lambda: not keeper.window.notices.isVisible())
    keeper.window.tabs.switch_to("gates")
    keeper.tab.outages_action.trigger()
    assert keeper.dialog().findChild(QTreeWidget).topLevelItem(0).text(0) == "东门"
    keeper.dialog().reject()


def test_only_an_answered_question_stops_the_gates(qtbot, open_app, two_gates, monkeypatch):
    questions = []
    monkeypatch.setattr("lprgui.gui.window.confirm", lambda _, question, __: questions.append(question))
    keeper = open_app().sees_road("东门", "西门")
    keeper.window.workbench.clear()
    keeper.window.close()
    qtbot.keySequence(keeper.window, "Ctrl+Q")
    keeper.window._reopen()
    assert (len(questions), "东门, 西门" in questions[0]) == (3, True)
    assert (keeper.window.isVisible(), len(keeper.window.supervisor.session.running)) == (True, 2)


def test_the_window_gives_way_to_a_service_and_shows_its_passes(open_app, two_gates, cameras):
    with History() as history:
        keeper, service = open_app().sees_road("东门", "西门"), Supervisor(ColourEngine(), history)
        service.take_charge()
        service.start()
        keeper.until(lambda: keeper.tab.elsewhere.text() and len(cameras.connections) == 4)
        assert not keeper.window.supervisor.session.running
        keeper.until(lambda: keeper.tab.grid.tiles["东门"].view.pixels is None)
        cameras[0] = 2
        keeper.until(lambda: keeper.tab.alert.isVisible() and len(history.search()) == 1)
        service.close()
    keeper.until(lambda: len(keeper.window.supervisor.session.running) == 2)


def test_the_webhook_is_set_in_the_window_which_says_when_it_fails(open_app, two_gates, cameras):
    keeper = open_app().sees_road("东门")
    with WebhookServer() as webhook:
        webhook.answer = lambda _: 500
        keeper.tab.webhook_action.trigger()
        keeper.dialog().address.setText(webhook.address)
        keeper.dialog().accept()
        keeper.until(lambda: keeper.window.supervisor.session.webhook and not QApplication.activeModalWidget())
        keeper.until(lambda: not keeper.window.supervisor._is_webhook_stale)
        cameras[0] = 1
        keeper.until(lambda: "status 500" in keeper.window.notices.webhook.text.text())
        webhook.answer = lambda _: 200
        keeper.until(lambda: webhook.taken and not keeper.window.notices.isVisible())
        keeper.close()


def test_the_folder_that_was_watched_becomes_a_gate_and_catches_up(open_app, tmp_path):
    save_photo(tmp_path / "门口" / "a.jpg", 3)
    settings.watched_folder, settings.watched_until = str(tmp_path / "门口"), 1.0
    keeper = open_app().sees_road("门口")
    assert "苏A·33333" in keeper.verdict("门口")
    assert settings.watched_folder == ""


def test_an_address_on_the_command_line_is_offered_as_a_gate(open_app, cameras):
    dialog = open_app("rtsp://admin:hunter2@gate.invalid/main").dialog()
    assert (dialog.address.text(), dialog.password.text()) == ("rtsp://gate.invalid/main", "hunter2")
    dialog.reject()
    assert not cameras.connections


@pytest.fixture
def chinese():
    translation.use_language("zh_CN")
    yield
    translation.use_language("en")


def test_a_busy_tab_is_chinese_and_fits_a_small_screen(qtbot, monkeypatch, chinese, open_app, two_gates, cameras):
    proofreader, keeper = Proofreader(qtbot, monkeypatch), open_app().sees_road("东门")
    cameras.update({0: 2, 1: None})
    proofreader.read(keeper.window, once=lambda: keeper.tab.alert.isVisible() and keeper.verdict("西门"))
    proofreader.read_dialogs(keeper.window)
    assert not [text for text in proofreader.english if "<b>" not in text]
    assert keeper.window.width() == 1024
    assert keeper.tab.counts.isVisible()
    qtbot.waitUntil(lambda: keeper.window.minimumHeight() <= 469)  # what 1920 × 1080 at 200 % leaves
    keeper.window.resize(960, 469)
    qtbot.waitUntil(lambda: keeper.tab.counts.isHidden() and keeper.tab.alert.isVisible())
    for label in keeper.tab.findChildren(QLabel):
        assert not label.isVisible() or label.visibleRegion().boundingRect().size() == label.size(), label.text()
