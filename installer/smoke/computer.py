"""A stand-in for a user's computer: an empty home folder, a virtual screen, and no Python on the path."""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

_PATIENCE_SECONDS = 180
_SETTLING_SECONDS = 3  # on a busy computer, a dialog misses keys that come at once


class SmokeError(Exception):
    pass


def expect(condition: object, complaint: str) -> None:
    if not condition:
        raise SmokeError(complaint)


class Computer:
    def __init__(self, program: Path, home: Path) -> None:
        self.program, self.home = program, home
        self.environment = {"HOME": str(home), "PATH": str(home / "no-programs"), "LANG": "C.UTF-8"}

    def run(self, *arguments: object) -> str:
        """What `lprgui` prints. It must succeed."""
        command = [str(part) for part in (self.program, *arguments)]
        done = subprocess.run(
            command,
            env=self.environment,
            cwd=self.home,
            capture_output=True,
            encoding="utf-8",
            timeout=_PATIENCE_SECONDS,
        )
        expect(done.returncode == 0, f"`lprgui {' '.join(command[1:])}` failed:\n{done.stderr}")
        return done.stdout

    @contextmanager
    def window(self, *arguments: object) -> Iterator["Window"]:
        command = [str(part) for part in (self.program, "open", *arguments)]
        errors = self.home / "errors.txt"
        with (
            errors.open("wb") as stream,
            _virtual_screen() as display,
            _running(command, env=self.environment | {"DISPLAY": display}, cwd=self.home, stderr=stream) as process,
        ):
            yield Window(process, display, errors)


class Window:
    """The running application, and a keyboard for it."""

    def __init__(self, process: subprocess.Popen[bytes], display: str, errors: Path) -> None:
        self.process, self._display, self._errors = process, display, errors
        self.focus("lprgui")

    def wait_until(self, condition: Callable[[], object], event: str, pressing: str = "") -> None:
        """A key that does nothing until the application is ready is pressed again and again."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            in_time = self.process.poll() is None and time.monotonic() < deadline
            expect(in_time or condition(), f"waited in vain until {event}\n{self.errors()}")
            if pressing:
                self.press(pressing)
            time.sleep(1)

    def focus(self, title: str, opened_by: str = "") -> None:
        """Without a window manager, nothing else gives a new window the keyboard."""
        search = ("search", "--onlyvisible", "--name", f"^{title}")
        self.wait_until(lambda: self._xdotool(*search), f"the window “{title}” opened", opened_by)
        self._xdotool(*search, "windowfocus", "--sync")

    def press(self, *keys: str) -> None:
        self._xdotool("key", "--delay", "200", *keys)

    def choose_file(self, keys: str, title: str, path: Path) -> None:
        """Open a file dialog, and type a path into it."""
        self.focus(title, opened_by=keys)
        time.sleep(_SETTLING_SECONDS)
        self.press("ctrl+a")
        self._xdotool("type", "--delay", "40", str(path))
        time.sleep(_SETTLING_SECONDS)
        self.press("Return")
        self.wait_until(lambda: not self._xdotool("search", "--onlyvisible", "--name", title), "the dialog closed")
        self.focus("lprgui")

    def errors(self) -> str:
        return self._errors.read_text("utf-8", errors="replace")

    def loaded_files(self) -> set[Path]:
        mappings = Path(f"/proc/{self.process.pid}/maps").read_text("utf-8").splitlines()
        return {Path(line[line.index("/") :]) for line in mappings if "/" in line}

    def _xdotool(self, *arguments: str) -> str:
        command = ["env", f"DISPLAY={self._display}", "xdotool", *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=_PATIENCE_SECONDS).stdout


@contextmanager
def _running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def _virtual_screen() -> Iterator[str]:
    with _running(["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]) as server:
        number = server.stdout.readline().decode().strip() if server.stdout else ""
        expect(number, "Xvfb did not start")
        yield f":{number}"
