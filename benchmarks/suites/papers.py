"""Reproduces docs/results/papers.md."""

from pathlib import Path
from typing import Annotated

import typer
from threadpoolctl import threadpool_limits

from benchmarks.characters import DataArgument
from benchmarks.papers.claims import Results
from benchmarks.papers.experiments import EXPERIMENTS, measure
from benchmarks.papers.page import page
from lprgui.files import replacing

app = typer.Typer()


@app.command()
def papers(
    data: DataArgument,
    output: Annotated[Path, typer.Option(help="The page to write.")] = Path("docs/results/papers.md"),
    seeds: Annotated[int, typer.Option(min=1, help="The fewest runs of any experiment. Most have five.")] = 1,
    journal: Annotated[Path | None, typer.Option(help="Keeps finished runs, so that a stopped job can go on.")] = None,
) -> None:
    """Try each paper's claims. It takes about 14 minutes."""
    runs = {}
    with threadpool_limits(1):
        for name, experiment in EXPERIMENTS.items():
            typer.echo(name, err=True)
            count = max(experiment.seeds, seeds)
            runs[name] = [measure(experiment, data, seed, journal) for seed in range(count)]
        text = page(Results(runs))
    with replacing(output) as draft:
        draft.write_text(text, "utf-8")
