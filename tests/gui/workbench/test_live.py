import gc
import os
import time
import weakref

import pytest
from PySide6.QtWidgets import QInputDialog

from lprgui.gates.cameras import Camera
from lprgui.gui.worker import running_threads
from lprgui.reading.tracking import Tracker
from lprgui.records.lists import ListEntry
from tests.gates.fakes import StagedCamera
from tests.gui.workbench.conftest import flat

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


def test_space_pauses_a_video(open_app, video):
    user = open_app(video((11, 2000)))
    user.sees("京A11118")
    user.press("Space")
    assert user.bench.player._file.paused
    user.press("Space")
    paused_at = user.bench.player.position.value()
    user.until(lambda: user.bench.player.position.value() > paused_at)


def test_closing_during_a_cameras_pass_keeps_it(open_app, monkeypatch):
    monkeypatch.setattr(Tracker, "arrived", lambda _: ())  # so only the closing can store it
    user = open_app(StagedCamera(11, picture=flat))
    user.sees("京A11118")
    assert user.stored == []
    user.close()
    assert [text for text, _ in user.stored] == ["京A11118"]


def test_a_damaged_video_gives_its_cause(open_app, folder):
    (folder / "lane.mp4").write_text("not a video")
    user = open_app(folder).waits()
    user.until(lambda: "not a video" in user.bench.photo.problem.hint.text())
    assert "not a video" in user.rows[0].error


def test_a_photo_that_comes_into_a_watched_folder_is_shown_and_the_watch_is_remembered(open_app, photo, folder):
    user = open_app().waits()
    user.bench.live.watch(folder)
    user.until(lambda: all(watch.has_started for watch in user.window.session.running.values()))
    photo(7, name="new.png")
    user.sees("京A07078")
    assert [row.title for row in user.rows] == ["new.png"]
    user.close()
    assert open_app().bench.live.folder.source.path == folder


def test_a_camera_gives_passes_and_never_shows_its_password(open_app, monkeypatch):
    monkeypatch.setattr(Camera, "open", lambda _: StagedCamera(11, picture=flat))
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("rtsp://admin:hunter2@gate.invalid/main", True))
    user = open_app()
    user.press("Ctrl+K")
    user.sees("京A11118")
    user.until(lambda: user.rows[-1].kind == "pass")
    assert user.bench.live.camera_notice.text.text() == "Reading from rtsp://gate.invalid/main"
    assert "hunter2" not in repr(user.rows)
    user.bench.live.stop_camera_action.trigger()
    user.until(lambda: user.bench.selection.record and user.bench.selection.record.picture)
    assert [row.kind for row in user.rows] == ["pass"]


def test_an_outage_shows_until_the_camera_is_back(open_app):
    user = open_app(camera := StagedCamera(None, picture=flat))
    user.until(lambda: "no picture" in user.bench.live.camera_notice.text.text())
    camera.vehicle = 0
    user.until(lambda: user.bench.live.camera_notice.text.text() == "Reading from camera 0")


def test_a_listed_vehicle_at_a_camera_alerts_once_and_has_one_row(open_app, statuses):
    user, passes = open_app(), []
    user.window.history.lists.add("watch", [ListEntry("京A11118")])
    user.bench.live.arrived.connect(passes.extend)
    user.bench.open_sources([camera := StagedCamera(11, picture=flat)])
    user.until(lambda: passes)
    camera.vehicle = 0
    user.until(lambda: len(passes) == 2)
    assert statuses.count("京A11118 is on the list “watch”.") == 1
    assert [row.kind for row in user.rows] == ["camera", "pass"]


def test_a_paused_video_can_be_wound_on(open_app, video):
    user = open_app(video((11, 100), (22, 300)))
    user.sees("京A11118")
    user.press("Space")
    user.press("Ctrl+Right")
    user.sees("京A22228")
    assert user.bench.player.play_action.text() == "Play the video"


def test_photos_that_came_while_the_window_was_closed_are_read(open_app, photo, folder):
    photo(1)
    user = open_app()
    user.bench.live.watch(folder)
    user.close()
    os.utime(photo(2), (0, time.time() + 1))  # file times are coarse
    user = open_app()
    user.sees("京A02028")
    assert user.stored == [("京A02028", "read")]


def test_a_watched_folder_that_has_gone_says_so(open_app, folder):
    user = open_app()
    user.bench.live.watch(folder)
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
