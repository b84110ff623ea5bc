import pytest

from lprgui.records.list_import import read_list


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("鲁A12345\r\n豫b 12345", [("鲁A12345", ""), ("豫B12345", "")]),
        ("鲁A12345 鲁B12345,谢伟", [("鲁A12345", "谢伟"), ("鲁B12345", "谢伟")]),
    ],
)
def test_a_gbk_list_that_is_valid_utf_8_too_is_imported(tmp_path, text, entries):
    (tmp_path / "list.csv").write_bytes(text.encode("gbk"))
    assert text != (tmp_path / "list.csv").read_text("utf-8")
    assert [entry[:2] for entry in read_list(tmp_path / "list.csv").entries] == entries
