import sys
from pathlib import Path
from typing import Annotated

import typer

from lprgui.cli.options import EngineChoice
from lprgui.cli.outputs import OverwriteOption, check_output
from lprgui.language import phrase

app = typer.Typer()


@app.command()
def stages(
    image: Annotated[Path, typer.Argument(help="A photo, a plate alone, or one character.", show_default=False)],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FOLDER", file_okay=False, help="For the pictures.")
    ],
    engine: Annotated[EngineChoice, typer.Option(help="Whose stages to show.")] = EngineChoice.classic,
    plate: Annotated[int, typer.Option(min=1, help="Which plate, where there are several: 1 is the most certain.")] = 1,
    model: Annotated[
        list[Path] | None, typer.Option(help="Also show this trained model's answers.", metavar="FILE")
    ] = None,
    handout: Annotated[
        bool, typer.Option("--handout", help="Also save every stage on one page, as handout.pdf.")
    ] = False,
    dark: Annotated[bool, typer.Option("--dark", help="Draw the pictures on a dark ground.")] = False,
    overwrite: OverwriteOption = False,
) -> None:
    """Save a picture of every stage of the classic chain, or of the deep reader."""
    from lprgui import InputError, read
    from lprgui.engines.classic.answers import load_own_model
    from lprgui.imaging.load import load_image
    from lprgui.teaching.canvas import DARK, LIGHT
    from lprgui.teaching.export import picture_paths, save_handout, save_pictures
    from lprgui.teaching.lesson import Lesson
    from lprgui.teaching.subject import Subject

    plates = read(image)
    if plate > max(len(plates), 1):
        raise InputError(image, phrase("there is no plate {plate}: {count} found"), plate=plate, count=len(plates))
    subject = Subject(load_image(image), plates[plate - 1] if plates else None, image.name, path=image)
    course = "character" if subject.is_character else engine.value
    for path in [*picture_paths(output, course).values(), *[output / "handout.pdf"] * handout]:
        check_output(path, "figure", overwrite, [image])
    lesson = Lesson(subject, own_models=tuple(map(load_own_model, model or ())))
    for path in save_pictures(lesson, course, output, DARK if dark else LIGHT):
        print(path)
    if handout:
        print(save_handout(lesson, course, output / "handout.pdf"))
    if not (subject.is_character or plates or (course == "classic" and lesson.place)):
        print(f"lprgui: {image}: no plate was found. The first picture shows why.", file=sys.stderr)
    elif course == "classic" and lesson.is_missed:
        print(f"lprgui: {image}: {lesson.warning}", file=sys.stderr)
