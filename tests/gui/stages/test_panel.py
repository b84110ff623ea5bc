import threading

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QFileDialog, QStackedWidget

from lprgui.gui import theme
from lprgui.gui.stages.frame import make_frame
from lprgui.gui.stages.panel import StagesPanel
from lprgui.learning.methods import make_classifier
from lprgui.plates import scenes
from lprgui.plates.plate import Plate
from lprgui.plates.render import render_character, render_plate
from lprgui.teaching.state import StageState
from lprgui.teaching.subject import Subject

LEFT = Qt.MouseButton.LeftButton


def subject_with(text="京N3K579", layout="standard"):
    face, scene = render_plate(text), scenes.street()
    corners = scenes.plate_corners(face, (400, 340), 180)
    scenes.add_vehicle(scene, face, corners)
    return Subject(scene, Plate(text, 0.99, False, tuple(map(tuple, corners.tolist())), layout=layout), "gate 7.jpg")


@pytest.fixture
def settle(qtbot):
    def wait_for(panel):
        qtbot.waitUntil(lambda: not panel.busy, timeout=30_000)
        return panel.frame.lesson

    return wait_for


@pytest.fixture
def panel(qtbot, settle):
    window, panel = QStackedWidget(), StagesPanel(StageState())
    window.addWidget(panel)
    window.addWidget(panel.view)
    panel.view_toggled.connect(window.setCurrentIndex)
    qtbot.addWidget(window)
    window.resize(1200, 620)
    window.show()
    qtbot.waitActive(window)
    panel.show_subject(subject_with())
    settle(panel)
    yield panel  # noqa: PT022 (keeps the window alive)


def point_on(page, handle, share=0.5):
    return QPoint(*(handle.rect.at((share, 0.5)) * page.canvas.scale).round().astype(int).tolist())


def drag(qtbot, page, points):
    first, *others = (QPoint(*np.round(point * page.canvas.scale).astype(int).tolist()) for point in points)
    qtbot.mousePress(page, LEFT, pos=first)
    for point in others:
        qtbot.mouseMove(page, point)
    qtbot.mouseRelease(page, LEFT, pos=others[-1])


def test_selecting_a_plate_fills_the_strip_and_tells_the_other_panels(panel, settle):
    characters, readings = [], []
    panel.characters_changed.connect(characters.append)
    panel.readings_changed.connect(readings.append)
    panel.show_subject(subject_with("粤AD24681", "new-energy"))
    settle(panel)
    assert len(characters[-1]) == 8
    assert "粤AD24681" in [text for _, text, _ in readings[-1]]
    binarised, skeleton = (panel.strip.tiles[stage].picture.pixels for stage in ("binarise", "skeleton"))
    assert 0 < skeleton.sum() < binarised.sum() / 2


def test_clicking_quickly_through_photos_shows_only_the_last(panel, settle):
    shown = []
    panel.readings_changed.connect(lambda readings: readings and shown.append(panel.frame.lesson.expected))
    for text in ("苏E11111", "浙B88888", "沪C24680"):
        panel.show_subject(subject_with(text))
    settle(panel)
    assert shown == ["沪C24680"]


def test_the_last_plate_is_not_left_on_show_while_the_next_is_slow(panel, qtbot, settle, monkeypatch):
    gate = threading.Event()
    monkeypatch.setattr("lprgui.gui.stages.panel.make_frame", lambda *args: gate.wait() and make_frame(*args))
    try:
        with qtbot.waitSignal(panel.readings_changed) as readings:
            panel.show_subject(subject_with("苏E11111"))
        assert readings.args == [[]]
        assert panel.strip.tiles["locate"].picture.pixels is None
    finally:
        gate.set()
    assert settle(panel).expected == "苏E11111"


def test_a_presentation_goes_on_to_the_next_photo_however_slowly_it_loads(panel, qtbot, settle):
    panel.present_action.trigger()
    qtbot.waitActive(panel.board)
    with qtbot.waitSignal(panel.photo_stepped) as step:
        next(action for action in panel.board.actions() if action.text() == "Next photo").trigger()
    panel.clear()
    panel.show_subject(subject_with("苏E11111"))
    assert (step.args, settle(panel).expected) == ([1], "苏E11111")
    assert panel.board.isFullScreen()
    assert panel.board.page.canvas
    panel.close_view()


