"""Which of a set's samples a classifier has not learnt from."""

from contextlib import suppress
from pathlib import Path

from lprgui.errors import InputError
from lprgui.learning.classifier import Classifier
from lprgui.samples.dataset import CharacterSet, load_characters
from lprgui.training.sets import CLASS_GROUPS, only
from lprgui.training.train import trained_on


def held_out(model: Classifier, samples: CharacterSet) -> list[int]:
    """The places of its validation samples, if this is the very set that it was trained on."""
    return model.held_out(samples.labels, samples.groups) if trained_on(model, samples) else []


def has_learnt(model: Classifier, samples: CharacterSet, places: list[int]) -> bool:
    """Whether it has learnt from any of the samples in these places."""
    return trained_on(model, samples) and (model.refits or not {*places} <= {*held_out(model, samples)})


def numbers_learnt_in(folder: Path, model: Classifier) -> set[str]:
    """The plates of a set whose characters it has learnt. If the set has changed since, that may be any of them."""
    with suppress(InputError):
        samples = load_characters(folder)
        for group in CLASS_GROUPS:
            with suppress(InputError):
                if trained_on(model, part := only(samples, group)):
                    return {*part.groups} - {part.groups[place] for place in held_out(model, part) if not model.refits}
        if model.record_.get("data") == "/".join(samples.folder.parts[-2:]):
            return {*samples.groups}
    return set()
