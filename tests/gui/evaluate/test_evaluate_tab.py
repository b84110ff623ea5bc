import csv
import shutil
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from lprgui.gui.evaluate.tab import EvaluateTab
from lprgui.gui.evaluate.tables import percent
from lprgui.learning.methods import make_classifier
from lprgui.learning.model_file import save_model
from lprgui.samples.characters import relabelled
from lprgui.samples.dataset import load_characters
from lprgui.samples.labelset import LabelSet
from lprgui.training.sets import DIGITS_FOLDER, SetChoice
from lprgui.training.train import train


def trained(folder):
    return list(train(make_classifier("template", augment_to=0, validation=0), load_characters(folder)))[-1].model


@pytest.fixture(scope="module")
def model():
    return trained(DIGITS_FOLDER)


@pytest.fixture
def folder(tmp_path):
    """Two 2s and three 7s, and a 4 that is filed among the 7s."""
    for label, numbers in {"2": (2, 12), "7": (7, 17, 27, 4)}.items():
        (tmp_path / "set" / label).mkdir(parents=True)
        for number in numbers:
            shutil.copy(DIGITS_FOLDER / f"{number:02}.bmp", tmp_path / "set" / label)
    return tmp_path / "set"


@pytest.fixture
def settle(qtbot):
    return lambda tab: qtbot.waitUntil(lambda: not tab.busy, timeout=60_000)


@pytest.fixture
def tab(qtbot, model, folder, settle):
    tab = EvaluateTab()
    qtbot.addWidget(tab)
    tab.resize(1350, 680)
    tab.open_paths([folder])
    tab.add_model(model)
    assert not tab.busy  # nothing is scored out of sight
    tab.show()
    settle(tab)
    return tab


def texts(table):
    rows, columns = range(table.rowCount()), range(table.columnCount())
    return [[item.text() if (item := table.item(row, column)) else "" for column in columns] for row in rows]


def click(qtbot, table, row, column):
    place = table.visualRect(table.model().index(row, column)).center()
    qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)


def listed(tab):
    return sorted(tab.comparison.samples.paths[place].name for place in tab.mistakes.samples.places)


def test_accuracy_shows_overall_as_a_class_mean_and_for_each_class(tab):
    assert texts(tab.table)[0][2:4] == ["83.3 %", "87.5 %"]
    assert texts(tab.mistakes.classes) == [["7", "3/4", "75.0 %"], ["2", "2/2", "100.0 %"]]
    assert texts(tab.mistakes.matrix) == [["2", "", ""], ["", "", ""], ["", "1", "3"]]
    assert percent(0.99999) == "99.9 %"


def test_a_click_on_a_cell_or_a_class_shows_its_samples(tab, qtbot):
    assert listed(tab) == ["04.bmp"]
    click(qtbot, tab.mistakes.matrix, 0, 0)
    assert listed(tab) == ["02.bmp", "12.bmp"]
    click(qtbot, tab.mistakes.matrix, 0, 2)
    assert listed(tab) == []
    assert not tab.mistakes.label_action.isEnabled()
    click(qtbot, tab.mistakes.classes, 0, 0)
    assert listed(tab) == ["04.bmp", "07.bmp", "17.bmp", "27.bmp"]
    tab.mistakes.all_action.trigger()
    assert listed(tab) == ["04.bmp"]


def test_cells_keep_their_meaning_when_only_confused_classes_show(tab, qtbot):
    tab.mistakes.only_confused.click()
    assert texts(tab.mistakes.matrix) == [["", ""], ["1", "3"]]
    click(qtbot, tab.mistakes.matrix, 1, 0)
    assert tab.mistakes.samples_title.text() == "7 read as 4: 1"


