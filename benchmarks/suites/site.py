"""What a site's labels gain, what they cost plates from elsewhere, and how long they take to learn."""

import time
import zlib
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from benchmarks.timing import report
from lprgui.files import read_json_lines
from lprgui.generators import finish

if TYPE_CHECKING:
    from benchmarks.spoiling import Shot
    from lprgui.engines import Engine
    from lprgui.training.plate_sets import PlateSet

app = typer.Typer()

# The site's plates, plates from far away, and a real site.
_DEV = ("dev/street dev/yellow dev/parking dev/traffic dev/tiny-crops", "dev/provinces", "dev/traffic")
_VALIDATION = (
    "train/parking-crops train/road-crops train/traffic-crops",
    "train/tight-crops train/province-crops",
    "train/traffic-crops",
)
_MOST_LABELS = 400


class Tally(NamedTuple):
    missed: int
    not_found: int
    wrong_unmarked: int


@app.command()
def site(
    data: Annotated[Path, typer.Argument(exists=True, help="The folder that holds dev and train.")],
    labels: Annotated[list[int], typer.Option(max=_MOST_LABELS)] = [25, 50, 100, 200, 400],  # noqa: B006
    cameras: Annotated[list[str] | None, typer.Option("--camera", help="By default, all.")] = None,
    plates: Annotated[int, typer.Option(help="How many other plates are read.")] = 300,
    validation: Annotated[bool, typer.Option(help="On the validation part of train, to choose settings by.")] = False,
    rest: Annotated[bool, typer.Option(help="Also wrong labels, near numbers, a real site and the time.")] = True,
) -> None:
    """Teach the reader simulated cameras. Times are processor time."""
    from lprgui.reading.pool import use_one_thread

    use_one_thread()
    import numpy as np

    from benchmarks.cameras import CAMERAS, through
    from benchmarks.spoiling import covered
    from lprgui.engines import EngineSpec

    own, far_away, real = ([data / name for name in names.split()] for names in (_VALIDATION if validation else _DEV))
    rng, shipped = np.random.default_rng(0), EngineSpec().load()
    numbers = {shot.text: shot.resized(min(shot.width, 125)) for shot in _shots(own)}
    shots = [numbers[text] for text in sorted(numbers, key=lambda text: zlib.crc32(b"site" + text.encode()))]
    far = list(_shots(far_away))
    print(f"{len(shots)} numbers. Missed (not found, wrong unmarked) at the site, then of {len(far)} from far away")
    far_before = _tally(shipped, far)
    hidden = [covered(shot, shot, rng)[0] for shot in far[:100]]
    report(f"of {len(hidden)} with a covered character, read with ?: shipped", _with_hidden(shipped, hidden))
    for name in cameras or CAMERAS:
        spoilt = [through(CAMERAS[name], shot, rng) for shot in shots[: _MOST_LABELS + plates]]
        later = spoilt[_MOST_LABELS:]
        _print(f"{name}, {len(later)} plates, shipped", _tally(shipped, later), far_before)
        lessons = {f"{count} labels": spoilt[:count] for count in labels}
        if rest:
            lessons["200 labels, 10 wrong"] = [
                shot._replace(text=_near(shot.text, place)) if place % 20 == 0 else shot
                for place, shot in enumerate(spoilt[:200])
            ]
        for lesson, labelled in lessons.items():
            _print(f"  {lesson}", _tally(engine := _taught(labelled), later), _tally(engine, far))
            if lesson == "200 labels":
                report(
                    "    reading time at the site, over the shipped",
                    _slowing(shipped, engine, later[:150]),
                    "times",
                    "1",
                )
                report("    reading time from far away", _slowing(shipped, engine, far[:150]), "times")
                report(f"    of {len(hidden)} with a covered character, read with ?", _with_hidden(engine, hidden))
    if rest:
        _residents(shipped)
        _real_site(shipped, real, far)
        _time(spoilt)


def _residents(shipped: "Engine") -> None:
    """Twenty residents come ten times each. Strangers' numbers differ from theirs by one character."""
    import numpy as np

    from benchmarks.cameras import through, torn_lines
    from benchmarks.spoiling import Shot
    from harness.scenes import some_numbers
    from lprgui.imaging.load import Photo
    from lprgui.plates import scenes
    from lprgui.plates.render import render_plate

    def shot(text: str) -> Shot:
        face, road = render_plate(text), scenes.street((200, 100))
        scenes.add_plate(road, face, corners := scenes.plate_corners(face, (100, 50), 110))
        return through(lambda pixels, rng: torn_lines(torn_lines(pixels, rng), rng), Shot(road, text, corners), rng)

    rng, residents = np.random.default_rng(0), some_numbers(20)
    engine = _taught([shot(text) for text in residents * 10])
    strangers = [shot(_near(text, turn)) for text in residents for turn in range(10)]
    for name, each in (("shipped", shipped), ("taught", engine)):
        bent = sum(plate.text in residents for one in strangers for plate in each.read(Photo(one.pixels)))
        report(f"of {len(strangers)} strangers, read as a resident: {name}", bent)


