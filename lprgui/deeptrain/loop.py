"""The training loop that the finder and the reader share: seeded, and resumable from its checkpoint."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import cv2
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from lprgui.deeptrain.optimiser import Optimiser
from lprgui.files import replacing

_REPORTS = 20
# A picture takes longer to make than to learn from, so batches are drawn from a pool of the last steps' pictures.
_POOL_STEPS = 128
_USES_OF_A_PICTURE = 4


@dataclass(frozen=True)
class TrainingPlan:
    data: Path
    output: Path
    fonts: Path | None
    earlier: Path | None  # the output of an earlier round, to start from
    steps: int
    batch: int
    rate: float
    workers: int
    seed: int
    half: bool  # work in bfloat16

    @property
    def fresh(self) -> int:
        """How many new pictures each step makes."""
        return math.ceil(self.batch / _USES_OF_A_PICTURE)

    @property
    def device(self) -> torch.device:
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")


class TrainingTask(Protocol):
    """What one network is to learn."""

    name: str
    network: nn.Module
    material: Dataset[Any]  # indexed by step, and made on the processor

    def photograph(self, material: list[Tensor]) -> list[Tensor]:
        """Damaged pictures, and their labels."""

    def loss(self, batch: list[Tensor]) -> Tensor: ...

    def scores(self) -> dict[str, float]:
        """On the validation part."""


def run(task: TrainingTask, plan: TrainingPlan) -> Iterator[dict[str, float]]:
    """Train, saving a checkpoint before each report. A checkpoint that is already in the output is continued."""
    torch.backends.cudnn.benchmark = True
    network = task.network.to(plan.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = Optimiser(network)
    weights_file, checkpoint_file = (plan.output / f"{task.name}.{suffix}" for suffix in ("safetensors", "checkpoint"))
    plan.output.mkdir(parents=True, exist_ok=True)

    done = 0
    if checkpoint_file.exists():
        checkpoint = torch.load(checkpoint_file, plan.device)
        network.load_state_dict(checkpoint["network"])
        optimiser.load_state_dict(checkpoint["optimiser"])
        done = checkpoint["done"]
    elif plan.earlier:
        network.load_state_dict(load_file(plan.earlier / weights_file.name))

    start, losses = time.monotonic(), []
    for step, batch in _batches(task, plan, done):
        loss = task.loss(batch)
        optimiser.descend(loss, plan.rate * _schedule(step / plan.steps))
        losses.append(loss.detach())

        if (step + 1) % math.ceil(plan.steps / _REPORTS) == 0 or step + 1 == plan.steps:
            with replacing(checkpoint_file) as draft:
                torch.save(
                    {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "done": step + 1}, draft
                )
            with replacing(weights_file) as draft:
                save_file({name: value.contiguous() for name, value in network.state_dict().items()}, draft)
            network.eval()
            with torch.no_grad():
                scores = task.scores()
            network.train()
            yield {
                "step": step + 1,
                "seconds": time.monotonic() - start,
                "loss": float(torch.stack(losses).mean()),
                **scores,
            }
            losses.clear()


def _batches(task: TrainingTask, plan: TrainingPlan, first_step: int) -> Iterator[tuple[int, list[Tensor]]]:
    """Each step with its batch, which is the same wherever the run was started."""
    cv2.setNumThreads(0)  # the workers are forked, and OpenCV's threads do not survive that
    steps = range(max(first_step - _POOL_STEPS, 0), plan.steps)
    pinned = plan.device.type == "cuda"
    loader = DataLoader(task.material, None, sampler=steps, num_workers=plan.workers, pin_memory=pinned)
    pool: list[Tensor] = []
    for step, material in zip(steps, loader, strict=True):
        torch.manual_seed(plan.seed * 10**9 + step)
        fresh = task.photograph([part.to(plan.device, non_blocking=True).contiguous() for part in material])
        pool = pool or [part.new_empty(_POOL_STEPS, *part.shape) for part in fresh]
        for kept, part in zip(pool, fresh, strict=True):
            kept[step % _POOL_STEPS] = part
        if step >= first_step:
            chosen = torch.randint(min(step + 1, _POOL_STEPS) * len(fresh[0]), (plan.batch,), device=plan.device)
            yield step, [kept.flatten(0, 1)[chosen] for kept in pool]


def _schedule(progress: float) -> float:
    """A short warm-up, then a straight fall to nothing."""
    return min(progress / 0.03 + 0.01, 1 - progress)


def forward(network: nn.Module, pixels: Tensor, plan: TrainingPlan) -> Any:
    with torch.autocast(plan.device.type, torch.bfloat16, enabled=plan.half):
        return network(pixels.float().contiguous(memory_format=torch.channels_last))
