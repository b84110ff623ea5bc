"""`lprgui train`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lprgui.cli import datasets
from lprgui.cli.datasets import DatasetArgument, Group, Numbering, NumberingOption, OnlyOption, load_dataset, tell
from lprgui.cli.outputs import OverwriteOption, check_output
from lprgui.errors import InputError
from lprgui.files import free_names
from lprgui.language import phrase

if TYPE_CHECKING:
    from lprgui.learning.classifier import Classifier
    from lprgui.samples.dataset import CharacterSet

app = typer.Typer()

_INTERRUPTED = 130


@app.command()
def train(
    method: Annotated[
        str, typer.Argument(metavar="METHOD", help="deep, or a classifier: bp, rbf, genetic, svm, template.")
    ],
    dataset: DatasetArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="MODEL", help="Such as digits.lprmodel.")],
    preset: Annotated[str, typer.Option(help="tuned, paper, or the genetic paper's 7 × 5 demo.")] = "tuned",
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="The same seed gives the same model.")] = 0,
    changes: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Change a setting, such as search=pso. May be repeated."),
    ] = None,
    only: OnlyOption = Group.all,
    numbering: NumberingOption = Numbering.LAST_DIGIT,
    overwrite: OverwriteOption = False,
) -> None:
    """Teach the deep reader your plates, or train a classifier, which Ctrl+C stops at its best so far."""
    from lprgui.reading.pool import use_one_thread

    use_one_thread()  # so that the number of cores does not change the rounding, and with it the model
    if method.lower() == "deep":
        if changes or preset != "tuned" or only != Group.all:
            raise typer.BadParameter("--set, --preset and --only are for classifiers")
        _check_writable(output, overwrite)
        _teach(dataset, output)
        return
    from lprgui.learning.methods import make_classifier
    from lprgui.learning.model_file import save_model
    from lprgui.learning.settings import parse_settings

    try:
        settings = {"seed": seed} | parse_settings(make_classifier(method.lower(), preset), changes or ())
    except InputError as error:
        raise typer.BadParameter(str(error)) from error
    _check_writable(output, overwrite)
    samples = load_dataset(dataset, numbering, only)
    classifier = make_classifier(method.lower(), preset, samples.labels, **settings)
    model, stopped = _trained(classifier, samples, "edited" if changes else preset)
    if stopped and output.exists():
        # A half-trained model does not replace a finished one.
        output = next(free_names(output.with_stem(f"{output.stem}-stopped")))
    save_model(model, output)
    tell(_summary(model, output, stopped))
    if stopped:
        raise typer.Exit(_INTERRUPTED)


def _teach(dataset: str, output: Path) -> None:
    from lprgui.engines.site.model_file import load_crops, save_site_model
    from lprgui.engines.spec import EngineSpec, is_site_model
    from lprgui.training import site

    if is_site_model(Path(dataset)):
        crops = load_crops(Path(dataset))
    else:
        with datasets.opened_plates(dataset) as plates:
            crops = datasets.with_progress_bar(site.gathering(plates))
    adaptation, _, scores = datasets.with_progress_bar(site.teaching(crops, EngineSpec()))
    save_site_model(adaptation, crops, output)
    if changes := [[each.label, each.describe(0), each.describe(1)] for each in scores.changes()]:
        datasets.print_table([["Label", "Shipped reader", "New model"], *changes], shares=())
        print()
    print(f"Shipped reader: {scores.count(0)}\nNew model:      {scores.count(1)}")
    print(f"{site.METHOD_NOTE}\n{scores.conclusion()}", flush=True)
    advice = "Use it with --model." if scores.judgement() == "better" else "Keep to the shipped reader."
    tell(f"Saved {output}. {advice}\n{site.PRIVACY_NOTE}")


def _check_writable(output: Path, overwrite: bool) -> None:
    """Before training, so that no work is lost to a mistyped path."""
    check_output(output, "model", overwrite)
    output.parent.mkdir(parents=True, exist_ok=True)
    if not os.access(output.parent, os.W_OK):
        raise InputError(output, phrase("this folder cannot be written to"))


def _trained(classifier: "Classifier", samples: "CharacterSet", preset: str) -> tuple["Classifier", bool]:
    """The best model, and whether the user stopped its training."""
    from lprgui.cli.printing import ProgressBar
    from lprgui.training import train as training

    best = None
    try:
        with ProgressBar() as bar:
            for progress in training.train(classifier, samples, preset):
                best = progress.model
                bar.show(progress.step, classifier.most_steps)
    except KeyboardInterrupt:
        if best is None:
            raise
        return best, True
    return classifier, False


def _summary(model: "Classifier", output: Path, stopped: bool) -> str:
    record = model.record_
    summary = f"{'Stopped' if stopped else 'Trained'} after {record['seconds']:.1f} s"
    summary += f" on {record['samples']:,} samples of {len(model.classes_)} classes."
    if "validation_accuracy" in record:
        summary += (
            f" Of the {record['validation_samples']:,} held out, {record['validation_accuracy']:.1%} were read right."
        )
    return f"{summary} Saved {output}"
