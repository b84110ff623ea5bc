"""Where a picture has the colours of a plate, and which colour a plate is."""

import cv2
import numpy as np

from lprgui.imaging.chain import Trace

PAINTS = {"blue": (40, 110, 255), "yellow": (255, 205, 0), "green": (60, 210, 110)}


def colour_strengths(picture: np.ndarray) -> dict[str, np.ndarray]:
    """How blue, yellow and green each RGB pixel is, from 0 to 255, whether it lies in light or in shade."""
    if picture.size <= 12:  # OpenCV would take so few pixels for a scalar
        return dict.fromkeys(PAINTS, np.zeros(picture.shape[:2], np.uint8))
    red, green, blue = cv2.split(picture)
    brightness = cv2.convertScaleAbs(cv2.max(cv2.max(red, green), blue), alpha=0.85, beta=38)
    leads = {
        "blue": cv2.subtract(blue, cv2.addWeighted(red, 0.6, green, 0.4, 0)),
        "yellow": cv2.subtract(cv2.min(red, cv2.convertScaleAbs(green, beta=20)), blue),
        "green": cv2.subtract(green, cv2.max(red, cv2.addWeighted(blue, 1, blue, 0, -10))),
    }
    return {colour: cv2.divide(lead, brightness, scale=255) for colour, lead in leads.items()}


def plate_colour(trace: Trace) -> str | None:
    """One of `kinds.COLOURS`, or None in a grey photo."""
    if np.ptp(trace.plate[::6, ::12], axis=2).max() < 3:
        return None
    top, bottom = trace.bands[-1]
    # The left end of a large new-energy plate is yellow, and the top of a small one is white.
    part = slice((top + bottom) // 2, bottom), slice(trace.plate.shape[1] // 3, -6)
    ground = (trace.ink[part] < 90).view(np.uint8)
    strength = {colour: cv2.mean(each, ground)[0] for colour, each in colour_strengths(trace.plate[part]).items()}
    if trace.light_ink and strength["green"] > max(strength["blue"], 60):
        return "green"
    if trace.light_ink:
        return "blue" if strength["blue"] > 25 or max(cv2.mean(trace.plate[part], ground)) > 100 else "black"
    colour = max(("yellow", "green"), key=strength.__getitem__)
    return colour if strength[colour] > 18 else "white"
