import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from installer import INSTALLER, notices
from lprgui.files import RESOURCES

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="install.sh is for Linux")


def unpack(folder):
    shutil.copytree(INSTALLER / "linux", folder)
    shutil.copy(RESOURCES / "icons" / "lprgui.png", folder)
    (folder / "lprgui").touch()
    return folder


def install(folder, *arguments):
    return subprocess.run(["sh", folder / "install.sh", *arguments], capture_output=True, text=True)


def installed(home):
    return sorted(path.name for path in home.rglob("lprgui*"))


@on_linux
def test_installing_adds_a_command_and_a_menu_entry_and_removing_takes_them_out(tmp_path, empty_home):
    folder = unpack(tmp_path / "我的 100% $apps")
    assert install(folder).returncode == 0
    assert (empty_home / ".local/bin/lprgui").resolve() == folder / "lprgui"
    entry = next(empty_home.rglob("lprgui.desktop")).read_text("utf-8")
    assert rf'Exec="{tmp_path}/我的 100%% \\$apps/lprgui" open %F' in entry.splitlines()
    install(folder, "--remove")
    assert installed(empty_home) == []


@on_linux
def test_removing_an_old_version_leaves_the_new_one_installed(tmp_path, empty_home):
    old, new = unpack(tmp_path / "old"), unpack(tmp_path / "new")
    for step in ((old,), (new,), (old, "--remove")):
        assert install(*step).returncode == 0
    assert installed(empty_home) == ["lprgui", "lprgui.desktop", "lprgui.png"]
    assert (empty_home / ".local/bin/lprgui").resolve() == new / "lprgui"


@on_linux
def test_a_command_installed_in_another_way_is_kept(tmp_path, empty_home):
    (tmp_path / "from-pipx").write_text("mine")
    command = empty_home / ".local/bin/lprgui"
    command.parent.mkdir(parents=True)
    command.symlink_to(tmp_path / "from-pipx")
    result = install(unpack(tmp_path / "app"))
    assert (result.returncode, command.read_text()) == (1, "mine")
    assert str(command) in result.stderr


def test_the_notices_cover_what_is_packed_and_nothing_else():
    text = notices.compose([Path(np.__file__)])
    assert f"\nnumpy {np.__version__}\n" in text
    assert "NumPy Developers" in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "\nscikit-learn " not in text
