import csv
import shutil
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QWheelEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from lprgui.gui.worker import running_threads, stop_tasks
from lprgui.learning.model_file import load_model
from lprgui.plates.render import render_character
from lprgui.training import trained
from lprgui.training.run import TrainingSetup
from lprgui.training.sets import DIGITS_FOLDER, SetChoice

PATIENCE = 60_000


def test_the_class_sees_both_errors_fall_towards_the_goal_line(user):
    run = user.train(epochs=25, goal=1e-4)
    training, validation = (curve.getData() for curve in user.panel.curve.plot.curves)
    assert training[0].tolist() == list(range(1, 26))
    assert 10 ** training[1] == pytest.approx(run.errors[:, 0])
    assert 10 ** validation[1] == pytest.approx(run.errors[:, 1])
    assert run.errors[-1, 0] < run.errors[0, 0] / 5
    assert user.panel.curve.plot.goal.isVisible()
    assert user.panel.status.text().startswith("Epoch 25 of 25 · Finished")
    assert user.models == [run.model]


def test_the_opening_run_draws_a_curve_and_hands_no_model_on(user):
    user.choose("bp", augment_to=0, epochs=3)
    user.panel.start_opening_run()
    assert user.finish().steps == 3
    assert not user.models
    assert not trained.recent_folder().exists()


def test_the_opening_run_gives_way_to_a_choice(user):
    user.panel.start_opening_run()
    assert user.form.methods.isEnabled()
    assert user.panel.start_action.isEnabled()
    user.choose("rbf")
    assert user.trainer.state == "stopped"


def test_each_press_of_step_trains_one_epoch_and_resume_goes_on(user):
    user.choose("bp", augment_to=40, epochs=12, goal=0)
    user.panel.step_action.trigger()
    user.until(lambda: user.trainer.state == "paused")
    assert user.trainer.run.steps == 1
    for _ in range(3):
        user.panel.step_action.trigger()
    user.until(lambda: user.trainer.state == "paused")
    assert user.trainer.run.steps == 4
    assert user.panel.start_action.text() == "Resume"
    user.panel.start_action.trigger()
    stepped = user.finish()
    assert np.array_equal(stepped.errors, user.train(augment_to=40, epochs=12, goal=0).errors)


def kept_models():
    return list(trained.recent_folder().glob("[0-9]*"))


def test_stop_keeps_the_best_model_so_far_and_unlocks_the_choices(user):
    user.start_endless_run()
    assert not user.form.methods.isEnabled()
    user.panel.pause_action.trigger()
    assert user.trainer.state == "paused"
    user.panel.stop_action.trigger()
    run, steps = user.trainer.run, user.trainer.run.steps
    assert user.models == [run.model]
    assert user.form.methods.isEnabled()
    assert "Stopped" in user.panel.status.text()
    user.until(lambda: not running_threads())
    assert run.steps == steps
    user.until(lambda: bool(kept_models()))
    (kept,) = kept_models()
    assert np.array_equal(load_model(kept).arrays_["weights"], run.model.arrays_["weights"])


def test_stop_before_the_first_step_offers_no_model(user):
    user.panel.start_action.trigger()
    user.panel.stop_action.trigger()
    assert user.panel.status.text() == "Stopped before the first step."
    assert not user.models
    assert not user.panel.results.save_action.isEnabled()


def test_closing_during_training_leaves_no_thread(user):
    user.panel.rereading.show_pictures([render_character("7")])
    user.start_endless_run()
    assert stop_tasks(user.panel, PATIENCE)
    user.panel.close()
    assert not running_threads()


def test_the_seed_decides_the_curve(user):
    first, again = user.train(epochs=5), user.train(epochs=5)
    user.form.seed.setValue(7)
    other = user.train(epochs=5)
    assert np.array_equal(first.errors, again.errors)
    assert not np.array_equal(first.errors, other.errors)
    assert other.model.seed == 7


