"""`python -m installer.smoke`: install the download in an empty home folder, and run the checks on it."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from installer import DOWNLOAD_NAME, PROJECT
from installer.smoke.checks import CHECKS, furnish
from installer.smoke.computer import Computer, SmokeError

_DOWNLOAD = PROJECT / "dist" / f"{DOWNLOAD_NAME}.tar.xz"


def smoke(
    built: Annotated[Path, typer.Argument(help="The download, or the built folder.", exists=True)] = _DOWNLOAD,
) -> None:
    """Try the built application with no Python on the path. Needs Xvfb and xdotool."""
    if not all(map(shutil.which, ("Xvfb", "xdotool"))):
        sys.exit("The smoke test needs Xvfb and xdotool. On Debian or Ubuntu: sudo apt install xvfb xdotool")
    failures = 0
    with TemporaryDirectory() as scratch:
        computer = _install(built.resolve(), Path(scratch))
        furnish(computer.home)
        for check in CHECKS:
            title = check.__name__.replace("_", " ")
            try:
                check(computer)
            except SmokeError as error:
                failures += 1
                print(f"FAILED  {title}: {error}", flush=True)
            else:
                print(f"ok      {title}", flush=True)
    sys.exit(bool(failures))


def _install(built: Path, home: Path) -> Computer:
    """Follow docs/installing.md, in a folder whose name has Chinese and a space."""
    folder = home / "我的 programs"
    if built.is_dir():
        shutil.copytree(built, folder / "lprgui", symlinks=True)
    else:
        folder.mkdir()
        subprocess.run(["tar", "-xf", built, "-C", folder], check=True)
    subprocess.run([folder / "lprgui" / "install.sh"], env={"HOME": str(home), "PATH": "/usr/bin:/bin"}, check=True)
    return Computer(home / ".local" / "bin" / "lprgui", home)


if __name__ == "__main__":
    typer.run(smoke)
