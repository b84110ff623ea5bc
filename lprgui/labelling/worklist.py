"""The character samples of a set, as a labeller works through them. An edit costs the same in a set of any size."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from lprgui.labelling.suggestions import Finding, SamplePreview, classes_of, examine
from lprgui.language import phrase
from lprgui.learning.classifier import Classifier
from lprgui.samples.annotations import BLANK, NOT_A_CHARACTER, Annotation, Annotations
from lprgui.samples.characters import cuts_in, is_kept, labels_in, locate
from lprgui.samples.labelset import LabelSet

_UNKNOWN = Finding()
_PREVIEWS_KEPT = 1500


class View(Enum):
    ALL = phrase("All")
    UNLABELLED = phrase("Unlabelled")
    DISPUTED = phrase("Model disagrees")
    DUPLICATES = phrase("Duplicates")


class Order(Enum):
    NAME = phrase("By file name")
    DOUBT = phrase("Least certain first")
    CHARACTER = phrase("Grouped by character")


class WorklistChange(NamedTuple):
    relabelled: list[str]
    reshaped: list[str]  # they have other pixels, or have come or gone
    relisted: bool  # some have come or gone


class Worklist:
    def __init__(self, labels: LabelSet) -> None:
        self.set = labels
        self.model: Classifier | None = None
        self._model_classes: set[str] = set()
        self.previews: dict[str, SamplePreview] = {}  # of the samples that were lately in view
        self._copies: dict[int, list[str]] = defaultdict(list)
        self.findings: dict[str, Finding] = {}
        self.disputed: set[str] = set()
        self.duplicates: set[str] = set()
        self.labels: dict[str, str] = {}
        self._by_photo: dict[str, list[str]] = {}  # the samples of each photo that has any
        if labels.holds_photos:
            for file in filter(labels.annotations.__contains__, labels.files):
                self._by_photo[file] = self._samples_in(file, labels[file])
                self.labels |= labels_in(file, labels[file])
        elif labels.annotations:
            annotation_of = labels.annotations.get
            self.labels = {file: label for file in labels.files if (label := annotation_of(file, BLANK).label)}
        self.total = sum(map(len, self._by_photo.values())) if labels.holds_photos else len(labels.files)
        self.counts = Counter(self.labels.values())

    @property
    def is_examined(self) -> bool:
        return len(self.findings) >= self.total

    def size_of(self, view: View | str) -> int:
        """How many samples a view holds, or the class with this label."""
        match view:
            case View.ALL:
                return self.total
            case View.UNLABELLED:
                return self.total - len(self.labels)
            case View.DISPUTED:
                return len(self.disputed)
            case View.DUPLICATES:
                return len(self.duplicates)
        return self.counts[view]

    def shown_in(self, view: View | str, order: Order = Order.NAME) -> list[str]:
        """Copies always stand together, and the labels that the model doubts most lead those that it disputes."""
        if view is View.DUPLICATES:
            return [sample for copies in self._copies.values() if len(copies) > 1 for sample in copies]
        samples = self.set.files
        if self.set.holds_photos:
            samples = [sample for file in samples for sample in self._by_photo.get(file, ())]
        if view is View.DISPUTED:
            samples = sorted(filter(self.disputed.__contains__, samples), key=self._certainty)
        elif view is not View.ALL:
            wanted = None if view is View.UNLABELLED else view
            samples = [sample for sample in samples if self.labels.get(sample) == wanted]
        if order is Order.NAME:
            return samples
        return sorted(samples, key=self._certainty if order is Order.DOUBT else self._likeness)

    def finding(self, sample: str) -> Finding:
        return self.findings.get(sample, _UNKNOWN)

    def title_of(self, sample: str) -> str:
        """A cut is told by its plate's number, which changes with its label."""
        file, place = locate(sample)
        plates = self.set[file].plates or ()
        if len(place) < 2 or not (text := plates[place[0]].text if plates[place[0] :] else None):
            return sample
        return f"{file}   {text[: place[1]]}[{text[place[1] : place[1] + 1]}]{text[place[1] + 1 :]}"

    def accepted(self, sample: str, *, overrule: bool = False) -> str | None:
        """The label that a sample has once its suggestion is accepted. A person's own stays, unless `overrule`."""
        label = None if overrule and sample in self.disputed else self.labels.get(sample)
        return label or self.finding(sample).suggestion

    def unexamined(self) -> list[str]:
        return [] if self.is_examined else [sample for sample in self.shown_in(View.ALL) if sample not in self.findings]

    def has_preview(self, sample: str) -> bool:
        return sample in self.previews and sample in self.findings

    def examining(self, samples: Sequence[str]) -> Generator[list[SamplePreview], None, None]:
        """A job for another thread, with its own copy of where the samples are cut out."""
        photos = {file: self.set[file] for file, _ in map(locate, samples)} if self.set.holds_photos else {}
        return examine(self.set.folder, photos, samples, self.model)

    def keep(self, previews: Iterable[SamplePreview], in_view: Sequence[str]) -> None:
        if len(self.previews) > _PREVIEWS_KEPT + len(in_view):
            self.previews = {sample: self.previews[sample] for sample in in_view if sample in self.previews}
        self.previews |= {preview.sample: preview for preview in previews}

    def use_model(self, model: Classifier | None) -> None:
        """Forget the findings, because this model will make them. It can dispute only the labels that it knows."""
        self.model, self._model_classes = model, set(classes_of(model) if model else ())
        for known in (self.findings, self.disputed, self.duplicates, self._copies):
            known.clear()

    def record(self, sample: str, finding: Finding) -> None:
        if sample in self.findings:
            return
        self.findings[sample] = finding
        self._judge(sample)
        if finding.fingerprint is not None:
            copies = self._copies[finding.fingerprint]
            copies.append(sample)
            if len(copies) > 1:
                self.duplicates.update(copies[-2:])

    def update(self, changes: Annotations) -> WorklistChange:
        """Make these changes in the set, and follow them."""
        reshaped: list[str] = []
        relabelled, relisted = [], False
        steps = [(file, self.set[file], new) for file, new in changes.items() if self.set.has(file)]
        self.set.annotations |= changes
        for file, old, new in steps:
            before, after = self._samples_in(file, old), self._samples_in(file, new)
            if self.set.holds_photos:
                self._by_photo[file] = after
                self.total += len(after) - len(before)
                relisted |= before != after
                reshaped += {*before} ^ {*after} | {sample for sample, _ in _shapes(file, old) ^ _shapes(file, new)}
            labels = labels_in(file, new)
            for sample in dict.fromkeys(before + after):
                if self.labels.get(sample) != labels.get(sample):
                    self._relabel(sample, labels.get(sample))
                    relabelled.append(sample)
                elif sample in labels and is_kept(old, sample) != is_kept(new, sample):
                    self._judge(sample)
                    relabelled.append(sample)
        for sample in reshaped:
            self._forget(sample)
        return WorklistChange(relabelled, reshaped, relisted)

    def _samples_in(self, file: str, annotation: Annotation) -> list[str]:
        return [file] * bool(annotation.label) + [*cuts_in(file, annotation)] if self.set.holds_photos else [file]

    def _relabel(self, sample: str, label: str | None) -> None:
        if old := self.labels.pop(sample, None):
            self.counts[old] -= 1
        if label:
            self.labels[sample] = label
            self.counts[label] += 1
        self._judge(sample)

    def _judge(self, sample: str) -> None:
        label = self.labels.get(sample)
        differs = label in self._model_classes and self.finding(sample).suggestion not in (None, label)
        if differs and not is_kept(self.set[locate(sample)[0]], sample):
            self.disputed.add(sample)
        else:
            self.disputed.discard(sample)

    def _forget(self, sample: str) -> None:
        self.previews.pop(sample, None)
        self.disputed.discard(sample)
        if (fingerprint := self.findings.pop(sample, _UNKNOWN).fingerprint) is not None:
            copies = self._copies[fingerprint]
            copies.remove(sample)
            self.duplicates -= {sample, *(copies if len(copies) == 1 else ())}

    def _certainty(self, sample: str) -> float:
        """How sure the model is of the label, or else of its suggestion. What it has not seen yet comes last."""
        finding = self.findings.get(sample)
        if finding is None:
            return 2
        return -finding.confidence if sample in self.disputed else finding.confidence

    def _likeness(self, sample: str) -> tuple[bool, str, float]:
        """Each character's samples together, the clearest first, so that an odd one stands out at their end."""
        character = self.accepted(sample)
        return character in (None, NOT_A_CHARACTER), character or "", -self._certainty(sample)


def _shapes(file: str, annotation: Annotation) -> set[tuple[str, object]]:
    """Where each cut of a photo lies."""
    corners = tuple(plate.corners for plate in annotation.plates or ())
    return {(sample, (cut.edges, corners)) for sample, cut in cuts_in(file, annotation).items()}
