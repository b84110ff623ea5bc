"""Engines side by side on labelled plates: in the Evaluate tab, and before a model is taken into use."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lprgui.engines.spec import ENGINE_TITLES, EngineSpec
from lprgui.errors import InputError
from lprgui.language import tr
from lprgui.learning.model_file import load_model
from lprgui.records.history import History
from lprgui.training.held_out import numbers_learnt_in
from lprgui.training.plate_scores import PlateScores, flattery_note, numbers_learnt_by, scoring_plates
from lprgui.training.plate_sets import PlateSet, plates_in

_ENOUGH_PHOTOS = 400  # from each source, for a comparison that the user waits for


class ScoredEngines(NamedTuple):
    scores: PlateScores
    cautions: list[str]  # one for each engine
    notes: list[str]


class PlateComparison:
    def __init__(self) -> None:
        self.specs = [EngineSpec("deep"), EngineSpec("classic")]
        self.current = 0
        self.source: Path | History | None = None
        self.scored: ScoredEngines | None = None

    def add(self, specs: Iterable[EngineSpec]) -> None:
        """The last becomes the current one. A file that is added again is read afresh."""
        for spec in specs:
            self.specs = [*(each for each in self.specs if each != spec), spec]
            self.current, self.scored = len(self.specs) - 1, None

    def remove_current(self) -> None:
        del self.specs[self.current]
        self.current, self.scored = min(self.current, len(self.specs) - 1), None

    def scoring(self) -> Generator[tuple[int, int], None, ScoredEngines]:
        assert self.source
        return _scoring(list(self.specs), self.source)


def title_of(spec: EngineSpec) -> str:
    return " + ".join([tr(ENGINE_TITLES[spec.engine]), *(path.stem for path in spec.models)])


def open_specs(paths: Iterable[Path]) -> tuple[list[EngineSpec], list[InputError]]:
    """An engine for each model. A damaged file does not keep the others from opening."""
    opened, problems = [], []
    for spec in (EngineSpec.of(None, [path]) for path in paths):
        try:
            spec.load()
            opened.append(spec)
        except InputError as error:
            problems.append(error)
    return opened, problems


def comparing(
    models: Sequence[Path], present: EngineSpec, sources: Sequence[Path | History]
) -> Generator[tuple[int, int], None, tuple[EngineSpec, PlateScores]]:
    """The engine that these models make, scored beside the present one on the numbers that neither has learnt."""
    (new := EngineSpec.of(None, models)).load()
    taken, photos = numbers_learnt_by(new) | numbers_learnt_by(present), []
    classifiers = [load_model(path) for spec in (new, present) if spec.engine == "classic" for path in spec.models]
    for source in sources:
        if isinstance(source, Path):
            taken = taken.union(*(numbers_learnt_in(source, model) for model in classifiers))
        with suppress(InputError):  # such as a set of characters
            photos += plates_in(source).without(taken).photos[:_ENOUGH_PHOTOS]
        taken = taken.union(*(photo.numbers for photo in photos))
    return new, (yield from scoring_plates([present, new], PlateSet(tr("History"), photos)))


def _scoring(specs: list[EngineSpec], source: Path | History) -> Generator[tuple[int, int], None, ScoredEngines]:
    plates = plates_in(source)
    scores = yield from scoring_plates(specs, plates)
    return ScoredEngines(scores, [flattery_note(spec, scores) for spec in specs], plates.notes)
