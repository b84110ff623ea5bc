"""`lprgui evaluate`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lprgui.cli import datasets
from lprgui.cli.datasets import DatasetArgument, Group, Numbering, NumberingOption, OnlyOption, ReportFormat

if TYPE_CHECKING:
    from lprgui.learning.evaluation import Evaluation
    from lprgui.samples.dataset import CharacterSet
    from lprgui.training.evaluation import DamageScore

app = typer.Typer()


@app.command()
def evaluate(
    model: Annotated[Path, typer.Argument(metavar="MODEL", help="A file from `lprgui train` or from the window.")],
    dataset: DatasetArgument,
    form: Annotated[
        ReportFormat, typer.Option("--format", "-f", help="JSON also lists every mistake.", case_sensitive=False)
    ] = ReportFormat.table,
    robustness: Annotated[bool, typer.Option("--robustness", help="Also score under noise, blur and slant.")] = False,
    only: OnlyOption = Group.all,
    numbering: NumberingOption = Numbering.LAST_DIGIT,
) -> None:
    """Score a classifier on a labelled set."""
    from lprgui.reading.pool import use_one_thread

    use_one_thread()
    from lprgui.generators import finish
    from lprgui.learning.model_file import load_model
    from lprgui.training import evaluation
    from lprgui.training.train import trained_on

    classifier = load_model(model)
    samples = datasets.load_dataset(dataset, numbering, only)
    result = datasets.with_progress_bar(evaluation.evaluating(classifier, samples))
    if note := evaluation.unknown_note(result):
        datasets.tell(note)
    if trained_on(classifier, samples):
        datasets.tell("The model was trained on these very samples, so it will do worse on new ones.")
    points = finish(evaluation.robustness([classifier], samples)) if robustness else []
    if form == ReportFormat.json:
        print(json.dumps(_as_json(result, samples, points), ensure_ascii=sys.stdout.encoding != "utf-8"))
        return
    datasets.print_table(evaluation.class_table(result), shares=[3])
    print(f"\nAccuracy, weighted by frequency  {result.accuracy:7.2%}  of {result.samples:,} samples")
    print(f"Mean of the classes              {result.mean_accuracy:7.2%}")
    print(f"Milliseconds for each character  {result.ms_per_character:7.3f}")
    if points:
        print()
        datasets.print_table(evaluation.robustness_table(points, ["Accuracy"]), shares=[2])


def _as_json(result: "Evaluation", samples: "CharacterSet", points: Sequence["DamageScore"]) -> dict[str, Any]:
    mistakes = [
        {
            "file": str(samples.paths[place]),
            "label": samples.labels[place],
            "answer": result.classes[result.answers[place]],
            "confidence": round(float(result.confidences[place]), 4),
        }
        for place in result.mistakes()
    ]
    curves = [{"damage": each.damage, "level": each.level, "accuracy": each.accuracies[0]} for each in points]
    return {
        "samples": result.samples,
        "accuracy": result.accuracy,
        "mean_accuracy": result.mean_accuracy,
        "ms_per_character": round(result.ms_per_character, 4),
        "per_class": [each._asdict() for each in result.per_class],
        "classes": result.classes,
        "confusion": result.confusion.tolist(),
        "unknown_classes": result.unknown,
        "mistakes": mistakes,
    } | ({"robustness": curves} if points else {})
