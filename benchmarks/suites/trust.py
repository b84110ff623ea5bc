"""How far the deep engine can be trusted: its accuracy by province and kind, its confidence, and its review mark."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
import typer

import lprgui
from benchmarks.spoiling import SPOILERS, Shot
from benchmarks.timing import report
from lprgui.deeptrain.data import is_held_out
from lprgui.files import read_json_lines
from lprgui.imaging.load import load_image
from lprgui.plates import damage, scenes
from lprgui.plates.alphabet import PROVINCES
from lprgui.plates.kinds import KINDS, Form, Kind
from lprgui.plates.numbers import random_number
from lprgui.plates.render import Finish, render_plate
from lprgui.plates.typefaces import Typeface, folder_typeface, font_typeface

app = typer.Typer()

Folders = Annotated[list[Path], typer.Argument(exists=True, help="Folders of photos, each with a labels.jsonl.")]
HeldOut = Annotated[bool, typer.Option(help="These are training folders: take their validation part.")]

_BANDS = (0, 0.4, 0.6, 0.8, 0.9, 0.97, 0.995, 1.001)


@app.command()
def rendered(
    count: Annotated[int, typer.Option(help="Photos for each province and each kind.")] = 200,
    glyphs: Annotated[Path | None, typer.Option(help="A folder of plate glyphs, to draw every other plate.")] = None,
) -> None:
    """Worn but legible rendered plates, on cars, by province and by kind."""
    rng = np.random.default_rng(2027)
    typefaces = [font_typeface(), *([folder_typeface(glyphs, "140_")] if glyphs else [])]
    small = KINDS["small"]
    groups = {province: (small, [Form(f"{province}osssss")]) for province in PROVINCES}
    for name, (kind, forms) in (groups | {kind.name: (kind, kind.forms) for kind in KINDS.values()}).items():
        right = 0
        for index in range(count):
            form = forms[rng.integers(len(forms))]
            text = random_number(form, rng)
            photo = _photo(text, (kind, form), typefaces[index % len(typefaces)], rng)
            right += text in [plate.text for plate in lprgui.read(photo)]
        report(name, 100 * right / count, "% right", "98")


def _photo(text: str, design: tuple[Kind, Form], typeface: Typeface, rng: np.random.Generator) -> np.ndarray:
    face = render_plate(text, design, typeface=typeface, finish=Finish.random(rng))
    scene = scenes.street((480, 360), int(rng.integers(2**31)))
    centre, width = (rng.uniform(120, 360), rng.uniform(120, 280)), rng.uniform(90, 180)
    corners = scenes.plate_corners(face, centre, width, roll=rng.uniform(-12, 12), yaw=rng.uniform(-30, 30))
    scenes.add_vehicle(scene, face, corners, rng.uniform(20, 235, 3).tolist())
    soft = cv2.convertScaleAbs(cv2.GaussianBlur(scene, (0, 0), rng.uniform(0.4, 1)), alpha=rng.uniform(0.4, 1.1))
    return damage.add_noise(soft, rng.uniform(0, 0.05), rng)


@app.command()
def trust(
    folders: Folders,
    held_out: HeldOut = False,
    plot: Annotated[Path | None, typer.Option(help="Draw accuracy against confidence in this SVG file.")] = None,
) -> None:
    """Confidence against accuracy, the review mark, and the same photos with their plates painted out."""
    readings: list[tuple[float, bool]] = []
    counts: dict[str, int] = defaultdict(int)
    for path, labels in _labelled(folders, held_out):
        plates = lprgui.read(path)
        for label in (label for label in labels if label["text"]):
            counts["plates"] += 1
            if plate := _reading_of(label, plates):
                is_right = plate.text == label["text"]
                readings += [(plate.confidence, is_right)] * _is_number(plate)
                counts["wrong and unmarked"] += not is_right and not plate.review
                counts["right but marked"] += is_right and plate.review
        if labels and all("corners" in label for label in labels):
            counts["emptied"] += 1
            counts["invented"] += any(not plate.review for plate in lprgui.read(_emptied(path, labels)))

    for name, target in (("wrong and unmarked", "0.2"), ("right but marked", "4")):
        report(f"{name}: {counts[name]} of {counts['plates']}", 100 * counts[name] / counts["plates"], "%", target)
    if counts["emptied"]:
        name = f"an unmarked reading with the plates painted out: {counts['invented']} of {counts['emptied']}"
        report(name, 100 * counts["invented"] / counts["emptied"], "%", "2")
    bands = [np.array([each for each in readings if low <= each[0] < high]) for low, high in pairwise(_BANDS)]
    points = [(*band.mean(0), len(band)) for band in bands if len(band)]
    for confidence, accuracy, count in points:
        report(f"{count} readings, {100 * confidence:.1f} % confident", 100 * accuracy, "% right")
    if plot:
        plot.write_text(_chart(points), "utf-8")


@app.command()
def spoiled(
    folders: Folders,
    held_out: HeldOut = False,
    every: Annotated[int, typer.Option(help="Take one photo in this many.")] = 1,
) -> None:
    """Real photos of one plate at least 80 pixels wide, spoiled in nine ways."""
    for name, trials in _spoiled(folders, held_out, every).items():
        missed = sum(plate is None or plate.text != text for text, plate in trials)
        silent = sum(plate is not None and plate.text != text and not plate.review for text, plate in trials)
        report(f"{name}: {missed} of {len(trials)} missed", 100 - 100 * missed / len(trials), "% read")
        report(f"{name}: {silent} wrong and unmarked", 100 * silent / len(trials), "%")


@app.command()
def calibrate(folders: Folders) -> None:
    """Fit the deep engine's `CALIBRATION` on the validation part of training folders, as it is and spoiled."""
    from scipy.special import logit
    from sklearn.linear_model import LogisticRegression

    from lprgui.engines.deep import decode

    decode.CALIBRATION = (1, 0)
    trials = [trial for trials in _spoiled(folders, True, 1).values() for trial in trials]
    for path, labels in _labelled(folders, True):
        plates = lprgui.read(path)
        trials += [(label["text"], _reading_of(label, plates)) for label in labels if label["text"]]
    readings = [(plate.confidence, plate.text == text) for text, plate in trials if plate and _is_number(plate)]
    confidences, right = np.transpose(readings)
    fit = LogisticRegression(C=100).fit(logit(confidences.clip(max=1 - 1e-6))[:, None], right)
    print(f"{len(right)} readings, {(right == 0).sum()} wrong: ({fit.coef_.item():.2f}, {fit.intercept_.item():.2f})")


