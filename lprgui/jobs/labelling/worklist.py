"""The character samples of a set, as a labeller works through them. An edit costs the same in a set of any size."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import Enum

from lprgui.jobs.labelling.suggestions import Finding
from lprgui.language import phrase
from lprgui.samples.characters import cuts_in, labels_in, locate
from lprgui.samples.entries import BLANK, Entries, Entry
from lprgui.samples.labelset import LabelSet

_UNKNOWN = Finding()


class View(Enum):
    ALL = phrase("All")
    UNLABELLED = phrase("Unlabelled")
    DISPUTED = phrase("Model disagrees")
    DUPLICATES = phrase("Duplicates")


class Worklist:
    def __init__(self, labels: LabelSet) -> None:
        self._set = labels
        self._seen = dict(labels.entries)
        self._model_classes: set[str] = set()
        self._copies: dict[int, list[str]] = defaultdict(list)
        self.findings: dict[str, Finding] = {}
        self.disputed: set[str] = set()
        self.duplicates: set[str] = set()
        self._list()

    def size_of(self, view: View | str) -> int:
        """How many samples a view holds, or the class with this label."""
        sizes: dict[View | str, int] = {
            View.ALL: len(self.samples),
            View.UNLABELLED: len(self.samples) - len(self.labels),
            View.DISPUTED: len(self.disputed),
            View.DUPLICATES: len(self.duplicates),
        }
        return sizes[view] if view in sizes else self.counts[str(view)]

    def shown_in(self, view: View | str, *, least_certain_first: bool = False) -> list[str]:
        match view:
            case View.ALL:
                samples = self.samples
            case View.UNLABELLED:
                samples = [sample for sample in self.samples if sample not in self.labels]
            case View.DISPUTED:
                samples = [sample for sample in self.samples if sample in self.disputed]
            case View.DUPLICATES:
                return [sample for copies in self._copies.values() if len(copies) > 1 for sample in copies]
            case _:
                samples = [sample for sample in self.samples if self.labels.get(sample) == view]
        return sorted(samples, key=self._certainty) if least_certain_first else samples

    def finding(self, sample: str) -> Finding:
        return self.findings.get(sample, _UNKNOWN)

    def unexamined(self) -> list[str]:
        return [sample for sample in self.samples if sample not in self.findings]

    def entries_for(self, samples: Iterable[str]) -> Entries:
        """A copy of what another thread needs to cut these samples out."""
        return {file: self._set[file] for file, _ in map(locate, samples)} if self._has_cuts else {}

    def use_classes(self, classes: Iterable[str]) -> None:
        """Forget the findings, because another model will make them. It can dispute only the labels that it knows."""
        self._model_classes = set(classes)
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

    def update(self, files: Iterable[str]) -> tuple[list[str], list[str]]:
        """Follow an edit. Gives the samples with another label, and those that have come, gone or moved."""
        relabelled, reshaped = [], []
        for file in files:
            old, new = self._seen.get(file, BLANK), self._set[file]
            self._seen[file] = new
            before, after = labels_in(file, old), labels_in(file, new)
            relabelled += [(sample, after.get(sample)) for sample, _ in sorted(before.items() ^ after.items())]
            reshaped += [sample for sample, _ in _shapes(file, old).items() ^ _shapes(file, new).items()]
        for sample in reshaped:
            self._forget(sample)
        if reshaped or any(sample not in self._members for sample, _ in relabelled):
            self._list()
        else:
            for sample, label in relabelled:
                self._relabel(sample, label)
        for sample, _ in relabelled:
            self._judge(sample)
        return [sample for sample, _ in relabelled], reshaped

    def _list(self) -> None:
        files, entries = self._set.files, self._set.entries
        self._has_cuts = self._set.holds_photos or any(entry.cuts or entry.plates for entry in set(entries.values()))
        if self._has_cuts:
            self.samples, self.labels = [], {}
            for file in files:
                entry = self._set[file]
                self.samples += [file] * (not self._set.holds_photos or bool(entry.label)) + [*cuts_in(file, entry)]
                self.labels |= labels_in(file, entry)
        else:
            self.samples = files
            self.labels = {file: label for file in files if (label := entries.get(file, BLANK).label)}
        self._members = set(self.samples)
        self.counts = Counter(self.labels.values())

    def _relabel(self, sample: str, label: str | None) -> None:
        if old := self.labels.pop(sample, None):
            self.counts[old] -= 1
        if label:
            self.labels[sample] = label
            self.counts[label] += 1

    def _judge(self, sample: str) -> None:
        label = self.labels.get(sample)
        if label in self._model_classes and self.finding(sample).suggestion not in (None, label):
            self.disputed.add(sample)
        else:
            self.disputed.discard(sample)

    def _forget(self, sample: str) -> None:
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


def _shapes(file: str, entry: Entry) -> dict[str, object]:
    """Where each cut of a photo lies."""
    corners = tuple(plate.corners for plate in entry.plates or ())
    return {sample: (cut.edges, corners) for sample, cut in cuts_in(file, entry).items()}
