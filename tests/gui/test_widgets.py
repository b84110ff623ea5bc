import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor

from lprgui.gui import theme
from lprgui.gui.widgets.corner_editor import CornerEditor
from lprgui.gui.widgets.photo_view import Outline
from lprgui.gui.widgets.pictures import to_image
from lprgui.gui.widgets.plot import Plot

BOX = ((200, 200), (600, 200), (600, 320), (200, 320))


@pytest.fixture
def editor(qtbot):
    editor = CornerEditor(can_draw=True)
    qtbot.addWidget(editor)
    editor.resize(400, 300)
    editor.set_photo(np.full((600, 800, 3), (10, 120, 200), np.uint8))
    editor.set_outlines([Outline(BOX, "京A12345")], 0)
    editor.show()
    return editor


def drag(qtbot, view, start, end):
    start, end = (view.to_view(QPointF(*point)).toPoint() for point in (start, end))
    qtbot.mousePress(view, Qt.MouseButton.LeftButton, pos=start)
    qtbot.mouseMove(view, end)
    qtbot.mouseRelease(view, Qt.MouseButton.LeftButton, pos=end)


@pytest.mark.parametrize(
    ("pixels", "expected"),
    [
        (np.ones((3, 5), bool), "#ffffff"),
        (np.full((3, 5), 128, np.uint8), "#808080"),
        (np.full((6, 10, 3), (1, 2, 3), np.uint8)[::2, ::2], "#010203"),
    ],
)
def test_arrays_keep_their_colours(pixels, expected):
    assert to_image(pixels).pixelColor(4, 2).name() == expected


def test_dragging_a_corner_reports_photo_pixels(qtbot, editor):
    with qtbot.waitSignal(editor.corners_changed) as changed:
        drag(qtbot, editor, BOX[2], (640, 360))
    assert changed.args == [0, (BOX[0], BOX[1], (640, 360), BOX[3])]


def test_an_outline_cannot_be_crossed_or_leave_the_photo(qtbot, editor):
    drag(qtbot, editor, BOX[0], (700, 500))
    assert editor.outlines[0].corners == BOX
    drag(qtbot, editor, (400, 260), (10, 260))
    assert editor.outlines[0].corners == ((0, 200), (400, 200), (400, 320), (0, 320))


def test_a_box_drawn_backwards_starts_at_its_top_left(qtbot, editor):
    with qtbot.waitSignal(editor.drawn) as drawn:
        drag(qtbot, editor, (500, 500), (300, 440))
    assert drawn.args == [((300, 440), (500, 440), (500, 500), (300, 500))]


def test_the_keyboard_nudges_one_corner(qtbot, editor):
    qtbot.keyClick(editor, Qt.Key.Key_Space)
    qtbot.keyClick(editor, Qt.Key.Key_Left)
    assert editor.outlines[0].corners == ((199, 200), *BOX[1:])


def test_zooming_keeps_the_point_under_the_mouse(editor):
    mouse = QPointF(150, 100)
    before = editor.to_photo(mouse)
    editor.zoom_by(3, mouse)
    assert (editor.to_photo(mouse) - before).manhattanLength() < 0.01
    assert editor.grab().toImage().pixelColor(390, 290) == QColor(10, 120, 200)


def test_icons_and_plots_follow_the_theme(qtbot):
    icon, plot = theme.icon("square"), Plot(legend=True)
    qtbot.addWidget(plot)
    for mode in ("dark", "light"):
        theme.apply(mode)
        assert icon.pixmap(24).toImage().pixelColor(12, 12) == theme.colour("text")
        assert plot.getAxis("left").textPen().color() == theme.colour("muted")