def _spoiled(folders: list[Path], held_out: bool, every: int) -> dict[str, list[tuple[str, lprgui.Plate | None]]]:
    """For each way of spoiling, the true numbers and what was read in their place."""
    single = ((path, labels[0]) for path, labels in _labelled(folders, held_out) if len(labels) == 1)
    usable = [(path, label) for path, label in single if label["text"] and "corners" in label]
    shots = (
        Shot(load_image(path), label["text"], np.array(label["corners"], np.float32)) for path, label in usable[::every]
    )
    rng, trials = np.random.default_rng(2027), defaultdict(list)
    for other, shot in pairwise(shot for shot in shots if shot.width >= 80):
        for name, spoil in SPOILERS.items():
            truths = spoil(shot, other, rng)
            plates = lprgui.read(truths[0].pixels) if truths else []
            trials[name] += [(truth.text, _reading_of(truth._asdict(), plates)) for truth in truths]
    return trials


def _reading_of(label: dict, plates: list[lprgui.Plate]) -> lprgui.Plate | None:
    right = [plate for plate in plates if plate.text == label["text"]]
    return next(iter(right or [plate for plate in plates if _lies_on(plate, label)]), None)


def _is_number(plate: lprgui.Plate) -> bool:
    return bool(plate.text) and "?" not in plate.text


def _labelled(folders: list[Path], held_out: bool) -> Iterator[tuple[Path, list[dict]]]:
    for folder in folders:
        for row in read_json_lines(folder / "labels.jsonl"):
            if not held_out or is_held_out(row):
                yield folder / row["file"], row["plates"]


def _lies_on(plate: lprgui.Plate, label: dict) -> bool:
    centre = np.mean(plate.corners, 0).tolist()
    return "corners" not in label or cv2.pointPolygonTest(np.array(label["corners"], np.float32), centre, False) > 0


def _emptied(path: Path, labels: list[dict]) -> np.ndarray:
    pixels = load_image(path).copy()
    for label in labels:
        corners = np.array(label["corners"])
        outline = corners + 0.2 * (corners - corners.mean(0))
        cv2.fillConvexPoly(pixels, outline.astype(np.int32), pixels[::16, ::16].mean((0, 1)).tolist())
    return pixels


def _chart(points: list[tuple[float, float, int]]) -> str:
    """Each band of confidence as a dot, whose area grows with its number of readings."""
    marks = []
    for tick in range(0, 101, 20):
        x, y = 60 + 3 * tick, 320 - 3 * tick
        marks.append(f'<path d="M{x} 20V320M60 {y}H360" stroke="#e3e6ea"/>')
        marks.append(f'<text x="{x}" y="338">{tick}</text><text x="44" y="{y + 4}">{tick}</text>')
    for confidence, accuracy, count in points:
        centre = f'cx="{60 + 300 * confidence:.1f}" cy="{320 - 300 * accuracy:.1f}"'
        marks.append(f'<circle {centre} r="{2 + count**0.5 / 2.5:.1f}" fill="#1f62dd" fill-opacity="0.6"/>')
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="390" height="370" font-family="sans-serif" font-size="12"
 text-anchor="middle"><rect width="390" height="370" fill="white"/>{"".join(marks)}
<path d="M60 320L360 20" stroke="#8a93a0" stroke-dasharray="4"/><text x="210" y="358">Confidence, %</text>
<text transform="translate(20 170) rotate(-90)">Read right, %</text></svg>
"""
