"""What the reader learns from, and how it is marked."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import Dataset

from lprgui.deeptrain import cards, views
from lprgui.deeptrain.cards import Cards
from lprgui.deeptrain.data import CROP_SETS, SCENE_SETS, load_photos
from lprgui.deeptrain.faces import FaceMaker
from lprgui.deeptrain.geometry import constant
from lprgui.deeptrain.loop import Plan, forward
from lprgui.deeptrain.mining import false_hits, random_regions, with_corners
from lprgui.deeptrain.networks import Reader
from lprgui.engines.deep import shapes

_PRIOR_REMOVED = 0.6
_WRONG_LABEL_CHANCE = 0.003


class ReaderCourse:
    name = "reader"

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        fit, validation = (load_photos(plan.data, CROP_SETS, part) for part in ("fit", "validation"))
        scenes = load_photos(plan.data, SCENE_SETS, "fit")
        regions = random_regions(scenes, plan.seed)
        if plan.earlier:
            fit, validation = with_corners(fit, plan.earlier), with_corners(validation, plan.earlier)
            regions += false_hits(scenes, plan.earlier)
        self._real, self._validation = (cards.real_cards(part).to(plan.device) for part in (fit, validation))
        self._backgrounds = cards.background_cards(regions).to(plan.device)
        self._priors = _source_priors(self._real.labels)

        maker = FaceMaker(plan.data / "glyphs", plan.fonts)
        self.material: Dataset = cards.RenderedCards(maker, plan.fresh // 2 + 1, plan.seed)
        self.network: nn.Module = Reader()

    def photograph(self, material: list[Tensor]) -> list[Tensor]:
        return list(views.photograph(views.mix(self._real, Cards(*material), self._backgrounds, self._plan.fresh)))

    def loss(self, batch: list[Tensor]) -> Tensor:
        shots = views.Shots(*batch)
        pixels, shifts = views.cut_views(shots)
        characters, summary = forward(self.network, pixels, self._plan)
        return self._mistakes(characters.float(), summary.float(), shots.labels, shifts)

    def _mistakes(self, characters: Tensor, summary: Tensor, labels: Tensor, shifts: Tensor) -> Tensor:
        source, text = labels[:, cards.SOURCE], labels[:, : shapes.SLOTS]
        logs = (characters + self._priors[source]).log_softmax(2)
        right = logs.gather(2, text.clamp(min=0)[..., None])[..., 0]
        # A real label that the picture flatly contradicts is probably wrong, and stops pulling.
        floor = torch.where(source == cards.RENDERED, 1e-30, _WRONG_LABEL_CHANCE).log()[:, None]
        per_slot = -torch.logaddexp(right, floor) * (text != cards.UNKNOWN)
        text_loss = (per_slot * constant((2, 1, 1, 1, 1, 1, 1, 0.5), labels.device)).mean()

        corner_errors = (summary[:, shapes.CORNER_SHIFTS] - shifts).abs() * constant((1, 0.45) * 4, labels.device)
        # Real corners are marked only roughly.
        trust = labels[:, cards.HAS_CORNERS] * torch.where(source == cards.RENDERED, 1, 0.5)
        return (
            3 * text_loss
            + 10 * (corner_errors.mean(1) * trust).mean()
            + functional.binary_cross_entropy_with_logits(
                summary[:, shapes.IS_PLATE], labels[:, cards.IS_PLATE].float()
            )
            + 0.5 * functional.cross_entropy(summary[:, shapes.COLOUR_SCORES], labels[:, cards.COLOUR])
            + 0.2 * functional.cross_entropy(summary[:, shapes.LAYOUT_SCORES], labels[:, cards.LAYOUT])
        )

    def scores(self) -> dict[str, float]:
        torch.manual_seed(0)
        plain = self._validation
        tests = {"real": views.unharmed(plain), "damaged": views.photograph(Cards(plain.pixels / 255, plain.labels))}
        scores = {}
        for name, shots in tests.items():
            characters, _ = self.network(views.cut_views(shots)[0])
            scores[name] = float((characters.argmax(2) == shots.labels[:, : shapes.SLOTS]).all(1).float().mean())
        return scores


def _source_priors(labels: Tensor) -> Tensor:
    """Log odds of each province and office letter in each real set: (source, slot, class).

    Nine real plates in ten are from one city. Adding these odds in training explains that away, so the reader has
    no reason to learn that whatever looks real is from there.
    """
    priors = torch.zeros(cards.RENDERED + 1, shapes.SLOTS, shapes.BLANK + 1, device=labels.device)
    for source in range(cards.RENDERED):
        for slot in (0, 1):
            counts = labels[labels[:, cards.SOURCE] == source, slot].bincount(minlength=shapes.BLANK + 1)
            priors[source, slot] = _PRIOR_REMOVED * (counts + 5).log()
    return priors
