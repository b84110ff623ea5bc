"""Site model files: a zip of one JSON text, NumPy arrays and JPEG crops. Opening one runs no code."""

import hashlib
import json
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np
import simplejpeg
from platformdirs import user_cache_path

from lprgui.engines.deep import shapes
from lprgui.engines.deep.reader import Reader
from lprgui.engines.site.crops import LabelledCrop
from lprgui.engines.site.reader import READER_FILE, Adaptation
from lprgui.engines.site.restoring import DETECTOR_SHAPE, KERNEL_SHAPE
from lprgui.engines.spec import SITE_FORMAT
from lprgui.errors import InputError, blaming
from lprgui.files import replacing
from lprgui.language import phrase
from lprgui.plates.alphabet import ALPHABET

VERSION = 1
MOST_PLATES = 2000
MAX_UNPACKED_BYTES = 200_000_000

_ABOUT = "model.json"
_LARGEST_CROP = 2000


def can_be_learnt(text: str) -> bool:
    return 2 < len(text) <= shapes.SLOTS and all(character in ALPHABET for character in text)


def save_site_model(adaptation: Adaptation, crops: Sequence[LabelledCrop], path: Path) -> None:
    plates = [{"text": crop.text, "corners": crop.corners.astype(float).round(2).tolist()} for crop in crops]
    about = {"format": SITE_FORMAT, "version": VERSION, "builds_on": _shipped_weights(), "plates": plates}
    with blaming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
            archive.writestr(_ABOUT, json.dumps(about, ensure_ascii=False), zipfile.ZIP_DEFLATED)
            for name, array in vars(adaptation).items():
                with archive.open(f"{name}.npy", "w") as member:
                    np.save(member, array, allow_pickle=False)
            for place, crop in enumerate(crops):
                archive.writestr(f"plates/{place}.jpg", crop.jpeg)


def load_adaptation(path: Path) -> Adaptation:
    """A model that builds on other weights is learnt again from its plates, once: the result is cached without them."""
    if adaptation := _current_adaptation(path):
        return adaptation
    cached = user_cache_path("lprgui", appauthor=False) / "relearnt" / _digest(path)
    with suppress(InputError):
        if adaptation := _current_adaptation(cached):
            return adaptation
    from lprgui.engines.site.fitting import fit

    adaptation = fit(load_crops(path))
    with suppress(InputError):  # then it is learnt again next time
        save_site_model(adaptation, [], cached)
    return adaptation


def load_crops(path: Path) -> list[LabelledCrop]:
    """The plates that a model learnt from."""
    with _opened(path) as (archive, about):
        crops = [
            LabelledCrop(plate["text"], archive.read(f"plates/{place}.jpg"), np.array(plate["corners"], np.float32))
            for place, plate in enumerate(about["plates"])
        ]
        if len(crops) > MOST_PLATES or len({crop.text for crop in crops}) < 2 or not all(map(_is_whole, crops)):
            raise ValueError("plates")
        return crops


def _is_whole(crop: LabelledCrop) -> bool:
    is_placed = crop.corners.shape == (4, 2) and np.abs(crop.corners).max() < _LARGEST_CROP
    is_small = max(simplejpeg.decode_jpeg_header(crop.jpeg)[:2]) < _LARGEST_CROP
    return is_placed and is_small and isinstance(crop.text, str) and can_be_learnt(crop.text) and crop.pixels.size > 0


def _current_adaptation(path: Path) -> Adaptation | None:
    with _opened(path) as (archive, about):
        if about["builds_on"] != _shipped_weights():
            return None
        arrays = [np.lib.format.read_array(archive.open(f"{each.name}.npy")) for each in fields(Adaptation)]
        blank = Reader(READER_FILE).run(np.zeros((*shapes.VIEW_SIZE[::-1], 3), np.uint8), np.zeros((4, 2)))
        (slots, classes), features = blank.characters.shape, blank.features.shape[1]
        wanted = [KERNEL_SHAPE, DETECTOR_SHAPE, (features, classes), (classes,), (slots, classes)]
        if [array.shape for array in arrays] != wanted or not all(np.abs(array).max() < 1e9 for array in arrays):
            raise ValueError("weights")
        return Adaptation(*(array.astype(np.float32) for array in arrays))


@contextmanager
def _opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, dict[str, Any]]]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                cause = phrase("the model is over the limit of {limit:,} bytes")
                raise InputError(path, cause, limit=MAX_UNPACKED_BYTES)
            about = json.loads(archive.read(_ABOUT))
            if about["format"] != SITE_FORMAT:
                raise InputError(path, phrase("only the classic engine takes a trained classifier"))
            if about["version"] > VERSION:
                raise InputError(path, phrase("a newer lprgui made this model; update lprgui to open it"))
            yield archive, about
    except InputError:
        raise
    except zipfile.BadZipFile as error:
        raise InputError(path, phrase("not an lprgui model file, or a damaged one")) from error
    except Exception as error:  # arrays and JSON of the wrong shape raise almost any type
        cause = getattr(error, "strerror", None) or phrase("the model file is damaged ({detail})")
        raise InputError(path, cause, detail=str(error)) from error


def _shipped_weights() -> str:
    return _digest(READER_FILE)


def _digest(path: Path) -> str:
    with blaming(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