def test_a_click_opens_the_stage_and_the_keys_step_and_leave(panel, qtbot):
    qtbot.mouseClick(panel.strip.tiles["skeleton"], LEFT)
    assert panel.view.isVisible()
    visited = [panel.board.stage]
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Left, Qt.Key.Key_Left):
        qtbot.keyClick(panel.window().focusWidget(), key)
        visited.append(panel.board.stage)
    assert visited == ["skeleton", "segment", "skeleton", "clean"]
    qtbot.keyClick(panel.board.page, Qt.Key.Key_Escape)
    assert not panel.view.isVisible()


def test_dragging_the_threshold_changes_later_stages_and_reset_restores_them(panel, qtbot, settle):
    panel.open_view("binarise")
    before = settle(panel).trace.skeleton
    page = panel.board.page
    (handle,) = page.canvas.handles
    qtbot.mousePress(page, LEFT, pos=point_on(page, handle))
    qtbot.mouseMove(page, point_on(page, handle, 1.01))
    qtbot.mouseRelease(page, LEFT)
    assert not settle(panel).trace.skeleton.any()
    assert panel.board.controls.named["threshold"].slider.value() == 255
    panel.reset_action.trigger()
    assert np.array_equal(settle(panel).trace.skeleton, before)


def test_clicking_a_segmenter_uses_it(panel, qtbot, settle):
    panel.open_view("segment")
    settle(panel)
    page = panel.board.page
    qtbot.mouseClick(page, LEFT, pos=point_on(page, page.canvas.handles[0]))
    assert settle(panel).trace.settings.segmenter == "fixed"
    assert panel.board.controls.named["segmenter"].box.currentData() == "fixed"


def test_a_dragged_slider_ends_on_its_last_value(panel, settle):
    panel.open_view("classify")
    for value in range(1, 60):
        panel.board.controls.named["blur"].slider.setValue(value)
    assert settle(panel).choices.blur == 0.59


def test_settings_survive_a_change_of_photo_but_marked_corners_do_not(panel, settle):
    for name, value in {"noise": 0.5, "threshold": 90, "borrow_corners": True}.items():
        panel.choose(name, value)
    chosen = settle(panel).choices
    panel.choose("marked", ((0, 0), (90, 0), (90, 30), (0, 30)))
    panel.show_subject(subject_with("苏E11111"))
    assert settle(panel).choices == chosen


def test_a_student_covers_a_character_with_the_mouse_and_the_deep_reader_doubts_it(panel, qtbot, settle):
    panel.deep_action.trigger()
    assert (panel.board.courses.currentText(), panel.board.tabs.count()) == ("Deep reader", 6)
    panel.board.tabs.setCurrentIndex(4)
    assert settle(panel).deep.reading.text == "京N3K579"
    page = panel.board.page
    (pad,) = page.canvas.pads
    for across in (0.61, 0.66, 0.7):
        drag(qtbot, page, [pad.corners[0] + np.ptp(pad.corners, axis=0) * (across, down) for down in (0.1, 0.9)])
    deep = settle(panel).deep
    assert len(deep.choices.covers) == 3
    assert deep.examination.plate.review
    assert deep.reading.text[:3] == "京N3"
    panel.uncover_action.trigger()
    assert not settle(panel).deep.examination.plate.review


def test_pointing_at_a_feature_map_shows_it_and_a_click_keeps_it(panel, qtbot, settle):
    panel.open_view("layers")
    first, page = settle(panel).deep.feature_map, panel.board.page
    qtbot.mouseMove(page, point_on(page, page.canvas.handles[3]))
    qtbot.waitUntil(lambda: settle(panel).deep.feature_map == 3)
    qtbot.mouseMove(page, QPoint(1, 1))
    qtbot.waitUntil(lambda: settle(panel).deep.feature_map == first)
    qtbot.mouseClick(page, LEFT, pos=point_on(page, page.canvas.handles[100]))
    qtbot.mouseMove(page, QPoint(1, 1))
    assert settle(panel).deep.feature_map == panel.board.controls.named["feature_map"].slider.value() == 100


