"""Builds the self-contained application: `python -m installer`."""

import platform
import tomllib
from pathlib import Path

INSTALLER = Path(__file__).parent
PROJECT = INSTALLER.parent
VERSION = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
DOWNLOAD_NAME = f"lprgui-{VERSION}-{platform.system()}-{platform.machine()}".lower()
