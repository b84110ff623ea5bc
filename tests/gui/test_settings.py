from PySide6.QtCore import QByteArray

from lprgui.gui.settings import settings

STORED = r"""
[label]
kept_elsewhere=@Variant(\0\0\0\b\0\0\0\x1\0\0\0\x4\0/\0\x61\0\0\0\n\0\0\0\x4\0/\0\x62)
[layout]
window=@ByteArray(abc)
[view]
stages=false
theme=dark
[workbench]
unfinished=/photos/东门
watched-until=1700000000.5
"""


def test_settings_of_an_earlier_release_keep_their_values(empty_home):
    path = empty_home / "config" / "lprgui" / "lprgui.ini"
    path.parent.mkdir(parents=True)
    path.write_text(STORED, "utf-8")
    assert (settings.theme, settings.language) == ("dark", "system")
    assert (settings.show_stages, settings.show_training) == (False, True)
    assert (settings.unfinished, settings.watched_until) == (["/photos/东门"], 1700000000.5)
    assert settings.labels_kept_elsewhere == {"/a": "/b"}
    assert (settings.layout("window"), settings.layout("other")) == (QByteArray(b"abc"), QByteArray())


def test_a_setting_is_on_the_disk_at_once(empty_home):
    settings.unfinished = ["/a", "/b"]
    assert "unfinished=/a, /b" in (empty_home / "config" / "lprgui" / "lprgui.ini").read_text("utf-8")
    settings.unfinished = []
    assert settings.unfinished == []
