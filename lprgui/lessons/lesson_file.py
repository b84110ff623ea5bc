"""Lesson files: a zip of one JSON text and of model files. Opening one runs no code, and no student's file."""

import json
import os
import shutil
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import BaseModel, NonNegativeInt, ValidationError

from lprgui.engines import EngineName, EngineSpec
from lprgui.errors import InputError, blaming, check_size
from lprgui.files import RESOURCES, replacing
from lprgui.language import phrase
from lprgui.learning.classifier import Classifier
from lprgui.learning.methods import METHODS
from lprgui.learning.model_file import MAX_UNPACKED_BYTES, MODEL_SUFFIX, load_model, save_model
from lprgui.learning.settings import check_settings
from lprgui.lessons.saved import SavedLesson
from lprgui.samples.names import Numbering
from lprgui.teaching.catalogue import STAGES
from lprgui.teaching.choices import Choices
from lprgui.training.run import TrainingSetup
from lprgui.training.sets import CLASS_GROUPS, RENDERED_SETS, SetChoice

VERSION = 1

_FORMAT = "lprgui lesson"
_ABOUT = "lesson.json"
_MAX_ABOUT_BYTES = 50_000_000
_SHIPPED = "lprgui:"  # before a path among the shipped samples, which lie elsewhere on another computer
_SAMPLES = RESOURCES / "samples"


class _TrainingFields(BaseModel):
    method: str
    preset: str
    seed: NonNegativeInt
    edits: dict[str, Any]
    rendered: str | None  # a set's name, or else
    samples: str | None  # its path
    numbering: Numbering
    group: str


class _LessonFields(BaseModel):
    photos: list[str]
    shown: str | None
    plate: NonNegativeInt
    engine: EngineName
    engine_models: list[str]
    stage: str
    is_open: bool
    choices: Choices
    training: _TrainingFields
    trained: list[str]  # members of the zip
    own_models: list[str]


def save_lesson(lesson: SavedLesson, path: Path, scratch: Path | None = None) -> list[InputError]:
    """Gives what had to be left out. Photos in `scratch` would not outlast the program, so they are copied."""
    folder = path.absolute().parent
    models = dict.fromkeys((*lesson.trained, *lesson.own_models))
    members = {model: f"{number}{MODEL_SUFFIX}" for number, model in enumerate(models, 1) if model.storable}
    kept = {photo: folder / photo.name for photo in lesson.photos if photo.parent == scratch}

    def written(file: Path) -> str:
        file = kept.get(file, file).absolute()
        if file.is_relative_to(_SAMPLES):
            return _SHIPPED + file.relative_to(_SAMPLES).as_posix()
        return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()

    setup, source = lesson.training, lesson.training.samples.source
    fields = _LessonFields(
        photos=list(map(written, lesson.photos)),
        shown=written(lesson.shown) if lesson.shown else None,
        plate=lesson.plate,
        engine=lesson.engine.engine,
        engine_models=list(map(written, lesson.engine.models)),
        stage=lesson.stage,
        is_open=lesson.is_open,
        choices=lesson.choices,
        training=_TrainingFields(
            method=setup.method,
            preset=setup.preset,
            seed=setup.seed,
            edits=dict(setup.edits),
            rendered=source if isinstance(source, str) else None,
            samples=None if isinstance(source, str) else written(source),
            numbering=setup.samples.numbering,
            group=setup.samples.group,
        ),
        trained=[members[model] for model in lesson.trained if model in members],
        own_models=[members[model] for model in lesson.own_models if model in members],
    )
    text = json.dumps({"format": _FORMAT, "version": VERSION} | fields.model_dump(), ensure_ascii=False, indent=1)
    with blaming(path), TemporaryDirectory() as spare, replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        # A name that is not Unicode becomes JSON's own escape.
        archive.writestr(_ABOUT, text.encode(errors="backslashreplace"), zipfile.ZIP_DEFLATED)
        for model, name in members.items():
            save_model(model, Path(spare, name))
            archive.write(Path(spare, name), name)
        for photo, copy in kept.items():
            with replacing(copy) as picture:
                shutil.copyfile(photo, picture)
    cause = phrase("a student's model is not kept in a lesson; add the file and train it again")
    return [InputError(model.title, cause) for model in models if not model.storable]


