"""`lprgui evaluate`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast, get_args

import typer

from lprgui.cli import datasets
from lprgui.cli.datasets import DatasetArgument, Group, Numbering, NumberingOption, OnlyOption, ReportFormat
from lprgui.engines import EngineName, EngineSpec
from lprgui.errors import InputError
from lprgui.language import phrase

if TYPE_CHECKING:
    from lprgui.learning.evaluation import Evaluation
    from lprgui.samples.dataset import CharacterSet
    from lprgui.training.evaluation import DamageScore
    from lprgui.training.plate_scores import PlateScores

app = typer.Typer()


@app.command()
def evaluate(
    model: Annotated[str, typer.Argument(metavar="MODEL", help="deep, classic, or a file from `lprgui train`.")],
    dataset: DatasetArgument,
    form: Annotated[
        ReportFormat, typer.Option("--format", "-f", help="JSON also lists every mistake.", case_sensitive=False)
    ] = ReportFormat.table,
    robustness: Annotated[bool, typer.Option("--robustness", help="Also score under noise, blur and slant.")] = False,
    plates: Annotated[
        bool, typer.Option("--plates", help="Score a classifier on plates, though the set has cuts.")
    ] = False,
    only: OnlyOption = Group.all,
    numbering: NumberingOption = Numbering.LAST_DIGIT,
) -> None:
    """Score an engine or a model on labelled plates, or a classifier on characters."""
    from lprgui.reading.pool import use_one_thread

    use_one_thread()
    from lprgui.training.plate_sets import holds_only_plates

    spec = EngineSpec(cast(EngineName, model)) if model in get_args(EngineName) else EngineSpec.of(None, [Path(model)])
    is_classifier = spec.engine == "classic" and spec.models
    if is_classifier and not (plates or dataset == "history" or holds_only_plates(Path(dataset))):
        _score_characters(Path(model), dataset, form, robustness, only, numbering)
    elif robustness or only != Group.all:
        raise typer.BadParameter("--robustness and --only are for a classifier on characters")
    else:
        _score_plates(spec, dataset, form)


def _score_plates(spec: EngineSpec, dataset: str, form: ReportFormat) -> None:
    from lprgui.training.plate_scores import flattery_note, scoring_plates

    spec.load()
    with datasets.opened_plates(dataset) as plates:
        scores = datasets.with_progress_bar(scoring_plates([spec], plates))
    if not (count := len(scores.plates)):
        raise InputError(dataset, phrase("no plate has been confirmed or corrected"))
    if note := flattery_note(spec, scores):
        datasets.tell(note)
    if form == ReportFormat.json:
        _print_json(_plates_as_json(scores))
        return
    if mistakes := [[each.file, each.label, each.describe(0)] for each in scores.mistakes(0)]:
        datasets.print_table([["File", "Label", "Read as"], *mistakes], shares=())
        print()
    print(f"Accuracy {scores.right(0) / count:.2%}: {scores.count(0)}")
    print(f"Milliseconds for each photo: {scores.ms_per_photo[0]:.1f}")


def _plates_as_json(scores: "PlateScores") -> dict[str, Any]:
    mistakes = [
        {
            "file": each.file or None,
            "label": each.label,
            "answer": answer and answer.text,
            "confidence": answer and round(answer.confidence, 4),
            "review": answer and answer.review,
        }
        for each in scores.mistakes(0)
        for answer in each.answers
    ]
    return {
        "samples": len(scores.plates),
        "accuracy": scores.right(0) / len(scores.plates),
        "wrong_unmarked": scores.wrong_unmarked(0),
        "ms_per_photo": round(scores.ms_per_photo[0], 2),
        "mistakes": mistakes,
    }


def _score_characters(
    model: Path, dataset: str, form: ReportFormat, robustness: bool, only: Group, numbering: Numbering
) -> None:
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
        _print_json(_as_json(result, samples, points))
        return
    datasets.print_table(evaluation.class_table(result), shares=[3])
    print(f"\nAccuracy, weighted by frequency  {result.accuracy:7.2%}  of {result.samples:,} samples")
    print(f"Mean of the classes              {result.mean_accuracy:7.2%}")
    print(f"Milliseconds for each character  {result.ms_per_character:7.3f}")
    if points:
        print()
        datasets.print_table(evaluation.robustness_table(points, ["Accuracy"]), shares=[2])


def _print_json(report: dict[str, Any]) -> None:
    print(json.dumps(report, ensure_ascii=sys.stdout.encoding != "utf-8"))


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
