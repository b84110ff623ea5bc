"""Photographs a batch of cards with an imagined camera, and cuts the reader's views from imperfect corners."""

import math
from typing import NamedTuple

import torch
from torch import Tensor

from lprgui.deeptrain import camera
from lprgui.deeptrain.camera import Dice
from lprgui.deeptrain.cards import (
    BORDER,
    CARD_SIZE,
    COLOUR,
    FACE_SIZE,
    LAYOUT,
    LAYOUT_ASPECTS,
    RENDERED,
    SOURCE,
    UNKNOWN,
    Cards,
)
from lprgui.deeptrain.geometry import constant, pixel_centres, sample, square_to, to_square, transform, unit_square
from lprgui.engines.deep import shapes


class Shots(NamedTuple):
    pixels: Tensor  # (batch, 3, height, width) uint8
    labels: Tensor
    corners: Tensor  # where the plate truly is


def cut_views(shots: Shots) -> tuple[Tensor, Tensor]:
    """What the reader sees from a guess at the corners, and the shifts that would put that guess right."""
    guesses, bounds = _guessed(shots.corners)
    device = guesses.device
    margin, size = constant(shapes.VIEW_MARGIN, device), shapes.VIEW_SIZE
    on_plate = (pixel_centres(size, device) / constant(size, device) - margin) / (1 - 2 * margin)
    points = transform(square_to(guesses), on_plate).clamp(bounds[:, :1], bounds[:, 1:])
    shifts = transform(to_square(guesses), shots.corners) - unit_square(device)
    return sample(shots.pixels.float(), points, size), shifts.flatten(1)


def mix(real: Cards, rendered: Cards, backgrounds: Cards, count: int) -> Cards:
    """A batch of RGB cards from 0 to 1: real plates, rendered ones in real surroundings, and backgrounds."""
    real_count, background_count = round(0.28 * count), round(0.09 * count)
    faces = rendered.draw(count - real_count - background_count)
    dice = Dice(len(faces.labels), faces.labels.device)
    # A real plate is hidden whole by the rendered one, but its corners are rough, so other surroundings take turns.
    around = torch.where(dice.chance(0.6), real.draw(dice.count).pixels, backgrounds.draw(dice.count).pixels)
    pasted = torch.where(faces.pixels[:, 3:] > 0, faces.pixels[:, :3], around)
    parts = (_some_inverted(real.draw(real_count)), Cards(pasted, faces.labels), backgrounds.draw(background_count))
    return Cards(torch.cat([part.pixels for part in parts]) / 255, torch.cat([part.labels for part in parts]))


def _some_inverted(cards: Cards) -> Cards:
    """The negative of a blue plate is a yellow one, of which there are few real photos."""
    colour = cards.labels[:, COLOUR]
    chosen = (torch.rand_like(colour, dtype=torch.float32) < 0.15) & (cards.labels[:, shapes.SLOTS - 1] == shapes.BLANK)
    cards.labels[:, COLOUR] = colour.masked_fill(chosen, UNKNOWN)
    return Cards(torch.where(chosen[:, None, None, None], 255 - cards.pixels, cards.pixels), cards.labels)


def photograph(cards: Cards) -> Shots:
    dice = Dice(len(cards.labels), cards.labels.device)
    # Real plates have been through one camera already, so half of them get only a light second pass.
    real = (cards.labels[:, SOURCE] != RENDERED)[:, None, None, None]
    gentle = real & dice.chance(0.5) | dice.chance(0.06)
    width = torch.where(gentle, dice.uniform(100, 150), dice.log_uniform(34, 150)) + 16 * (real | dice.chance(0.3))
    aspect = constant(LAYOUT_ASPECTS, dice.device)[cards.labels[:, LAYOUT].clamp(min=0)][:, None, None, None]
    seen_from_the_side = dice.uniform(0.9, 1.1) + dice.chance(0.35) * dice.uniform(0, 0.8)
    height = (width * aspect * seen_from_the_side).clamp(max=62)
    corners = _placed(width, height, dice)

    gamma = dice.uniform(1, 2.2)
    # The lens's spread in the photo's pixels: a wide plate stays legible through much more of it.
    spread = 0.33 + ~gentle * dice.uniform(0, 1) ** 2 * (0.1 + width / 75) * (1 - 0.4 * real)
    smear, angle = ~gentle * dice.chance(0.2) * dice.uniform(0, 0.05) * width, dice.uniform(0, math.pi)
    across, down = FACE_SIZE[0] / width, FACE_SIZE[1] / height
    lit = camera.light(cards.pixels**gamma, dice)
    lit = camera.defocus(
        lit, (spread * across, spread * down), (smear * angle.cos() * across, smear * angle.sin() * down)
    )

    on_face = transform(to_square(corners), pixel_centres(CARD_SIZE, dice.device))
    bends = dice.field((2, 3), CARD_SIZE[::-1], 2) * dice.uniform(0, 1) ** 2 * 1.5
    dents = dice.field((8, 20), CARD_SIZE[::-1], 2) * dice.uniform(0, 0.45)
    on_card = on_face * constant(FACE_SIZE, dice.device) + constant(BORDER, dice.device)
    seen = sample(lit, on_card + (bends + dents).flatten(2).transpose(1, 2), CARD_SIZE)
    pixels = camera.record(camera.expose(seen, gamma, dice), (width / 90).clamp(max=1) * (1 - 0.7 * gentle), dice)
    return Shots(pixels.byte(), cards.labels, corners)


