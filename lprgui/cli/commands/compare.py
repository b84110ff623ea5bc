"""`lprgui compare`."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lprgui.cli import datasets
from lprgui.cli.datasets import Group, Numbering, NumberingOption, OnlyOption, ReportFormat
from lprgui.cli.outputs import OverwriteOption, check_output
from lprgui.errors import InputError

if TYPE_CHECKING:
    from lprgui.training.run import TrainingSetup
    from lprgui.training.seed_runs import SeedRun

app = typer.Typer()

_INTERRUPTED = 130


@app.command()
def compare(
    train: Annotated[str, typer.Argument(metavar="TRAIN", help="The set to learn from, such as rendered-digits.")],
    test: Annotated[str, typer.Argument(metavar="TEST", help="The set to score on, such as rendered-digits-test.")],
    methods: Annotated[
        list[str] | None,
        typer.Option(
            "--method",
            metavar="NAME|FILE.py",
            help="A method, or a Python file that defines `classifier`, which is run. May be repeated.",
            show_default="every built-in method",
        ),
    ] = None,
    presets: Annotated[
        list[str] | None, typer.Option("--preset", help="tuned, paper or demo. May be repeated.", show_default="tuned")
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, max=100, help="How many runs of each.")] = 3,
    form: Annotated[
        ReportFormat, typer.Option("--format", "-f", help="JSON lists every run.", case_sensitive=False)
    ] = ReportFormat.table,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="PLOT.png", help="Also save the table with its plot.")
    ] = None,
    overwrite: OverwriteOption = False,
    only: OnlyOption = Group.all,
    numbering: NumberingOption = Numbering.LAST_DIGIT,
) -> None:
    """Train methods over several seeds, and score them side by side. Ctrl+C stops, and prints what is done."""
    from lprgui.reading.pool import use_one_thread

    use_one_thread()
    from lprgui.cli.printing import ProgressBar
    from lprgui.teaching.export import save_png
    from lprgui.teaching.score_plot import score_sheet
    from lprgui.training.seed_runs import SeedScores, comparing

    setups = _setups(methods, [preset.lower() for preset in presets or ["tuned"]])
    if output:
        if output.suffix.lower() != ".png":
            raise typer.BadParameter("the plot is a .png file", param_hint="--output")
        check_output(output, "figure", overwrite)
    sets = [datasets.load_dataset(each, numbering, only) for each in (train, test)]
    scores, status = SeedScores(), 0
    try:
        with ProgressBar() as bar, redirect_stdout(sys.stderr):  # what a student's file prints is no result
            for report in comparing(setups, sets[0], sets[1], seeds):
                scores.take(report)
                bar.show(len(scores.runs), seeds * len(setups))
    except KeyboardInterrupt:
        status = _INTERRUPTED
    if form == ReportFormat.json:
        print(json.dumps(list(map(_as_json, scores.runs)), ensure_ascii=sys.stdout.encoding != "utf-8"))
    elif scores.runs:
        datasets.print_table(scores.table(), shares=range(2, 6))
    for note in scores.notes():
        datasets.tell(note)
    if output and scores.runs:
        save_png(score_sheet(scores.plotted(), scores.caption), output)
    raise typer.Exit(status or int(bool(scores.problems)))


def _setups(names: list[str] | None, presets: list[str]) -> "list[TrainingSetup]":
    """A method that has none of the presets, such as a Python file, takes part as it is."""
    from lprgui.learning.methods import METHODS, presets_of
    from lprgui.learning.student import add_file
    from lprgui.training.run import TrainingSetup

    try:
        methods = [add_file(Path(name)) if name.lower().endswith(".py") else name.lower() for name in names or METHODS]
        offered = {method: presets_of(method) for method in methods}
    except InputError as error:
        raise typer.BadParameter(str(error), param_hint="--method") from error
    if unknown := set(presets).difference(*map(presets_of, METHODS)):
        raise typer.BadParameter(f"no method has a preset {min(unknown)}", param_hint="--preset")
    return [
        TrainingSetup(method, preset)
        for method, own in offered.items()
        for preset in [each for each in own if each in presets] or ["tuned"]
    ]


def _as_json(run: "SeedRun") -> dict[str, object]:
    setup = {"method": run.setup.method, "preset": run.setup.preset, "seed": run.setup.seed}
    return setup | {"accuracy": run.accuracy, "mean_accuracy": run.mean_accuracy, "seconds": run.seconds}
