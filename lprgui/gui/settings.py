"""All that the window remembers between runs, and the engine that every tab reads with."""

import os
from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QByteArray, QSettings

from lprgui.engines import EngineSpec
from lprgui.events import Event

Value = TypeVar("Value")


class Stored(Generic[Value]):
    """An attribute that is stored under `key`. The keys are in users' files, so they stay as they are."""

    def __init__(self, key: str, default: Value) -> None:
        self._key, self._default = key, default

    def __get__(self, *_: object) -> Value:
        return _read(self._key, self._default)

    def __set__(self, _: object, value: Value) -> None:
        _store().setValue(self._key, value)


class Settings:
    theme = Stored("view/theme", "system")
    language = Stored("view/language", "system")
    tab = Stored("view/tab", "workbench")
    show_stages = Stored("view/stages", True)
    show_training = Stored("view/training", True)
    photo_folder = Stored("workbench/folder", "")
    export_folder = Stored("export/folder", "")
    lesson_folder = Stored("lesson/folder", "")
    unfinished = Stored[list[str]]("workbench/unfinished", [])  # paths that were being read
    is_resuming = Stored("workbench/resuming", False)  # at the start, it means that resuming them ended in a crash
    watched_folder = Stored("workbench/watched", "")  # read once, to become a gate
    watched_until = Stored("workbench/watched-until", 0.0)
    last_set = Stored("label/last_set", "")
    labels_kept_elsewhere = Stored[dict[str, str]]("label/kept_elsewhere", {})  # label files, by their photos' folder
    site_model = Stored("engine/site_model", "")  # the last that was used
    uses_site_model = Stored("engine/uses_site_model", False)

    def __init__(self) -> None:
        self._engine: EngineSpec | None = None
        self.engine_changed: Event[EngineSpec] = Event()

    @property
    def engine(self) -> EngineSpec:
        """Each run begins with the kept one, unless the Workbench brings back a lesson's classic engine."""
        self._engine = self._engine or self.kept_engine
        return self._engine

    @engine.setter
    def engine(self, spec: EngineSpec) -> None:
        self._engine = spec
        self.engine_changed.emit(spec)

    @property
    def kept_engine(self) -> EngineSpec:
        is_taught = self.uses_site_model and os.path.isfile(self.site_model)  # noqa: PTH113 (it never raises)
        return EngineSpec("deep", (Path(self.site_model),) if is_taught else ())

    def choose_engine(self, spec: EngineSpec) -> None:
        """The deep engine is kept for later runs, with its site model or without. The classic one is for a lesson."""
        is_new = spec != self.engine
        if spec.engine == "deep":
            self.uses_site_model = bool(spec.models)
            self.site_model = str(spec.models[0]) if spec.models else self.site_model
        if is_new or spec.models:  # a model's file may have changed
            self.engine = spec

    @property
    def last_lesson(self) -> Path:
        """The file that holds the Workbench as it was left."""
        return Path(_store().fileName()).with_name("last.lprlesson")

    def layout(self, name: str) -> QByteArray:
        """The window's place and size, or a splitter's panels, as Qt saved them."""
        return _read(f"layout/{name}", QByteArray())

    def keep_layouts(self, states: Mapping[str, QByteArray]) -> None:
        store = _store()
        for name, state in states.items():
            store.setValue(f"layout/{name}", state)


def _read(key: str, default: Value) -> Value:
    store, kind = _store(), type(default)
    # An INI file keeps plain values as text, and a list of one as its item.
    value = store.value(key, default, kind) if kind in (str, bool, int, list) else store.value(key)
    if kind is float:  # asked for one, PySide6 6.8 keeps only seven digits
        with suppress(ValueError):
            value = float(str(value))
    return value if isinstance(value, kind) else copy(default)


def _store() -> QSettings:
    """Written to the disk as it goes out of use, so a kill loses no setting."""
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "lprgui", "lprgui")


settings = Settings()
