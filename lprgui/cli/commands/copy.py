from collections.abc import Collection, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from lprgui.cli.options import EngineOption, ModelsOption, expanded, start_engine
from lprgui.engines import EngineSpec

if TYPE_CHECKING:
    from lprgui.records.history import History

app = typer.Typer()


@app.command(short_help="Save copies of photos with the plates outlined or blanked.")
def copy(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", readable=False, help="Photos, or folders of them.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", file_okay=False, help="For the copies.")],
    blank: Annotated[bool, typer.Option("--blank", help="Blank the plates out, for sharing.")] = False,
    engine: EngineOption = None,
    models: ModelsOption = None,
    corrected: Annotated[bool, typer.Option("--history", help="Use the corrections that are in the history.")] = False,
) -> None:
    """Save copies of photos with their plates outlined, or blanked out. No file is ever overwritten."""
    spec = start_engine(engine, models)
    from lprgui.reading.find import find_files
    from lprgui.records.history import History

    paths = expanded(paths)
    with History() if corrected else nullcontext() as history:
        save_copies(list(find_files(paths, skipping=output)), output, spec, history, blank=blank, named=paths)


def save_copies(
    originals: Sequence[Path | int],
    folder: Path,
    spec: EngineSpec,
    history: "History | None",
    *,
    blank: bool,
    named: Collection[Path] = (),
) -> NoReturn:
    """A video that merely lay in a folder, and was not `named`, is mentioned but is no failure."""
    from lprgui.cli.printing import ProgressBar
    from lprgui.reading.copies import copy_photos
    from lprgui.reading.find import is_video

    saved, failed = 0, False
    with ProgressBar() as bar:
        outcomes = copy_photos(originals, folder, spec, history, blank=blank)
        for done, (original, outcome) in enumerate(zip(originals, outcomes, strict=True), 1):
            if outcome.problem:
                bar.remark(f"lprgui: {outcome.source}: {outcome.problem}")
                is_stray = isinstance(original, Path) and is_video(original) and original not in named
                failed |= not (outcome.saved or is_stray)
            saved += outcome.saved
            bar.show(done, len(originals))
    typer.echo(f"Copies saved in {folder}: {saved:,}", err=True)
    raise typer.Exit(int(failed))