def test_a_typed_setting_is_used_and_marked_until_the_preset_is_restored(user):
    user.panel.enlarge_action.setChecked(True)
    user.choose("bp", augment_to=0, epochs=2)
    goal = user.form.settings.editors["goal"]
    for typed, taken in (("2,5e-7", 2.5e-7), ("lots", 2.5e-7), ("nan", 2.5e-7), ("-3", 2.5e-7)):
        goal.lineEdit().setText(typed)
        user.qtbot.keyClick(goal, Qt.Key.Key_Enter)
        assert goal.value() == taken
    assert user.form.presets.currentText() == "Tuned *"
    user.panel.start_action.trigger()
    model = user.finish().model
    assert (model.goal, model.record_["preset"]) == (2.5e-7, "edited")
    user.form.reset_action.trigger()
    assert user.form.presets.currentText() == "Tuned"
    assert not user.panel.session.setup.edits


def test_the_form_shows_a_setup_that_is_put_into_the_session(user):
    setup = TrainingSetup("rbf", "paper", SetChoice("rendered-alphabet", group="letters"), 5, {"neighbours": 7})
    user.panel.session.setup = setup
    user.form.show_setup()
    assert (user.form.methods.currentData(), user.form.presets.currentText()) == ("rbf", "Paper *")
    assert (user.form.chooser.groups.currentData(), user.form.seed.value()) == ("letters", 5)
    assert user.panel.session.setup == setup


def test_every_preset_shows_its_settings_unchanged(user):
    for method in ("bp", "rbf", "genetic", "svm", "template"):
        user.pick(user.form.methods, method)
        for preset in map(user.form.presets.itemData, range(user.form.presets.count())):
            user.pick(user.form.presets, preset)
            assert not user.panel.session.setup.edits


def test_scrolling_the_settings_changes_none(user):
    user.panel.enlarge_action.setChecked(True)
    buttons = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
    for editor in user.form.settings.editors.values():
        QApplication.sendEvent(editor, QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, -120), *buttons))
    assert not user.panel.session.setup.edits


def test_the_paper_preset_follows_the_kind_of_characters(user, tmp_path):
    for label, file in (("A", "00.bmp"), ("B", "01.bmp")):
        (tmp_path / label).mkdir()
        shutil.copy(DIGITS_FOLDER / file, tmp_path / label)
    user.choose("bp", "paper", epochs=4)
    assert user.form.settings.editors["first_layer"].value() == 1
    user.panel.train_on(tmp_path)
    model = user.finish().model
    assert (model.classes_.tolist(), model.first_layer, model.epochs) == (["A", "B"], 13, 4)
    assert user.form.settings.editors["first_layer"].value() == 13
    assert "Validation" not in user.panel.curve.key.text()


def test_earlier_runs_stay_on_the_curve_until_they_are_dismissed(user):
    first = user.train(epochs=6)
    user.panel.overlay_action.setChecked(True)
    user.train(epochs=3)
    assert 10 ** user.panel.curve.plot.curves[0].getData()[1] == pytest.approx(first.errors[:, 1])
    user.panel.overlay_action.setChecked(False)
    assert [len(curve.getData()[0]) for curve in user.panel.curve.plot.curves if curve.xData is not None] == [3, 3]


def test_each_method_shows_its_own_idea(user):
    insights = user.panel.views.insights
    user.train("bp", epochs=2, first_layer=120)
    assert insights.mosaic.tiles.shape[2] == 120
    for method in ("rbf", "template"):
        run = user.train(method)
        assert insights.mosaic.tiles is run.insight.pictures
        assert not user.panel.grab().isNull()
    run = user.train("genetic", generations=4, population=8, hidden=4, finishing_epochs=3)
    assert insights.population.mean.getData()[1].tolist() == run.generations[:, 1].tolist()
    assert user.panel.curve.last_stage.getRegion() == (4, 7)
    assert not user.panel.grab().isNull()
    run = user.train("svm", pack=4, rounds=2)
    assert insights.pages.currentWidget() is insights.plane
    assert 10 ** np.column_stack(insights.plane.pack.getData()) == pytest.approx(run.insight.positions)
    assert not user.panel.grab().isNull()


