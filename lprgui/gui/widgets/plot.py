"""A pyqtgraph plot that follows the theme. Importing pyqtgraph is slow, so only what plots should import this."""

import pyqtgraph as pg
from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QWidget

from lprgui.gui import theme


class Plot(pg.PlotWidget):
    """A still plot on a clear ground. Take its pens' colours from `theme.SERIES`."""

    def __init__(self, parent: QWidget | None = None, *, legend: bool = False) -> None:
        pg.setConfigOptions(antialias=True, imageAxisOrder="row-major")
        super().__init__(parent, background=None, enableMenu=False)
        self.setStyleSheet("background: transparent")
        self.setMouseEnabled(x=False, y=False)
        self.hideButtons()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if legend:
            self.addLegend(offset=(-4, 2), verSpacing=-6)
        theme.events.changed.connect(self._recolour)
        self._recolour()

    @Slot()
    def _recolour(self) -> None:
        for side in ("left", "bottom", "right", "top"):
            self.getAxis(side).setPen(theme.colour("disabled"))
            self.getAxis(side).setTextPen(theme.colour("muted"))
        if (legend := self.getPlotItem().legend) is not None:
            legend.setLabelTextColor(theme.colour("text"))
            for _, label in legend.items:
                label.setText(label.text)
