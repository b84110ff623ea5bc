"""The action that the Label tab and History share."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from lprgui.gui.widgets.actions import make_action
from lprgui.language import tr
from lprgui.records.history import History


def make_teach_action(owner: QWidget, source: Callable[[], Path | History]) -> QAction:
    def teach() -> None:
        from lprgui.gui.widgets.teach_dialog import TeachDialog  # too slow for a tab's opening

        TeachDialog(owner, source())

    action = make_action(owner, tr("Teach the reader…"), teach, icon="school-outline")
    action.setToolTip(tr("Learn your cameras and your traffic from the confirmed and corrected plates"))
    return action
