"""A filter that undoes what a camera does to every plate alike, such as a double image or a cable's echo.

It is fitted by least squares, to turn the site's views into rendered plates of the same numbers. It is the same at
every place in the view, so it can hold no character and no number. It would harm other cameras' views, so a
detector knows the fault by its mark in the cepstrum, where a filter adds the same to every picture.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lprgui.engines.deep import shapes
from lprgui.engines.deep.reader import ReaderOutput
from lprgui.imaging.warp import UNIT_SQUARE, warp
from lprgui.plates.render import render_plate
from lprgui.plates.rules import identify

KERNEL_SHAPE = (9, 25)
DETECTOR_SHAPE = (17, 13)

_DOWN, _ACROSS = (side // 2 for side in KERNEL_SHAPE)
_PLAY = (2, 3)  # rows and columns by which a view may be off
_LETTERING = np.s_[_DOWN + _PLAY[0] : -_DOWN - _PLAY[0], _ACROSS:-_ACROSS]
_LAGS = np.r_[0:9, -8:0]
_RIDGE = 0.01
_MISSED = 0.01


class ViewPair(NamedTuple):
    """Grey, aligned, and of mean 0 and spread 1."""

    seen: np.ndarray
    ideal: np.ndarray  # smaller by the kernel's reach


def pair_with_rendering(output: ReaderOutput, text: str) -> ViewPair | None:
    design = identify(text, layout=output.layout.name)
    if not design or design[1].layout.rows > 1:
        return None
    face = render_plate(text, design, size=shapes.VIEW_SIZE)
    ideal = _standard(warp(face, UNIT_SQUARE * shapes.VIEW_SIZE, shapes.VIEW_SIZE, shapes.VIEW_MARGIN))[_LETTERING]
    seen = _standard(output.view)
    fit = cv2.matchTemplate(seen[_DOWN:-_DOWN, _ACROSS - _PLAY[1] : _PLAY[1] - _ACROSS], ideal, cv2.TM_CCOEFF_NORMED)
    best = np.unravel_index(np.abs(fit).argmax(), fit.shape)
    aligned = np.roll(seen, np.subtract(_PLAY, best), (0, 1))[_PLAY[0] : -_PLAY[0]]
    return ViewPair(aligned, (ideal - ideal.mean()) * np.sign(fit[best]))  # the ink may be dark or light


def fit_kernel(pairs: Sequence[ViewPair]) -> np.ndarray:
    size = KERNEL_SHAPE[0] * KERNEL_SHAPE[1]
    products, pulls = np.zeros((size, size)), np.zeros(size)
    for seen, ideal in pairs:
        patches = sliding_window_view(seen, KERNEL_SHAPE)[::2, ::2].reshape(-1, size)
        products += patches.T @ patches
        pulls += patches.T @ ideal[::2, ::2].ravel()
    ridge = (_RIDGE * products[0, 0] + 1) * np.eye(size)
    return np.linalg.solve(products + ridge, pulls).reshape(KERNEL_SHAPE).astype(np.float32)


def restored(view: np.ndarray, kernel: np.ndarray) -> np.ndarray:
    """The view with its brightness filtered. Its colours and its contrast stay."""
    grey = cv2.cvtColor(view, cv2.COLOR_RGB2GRAY).astype(np.float32)
    filtered = cv2.filter2D(grey, -1, kernel, borderType=cv2.BORDER_REPLICATE)
    (mean, spread), (new_mean, new_spread) = (map(float, np.ravel(cv2.meanStdDev(each))) for each in (grey, filtered))
    change = (filtered - new_mean) * (spread / (new_spread + 1e-3)) + mean - grey
    return cv2.add(view, cv2.merge([change] * 3), dtype=cv2.CV_8U)


def fit_detector(faulty: Sequence[np.ndarray], sound: Sequence[np.ndarray]) -> np.ndarray:
    """Fisher's discriminant between two lots of views, set to miss few of the faulty ones."""
    own, others = (np.array([_cepstrum(view).ravel() for view in views]) for views in (faulty, sound))
    spread = np.cov(own, rowvar=False) + np.cov(others, rowvar=False)
    ridge = _RIDGE * spread.diagonal().mean() * np.eye(len(spread))
    weights = np.linalg.solve(spread + ridge, own.mean(0) - others.mean(0))
    faintest, middle = np.quantile(own @ weights, _MISSED), (own.mean(0) + others.mean(0)) @ weights / 2
    weights[0] -= min(faintest, (2 * faintest + middle) / 3)
    return weights.reshape(DETECTOR_SHAPE).astype(np.float32)


def has_fault(view: np.ndarray, detector: np.ndarray) -> bool:
    return bool(np.vdot(_cepstrum(view), detector) > 0)


def _cepstrum(view: np.ndarray) -> np.ndarray:
    """Its first lags. The very first tells only the contrast, so 1 stands there, for the detector's threshold."""
    spectrum = cv2.dft(cv2.cvtColor(view, cv2.COLOR_RGB2GRAY).astype(np.float32), flags=cv2.DFT_COMPLEX_OUTPUT)
    logs = np.log(np.abs(spectrum.view(np.complex64)[..., 0]) + 1)
    lags = cv2.dft(logs, flags=cv2.DFT_COMPLEX_OUTPUT | cv2.DFT_SCALE)[_LAGS, : DETECTOR_SHAPE[1], 0]
    lags[0, 0] = 1
    return lags


def _standard(view: np.ndarray) -> np.ndarray:
    grey = cv2.cvtColor(view, cv2.COLOR_RGB2GRAY).astype(np.float32)
    return (grey - grey[_LETTERING].mean()) / (grey[_LETTERING].std() + 1)
