"""What the stages show just now: the plate, the instructor's choices and their own models."""

from dataclasses import dataclass, field, replace

from lprgui.learning.classifier import Classifier
from lprgui.teaching.lesson import Choices, Lesson, Subject


@dataclass
class StageState:
    subject: Subject | None = None
    choices: Choices = field(default_factory=Choices)
    own_models: tuple[Classifier, ...] = ()
    is_open: bool = False  # the large view

    def lesson(self) -> Lesson | None:
        return Lesson(self.subject, self.choices, self.own_models) if self.subject else None

    def show(self, subject: Subject) -> bool:
        """Says whether this is another plate than before."""
        old = self.subject
        if old and old.pixels is subject.pixels and (old.plate, old.number) == (subject.plate, subject.number):
            return False
        self.subject, self.choices = subject, replace(self.choices, marked=None, keep_corners=True)
        if not self.is_open:  # damage and a threshold set by hand would spoil an operator's next plate unseen
            self.choices = replace(self.choices, noise=0, blur=0, slant=0, darkness=0, threshold=None)
        return True
