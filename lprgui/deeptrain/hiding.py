"""Hides characters behind things and beyond edges, and labels them as unseen, so that the reader invents none."""

from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

from lprgui.deeptrain.camera import Dice
from lprgui.deeptrain.crops import BORDER, CROP_SIZE, FACE_SIZE, HAS_CORNERS, LAYOUT, PlateCrops
from lprgui.deeptrain.geometry import constant, pixel_centres, square_to, to_square, transform
from lprgui.engines.deep import shapes
from lprgui.plates.layouts import LAYOUTS

_FRAYED_SHARE = 0.12
_COVERED_SHARE = 0.06
_MOST_HIDDEN = 0.42  # with less of it hidden, a character keeps its label and the reader learns the odds
_PROBES = (10, 6)  # points across and down a character's box, at which it is tested


def frayed(crops: PlateCrops) -> PlateCrops:
    """Let mud or a holder eat into the rim of some of these uint8 crops, in place. No character is lost."""
    is_chosen = torch.rand(len(crops.labels), device=crops.labels.device) < _FRAYED_SHARE
    pixels = crops.pixels[is_chosen].float()
    if len(pixels):
        dice, size = Dice(len(pixels), pixels.device), CROP_SIZE[::-1]
        from_middle = (pixel_centres(CROP_SIZE, dice.device) - constant(CROP_SIZE, dice.device) / 2).abs()
        depth = (constant(FACE_SIZE, dice.device) / 2 - from_middle).amin(1).view(size)
        rim = (dice.uniform(2, 9) + 2 * dice.field((3, 6), size) - depth).mul(0.6).sigmoid()
        mud = functional.interpolate(functional.avg_pool2d(pixels, 16), size, mode="bilinear")
        mud = mud * dice.normal(0.25).exp() + dice.field((4, 8), size, 3) * dice.uniform(0, 14)
        crops.pixels[is_chosen] = pixels.lerp(mud, rim).clamp(0, 255).byte()
    return crops


def covered(crops: PlateCrops, backgrounds: PlateCrops) -> PlateCrops:
    """Put a post, a tape or a leaf before some of these uint8 crops, in place."""
    device = crops.labels.device
    is_chosen = (torch.rand(len(crops.labels), device=device) < _COVERED_SHARE) & _is_mapped(crops.labels)
    if not is_chosen.any():
        return crops
    pixels, labels = crops.pixels[is_chosen], crops.labels[is_chosen]
    dice = Dice(len(labels), device)
    middle = torch.cat([dice.uniform(0.03, 0.97), dice.uniform(0, 1)], 3)[:, 0]
    tall = torch.where(dice.chance(0.65), 3, dice.uniform(0.15, 0.6))
    reach = torch.cat([dice.log_uniform(0.03, 0.2), tall], 3)[:, 0]
    lean, roundness = (dice.chance(0.4) * dice.normal(0.08))[:, 0], torch.where(dice.chance(0.25), 2, 12)[:, 0]

    def hides(points: Tensor) -> Tensor:
        offsets = points - middle
        offsets = offsets + lean * offsets[..., 1:] * constant((1, 0), device)
        return ((offsets / reach).abs() ** roundness).sum(2) < 1

    on_face = (pixel_centres(CROP_SIZE, device) - constant(BORDER, device)) / constant(FACE_SIZE, device)
    paint = dice.uniform(0, 1) * 255 + dice.chance(0.4) * dice.normal(60, 3)
    ground = pixels[:, :, BORDER[1] : -BORDER[1] : 4, BORDER[0] : -BORDER[0] : 4].flatten(2).median(2).values
    paint = torch.where(dice.chance(0.15), ground[..., None, None], paint)
    thing = paint + dice.field((4, 12), CROP_SIZE[::-1]) * dice.uniform(0, 1) ** 2 * 30
    thing = torch.where(dice.chance(0.25), backgrounds.draw(dice.count).pixels, thing.clamp(0, 255).byte())
    crops.pixels[is_chosen] = torch.where(hides(on_face).view(-1, 1, *CROP_SIZE[::-1]), thing, pixels)
    crops.labels[is_chosen] = _relabelled(labels, hides(_probes(device)[labels[:, LAYOUT]]))
    return crops


def mark_unseen(labels: Tensor, corners: Tensor, guesses: Tensor, bounds: Tensor) -> Tensor:
    """The labels of a view that is cut at `guesses` from a photo that ends at `bounds`."""
    in_photo = transform(square_to(corners), _probes(labels.device)[labels[:, LAYOUT].clamp(min=0)])
    reach = 0.5 / (1 - 2 * constant(shapes.VIEW_MARGIN, labels.device))
    past_view = (transform(to_square(guesses), in_photo) - 0.5).abs() > reach
    return _relabelled(labels, (past_view | (in_photo < bounds[:, :1]) | (in_photo > bounds[:, 1:])).any(2))


def _is_mapped(labels: Tensor) -> Tensor:
    """Whether it is known where the characters are."""
    return (labels[:, HAS_CORNERS] > 0) & (labels[:, LAYOUT] >= 0)


def _relabelled(labels: Tensor, is_hidden: Tensor) -> Tensor:
    text = labels[:, : shapes.SLOTS]
    is_unseen = is_hidden.unflatten(1, (shapes.SLOTS, -1)).float().mean(2) > _MOST_HIDDEN
    text = text.masked_fill(is_unseen & _is_mapped(labels)[:, None] & (text != shapes.BLANK), shapes.UNSEEN)
    return torch.cat([text, labels[:, shapes.SLOTS :]], 1)


@cache
def _probes(device: torch.device) -> Tensor:
    """(layout, slot × probe, 2) points, as shares of the plate."""
    grid = pixel_centres(_PROBES, device) / constant(_PROBES, device)
    layouts = []
    for layout in LAYOUTS.values():
        boxes = torch.tensor((layout.boxes * 2)[: shapes.SLOTS], device=device)[:, None]
        points = (boxes[..., :2] + grid * boxes[..., 2:]) / constant((layout.width, layout.height), device)
        layouts.append(points.flatten(0, 1))
    return torch.stack(layouts)
