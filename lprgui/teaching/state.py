"""What the stages show just now: the plate, the stage, the instructor's choices and their own models."""

from dataclasses import dataclass, field, replace

import numpy as np

from lprgui.learning.classifier import Classifier
from lprgui.plates.plate import Point
from lprgui.teaching.choices import Choices
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.subject import Subject

_NO_PHOTO = np.zeros((3, 2, 3), np.uint8)


@dataclass
class StageState:
    subject: Subject | None = None
    stage: str = "locate"
    choices: Choices = field(default_factory=Choices)
    preview: tuple[str, object] | None = None  # a choice that is only pointed at
    own_models: tuple[Classifier, ...] = ()
    is_open: bool = False  # the large view

    def lesson(self) -> Lesson | None:
        choices = self.choices.changed(*self.preview) if self.preview else self.choices
        if not self.subject and self.is_open and self.stage == "character":  # drawing needs no photo
            return Lesson(Subject(_NO_PHOTO, None), replace(choices, blank_pad=True), self.own_models)
        return Lesson(self.subject, choices, self.own_models) if self.subject else None

    def show(self, subject: Subject) -> bool:
        """Says whether anything has changed."""
        old = self.subject
        if old and old.pixels is subject.pixels and old.plate == subject.plate:
            if old.number == subject.number:
                return False
        else:
            self.choices = self.choices.for_another_plate()
        self.subject, self.preview = subject, None
        return True

    def sketched(self, name: str, point: Point, *, is_new: bool) -> Choices:
        """The choices, with a point added to the last stroke of `name`, or to a new one."""
        strokes = getattr(self.choices, name)
        *earlier, last = (*strokes, ()) if is_new or not strokes else strokes
        return self.choices if last[-1:] == (point,) else self.choices.changed(name, (*earlier, (*last, point)))
