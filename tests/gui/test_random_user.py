import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [pytest.mark.skipif(sys.platform != "linux", reason="it measures through /proc"), pytest.mark.timeout(600)]

WITH_FAULTS = """
import runpy
from lprgui.reading.pool import use_one_thread
use_one_thread()
from PySide6.QtCore import QTimer, qWarning
from PySide6.QtWidgets import QWidget
from lprgui.gui.workbench.tab import Workbench

def clear(self):
    qWarning("a planted warning")
    QTimer.singleShot(0, lambda: 1 / 0)
    for _ in range(100):
        QWidget(self)

Workbench.clear = clear
runpy.run_module("tools.monkey", run_name="__main__")
"""


def random_user(*program, gestures):
    """A set number of gestures, and no limit on time that a busy computer could reach."""
    command = [sys.executable, *program, "--seed=1", "--rounds=3", f"--gestures={gestures}", "--freeze=90"]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8")


def test_a_random_user_works_every_tab_and_nothing_goes_wrong():
    run = random_user("-m", "tools.monkey", "--verbose", gestures=40)
    assert run.returncode == 0, run.stdout + run.stderr
    [summary] = re.findall("^Gestures.*", run.stdout, re.MULTILINE)
    assert all(tab in summary for tab in ("workbench", "label", "evaluate", "history", "gates"))


def test_the_random_user_notices_a_fault_a_warning_and_a_leak():
    run = random_user("-c", WITH_FAULTS, gestures=1)
    assert run.returncode == 1
    for finding in ("ZeroDivisionError", "Qt: a planted warning", "Growth in widgets"):
        assert finding in run.stdout, run.stdout + run.stderr
