"""Every tab is whole on a small screen, in both languages. A tab that is added to `TABS` is held to this too."""

import shutil

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLabel,
    QMenuBar,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QToolButton,
    QWidget,
)

from lprgui.engines.classic.answers import shipped_model
from lprgui.files import RESOURCES
from lprgui.gui import translation
from lprgui.gui.settings import settings
from lprgui.gui.tabs import TABS
from lprgui.gui.window import MainWindow
from lprgui.teaching.catalogue import STAGES

# What a title bar and a task bar leave of 1024 × 768, and of 1920 × 1080 at 200 %.
ROOMS = QSize(1024, 697), QSize(960, 469)
DIGITS = RESOURCES / "samples" / "digits"


def needed(widget):
    """The size in which all of a widget's text shows, or None if it shows no text of its own."""
    metrics = widget.fontMetrics()
    match widget:
        case QLabel() if widget.text() and widget.wordWrap():
            return QSize(widget.minimumSizeHint().width(), widget.heightForWidth(widget.width()))
        case QLabel() if "\n" in widget.text():
            return widget.sizeHint()
        case QToolButton() if widget.toolButtonStyle().name == "ToolButtonIconOnly" and not widget.icon().isNull():
            return widget.iconSize().boundedTo(widget.size())
        case QAbstractButton() if len(widget.text()) == 1:
            return metrics.tightBoundingRect(widget.text()).size() + QSize(6, 6)
        case QLabel() | QAbstractButton() if widget.text():
            return QSize(widget.sizeHint().width(), metrics.tightBoundingRect(widget.text()).height() + 2)
        case QTabBar() if widget.count():
            return widget.sizeHint()
        case QMenuBar():
            return widget.sizeHint()
        case QComboBox():
            widget.initStyleOption(option := QStyleOptionComboBox())
            parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
            frame = widget.width() - widget.style().subControlRect(*parts, widget).width()
            return QSize(metrics.horizontalAdvance(widget.currentText()) + frame, 0)
    return None


def room_of(widget):
    """What its parents leave of a widget. What can be scrolled to counts as shown."""
    shown, parent = widget.rect(), widget
    while parent := parent.parentWidget():
        if isinstance(area := parent.parentWidget(), QAbstractScrollArea) and parent is area.viewport():
            if area.horizontalScrollBar().isVisible():
                return shown.size()
            return QSize(
                (shown & QRect(-widget.mapTo(parent, QPoint()).x(), 0, parent.width(), 1)).width(), shown.height()
            )
        shown &= parent.rect().translated(-widget.mapTo(parent, QPoint()))
    return shown.size()


def clipped(window):
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and widget.window() is window and (size := needed(widget)):
            room = room_of(widget)
            if size.width() > room.width() + 2 or size.height() > room.height() + 2:
                text = widget.property("currentText") or widget.property("text") or type(widget).__name__
                yield text, f"needs {size.toTuple()}, and has {room.toTuple()}"


def test_the_check_notices_clipped_text(qtbot):
    qtbot.addWidget(window := QWidget())
    window.resize(200, 100)
    for text, place in {"whole": (0, 0, 100, 30), "far too long": (0, 30, 30, 30), "outside": (180, 0, 99, 30)}.items():
        QLabel(text, window).setGeometry(*place)
    window.show()
    assert [text for text, _ in clipped(window)] == ["far too long", "outside"]


def workbench(window, look, photos):
    lessons = window.workbench.lessons
    lessons.training.start_opening_run()
    look("the photo", once=lambda: lessons.stages.frame and lessons.training.trainer.run.model)
    lessons.training.trainer.stop()
    lessons.stages.choose("blur", 0.1)
    for stage in STAGES:
        lessons.stages.open_view(stage)
        look(stage)
    lessons.make_way()
    lessons.training.enlarge_action.trigger()
    look("training")
    lessons.make_way()
    for name, picture in {"digit": Image.open(DIGITS / "37.bmp"), "wall": Image.new("L", (300, 200))}.items():
        picture.save(path := photos / f"{name}.png")
        window.workbench.open_paths([path])
        look(name, once=lambda path=path: lessons.stages.frame and lessons.stages.frame.lesson.subject.path == path)
    window.workbench.clear()
    look("no photo")


def history(window, look, photos):
    look("the list", once=window.tabs.history.model.rowCount)
    window.tabs.history.table.selectRow(0)
    look("a record")


def evaluate(window, look, photos):
    window.tabs.evaluate.open_paths([DIGITS])
    window.tabs.evaluate.add_model(shipped_model("template"))
    look("scores", once=lambda: not window.tabs.evaluate.busy)


def label(window, look, photos):
    window.tabs.label.open_paths([photos])
    look("plates", once=lambda: not window.tabs.label.opener.task.running)
    window.tabs.label.open_paths([shutil.copytree(DIGITS, photos.with_name("digits"))])
    look("characters", once=lambda: not window.tabs.label.opener.task.running)


TOURS = {tour.__name__: tour for tour in (workbench, history, evaluate, label)}


@pytest.fixture(params=translation.LANGUAGES)
def language(request):
    translation.use_language(request.param)
    yield
    translation.use_language("en")


@pytest.mark.parametrize("tab", TABS)
def test_every_tab_is_whole_on_a_small_screen(tab, language, qtbot, empty_home, tmp_path):
    (photos := tmp_path / "photos").mkdir()
    shutil.copy(RESOURCES / "samples" / "street.jpg", photos)
    settings.show_stages = settings.show_training = tab == "workbench"
    qtbot.addWidget(window := MainWindow(empty_home, [photos]))
    window.show()
    qtbot.waitUntil(lambda: not window.workbench.batch.is_busy, timeout=120_000)
    window.tabs.switch_to(tab)
    faults = {}

    def look(view, once=lambda: True):
        qtbot.waitUntil(lambda: bool(once()), timeout=120_000)
        for room in ROOMS:
            for _ in range(3):  # each layout settles in a turn of its own
                window.resize(room)
                QApplication.processEvents()
            too_large = [("", f"the window needs {window.size().toTuple()}")] * (window.size() != room)
            for text, fault in [*too_large, *clipped(window)]:
                faults.setdefault(text, f"{view} at {room.toTuple()}: {text} {fault}")

    look("at first")
    if tab in TOURS:
        TOURS[tab](window, look, photos)
    window.close()
    qtbot.waitUntil(window.isHidden, timeout=120_000)
    assert not faults, "\n".join(faults.values())
