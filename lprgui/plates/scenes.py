"""Puts rendered plates into simple scenes, for the shipped samples and for tests."""

from collections.abc import Sequence

import cv2
import numpy as np

_PLATE_ON_VEHICLE = np.array([[-1, 0], [1, 0], [1, 1], [-1, 1]], np.float32)


def street(size: tuple[int, int] = (800, 600), seed: int = 0) -> np.ndarray:
    """An empty road under a pale sky, RGB, `size` being (width, height)."""
    rng = np.random.default_rng(seed)
    bands = np.array([(176, 198, 220)] * 2 + [(205, 212, 215), (96, 116, 92)] + [(112, 112, 116)] * 6)
    coarse = bands[:, None] + rng.normal(0, 5, (len(bands), 12, 1))
    return cv2.resize(coarse.astype(np.uint8), size, interpolation=cv2.INTER_CUBIC)


def plate_corners(
    face: np.ndarray, centre: tuple[float, float], width: float, *, roll: float = 0, yaw: float = 0
) -> np.ndarray:
    """Where a face `width` pixels wide lands when turned by `roll` degrees and seen `yaw` degrees from the side."""
    half = np.array([width, width * face.shape[0] / face.shape[1]]) / 2
    x, y = (np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * half).T
    depth = 1 + x * np.sin(np.radians(yaw)) / (6 * width)
    points = (x * np.cos(np.radians(yaw)) + 1j * y) / depth * np.exp(1j * np.radians(roll))
    return (np.column_stack([points.real, points.imag]) + centre).astype(np.float32)


def add_vehicle(
    scene: np.ndarray, face: np.ndarray, corners: np.ndarray, body: Sequence[float] = (150, 30, 35)
) -> None:
    """Draw the rear of a car into `scene`, carrying `face` at `corners`."""
    to_scene = cv2.getPerspectiveTransform(_PLATE_ON_VEHICLE, np.asarray(corners, np.float32))
    # The car is measured in half plate widths, whatever the plate's shape.
    stretch = (1, face.shape[1] / face.shape[0] / 2)

    def part(colour: np.typing.ArrayLike, *right_half: tuple[float, float], mirrored: bool = False) -> None:
        right = np.array(right_half) * stretch
        left = right[::-1] * (-1, 1)
        for outline in (right, left) if mirrored else (np.vstack([right, left]),):
            points = cv2.perspectiveTransform(outline[None], to_scene)
            cv2.fillPoly(scene, [(points * 16).astype(np.int32)], np.ravel(colour).tolist(), cv2.LINE_AA, 4)

    part((58, 58, 62), (3.5, 2.2), (4.1, 2.95), (3.6, 3.1))
    part((24, 24, 26), (2.5, 2), (3.45, 2), (3.45, 2.85), (3.3, 3), (2.65, 3), (2.5, 2.85), mirrored=True)
    part(body, (1.2, -3.5), (2.2, -3.4), (2.5, -3.15), (3.15, -1.6), (3.55, -1.1), (3.65, 0.4), (3.6, 1.8), (3.4, 2.1))
    part((38, 48, 60), (1.1, -3.2), (2.05, -3.12), (2.25, -2.95), (2.7, -1.75), (2.5, -1.62))
    part(np.multiply(body, 0.75), (3.63, 1.05), (3.6, 1.8), (3.4, 2.1))
    part((34, 34, 38), (3.1, 1.85), (2.9, 2.3))
    part((215, 55, 40), (1.7, -0.85), (3.5, -1), (3.58, -0.25), (2, -0.3), mirrored=True)
    part((245, 225, 205), (2.1, -0.55), (3.1, -0.58), (3.1, -0.4), (2.2, -0.4), mirrored=True)
    part((200, 202, 208), (1.25, -0.38), (1.15, -0.24))
    add_plate(scene, face, corners)


def add_plate(scene: np.ndarray, face: np.ndarray, corners: np.ndarray) -> None:
    """Draw `face` into `scene` at `corners`, from top-left, clockwise."""
    width, height = (max(round(float(np.linalg.norm(corners[i] - corners[0]))), 1) for i in (1, 3))
    shrunk = cv2.resize(face, (width, height), interpolation=cv2.INTER_AREA)
    edges = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    to_scene = cv2.getPerspectiveTransform(edges - 0.5, np.asarray(corners, np.float32) - 0.5)
    cv2.warpPerspective(shrunk, to_scene, scene.shape[1::-1], scene, borderMode=cv2.BORDER_TRANSPARENT)


def photo_of(face: np.ndarray, size: tuple[int, int] = (800, 600), *, roll: float = 0, yaw: float = 0) -> np.ndarray:
    """A street with one car in the middle that carries `face`."""
    scene = street(size)
    add_vehicle(scene, face, plate_corners(face, (size[0] / 2, size[1] * 0.56), size[0] / 5.5, roll=roll, yaw=yaw))
    return scene
