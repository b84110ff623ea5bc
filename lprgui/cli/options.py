"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from lprgui.engines import Engine, EngineName


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"


class EngineChoice(StrEnum):
    deep = "deep"
    classic = "classic"


FormatOption = Annotated[
    Format, typer.Option("--format", "-f", help="A table for people, or JSON Lines or CSV.", case_sensitive=False)
]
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


def start_engine(choice: EngineChoice | None, models: list[Path] | None) -> tuple["Engine", str]:
    """The engine and its name in the history. Call this before NumPy is imported, so that no library starts threads."""
    if models and choice == EngineChoice.deep:
        raise typer.BadParameter("only the classic engine takes a trained classifier", param_hint="--model")
    from lprgui.jobs.crew import use_one_thread

    use_one_thread()
    from lprgui.engines import load_engine
    from lprgui.jobs.batch import reader_name

    name: EngineName = "classic" if models or choice == EngineChoice.classic else "deep"
    return load_engine(name, models or ()), reader_name(name, models or ())
