from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog

from lprgui.reading.rows import PhotoRow, clock

pytestmark = pytest.mark.usefixtures("engine")


@pytest.fixture
def clipboard():
    yield QGuiApplication.clipboard()
    QGuiApplication.clipboard().clear()


def test_the_sample_stays_out_of_the_history_and_gives_way(open_app, photo):
    user = open_app()
    user.until(lambda: user.number)
    assert user.stored == []
    user.bench.open_paths([photo(3)])
    user.sees("京A03038")
    assert [row.title for row in user.rows] == ["3.png"]


def test_a_dropped_photo_is_read_and_one_key_copies_it(open_app, photo, clipboard):
    user = open_app()
    contents = QMimeData()
    contents.setUrls([QUrl.fromLocalFile(str(photo(4, name="车 é#1.PNG")))])
    either = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    drop = QDropEvent(QPointF(), either, contents, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    user.window.dropEvent(drop)
    user.sees("京A04048")
    user.press("Ctrl+C")
    assert clipboard.text() == "京A04048"
    assert drop.dropAction() == Qt.DropAction.CopyAction


def test_a_pasted_picture_is_read(open_app, photo, clipboard):
    user = open_app()
    user.press("Ctrl+V")
    assert "no picture" in user.window.statusBar().currentMessage()
    clipboard.setImage(QImage(str(photo(5))))
    user.press("Ctrl+V")
    user.sees("京A05058")
    user.press("Return")
    user.press("Ctrl+L")
    assert "save this picture as a file" in user.window.statusBar().currentMessage()


def test_a_file_that_has_changed_is_read_again_when_it_is_opened_again(open_app, photo):
    user = open_app(photo(1, name="latest.png")).waits()
    user.bench.open_paths([photo(25, name="latest.png")])
    user.sees("京A25258")
    assert [row.numbers for row in user.waits().rows] == [("京A25258",)]


def test_the_open_key_asks_for_photos(open_app, photo, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_, **__: ([str(photo(6))], ""))
    user = open_app()
    user.press("Ctrl+O")
    user.sees("京A06068")


def test_an_empty_folder_says_so(open_app, folder):
    user = open_app(folder).waits()
    assert "no photos or videos" in user.window.statusBar().currentMessage()


def test_bad_files_are_listed_with_their_cause(open_app, photo, folder):
    (folder / "1.jpg").write_bytes(b"")
    (folder / "2 <b>.jpg").write_text("not a picture")
    photo(3)
    user = open_app(folder).waits()
    assert user.bench.photo.problem.hint.text() == "the file is empty"
    assert user.stored == [("京A03038", "read")]
    user.bench.model.set_filter("failed")
    assert [row.error[:10] for row in user.rows] == ["the file i", "not a JPEG"]
    assert "&lt;b&gt;" in user.bench.model.index(1, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_clicking_quickly_shows_only_the_selected_photo(open_app, photo, folder, qtbot):
    paths = [photo(number) for number in range(1, 21)]
    user = open_app(folder).waits()
    selection, shown = user.bench.selection, []
    selection.plate_changed.subscribe(
        lambda _: shown.append((user.bench.photos.current, selection.record, selection.pixels))
    )
    for step in range(19):
        user.press("PgDown")
        user.until(lambda step=step: step % 3 or not selection.is_loading)  # most presses come in mid-load
    user.sees("京A20208")
    for entry, record, pixels in shown:
        assert record is None or (record.source.name, record.text) == (entry.source.name, entry.numbers[0])
        assert pixels is None or str(paths[pixels[0, 0, 0] // 8 - 1]) == entry.source.name


def test_clicking_an_outline_chooses_that_plate(open_app, photo, qtbot):
    user = open_app(photo(2, doubts=2)).waits()
    view = user.bench.photo.view
    qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.to_view(QPointF(100, 100)).toPoint())
    assert user.number == "京B02028"
    user.press("F4")
    assert user.number == "京A02028"


def test_only_the_rows_in_view_get_thumbnails(open_app, photo, monkeypatch, qtbot):
    user = open_app(photo(1)).waits()
    asked = []
    monkeypatch.setattr(
        "lprgui.gui.workbench.thumbnails.load_thumbnail",
        lambda path, _: asked.append(path) or user.bench.selection.pixels,
    )
    user.bench.rows.put(PhotoRow.of_file(Path(f"{number}.jpg")) for number in range(20_000))
    user.bench.photos.view.scrollToBottom()
    user.until(lambda: Path("19999.jpg") in asked)
    assert len(asked) < 40


def test_clearing_the_list_says_what_to_do_next(open_app, photo):
    user = open_app(photo(1)).waits()
    user.press("Ctrl+W")
    assert (user.rows, user.number) == ([], None)
    assert user.bench.photo.welcome.isVisible()
    assert user.stored == [("京A01018", "read")]
    user.bench.show_sample()
    user.until(lambda: user.number)


def test_a_record_whose_photo_has_gone_shows_its_plate(open_app, photo):
    user = open_app(photo(1)).waits()
    record = user.bench.selection.record
    user.press("Ctrl+W")
    photo(1).unlink()
    user.bench.show_record(record)
    user.sees("京A01018")
    height, width, _ = user.bench.photo.view.pixels.shape
    assert width / height == pytest.approx(440 / 140, abs=0.05)


@pytest.mark.parametrize(("seconds", "text"), [(0, "0:00"), (65, "1:05"), (754, "12:34"), (7265, "2:01:05")])
def test_clock(seconds, text):
    assert clock(seconds) == text
