"""Asks which list each of a file's sheets goes to."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QGridLayout, QScrollArea, QWidget

from lprgui.gui.widgets.layouts import as_widget, make_column
from lprgui.gui.widgets.list_dialog import ListChooser
from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.records.list_import import Imported, likely_role, merged


class ImportDialog(QDialog):
    """Each sheet is offered a list of its own."""

    def __init__(self, parent: QWidget, path: Path, sheets: dict[str, Imported], roles: dict[str, str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import a list"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.rows: list[tuple[QCheckBox, ListChooser, Imported]] = []
        grid = QGridLayout()
        for column, heading in enumerate((path.name[:40], tr("Goes to the list"), tr("Role"))):
            grid.addWidget(Text(heading, "muted"), 0, column)
        for sheet, imported in sheets.items():
            name = sheet if len(sheets) > 1 else path.stem
            title = f"{name[:40]} ({len(imported.entries):,})"
            wanted = QCheckBox(title.replace("&", "&&"))
            wanted.setChecked(True)
            chooser = ListChooser(roles, name, likely_role(sheet) or likely_role(name) or "note")
            chooser.role.setMinimumContentsLength(14)
            self.rows.append((wanted, chooser, imported))
            for column, widget in enumerate((wanted, chooser, chooser.role)):
                grid.addWidget(widget, len(self.rows), column)
        grid.setRowStretch(len(sheets) + 1, 1)
        area = QScrollArea(widgetResizable=True)
        area.setWidget(rows := as_widget(grid))
        area.setMinimumWidth(rows.sizeHint().width() + 16)
        self.replace = QCheckBox(tr("Take everything else off these lists"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(tr("Import"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.problem = Text(role="danger", wrap=True)
        make_column(area, self.replace, self.problem, buttons, on=self, margins=None)

    def accept(self) -> None:
        names = [name for name, *_ in self.chosen()]
        if all(names) and len(set(names)) == len(names):
            super().accept()
        else:
            self.problem.setText(tr("Each list needs a name, and one role."))

    def chosen(self) -> Iterator[tuple[str, Imported, str]]:
        """Each list's name, what goes on it, and its role."""
        sheets: dict[tuple[str, str], list[Imported]] = {}
        for wanted, chooser, imported in self.rows:
            if wanted.isChecked():
                sheets.setdefault((chooser.name, chooser.role.currentData()), []).append(imported)
        return ((name, merged(own), role) for (name, role), own in sheets.items())