def unharmed(cards: Cards) -> Shots:
    device = cards.labels.device
    corners = (unit_square(device) * constant(FACE_SIZE, device) + constant(BORDER, device)).expand(
        len(cards.labels), 4, 2
    )
    return Shots(cards.pixels, cards.labels, corners)


def _placed(width: Tensor, height: Tensor, dice: Dice) -> Tensor:
    """Corners near the middle of the photo, turned, sheared and in slight perspective."""
    x, y = (unit_square(dice.device) - 0.5).T
    wild = 1 + 2 * dice.chance(0.25)
    roll, rise, lean = (dice.normal(spread).clamp(-2 * spread, 2 * spread) * wild for spread in (0.03, 0.03, 0.07))
    x, y = x * width, y * height * (1 + dice.normal(0.04) * wild * x)
    points = torch.stack([x + (lean - roll) * y, y + (rise + roll) * x], 4)[:, 0, 0]
    return points + constant(CARD_SIZE, dice.device) / 2 + dice.uniform(-4, 4, 2)[:, None, :, 0, 0]


def _guessed(corners: Tensor) -> tuple[Tensor, Tensor]:
    """Corners as a finder gives them or, for a bare crop, the picture's own; and its first and last point."""
    dice, square = Dice(len(corners), corners.device), unit_square(corners.device)
    size = (corners[:, 1::2] - corners[:, :1]).norm(dim=2)[:, None]

    def noise(count: int) -> Tensor:
        return torch.randn(dice.count, count, 2, device=dice.device)

    error = size * constant((0.045, 0.11), dice.device) * dice.log_uniform(0.1, 1.1)[:, 0]
    guesses = corners + error * (0.6 * noise(4) + 0.6 * noise(1) + 1.4 * noise(1) * (square - 0.5))
    # Finders make too little of a steep view, which leaves the characters leaning or the row rising.
    guesses += dice.chance(0.15)[:, 0] * 0.24 * size[..., 1:] * noise(1).clamp(-2, 2) * (square.flip(1) - 0.5)

    # They also cut a character off, or take in a second plate, and the reader must see that and say where to look.
    sides = torch.where(square < 0.5, noise(1), noise(1)).clamp(-2, 2) * constant((0.09, 0.25), dice.device)
    guesses += dice.chance(0.1)[:, 0] * size * sides
    inwards = 1 - 2 * square  # too far that way, and nothing of the plate would be left in view
    guesses -= inwards * ((guesses - corners) * inwards - size * constant((0.2, 0.28), dice.device)).clamp(min=0)

    slack = noise(2).abs() * dice.uniform(0, 1)[:, 0] ** 2 * constant((0.14, 0.3), dice.device)
    slack = size * (slack - dice.uniform(0, 1, 2)[:, None, :, 0, 0] * constant((0.03, 0.1), dice.device))
    first, last = corners.amin(1, keepdim=True) - slack[:, :1], corners.amax(1, keepdim=True) + slack[:, 1:]
    is_crop = dice.chance(0.25)[:, 0]
    guesses = torch.where(is_crop & dice.chance(0.6)[:, 0], first + square * (last - first), guesses)
    whole = constant((0, 0, *CARD_SIZE), dice.device).view(2, 2)
    return guesses, torch.where(is_crop, torch.cat([first + 0.5, last - 0.5], 1), whole)
