"""Which engine reads, and with which weights."""

import hashlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

from lprgui.errors import InputError, blaming
from lprgui.files import MODELS
from lprgui.language import phrase
from lprgui.plates.plate import Plate

if TYPE_CHECKING:
    from lprgui.imaging.load import Photo

EngineName = Literal["deep", "classic"]

_SHIPPED_WEIGHTS = {"deep": "*.onnx", "classic": "classic/*.lprmodel"}


class Engine(Protocol):
    """Can be pickled, and called from many threads at once."""

    def read(self, photo: "Photo") -> list[Plate]:
        """Every plate in the photo, the most certain first. Works on one thread."""


@dataclass(frozen=True)
class EngineSpec:
    """Costs nothing to make: no file is read before `key` or `load`, which raise `InputError` for a bad one."""

    engine: EngineName = "deep"
    models: tuple[Path, ...] = ()  # the user's own classifiers

    def __post_init__(self) -> None:
        if self.engine not in _SHIPPED_WEIGHTS:
            raise InputError(self.engine, phrase("the engines are deep and classic"))
        if self.models and self.engine != "classic":
            raise InputError(self.models[0], phrase("only the classic engine takes a trained classifier"))

    @cached_property
    def key(self) -> str:
        """The engine and a hash of all its weights. A stored reading is reused only under the same key."""
        weights = hashlib.sha256()
        for path in (*sorted(MODELS.glob(_SHIPPED_WEIGHTS[self.engine])), *self.models):
            with blaming(path), path.open("rb") as file:
                weights.update(hashlib.file_digest(file, "sha256").digest())
        return f"{self.engine} {weights.hexdigest()[:16]}"

    def load(self) -> Engine:
        """Slow only the first time. To take up a model file that has changed, make a new spec."""
        return _load(self, self.key)


@lru_cache(4)
def _load(spec: EngineSpec, _key: str) -> Engine:
    if spec.engine == "classic":
        from lprgui.engines.classic import ClassicEngine

        return ClassicEngine(spec.models)
    from lprgui.engines.deep import DeepEngine

    return DeepEngine()
