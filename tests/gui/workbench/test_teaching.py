import shutil

import pytest
from PySide6.QtWidgets import QFileDialog

from lprgui.engines import EngineSpec
from lprgui.engines.site.model_file import load_crops, save_site_model
from lprgui.gui.settings import settings
from lprgui.gui.widgets.comparison_dialog import ComparisonDialog
from lprgui.learning.methods import make_classifier
from lprgui.learning.model_file import save_model
from lprgui.plates.render import render_character
from lprgui.training.run import TrainingSetup
from lprgui.training.sets import DIGITS_FOLDER
from tests import sites


def concluded(user):
    [dialog] = [each for each in user.window.findChildren(ComparisonDialog) if each.isVisible()]
    user.qtbot.waitUntil(lambda: not dialog.task.running, timeout=100_000)
    return dialog


def in_label_tab(user, folder):
    user.window.tabs.switch_to("label")
    (tab := user.window.tabs.label).open_paths([folder])
    user.until(tab.teach_action.isEnabled)
    return tab


@pytest.fixture
def site_model(tmp_path):
    save_site_model(*sites.taught()[:2], tmp_path / "east.lprmodel")
    return tmp_path / "east.lprmodel"


def test_a_labeller_teaches_the_reader_uses_it_and_goes_back(open_app, tmp_path, monkeypatch, empty_home):
    user = open_app()
    in_label_tab(user, sites.save_set(tmp_path / "set", sites.LABELLED)).teach_action.trigger()
    dialog = concluded(user)
    assert dialog.verdict.text() == "The new model reads better."
    assert all(" of 40 right" in count.text() for count in dialog.counts)
    assert dialog.table.rows.plates
    assert dialog.points[-1].held_out < dialog.points[0].held_out
    assert settings.engine == EngineSpec()
    dialog.use_button.click()
    user.until(dialog.back_button.isVisible)
    assert len(load_crops(*settings.engine.models)) == 40
    assert settings.kept_engine == settings.engine
    assert user.bench.engines.taught.isChecked()
    dialog.back_button.click()
    assert settings.kept_engine == settings.engine == EngineSpec()
    dialog.close()
    monkeypatch.setattr("lprgui.gui.workbench.engine_menu.confirm", lambda *_: True)
    user.bench.engines.forget.trigger()
    user.until(lambda: not any(empty_home.rglob("site-*.lprmodel")))
    assert not user.bench.engines.taught.isEnabled()
    user.close()


def test_a_model_that_is_no_better_is_not_offered(open_app, tmp_path):
    user = open_app()
    in_label_tab(user, sites.save_set(tmp_path / "set", sites.LOCALS[:10], ghost=0)).teach_action.trigger()
    dialog = concluded(user)
    assert "too few labelled plates to tell" in dialog.verdict.text()
    assert (dialog.use_button.isVisible(), dialog.save_button.isVisible()) == (False, True)
    dialog.close()
    user.close()


def test_unchecked_readings_in_the_history_teach_nothing(open_app, tmp_path):
    user = open_app(sites.save_set(tmp_path / "set", sites.LOCALS[:12], ghost=0)).waits()
    user.until(lambda: len(user.stored) == 12)
    user.window.tabs.history.teach_action.trigger()
    dialog = concluded(user)
    assert dialog.verdict.text().endswith("confirmed or corrected numbers, and there are 0")
    dialog.close()
    user.close()


def test_the_next_run_reads_with_the_model_until_one_click_goes_back(open_app, site_model):
    settings.choose_engine(EngineSpec("deep", (site_model,)))
    settings.choose_engine(EngineSpec("classic"))
    settings.__init__()
    user = open_app()
    assert settings.engine.models == (site_model,)
    user.bench.engines.deep.trigger()
    user.until(lambda: settings.kept_engine == settings.engine == EngineSpec())
    user.bench.engines.taught.trigger()
    user.until(lambda: settings.kept_engine.models == (site_model,))
    user.close()


def test_a_kept_model_that_is_gone_is_named_and_the_shipped_reader_reads(open_app, tmp_path, messages):
    settings.site_model, settings.uses_site_model = str(tmp_path / "gone.lprmodel"), True
    user, said = open_app(is_active=False).waits(), []
    user.until(lambda: said.extend(messages()) or said)
    assert "gone.lprmodel: No such file" in said[0]
    user.until(lambda: user.number)
    user.close()


def test_a_worse_classifier_is_shown_to_be_so_before_it_reads(open_app, tmp_path):
    swapped = make_classifier("template", augment_to=0).fit([*map(render_character, "0123456789")], [*"1234567890"])
    save_model(swapped, path := tmp_path / "swapped.lprmodel")
    settings.last_set = str(sites.save_set(tmp_path / "set", sites.LOCALS[:8], ghost=0))
    user = open_app()
    user.bench.lessons.training.results.engine_requested.emit(path)
    dialog = concluded(user)
    assert (dialog.verdict.text(), dialog.use_button.text()) == ("The new model reads worse.", "Use it anyway")
    assert settings.engine == EngineSpec()
    dialog.use_button.click()
    assert (settings.engine.models, settings.kept_engine) == ((path,), EngineSpec())
    dialog.close()
    user.close()


def test_evaluate_scores_engines_on_plates_and_leads_to_a_mistake(open_app, tmp_path, site_model, monkeypatch):
    folder = sites.save_set(tmp_path / "set", ["京N3K579", "沪C2M468", sites.LABELLED[0]], ghost=0)
    shutil.copy(folder / "00.png", folder / "01.png")
    user = open_app()
    user.window.tabs.switch_to("evaluate")
    (tab := user.window.tabs.evaluate).open_paths([folder])
    user.until(lambda: tab.plates.isVisible() and not tab.busy)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(site_model)], ""))
    tab.plates.open_action.trigger()
    user.until(lambda: not tab.busy)
    assert [tab.plates.engines.item(2, column).text() for column in range(3)] == ["Deep engine + east", "2/3", "66.7 %"]
    assert "flatters" in tab.plates.caution.text()
    assert tab.plates.mistakes.current.label == "沪C2M468"
    tab.plates.label_action.trigger()
    label = user.window.tabs.label
    user.until(lambda: label.plates.isVisible() and label.plates.work.file == "01.png")
    user.close()


def test_after_training_on_a_set_evaluate_opens_on_its_held_out_samples(open_app, tmp_path):
    user, folder = open_app(lessons=True), shutil.copytree(DIGITS_FOLDER, tmp_path / "mine")
    session = user.bench.lessons.training.session
    session.setup = TrainingSetup("template", edits={"augment_to": 0})
    user.window.tabs.label.train_requested.emit(folder)
    user.qtbot.waitUntil(lambda: bool(session.models.models), timeout=100_000)
    user.window.tabs.switch_to("evaluate")
    comparison = user.window.tabs.evaluate.comparison
    user.until(lambda: comparison.score)
    record, score = session.run.model.record_, comparison.score
    assert (score.samples.folder, len(score.samples)) == (folder, record["validation_samples"])
    assert (score.evaluation.accuracy, score.is_flattered) == (pytest.approx(record["validation_accuracy"]), False)
    user.close()
