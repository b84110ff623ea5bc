"""The options that several commands share, and their checks."""

import glob
import os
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
YesOption = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
FormatOption = Annotated[OutputFormat, format_option()]
EngineOption = Annotated[
    EngineChoice | None,
    typer.Option(help="The networks, or the papers' chain of stages.", show_default="deep, or the model's own"),
]
ModelsOption = Annotated[
    list[Path] | None,
    typer.Option("--model", metavar="FILE", help="A model from `lprgui train`. Classifiers may be several."),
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


def expanded(paths: Iterable[Path]) -> list[Path]:
    """Windows leaves `*.jpg` for the program to expand. A pattern that matches nothing stays, to be reported."""

    def matches(path: Path) -> list[str]:
        if os.path.lexists(path) or not {*"*?"} & {*str(path)}:
            return []
        return glob.glob(str(path).replace("[", "[[]"))  # noqa: PTH207 (`Path.glob` takes no absolute pattern)

    return [Path(match) for path in paths for match in sorted(matches(path)) or [str(path)]]


def start_engine(choice: EngineChoice | None, models: list[Path] | None) -> EngineSpec:
    """Its engine is loaded. Call this before NumPy is imported, so that no library starts threads."""
    if models and choice == "deep" and EngineSpec.of(None, models).engine != "deep":
        raise typer.BadParameter("the deep engine takes only a model from `lprgui train deep`", param_hint="--model")
    from lprgui.reading.pool import use_one_thread

    use_one_thread()
    spec = EngineSpec.of(choice.value if choice else None, models or ())
    spec.load()
    return spec
