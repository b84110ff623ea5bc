"""The characters that the shipped classifiers learn from. Most are cut by the chain itself, as they will be in use."""

import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from lprgui.engines.classic.answers import NO_CHARACTER
from lprgui.files import read_json_lines
from lprgui.imaging.chain import DEFAULTS, ChainSettings, Trace, trace_photo
from lprgui.imaging.features import standardise
from lprgui.imaging.fit import find_line, fit_crop, tighten
from lprgui.imaging.load import load_image
from lprgui.imaging.locate import propose
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.plates import damage, scenes
from lprgui.plates.alphabet import MILITARY_REGIONS, PROVINCES, SERIAL, USE_MARKS
from lprgui.plates.kinds import KINDS
from lprgui.plates.layouts import NEW_ENERGY, STANDARD, Layout
from lprgui.plates.render import Finish, render_plate
from lprgui.plates.rules import identify
from lprgui.plates.typefaces import folder_typeface, font_typeface

_DESIGNS = {
    ("small", 0): 0.46,
    ("large", 0): 0.2,
    ("new-energy", 0): 0.12,
    ("large", 1): 0.1,
    ("motorcycle", 0): 0.03,
    ("police", 0): 0.05,
    ("consulate", 1): 0.04,
}
_CHINESE = 2 * (PROVINCES + USE_MARKS) + MILITARY_REGIONS
_WHITE_ON = ("blue", "black")


class Sample(NamedTuple):
    picture: np.ndarray  # uint8, light on dark
    label: str
    group: str  # samples of one group stay on one side of the validation split


def gather(data: Path, plates: int, rng: np.random.Generator) -> Iterator[Sample]:
    """Every sample, from `plates` rendered plates and from the folder that models/classic/README.md describes."""
    yield from rendered(data / "glyphs", plates, rng)
    for name in ("tight-crops", "road-crops", "parking-crops"):
        yield from real(data / "train" / name, rng)
    yield from binary(data / "chars-binary.zip")
    for name in ("road", "parking"):
        yield from not_characters(data / "train" / name, rng)


def is_held_out(number: str) -> bool:
    """One real plate in ten is never learnt, so that the engine's thresholds can be chosen on it."""
    return zlib.crc32(number.encode()) % 10 == 0


def rendered(glyphs: Path, plates: int, rng: np.random.Generator) -> Iterator[Sample]:
    """Characters of worn, badly photographed plates. Three on each are Chinese, which real plates have too few of."""
    designs = [(KINDS[name], KINDS[name].forms[form]) for name, form in _DESIGNS]
    for number in range(plates):
        kind, form = designs[rng.choice(len(designs), p=list(_DESIGNS.values()))]
        layout = form.layout
        chinese = (0, int(rng.integers(2, 5)), len(layout.boxes) - 1)
        alphabets = [_CHINESE if position in chinese else SERIAL for position in range(len(layout.boxes))]
        alphabets[-1] = USE_MARKS if form.red else alphabets[-1]
        text = "".join(alphabet[rng.integers(len(alphabet))] for alphabet in alphabets)
        prefixes = ["green_"] if layout is NEW_ENERGY else []
        if layout.rows == 2:
            prefixes = [str(rng.choice(["220_up_", "220_down_"])), "220_"]
        typeface = font_typeface() if rng.random() < 0.25 else folder_typeface(glyphs, *prefixes, "140_", "220_")
        size = round(layout.width / 2), round(layout.height / 2)
        face = render_plate(text, (kind, form), size=size, typeface=typeface, finish=Finish.random(rng))
        photo, corners = _photographed(face, rng)
        trace = _traced(photo, corners, layout, kind.colour in _WHITE_ON, rng)
        yield from _labelled(trace, text, f"rendered {number}")


def real(folder: Path, rng: np.random.Generator) -> Iterator[Sample]:
    """Characters of the labelled crops in a folder, wherever the chain finds the plate where its label has it."""
    for picture, plates in _photos(folder):
        text = plates[0]["text"]
        if not text or is_held_out(text) or not (match := identify(text)) or plates[0].get("rows", 1) > 1:
            continue
        layout = match[1].layout
        labelled = np.array(plates[0].get("corners", UNIT_SQUARE * picture.shape[1::-1]))
        corners = fit_crop(_grey(picture), layout)
        if abs(corners - labelled)[:, 0].reshape(2, 2).max() < 0.11 * np.ptp(labelled[:, 0]):
            yield from _labelled(trace_photo(picture, corners, layout, replace(DEFAULTS, level=False)), text, text)
            if text[0] != "皖":  # the others are scarce, so each is used again, smaller and worse
                for _ in range(3):
                    worse, shrink = _degraded(picture, np.ptp(corners[:, 0]), rng, 0.6)
                    yield _labelled(_traced(worse, corners * shrink, layout, None, rng), text, text)[0]


def binary(archive: Path) -> Iterator[Sample]:
    """The training part of a zip file that has a folder of small black and white characters for each label."""
    with zipfile.ZipFile(archive) as characters:
        for name in sorted(characters.namelist()):
            if name.startswith("train/") and not name.endswith("/"):
                picture = cv2.imdecode(np.frombuffer(characters.read(name), np.uint8), cv2.IMREAD_GRAYSCALE)
                yield Sample(np.asarray(picture), name.split("/")[1], name)


