"""The side panel: the settings of the stage on show, and the damage sliders."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSlider, QWidget

from lprgui.gui.stages.frame import StageFrame
from lprgui.gui.widgets.actions import action_button
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.layouts import SPRING, fill, make_column, make_row
from lprgui.gui.widgets.text import Text
from lprgui.imaging.segment import SEGMENTERS
from lprgui.language import tr
from lprgui.teaching.catalogue import STAGES, course_of
from lprgui.teaching.choices import AUTOMATIC, RANGES, Choices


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
    def __init__(self, name: str, title: str, style: Callable[[Any], str] = str) -> None:
        values = RANGES[name]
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

    def show_found(self, value: int, count: int) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(max(count - 1, 0))
        self.show_value(value)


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

    def __init__(self, buttons: Mapping[str, Sequence[QAction]], undoing: Sequence[QAction]) -> None:
        """`buttons` go with the stages' settings, and `undoing` under the damage."""
        super().__init__()
        self._stage, self._has_plate = "locate", True
        self._by_stage = _settings()
        for stage, actions in buttons.items():
            self._by_stage[stage] += map(action_button, actions)
        damage = {"noise": tr("Noise"), "blur": tr("Blur"), "slant": tr("Slant"), "darkness": tr("Darkness")}

        self._experiment = Text(role="accent", wrap=True)
        controls = dict.fromkeys(widget for widgets in self._by_stage.values() for widget in widgets)
        sliders = [Slider(name, title, "{:.0%}".format) for name, title in damage.items()]
        column = make_column(Text(tr("Settings"), "heading"), *controls, on=self, margins=(0, 0, 4, 0), spacing=7)
        fill(column, 4, self._experiment, SPRING, Text(tr("Add damage"), "heading"), *sliders)
        fill(column, make_row(*map(action_button, undoing), SPRING, spacing=2))
        self.named = {control.name: control for control in self.findChildren(Control)}
        for control in self.named.values():
            control.chosen.connect(self.chosen)

    def show_stage(self, stage: str) -> None:
        self._stage = stage
        # Nothing else can help the classic chain until it has a plate.
        shown = stage if self._has_plate or course_of(stage) != "classic" else "locate"
        self._experiment.setText(tr("Try this: {experiment}").format(experiment=tr(STAGES[shown].experiment)))
        for widgets in self._by_stage.values():
            for widget in widgets:
                widget.setVisible(widget in self._by_stage[shown])

    def show_choices(self, choices: Choices) -> None:
        by_hand = choices.threshold is not None
        values = vars(choices) | {"binarise": None if by_hand else choices.binarise}
        for name in values.keys() & self.named.keys():
            if values[name] is not None or name == "binarise":
                self.named[name].show_value(values[name])
        for name in ("window", "k"):
            self.named[name].setEnabled(values["binarise"] == "sauvola")
        self.named["least_changes"].setEnabled(choices.clean == "profile")

    def show_results(self, frame: StageFrame) -> None:
        """Show what was found rather than chosen. `frame` must have been made with the present choices."""
        plate = frame.lesson.subject.plate
        self.named["borrow_corners"].setEnabled(plate is not None and plate.engine == "deep")
        if self._has_plate != bool(frame.corners):
            self._has_plate = bool(frame.corners)
            self.show_stage(self._stage)
        for name, control in self.named.items():
            if name in frame.found and isinstance(control, Slider):
                control.show_found(*frame.found[name])


def _counted(place: int) -> str:
    return str(place + 1)


def _settings() -> dict[str, list[QWidget]]:
    method = Options("binarise", tr("Method"), {"otsu": tr("Otsu (global)"), "sauvola": tr("Sauvola (local)")})
    method.box.setPlaceholderText(tr("By hand"))
    signs = {"both": tr("Colour and edges"), "colour": tr("Colour"), "edges": tr("Edges")}
    shades = {"auto": tr("Automatic"), "light": tr("Light on dark"), "dark": tr("Dark on light")}
    cleaners = {"profile": tr("Count changes"), "fixed": tr("Fixed positions"), "none": tr("Leave as it is")}
    character = Slider("character", tr("Character"), _counted)
    look = Slider("look", tr("Which look"), _counted)
    segmenters = {AUTOMATIC: tr("As the engine chose")} | {name: tr(each.title) for name, each in SEGMENTERS.items()}
    rounds = Slider("iterations", tr("Rounds"))
    read_skeleton = Switch("read_skeleton", tr("Classify the skeleton"))
    return {
        "locate": [
            Options("locate_by", tr("Search by"), signs),
            Switch("borrow_corners", tr("Deep engine's corners")),
            Switch("level", tr("Correct tilt and shear")),
        ],
        "binarise": [
            method,
            Slider("threshold", tr("Threshold")),
            Slider("window", tr("Sauvola's window")),
            Slider("k", tr("Sauvola's k"), "{:.2f}".format),
            Options("polarity", tr("Shade of the characters"), shades),
        ],
        "clean": [Options("clean", tr("Method"), cleaners), Slider("least_changes", tr("Changes in text"))],
        "skeleton": [rounds, character, read_skeleton],
        "segment": [Options("segmenter", tr("Method"), segmenters)],
        "features": [character, read_skeleton],
        "classify": [read_skeleton],
        "find": [],
        "straighten": [look],
        "layers": [Slider("feature_map", tr("Feature map"), lambda _: ""), look],
        "attention": [character, look],
        "probabilities": [character, look],
        "looks": [look],
        "character": [character, rounds],
    }
