"""`python -m tools.lesson_pictures`: retake the pictures of docs/instructors.md. With no desktop, use `xvfb-run`."""

from pathlib import Path
from typing import TYPE_CHECKING

import typer
from PIL import Image

from harness.driver import drive, pause, wait_until

if TYPE_CHECKING:
    from lprgui.gui.window import MainWindow

_FOLDER = Path(__file__).parents[1] / "docs" / "images"
_SIZE = (1366, 768)
_COVER = (((0.65, 0.1), (0.66, 0.42)),)
_CHOICES: dict[str, dict[str, object]] = {
    "locate": {},
    "binarise": {"binarise": "otsu", "darkness": 1},
    "segment": {"slant": 0.4},
    "features": {"character": 2},
    "classify": {"blur": 0.6},
    "find": {},
    "layers": {},
    "attention": {"character": 3},
    "probabilities": {"character": 4, "covers": _COVER},
    "looks": {"covers": _COVER},
    "character": {"character": 5, "drawing": (((0.44, 0.87), (0.69, 0.87)),)},
}


def main(output: Path = _FOLDER, theme: str = "light", language: str = "en") -> None:
    """Go through the lessons on the sample's blue plate, and save pictures of their stages."""

    def take(window: "MainWindow") -> None:
        window.resize(*_SIZE)
        selection, panel = window.workbench.selection, window.workbench.lessons.stages
        wait_until(lambda: selection.records)
        selection.choose([record.plate.colour for record in selection.records].index("blue"))
        for stage, choices in _CHOICES.items():
            panel.reset_action.trigger()
            panel.open_view(stage)
            for name, value in choices.items():
                panel.choose(name, value)
            pause(300)
            wait_until(lambda: not panel.busy)
            _save(Image.fromqpixmap(panel.board.grab()), output / f"stages-{stage}.png")

    output.mkdir(parents=True, exist_ok=True)
    drive(take, settings={"view/theme": theme, "view/language": language})


def _save(picture: Image.Image, path: Path) -> None:
    picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)


if __name__ == "__main__":
    typer.run(main)
