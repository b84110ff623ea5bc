"""What the finder learns from, and how it is marked."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import Dataset

from lprgui.deeptrain import camera
from lprgui.deeptrain.data import SCENE_SETS, Part, load_photos
from lprgui.deeptrain.faces import FaceMaker
from lprgui.deeptrain.geometry import constant, pixel_centres
from lprgui.deeptrain.loop import TrainingPlan, forward
from lprgui.deeptrain.mining import with_corners
from lprgui.deeptrain.networks import FinderNetwork
from lprgui.deeptrain.patches import Patches
from lprgui.engines.deep.shapes import FINDER_CELL, FINDER_PLATE_WIDTHS

_STICKER_SETS = ("parking-crops", "road-crops", "traffic-crops")


class FinderTask:
    name = "finder"

    def __init__(self, plan: TrainingPlan) -> None:
        self._plan = plan
        maker = FaceMaker(plan.data / "glyphs", plan.fonts)

        def patches(part: Part, count: int) -> Patches:
            scenes, crops = (load_photos(plan.data, sets, part) for sets in (SCENE_SETS, _STICKER_SETS))
            if plan.earlier:
                scenes = with_corners(scenes, plan.earlier)
            return Patches(scenes, crops, maker, count, plan.seed)

        self.material: Dataset = patches("fit", plan.fresh)
        self._validation = [torch.from_numpy(part).to(plan.device) for part in patches("validation", 4 * plan.batch)[0]]
        self.network: nn.Module = FinderNetwork()

    def photograph(self, material: list[Tensor]) -> list[Tensor]:
        patches, corners = material
        return [photographed(patches).byte(), corners]

    def loss(self, batch: list[Tensor]) -> Tensor:
        patches, corners = batch
        if torch.rand(()) < 0.5:  # a patch is used several times, and is new again in a mirror
            patches, corners = patches.flip(3), corners[:, :, [1, 0, 3, 2]]
            corners[..., 0] = patches.shape[3] - corners[..., 0]
        score_loss, corner_error = _errors(forward(self.network, patches, self._plan).float(), corners)
        return score_loss + 12 * corner_error

    def scores(self) -> dict[str, float]:
        patches, corners = self._validation
        score_loss, corner_error = _errors(self.network(patches.permute(0, 3, 1, 2).float()), corners)
        return {"score loss": float(score_loss), "corner error": float(corner_error)}


def photographed(patches: Tensor) -> Tensor:
    """The finder sees photos much reduced, so their blur and noise are mild."""
    dice = camera.Dice(len(patches), patches.device)
    pixels = patches.permute(0, 3, 1, 2).contiguous().float()
    gamma, spread = dice.uniform(1, 2.2), dice.uniform(0, 1) ** 3 * 1.1
    lit = camera.light(camera.powered(pixels / 255, gamma), dice)
    lit = camera.defocus(
        lit, (spread, spread), (dice.chance(0.12) * dice.normal(2.2), dice.chance(0.12) * dice.normal(2.2))
    )
    damaged = camera.record(camera.expose(lit, gamma, dice), dice.uniform(0, 0.6), dice)
    return torch.where(dice.chance(0.15), pixels, damaged)


def _errors(output: Tensor, corners: Tensor) -> tuple[Tensor, Tensor]:
    """The loss on the plate scores, and the mean corner error in plate widths."""
    cell = constant(FINDER_CELL, output.device)
    cells = pixel_centres((output.shape[3], output.shape[2]), output.device) * cell
    output = output.flatten(2).transpose(1, 2)
    corners = corners.nan_to_num(-1e4)
    widths = (corners[:, :, 1] - corners[:, :, 0]).norm(dim=2).clamp(min=1)

    # A cell answers for the plate whose middle it is nearest to. Those just outside the middle are not marked.
    reach = (widths[..., None] * constant((0.18, 0.1), output.device)).clamp(min=0.62 * cell)
    distances = ((cells[None, :, None] - corners.mean(2)[:, None]).abs() / reach[:, None]).amax(3)
    distance, nearest = distances.min(2)
    patch = torch.arange(len(output), device=output.device)[:, None]
    truth, width = corners[patch, nearest], widths[patch, nearest]
    in_range = (width > 0.8 * FINDER_PLATE_WIDTHS[0]) & (width < 1.3 * FINDER_PLATE_WIDTHS[1])
    positive, negative = (distance <= 1) & in_range, distance > 1.6
    # Each plate counts alike, however many cells it covers.
    share = 1 / torch.zeros_like(widths).scatter_add(1, nearest, positive.float())[patch, nearest].clamp(min=1)
    plates = (positive * share).sum().clamp(min=1)

    logits = output[..., 0]
    missed = functional.softplus(-logits) * positive * share
    false = functional.softplus(logits) * logits.sigmoid().detach().sqrt() * negative
    predicted_width = FINDER_CELL[0] * output[..., 1].clamp(max=4).exp()
    predicted = cells[:, None] + output[..., 2:].unflatten(2, (4, 2)) * predicted_width[..., None, None]
    error = ((predicted - truth).abs() * constant((0.8, 1.2), output.device)).mean((2, 3)) / width
    size_error = (predicted_width / width).log().abs()
    placed = (distance <= 1.3) & in_range
    corner_error = (torch.where(placed, error + 0.02 * size_error, 0) * share).sum() / (placed * share).sum().clamp(
        min=1
    )
    return (missed.sum() + 0.5 * false.sum()) / plates, corner_error
