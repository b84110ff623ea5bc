"""`lprgui classify`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lprgui.cli.datasets import ReportFormat, print_table, tell
from lprgui.cli.options import expanded
from lprgui.errors import InputError
from lprgui.language import phrase

if TYPE_CHECKING:
    from lprgui.teaching.character import SingleCharacter

app = typer.Typer()


@app.command()
def classify(
    pictures: Annotated[
        list[Path],
        typer.Argument(metavar="PICTURE...", help="Pictures of one character each, or folders.", show_default=False),
    ],
    model: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your own classifier, whose answer then comes first.")
    ] = None,
    form: Annotated[
        ReportFormat, typer.Option("--format", "-f", help="A table for people, or JSON.", case_sensitive=False)
    ] = ReportFormat.table,
) -> None:
    """Name single characters, with every model. One picture is also shown binarised, thinned and gridded."""
    from lprgui.reading.pool import use_one_thread

    use_one_thread()
    from lprgui.imaging.load import load_image
    from lprgui.learning.model_file import load_model
    from lprgui.reading.find import find_files
    from lprgui.teaching.character import SingleCharacter

    own, paths = [load_model(model)] if model else [], list(find_files(expanded(pictures)))
    if not paths:
        raise InputError(pictures[0], phrase("there are no pictures here"))
    results: list[dict[str, Any]] = []
    for path in paths:
        try:
            single = SingleCharacter(load_image(path), own)
            if not single.binary.any():
                raise InputError(path, phrase("the picture is blank"))
        except InputError as error:
            tell(f"lprgui: {error}")
            results.append({"file": str(path), "label": None, "confidence": None, "error": error.cause})
            continue
        answers = [{"label": each.text, "confidence": round(each.confidence, 4)} for each in single.readings]
        by_model = {each.title: answer for each, answer in zip(single.readings, answers, strict=True)}
        results.append({"file": str(path), **answers[0], "models": by_model})
        if form == ReportFormat.table and len(paths) == 1:
            print(_as_text(single), end="\n\n")
    named = [result for result in results if result["label"]]
    if form == ReportFormat.json:
        print(json.dumps(results, ensure_ascii=sys.stdout.encoding != "utf-8"))
    elif named:
        rows = [
            [result["file"], *("{label} {confidence:6.1%}".format_map(each) for each in result["models"].values())]
            for result in named
        ]
        print_table([["File", *named[0]["models"]], *rows], shares=())
    raise typer.Exit(len(named) < len(results))


def _as_text(single: "SingleCharacter") -> str:
    """The three pictures side by side. A letter is twice as high as wide, so it holds two rows or half a square."""
    halves = (picture[::2] + 2 * picture[1::2] for picture in (single.binary, single.skeleton))
    lines = [["".join(" '.#"[pair] for pair in row) for row in picture] for picture in halves]
    lines.append(["".join(" .+#"[round(3 * share)] * 2 for share in row) for row in single.grid])
    rows = [("Binarised", "Thinned", "16 x 16 grid"), *zip(*lines, strict=True)]
    return "\n".join(f"{binary:24}{thinned:24}{grid}".rstrip() for binary, thinned, grid in rows)
