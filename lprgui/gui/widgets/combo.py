"""A list to choose from."""

from collections.abc import Iterable

from PySide6.QtWidgets import QComboBox


def make_combo(name: str, titles: Iterable[tuple[object, str]] = ()) -> QComboBox:
    """A list of values with their titles, which a long title does not widen."""
    combo = QComboBox(minimumContentsLength=4)
    combo.setToolTip(name)
    combo.setAccessibleName(name)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for value, title in titles:
        combo.addItem(title, value)
    combo.view().setMinimumWidth(combo.view().sizeHintForColumn(0) + 24)
    return combo
