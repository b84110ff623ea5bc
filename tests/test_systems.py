"""What other systems do differently, acted out here."""

import sqlite3
import time
from unittest.mock import Mock

import pytest

from installer import INSTALLER
from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.records.history import History
from tests.reading.fakes import save_photo, store


def test_an_old_sqlite_is_named(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(InputError, match=r"needs SQLite 3\.35"):
        History()


def test_the_longest_expiry_asks_for_no_time_before_1970_which_windows_refuses(monkeypatch):
    def strict(convert):
        return lambda moment: convert(moment) if moment[0] >= 1970 else pytest.fail("before 1970")

    monkeypatch.setattr(time, "mktime", strict(time.mktime))
    with History() as history:
        store(history, "京N3K579")
        history.keep_days = 36_500
        assert (history.expire(), len(history.search())) == (0, 1)


def test_a_picture_too_large_for_the_memory_is_not_called_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr("simplejpeg.decode_jpeg", Mock(side_effect=MemoryError))
    with pytest.raises(InputError, match=r"a\.jpg: there is not enough memory"):
        Photo(save_photo(tmp_path / "a.jpg")).reduced(1)


def test_the_macos_application_says_why_it_wants_the_camera():
    assert '"NSCameraUsageDescription"' in (INSTALLER / "lprgui.spec").read_text("utf-8")
