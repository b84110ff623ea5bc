"""The classic engine: how often each stage succeeds, how the segmenters and the methods compare, and its speed."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from benchmarks.timing import report
from lprgui.files import read_json_lines

if TYPE_CHECKING:
    from lprgui.imaging.chain import Trace
    from lprgui.plates.plate import Plate

app = typer.Typer()

Label = dict[str, Any]


@app.command()
def classic(
    folders: Annotated[list[Path], typer.Argument(exists=True, help="Folders of photos, each with a labels.jsonl.")],
    held_out: Annotated[bool, typer.Option(help="In training folders, take only the plates never learnt.")] = False,
) -> None:
    """Rates for locating, segmenting and reading, and the processor time from file to text."""
    import cv2

    from lprgui.training.corpus import is_held_out

    cv2.setNumThreads(1)
    for folder in folders:
        photos = {}
        for row in read_json_lines(folder / "labels.jsonl"):
            labels = [each for each in row["plates"] if each["text"] and (not held_out or is_held_out(each["text"]))]
            if labels:
                photos[folder / row["file"]] = labels
        print(f"{folder.name}: {sum(map(len, photos.values()))} plates")
        _rates(photos)
        _speed(list(photos))


def _rates(photos: dict[Path, list[Label]]) -> None:
    from lprgui.engines.classic import ClassicEngine
    from lprgui.imaging.chain import ChainSettings, trace_photo
    from lprgui.imaging.load import Photo
    from lprgui.plates.layouts import LAYOUTS

    engine = ClassicEngine()
    outcomes: dict[str, list[float]] = {}
    for path, labels in photos.items():
        photo = Photo(path)
        plates = engine.read(photo)
        for label in labels:
            plate = next((plate for plate in plates if _lies_on(plate, label)), None)
            right = plate is not None and plate.text == label["text"]
            scores: dict[str, float] = {"located": plate is not None, "read exactly": right}
            if plate:
                scores["wrong and not marked, of those located"] = not (right or plate.review)
                if right:
                    scores["marked, of those read exactly"] = plate.review
                trace = trace_photo(photo.pixels, plate.corners, LAYOUTS[plate.layout], ChainSettings(level=False))
                scores |= _by_method(trace, label["text"]) | _by_segmenter(trace, label["text"], "located")
                if "corners" in label:
                    trace = trace_photo(photo.pixels, label["corners"], trace.layout)
                    scores |= _by_segmenter(trace, label["text"], "labelled")
            for measure, score in scores.items():
                outcomes.setdefault(measure, []).append(score)
    for measure, values in outcomes.items():
        report(f"  {measure} ({len(values)} plates)", 100 * sum(values) / len(values), "%")


def _by_method(trace: "Trace", text: str) -> dict[str, float]:
    from lprgui.engines.classic.answers import Ensemble, ranked_answers, shipped_models

    answers = {model.method: ranked_answers(trace, Ensemble(model), 1) for model in shipped_models()}
    return {f"read by {name} alone": "".join(best.text for (best,) in each) == text for name, each in answers.items()}


def _by_segmenter(trace: "Trace", text: str, corners: str) -> dict[str, float]:
    """Nobody has marked the characters' boxes, so a cut is good if the right character is among its best three."""
    from lprgui.engines.classic.answers import Ensemble, ranked_answers
    from lprgui.imaging.segment import SEGMENTERS

    scores = {}
    for name in SEGMENTERS:
        answers = ranked_answers(replace(trace, settings=replace(trace.settings, segmenter=name)), Ensemble())
        good = sum(right in [each.text for each in best] for right, best in zip(text, answers, strict=False))
        scores[f"{corners} corners, {name}: characters cut"] = good / len(text)
        scores[f"{corners} corners, {name}: plates read"] = "".join(best[0].text for best in answers) == text
    return scores


def _lies_on(plate: "Plate", label: Label) -> bool:
    import numpy as np

    if "corners" not in label:
        return True
    middle = np.mean(plate.corners, axis=0)
    return bool((np.min(label["corners"], axis=0) <= middle).all() & (middle <= np.max(label["corners"], axis=0)).all())


def _speed(paths: list[Path]) -> None:
    import cv2
    import numpy as np

    import lprgui

    def cost(job: Callable[..., object], *arguments: object) -> float:
        start = time.process_time()
        job(*arguments)
        return time.process_time() - start

    # Each photo is decoded and read in turn, so that other work on the machine slows both alike.
    decoding = reading = 0.0
    for path in paths:
        decoding += min(cost(cv2.imdecode, np.fromfile(path, np.uint8), cv2.IMREAD_COLOR) for _ in range(2))
        reading += min(cost(lprgui.read, path, "classic") for _ in range(2))
    report("  time for a photo", 1000 * reading / len(paths), "ms")
    report("  over decoding alone", reading / decoding, "decodes", "6 on street photos")
