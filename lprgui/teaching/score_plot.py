"""Methods side by side, as a table and a plot in one: a row for each method, and a dot for each seed."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

import numpy as np

from lprgui.language import tr
from lprgui.plates.render import Rgb
from lprgui.teaching.canvas import LIGHT, Canvas, Rect

ScoreRow = tuple[str, Rgb, Sequence[float], float]  # name, colour, each seed's accuracy, and the mean training time

_TEXT, _ROW, _HEAD = 13, 34, 54


def height_for(rows: int) -> int:
    return _HEAD + _ROW * (rows + 1) + 24


def score_sheet(rows: Sequence[ScoreRow], caption: str) -> np.ndarray:
    """RGB pixels, to print."""
    canvas = Canvas((1800, 2 * height_for(len(rows))), 2, LIGHT)
    draw_scores(canvas, rows, caption)
    return canvas.pixels


def draw_scores(canvas: Canvas, rows: Sequence[ScoreRow], caption: str) -> None:
    palette = canvas.palette
    title, rest = canvas.area.inset(12).cut(_HEAD / 2)
    canvas.text(title, caption, size=_TEXT + 1)
    if not rows:
        return
    head, rest = rest.cut(_HEAD / 2)
    titles = tr("Model"), tr("Accuracy of each seed"), tr("Mean ± deviation"), tr("Trained in")
    for cell, text, align in zip(_cells(head), titles, ("left", "centre", "right", "right"), strict=True):
        canvas.text(cell, text, palette.muted, _TEXT, align)  # type: ignore[arg-type]
    plot = _cells(rest)[1].inset(12, 0)._replace(height=_ROW * len(rows))
    marks = _marks(min(min(shares) for _, _, shares, _ in rows))

    def across(share: float) -> float:
        return plot.x + plot.width * (100 * share - marks[0]) / (100 - marks[0])

    for mark in marks:
        x = across(mark / 100)
        canvas.fill(Rect(x - 0.5, plot.y, 1, plot.height), palette.rule)
        canvas.text(Rect(x - 24, plot.bottom, 48, 22), f"{mark:g} %", palette.muted, _TEXT - 1, "centre")
    for place, (name, colour, shares, seconds) in enumerate(rows):
        label, _, figure, time = _cells(rest._replace(y=rest.y + place * _ROW, height=_ROW))
        y = label.centre[1]
        canvas.dot((label.x + 5, y), 5, colour)
        _draw_name(canvas, label._replace(x=label.x + 16, width=label.width - 16), name)
        canvas.line([(across(min(shares)), y), (across(max(shares)), y)], colour, 2)
        # Each seed has its own height, so that equal scores do not hide each other.
        for share, rise in zip(shares, np.linspace(-0.35, 0.35, len(shares) + 2)[1:-1], strict=True):
            canvas.dot((across(share), y + rise * _ROW), 4, colour)
        spread = f" ± {100 * stdev(shares):.2f}" if len(shares) > 1 else ""
        canvas.text(figure, f"{100 * fmean(shares):.2f}{spread} %", size=_TEXT, align="right")
        canvas.text(time, tr("{seconds:,.2f} s").format(seconds=seconds), size=_TEXT, align="right")


def _draw_name(canvas: Canvas, area: Rect, name: str) -> None:
    """A long one takes two lines."""
    spaces = [place for place, character in enumerate(name) if character == " "]
    if canvas.width_of(name, _TEXT) <= area.width or not spaces:
        canvas.text(area, name, size=_TEXT)
        return
    middle = min(spaces, key=lambda place: abs(place - len(name) / 2))
    for line, words in zip(area.inset(0, 2).rows(1, 1, gap=0), (name[:middle], name[middle + 1 :]), strict=True):
        canvas.text(line, words, size=_TEXT - 2)


def _cells(row: Rect) -> list[Rect]:
    return row.columns(34, 37, 18, 11, gap=10)


def _marks(lowest: float) -> list[float]:
    """Round percentages, from below the lowest accuracy up to 100."""
    step = next((step for step in (0.5, 1, 2, 5, 10) if 4 * step > 100 * (1 - lowest)), 25)
    count = min(math.floor(100 * (1 - lowest) / step) + 1, 4)
    return [100 - step * place for place in range(count, -1, -1)]
