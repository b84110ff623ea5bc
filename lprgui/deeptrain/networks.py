"""The finder and the reader. Both take (batch, 3, height, width) RGB pixels from 0 to 255."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lprgui.engines.deep import shapes
from lprgui.plates.layouts import STANDARD

MID_GREY = 110


def convolution(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    padding = (kernel - stride + 1) // 2
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.branch = nn.Sequential(convolution(channels, channels), convolution(channels, channels)[:2])

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.branch(features))


class FinderNetwork(nn.Module):
    """For each cell: a plate score, a log width in cell widths, and four corner offsets in widths."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(
            convolution(3, 24, kernel=4, stride=4),
            convolution(24, 48, stride=2),
            convolution(48, 48),
            convolution(48, 80, stride=2),
            convolution(80, 80),
        )
        self.far = nn.Sequential(convolution(80, 80, stride=2), Residual(80), nn.Upsample(scale_factor=2))
        scores = nn.Conv2d(80, 20, 1)
        nn.init.normal_(scores.weight, std=0.01)
        scores.bias = nn.Parameter(
            torch.tensor([-4, 1, -0.5, -0.16, 0.5, -0.16, 0.5, 0.16, -0.5, 0.16]).repeat_interleave(2)
        )
        self.head = nn.Sequential(convolution(80, 80), scores)

    def forward(self, pixels: Tensor) -> Tensor:
        near = self.near(pixels - MID_GREY)
        # Each place in the last layer answers for two cells, one above the other.
        return self.head(near + self.far(near)).unflatten(1, (10, 2)).transpose(2, 3).flatten(2, 3)


class ReaderNetwork(nn.Module):
    """Character scores (batch, slot, class), a summary of the plate, and each slot's features and attention.

    Each slot attends to its own character, so repeated characters cannot merge and each has a confidence.
    """

    def __init__(self) -> None:
        super().__init__()
        channels, hidden = 96, 128
        columns, rows = shapes.ATTENTION_SIZE
        self.trunk = nn.Sequential(
            convolution(3, 24, stride=2),
            convolution(24, 48, stride=2),
            Residual(48),
            convolution(48, channels, stride=2),
            Residual(channels),
            Residual(channels),
        )
        self.squeeze = convolution(channels, 16, kernel=1)
        self.overview = nn.Sequential(nn.Linear(16 * rows * columns, hidden), nn.ReLU())
        self.summary = nn.Sequential(nn.Linear(hidden, hidden), nn.ReLU(), nn.Linear(hidden, shapes.LAYOUT_SCORES.stop))
        self.place = nn.Parameter(0.1 * torch.randn(rows * columns, 64))
        self.local_key = nn.Linear(channels, 64)
        self.global_key = nn.Linear(hidden, 64)
        self.attention = nn.Linear(64, shapes.SLOTS)
        self.first_guess = nn.Parameter(_nearness_to_characters(rows, columns))
        self.slot_context = nn.Linear(hidden, hidden)
        self.slot_identity = nn.Parameter(torch.zeros(shapes.SLOTS, hidden))
        self.slot_input = nn.Linear(channels, hidden)
        self.refine = nn.Sequential(nn.ReLU(), nn.Linear(hidden, 2 * hidden), nn.ReLU(), nn.Linear(2 * hidden, hidden))
        self.classify = nn.Linear(hidden, len(shapes.CLASSES))

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        centred = pixels - pixels.mean((1, 2, 3), keepdim=True)
        features = self.trunk(centred / (centred.abs().mean((1, 2, 3), keepdim=True) + 2))
        overview = self.overview(self.squeeze(features).flatten(1))
        cells = features.flatten(2).transpose(1, 2)
        keys = functional.relu(self.local_key(cells) + self.place + self.global_key(overview)[:, None])
        weights = (self.attention(keys).transpose(1, 2) + self.first_guess).softmax(2)
        slots = self.slot_input(weights @ cells) + self.slot_identity + self.slot_context(overview)[:, None]
        slots = functional.relu(slots + self.refine(slots))
        return self.classify(slots), self.summary(overview), slots, weights


def _nearness_to_characters(rows: int, columns: int) -> Tensor:
    centres = torch.tensor([(box.left + box.width / 2) / STANDARD.width for box in STANDARD.boxes] + [0.95] * 2)
    across = ((torch.arange(columns) + 0.5) / columns - shapes.VIEW_MARGIN[0]) / (1 - 2 * shapes.VIEW_MARGIN[0])
    return (-40 * (across - centres[:, None]) ** 2).clamp(min=-4).repeat(1, rows)
