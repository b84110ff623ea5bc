"""The sample sets that can be trained and scored on: the user's own folders, and those that lprgui renders."""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from lprgui.errors import InputError
from lprgui.files import RESOURCES
from lprgui.language import phrase, tr
from lprgui.plates.alphabet import DIGITS, MILITARY_REGIONS, PROVINCES, SERIAL, USE_MARKS
from lprgui.samples import journal
from lprgui.samples.dataset import CharacterSet, reading_characters
from lprgui.samples.names import Numbering
from lprgui.training.rendering import photographed

DIGITS_FOLDER = RESOURCES / "samples" / "digits"

_SHAPES = SERIAL + PROVINCES + USE_MARKS + MILITARY_REGIONS  # what the shipped classifiers know; O is drawn as 0


@dataclass(frozen=True)
class RenderedSet:
    title: str  # a phrase
    characters: str
    each: int
    seed: int
    test: str | None = None  # for a training set, the set of other samples to score its models on


RENDERED_SETS = {
    "rendered-digits": RenderedSet(phrase("Digits, 00.bmp to 89.bmp"), DIGITS, 9, 1, "rendered-digits-test"),
    "rendered-alphabet": RenderedSet(phrase("Full alphabet"), _SHAPES, 24, 2, "rendered-alphabet-test"),
    "rendered-digits-test": RenderedSet(phrase("Digits, for testing"), DIGITS, 93, 3),
    "rendered-alphabet-test": RenderedSet(phrase("Full alphabet, for testing"), _SHAPES, 12, 4),
}

# The papers train a classifier for each of these.
CLASS_GROUPS: dict[str, tuple[str, Callable[[str], bool]]] = {
    "all": (phrase("All characters"), lambda _: True),
    "chinese": (phrase("Chinese characters"), lambda label: not label.isascii()),
    "letters": (phrase("Letters"), lambda label: label.isascii() and label.isalpha()),
    "digits": (phrase("Digits"), str.isdecimal),
    "letters-and-digits": (phrase("Letters and digits"), lambda label: label.isascii() and label.isalnum()),
}


_rendered: dict[str, CharacterSet] = {}


@dataclass(frozen=True)
class SetChoice:
    source: str | Path  # a key of `RENDERED_SETS`, or the user's own set
    numbering: Numbering = "last-digit"
    group: str = "all"  # a key of `CLASS_GROUPS`

    @classmethod
    def suited_to(cls, classes: list[str]) -> "SetChoice":
        """Rendered samples to score a model of these classes on."""
        groups = [key for key, (_, belongs) in CLASS_GROUPS.items() if all(map(belongs, classes))]
        group = next((key for key in groups if key != "all"), "all")
        return cls("rendered-digits-test") if group == "digits" else cls("rendered-alphabet-test", group=group)

    @property
    def title(self) -> str:
        if isinstance(self.source, str):
            return tr(RENDERED_SETS[self.source].title)
        name = "/".join(self.source.parts[-2:])
        return tr("{name}, in ten blocks").format(name=name) if self.numbering == "blocks" else name

    def labelled_at(self) -> int:
        """When the Label tab last wrote to the set, or 0."""
        if isinstance(self.source, Path):
            with suppress(OSError):
                return (self.source / journal.FILE_NAME if self.source.is_dir() else self.source).stat().st_mtime_ns
        return 0

    def reading(self) -> Generator[tuple[int, int], None, CharacterSet]:
        """The user's own set is read afresh each time, since its labels may have changed."""
        if isinstance(self.source, Path):
            return only((yield from reading_set(self.source, self.numbering)), self.group)
        if self.source not in _rendered:
            _rendered[self.source] = yield from reading_set(self.source)
        return only(_rendered[self.source], self.group)


def describe_size(samples: CharacterSet) -> str:
    return tr("{samples:,} samples in {classes} classes.").format(samples=len(samples), classes=len({*samples.labels}))


def reading_set(
    source: str | Path, numbering: Numbering = "last-digit"
) -> Generator[tuple[int, int], None, CharacterSet]:
    """A folder, or a name in `RENDERED_SETS`. Yields how many samples are done, out of how many."""
    if source == "rendered-digits":
        return replace((yield from reading_characters(DIGITS_FOLDER)), folder=Path(source), notes=[], numbering=None)
    if isinstance(source, str) and source in RENDERED_SETS:
        return (yield from rendering_set(source))
    return (yield from reading_characters(source, numbering))


def rendering_set(name: str) -> Generator[tuple[int, int], None, CharacterSet]:
    recipe, found = RENDERED_SETS[name], CharacterSet(Path(name))
    rng = np.random.default_rng(recipe.seed)
    for turn in range(recipe.each):
        yield turn * len(recipe.characters), recipe.each * len(recipe.characters)
        for character in recipe.characters:
            found.pictures.append(photographed(character, rng))
            found.labels.append(character)
            found.paths.append(found.folder / f"{turn}{character}")
            found.groups.append(f"{turn}{character}")
    return found


def only(samples: CharacterSet, group: str) -> CharacterSet:
    """The samples whose labels are in one of `CLASS_GROUPS`."""
    title, belongs = CLASS_GROUPS[group]
    if not any(map(belongs, samples.labels)):
        raise InputError(samples.folder, phrase("the set has no samples of the kind “{kind}”"), kind=tr(title))
    return with_labels(samples, belongs)


def with_labels(samples: CharacterSet, belongs: Callable[[str], bool]) -> CharacterSet:
    kept = [place for place, label in enumerate(samples.labels) if belongs(label)]
    return part_of(samples, kept)


def part_of(samples: CharacterSet, places: list[int]) -> CharacterSet:
    columns = ("pictures", "labels", "paths", "groups")
    return replace(samples, **{name: [getattr(samples, name)[place] for place in places] for name in columns})  # type: ignore[arg-type]
