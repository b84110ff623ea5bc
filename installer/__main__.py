"""`python -m installer`: freeze the application for this system, and pack it as one download."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from installer import DOWNLOAD_NAME, INSTALLER, PROJECT, VERSION

MAX_DOWNLOAD_BYTES = 180_000_000


def build(
    output: Annotated[Path, typer.Option(help="Where the application and its download go.")] = PROJECT / "dist",
    work: Annotated[Path, typer.Option(help="Where the intermediate files go.")] = PROJECT / "build" / "installer",
    pack: Annotated[bool, typer.Option(help="Also pack the download, which takes most of the time.")] = True,
) -> None:
    """Build the application and its download, for the system that this runs on."""
    output, work = output.resolve(), work.resolve()
    _gather_sources(work / "sources" / "lprgui")
    freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--distpath", output, "--workpath", work]
    subprocess.run([*freeze, INSTALLER / "lprgui.spec", "--", work / "sources", VERSION], check=True, cwd=work)
    if sys.platform == "linux":
        _strip_python(output / "lprgui" / "_internal")
    if not pack:
        return
    download = _pack(output, DOWNLOAD_NAME)
    size = download.stat().st_size
    print(f"{download}: {size / 1e6:.1f} MB")
    if size > MAX_DOWNLOAD_BYTES:
        sys.exit(f"The download is over the limit of {MAX_DOWNLOAD_BYTES / 1e6:.0f} MB.")


def _gather_sources(package: Path) -> None:
    """Copy the package, because PyInstaller cannot follow an editable install."""
    shutil.rmtree(package, ignore_errors=True)
    unwanted = shutil.ignore_patterns("__pycache__", "deeptrain")
    shutil.copytree(PROJECT / "lprgui", package, ignore=unwanted)


def _strip_python(folder: Path) -> None:
    """A self-built Python holds debugging data. The wheels' libraries are left alone, as stripping breaks some."""
    libraries = [*folder.glob("libpython*"), *folder.glob("python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *libraries], check=True)


def _pack(output: Path, name: str) -> Path:
    if sys.platform == "darwin":  # a disk image keeps the links and signatures inside the bundle
        image = output / f"{name}.dmg"
        subprocess.run(
            ["hdiutil", "create", "-ov", "-format", "ULFO", "-srcfolder", output / "lprgui.app", image], check=True
        )
        return image
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(output / name), "zip", root_dir=output, base_dir="lprgui"))
    archive = output / f"{name}.tar.xz"
    packer = "xz --threads=0 --x86 --lzma2=preset=7"  # with the filter for machine code
    owner = ["--owner=0", "--group=0"]  # and not the builder's name
    subprocess.run(["tar", *owner, "--sort=name", "-I", packer, "-cf", archive, "-C", output, "lprgui"], check=True)
    return archive


if __name__ == "__main__":
    typer.run(build)
