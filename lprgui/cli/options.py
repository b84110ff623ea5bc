"""The options that several commands share, and their checks."""

from collections.abc import Iterable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from lprgui.engines import EngineSpec


class OutputFormat(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"


class EngineChoice(StrEnum):
    deep = "deep"
    classic = "classic"


format_option = partial(
    typer.Option, "--format", "-f", help="A table for people, or JSON Lines or CSV.", case_sensitive=False
)
FormatOption = Annotated[OutputFormat, format_option()]
EngineOption = Annotated[
    EngineChoice | None,
    typer.Option(help="The networks, or the papers' chain of stages.", show_default="deep, or classic with --model"),
]
ModelsOption = Annotated[
    list[Path] | None,
    typer.Option("--model", metavar="FILE", help="Your own classifier, for the classic engine. May be repeated."),
]
HistoryOption = Annotated[
    bool,
    typer.Option("--history", help="Keep the results in the history, reuse those already there, and check the lists."),
]


def text(typed: str) -> str:
    """An argument that is words. Unlike a file's name, it is of no use in the wrong encoding."""
    try:
        typed.encode()
    except UnicodeEncodeError:
        raise typer.BadParameter("this is not UTF-8 text; check the terminal's encoding") from None
    return typed


def check_output(output: Path, inputs: Iterable[Path] = (), foreign_suffixes: Iterable[str] = ()) -> None:
    """An output may replace an earlier one. A slip of the Tab key must not make it replace anything else."""
    from lprgui.imaging.load import IMAGE_SUFFIXES
    from lprgui.reading.find import VIDEO_SUFFIXES
    from lprgui.records.database import default_path

    def refuse(cause: str) -> None:
        raise typer.BadParameter(cause, param_hint="--output")

    if (suffix := output.suffix.lower()) in {*IMAGE_SUFFIXES, *VIDEO_SUFFIXES, *foreign_suffixes}:
        refuse(f"this command does not write {suffix} files")
    if not output.exists():
        return
    from lprgui.samples.journal import is_label_file

    if not output.is_file():
        refuse("this is a folder" if output.is_dir() else "this is not an ordinary file")
    if is_label_file(output) or output.resolve() in map(Path.resolve, [*inputs, default_path()]):
        refuse("it would replace an input, a label file or the history")


def start_engine(choice: EngineChoice | None, models: list[Path] | None) -> EngineSpec:
    """Its engine is loaded. Call this before NumPy is imported, so that no library starts threads."""
    if models and choice == "deep":
        raise typer.BadParameter("only the classic engine takes a trained classifier", param_hint="--model")
    from lprgui.reading.pool import use_one_thread

    use_one_thread()
    spec = EngineSpec("classic" if models or choice == "classic" else "deep", tuple(models or ()))
    spec.load()
    return spec
