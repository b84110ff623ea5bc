"""The course of a run: rounds of gestures, each followed by a rest in which the window is measured."""

import random
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QThread, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from lprgui.gui.settings import settings
from lprgui.gui.tabs import TABS
from lprgui.gui.translation import LANGUAGES
from lprgui.gui.window import MainWindow
from lprgui.gui.worker import Task, running_threads
from tools.monkey import gates
from tools.monkey.hands import Hands
from tools.monkey.home import Files
from tools.monkey.watch import Watch

# Each is called from the event loop, and may block in a dialog, which the next ones then answer.
Moves = Iterator[Callable[[], object] | None]

_VISITS = ("workbench", "label", "evaluate", "history", "gates", "label", "workbench", "history", "gates")
_GESTURES_IN_A_VISIT = 20
_PAUSES_MS = (1, 1, 1, 5, 10, 10, 30, 150)


class RandomUser:
    def __init__(self, files: Files, watch: Watch, seed: int, verbose: bool) -> None:
        self.gestures: Counter[str] = Counter()  # on each tab
        self.busy_gestures = 0
        gates.stand_in_for_cameras()
        self.hands = Hands(files, self._say)
        self._files, self._watch, self._seed, self._verbose = files, watch, seed, verbose
        self._pauses = random.Random(seed)
        self._visit = -1
        self._loop_levels = [0]  # of the moves that are under way
        self._window: MainWindow | None = None

    def start(self, rounds: int, seconds: float, gestures: int | None) -> None:
        """Each round takes `gestures`, or else lasts `seconds`."""
        self._moves = self._course(rounds, seconds, gestures)
        QTimer.singleShot(0, self._move)

    def _move(self) -> None:
        QTimer.singleShot(self._pauses.choice(_PAUSES_MS), self._move)
        if (level := QThread.currentThread().loopLevel()) <= self._loop_levels[-1]:
            return
        self._loop_levels.append(level)
        try:
            if move := next(self._moves, QApplication.exit):
                move()
        except Exception:
            self._watch.note(traceback.format_exc())
        finally:
            self._loop_levels.pop()

    def _course(self, rounds: int, seconds: float, gestures: int | None) -> Moves:
        for number in range(rounds):
            yield from self._find_window()
            yield from self._set_to_work(number)
            end, first = time.monotonic() + seconds, self.gestures.total()
            while self.gestures.total() - first < gestures if gestures else time.monotonic() < end:
                yield self._gesture
            if number == 0:
                yield from self._change_language()
            else:
                yield from self._rest()
        self._watch.judge_growth(self._watch.sizes[(len(self._watch.sizes) - 1) // 3])
        yield from self._set_to_work(rounds)
        yield from self._close(self._window.close)

    def _gesture(self) -> None:
        # A generator for each, so that a job which ends sooner in one run does not change all later choices.
        self.hands.rng = random.Random(f"{self._seed} {self.gestures.total()}")
        visit = self.gestures.total() // _GESTURES_IN_A_VISIT
        if visit != self._visit and not QApplication.activeModalWidget():
            self._visit = visit
            self._window.tabs.switch_to(_VISITS[visit % len(_VISITS)])
        self.gestures[self._window.tabs.current] += 1
        self.busy_gestures += bool(running_threads())
        self.hands.act(self._window)

    def _find_window(self) -> Moves:
        while not (
            windows := [w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow) and w.isVisible()]
        ):
            yield None
        [self._window] = windows
        for action in self._window.findChildren(QAction):
            if action.shortcut() == "Ctrl+Q" or (action.actionGroup() and action.data() in ("system", *LANGUAGES)):
                action.setEnabled(False)  # the course itself decides when the window closes

    def _set_to_work(self, number: int) -> Moves:
        """Give every tab something to do."""
        window, files = self._window, self._files
        self._say("setting to work")
        for tab in reversed(TABS):
            yield partial(window.tabs.switch_to, tab)
        yield partial(gates.set_up, window, files)
        yield partial(window.tabs.label.open_paths, [(files.digits, files.mixed, files.gate)[number % 3]])
        yield partial(window.workbench.open_paths, [files.root / "lane.mp4", files.mixed, files.gate])
        yield window.workbench.lessons.training.start_action.trigger

    def _change_language(self) -> Moves:
        settings.language = sorted(LANGUAGES)[self._seed % len(LANGUAGES)]
        yield from self._close(self._window._reopen)

    def _close(self, close: Callable[[], object]) -> Moves:
        window = self._window
        self._say("closing")
        yield from self._dismiss_dialogs()
        yield close
        while window in QApplication.topLevelWidgets() and window.isVisible():
            yield self._gesture if QApplication.activeModalWidget() else close

    def _rest(self) -> Moves:
        bench = self._window.workbench
        self._say("resting")
        yield from self._dismiss_dialogs()
        yield bench.clear
        yield bench.lessons.training.trainer.stop
        yield partial(gates.take_down, self._window)
        while gates.are_running(self._window):
            yield None
        yield lambda: [task.cancel() for task in self._window.findChildren(Task)]
        while running_threads():
            yield None
        yield from self._dismiss_dialogs()
        yield None
        yield self._watch.measure

    def _dismiss_dialogs(self) -> Moves:
        while front := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            yield front.close

    def _say(self, gesture: str) -> None:
        self._watch.doing = f"gesture {self.gestures.total()}: {gesture}"
        if self._verbose:
            print(self._watch.doing, flush=True)
