"""All that a lesson holds."""

from dataclasses import dataclass, field
from pathlib import Path

from lprgui.engines import EngineSpec
from lprgui.learning.classifier import Classifier
from lprgui.teaching.choices import Choices
from lprgui.training.run import TrainingSetup

LESSON_SUFFIX = ".lprlesson"


@dataclass(frozen=True)
class SavedLesson:
    photos: tuple[Path, ...] = ()
    shown: Path | None = None  # one of the photos
    plate: int = 0  # the chosen one in it
    engine: EngineSpec = field(default_factory=EngineSpec)
    stage: str = "locate"
    is_open: bool = False  # the large view
    choices: Choices = field(default_factory=Choices)
    training: TrainingSetup = field(default_factory=TrainingSetup)
    trained: tuple[Classifier, ...] = ()
    own_models: tuple[Classifier, ...] = ()  # those that answer in the stages
