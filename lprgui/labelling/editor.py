"""The open set. An edit shows at once, goes to the write queue at once, and can be undone."""

from collections import deque
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

from lprgui import write_queue
from lprgui.errors import InputError
from lprgui.events import Event
from lprgui.labelling.worklist import Worklist, WorklistChange
from lprgui.language import phrase, tr
from lprgui.samples.annotations import Annotations
from lprgui.samples.dataset import assume_numbering, some_of
from lprgui.samples.labelset import Holds, LabelSet
from lprgui.samples.names import Numbering
from lprgui.samples.writer import Edit, SaveResult


class LabelChange(NamedTuple):
    files: list[str]
    samples: WorklistChange
    reveal: bool  # the user should be shown where it is, as after an undo


def open_for_labelling(path: Path, holds: Holds | None = "guess", numbering: Numbering | None = None) -> Worklist:
    """`00.bmp`-style names count as labels only if a `numbering` is given."""
    write_queue.wait()  # the last edits may be to this very set
    labels = LabelSet(path, holds)
    if not labels.files:
        raise InputError(labels.folder, phrase("the folder holds no pictures"))
    if numbering:
        assume_numbering(labels, numbering)
    return Worklist(labels)


class LabelEditor:
    """Used from one thread, which calls `take_saves` whenever something that was `queued` is done."""

    labels: LabelSet
    worklist: Worklist

    def __init__(self) -> None:
        self.changed: Event[LabelChange] = Event()
        self.noticed: Event[str] = Event()  # what another window has done
        self.settling: Event[None] = Event()  # what is half typed should become an edit now
        self.queued: Event[Future[SaveResult]] = Event()
        self.is_open = False
        self.save_error: InputError | None = None  # while there is one, some edits are only in memory
        self.done: list[Edit] = []
        self.undone: list[Edit] = []
        self._saves: deque[tuple[Annotations, Future[SaveResult]]] = deque()

    def open(self, worklist: Worklist) -> None:
        self.labels, self.worklist, self.is_open = worklist.set, worklist, True
        self.save_error, self.done, self.undone, self._saves = None, [], [], deque()

    def edit(self, changes: Annotations) -> None:
        """Change any number of annotations, as one step."""
        if (edit := self.labels.edit_to(changes)).after:
            self.done.append(edit)
            self.undone.clear()
            self._apply(edit, reveal=False)

    def undo(self) -> None:
        self.settling.emit(None)
        self._reverse(self.done, self.undone)

    def redo(self) -> None:
        self._reverse(self.undone, self.done)

    def save(self) -> Future[SaveResult]:
        """Save what could not be saved before, and labels that were only assumed."""
        return self._follow({}, write_queue.submit(self.labels.writer.save, Edit({}, {})))

    def save_as(self, path: Path) -> Future[None]:
        moving = write_queue.submit(self.labels.writer.move_to, path)
        self.save()
        return moving

    def look_for_news(self) -> None:
        if self.is_open and not self._saves:
            self._follow({}, write_queue.submit(self.labels.writer.refresh))

    def finish_saving(self) -> InputError | None:
        """Before the set is left: wait for the edits that are on their way, and say why any cannot be saved."""
        self.settling.emit(None)
        if self.save_error or any(edited for edited, _ in self._saves):
            self.save().result()
            self.take_saves()
        return self.save_error

    def take_saves(self) -> None:
        while self._saves and self._saves[0][1].done():
            stored, clashes, self.save_error = self._saves.popleft()[1].result()
            news = {file: new for file, new in stored.items() if new != self.labels[file]}
            for edited, _ in self._saves:  # a later save will say what became of these
                news = {file: new for file, new in news.items() if file not in edited}
            if news:
                self._show(news, reveal=False)
                self.noticed.emit(tr("Another window changed the labels of {names}.").format(names=some_of([*news])))
            if clashes:
                notice = tr("Another window changed {names} first, so your change there was not made.")
                self.noticed.emit(notice.format(names=some_of(clashes)))

    def _reverse(self, source: list[Edit], target: list[Edit]) -> None:
        if source:
            before, after = source.pop()
            target.append(edit := Edit(after, before))
            self._apply(edit, reveal=True)

    def _apply(self, edit: Edit, *, reveal: bool) -> None:
        self._follow(edit.after, write_queue.submit(self.labels.writer.save, edit))
        self._show(edit.after, reveal=reveal)

    def _follow(self, edited: Annotations, saving: Future[SaveResult]) -> Future[SaveResult]:
        self._saves.append((edited, saving))
        self.queued.emit(saving)
        return saving

    def _show(self, changes: Annotations, *, reveal: bool) -> None:
        self.changed.emit(LabelChange([*changes], self.worklist.update(changes), reveal))
