import gc
import weakref

import pytest

from lprgui.gui.worker import running_threads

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


def test_a_damaged_video_gives_its_cause(open_app, folder):
    (folder / "lane.mp4").write_text("not a video")
    user = open_app(folder).waits()
    user.until(lambda: "not a video" in user.bench.photo.problem.hint.text())
    assert "not a video" in user.rows[0].error


def test_a_paused_video_can_be_wound_on(open_app, video):
    user = open_app(video((11, 100), (22, 300)))
    user.sees("京A11118")
    user.press("Space")
    user.press("Ctrl+Right")
    user.sees("京A22228")
    assert user.bench.player.play_action.text() == "Play the video"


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
