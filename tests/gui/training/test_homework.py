import csv
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from lprgui.learning.methods import model_name
from lprgui.training import trained
from lprgui.training.sets import SetChoice

STARTER = Path(__file__).parents[3] / "docs" / "starter.py"


@pytest.fixture
def homework(tmp_path, monkeypatch):
    path = Path(shutil.copy(STARTER, tmp_path / "作业.py"))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
    return path


def test_a_student_trains_a_file_breaks_it_and_mends_it(user, homework, messages):
    user.form.methods.showPopup()
    for key in (Qt.Key.Key_End, Qt.Key.Key_Return):
        user.qtbot.keyClick(user.form.methods.view(), key)
    assert user.form.methods.currentText() == "作业.py"
    user.panel.start_action.trigger()
    assert user.models == [user.finish().model]
    assert not user.panel.results.save_action.isEnabled()
    assert not trained.recent_folder().exists()

    homework.write_text(STARTER.read_text("utf-8").replace("[16:]", "[99]"), "utf-8")
    user.panel.start_action.trigger()
    user.finish()
    assert "作业.py: line 12: IndexError" in messages()[0]

    homework.write_text(STARTER.read_text("utf-8").replace("return [", "return picture, # ["), "utf-8")
    user.panel.start_action.trigger()
    assert user.finish().model.record_["validation_accuracy"] > user.models[0].record_["validation_accuracy"]


def test_an_instructor_compares_settings_and_files_and_exports_the_result(user, homework, save_as, tmp_path):
    user.choose("template", "paper", templates=2)
    user.panel.compare_action.trigger()
    dialog = user.panel.comparing
    dialog.file_action.trigger()
    names = ["Template matching · Paper · templates=2", "作业.py"]
    for item in map(dialog.entries.item, range(dialog.entries.count())):
        if item.text() not in names:
            item.setCheckState(Qt.CheckState.Unchecked)
    dialog.seeds.setValue(2)
    dialog.start_action.trigger()
    user.until(dialog.start_action.isEnabled)
    assert list(map(model_name, user.models)) == names
    for name in ("scores.csv", "scores.png"):
        save_as(tmp_path / name)
        dialog.export_action.trigger()
    rows = list(csv.reader((tmp_path / "scores.csv").read_text("utf-8-sig").splitlines()))
    assert [row[:2] for row in rows[1:]] == [[name, "2"] for name in names]
    assert float(rows[1][2]) > 0.95 > float(rows[2][2])
    assert QImage(str(tmp_path / "scores.png")).width() > 1000

    dialog.training.chosen.emit(SetChoice("rendered-alphabet", group="letters"))
    assert user.panel.session.seed_plan.test == SetChoice("rendered-alphabet-test", group="letters")
    dialog.start_action.trigger()
    dialog.close()
    assert dialog.start_action.isEnabled()
