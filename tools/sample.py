"""`python -m tools.sample`: draw the photo that the window opens on, and the harder samples."""

import cv2
import numpy as np
from PIL import Image

from lprgui.files import RESOURCES
from lprgui.imaging.warp import within
from lprgui.plates.damage import add_noise
from lprgui.plates.render import Finish, render_plate
from lprgui.plates.scenes import add_plate, add_vehicle, plate_corners, street
from lprgui.training.lettering import plate_typeface

_HARD_SIZE = (900, 560)


def main() -> None:
    scene = street((1800, 800))
    for text, centre, width, roll, yaw, body in (
        ("粤AD24681", (1370, 420), 128, -2, -14, (228, 230, 234)),
        ("京N3K579", (590, 470), 200, 1.5, 12, (150, 30, 35)),
    ):
        face = render_plate(text, typeface=plate_typeface, finish=Finish(dirt=0.15, bolt_radius=5, seed=1))
        add_vehicle(scene, face, plate_corners(face, centre, width, roll=roll, yaw=yaw), body)
    _save(scene, "street")
    for draw in (shadow, tilt, mud, night, sign):
        _save(draw(), f"hard/{draw.__name__}")


def shadow() -> np.ndarray:
    """The edge of a shadow crosses the plate, so no one threshold suits both ends."""
    scene, corners = _car("苏E58K26", (205, 208, 214))
    edge = within(corners, np.array([(0.7, -9), (5, -9), (5, 9), (0.25, 9)], np.float32))
    return _mixed(scene, scene * 0.24, cv2.fillPoly(_mask(), [edge.astype(np.int32)], 1), 1.5)


def tilt() -> np.ndarray:
    """Tilted, the plate has few upright edges, and on a blue car its colour does not find it either."""
    return _car("川A17J91", (22, 70, 190), width=170, roll=-33, yaw=35)[0]


def mud() -> np.ndarray:
    """Pale mud joins characters, and fills the projection's valleys."""
    scene, corners = _car("浙C60B38", (40, 90, 60))
    smear = within(corners, np.array([(0.33, 0.72), (0.5, 0.55), (0.68, 0.66), (0.86, 0.5)], np.float32))
    return _mixed(scene, np.array([200, 185, 155]), cv2.polylines(_mask(), [smear.astype(np.int32)], False, 0.95, 8), 2)


def night() -> np.ndarray:
    """In sodium light the plate has no blue, and its edges drown in noise."""
    grey = cv2.cvtColor(_car("沪B92F47", (150, 150, 155), width=110)[0], cv2.COLOR_RGB2GRAY)
    lit = cv2.GaussianBlur(grey, (0, 0), 1.3)[..., None] * np.array([0.3, 0.22, 0.1])
    return add_noise(lit.astype(np.uint8), 0.035, np.random.default_rng(1))


def sign() -> np.ndarray:
    """The car is as blue as its plate, and a sign has a plate's colour, shape and edges."""
    scene, _ = _car("鲁Q73M05", (22, 70, 190))
    board = np.full((140, 520, 3), (22, 70, 190), np.uint8)
    cv2.putText(board, "8805126", (22, 112), cv2.FONT_HERSHEY_SIMPLEX, 3.4, (255, 255, 255), 9, cv2.LINE_AA)
    add_plate(scene, board, plate_corners(board, (770, 70), 190))
    return scene


def _car(
    text: str, body: tuple[int, int, int], width: float = 150, roll: float = 2, yaw: float = 10
) -> tuple[np.ndarray, np.ndarray]:
    scene, face = street(_HARD_SIZE), render_plate(text, typeface=plate_typeface, finish=Finish(dirt=0.15, seed=1))
    add_vehicle(scene, face, corners := plate_corners(face, (430, 330), width, roll=roll, yaw=yaw), body)
    return scene, corners


def _mask() -> np.ndarray:
    return np.zeros(_HARD_SIZE[::-1], np.float32)


def _mixed(scene: np.ndarray, other: np.ndarray, mask: np.ndarray, softness: float) -> np.ndarray:
    return (scene + (other - scene) * cv2.GaussianBlur(mask, (0, 0), softness)[..., None]).astype(np.uint8)


def _save(scene: np.ndarray, name: str) -> None:
    photo = add_noise(cv2.GaussianBlur(scene, (0, 0), 0.6), 0.015, np.random.default_rng(0))
    Image.fromarray(photo).save(RESOURCES / "samples" / f"{name}.jpg", quality=86)


if __name__ == "__main__":
    main()
