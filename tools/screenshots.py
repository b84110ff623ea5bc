"""`python -m tools.screenshots`: retake a picture of the window. With no desktop, run it under `xvfb-run`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from harness.driver import drive, pause, wait_until

if TYPE_CHECKING:
    from lprgui.gui.window import MainWindow

_FOLDER = Path(__file__).parents[1] / "docs" / "images"


def main(
    tab: str = "workbench", output: Path | None = None, theme: str = "light", language: str = "en", width: int = 1366
) -> None:
    """Save a first start's `workbench`, its `training-large` or `evaluate` view, or a day's `gates` or `history`."""
    path, is_a_day = output or _FOLDER / f"{tab}.png", tab in ("gates", "history")

    def take(window: "MainWindow") -> None:
        window.resize(width, 768)
        with (_busy_gates if is_a_day else _opening_view)(window, tab):
            pause(3000)
            path.parent.mkdir(parents=True, exist_ok=True)
            if not window.grab().save(str(path), quality=0):  # for a PNG, the tightest packing
                raise OSError(f"{path} could not be written")

    lessons = dict.fromkeys(("view/stages", "view/training"), not is_a_day)
    drive(take, settings={"view/theme": theme, "view/language": language, **lessons})


@contextmanager
def _opening_view(window: "MainWindow", view: str) -> Iterator[None]:
    lessons = window.workbench.lessons
    wait_until(lambda: lessons.stages.frame and lessons.training.trainer.run)
    wait_until(lambda: not lessons.training.trainer.is_busy)
    if view == "training-large":
        lessons.training.enlarge_action.trigger()
    elif view == "evaluate":
        window.tabs.switch_to(view)
        window.tabs.evaluate.built_in_action.trigger()
        wait_until(lambda: window.tabs.evaluate.comparison.models[1:] and not window.tabs.evaluate.busy)
    yield


@contextmanager
def _busy_gates(window: "MainWindow", view: str) -> Iterator[None]:
    from tools.rendered_day import rendered_day

    window.tabs.switch_to("gates")
    with rendered_day(window.history):
        wait_until(lambda: sum(bool(each.is_live and each.present) for each in window.monitor.overview.gates) == 2, 50)
        window.tabs.switch_to(view)
        if view == "history":
            wait_until(window.tabs.history.model.rowCount)
            window.tabs.history.table.selectRow(2)
        yield


if __name__ == "__main__":
    typer.run(main)
