"""Notes everything that should never happen: exceptions, Qt's warnings, freezes and growth."""

import ctypes
import faulthandler
import gc
import os
import sys
import threading
import time
import traceback
import warnings
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from lprgui.gui import faults

_HANG_SECONDS = 100
_OFFSCREEN_ONLY = "This plugin does not support"


class Size(NamedTuple):
    megabytes: int
    threads: int
    widgets: int
    qt_objects: int
    open_files: int


# Caches fill, and a view has more parts in one state than in another.
ALLOWED_GROWTH = Size(megabytes=150, threads=3, widgets=60, qt_objects=200, open_files=20)


class Watch(QObject):
    def __init__(self, application: QApplication, freeze_seconds: float) -> None:
        super().__init__(application)
        self.findings: Counter[str] = Counter()
        self.doing = "starting"
        self.longest_stall = 0.0
        self.sizes: list[Size] = []
        self._application, self._freeze_seconds = application, freeze_seconds
        self._beaten_at, self._stack = _unhindered_time(), ""
        faulthandler.enable()
        qInstallMessageHandler(self._hear_qt)
        faults._log = lambda details: self.note(f"Logged fault:\n{details}")
        sys.unraisablehook = lambda caught: self.note("".join(traceback.format_exception(caught.exc_value)))
        warnings.showwarning = lambda message, _, file, line, *__: self.note(f"Warning: {message} ({file}:{line})")
        heart = QTimer(self, interval=50)
        heart.timeout.connect(self._beat)
        heart.start()
        threading.Thread(target=self._look_at_stalls, daemon=True).start()

    def note(self, finding: str) -> None:
        if finding not in self.findings:
            print(f"\nAt {self.doing}\n{finding}", flush=True)
        self.findings[finding] += 1

    def measure(self) -> None:
        """Call this while the window is at rest."""
        gc.collect()
        ctypes.CDLL(None).malloc_trim(0)  # what the allocator merely holds on to is no leak
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        windows = [widget for widget in self._application.topLevelWidgets() if not widget.parent()]
        self.sizes.append(
            Size(
                pages * os.sysconf("SC_PAGE_SIZE") // 2**20,
                len(list(Path("/proc/self/task").iterdir())),
                len(self._application.allWidgets()),
                sum(len(root.findChildren(QObject)) for root in (self._application, *windows)),
                len(list(Path("/proc/self/fd").iterdir())),
            )
        )
        print(self.sizes[-1], flush=True)

    def judge_growth(self, before: Size) -> None:
        for name, first, last, allowed in zip(Size._fields, before, self.sizes[-1], ALLOWED_GROWTH, strict=True):
            if last - first > allowed:
                self.note(f"Growth in {name}: from {first} to {last}")

    def _hear_qt(self, kind: QtMsgType, _: object, message: str) -> None:
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not message.startswith(_OFFSCREEN_ONLY):
            self.note(f"Qt: {message}")

    def _beat(self) -> None:
        now = _unhindered_time()
        stall, self._beaten_at = now - self._beaten_at, now
        if self.doing != "starting":
            self.longest_stall = max(self.longest_stall, stall)
            if stall > self._freeze_seconds:
                self.note(f"Frozen for {stall:.1f} s in\n{self._stack}")

    def _look_at_stalls(self) -> None:
        while True:
            time.sleep(0.2)
            if _unhindered_time() - self._beaten_at > self._freeze_seconds / 2:
                self._stack = "".join(traceback.format_stack(sys._current_frames()[threading.main_thread().ident], 12))
            else:
                faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True)


def _unhindered_time() -> float:
    """A clock that stands still while the GUI thread waits for a core, which is other programs' doing."""
    return time.monotonic() - int(Path(f"/proc/self/task/{os.getpid()}/schedstat").read_text().split()[1]) / 1e9
