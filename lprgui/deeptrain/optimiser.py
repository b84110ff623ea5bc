"""Muon for the hidden layers, which learns more from each batch than AdamW does, and AdamW for the rest."""

from typing import Any

import torch
from torch import Tensor, nn

_WEIGHT_DECAY = 0.04
_LEAST_HIDDEN_SIDE = 24


class Optimiser:
    def __init__(self, network: nn.Module) -> None:
        self._weights = list(network.parameters())
        self._hidden = [weight for weight in self._weights if _is_hidden(weight)]
        # Muon takes only matrices, so it gets views that share the weights' memory.
        self._matrices = [_as_matrix(weight.detach()) for weight in self._hidden]
        self._parts = (
            torch.optim.Muon(self._matrices, weight_decay=_WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW([w for w in self._weights if not _is_hidden(w)], betas=(0.9, 0.98), weight_decay=0),
        )

    def descend(self, loss: Tensor, rate: float) -> None:
        for weight in self._weights:
            weight.grad = None
        loss.backward()
        nn.utils.clip_grad_norm_(self._weights, 2)
        for matrix, weight in zip(self._matrices, self._hidden, strict=True):
            matrix.grad = None if weight.grad is None else _as_matrix(weight.grad)
        for part in self._parts:
            part.param_groups[0]["lr"] = rate
            part.step()

    def state_dict(self) -> list[dict[str, Any]]:
        return [part.state_dict() for part in self._parts]

    def load_state_dict(self, states: list[dict[str, Any]]) -> None:
        for part, state in zip(self._parts, states, strict=True):
            part.load_state_dict(state)


def _is_hidden(weight: Tensor) -> bool:
    return weight.ndim > 1 and min(weight.shape[:2]) >= _LEAST_HIDDEN_SIDE


def _as_matrix(weight: Tensor) -> Tensor:
    """A view, provided that convolutions keep their channels last."""
    return weight.movedim(1, -1).view(len(weight), -1)