def load_lesson(path: Path) -> tuple[SavedLesson, list[InputError]]:
    """All of the lesson that can be used here, and what cannot. Raises `InputError` if the file itself is bad."""
    problems: list[InputError] = []

    @contextmanager
    def optional() -> Iterator[None]:
        try:
            yield
        except InputError as error:
            problems.append(error)

    def located(text: str) -> Path:
        folder = _SAMPLES if text.startswith(_SHIPPED) else path.absolute().parent
        if not os.path.exists(file := folder / text.removeprefix(_SHIPPED)):  # noqa: PTH110 (this one never raises)
            raise InputError(file, phrase("No such file or directory"))
        return file

    models: dict[str, Classifier] = {}
    with _opened(path) as (archive, fields), TemporaryDirectory() as spare:
        for name in dict.fromkeys(fields.trained + fields.own_models):
            (file := Path(spare, f"model{MODEL_SUFFIX}")).write_bytes(archive.read(name))
            try:
                models[name] = load_model(file)
            except InputError as error:
                problems.append(InputError(f"{path}, {name}", error.template, **error.fields))
    photos: dict[str, Path] = {}
    for text in fields.photos:
        with optional():
            photos[text] = located(text)
    lesson = SavedLesson(
        tuple(photos.values()),
        photos.get(fields.shown or ""),
        fields.plate,
        stage=fields.stage,
        is_open=fields.is_open,
        choices=fields.choices,
        trained=tuple(models[name] for name in fields.trained if name in models),
        own_models=tuple(models[name] for name in fields.own_models if name in models),
    )
    with optional():
        (engine := EngineSpec(fields.engine, tuple(map(located, fields.engine_models)))).load()
        lesson = replace(lesson, engine=engine)
    with optional():
        lesson = replace(lesson, training=_setup(fields.training))
    with optional():
        lesson = replace(lesson, training=replace(lesson.training, samples=_samples(fields.training, located)))
    return lesson, problems


@contextmanager
def _opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, _LessonFields]]:
    try:
        with zipfile.ZipFile(path) as archive:
            check_size(path, sum(member.file_size for member in archive.infolist()), MAX_UNPACKED_BYTES)
            if _ABOUT not in archive.namelist():
                raise zipfile.BadZipFile
            check_size(path, archive.getinfo(_ABOUT).file_size, _MAX_ABOUT_BYTES)
            if (about := json.loads(archive.read(_ABOUT)))["format"] != _FORMAT:
                raise zipfile.BadZipFile
            if about["version"] > VERSION:
                raise InputError(path, phrase("a newer lprgui made this lesson; update lprgui to open it"))
            fields = _LessonFields.model_validate(about)
            if wrong := "stage" if fields.stage not in STAGES else fields.choices.out_of_range:
                raise ValueError(wrong)
            yield archive, fields
    except zipfile.BadZipFile as error:
        raise InputError(path, phrase("not an lprgui lesson, or a damaged one")) from error
    except InputError:
        raise
    except Exception as error:  # a zip or JSON of the wrong shape raises almost any type
        detail = ".".join(map(str, error.errors()[0]["loc"])) if isinstance(error, ValidationError) else str(error)
        cause = getattr(error, "strerror", None) or phrase("the lesson is damaged ({detail})")
        raise InputError(path, cause, detail=detail) from error


def _setup(fields: _TrainingFields) -> TrainingSetup:
    if fields.method not in METHODS:
        raise InputError(fields.method, phrase("a lesson never runs a student's file; add it in the training panel"))
    if unknown := fields.edits.keys() - (METHODS[fields.method]().get_params().keys() - {"seed"}):
        raise InputError(min(unknown), phrase("this method has no such setting"))
    setup = TrainingSetup(fields.method, fields.preset, seed=fields.seed, edits=fields.edits)
    check_settings(setup.classifier(()))
    return setup


def _samples(fields: _TrainingFields, located: Callable[[str], Path]) -> SetChoice:
    if fields.group not in CLASS_GROUPS or not (fields.samples or fields.rendered in RENDERED_SETS):
        raise InputError(f"{fields.rendered or fields.samples}, {fields.group}", phrase("this lprgui has no such set"))
    return SetChoice(
        located(fields.samples) if fields.samples else str(fields.rendered), fields.numbering, fields.group
    )
