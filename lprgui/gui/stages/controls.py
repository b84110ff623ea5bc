"""The side panel: the settings of the stage on show, and the damage sliders."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSlider, QWidget

from lprgui.gui.widgets.actions import action_button
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.layouts import SPRING, fill, make_column
from lprgui.gui.widgets.text import Text
from lprgui.imaging.segment import SEGMENTERS
from lprgui.language import tr
from lprgui.plates.alphabet import LONGEST_NUMBER
from lprgui.teaching.catalogue import STAGES
from lprgui.teaching.lesson import Choices, Lesson


class Control(QWidget):
    """Sets one field of `Choices`. A click leaves the focus where it is, so the arrow keys still turn the stages."""

    chosen = Signal(str, object)

    def __init__(self, name: str, title: str, field: QWidget) -> None:
        super().__init__()
        self.name = name
        field.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        field.setAccessibleName(title)
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setVerticalSpacing(1)
        if not isinstance(field, QCheckBox):
            self.grid.addWidget(Text(title), 0, 0)
        self.grid.addWidget(field, 1, 0, 1, 2)

    def show_value(self, value: Any) -> None:
        raise NotImplementedError


class Slider(Control):
    def __init__(self, name: str, title: str, values: Sequence[float], style: Callable[[Any], str] = str) -> None:
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(values) - 1)
        self.slider.setPageStep(max(len(values) // 10, 1))
        super().__init__(name, title, self.slider)
        self._values, self._style, self._readout = values, style, Text(role="muted")
        self.grid.addWidget(self._readout, 0, 1, Qt.AlignmentFlag.AlignRight)
        self.slider.valueChanged.connect(lambda index: self.chosen.emit(name, values[index]))

    def show_value(self, value: float) -> None:
        self._readout.setText(self._style(value))
        with QSignalBlocker(self.slider):
            self.slider.setValue(min(range(len(self._values)), key=lambda index: abs(self._values[index] - value)))


class Options(Control):
    def __init__(self, name: str, title: str, options: dict[str, str]) -> None:
        self.box = make_combo(title, options.items())
        super().__init__(name, title, self.box)
        self.box.activated.connect(lambda index: self.chosen.emit(name, list(options)[index]))

    def show_value(self, value: str | None) -> None:
        self.box.setCurrentIndex(self.box.findData(value))


class Switch(Control):
    def __init__(self, name: str, title: str) -> None:
        self.box = QCheckBox(title)
        super().__init__(name, title, self.box)
        self.box.clicked.connect(lambda is_on: self.chosen.emit(name, is_on))

    def show_value(self, value: bool) -> None:
        self.box.setChecked(value)


class Controls(QWidget):
    chosen = Signal(str, object)

    def __init__(self, mark_corners: QAction, open_model: QAction, reset: QAction) -> None:
        super().__init__()
        self._stage, self._has_plate = "locate", True
        self._by_stage = _settings()
        self._by_stage["locate"].append(action_button(mark_corners))
        self._by_stage["classify"].append(action_button(open_model))
        shares = [step / 100 for step in range(101)]
        damage = {"noise": tr("Noise"), "blur": tr("Blur"), "slant": tr("Slant"), "darkness": tr("Darkness")}

        self._experiment = Text(role="accent", wrap=True)
        controls = dict.fromkeys(widget for widgets in self._by_stage.values() for widget in widgets)
        sliders = [Slider(name, title, shares, "{:.0%}".format) for name, title in damage.items()]
        column = make_column(Text(tr("Settings"), "heading"), *controls, on=self, margins=(0, 0, 4, 0), spacing=7)
        fill(
            column, 4, self._experiment, SPRING, Text(tr("Damage the plate"), "heading"), *sliders, action_button(reset)
        )
        self.named = {control.name: control for control in self.findChildren(Control)}
        for control in self.named.values():
            control.chosen.connect(self.chosen)

    def show_stage(self, stage: str) -> None:
        self._stage = stage
        shown = stage if self._has_plate else "locate"  # nothing else can help until there is a plate
        self._experiment.setText(tr("Try this: {experiment}").format(experiment=tr(STAGES[shown].experiment)))
        for widgets in self._by_stage.values():
            for widget in widgets:
                widget.setVisible(widget in self._by_stage[shown])

    def show_choices(self, choices: Choices) -> None:
        by_hand = choices.threshold is not None
        values = vars(choices) | {"binarise": None if by_hand else choices.binarise}
        values["keep_corners"] = choices.keep_corners and not choices.marked
        if not by_hand:
            del values["threshold"]
        for name in values.keys() & self.named.keys():
            self.named[name].show_value(values[name])
        for name in ("window", "k"):
            self.named[name].setEnabled(values["binarise"] == "sauvola")
        self.named["least_changes"].setEnabled(choices.clean == "profile")

    def show_results(self, lesson: Lesson) -> None:
        """Show what was found rather than chosen. `lesson` must have been computed with the present choices."""
        self.named["keep_corners"].setEnabled(lesson.subject.plate is not None)
        if self._has_plate != bool(lesson.place):
            self._has_plate = bool(lesson.place)
            self.show_stage(self._stage)
        if lesson.place:
            self.named["threshold"].show_value(round(lesson.trace.threshold))
            self.named["character"].show_value(lesson.character)


def _settings() -> dict[str, list[QWidget]]:
    method = Options("binarise", tr("Method"), {"otsu": tr("Otsu (global)"), "sauvola": tr("Sauvola (local)")})
    method.box.setPlaceholderText(tr("By hand"))
    signs = {"both": tr("Colour and edges"), "colour": tr("Colour"), "edges": tr("Edges")}
    shades = {"auto": tr("Automatic"), "light": tr("Light on dark"), "dark": tr("Dark on light")}
    cleaners = {"profile": tr("Count changes"), "fixed": tr("Fixed positions"), "none": tr("Leave as it is")}
    character = Slider("character", tr("Character"), range(LONGEST_NUMBER), lambda position: str(position + 1))
    read_skeleton = Switch("read_skeleton", tr("Classify the skeleton"))
    return {
        "locate": [
            Options("locate_by", tr("Search by"), signs),
            Switch("keep_corners", tr("Keep the first corners")),
            Switch("level", tr("Correct tilt and shear")),
        ],
        "binarise": [
            method,
            Slider("threshold", tr("Threshold"), range(256)),
            Slider("window", tr("Sauvola's window"), range(5, 82, 2)),
            Slider("k", tr("Sauvola's k"), [step / 100 for step in range(81)], "{:.2f}".format),
            Options("polarity", tr("Shade of the characters"), shades),
        ],
        "clean": [Options("clean", tr("Method"), cleaners), Slider("least_changes", tr("Changes in text"), range(40))],
        "skeleton": [Slider("iterations", tr("Rounds"), range(9)), character, read_skeleton],
        "segment": [Options("segmenter", tr("Method"), {name: tr(each.title) for name, each in SEGMENTERS.items()})],
        "features": [character, read_skeleton],
        "classify": [read_skeleton],
    }
