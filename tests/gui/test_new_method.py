"""Follows "Add a classifier" in the manual, and uses the result everywhere."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from lprgui.cli.app import app
from lprgui.errors import InputError
from lprgui.files import RESOURCES
from lprgui.gui.evaluate.tab import EvaluateTab
from lprgui.gui.training.panel import TrainingPanel
from lprgui.learning import methods
from lprgui.learning.model_file import load_model
from lprgui.training.session import TrainingSession
from lprgui.training.sets import DIGITS_FOLDER

GUIDE = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8").partition("## Add a classifier")[2]


@pytest.fixture(autouse=True)
def guide_followed():
    names = {"__name__": "__main__"}
    exec(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1], names)
    exec(re.search(r"`(register\(\w+\))`", GUIDE)[1], vars(methods) | names)


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_commands_train_score_and_show_it(tmp_path):
    model = tmp_path / "mean.lprmodel"
    run("train", "mean", "rendered-digits", "--output", model, "--set", "augment_to=0")
    assert json.loads(run("evaluate", model, "rendered-digits-test", "-f", "json"))["accuracy"] > 0.9
    photo = RESOURCES / "samples" / "street.jpg"
    assert len(run("stages", photo, "--output", tmp_path, "--model", model).splitlines()) == 7
    del methods.METHODS["mean"]
    with pytest.raises(InputError, match="has no method “mean”"):
        load_model(model)


def test_the_window_trains_it_and_compares_it_with_the_built_in_models(qtbot):
    panel, tab = TrainingPanel(TrainingSession()), EvaluateTab()
    for widget in (panel, tab):
        qtbot.addWidget(widget)
        widget.show()
    tab.open_paths([DIGITS_FOLDER])
    panel.session.models.follow(tab.add_model)
    panel.form.methods.setCurrentText("Nearest mean")
    panel.start_action.trigger()
    qtbot.waitUntil(lambda: bool(tab.comparison.score), timeout=60_000)
    assert panel.status.text().startswith("Round 1 of 1 · Finished")
    assert tab.table.item(0, 0).text() == "Nearest mean"
    assert tab.comparison.score.evaluation.accuracy > 0.9
    tab.built_in_action.trigger()
    qtbot.waitUntil(lambda: tab.table.rowCount() == 6, timeout=60_000)
