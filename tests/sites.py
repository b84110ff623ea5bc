"""A site whose camera has a strong double image, rendered."""

import json
from functools import cache

import numpy as np
from PIL import Image

from harness.scenes import some_numbers
from lprgui.engines import EngineSpec
from lprgui.engines.site.crops import cut_out
from lprgui.generators import finish
from lprgui.imaging.load import Photo
from lprgui.plates import scenes
from lprgui.plates.render import render_plate
from lprgui.training.site import teaching

LOCALS = ["川A" + number[2:] for number in some_numbers(80)]
LABELLED, LATER = LOCALS[:40], LOCALS[40:]


def photo(number, ghost=0.48):
    """The pixels, and the plate's corners."""
    face, pixels = render_plate(number), scenes.street((256, 128))
    scenes.add_plate(pixels, face, corners := scenes.plate_corners(face, (128, 64), 115))
    return ((1 - ghost) * pixels + ghost * np.roll(pixels, (2, 8), (0, 1))).astype(np.uint8), corners


def save_set(folder, numbers, ghost=0.48):
    folder.mkdir()
    with (folder / "labels.jsonl").open("w") as labels:
        for place, number in enumerate(numbers):
            pixels, corners = photo(number, ghost)
            Image.fromarray(pixels).save(folder / f"{place:02}.png")
            row = {"file": f"{place:02}.png", "plates": [{"text": number, "corners": corners.tolist()}]}
            print(json.dumps(row), file=labels)
    return folder


def crops(numbers, ghost=0.48):
    return [cut_out(Photo(pixels), number, corners) for number in numbers for pixels, corners in [photo(number, ghost)]]


@cache
def taught():
    return finish(teaching(crops(LABELLED), EngineSpec()))


def right(engine, numbers, ghost=0.48):
    return sum(number in [plate.text for plate in engine.read(Photo(photo(number, ghost)[0]))] for number in numbers)
