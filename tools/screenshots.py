"""`python -m tools.screenshots`: retake the picture of the opening view. With no desktop, run it under `xvfb-run`."""

from pathlib import Path
from typing import TYPE_CHECKING

import typer

from harness.driver import drive, pause, wait_until

if TYPE_CHECKING:
    from lprgui.gui.window import MainWindow

_PICTURE = Path(__file__).parents[1] / "docs" / "images" / "workbench.png"
_SIZE = (1366, 768)


def main(output: Path = _PICTURE, theme: str = "light", language: str = "en") -> None:
    """Open the window as on a first start, let its opening run finish, and save a picture of it."""

    def take(window: "MainWindow") -> None:
        window.resize(*_SIZE)
        lessons = window.workbench.lessons
        wait_until(lambda: lessons.stages.frame and lessons.training.trainer.run)
        wait_until(lambda: not lessons.training.trainer.is_busy)
        pause(1000)
        output.parent.mkdir(parents=True, exist_ok=True)
        if not window.grab().save(str(output), quality=0):  # for a PNG, the tightest packing
            raise OSError(f"{output} could not be written")

    drive(take, settings={"view/theme": theme, "view/language": language})


if __name__ == "__main__":
    typer.run(main)
