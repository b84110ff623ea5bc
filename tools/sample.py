"""`python -m tools.sample`: draw the photo that the window opens on."""

import cv2
import numpy as np
from PIL import Image

from lprgui.files import RESOURCES
from lprgui.plates.damage import add_noise
from lprgui.plates.render import Finish, render_plate
from lprgui.plates.scenes import add_vehicle, plate_corners, street
from lprgui.training.lettering import plate_typeface


def main() -> None:
    scene = street((1800, 800))
    for text, centre, width, roll, yaw, body in (
        ("粤AD24681", (1370, 420), 128, -2, -14, (228, 230, 234)),
        ("京N3K579", (590, 470), 200, 1.5, 12, (150, 30, 35)),
    ):
        face = render_plate(text, typeface=plate_typeface, finish=Finish(dirt=0.15, bolt_radius=5, seed=1))
        add_vehicle(scene, face, plate_corners(face, centre, width, roll=roll, yaw=yaw), body)
    photo = add_noise(cv2.GaussianBlur(scene, (0, 0), 0.6), 0.015, np.random.default_rng(0))
    Image.fromarray(photo).save(RESOURCES / "samples" / "street.jpg", quality=86)


if __name__ == "__main__":
    main()
