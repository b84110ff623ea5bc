from contextlib import closing

from PySide6.QtWidgets import QFileDialog

from lprgui.engines import EngineSpec
from lprgui.files import RESOURCES
from lprgui.gui.settings import settings
from lprgui.gui.window import MainWindow
from lprgui.learning.methods import make_classifier
from lprgui.lessons.lesson_file import load_lesson
from lprgui.plates.render import render_character
from lprgui.records.history import History
from lprgui.teaching.choices import Choices
from lprgui.training.run import TrainingSetup

SETUP = TrainingSetup("rbf", "paper", seed=3)
MARKED = ((50.0, 40.0), (150.0, 40.0), (150.0, 80.0), (50.0, 80.0))


def prepare_a_lesson(user):
    stages, training = user.bench.lessons.stages, user.bench.lessons.training
    user.waits().bench.photos.step(1)
    user.sees("京A02028")
    training.session.setup = SETUP
    training.session.models.add(make_classifier("template").fit([*map(render_character, "3737")], list("3737")))
    stages.open_view("attention")
    stages.choose("blur", 0.4)
    stages.choose("marked", MARKED)


def expect_the_lesson(user):
    state, training = user.bench.lessons.stages.state, user.bench.lessons.training
    user.sees("京A02028")
    assert [row.title for row in user.rows] == ["1.png", "2.png"]
    assert (state.is_open, user.bench.lessons.stages.board.stage) == (True, "attention")
    assert state.choices == Choices(blur=0.4, marked=MARKED)
    assert (training.session.setup, training.form.methods.currentData()) == (SETUP, "rbf")
    assert [model.classes_.tolist() for model in state.own_models] == [["3", "7"]]


def test_a_lesson_is_saved_put_away_and_opened(open_app, engine, photo, folder, tmp_path, monkeypatch, statuses):
    photo(1), photo(2)
    settings.engine = EngineSpec("classic")
    user = open_app(folder, lessons=True)
    prepare_a_lesson(user)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "week 3"), ""))
    user.bench.lesson_files.save_action.trigger()
    user.until(lambda: any("week 3.lprlesson" in status for status in statuses))
    user.bench.lesson_files.new_action.trigger()
    state = user.bench.lessons.stages.state
    assert ([row.kind for row in user.rows], state.choices, state.own_models) == (["sample"], Choices(), ())
    assert user.bench.engines.deep.isChecked()
    user.bench.open_paths([tmp_path / "week 3.lprlesson"])
    expect_the_lesson(user)
    assert (settings.engine.engine, user.bench.engines.classic.isChecked()) == ("classic", True)


def test_the_window_comes_back_as_it_was_left(open_app, engine, photo, folder):
    photo(1), photo(2)
    prepare_a_lesson(user := open_app(folder, lessons=True))
    user.window.tabs.switch_to("history")
    user.close()
    expect_the_lesson(user := open_app(lessons=True))
    assert user.window.tabs.current == "history"


def test_coming_back_never_reads_a_deleted_photo_in_again_nor_keeps_a_number(open_app, engine, photo, folder):
    photo(1), photo(2), photo(3, name="京A03038.png")
    user = open_app(folder).waits()
    user.close()
    assert "03038" not in "".join(map(str, load_lesson(settings.last_lesson)[0].photos))
    with closing(History()) as history:
        history.delete(user.rows[0].ids)
    user = open_app()
    user.sees("京A02028")
    assert [text for text, _ in user.waits().stored] == ["京A02028", "京A03038"]


def test_hidden_teaching_panels_stay_hidden(open_app, engine, qtbot, empty_home):
    user = open_app(lessons=True)
    user.bench.lessons.stages.open_view()
    for switch in (user.bench.lessons.stages_switch, user.bench.lessons.training_switch):
        switch.trigger()
    user.close()
    qtbot.addWidget(window := MainWindow(empty_home))
    window.show()
    qtbot.waitUntil(lambda: window.workbench.selection.row is not None, timeout=20_000)
    lessons = window.workbench.lessons
    assert not any(part.isVisible() for part in (lessons.stages, lessons.stages.view, lessons.training))


def test_a_damaged_lesson_is_named_and_changes_nothing_but_a_damaged_last_one_is_passed_over(
    open_app, engine, messages
):
    settings.last_lesson.parent.mkdir(parents=True, exist_ok=True)
    settings.last_lesson.write_text("torn")
    user = open_app()
    user.until(lambda: user.rows)
    assert messages() == []
    user.bench.open_paths([settings.last_lesson])
    user.until(lambda: "last.lprlesson: not an lprgui lesson" in "".join(messages()))
    assert [row.kind for row in user.rows] == ["sample"]


def test_the_harder_samples_open_and_stay_out_of_the_history(open_app):
    user = open_app()
    user.bench.lesson_files.samples_action.trigger()
    user.until(lambda: "shadow.jpg" in [row.title for row in user.rows])
    assert user.waits().stored == []


def test_opening_one_digit_names_it(open_app):
    user = open_app(RESOURCES / "samples" / "digits" / "37.bmp", lessons=True)
    stages = user.bench.lessons.stages
    user.until(lambda: user.bench.reading.empty.title.text() == "One character: 7")
    assert not stages.strip.note.isVisible()
    stages.strip.tiles["segment"].click()
    assert stages.board.stage == "character"
