"""What the reader learns from, and how it is marked."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import Dataset

from lprgui.deeptrain import crops, views
from lprgui.deeptrain.crops import PlateCrops
from lprgui.deeptrain.data import CROP_SETS, SCENE_SETS, load_photos
from lprgui.deeptrain.faces import FaceMaker
from lprgui.deeptrain.geometry import constant
from lprgui.deeptrain.loop import TrainingPlan, forward
from lprgui.deeptrain.mining import false_hits, random_regions, with_corners
from lprgui.deeptrain.networks import ReaderNetwork
from lprgui.engines.deep import shapes
from lprgui.plates.alphabet import OFFICE_LETTERS, PROVINCES

_PRIOR_REMOVED = 0.7
_WRONG_LABEL_CHANCE = 0.003


class ReaderTask:
    name = "reader"

    def __init__(self, plan: TrainingPlan) -> None:
        self._plan = plan
        fit, validation = (load_photos(plan.data, CROP_SETS, part) for part in ("fit", "validation"))
        scenes = load_photos(plan.data, SCENE_SETS, "fit")
        regions = random_regions(scenes, plan.seed)
        if plan.earlier:
            fit, validation = with_corners(fit, plan.earlier), with_corners(validation, plan.earlier)
            regions += false_hits(scenes, plan.earlier)
        self._real, self._validation = (crops.real_crops(part).to(plan.device) for part in (fit, validation))
        self._backgrounds = crops.background_crops(regions).to(plan.device)
        self._weights = _evening_weights(self._real.labels)
        self._priors = _source_priors(self._real.labels, self._weights)

        maker = FaceMaker(plan.data / "glyphs", plan.fonts)
        self.material: Dataset = crops.RenderedCrops(maker, plan.fresh * 2 // 5 + 1, plan.seed)
        self.network: nn.Module = ReaderNetwork()

    def photograph(self, material: list[Tensor]) -> list[Tensor]:
        mixed = views.mix(self._real, self._weights, PlateCrops(*material), self._backgrounds, self._plan.fresh)
        return list(views.photograph(mixed))

    def loss(self, batch: list[Tensor]) -> Tensor:
        seen = views.cut_views(views.Shots(*batch))
        characters, summary, *_ = forward(self.network, seen.pixels, self._plan)
        return self._mistakes(characters.float(), summary.float(), seen)

    def _mistakes(self, characters: Tensor, summary: Tensor, seen: views.Views) -> Tensor:
        labels = seen.labels
        source, text = labels[:, crops.SOURCE], labels[:, : shapes.SLOTS]
        logs = (characters + self._priors[source]).log_softmax(2)
        right = logs.gather(2, text.clamp(min=0)[..., None])[..., 0]
        # A real label that the picture flatly contradicts is probably wrong, and stops pulling.
        floor = torch.where(source == crops.RENDERED, 1e-30, _WRONG_LABEL_CHANCE).log()[:, None]
        per_slot = -torch.logaddexp(right, floor) * (text != crops.UNKNOWN)
        text_loss = (per_slot * constant((2, 1, 1, 1, 1, 1, 1, 0.6, 0.3), labels.device)).mean()

        corner_errors = (summary[:, shapes.CORNER_SHIFTS] - seen.shifts).abs() * constant((1, 0.45) * 4, labels.device)
        # Real corners are marked only roughly.
        trust = labels[:, crops.HAS_CORNERS] * torch.where(source == crops.RENDERED, 1, 0.5) * ~seen.is_unfolded
        return (
            3.5 * text_loss
            + 10 * (corner_errors.mean(1) * trust).mean()
            + functional.binary_cross_entropy_with_logits(
                summary[:, shapes.IS_PLATE], labels[:, crops.IS_PLATE].float()
            )
            + 0.5
            * functional.binary_cross_entropy_with_logits(
                summary[:, shapes.IS_UPSIDE_DOWN], seen.is_upside_down.float(), labels[:, crops.IS_PLATE].float()
            )
            + 0.3 * functional.cross_entropy(summary[:, shapes.COLOUR_SCORES], labels[:, crops.COLOUR])
            + 0.2 * functional.cross_entropy(summary[:, shapes.LAYOUT_SCORES], labels[:, crops.LAYOUT])
        )

    def scores(self) -> dict[str, float]:
        torch.manual_seed(0)
        plain = self._validation
        tests = {
            "real": views.unharmed(plain),
            "damaged": views.photograph(PlateCrops(plain.pixels / 255, plain.labels)),
        }
        scores = {}
        for name, shots in tests.items():
            seen = views.cut_views(shots, hard=False)
            is_right = self.network(seen.pixels)[0].argmax(2) == seen.labels[:, : shapes.SLOTS]
            scores[name] = float(is_right.all(1).float().mean())
            scores[f"{name} province"] = float(is_right[:, 0].float().mean())
        return scores


def _evening_weights(labels: Tensor) -> Tensor:
    """How often each real plate is drawn: those of the scarcer provinces more often."""
    return labels[:, 0].bincount()[labels[:, 0]].clamp(min=150) ** -0.45


def _source_priors(labels: Tensor, weights: Tensor) -> Tensor:
    """Log odds of each province and office letter in each real set: (source, slot, class).

    Most plates of a set are from one city. Adding these odds in training explains that away, so the reader has no
    reason to learn that whatever looks like that set is from there.
    """
    priors = torch.zeros(crops.RENDERED + 1, shapes.SLOTS, len(shapes.CLASSES), device=labels.device)
    for source in range(crops.RENDERED):
        is_from = labels[:, crops.SOURCE] == source
        for slot, characters in enumerate((PROVINCES, OFFICE_LETTERS)):
            classes = [shapes.CLASSES.index(character) for character in characters]
            counts = labels[is_from, slot].bincount(weights[is_from] / weights.mean(), len(shapes.CLASSES))
            odds = (counts[classes] + 5) ** _PRIOR_REMOVED
            priors[source, slot, classes] = (odds / odds.mean()).log()
    return priors
