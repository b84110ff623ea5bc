"""Batched perspective maps. A quad is (batch, 4, 2) corners in pixels, from top-left, clockwise."""

from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

from lprgui.imaging.warp import UNIT_SQUARE


@cache
def unit_square(device: torch.device) -> Tensor:
    return torch.tensor(UNIT_SQUARE, device=device)


def square_to(quads: Tensor) -> Tensor:
    """The (batch, 3, 3) maps that take the unit square to these quads."""
    a, b, c, d = quads.unbind(1)

    def cross(u: Tensor, v: Tensor) -> Tensor:
        return u[:, :1] * v[:, 1:] - u[:, 1:] * v[:, :1]

    twist, area = a - b + c - d, cross(b - c, d - c)
    g, h = cross(twist, d - c) / area, cross(b - c, twist) / area
    columns = [(b - a + g * b, g), (d - a + h * d, h), (a, torch.ones_like(g))]
    return torch.stack([torch.cat(column, 1) for column in columns], 2)


def to_square(quads: Tensor) -> Tensor:
    return torch.linalg.inv_ex(square_to(quads)).inverse


def transform(maps: Tensor, points: Tensor) -> Tensor:
    """Points of shape (count, 2) or (batch, count, 2), through each map."""
    mapped = (maps[..., :2] @ points.mT).add_(maps[..., 2:])
    return (mapped[:, :2] / mapped[:, 2:].clamp(min=0.05)).mT


@cache
def pixel_centres(size: tuple[int, int], device: torch.device) -> Tensor:
    """(height × width, 2) points, row by row."""
    across, down = (torch.arange(length, device=device) + 0.5 for length in size)
    return torch.cartesian_prod(down, across).flip(1)


@cache
def constant(values: tuple[float, ...], device: torch.device) -> Tensor:
    """A tensor that is copied to the device only once, since each copy makes the processor wait for it."""
    return torch.tensor(values, dtype=torch.float32, device=device)


def sample(pictures: Tensor, points: Tensor, size: tuple[int, int]) -> Tensor:
    """Pictures of `size` whose pixels come from these points. Edges repeat."""
    grid = points * (2 / constant(tuple(pictures.shape[:1:-1]), points.device)) - 1
    return functional.grid_sample(
        pictures, grid.reshape(-1, size[1], size[0], 2), padding_mode="border", align_corners=False
    )
