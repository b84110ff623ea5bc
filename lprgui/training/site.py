"""Teaches the deep reader a site, and tests what it has learnt. The window and the command line drive the same jobs."""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from lprgui.engines import EngineSpec
from lprgui.engines.deep import DeepEngine
from lprgui.engines.deep.decode import plate_of
from lprgui.engines.site.crops import LabelledCrop, cut_out
from lprgui.engines.site.fitting import NO_FILTER, Slots, Studies, fitting, studying
from lprgui.engines.site.model_file import MOST_PLATES, can_be_learnt
from lprgui.engines.site.reader import Adaptation, adapted_engine
from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.language import phrase, tr
from lprgui.plates.plate import Plate
from lprgui.records.history import History
from lprgui.samples.annotations import is_plate_shaped
from lprgui.training.plate_scores import PlateScores, ScoredPlate, answer_for, numbers_learnt_by
from lprgui.training.plate_sets import KnownPhoto, KnownPlate, PlateSet, plates_in

FEWEST_NUMBERS = 10
MOST_OF_A_NUMBER = 8

METHOD_NOTE = phrase("Each plate was read by a trial model that had not learnt its number.")
PRIVACY_NOTE = phrase(
    "The model's file holds a small picture and the number of each plate that it learnt from, so that it can learn "
    "again after an update. Share it only as you would share those photos."
)
_OVER_THE_LIMIT = phrase("Left out, as over {each} of one number or {most:,} in all: {count:,}.")
_UNUSABLE = phrase("Left out, as not found in the photo or for a hidden or unknown character: {count:,}.")


class CurvePoint(NamedTuple):
    """The shares of plates misread at one look. The first point is the shipped reader's."""

    training: float
    held_out: float


class TaughtReader(NamedTuple):
    adaptation: Adaptation
    crops: list[LabelledCrop]
    scores: PlateScores  # the present reader's and the new one's


def teaching_from(
    source: Path | History, present: EngineSpec
) -> Generator[object, None, tuple[TaughtReader, list[str]]]:
    """Also gives the notes on what was left out."""
    plates = plates_in(source)
    crops = yield from gathering(plates)
    return (yield from teaching(crops, present)), plates.notes


def gathering(plates: PlateSet) -> Generator[tuple[int, int], None, list[LabelledCrop]]:
    """Cuts out the plates that can be learnt from. Yields how many photos are done, out of how many."""
    taken: Counter[str] = Counter()
    left_out: Counter[str] = Counter()

    def cut(known: KnownPhoto) -> list[LabelledCrop]:
        crops, load = [], cache(known.load)
        for plate in known.plates:
            if taken[plate.text] == MOST_OF_A_NUMBER or taken.total() == MOST_PLATES:
                left_out[_OVER_THE_LIMIT] += 1
            elif can_be_learnt(plate.text) and (crop := _crop(load(), plate, known.numbers)):
                crops.append(crop)
                taken[plate.text] += 1
            else:
                left_out[_UNUSABLE] += 1
        return crops

    photos = yield from plates.working(cut)
    for note, count in left_out.items():
        plates.notes.append(tr(note).format(count=count, each=MOST_OF_A_NUMBER, most=MOST_PLATES))
    if len(taken) < FEWEST_NUMBERS:
        cause = phrase(
            "too few labels: it takes {least} different confirmed or corrected numbers, and there are {count}"
        )
        raise InputError(plates.name, cause, least=FEWEST_NUMBERS, count=len(taken))
    return [*chain(*photos)]


def teaching(
    crops: Sequence[LabelledCrop], present: EngineSpec
) -> Generator[tuple[int, int] | CurvePoint | None, None, TaughtReader]:
    """The model learns from every plate. Two trial models each hold out half of the numbers, and read those.

    Numbers that the present model has learnt would flatter it, so they are only learnt from.
    Yields how much of a step is done, out of how much, and each point of the curve.
    """
    present = present if present.engine == "deep" else EngineSpec()  # the classic engine would be too easy to beat
    known, numbers = numbers_learnt_by(present), {crop.text for crop in crops}
    held = numbers - known if len(numbers - known) > 1 else numbers
    half = {text: place % 2 for place, text in enumerate(sorted(held))}
    studies = yield from studying(crops)
    whole, *trials = yield from _fitting_side_by_side(studies, half)
    before, after = present.load(), list(map(adapted_engine, trials))
    assert isinstance(before, DeepEngine)
    scores = PlateScores()
    for place, crop in enumerate(crops):
        yield place, len(crops)
        if crop.text not in known:
            answers = (_answer(before, crop), _answer(after[half[crop.text]], crop))
            scores.plates.append(ScoredPlate("", crop.text, crop.jpeg, answers))
    return TaughtReader(whole, list(crops), scores)


def _fitting_side_by_side(
    studies: Studies, half: dict[str, int]
) -> Generator[CurvePoint | None, None, tuple[Adaptation, ...]]:
    """Gives the whole model, and the trial model that each half is held out from."""
    reader, site, _ = studies
    learnt = [site, *([each for each in site if half.get(each.text) != side] for side in (0, 1))]
    read = [site, *([each for each in site if half.get(each.text) == side] for side in (0, 1))]

    def point(misread: Iterable[int]) -> CurvePoint:
        training, *held_out = misread
        return CurvePoint(training / len(site), sum(held_out) / sum(map(len, read[1:])))

    yield point(Slots.of(reader, part, NO_FILTER, 1).misread() for part in read)
    fits, firsts, checks = [fitting(studies._replace(site=part)) for part in learnt], [], []
    for fit, part in zip(fits, read, strict=True):
        while not (first := next(fit)):
            yield None
        firsts.append(first)
        checks.append(Slots.of(reader, part, first.kernel, 1))
    for models in chain([tuple(firsts)], zip(*(filter(None, fit) for fit in fits), strict=True)):
        yield point(map(Slots.misread, checks, models))
    return models


def _crop(photo: Photo, plate: KnownPlate, labels: set[str]) -> LabelledCrop | None:
    if plate.corners:
        return cut_out(photo, plate.text, plate.corners)
    if found := answer_for(plate, EngineSpec().load().read(photo), labels):
        return cut_out(photo, plate.text, found.corners)
    return cut_out(photo, plate.text, UNIT_SQUARE * photo.size) if is_plate_shaped(photo.size) else None


def _answer(engine: DeepEngine, crop: LabelledCrop) -> Plate | None:
    return plate_of(output) if (output := crop.examined_by(engine)) else None
