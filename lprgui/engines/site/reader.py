"""The deep reader, with what it has learnt of a site."""

from dataclasses import dataclass, replace

import numpy as np

from lprgui.engines.deep import DeepEngine
from lprgui.engines.deep.reader import Reader, ReaderOutput, combined
from lprgui.engines.deep.shapes import UNSEEN
from lprgui.engines.site.restoring import has_fault, restored
from lprgui.files import MODELS

READER_FILE = MODELS / "reader.onnx"

_CLEAR = 0.99
_SHIPPED_SAY = 0.1  # so that a plate stays in doubt where the shipped reader firmly sees something else


@dataclass(frozen=True)
class Adaptation:
    kernel: np.ndarray  # restores a view; all zeros where no filter helps
    detector: np.ndarray  # tells the views that need it
    weights: np.ndarray  # (feature, class): with `bias`, what is added to the reader's log probabilities
    bias: np.ndarray
    odds: np.ndarray  # (slot, class): of the province and the office letter, and 1 elsewhere

    def corrected(self, characters: np.ndarray, features: np.ndarray) -> np.ndarray:
        """The chance that a character is hidden stays as it was, since no label shows a hidden one."""
        scores = features @ self.weights + self.bias
        seen = (characters + 1e-9) * np.exp((scores - scores.max(-1, keepdims=True)).clip(-50))
        seen[..., UNSEEN] = 0
        seen *= (1 - characters[..., UNSEEN, None]) / seen.sum(-1, keepdims=True)
        seen[..., UNSEEN] = characters[..., UNSEEN]
        return seen


class SiteReader(Reader):
    def __init__(self, adaptation: Adaptation) -> None:
        super().__init__(READER_FILE)
        self.adaptation = adaptation

    def run(self, view: np.ndarray, corners: np.ndarray) -> ReaderOutput:
        site, plain = self.adaptation, super().run(view, corners)
        if site.kernel.any() and plain.certainty <= _CLEAR and not has_fault(view, site.detector):
            return plain  # from another camera
        output = with_restored_view(self, plain, site.kernel)
        corrected = site.corrected(output.characters, output.features)
        characters = corrected + _SHIPPED_SAY * (plain.characters - corrected)
        return replace(output, characters=characters, odds=None if output.unseen else site.odds)

    def study(self, pixels: np.ndarray, known: ReaderOutput) -> list[ReaderOutput]:
        """Restored views take the place of other framings, so that reading takes no longer."""
        is_restored = known.layout.rows == 1 and has_fault(known.view, self.adaptation.detector)
        return [] if is_restored else super().study(pixels, known)


def with_restored_view(reader: Reader, plain: ReaderOutput, kernel: np.ndarray) -> ReaderOutput:
    """Only a doubtful view is restored, since that takes a second run of the network."""
    if plain.certainty > _CLEAR or not kernel.any():
        return plain
    return replace(combined([plain, Reader.run(reader, restored(plain.view, kernel), plain.corners)]), view=plain.view)


def adapted_engine(adaptation: Adaptation) -> DeepEngine:
    engine = DeepEngine()
    engine.reader = SiteReader(adaptation)
    return engine
