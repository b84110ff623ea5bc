import os
import re
import shutil
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QObject, Qt, QTimer
from PySide6.QtGui import QPainter, QRawFont, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QGraphicsScene,
    QGraphicsTextItem,
    QGraphicsView,
    QLabel,
    QMenu,
    QTabBar,
    QWidget,
)

from lprgui.files import RESOURCES
from lprgui.gui import translation
from lprgui.gui.window import MainWindow
from lprgui.language import tr
from lprgui.plates.typefaces import TEXT_FONT
from lprgui.records.lists import ListEntry
from lprgui.teaching.canvas import Canvas
from lprgui.teaching.catalogue import STAGES
from tools.translations import catalogues, literals, translations, update

AWKWARD = 'Open “{name}”…\n"a" & <b> \\ 100 %'

SHOWN = ("text", "title", "windowTitle", "toolTip", "placeholderText", "prefix", "suffix", "accessibleName")
NAMES = "lprgui Qt Python Otsu Sauvola Delta Excel Lines WebP EasyPR PaddleOCR English Language"
KEYS = "Ctrl Shift Alt Esc Del Ins PgUp PgDown"
PATH_OR_ADDRESS = re.compile(r"\S*[/\\]\S+[/\\]\S*|[\w*-]*\.\w+", re.ASCII)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    translation.use_language("en")


