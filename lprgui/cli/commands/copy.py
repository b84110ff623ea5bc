from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from lprgui.cli.options import EngineOption, ModelsOption, expanded, start_engine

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
    from lprgui.cli.printing import ProgressBar
    from lprgui.reading.copies import copy_photos
    from lprgui.reading.find import find_files, is_video
    from lprgui.records.history import History

    paths = expanded(paths)
    photos = [path for path in find_files(paths, skipping=output) if path in paths or not is_video(path)]
    failures = 0
    with History() if corrected else nullcontext() as history, ProgressBar() as bar:
        for done, result in enumerate(copy_photos(photos, output, spec, history, blank=blank), 1):
            if result.error or (blank and not result.plates):
                bar.remark(f"lprgui: {result.source}: {result.error or 'no plate was found to blank: check the copy'}")
            failures += bool(result.error)
            bar.show(done, len(photos))
    typer.echo(f"Copies saved in {output}: {len(photos) - failures:,}", err=True)
    raise typer.Exit(int(failures > 0))