def test_a_mistake_leads_to_the_label_tab_and_the_corrected_label_counts_on_return(tab, qtbot, folder, settle):
    with qtbot.waitSignal(tab.sample_chosen) as chosen:
        qtbot.keyClick(tab.mistakes.samples, Qt.Key.Key_Return)
    assert chosen.args == [folder, folder / "7" / "04.bmp", "last-digit"]
    tab.hide()
    tab.show()
    assert not tab.busy
    tab.hide()
    labels = LabelSet(folder)
    labels.edit(relabelled(labels.annotations, [("7/04.bmp", "4")]))
    tab.show()
    settle(tab)
    assert texts(tab.table)[0][2] == "100.0 %"
    assert tab.mistakes.samples_title.text() == "No mistakes"


def test_models_stand_side_by_side_and_a_damaged_file_is_named(tab, model, folder, tmp_path, settle, messages, qtbot):
    save_model(trained(folder), tmp_path / "<b>own.lprmodel")
    (tmp_path / "torn.lprmodel").write_bytes(b"PK")
    tab.add_model(model)
    tab.open_paths([tmp_path / "torn.lprmodel", tmp_path / "<b>own.lprmodel"])
    settle(tab)
    assert "torn.lprmodel" in messages()[0]
    assert [(row[0], row[2]) for row in texts(tab.table)][1:] == [("<b>own", "100.0 %")]
    assert "&lt;b&gt;own" in tab.robustness.key.text()
    assert "learnt from these very samples" in tab.caution.text()
    click(qtbot, tab.table, 0, 0)
    assert not tab.caution.text()
    assert listed(tab) == ["04.bmp"]
    tab.remove_action.trigger()
    settle(tab)
    assert [row[0] for row in texts(tab.table)] == ["<b>own"]
    assert listed(tab) == []
    tab.remove_action.trigger()
    assert tab.empty.isVisible()


def test_each_kind_of_damage_gets_a_curve_that_starts_at_the_plain_accuracy(tab):
    for column in tab.robustness.columns.values():
        levels, accuracies = column.plot.listDataItems()[0].getData()
        assert (levels[0], len(levels), accuracies[0]) == (0, len(column.examples), pytest.approx(5 / 6))


def test_a_folder_without_samples_clears_the_scores_and_says_why(tab, tmp_path, settle):
    (tmp_path / "empty").mkdir()
    tab.open_paths([tmp_path / "empty"])
    settle(tab)
    assert "holds no pictures" in tab.caution.text()
    assert not texts(tab.mistakes.matrix)
    assert not any(action.isEnabled() for action in tab.export_actions.values())


def test_at_first_a_model_is_scored_on_unseen_rendered_samples_of_its_own_kind(qtbot, model):
    tab = EvaluateTab()
    qtbot.addWidget(tab)
    tab.show()
    tab.add_model(model)
    qtbot.waitUntil(lambda: tab.comparison.score is not None, timeout=60_000)
    assert tab.comparison.score.evaluation.samples == 930
    assert not tab.mistakes.label_action.isEnabled()
    assert SetChoice.suited_to(["A", "B"]) == SetChoice("rendered-alphabet-test", group="letters")


def test_every_plot_and_table_exports_in_each_format(tab, tmp_path, monkeypatch):
    words = {"models": "83.3 %", "classes": "3/4", "confusion": "7", "robustness": "Slant"}
    rows = {}
    for name, action in tab.export_actions.items():
        for suffix in (".png", ".svg", ".csv"):
            path = tmp_path / f"{name}{suffix}"
            monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, path=path: (str(path), ""))
            action.trigger()
        assert not QImage(str(path.with_suffix(".png"))).allGray()
        assert words[name] in "".join(ElementTree.parse(path.with_suffix(".svg")).getroot().itertext())
        rows[name] = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
    assert float(rows["models"][1][2]) == pytest.approx(5 / 6)
    assert rows["classes"][2] == ["7", "4", "3", "0.75", "4"]
    assert rows["confusion"][3] == ["7", "0", "1", "3"]
    assert len(rows["robustness"]) == 1 + len(tab.comparison.damage_scores)
