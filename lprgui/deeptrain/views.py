"""Photographs a batch of crops with an imagined camera, and cuts the reader's views from imperfect corners."""

import math
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor

from lprgui.deeptrain import camera
from lprgui.deeptrain.camera import Dice
from lprgui.deeptrain.crops import (
    BORDER,
    COLOUR,
    CROP_SIZE,
    FACE_SIZE,
    HAS_CORNERS,
    LAYOUT,
    LAYOUT_ASPECTS,
    RENDERED,
    SOURCE,
    UNKNOWN,
    PlateCrops,
)
from lprgui.deeptrain.geometry import constant, pixel_centres, sample, square_to, to_square, transform, unit_square
from lprgui.deeptrain.hiding import covered, frayed, mark_unseen
from lprgui.engines.deep import shapes

REAL_SHARE = 0.42


class Shots(NamedTuple):
    pixels: Tensor  # (batch, 3, height, width) uint8
    labels: Tensor
    corners: Tensor  # where the plate truly is


class Views(NamedTuple):
    pixels: Tensor
    labels: Tensor  # of what can be seen in the view
    shifts: Tensor  # that would put the guessed corners right
    is_upside_down: Tensor
    is_unfolded: Tensor


def cut_views(shots: Shots, *, hard: bool = True) -> Views:
    """What the reader sees from a guess at the corners. If `hard`, some are cut by the frame or upside down."""
    device, corners = shots.corners.device, shots.corners
    dice, square = Dice(len(corners), device), unit_square(device)
    guesses, bounds = _guessed(corners)
    is_cut = dice.chance(0.06 * hard)[:, 0] & (shots.labels[:, HAS_CORNERS, None, None] > 0)
    frame = _frame_across(corners, dice)
    bounds = torch.where(is_cut, frame, bounds)
    guesses = torch.where(is_cut & dice.chance(0.6)[:, 0], guesses.clamp(frame[:, :1] - 4, frame[:, 1:] + 4), guesses)

    is_two_row = constant(LAYOUT_ASPECTS, device)[shots.labels[:, LAYOUT].clamp(min=0), None, None] > 0.4
    is_unfolded = is_two_row & dice.chance(0.5)[:, 0]
    guesses = torch.where(is_unfolded, corners.lerp(guesses, 0.5), guesses)  # it follows a first look
    labels = mark_unseen(shots.labels, corners, guesses, bounds)
    is_upside_down = dice.chance(0.04 * hard)[:, 0] & ~is_unfolded
    guesses, corners = (torch.where(is_upside_down, quad.roll(2, 1), quad) for quad in (guesses, corners))
    labels[:, : shapes.SLOTS].masked_fill_(is_upside_down[:, 0], UNKNOWN)

    on_plate = torch.where(is_unfolded, *_view_points(device))
    points = transform(square_to(guesses), on_plate).clamp(bounds[:, :1], bounds[:, 1:])
    shifts = (transform(to_square(guesses), corners) - square).clamp(-0.6, 0.6)
    pixels = sample(shots.pixels.float(), points, shapes.VIEW_SIZE)
    return Views(pixels, labels, shifts.flatten(1), is_upside_down.flatten(), is_unfolded.flatten())


@cache
def _view_points(device: torch.device) -> tuple[Tensor, Tensor]:
    """Where on the plate each pixel of the unfolded view lies, and of the plain one."""
    margin, (_, height) = constant(shapes.VIEW_MARGIN, device), shapes.VIEW_SIZE
    rows = []
    for width, extent in shapes.UNFOLDED_ROWS:
        first, last = constant(extent, device).view(2, 2)
        shares = pixel_centres((width, height), device) / constant((width, height), device)
        rows.append((first + shares * (last - first)).view(height, width, 2))
    plain = (pixel_centres(shapes.VIEW_SIZE, device) / constant(shapes.VIEW_SIZE, device) - margin) / (1 - 2 * margin)
    return torch.cat(rows, 1).flatten(0, 1), plain


def _frame_across(corners: Tensor, dice: Dice) -> Tensor:
    """The first and last point of a photo whose edge crosses the plate: mostly at a side, and mostly near an end."""
    first, last = corners.amin(1, keepdim=True), corners.amax(1, keepdim=True)
    edge = constant((0.4, 0.06, 0.44, 0.1), dice.device).multinomial(dice.count, replacement=True)
    is_crossing = (edge[:, None] == torch.arange(4, device=dice.device)).view(-1, 2, 2)
    depth = (0.03 + dice.uniform(0, 1)[:, 0] ** 1.6 * constant((0.5, 0.6), dice.device)) * (last - first)
    whole = constant((0, 0, *CROP_SIZE), dice.device).view(2, 2)
    return torch.where(is_crossing, torch.cat([first + depth, last - depth], 1), whole)


def mix(real: PlateCrops, weights: Tensor, rendered: PlateCrops, backgrounds: PlateCrops, count: int) -> PlateCrops:
    """A batch of RGB crops from 0 to 1: real plates, rendered ones in real surroundings, and backgrounds."""
    real_count, background_count = round(REAL_SHARE * count), round(0.07 * count)
    faces = rendered.draw(count - real_count - background_count)
    dice = Dice(len(faces.labels), faces.labels.device)
    # A real plate is hidden whole by the rendered one, but its corners are rough, so other surroundings take turns.
    around = torch.where(dice.chance(0.6), real.draw(dice.count).pixels, backgrounds.draw(dice.count).pixels)
    pasted = PlateCrops(torch.where(faces.pixels[:, 3:] > 0, faces.pixels[:, :3], around), faces.labels)
    parts = (_some_inverted(real.draw(real_count, weights)), pasted, backgrounds.draw(background_count))
    crops = PlateCrops(torch.cat([part.pixels for part in parts]), torch.cat([part.labels for part in parts]))
    pixels, labels = covered(frayed(crops), backgrounds)
    return PlateCrops(pixels / 255, labels)