def test_a_student_draws_a_character_with_no_photo_open(panel, qtbot, settle):
    panel.clear()
    panel.character_action.trigger()
    assert {reading.text for reading in settle(panel).single.readings} == {""}
    page = panel.board.page
    drag(qtbot, page, page.canvas.pads[0].rect.at([(0.2, 0.1), (0.8, 0.1), (0.4, 0.9)]))
    assert {reading.text for reading in settle(panel).single.readings} == {"7"}


def test_with_no_plate_found_the_user_marks_the_corners_and_goes_on(panel, qtbot, settle):
    panel.show_subject(Subject(scenes.street(), None))
    assert settle(panel).place is None
    assert "No plate" in panel.strip.note.text()
    panel.mark_action.trigger()
    marker = panel.board.marker
    qtbot.waitUntil(marker.isVisible)
    settle(panel)
    start, end = (marker.to_view(QPointF(*corner)).toPoint() for corner in ((100, 100), (320, 170)))
    qtbot.mousePress(marker, LEFT, pos=start)
    qtbot.mouseMove(marker, end)
    qtbot.mouseRelease(marker, LEFT, pos=end)
    panel.board.next.trigger()
    assert np.allclose(settle(panel).place.corners, [(100, 100), (320, 100), (320, 170), (100, 170)], atol=2)
    assert (panel.board.stage, marker.isVisible()) == ("binarise", False)
    panel.close_view()
    settle(panel)
    assert panel.strip.tiles["locate"].picture.pixels is not None


@pytest.mark.parametrize("leave", ["escape", "close"])
def test_presenting_fills_the_screen_and_leaving_returns_the_view(panel, qtbot, leave):
    panel.present_action.trigger()
    assert panel.board.isFullScreen()
    if leave == "escape":
        qtbot.keyClick(panel.board.page, Qt.Key.Key_Escape)
    else:
        panel.board.close()
    qtbot.waitUntil(lambda: panel.board.isVisible() and panel.board.geometry() == panel.view.rect())
    assert not panel.board.isWindow()


def test_the_picture_follows_the_theme(panel, settle):
    panel.open_view("clean")
    settle(panel)
    try:
        theme.apply("dark")
        settle(panel)
        assert panel.board.page.canvas.pixels[0, -1].max() < 60
    finally:
        theme.apply("light")


def test_a_newly_trained_model_answers_beside_the_shipped_ones(panel, settle):
    # Taught that a 5 is a 6 and a 6 is a 5, so that its answers are known to be its own.
    pictures = [render_character(digit) for digit in "0123456789" * 4]
    panel.use_model(make_classifier("template", "tuned", seed=0).fit(pictures, list("0123465789" * 4)))
    own = settle(panel).readings[-1]
    assert (own.title, own.text[4]) == ("Yours + built-in", "6")


def test_a_file_that_is_no_model_is_named(panel, qtbot, tmp_path, monkeypatch, messages):
    (tmp_path / "notes.lprmodel").write_text("mine")
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(tmp_path / "notes.lprmodel")], ""))
    panel.model_action.trigger()
    qtbot.waitUntil(lambda: "notes.lprmodel" in "".join(messages()), timeout=30_000)


def test_an_export_that_cannot_be_written_is_named(panel, qtbot, tmp_path, monkeypatch, messages):
    (tmp_path / "class.pdf").mkdir()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "class.pdf"), ""))
    panel.handout_action.trigger()
    qtbot.waitUntil(lambda: "class.pdf" in "".join(messages()), timeout=30_000)
    assert [path.name for path in tmp_path.iterdir()] == ["class.pdf"]


def test_exports_never_replace_an_earlier_one(panel, qtbot, tmp_path, monkeypatch, statuses):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "class.pdf"), ""))
    (tmp_path / "gate-7-stages-1").mkdir()
    for action in (panel.pictures_action, panel.handout_action):
        action.trigger()
        qtbot.waitUntil(lambda: "Saved" in statuses[-1], timeout=30_000)
    assert len(list((tmp_path / "gate-7-stages-2").glob("*.png"))) == 7
    assert (tmp_path / "class.pdf").read_bytes().startswith(b"%PDF")
