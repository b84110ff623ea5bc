"""A form for any classifier's settings, built from what its fields say of themselves."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal, Slot
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QGridLayout, QScrollArea, QSpinBox, QWidget

from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.learning.settings import Parameter, settings_of

Editor = QCheckBox | QComboBox | QSpinBox | QDoubleSpinBox


class NumberBox(QDoubleSpinBox):
    """Shows and takes 0.3 and 1e-09 alike."""

    def __init__(self) -> None:
        super().__init__(decimals=15, stepType=QDoubleSpinBox.StepType.AdaptiveDecimalStepType)

    def textFromValue(self, value: float) -> str:
        return f"{value:g}"

    def valueFromText(self, text: str) -> float:
        return float(text.replace(",", "."))

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        try:
            is_whole = self.minimum() <= self.valueFromText(text) <= self.maximum()
        except ValueError:
            is_whole = False
        return QValidator.State.Acceptable if is_whole else QValidator.State.Intermediate, text, position


class SettingsForm(QScrollArea):
    """Shows the settings that apply, and marks those that the user has changed."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.editors: dict[str, Editor] = {}
        self._labels: dict[str, Text] = {}
        self._settings: dict[str, Parameter] = {}
        self._preset: dict[str, Any] = {}

    def show_settings(self, preset: Classifier, edits: Mapping[str, Any]) -> None:
        settings, common = settings_of(preset), settings_of(Classifier).keys() - {"features"}
        self._settings = {name: settings[name] for name in sorted(settings, key=common.__contains__) if name != "seed"}
        self._preset = preset.get_params()
        self.editors, self._labels = {}, {}
        page = QWidget()
        grid = QGridLayout(page)
        grid.setContentsMargins(0, 0, 4, 0)
        grid.setVerticalSpacing(4)
        for row, (name, setting) in enumerate(self._settings.items()):
            label = self._labels[name] = Text(tr(setting.label), wrap=True)
            editor = self.editors[name] = self._editor(setting, edits.get(name, self._preset[name]))
            editor.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            editor.installEventFilter(self)
            editor.setAccessibleName(label.text())
            editor.setFixedWidth(262 if setting.choices else 100)
            grid.addWidget(label, row, 0, 1, 1 if setting.choices else 2)
            grid.addWidget(editor, row, 1 if setting.choices else 2, 1, 2 if setting.choices else 1)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(len(self._settings), 1)
        self.setWidget(page)
        self._mark()

    def edits(self) -> dict[str, Any]:
        values = self._values()
        return {
            name: value
            for name, value in values.items()
            if value != self._preset[name] and self._settings[name].applies(values)
        }

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The wheel scrolls the form, and does not change the values that pass under the pointer."""
        if event.type() == QEvent.Type.Wheel and isinstance(watched, Editor):
            event.ignore()
            return True
        return super().eventFilter(watched, event)

    def _values(self) -> dict[str, Any]:
        return {name: _value_of(editor) for name, editor in self.editors.items()}

    def _editor(self, setting: Parameter, value: Any) -> Editor:
        if setting.choices:
            combo = make_combo(tr(setting.label), [(key, tr(title)) for key, title in setting.choices.items()])
            combo.setCurrentIndex(combo.findData(value))
            combo.currentIndexChanged.connect(self._mark)
            return combo
        if isinstance(value, bool):
            switch = QCheckBox()
            switch.setChecked(value)
            switch.toggled.connect(self._mark)
            return switch
        box: Any = QSpinBox() if isinstance(value, int) else NumberBox()
        box.setRange(setting.low, setting.high)
        box.setValue(value)
        box.setToolTip(tr("From {low:g} to {high:g}").format(low=setting.low, high=setting.high))
        box.valueChanged.connect(self._mark)
        return box

    @Slot()
    def _mark(self) -> None:
        values, edits = self._values(), self.edits()
        for name, label in self._labels.items():
            label.set_role("accent" if name in edits else "")
            for widget in (label, self.editors[name]):
                widget.setVisible(self._settings[name].applies(values))
        self.edited.emit()


def _value_of(editor: Editor) -> Any:
    if isinstance(editor, QComboBox):
        return editor.currentData()
    return editor.isChecked() if isinstance(editor, QCheckBox) else editor.value()