def _real_site(shipped: "Engine", folders: list[Path], far: Sequence["Shot"]) -> None:
    """Each half of the numbers is read in its own whole photos, after learning from the other half."""
    shots = list(_shots(folders))
    halves = [[shot for shot in shots if zlib.crc32(b"half" + shot.text.encode()) % 2 == side] for side in (0, 1)]
    for labelled, later in (halves, halves[::-1]):
        engine = _taught(labelled)
        before, after = _tally(shipped, later), _tally(engine, later)
        _print(f"{folders[0].name}, {len(later)} plates, shipped", before, _tally(shipped, far))
        _print(f"  {len(labelled)} labels", after, _tally(engine, far))
    report("    reading time, over the shipped", _slowing(shipped, engine, later[:40]), "times", "1")


def _time(spoilt: Sequence["Shot"]) -> None:
    from lprgui.engines import EngineSpec
    from lprgui.training.site import gathering, teaching

    for count, target in ((200, "10"), (2000, "ten times that")):
        began = time.process_time()
        plates = _as_set([spoilt[place % len(spoilt)] for place in range(count)])
        finish(teaching(finish(gathering(plates)), EngineSpec()))
        report(f"learning from {count:,} plates, with the comparison", time.process_time() - began, "s", target)


def _shots(folders: Iterable[Path]) -> Iterable["Shot"]:
    import numpy as np

    from benchmarks.spoiling import Shot
    from lprgui.deeptrain.data import is_held_out
    from lprgui.engines.site.model_file import can_be_learnt
    from lprgui.imaging.load import load_image
    from lprgui.imaging.warp import UNIT_SQUARE

    for folder in folders:
        for row in read_json_lines(folder / "labels.jsonl"):
            if folder.parent.name == "dev" or is_held_out(row):
                pixels = load_image(folder / row["file"])
                for plate in row["plates"]:
                    if can_be_learnt(plate["text"] or ""):
                        corners = plate.get("corners", UNIT_SQUARE * pixels.shape[1::-1])
                        yield Shot(pixels, plate["text"], np.array(corners, np.float32))


def _as_set(shots: Sequence["Shot"]) -> "PlateSet":
    from lprgui.imaging.load import Photo
    from lprgui.training.plate_sets import KnownPhoto, KnownPlate, PlateSet

    plates = [(KnownPlate(shot.text, tuple(map(tuple, shot.corners))), partial(Photo, shot.pixels)) for shot in shots]
    return PlateSet("", [KnownPhoto("", (plate,), load) for plate, load in plates])


def _taught(shots: Sequence["Shot"]) -> "Engine":
    from lprgui.engines.site.fitting import fit
    from lprgui.engines.site.reader import adapted_engine
    from lprgui.training.site import gathering

    return adapted_engine(fit(finish(gathering(_as_set(shots)))))


def _tally(engine: "Engine", shots: Sequence["Shot"]) -> Tally:
    from lprgui.imaging.load import Photo
    from lprgui.training.plate_scores import answer_for
    from lprgui.training.plate_sets import KnownPlate

    missed = not_found = unmarked = 0
    readings = {key: engine.read(Photo(pixels)) for key, pixels in {id(s.pixels): s.pixels for s in shots}.items()}
    for pixels, text, corners in shots:
        answer = answer_for(KnownPlate(text, tuple(map(tuple, corners))), readings[id(pixels)], set())
        if not answer or answer.text != text:
            missed, unmarked = missed + 1, unmarked + bool(answer and not answer.review)
            not_found += not answer
    return Tally(missed, not_found, unmarked)


def _slowing(shipped: "Engine", taught: "Engine", shots: Sequence["Shot"]) -> float:
    """They take turns, so that other work on the machine slows both alike."""
    from lprgui.imaging.load import Photo

    seconds = [0.0, 0.0]
    for place, shot in enumerate(shots):
        for turn in (place % 2, 1 - place % 2):
            began = time.process_time()
            (shipped, taught)[turn].read(Photo(shot.pixels))
            seconds[turn] += time.process_time() - began
    return seconds[1] / seconds[0]


def _with_hidden(engine: "Engine", shots: Sequence["Shot"]) -> int:
    from lprgui.imaging.load import Photo
    from lprgui.plates.alphabet import HIDDEN

    return sum(any(HIDDEN in plate.text for plate in engine.read(Photo(shot.pixels))) for shot in shots)


def _near(text: str, turn: int) -> str:
    """With a look-alike, or failing that another digit, in one place of the serial."""
    place = 2 + (turn + turn // 20) % 5
    alike = dict(zip("0123456789BDSZG", "D7Z8A6B1B88052C", strict=True))
    other = alike.get(text[place], "7") if turn % 10 < 5 else "3" if text[place] != "3" else "5"
    return text[:place] + other + text[place + 1 :]


def _print(title: str, own: Tally, far: Tally) -> None:
    cells = "".join(f"{each.missed:6} ({each.not_found:3}, {each.wrong_unmarked:2})" for each in (own, far))
    print(f"{title:44}{cells}", flush=True)
