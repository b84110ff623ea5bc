"""`python -m lprgui.deeptrain`: train the finder or the reader, and export them."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import torch
import typer

from lprgui.deeptrain import loop
from lprgui.deeptrain.export import export_networks
from lprgui.deeptrain.finder_task import FinderTask
from lprgui.deeptrain.reader_task import ReaderTask

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

Data = Annotated[Path, typer.Argument(exists=True, file_okay=False, help="The folder that holds train/ and glyphs/.")]
Fonts = Annotated[Path | None, typer.Option(help="More fonts to render with, in its folders chinese/ and latin/.")]


class NetworkName(StrEnum):
    FINDER = "finder"
    READER = "reader"


@app.command()
def train(
    network: NetworkName,
    data: Data,
    output: Annotated[Path, typer.Option(help="The folder for weights. A run that was stopped there goes on.")],
    steps: int = 20_000,
    batch: int = 256,
    rate: Annotated[float, typer.Option(help="The highest learning rate.")] = 3e-3,
    fonts: Fonts = None,
    earlier: Annotated[
        Path | None, typer.Option(help="An exported earlier round, to start from and to mine with.")
    ] = None,
    workers: Annotated[int, typer.Option(help="Processes that render.")] = (os.cpu_count() or 2) // 2,
    seed: int = 0,
    half: Annotated[bool, typer.Option(help="Work in bfloat16, which is slow on older processors.")] = True,
) -> None:
    """Train on a GPU if there is one, and otherwise on the processor."""
    plan = loop.TrainingPlan(data, output, fonts, earlier, steps, batch, rate, workers, seed, half)
    torch.manual_seed(seed)
    task = FinderTask(plan) if network is NetworkName.FINDER else ReaderTask(plan)
    for report in loop.run(task, plan):
        print(network, *(f"{name} {value:.5g}" for name, value in report.items()), sep=" | ", flush=True)


@app.command()
def export(
    weights: Annotated[Path, typer.Argument(exists=True, help="The folder that `train` wrote.")],
    data: Data,
    output: Annotated[Path, typer.Option(help="The folder for the two ONNX files.")],
) -> None:
    """Write the networks as 8-bit ONNX, scaled on the validation part."""
    export_networks(weights, data, output)


if __name__ == "__main__":
    app()
