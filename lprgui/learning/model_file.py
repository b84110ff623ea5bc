"""Model files: a zip of NumPy arrays and one JSON text. Opening one runs no code."""

import json
import zipfile
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from lprgui.errors import InputError, blaming
from lprgui.files import replacing
from lprgui.imaging.features import STANDARD_SHAPE
from lprgui.language import phrase
from lprgui.learning.classifier import MAX_CLASSES, Classifier
from lprgui.learning.methods import METHODS
from lprgui.learning.settings import check_settings

MODEL_SUFFIX = ".lprmodel"
VERSION = 1
MAX_UNPACKED_BYTES = 1_000_000_000
NOT_STORABLE = phrase("a model file holds no code, so it cannot hold what a Python file has learnt")

_FORMAT = "lprgui classifier"
_ABOUT = "model.json"
_RECORD_TEXTS = ("data", "fingerprint", "preset")
_RECORD_LIMITS = {"samples": 1e9, "validation_samples": 1e9, "validation_accuracy": 1, "seconds": 1e9}


def save_model(model: Classifier, path: str | PathLike[str]) -> None:
    if not model.storable:
        raise InputError(path, NOT_STORABLE)
    about = {
        "format": _FORMAT,
        "version": VERSION,
        "method": model.method,
        "settings": model.get_params(),
        "classes": model.classes_.tolist(),
        "sharpness": model.sharpness_,
        "record": model.record_,
    }
    text = json.dumps(about, ensure_ascii=False, indent=1, default=np.generic.item)
    with blaming(path), replacing(Path(path)) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        with archive.open(_ABOUT, "w") as member:
            member.write(text.encode(errors="replace"))
        for name, array in model.arrays_.items():
            with archive.open(f"{name}.npy", "w") as member:
                np.save(member, _compact(array), allow_pickle=False)


def load_model(path: str | PathLike[str]) -> Classifier:
    """The classifier in a model file, checked and ready to predict. Raises `InputError` if it is not whole."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                cause = phrase("the model is over the limit of {limit:,} bytes")
                raise InputError(path, cause, limit=MAX_UNPACKED_BYTES)
            about = json.loads(archive.read(_ABOUT)) if _ABOUT in archive.namelist() else {}
            if about.get("format") == "lprgui site model":
                raise InputError(path, phrase("only the deep engine takes a site model"))
            if about.get("format") != _FORMAT:
                raise InputError(path, phrase("not an lprgui model file"))
            if about["version"] > VERSION:
                raise InputError(path, phrase("a newer lprgui made this model; update lprgui to open it"))
            if about["method"] not in METHODS or not METHODS[about["method"]].storable:
                raise InputError(path, phrase("this lprgui has no method “{method}”"), method=about["method"])
            return _checked(_model_in(archive, about))
    except zipfile.BadZipFile as error:
        raise InputError(path, phrase("not an lprgui model file, or a damaged one")) from error
    except Exception as error:  # arrays and JSON of the wrong shape raise almost any type
        if isinstance(error, InputError) and error.source == str(path):
            raise
        cause = getattr(error, "strerror", None) or phrase("the model file is damaged ({detail})")
        raise InputError(path, cause, detail=str(error)) from error


def _model_in(archive: zipfile.ZipFile, about: dict[str, Any]) -> Classifier:
    model = METHODS[about["method"]](**about["settings"])
    if not all(isinstance(label, str) and label.strip("\0") for label in about["classes"]):
        raise ValueError("classes")
    model.classes_ = np.array(about["classes"], str)
    model.sharpness_, model.record_, model.arrays_ = float(about["sharpness"]), dict(about["record"]), {}
    for name in archive.namelist():
        if name.endswith(".npy"):
            with archive.open(name) as member:
                array = np.lib.format.read_array(member, allow_pickle=False)
            model.arrays_[name.removesuffix(".npy")] = array.astype(np.float32) if array.dtype == np.float16 else array
    return model


def _checked(model: Classifier) -> Classifier:
    check_settings(model)
    if model.classes_.ndim != 1 or not 2 <= len(set(model.classes_)) == len(model.classes_) <= MAX_CLASSES:
        raise ValueError("classes")
    texts = all(isinstance(model.record_.get(key, ""), str) for key in _RECORD_TEXTS)
    if not (texts and all(0 <= model.record_.get(key, 0) <= most for key, most in _RECORD_LIMITS.items())):
        raise ValueError("record")
    if not all(array.dtype.kind in "fi" for array in model.arrays_.values()):
        raise ValueError("weights")
    with np.errstate(all="ignore"):
        trial = model.predict_standard(np.stack([np.eye(*STANDARD_SHAPE, -shift, np.float32) for shift in range(3)]))
    if not (0 < model.sharpness_ < 1e6 and all(np.isfinite(array).all() for array in [trial, *model.arrays_.values()])):
        raise ValueError("weights")
    return model


def _compact(array: np.ndarray) -> np.ndarray:
    """float16 where that loses nothing."""
    with np.errstate(over="ignore"):
        half = array.astype(np.float16)
    return half if array.dtype == np.float32 and np.array_equal(half, array) else array
