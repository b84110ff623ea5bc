import os
from unittest.mock import patch

import pytest
from hypothesis import settings

from lprgui.learning.methods import METHODS

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def empty_home(tmp_path_factory, monkeypatch):
    """No test sees or changes the user's own history and settings."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    for name in ("DATA", "CONFIG", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(home / name.lower()))
    return home


@pytest.fixture(autouse=True)
def built_in_methods():
    """A method that one test adds is gone by the next."""
    with patch.dict(METHODS):
        yield
