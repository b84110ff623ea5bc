"""One training run: what to train, the job that trains it, and all that it has reported so far."""

import math
import time
from collections.abc import Generator, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

import numpy as np

from lprgui.language import phrase, tr
from lprgui.learning.classifier import Classifier, TrainingProgress
from lprgui.learning.methods import make_classifier, model_name
from lprgui.learning.progress import Generation, Insight, Pack
from lprgui.samples.dataset import CharacterSet
from lprgui.training.sample_map import Probe, SampleMap
from lprgui.training.sets import SetChoice
from lprgui.training.train import train

RunState = Literal["idle", "running", "paused", "stopped", "finished", "failed"]

_READING = phrase("Reading the samples")
_HEARTBEAT_SECONDS = 0.05
_WATCHED_SECONDS = 4
_LONGEST_DWELL_SECONDS = 0.15
_REPLAY_SPACING = 1.04
_MOST_REPLAY_BYTES = 100_000_000


@dataclass(frozen=True)
class TrainingSetup:
    method: str = "bp"
    preset: str = "tuned"
    samples: SetChoice = field(default=SetChoice("rendered-digits"))
    seed: int = 0
    edits: Mapping[str, Any] = field(default_factory=dict)  # the settings that depart from the preset

    @property
    def preset_name(self) -> str:
        return "edited" if self.edits else self.preset

    def classifier(self, labels: Sequence[str]) -> Classifier:
        return make_classifier(self.method, self.preset, sorted({*labels}), seed=self.seed, **self.edits)

    def name(self, labels: Sequence[str]) -> str:
        return model_name(self.classifier(labels), labels)


@dataclass(frozen=True)
class RunPlan:
    """What is known once the samples have been read."""

    classifier: Classifier  # with the run's settings, and never fitted
    samples: CharacterSet


def running(setup: TrainingSetup, slowly: bool) -> Generator[RunPlan | TrainingProgress | tuple[int, int], None, None]:
    """Yields the reading of the samples, the plan, and each step. Heartbeats come only as often as Stop needs."""
    samples = yield from setup.samples.reading()
    classifier = setup.classifier(samples.labels)
    yield RunPlan(type(classifier)(**classifier.get_params()), samples)
    yielded_at = stepped_at = -math.inf
    for progress in train(classifier, samples, setup.preset_name):
        if progress.errors:
            wait = _dwell(progress.step, classifier.most_steps) - (time.monotonic() - stepped_at)
            if slowly and wait > 0:
                time.sleep(wait)
            stepped_at = time.monotonic()
        if progress.errors or time.monotonic() - yielded_at > _HEARTBEAT_SECONDS:
            yield progress
            yielded_at = time.monotonic()


def _dwell(step: int, most_steps: int) -> float:
    """The least seconds for a step that a class should see. The first steps, where most happens, get the most."""
    return min(max(_WATCHED_SECONDS / most_steps, _LONGEST_DWELL_SECONDS / step), _LONGEST_DWELL_SECONDS)


class TrainingRun:
    def __init__(self, setup: TrainingSetup) -> None:
        self.setup = setup
        self.began = datetime.now()
        self.plan: RunPlan | None = None
        self.title = ""
        self.model: Classifier | None = None  # the best so far
        self.stage = _READING
        self.stage_starts: dict[str, int] = {}  # the first step of each stage that has steps
        self.errors = np.empty((0, 2))  # training and validation, for each step
        self.generations = np.empty((0, 3))  # best error, mean error and mutation rate
        self.tried = np.empty((0, 2))  # every C and γ
        self.insight: Insight | None = None
        self.map: SampleMap | None = None
        self.probe: Probe = 0
        self.replay: list[tuple[int, Classifier]] = []  # some of the steps, each with the best model until then
        self.replayed: int | None = None  # the place in `replay` that is shown, if not the present

    @property
    def steps(self) -> int:
        return len(self.errors)

    @property
    def file_name(self) -> str:
        return f"{Path(self.setup.method).stem}-{self.setup.preset_name}"

    def take(self, reports: Sequence[object]) -> None:
        errors, insights = [], []
        for report in reports:
            if isinstance(report, RunPlan):
                self.plan, self.title = report, model_name(report.classifier, report.samples.labels)
            elif isinstance(report, TrainingProgress):
                self.stage, self.model = report.stage, report.model
                if report.errors:
                    self.stage_starts.setdefault(report.stage, report.step)
                    errors.append(report.errors)
                    self._remember(report)
                    insights.append(report.insight)
                    self.insight = report.insight or self.insight
        self.errors = np.vstack([self.errors, *errors])
        self.generations = np.vstack([self.generations, *(astuple(i) for i in insights if isinstance(i, Generation))])
        self.tried = np.vstack([self.tried, *(i.positions for i in insights if isinstance(i, Pack))])

    @property
    def shown(self) -> tuple[int, Classifier | None]:
        """The step that the map and the diagram show, and its model."""
        return (self.steps, self.model) if self.replayed is None else self.replay[self.replayed]

    def _remember(self, progress: TrainingProgress) -> None:
        """Every one of the first steps, where most happens, and ever fewer of the later ones."""
        if not (self.plan and (model := progress.model)):
            return
        self.map = self.map or SampleMap(self.plan.samples, model)
        size = sum(array.nbytes for array in model.arrays_.values())
        is_due = not self.replay or progress.step >= _REPLAY_SPACING * self.replay[-1][0]
        if is_due and size * len(self.replay) < _MOST_REPLAY_BYTES:
            self.replay.append((progress.step, model))

    def describe(self, state: RunState) -> str:
        """Where the run stands, in two lines."""
        if state == "failed":
            return tr("Training could not go on.")
        doing = {"paused": tr("Paused"), "stopped": tr("Stopped before the first step.")}
        if not (self.plan and self.model):
            return doing.get(state, tr(self.stage) + "…")
        method, record, error = self.plan.classifier, self.model.record_, self.errors[-1, 0]
        doing["stopped"] = tr("Stopped, best kept")
        doing["finished"] = tr("Goal reached") if 0 < method.error_goal >= error else tr("Finished")
        place = tr("{step_name} {step:,} of {most:,}").format(
            step_name=tr(method.step_name), step=self.steps, most=max(method.most_steps, self.steps)
        )
        score = tr("Training error {error:.3g}").format(error=error)
        if "validation_accuracy" in record:
            score = tr("{share:.1f} % right on {count:,} held-out samples").format(
                share=100 * record["validation_accuracy"], count=record["validation_samples"]
            )
        return f"{place} · {doing.get(state, tr(self.stage))}\n{score}"

    def table(self) -> list[list[object]]:
        """A header, and a row for each step."""
        header: list[object] = [tr("Step"), tr("Training error"), tr("Validation error")]
        if len(self.generations):
            header += [tr("Best error"), tr("Mean error"), tr("Mutation rate")]
        figures = np.full((self.steps, 5), np.nan)
        figures[:, :2], figures[: len(self.generations), 2:] = self.errors, self.generations
        rows = enumerate(figures[:, : len(header) - 1].tolist(), 1)
        return [header, *([step, *("" if math.isnan(each) else each for each in row)] for step, row in rows)]
