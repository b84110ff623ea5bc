import gc
import time
import weakref

import cv2
import pytest
from PySide6.QtWidgets import QInputDialog

from lprgui.gui.worker import running_threads
from lprgui.reading.cameras import Camera
from lprgui.records.lists import ListEntry

pytestmark = pytest.mark.usefixtures("engine")


def test_a_video_plays_with_outlines_and_gives_a_row_for_each_pass(open_app, video):
    user = open_app(video((11, 30), (0, 40), (22, 20)))
    user.sees("京A11118")
    assert [outline.caption for outline in user.bench.photo.view.outlines] == ["京A·11118"]
    assert not user.bench.review.confirm_action.isEnabled()
    assert [row.numbers for row in user.waits().rows] == [(), ("京A11118",), ("京A22228",)]
    user.bench.photos.select(user.rows[2].key)
    user.sees("京A22228")
    assert user.bench.selection.pixels[0, 0, 0] == pytest.approx(22 * 8, abs=4)
    assert len(user.stored) == 2


def test_space_pauses_a_video(open_app, video, qtbot):
    user = open_app(video((11, 200)))
    user.sees("京A11118")
    user.press("Space")
    qtbot.wait(200)
    frame = user.bench.selection.pixels
    qtbot.wait(150)
    assert user.bench.selection.pixels is frame


def test_closing_during_a_video_is_prompt_and_keeps_its_passes(open_app, video):
    user = open_app(video((11, 20), (0, 1500))).waits()
    user.close()
    assert user.stored == [("京A11118", "read")]


def test_a_damaged_video_gives_its_cause(open_app, folder):
    (folder / "lane.mp4").write_text("not a video")
    user = open_app(folder).waits()
    user.until(lambda: "not a video" in user.bench.photo.problem.hint.text())
    assert "not a video" in user.rows[0].error


def test_a_photo_copied_slowly_into_a_watched_folder_is_read_once(open_app, photo, folder, engine, qtbot, monkeypatch):
    monkeypatch.setattr("lprgui.gates.folders.SETTLE_SECONDS", 0.05)
    whole = photo(7).read_bytes()
    user = open_app().waits()
    user.bench.watch(folder)
    qtbot.wait(300)
    engine.reads = 0
    with (folder / "new.png").open("wb", buffering=0) as file:
        file.write(whole[:200])
        qtbot.wait(300)
        file.write(whole[200:])
    user.sees("京A07078")
    assert (engine.reads, [row.title for row in user.rows]) == (1, ["new.png"])
    user.close()
    assert open_app().bench.live.watched == folder


class SlowCapture:
    def __init__(self, path):
        self._capture = cv2.VideoCapture(str(path))
        self.release = self._capture.release

    def read(self):
        time.sleep(0.04)
        return self._capture.read()


def test_a_camera_gives_passes_and_never_shows_its_password(open_app, video, monkeypatch):
    recording = video((11, 10), (0, 100))
    monkeypatch.setattr(Camera, "open", lambda _: SlowCapture(recording))
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("rtsp://admin:hunter2@gate.invalid/main", True))
    user = open_app()
    user.press("Ctrl+K")
    user.sees("京A11118")
    assert user.bench.live.camera_notice.text.text() == "Reading from rtsp://gate.invalid/main"
    user.until(lambda: user.rows[-1].kind == "pass")
    assert "hunter2" not in repr(user.rows)
    user.bench.player.stop_action.trigger()
    user.until(lambda: user.bench.selection.record and user.bench.selection.record.picture)
    assert [row.kind for row in user.rows] == ["pass"]


def test_a_listed_vehicle_at_a_camera_alerts_once_and_has_one_row(open_app, video, monkeypatch):
    recording = video((11, 30), (0, 300))
    monkeypatch.setattr(Camera, "open", lambda _: SlowCapture(recording))
    user, passes, alerts = open_app(), [], []
    user.window.history.lists.add("watch", [ListEntry("京A11118")])
    user.bench.player.passed.connect(passes.extend)
    user.bench.live.message.connect(alerts.append)
    user.bench.open_sources([Camera("0")])
    user.until(lambda: len(passes) == 2)
    assert alerts == ["京A11118 is on the list “watch”."]
    assert [row.kind for row in user.rows] == ["camera", "pass"]


def test_a_paused_video_can_be_wound_on(open_app, video):
    user = open_app(video((11, 100), (22, 300)))
    user.sees("京A11118")
    user.press("Space")
    user.press("Ctrl+Right")
    user.sees("京A22228")
    assert user.bench.player.play_action.text() == "Play the video"


def test_photos_that_came_while_the_window_was_closed_are_read(open_app, photo, folder, qtbot):
    photo(1)
    qtbot.wait(20)  # file times are coarse
    user = open_app()
    user.bench.watch(folder)
    user.close()
    photo(2)
    user = open_app()
    user.sees("京A02028")
    assert user.stored == [("京A02028", "read")]


def test_a_watched_folder_that_has_gone_says_so(open_app, folder):
    user = open_app()
    user.bench.watch(folder)
    folder.rmdir()
    user.until(lambda: "The watch has stopped" in user.bench.live.watch_notice.text.text())
    user.bench.live.stop_watch_action.trigger()
    assert not user.bench.live.watch_notice.isVisible()


def test_opening_a_video_again_and_again_leaves_nothing_behind(open_app, video):
    path = video((11, 50))
    user = open_app()
    frames = []
    for _ in range(20):
        user.bench.open_paths([path])
        user.sees("京A11118")
        frames.append(weakref.ref(user.bench.selection.pixels))
        user.waits().bench.clear()
    user.until(lambda: not running_threads())
    gc.collect()
    assert not any(frame() is not None for frame in frames)
    assert user.stored == [("京A11118", "read")]
