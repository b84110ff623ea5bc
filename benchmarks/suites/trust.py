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
    folders: Annotated[list[Path], typer.Argument(exists=True, help="Folders of photos, each with a labels.jsonl.")],
    held_out: Annotated[bool, typer.Option(help="These are training folders: take their validation part.")] = False,
    plot: Annotated[Path | None, typer.Option(help="Draw accuracy against confidence in this SVG file.")] = None,
) -> None:
    """Confidence against accuracy, the review mark, and the same photos with their plates painted out."""
    readings: list[tuple[float, bool]] = []
    counts: dict[str, int] = defaultdict(int)
    for path, labels in _labelled(folders, held_out):
        plates = lprgui.read(path)
        for label in (label for label in labels if label["text"]):
            own = [plate for plate in plates if plate.text == label["text"]]
            counts["plates"] += 1
            for plate in (own or [plate for plate in plates if _lies_on(plate, label)])[:1]:
                readings.append((plate.confidence, bool(own)))
                counts["wrong and unmarked"] += not own and not plate.review
                counts["right but marked"] += bool(own) and plate.review
        if labels and all("corners" in label for label in labels):
            counts["emptied"] += 1
            counts["invented"] += any(not plate.review for plate in lprgui.read(_emptied(path, labels)))

    for name, target in (("wrong and unmarked", "0.5"), ("right but marked", "5")):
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
