"""Starts Qt, or says in plain words why it cannot start. Left alone, Qt dumps core."""

import ctypes
import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from lprgui.language import tr

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def start_application() -> "QApplication":
    try:
        from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        sys.exit(_with_way_out(_explain_missing_library(error)))
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))

    def leave_if_fatal(kind: QtMsgType, _: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            from lprgui.gui.translation import load_catalogue

            load_catalogue("system")
            print(_with_way_out(_explain_failure(plugins, message)), file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts if this handler returns or raises

    qInstallMessageHandler(leave_if_fatal)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    return application


def _with_way_out(explanation: str) -> str:
    return f"lprgui: {explanation}\n" + tr("To read photos without a window, use: lprgui read PATH")


def _explain_failure(plugins: Path, message: str) -> str:
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb":
        return message.strip()
    if not (display := os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return tr("there is no display. Start it from a desktop, or connect with `ssh -X`.")
    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        return _explain_missing_library(error)
    return tr("the display {display} does not answer. Check the DISPLAY variable.").format(display=display)


def _explain_missing_library(error: Exception) -> str:
    message = tr("the window needs a system library that cannot be loaded ({error}).").format(error=error)
    if library := re.search(r"(lib[\w-]+)\.so\.(\d+)", str(error)):
        name, version = library[1].lower(), library[2]
        # Debian names a library's package for its file, with a hyphen between two digits.
        hyphen = "-" if name[-1].isdigit() else ""
        command = f"sudo apt install {name}{hyphen}{version}"
        message += "\n" + tr("On Debian or Ubuntu, install it with: {command}").format(command=command)
    return message
