"""How smoothly the teaching view follows a dragged slider."""

import time
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.timing import report

app = typer.Typer()

_DRAGS = [("binarise", "threshold"), ("skeleton", "iterations"), ("classify", "blur"), ("layers", "feature_map")]
_DRAGS += [("looks", "blur"), ("find", "darkness"), ("attention", "covers"), ("character", "drawing")]


@app.command()
def stages(
    photo: Annotated[Path | None, typer.Argument(help="In place of the shipped sample.")] = None,
    present: Annotated[bool, typer.Option("--present", help="Fill the screen, as for a projector.")] = False,
    frames: Annotated[int, typer.Option(help="For each drag.")] = 50,
) -> None:
    """Frames a second while a slider or the mouse is dragged, up to the painted window. Needs a display, or Xvfb."""
    from PySide6.QtCore import QEventLoop
    from PySide6.QtWidgets import QApplication

    import lprgui
    from lprgui.files import RESOURCES
    from lprgui.gui import theme
    from lprgui.gui.stages.panel import StagesPanel
    from lprgui.imaging.load import load_image
    from lprgui.teaching.catalogue import STAGES
    from lprgui.teaching.state import StageState
    from lprgui.teaching.subject import Subject

    application = QApplication([])
    theme.apply("light")
    panel = StagesPanel(StageState())
    panel.view.resize(1350, 660)  # as in a window of 1366 × 768
    panel.view.show()
    pixels = load_image(path := photo or RESOURCES / "samples" / "street.jpg")
    panel.show_subject(Subject(pixels, lprgui.read(path)[0], path.name, path=path))
    panel.present_action.setChecked(present)

    def finish_frame() -> None:
        while panel.busy:
            application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        application.processEvents()

    # Damage is the most work: every stage, every classifier and the deep engine run again.
    for stage, name in [*((stage, "noise") for stage in STAGES), *_DRAGS]:
        panel.reset_action.trigger()
        panel.open_view(stage)
        slider = getattr(panel.board.controls.named.get(name), "slider", None)
        finish_frame()
        start, processor_start = time.perf_counter(), time.process_time()
        for frame in range(frames):
            share = (frame + 1) / frames
            if slider:
                slider.setValue((1 + frame * max(slider.maximum() // frames, 1)) % slider.maximum())
            else:
                panel.board.page.sketched.emit(name, (share, share), False)
            finish_frame()
        report(f"{stage} view, {name}", frames / (time.perf_counter() - start), "frames/s", "30 or more")
        report("    processor time", 1000 * (time.process_time() - processor_start) / frames, "ms/frame")
