import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QTabBar, QToolButton

from lprgui.gui.translation import use_language
from lprgui.labelling.worklist import View


@pytest.fixture(params=["en", "zh_CN"])
def language(request):
    use_language(request.param)
    yield
    use_language("en")


def clipped(tab):
    def is_clipped(widget):
        if isinstance(widget, QToolButton) and widget.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonIconOnly:
            return False
        if isinstance(widget, QLabel) and widget.wordWrap():
            return widget.heightForWidth(widget.width()) > widget.height()
        return widget.sizeHint().width() > widget.width()

    widgets = (widget for kind in (QAbstractButton, QComboBox, QLabel, QTabBar) for widget in tab.findChildren(kind))
    return [
        getattr(each, "text", each.objectName)() or each for each in widgets if each.isVisible() and is_clipped(each)
    ]


def test_every_page_is_whole_on_a_screen_of_1024_by_768(language, start, photos):
    user = start()

    def is_whole():
        assert not clipped(user.tab)

    user.tab.resize(1008, 620)
    user.tab.open_paths([photos.rename(photos.with_name("photos from the east gate, in the spring of this year"))])
    user.until(lambda: user.plates.work.file and user.plates.work.is_ready)
    user.qtbot.waitUntil(is_whole)
    user.press("Return", "Ctrl+K")
    user.until(lambda: user.worklist.total)
    for keys in ("PgUp", "Ctrl+G", "Ctrl+T"):
        user.press(keys)
        user.until(lambda: not user.tab.sheet.loader.survey.running)
        user.qtbot.waitUntil(is_whole)
    user.type("7")
    user.qtbot.waitUntil(lambda: user.tab.characters.question.isVisible() and not clipped(user.tab))
    user.tab.characters.filters.choose(View.DISPUTED)
    user.qtbot.waitUntil(is_whole)
    assert user.tab.size().toTuple() == (1008, 620)