def _some_inverted(crops: PlateCrops) -> PlateCrops:
    """The negative of a blue plate is a yellow one, of which there are few real photos."""
    colour = crops.labels[:, COLOUR]
    chosen = (torch.rand_like(colour, dtype=torch.float32) < 0.12) & (crops.labels[:, 7] == shapes.BLANK)
    crops.labels[:, COLOUR] = colour.masked_fill(chosen, UNKNOWN)
    return PlateCrops(torch.where(chosen[:, None, None, None], 255 - crops.pixels, crops.pixels), crops.labels)


def photograph(crops: PlateCrops) -> Shots:
    dice = Dice(len(crops.labels), crops.labels.device)
    # Real plates have been through one camera already, so many of them get only a light second pass.
    real = (crops.labels[:, SOURCE] != RENDERED)[:, None, None, None]
    gentle = real & dice.chance(0.45) | dice.chance(0.15)
    width = torch.where(gentle, dice.uniform(100, 150), dice.log_uniform(34, 150)) + 16 * dice.chance(0.5)
    is_distant = gentle & dice.chance(0.6)  # small, and otherwise sound
    width = torch.where(is_distant, dice.log_uniform(42, 90), width)
    width = torch.where(~gentle & dice.chance(0.05), dice.uniform(22, 36), width)  # to learn when to give up
    aspect = constant(LAYOUT_ASPECTS, dice.device)[crops.labels[:, LAYOUT].clamp(min=0)][:, None, None, None]
    seen_from_the_side = dice.uniform(0.9, 1.1) + dice.chance(0.35) * dice.uniform(0, 0.8)
    height = (width * aspect * seen_from_the_side).clamp(max=68)
    corners = _placed(width, height, dice)

    gamma = dice.uniform(1, 2.2)
    # The lens's spread in the photo's pixels: a wide plate stays legible through much more of it.
    spread = 0.33 + ~gentle * dice.uniform(0, 1) ** 2 * (0.1 + width / 80) * (1 - 0.45 * real)
    spread = spread + is_distant * dice.uniform(0, 0.35)
    is_moving = ~gentle & dice.chance(0.28)
    spread = torch.where(is_moving, 0.33 + 0.4 * (spread - 0.33), spread)
    smear = is_moving * dice.uniform(0.01, 0.115) * width
    angle = torch.where(dice.chance(0.45), dice.normal(0.15), dice.uniform(0, math.pi))
    across, down = FACE_SIZE[0] / width, FACE_SIZE[1] / height
    lit = camera.light(camera.powered(crops.pixels, gamma), dice)
    lit = camera.defocus(
        lit, (spread * across, spread * down), (smear * angle.cos() * across, smear * angle.sin() * down)
    )

    # An interlaced camera takes every other row a moment later.
    centres = pixel_centres(CROP_SIZE, dice.device)
    comb = (~is_moving * dice.chance(0.06) * dice.uniform(-0.04, 0.04) * width)[:, 0] * constant((1, 0), dice.device)
    on_face = transform(to_square(corners), centres + comb * (2 * (centres[:, 1:] % 2) - 2))
    bends = dice.field((2, 3), CROP_SIZE[::-1], 2) * dice.uniform(0, 1) ** 2 * 1.5
    dents = dice.field((8, 20), CROP_SIZE[::-1], 2) * dice.uniform(0, 0.45)
    on_crop = on_face * constant(FACE_SIZE, dice.device) + constant(BORDER, dice.device)
    seen = sample(lit, on_crop + (bends + dents).flatten(2).transpose(1, 2), CROP_SIZE)
    pixels = camera.record(
        camera.expose(seen, gamma, dice), (width / 90).clamp(max=1) * (1 - 0.7 * (gentle & ~is_distant)), dice
    )
    return Shots(pixels.byte(), crops.labels, corners)


def unharmed(crops: PlateCrops) -> Shots:
    device = crops.labels.device
    corners = (unit_square(device) * constant(FACE_SIZE, device) + constant(BORDER, device)).expand(
        len(crops.labels), 4, 2
    )
    return Shots(crops.pixels, crops.labels, corners)


def _placed(width: Tensor, height: Tensor, dice: Dice) -> Tensor:
    """Corners near the middle of the photo, turned, sheared and in slight perspective."""
    x, y = (unit_square(dice.device) - 0.5).T
    wild = 1 + 2 * dice.chance(0.25)
    roll, rise, lean = (dice.normal(spread).clamp(-2 * spread, 2 * spread) * wild for spread in (0.03, 0.03, 0.07))
    x, y = x * width, y * height * (1 + dice.normal(0.04) * wild * x)
    points = torch.stack([x + (lean - roll) * y, y + (rise + roll) * x], 4)[:, 0, 0]
    return points + constant(CROP_SIZE, dice.device) / 2 + dice.uniform(-4, 4, 2)[:, None, :, 0, 0]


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
    whole = constant((0, 0, *CROP_SIZE), dice.device).view(2, 2)
    return guesses, torch.where(is_crop, torch.cat([first + 0.5, last - 0.5], 1), whole)
