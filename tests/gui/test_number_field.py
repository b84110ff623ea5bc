import pytest
from PySide6.QtWidgets import QApplication, QToolButton

from lprgui.gui.widgets.number_field import NumberField


@pytest.fixture
def field(qtbot):
    field = NumberField()
    qtbot.addWidget(field)
    field.show()
    return field


def test_a_number_is_typed_with_no_input_method(field, qtbot):
    qtbot.keyClicks(field, "/j")
    assert "1\u00a0京" in field.hint()[0]
    assert not field.accept_number()  # Enter takes the first choice
    qtbot.keyClicks(field, "n3k579")
    assert (field.text(), field.hint()[0], field.accept_number()) == ("京N3K579", "", True)


def test_a_number_that_breaks_the_rules_is_accepted_only_at_the_second_asking(field, qtbot):
    qtbot.keyClicks(field, "abc")
    assert not field.accept_number()
    assert "Enter again" in field.hint()[0]
    qtbot.keyClicks(field, "d")
    assert "Enter again" not in field.hint()[0]
    assert [field.accept_number(), field.accept_number()] == [False, True]
    field.show_number("ABCD")  # the next plate, with the same text
    assert not field.accept_number()


@pytest.mark.parametrize(
    ("before", "picked", "after"),
    [
        ("京A12345", "粤", "粤A12345"),
        ("A12345", "粤", "粤A12345"),
        ("", "粤", "粤"),
        ("京A1234", "学", "京A1234学"),
        ("京A12345", "警", "京A1234警"),
        ("京A", "7", "京A7"),
    ],
)
def test_a_picked_character_goes_where_it_belongs(field, before, picked, after):
    field.show_number(before)
    field.offer_characters()
    buttons = QApplication.activePopupWidget().findChildren(QToolButton)
    next(button for button in buttons if button.text() == picked).click()
    assert (field.text(), field.isModified(), QApplication.activePopupWidget()) == (after, True, None)
