"""Today in figures, and its passes by hour."""

from PySide6.QtCore import Qt

from lprgui.gates.overview import Overview
from lprgui.gui.widgets.hour_chart import HourChart
from lprgui.gui.widgets.layouts import fill, make_column, make_row
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.text import Text
from lprgui.language import phrase, tr

_TITLES = (phrase("Inside now"), phrase("In today"), phrase("Out today"), phrase("To review"))


class CountsBar(Card):
    def __init__(self) -> None:
        super().__init__(margin=8)
        self.figures, self.chart = [Text("0") for _ in _TITLES], HourChart()
        row = make_row(spacing=8)
        for figure, title in zip(self.figures, _TITLES, strict=True):
            caption = Text(tr(title), "muted")
            figure.setObjectName("figure")
            for label in (figure, caption):
                label.setAlignment(Qt.AlignmentFlag.AlignCenter)
                label.setMinimumWidth(92)
            fill(row, make_column(None, figure, caption, None, spacing=0))
        self.chart.setFixedHeight(76)
        self.body.addLayout(fill(row, 8, (self.chart, 1)))

    def show_counts(self, overview: Overview) -> None:
        counts = overview.inside, sum(overview.entries), sum(overview.exits), overview.to_review
        for figure, count in zip(self.figures, counts, strict=True):
            figure.setText(f"{count:,}")
        self.figures[-1].set_role("warning" if overview.to_review else "")
        self.chart.show_counts([sum(hour) for hour in zip(overview.entries, overview.exits, strict=True)])
