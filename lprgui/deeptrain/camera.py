"""What light, lens, sensor and JPEG do to a batch of pictures, on the training device.

Pictures are (batch, 3, height, width) from 0 to 1, with sides that are multiples of 16. Each gets its own damage.
"""

import math
from functools import cache

import torch
from torch import Tensor
from torch.nn import functional


class Dice:
    """Draws one value for each picture, shaped to broadcast over it."""

    def __init__(self, count: int, device: torch.device) -> None:
        self.count, self.device = count, device

    def uniform(self, low: float, high: float, channels: int = 1) -> Tensor:
        return torch.empty(self.count, channels, 1, 1, device=self.device).uniform_(low, high)

    def log_uniform(self, low: float, high: float) -> Tensor:
        return self.uniform(math.log(low), math.log(high)).exp()

    def normal(self, spread: float, channels: int = 1) -> Tensor:
        return torch.empty(self.count, channels, 1, 1, device=self.device).normal_(0, spread)

    def chance(self, probability: float) -> Tensor:
        return self.uniform(0, 1) < probability

    def field(self, cells: tuple[int, int], size: tuple[int, ...], channels: int = 1) -> Tensor:
        """Smooth noise with a spread near 1."""
        coarse = torch.randn(self.count, channels, *cells, device=self.device)
        rows, columns = (_stretcher(count, length, self.device) for count, length in zip(cells, size, strict=True))
        return rows.T @ coarse @ columns


@cache
def _stretcher(count: int, length: int, device: torch.device) -> Tensor:
    """The matrix that interpolates `count` values to `length`."""
    basis = torch.eye(count, device=device)[None, :, None]
    return functional.interpolate(basis, (1, length), mode="bicubic", align_corners=True)[0, :, 0]


def powered(pictures: Tensor, exponents: Tensor) -> Tensor:
    """Several times faster than `**` on a processor."""
    return pictures.clamp(min=1e-5).log_().mul_(exponents).exp_()


def light(pictures: Tensor, dice: Dice) -> Tensor:
    """Uneven light, a shadow with an edge, glare, and a lamp's bloom."""
    size = pictures.shape[2:]
    down = torch.linspace(-1, 1, size[0], device=dice.device)[:, None]
    across = torch.linspace(-1, 1, size[1], device=dice.device)
    field = dice.field((3, 5), size)
    edge = (dice.normal(0.3) + dice.normal(0.7) * across + down + 0.1 * field) * dice.log_uniform(5, 60)
    shadow = 1 - dice.chance(0.2) * dice.uniform(0.2, 0.85) * torch.sigmoid(edge * (1 - 2 * dice.chance(0.75)))
    shading = (field * dice.uniform(0, 1) ** 3 * 0.7).exp() * shadow
    glare = dice.chance(0.15) * dice.uniform(0, 0.3) * (dice.field((3, 6), size) + 0.3).clamp(min=0) ** 2
    lamp = ((across - dice.uniform(-0.8, 0.8)) * 2.3) ** 2 + (down - dice.uniform(-0.8, 0.8)) ** 2
    glare = glare + dice.chance(0.06) * dice.uniform(0.1, 0.8) / (1 + lamp * dice.log_uniform(1, 12)) ** 2
    return (pictures * shading).add_(glare)


def defocus(pictures: Tensor, spread: tuple[Tensor, Tensor], motion: tuple[Tensor, Tensor]) -> Tensor:
    """Gaussian blur and a straight smear, each given across and down, in pixels."""
    height, width = pictures.shape[2:]
    across = torch.fft.rfftfreq(width, device=pictures.device)
    down = torch.fft.fftfreq(height, device=pictures.device)[:, None]
    lens = torch.exp(-2 * math.pi**2 * ((across * spread[0]) ** 2 + (down * spread[1]) ** 2))
    response = lens * torch.sinc(across * motion[0] + down * motion[1])
    return torch.fft.irfft2(torch.fft.rfft2(pictures).mul_(response), (height, width))


