"""What the two readers learn from, and how they are marked. They see the same batches, and the careful one teaches."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import Dataset

from lprgui.deeptrain import cards, views
from lprgui.deeptrain.cards import Cards
from lprgui.deeptrain.data import CROP_SETS, SCENE_SETS, load_photos
from lprgui.deeptrain.faces import FaceMaker
from lprgui.deeptrain.geometry import constant
from lprgui.deeptrain.loop import Plan, in_half_precision
from lprgui.deeptrain.mining import false_hits, random_regions, with_corners
from lprgui.deeptrain.networks import careful_reader, quick_reader
from lprgui.engines.deep import shapes

_SHOTS_PER_FRESH_CARD = 8
_PRIOR_REMOVED = 0.75
_WRONG_LABEL_CHANCE = 0.003


class ReaderCourse:
    name = "readers"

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
        self.material: Dataset = cards.RenderedCards(maker, plan.batch // _SHOTS_PER_FRESH_CARD + 1, plan.seed)
        self._readers = {"quick": quick_reader(), "careful": careful_reader()}
        self.network: nn.Module = nn.ModuleDict(self._readers)

    def _shots(self, rendered: Cards) -> views.Shots:
        return views.photograph(views.mix(self._real, rendered, self._backgrounds, self._plan.batch))

    def loss(self, pool: list[Tensor]) -> Tensor:
        shots = self._shots(Cards(*pool))
        quick, careful = (
            [output.float() for output in in_half_precision(reader, shots.views(reader.view))]
            for reader in self._readers.values()
        )
        lesson = functional.kl_div(quick[0].log_softmax(2), careful[0].detach().softmax(2), reduction="none").sum(2)
        taught = (lesson * shots.labels[:, cards.IS_PLATE, None]).mean()
        shifts = shots.corner_shifts()
        mistakes = (
            self._mistakes(characters, summary, shots.labels, shifts) for characters, summary in (quick, careful)
        )
        return sum(mistakes, 2 * taught)

    def _mistakes(self, characters: Tensor, summary: Tensor, labels: Tensor, shifts: Tensor) -> Tensor:
        source, text = labels[:, cards.SOURCE], labels[:, : shapes.SLOTS]
        logs = (characters + self._priors[source]).log_softmax(2)
        right = logs.gather(2, text.clamp(min=0)[..., None])[..., 0]
        # A real label that the picture flatly contradicts is probably wrong, and stops pulling.
        floor = torch.where(source == cards.RENDERED, 1e-30, _WRONG_LABEL_CHANCE).log()[:, None]
        per_slot = -(torch.logaddexp(right, floor) + 0.002 * logs.mean(2)) * (text != cards.UNKNOWN)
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
            + 0.2 * functional.cross_entropy(summary[:, shapes.COLOUR_SCORES], labels[:, cards.COLOUR])
            + 0.2 * functional.cross_entropy(summary[:, shapes.LAYOUT_SCORES], labels[:, cards.LAYOUT])
        )

    def scores(self) -> dict[str, float]:
        torch.manual_seed(0)
        plain = self._validation
        tests = {
            "real": views.unharmed(plain),
            "damaged": views.photograph(Cards(plain.pixels / 255, plain.labels)),
            "mixed": self._shots(self.material[self._plan.steps].to(self._plan.device)),
        }
        scores = {}
        for name, reader in self._readers.items():
            for test, shots in tests.items():
                right = (reader(shots.views(reader.view))[0].argmax(2) == shots.labels[:, : shapes.SLOTS]).all(1)
                scores[f"{name} {test}"] = float(right.sum() / shots.labels[:, cards.IS_PLATE].sum())
        return scores


def _source_priors(labels: Tensor) -> Tensor:
    """Log odds of each province and office letter in each real set: (source, slot, class).

    Nine real plates in ten are from one city. Adding these odds in training explains that away, so the readers have
    no reason to learn that whatever looks real is from there.
    """
    priors = torch.zeros(cards.RENDERED + 1, shapes.SLOTS, shapes.BLANK + 1, device=labels.device)
    for source in range(cards.RENDERED):
        for slot in (0, 1):
            counts = labels[labels[:, cards.SOURCE] == source, slot].bincount(minlength=shapes.BLANK + 1)
            priors[source, slot] = _PRIOR_REMOVED * (counts + 5).log()
    return priors