def test_the_plate_is_read_again_and_marked_against_its_number(user):
    user.panel.rereading.expect("京273")
    user.panel.rereading.show_pictures([render_character(character) for character in "京274"])
    user.train("template")
    user.until(lambda: [each.label for each in user.panel.rereading.answers] == ["–", "2", "7", "4"])
    assert [each.verdict for each in user.panel.rereading.answers] == ["untaught", "right", "right", "wrong"]
    user.panel.rereading.show_pictures([render_character("5")])
    assert not user.panel.rereading.answers
    user.until(lambda: [each.label for each in user.panel.rereading.answers] == ["5"])


def test_a_model_is_saved_and_lent_to_the_classic_engine(user, save_as, tmp_path):
    model = user.train("template").model
    save_as(tmp_path / "我的 model")
    user.panel.results.save_action.trigger()
    user.until(lambda: user.said)
    with user.qtbot.waitSignal(user.panel.results.engine_requested, timeout=PATIENCE) as lent:
        user.panel.results.engine_action.trigger()
    for path in (tmp_path / "我的 model.lprmodel", lent.args[0]):
        assert np.array_equal(load_model(path).arrays_["templates"], model.arrays_["templates"])


def test_only_the_oldest_of_its_own_recent_models_are_removed(user, monkeypatch):
    model = user.train("template", "paper").model
    user.until(lambda: bool(kept_models()))
    monkeypatch.setattr(trained, "MOST_RECENT", 2)
    names = ["0-mine", *(f"299{year}-01-01-120000.000-bp-tuned" for year in range(3))]
    for name in names:
        trained.keep_recent(model, name)
    assert sorted(path.stem for path in trained.recent_folder().iterdir()) == [names[0], *names[2:]]


def test_the_curve_exports_in_each_format(user, save_as, tmp_path, messages):
    run = user.train(epochs=4)
    for name in ("curve.PNG", "curve.svg", "curve.csv", "missing/curve.png"):
        save_as(tmp_path / name)
        user.panel.results.export_action.trigger()
    assert QImage(str(tmp_path / "curve.PNG")).width() > 2 * user.panel.curve.width()
    assert "BP network" in "".join(ElementTree.parse(tmp_path / "curve.svg").getroot().itertext())
    rows = list(csv.reader((tmp_path / "curve.csv").read_text("utf-8-sig").splitlines()))
    assert np.array(rows[1:], float)[:, 1:].tolist() == run.errors.tolist()
    assert str(Path("missing/curve.png")) in messages()[0]


def test_a_set_with_one_class_gets_a_message_and_the_next_run_works(user, tmp_path, messages):
    (tmp_path / "7").mkdir()
    shutil.copy(DIGITS_FOLDER / "07.bmp", tmp_path / "7")
    user.panel.train_on(tmp_path)
    user.finish()
    assert "at least two different labels" in messages()[0]
    assert not user.models
    user.form.chooser.select("rendered-digits")
    assert user.train(epochs=2).steps == 2


def test_a_numbered_folder_names_its_strays_and_offers_both_numberings(user, tmp_path, monkeypatch):
    for number in range(20):
        shutil.copy(DIGITS_FOLDER / f"{number:02}.bmp", tmp_path)
    (tmp_path / "notes.docx").touch()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    sets = user.form.chooser.sets
    sets.activated.emit(sets.count() - 1)
    user.until(lambda: user.said)
    assert "notes.docx" in user.said[0]
    sets.activated.emit(sets.findText("ten blocks", Qt.MatchFlag.MatchContains))
    assert user.train("template").plan.samples.labels[:4] == ["0", "0", "1", "1"]


def test_no_two_actions_share_a_key_and_each_is_in_the_menu(user):
    actions = user.panel.menu_actions()
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    assert set(user.panel.actions()) <= set(actions)


def test_in_a_narrow_window_the_curve_gets_the_room_until_the_view_is_enlarged(user):
    user.panel.resize(820, 180)
    user.until(user.panel.views.inside.isHidden)
    user.panel.enlarge_action.setChecked(True)
    assert user.panel.views.inside.isVisible()
