"""The real command, in a process of its own."""

import os
import subprocess
import sys

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def start(code="", **variables):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QT_" not in name}
    command = [sys.executable, "-c", f"{code}\nfrom lprgui.cli.app import main\nmain()"]
    return subprocess.run(command, env=environment | {"LC_ALL": "C.UTF-8"} | variables, capture_output=True, text=True)


@linux_only
def test_without_a_display_it_says_what_to_do():
    run = start()
    assert run.returncode == 1
    assert "there is no display" in run.stderr
    assert "lprgui read" in run.stderr


@linux_only
@pytest.mark.parametrize(("library", "package"), [("libxcb-cursor.so.0", "libxcb-cursor0"), ("libEGL.so.1", "libegl1")])
def test_without_a_system_library_it_names_the_package(tmp_path, library, package):
    """An empty file, found first, stands for the missing library."""
    (tmp_path / library).touch()
    run = start(DISPLAY="none", LD_LIBRARY_PATH=str(tmp_path))
    assert run.returncode == 1
    assert f"sudo apt install {package}\n" in run.stderr


def test_changing_the_language_reopens_the_window_and_a_signal_closes_it():
    script = """
import signal
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from lprgui.gui import app

def opened(*arguments, open_window=app._open_window):
    window = open_window(*arguments)
    print(window.locale().name())
    chinese = next(action for action in window.findChildren(QAction) if action.data() == "zh_CN")
    QTimer.singleShot(0, (lambda: signal.raise_signal(signal.SIGTERM)) if chinese.isChecked() else chinese.trigger)
    return window

app._open_window = opened
"""
    run = start(script, QT_QPA_PLATFORM="offscreen")
    assert (run.returncode, run.stdout.split()) == (0, ["en_US", "zh_CN"]), run.stderr
