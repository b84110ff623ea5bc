"""Saves and opens lessons, and brings the Workbench back as it was left."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QFileDialog

from lprgui import write_queue
from lprgui.errors import InputError
from lprgui.gui.events import listen, when_done
from lprgui.gui.settings import settings
from lprgui.gui.widgets.actions import make_action, separator
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.lessons.photos import HARD_SAMPLES, photos_of, rows_of
from lprgui.lessons.saved import LESSON_SUFFIX, SavedLesson
from lprgui.reading.row_reader import RowReader
from lprgui.reading.rows import PhotoRow
from lprgui.records.history import History

if TYPE_CHECKING:
    from lprgui.gui.workbench.tab import Workbench

_MOST_PROBLEMS_SHOWN = 6


class OpenedLesson(NamedTuple):
    lesson: SavedLesson
    rows: list[PhotoRow]
    problems: list[InputError]


class LessonFiles(QObject):
    def __init__(self, bench: "Workbench", history: History, scratch: Path) -> None:
        super().__init__(bench)
        self._bench, self._lessons, self._history, self._scratch = bench, bench.lessons, history, scratch
        self._awaited: SavedLesson | None = None  # until its photo has loaded
        self._opening = Task(self, succeeded=self._show_opened, failed=partial(show_error, bench))
        self._resuming = Task(self, succeeded=self._show_resumed)
        self._sampling = Task(self, succeeded=self._show_samples)
        action = partial(make_action, bench)
        self.samples_action = action(tr("Open the harder samples"), self._open_samples, icon="weather-night")
        self.new_action = action(tr("New lesson"), self._start_afresh, icon="file-outline")
        self.open_action = action(tr("Open a lesson…"), self._ask_to_open, icon="book-open-outline")
        self.save_action = action(tr("Save the lesson…"), self._ask_to_save, icon="content-save-outline")
        self.actions = [self.new_action, self.open_action, self.save_action]
        self._lessons.stages_menu.addActions([separator(self), self.samples_action])
        listen(self, bench.selection.loaded, self._finish_showing)

    def open(self, path: Path) -> None:
        self._resuming.cancel()
        self._opening.call(_opened, path, self._history)

    def resume(self, *, with_photos: bool) -> None:
        """Take up the last run's lesson. If it has no photos, the sample takes their place."""
        if self._opening.running:
            return
        if settings.last_lesson.exists():
            self._resuming.call(_resumed, self._history, with_photos)
        elif with_photos:
            self._bench.show_sample()

    def remember(self) -> None:
        if not self._resuming.running:
            write_queue.submit(_save_last, self._lesson(unasked=True), settings.last_lesson)

    def _lesson(self, *, unasked: bool = False) -> SavedLesson:
        state, session, selection = self._lessons.stages.state, self._lessons.training.session, self._bench.selection
        photos = photos_of(self._bench.rows.by_key.values(), unasked=unasked)
        shown = selection.row.source.path if selection.row else None
        return SavedLesson(
            photos,
            shown if shown in photos else None,
            selection.index,
            settings.engine,
            state.stage,
            state.is_open,
            state.choices,
            session.setup,
            tuple(session.models.models),
            state.own_models,
        )

    def _ask_to_open(self) -> None:
        if name := QFileDialog.getOpenFileName(self._bench, tr("Open a lesson"), settings.lesson_folder, _kind())[0]:
            settings.lesson_folder = str(Path(name).parent)
            self.open(Path(name))

    def _ask_to_save(self) -> None:
        offered = Path(settings.lesson_folder or Path.home(), tr("Lesson") + LESSON_SUFFIX)
        if path := ask_where_to_save(self._bench, tr("Save the lesson"), offered, {_kind(): LESSON_SUFFIX}):
            settings.lesson_folder = str(path.parent)
            saving = write_queue.submit(_save, self._lesson(), path, self._scratch)
            when_done(self, saving, partial(self._report, tr("Saved the lesson to {path}").format(path=path)))

    def _report(self, success: str, problems: Sequence[InputError]) -> None:
        show_status(success)
        if problems:
            heading = tr("Left out of the lesson: {count:,}").format(count=len(problems))
            show_error(self._bench, "\n".join([heading, "", *map(str, problems[:_MOST_PROBLEMS_SHOWN])]))

    def _open_samples(self) -> None:
        self._sampling.call(rows_of, sorted(HARD_SAMPLES.iterdir()), RowReader(self._history, settings.engine))

    @Slot(object)
    def _show_samples(self, rows: list[PhotoRow]) -> None:
        self._bench.rows.put(rows)
        self._bench.photos.select(rows[0].key)

    def _start_afresh(self) -> None:
        self._opening.cancel()
        self._resuming.cancel()
        site = settings.engine if settings.engine.engine == "deep" else SavedLesson().engine  # a gate may rely on it
        self._show_opened(OpenedLesson(SavedLesson(engine=site), [], []))

    @Slot(object)
    def _show_opened(self, opened: OpenedLesson) -> None:
        self._bench.clear()
        self._lessons.training.trainer.stop()
        for switch in (self._lessons.stages_switch, self._lessons.training_switch):
            switch.setChecked(True)
        self._set_up(opened.lesson)
        self._show_photos(opened)
        self._bench.batch.opened += [row.source.path for row in opened.rows if row.is_file]
        self._bench.batch.read_waiting()
        self._report("", opened.problems)

    @Slot(object)
    def _show_resumed(self, resumed: tuple[OpenedLesson, bool]) -> None:
        opened, with_photos = resumed
        is_classic = opened.lesson.engine.engine == "classic"  # the settings themselves keep a site model
        self._set_up(opened.lesson if is_classic else replace(opened.lesson, engine=settings.engine))
        if with_photos and not (self._bench.rows.by_key or self._bench.batch.is_busy):
            self._show_photos(opened)

    def _set_up(self, lesson: SavedLesson) -> None:
        stages, training = self._lessons.stages, self._lessons.training
        if lesson.engine != settings.engine:
            settings.engine = lesson.engine
        training.session.setup = lesson.training
        training.form.show_setup()
        training.form.chooser.chosen.emit(lesson.training.samples)  # to learn its classes
        training.session.models.models.clear()
        for model in lesson.trained:
            training.session.models.add(model)
        stages.use_model(*lesson.own_models)
        stages.set_up(lesson.stage, lesson.choices.for_another_plate())

    def _show_photos(self, opened: OpenedLesson) -> None:
        lesson, rows, _ = opened
        self._bench.rows.put(rows)
        shown = next((row for row in rows if row.source.path == lesson.shown), None)
        self._awaited = lesson if shown else None
        if rows:
            self._bench.photos.select((shown or rows[0]).key)
        else:
            self._bench.show_sample()
        if lesson.is_open and self._lessons.stages_switch.isChecked():
            self._lessons.stages.open_view()
        else:
            self._lessons.make_way()

    def _finish_showing(self, row: PhotoRow) -> None:
        """Marked corners and a drawing belong to one plate, which must be on show first."""
        lesson, self._awaited = self._awaited, None
        if lesson and row.source.path == lesson.shown:
            self._bench.selection.choose(lesson.plate)
            self._lessons.stages.set_up(lesson.stage, lesson.choices)


def _kind() -> str:
    return tr("Lessons ({patterns})").format(patterns=f"*{LESSON_SUFFIX}")


def _opened(path: Path, history: History, *, read_before: bool = False) -> OpenedLesson:
    from lprgui.lessons.lesson_file import load_lesson  # too slow for start-up

    lesson, problems = load_lesson(path)
    return OpenedLesson(
        lesson, rows_of(lesson.photos, RowReader(history, lesson.engine), read_before=read_before), problems
    )


def _resumed(history: History, with_photos: bool) -> tuple[OpenedLesson, bool]:
    """Nobody asked for this file, so whatever is wrong with it is no reason to greet the user with an error."""
    with suppress(InputError):
        return _opened(settings.last_lesson, history, read_before=True), with_photos
    return OpenedLesson(SavedLesson(), [], []), with_photos


def _save(lesson: SavedLesson, path: Path, scratch: Path | None = None) -> list[InputError]:
    from lprgui.lessons.lesson_file import save_lesson

    return save_lesson(lesson, path, scratch)


def _save_last(lesson: SavedLesson, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    _save(lesson, path)
