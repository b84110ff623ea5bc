import pytest

from lprgui.records.redaction import holds_number, without_numbers

SPELLINGS = [
    "皖AJB820",
    "皖a·jb820",
    "皖A-JB-820",
    "皖 A J B 8 2 0",
    "皖A_JB820",
    "皖ＡＪＢ８２０",
    "AJB820",
    "%E7%9A%96AJB820",
    "0_0_8_1_32_26_24",
]


@pytest.mark.parametrize("known", [[], ["皖AJB820"]], ids=["not read", "read"])
@pytest.mark.parametrize("written", SPELLINGS)
def test_a_number_leaves_a_name_however_it_is_spelt(written, known):
    assert without_numbers(f"东门-{written}-0830", known) == "东门-plate-0830"


@pytest.mark.parametrize("written", ["粤AD24681", "鲁B2468挂", "粤Z2468港", "224578使", "使224578"])
def test_other_kinds_leave_a_name(written):
    assert without_numbers(f"in_{written}_2") == "in_plate_2"


def test_a_ccpd_name_loses_its_number():
    name = "025-95_113-154&383_386&473-386&473_177&454_154&383_363&402-{}-37-15"
    assert without_numbers(name.format("0_0_22_27_27_33_16")) == name.format("plate")


def test_a_number_that_was_read_is_known_inside_a_word_and_by_its_serial():
    assert without_numbers("wanAJB820in jb820", ["皖AJB820", "", "皖A???20"]) == "wanplatein plate"


@pytest.mark.parametrize(
    "name", ["IMG_20260314_083005", "DSC01234", "东门（１）", "2026-03-14 08.30.05", "a parked car"]
)
def test_other_names_stay(name):
    assert without_numbers(name, ["京A83005"]) == name


def test_no_name_becomes_a_path():
    assert without_numbers("..%2F..／京N3K579") == "..%2F..／plate"


@pytest.mark.parametrize("written", SPELLINGS)
def test_a_path_holds_its_own_number_and_no_other(written):
    assert holds_number(f"/gate/{written}/1.jpg", ["皖AJB820"])
    assert not holds_number(f"/gate/{written}/1.jpg", ["皖AJB821"])


@pytest.mark.parametrize("path", ["/gate/camera12345.jpg", "/a/12345.jpg", "/gate/A123456.jpg"])
def test_a_counter_is_not_taken_for_a_number(path):
    assert not holds_number(path, ["京A12345"])
