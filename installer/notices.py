"""Writes the third-party notices, from the files that really went into the application."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

LICENCES = Path(__file__).parent / "licences"
FONT_LICENCE = Path(__file__).parents[1] / "lprgui" / "resources" / "fonts" / "LICENSE.txt"

_LICENCE_NAME = re.compile(r"(licen[cs]e|copying|notice|thirdpartynotices)(?!.*\.pyc?$)", re.IGNORECASE)


def compose(bundled: Iterable[Path]) -> str:
    """Every licence that covers one of the `bundled` files, as one text."""
    paths = set(bundled)
    python_licences = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    sections = [
        ("Third-party notices for lprgui", _read([LICENCES / "preface.txt"])),
        (f"Python {platform.python_version()}", _read(path for path in python_licences if path.exists())),
        ("Fonts", _read([FONT_LICENCE])),
        *sorted(_python_packages(paths)),
        *_system_packages(paths),
        *((path.stem, _read([path])) for path in sorted(LICENCES.glob("*.0.txt"))),
    ]
    return "\n\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}" for title, text in sections)


def _python_packages(bundled: set[Path]) -> Iterator[tuple[str, str]]:
    for package in distributions():
        files = [Path(file.locate()) for file in package.files or ()]
        # PyInstaller's own part is the program that starts Python.
        if package.name.lower() == "pyinstaller" or (package.name != "lprgui" and not bundled.isdisjoint(files)):
            texts = _read(file for file in files if _LICENCE_NAME.match(file.name))
            yield f"{package.name} {package.version}", texts or _licence_name(package)


def _licence_name(package: Distribution) -> str:
    name = package.metadata.get("License-Expression") or package.metadata.get("License")
    if not name:
        raise ValueError(f"{package.name} states no licence, so it cannot be shipped")
    return f"Licence: {name}"


def _system_packages(bundled: set[Path]) -> Iterator[tuple[str, str]]:
    """The libraries taken from a Linux system. Debian and Ubuntu keep a copyright file for each."""
    names = sorted(path.name for path in bundled if re.match(r"(/usr)?/lib(64|/[^/]*-linux-[^/]*)/lib", str(path)))
    if not names:
        return
    if not shutil.which("dpkg-query"):
        raise OSError("build on Debian or Ubuntu, where the licences of the system's libraries can be looked up")
    owners = subprocess.check_output(["dpkg-query", "--search", *(f"*/{name}" for name in names)], text=True)
    for package in sorted({line.split(":")[0] for line in owners.splitlines()}):
        yield package, _read([Path("/usr/share/doc", package, "copyright")])


def _read(paths: Iterable[Path]) -> str:
    return "\n\n".join(dict.fromkeys(path.read_text("utf-8", errors="replace").strip() for path in paths))