def expose(pictures: Tensor, gamma: Tensor, dice: Dice) -> Tensor:
    """Turn light into pixel values: too much or too little of it, a colour cast, haze, and now and then grey."""
    stops = (
        dice.normal(0.25)
        + dice.chance(0.24) * dice.uniform(0, 1) ** 1.5 * 2.6
        - dice.chance(0.15) * dice.uniform(0, 2.2)
    )
    # A picture that is burnt out altogether teaches nothing, so the darker parts of its middle stay below white.
    middle = pictures[:, 1:2, 24:-24:3, 32:-32:3]
    shade = (middle.mean((2, 3), keepdim=True) - 0.8 * middle.std((2, 3), keepdim=True)).clamp(min=0.01)
    stops = stops.minimum((dice.uniform(0.45, 0.85) / shade).log())
    cast = dice.normal(0.06, 3) + dice.chance(0.2) * dice.normal(0.3, 3)
    pictures = powered((pictures * (stops + cast).exp()).clamp_(max=1), dice.normal(0.15).exp() / gamma)

    identity = torch.eye(3, device=dice.device)
    saturation = ((dice.normal(0.35) + 0.95).clamp(0.1, 1.7) * ~dice.chance(0.07))[:, 0]
    crosstalk = torch.randn(dice.count, 3, 3, device=dice.device) * 0.07
    mix = 1 / 3 + saturation * (identity - 1 / 3 + crosstalk - crosstalk.mean(2, keepdim=True))
    haze = dice.chance(0.3) * dice.uniform(0, 0.7)
    veil = dice.uniform(0.1, 0.9) + dice.normal(0.05, 3) * (saturation[:, None] > 0)
    return _recolour(pictures, mix * (1 - haze[:, 0])).add_(haze * veil)


def _recolour(pictures: Tensor, mix: Tensor) -> Tensor:
    return (mix.expand(len(pictures), 3, 3) @ pictures.flatten(2)).view_as(pictures)


def record(pictures: Tensor, harshness: Tensor, dice: Dice) -> Tensor:
    """Sensor noise, sharpening and JPEG, in proportion to `harshness` (0 to 1). Gives whole values from 0 to 255."""
    contrast = (pictures[:, 1:2, ::4, ::4].std((2, 3), keepdim=True) * 5).clamp(0.15, 1)
    to_ycc, to_rgb = _colour_matrices(dice.device)
    ycc = _recolour(pictures, to_ycc)
    luma, chroma = ycc[:, :1], functional.avg_pool2d(ycc[:, 1:], 2)

    grain = harshness * contrast * dice.log_uniform(0.004, 0.07)
    luma = torch.randn_like(luma).mul_(grain).add_(luma)
    chroma = torch.randn_like(chroma).mul_(grain * dice.uniform(0, 0.7)).add_(chroma)
    soft = _box_blurred(luma)
    detail = luma - torch.where(dice.chance(0.5), soft, _box_blurred(soft))
    luma = detail.mul_(dice.chance(0.45) * dice.uniform(-0.7, 2.2)).add_(luma)

    step = (harshness * contrast * dice.log_uniform(2, 32) + 0.1) / 255
    chroma = functional.interpolate(_quantise_blocks(chroma, 1.5 * step), scale_factor=2, mode="bilinear")
    ycc = torch.cat([_quantise_blocks(luma, step), chroma], 1)
    return _recolour(ycc, to_rgb * 255).clamp_(0, 255).round_()


def _box_blurred(planes: Tensor) -> Tensor:
    padded = functional.pad(planes, (1, 1, 1, 1), "replicate")
    rows = (padded[:, :, :-2] + padded[:, :, 1:-1]).add_(padded[:, :, 2:])
    return (rows[..., :-2] + rows[..., 1:-1]).add_(rows[..., 2:]).div_(9)


@cache
def _colour_matrices(device: torch.device) -> tuple[Tensor, Tensor]:
    to_ycc = torch.tensor([[0.299, 0.587, 0.114], [-0.1687, -0.3313, 0.5], [0.5, -0.4187, -0.0813]])
    return to_ycc.to(device), to_ycc.inverse().to(device)


@cache
def _block_dct(length: int, device: torch.device) -> Tensor:
    index = torch.arange(8.0)
    basis = torch.cos(math.pi * index[:, None] * (2 * index + 1) / 16) / 2
    basis[0] /= math.sqrt(2)
    return torch.block_diag(*[basis] * (length // 8)).to(device)


def _quantise_blocks(planes: Tensor, step: Tensor) -> Tensor:
    """JPEG's loss: round each 8 × 8 block's cosine coefficients, the finer ones more coarsely."""
    rows, columns = (_block_dct(length, planes.device) for length in planes.shape[2:])
    down, across = (torch.arange(length, device=planes.device) % 8 for length in planes.shape[2:])
    steps = step * (0.7 + 0.5 * (down[:, None] + across))
    return rows.T @ ((rows @ planes @ columns.T / steps).round() * steps) @ columns