def fields(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def test_a_text_goes_from_the_code_through_the_catalogue_to_the_window(tmp_path, monkeypatch):
    code, catalogue = tmp_path / "code.py", tmp_path / "lprgui_zh_CN.ts"
    code.write_text(f"tr({AWKWARD!r}); phrase('Gone')", "utf-8")
    update(catalogue, tmp_path)
    tree = ElementTree.parse(catalogue)
    for element in tree.iter("translation"):
        element.text, element.attrib = "打开{name}", {}
    tree.write(catalogue, "utf-8")
    code.write_text(f"class Tab:\n    tr({AWKWARD!r} if x else 'New')", "utf-8")
    update(catalogue, tmp_path)
    assert translations(catalogue) == {AWKWARD: "打开{name}", "New": ""}
    monkeypatch.setattr(translation, "FOLDER", tmp_path)
    translation.use_language("zh_CN")
    assert (tr(AWKWARD), tr("New")) == ("打开{name}", "New")
    if os.name == "posix":  # Windows lets nobody change a catalogue that is in use
        code.write_text("tr('New')", "utf-8")
        update(catalogue, tmp_path)
        assert tr(AWKWARD) == "打开{name}"
    translation.use_language("en")
    assert tr(AWKWARD) == AWKWARD


@pytest.mark.parametrize("call", ['tr(f"{x} photos")', 'tr("a" + x)', 'phrase("{x}".format(x=1))'])
def test_a_text_that_is_pieced_together_is_refused(tmp_path, call):
    (tmp_path / "code.py").write_text(f"\n{call}")
    with pytest.raises(ValueError, match=r"code\.py:2"):
        literals(tmp_path)


@pytest.mark.parametrize(("system", "cancel"), [("zh_CN", "取消"), ("zh_TW", "取消"), ("de_DE", "Cancel")])
def test_qt_s_own_dialogs_follow_the_system(monkeypatch, system, cancel):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    translation.use_language("system")
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert buttons.buttons()[0].text().startswith(cancel)


@pytest.mark.parametrize("catalogue", catalogues(), ids=lambda path: path.stem)
def test_translations_are_compiled_keep_their_fields_and_fit_the_shipped_font(catalogue):
    translation.use_language(catalogue.stem.removeprefix("lprgui_"))
    done = {source: text for source, text in translations(catalogue).items() if text}
    font = QRawFont(str(TEXT_FONT), 12)
    assert [source for source, text in done.items() if tr(source) != text] == []
    assert [source for source, text in done.items() if fields(source) != fields(text)] == []
    assert {c for c in "".join(done.values()) if c.isprintable() and not font.supportsCharacter(ord(c))} == set()


@pytest.mark.parametrize("catalogue", catalogues(), ids=lambda path: path.stem)
def test_every_text_in_the_code_is_translated(catalogue):
    done = translations(catalogue)
    missing = {text: files for text, files in literals().items() if not done.get(text)}
    assert missing == {}, "see docs/translating.md"
    assert [text for text in done if text.endswith("…") != done[text].endswith("…")] == []
    assert [text for text in done if text.count("&") != done[text].count("(&")] == []


def is_english(text):
    plain = PATH_OR_ADDRESS.sub(" ", QTextDocumentFragment.fromHtml(text).toPlainText().replace("&", ""))
    return bool(set(re.findall("[A-Za-z]+[a-z]+[A-Z]*", plain)) - {*NAMES.split(), *KEYS.split()})


def texts_of(thing):
    """What a widget or an action holds for the user to read or hear."""
    yield from map(thing.property, SHOWN)
    match thing:
        case QTabBar():
            yield from map(thing.tabText, range(thing.count()))
        case QComboBox():
            yield from map(thing.itemText, range(thing.count()))
        case QGraphicsView():
            yield from (item.toPlainText() for item in thing.items() if isinstance(item, QGraphicsTextItem))
        case QAbstractItemView() if model := thing.model():
            columns = model.columnCount() if model.inherits("QAbstractTableModel") else 1
            for role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
                for column in range(columns):
                    yield model.headerData(column, Qt.Orientation.Horizontal, role)
                    yield from (model.index(row, column).data(role) for row in range(model.rowCount()))


class Proofreader:
    """Gathers every text that widgets hold, and every text that is painted."""

    def __init__(self, qtbot, monkeypatch):
        self.qtbot, self.texts, self.dialogs = qtbot, set(), set()
        for surface, name in ((QPainter, "drawText"), (Canvas, "text")):
            monkeypatch.setattr(surface, name, self._noting(getattr(surface, name)))

    @property
    def english(self):
        return sorted(filter(is_english, self.texts))

    def read(self, window, once=lambda: True):
        self.qtbot.waitUntil(lambda: bool(once()), timeout=120_000)
        window.grab()
        # The fields of a file dialog hold the names of files and folders.
        parts = (QLabel, QAbstractButton) if isinstance(window, QFileDialog) else (QObject,)
        for thing in (window, *(child for part in parts for child in window.findChildren(part))):
            if not isinstance(thing.parent(), QGraphicsScene):  # pyqtgraph's own menu, which is switched off
                self._note(texts_of(thing))

    def read_dialogs(self, window, *others):
        """Open, read and cancel the dialog of each entry in today's menus that ends in dots, and of `others`."""
        timer = QTimer(interval=10)
        timer.timeout.connect(self._cancel_dialog)
        timer.start()
        for action in list(entries(window.menus)):
            if action.text().endswith("…") or action.text() in map(tr, others):
                action.trigger()
                self._cancel_dialog()
        timer.stop()

    def _cancel_dialog(self):
        shown = (each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible())
        if dialog := QApplication.activeModalWidget() or next(shown, None):
            self.dialogs.add(dialog.windowTitle())
            self._note(dialog.nameFilters() if isinstance(dialog, QFileDialog) else ())
            self.read(dialog)
            dialog.reject()

    def _note(self, values):
        self.texts.update(value for value in values if isinstance(value, str))

    def _noting(self, draw):
        def note_and_draw(*arguments, **keywords):
            self._note(value for value in arguments if value not in ("left", "centre", "right"))
            return draw(*arguments, **keywords)

        return note_and_draw


def entries(menu):
    for action in menu.actions():
        if action.isVisible() and action.isEnabled():
            yield from (
                entries(QMenu.menuInAction(action)) if isinstance(QMenu.menuInAction(action), QMenu) else [action]
            )


@pytest.fixture
def proofreader(qtbot, monkeypatch):
    translation.use_language("zh_CN")
    return Proofreader(qtbot, monkeypatch)


def test_the_proofreader_notices_english_wherever_it_stands(qtbot, proofreader):
    class Painted(QWidget):
        def paintEvent(self, event):
            with QPainter(self) as painter:
                painter.drawText(0, 0, "3 ms")

    window = Painted(toolTip="<b>Bold</b>")
    qtbot.addWidget(window)
    QLabel("共 3 photos", window)
    QLabel("京N3K579 见 00.bmp (Ctrl+O)", window)
    QComboBox(window).addItems(["蓝牌", "yellow"])
    window.addAction("&Open")
    proofreader.read(window)
    assert proofreader.english == ["&Open", "3 ms", "<b>Bold</b>", "Open", "yellow", "共 3 photos"]


def test_no_english_shows_in_the_chinese_window(qtbot, proofreader, empty_home, tmp_path):
    photos, digits = tmp_path / "东门", tmp_path / "样本" / "数字"
    shutil.copytree(RESOURCES / "samples" / "digits", digits)
    photos.mkdir()
    shutil.copy(RESOURCES / "samples" / "street.jpg", photos)
    (photos / "torn.jpg").write_text("not a photo")
    window = MainWindow(empty_home, [photos])
    qtbot.addWidget(window)
    window.resize(1366, 768)
    window.show()
    tabs, bench, read = window.tabs, window.workbench, proofreader.read
    stages, training = bench.lessons.stages, bench.lessons.training

    read(window, once=lambda: stages.frame and not bench.batch.is_busy)
    proofreader.read_dialogs(window, "Keyboard shortcuts", "About lprgui")
    for stage in STAGES:
        stages.open_view(stage)
        read(window, once=lambda: not stages.busy and stages.frame.page)
    stages.close_view()

    training.enlarge_action.trigger()
    training.start_opening_run()
    read(window, once=lambda: training.trainer.run.model)
    training.trainer.stop()
    for method in range(training.form.methods.count()):
        training.form.methods.setCurrentIndex(method)
        read(window, once=lambda: not training.trainer.is_busy)

    tabs.switch_to("evaluate")
    read(window)
    tabs.evaluate.open_paths([digits])
    tabs.evaluate.add_model(training.trainer.run.model)
    read(window, once=lambda: not tabs.evaluate.busy)
    proofreader.read_dialogs(window)
    tabs.evaluate.built_in_action.trigger()
    read(window, once=lambda: tabs.evaluate.comparison.models[1:])

    window.history.lists.add("住户", [ListEntry("京N3K579", "三号楼")])
    tabs.switch_to("history")
    read(window, once=tabs.history.model.rowCount)
    tabs.history.table.selectRow(0)
    read(window)
    proofreader.read_dialogs(window)

    tabs.switch_to("label")
    read(window)
    tabs.label.open_paths([photos])
    read(window, once=lambda: tabs.label.plates.view.pixels is not None)
    tabs.label.open_paths([digits])
    read(window, once=lambda: not tabs.label.opener.task.running)
    proofreader.read_dialogs(window)

    assert not proofreader.english, "\n".join(proofreader.english)
    assert {tr("Input: the photo"), tr("Wolves, particles or individuals"), tr("Accuracy")} <= proofreader.texts
    assert {tr("About lprgui"), tr("Open models"), tr("Expiry"), tr("Labels from file names")} <= proofreader.dialogs