def not_characters(folder: Path, rng: np.random.Generator) -> Iterator[Sample]:
    """What the chain cuts from regions that are not plates, and from plates taken with the wrong shade as ink."""
    for number, (picture, plates) in enumerate(_photos(folder)):
        centres = np.array([np.mean(plate["corners"], axis=0) for plate in plates]).reshape(-1, 2)
        grey = _grey(picture)
        regions = [region for region in propose(picture) if not region.rejection][:8]
        for region in regions:
            placements = find_line(grey, region.corners).placements([STANDARD])
            on_plate = (abs(centres - region.corners.mean(axis=0)) < np.ptp(region.corners, axis=0)).all(axis=1).any()
            # Photos show plates that nobody labelled, but seldom any that the locator is so sure of.
            if on_plate or region.odds > 0:
                if region is not regions[0] or placements[0].fit < 0.3:
                    continue
                placements.pop(0)
            corners, layout, light_ink, _ = placements[0]
            trace = trace_photo(picture, tighten(grey, corners, layout), layout, _settings(light_ink))
            for position in rng.choice(len(trace.characters), 3, replace=False):
                if not _is_a_bar(cell := trace.characters[position]):
                    yield Sample(cell.copy(), NO_CHARACTER, f"{folder.name} {number}")


def at_most(samples: list[Sample], latin: int, chinese: int, rng: np.random.Generator) -> list[Sample]:
    """A random choice with no more than so many of each label, so that the commonest do not crowd out the rest."""
    counts: Counter[str] = Counter()
    chosen = []
    for index in rng.permutation(len(samples)):
        label = samples[index].label
        counts[label] += 1
        if counts[label] <= (6 * latin if label == NO_CHARACTER else latin if label.isascii() else chinese):
            chosen.append(samples[index])
    return chosen


def _is_a_bar(picture: np.ndarray) -> bool:
    """A bar of a grille is a perfect 1. Calling it no character would cast doubt on every real 1."""
    ink = standardise([picture], light_ink=True)[0]
    return bool(ink[:, 6:14].sum() > 0.8 * ink.sum())


def _photos(folder: Path) -> Iterator[tuple[np.ndarray, list[dict[str, Any]]]]:
    for row in read_json_lines(folder / "labels.jsonl"):
        yield load_image(folder / row["file"]), row["plates"]


def _labelled(trace: Trace, text: str, group: str) -> list[Sample]:
    labels = text.replace("O", "0")
    return [Sample(picture.copy(), label, group) for picture, label in zip(trace.characters, labels, strict=True)]


def _grey(picture: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)


def _settings(light_ink: bool | None) -> ChainSettings:
    return replace(DEFAULTS, level=False, polarity="auto" if light_ink is None else "light" if light_ink else "dark")


def _traced(
    photo: np.ndarray, corners: np.ndarray, layout: Layout, light_ink: bool | None, rng: np.random.Generator
) -> Trace:
    """The chain from corners that are a little off, as a locator's are."""
    corners = corners + rng.normal(0, rng.choice([0.007, 0.007, 0.014]), (4, 2)) * np.ptp(corners[:, 0])
    if rng.random() < 0.7:
        corners = tighten(_grey(photo), corners, layout)
    return trace_photo(photo, corners, layout, _settings(light_ink))


def _photographed(face: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """A plate on a plain car as a poor camera sees it, and its corners."""
    height, width = face.shape[:2]
    scene = np.full((height + 50, width + 30, 3), rng.integers(256), np.uint8)
    centre = scene.shape[1] / 2, len(scene) / 2
    corners = scenes.plate_corners(face, centre, width, roll=rng.normal(0, 3), yaw=rng.normal(0, 15))
    scenes.add_plate(scene, face, corners)
    photo, shrink = _degraded(scene, width, rng, 1)
    return photo, corners * shrink


def _degraded(
    picture: np.ndarray, plate_width: float, rng: np.random.Generator, blur: float
) -> tuple[np.ndarray, float]:
    """A picture shrunk, blurred, wrongly exposed, sharpened, grainy and compressed, and how much it shrank."""
    width = min(np.exp(rng.uniform(np.log(60), np.log(220))), plate_width)
    scale = width / plate_width
    if plate_width > 150 and rng.random() < 0.25:  # it moved
        picture = cv2.blur(picture, rng.permutation([1, rng.choice([3, 5])]).tolist())
    picture = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.2, blur * (0.5 + width / 160)))
    tones = np.linspace(0, 1, 256) ** np.exp(rng.normal(-0.1, 0.35)) * np.exp(rng.uniform(-1, 0.55))
    picture = cv2.LUT(picture, (255 * tones.clip(0, 1)).astype(np.uint8))
    if rng.random() < 0.35:
        sharpening = rng.uniform(0.3, 2)
        picture = cv2.addWeighted(picture, 1 + sharpening, cv2.GaussianBlur(picture, (0, 0), 1.2), -sharpening, 0)
    picture = damage.add_noise(picture, rng.uniform(0, 0.25) ** 2, rng)
    _, jpeg = cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 96))])
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB)), scale
