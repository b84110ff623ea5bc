import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QToolButton

from lprgui.gui.widgets.list_dialog import ListDialog
from lprgui.gui.widgets.vehicle_dialog import PlateDialog
from lprgui.plates.plate import Plate
from lprgui.samples.labelset import LabelSet
from tests.gui.workbench.conftest import CORNERS


@pytest.fixture
def user(open_app, engine, photo):
    """Reviewing the first of three marked plates: one in photo 2 and two in photo 4."""
    user = open_app(photo(1), photo(2, doubts=1), photo(3), photo(4, doubts=2)).waits()
    user.press("F3")
    user.sees("京A02028")
    return user


def test_one_key_shows_the_next_marked_plate_enlarged(user):
    view = user.bench.photo.view
    left, right = (view.to_view(QPointF(x, 50)).x() for x in (60, 140))
    assert right - left == pytest.approx(0.6 * view.width())
    assert user.bench.review.editor.selectedText() == "8"
    for number in ("京A04048", "京B04048", "京A02028"):
        user.press("F3")
        user.sees(number)


def test_enter_confirms_and_typing_corrects(user):
    user.press("Return")
    user.sees("京A04048")
    user.type("b")
    user.press("Return")
    user.sees("京B04048")
    user.press("Ctrl+D")
    assert user.window.statusBar().currentMessage() == "No plate is left to review."
    assert [found for found in user.stored if found[1] != "read"] == [
        ("", "dismissed"),
        ("京A02028", "confirmed"),
        ("京A0404B", "corrected"),
    ]
    user.press("F4")
    assert user.bench.reading.verdict.text() == "Corrected. The engine read 京A04048."


def test_a_number_that_breaks_the_rules_is_saved_only_at_a_second_enter(user):
    user.press("Ctrl+A")
    user.type("abc")
    user.press("Return")
    assert "press Enter again" in user.bench.reading.hint.text()
    assert user.bench.selection.record.state == "marked"
    user.press("Return")
    user.sees("京A04048")
    assert ("ABC", "corrected") in user.stored


def test_undo_goes_back_to_the_plate_and_restores_it(user):
    before = user.stored
    user.type("b")
    user.press("Return")
    user.sees("京A04048")
    after = user.stored
    user.press("Ctrl+Z")
    user.sees("京A02028")
    assert user.stored == before
    user.press("Ctrl+Y")
    user.sees("京A0202B")
    assert user.stored == after


def test_a_correction_survives_a_restart(user, open_app, folder):
    user.type("b")
    user.press("Return")
    user.close()
    assert open_app(folder).waits().rows[1].numbers == ("京A0202B",)


def test_escape_drops_what_was_typed(user):
    before = user.stored
    user.type("xyz")
    user.press("Esc")
    assert user.bench.review.editor.text() == "京A02028"
    assert user.stored == before


def test_typing_in_the_list_starts_a_correction(user):
    user.press("Esc")
    user.type("5")
    user.press("Return")
    assert user.number == "京A02025"


def test_an_empty_field_is_not_taken_for_a_decision(user):
    user.bench.review.editor.clear()
    user.press("Return")
    assert user.bench.selection.record.state == "marked"


def test_a_candidate_and_a_province_can_be_picked(user, qtbot):
    editor = user.bench.review.editor
    qtbot.mouseClick(user.bench.reading.candidates.buttons.buttons()[0], Qt.MouseButton.LeftButton)
    user.press("Shift+F2")
    next(button for button in editor.findChildren(QToolButton) if button.text() == "粤").click()
    assert editor.text() == "粤A0202B"


def test_a_click_on_a_character_that_has_been_deleted_goes_to_the_end(user, qtlog):
    editor = user.bench.review.editor
    editor.setText("京A")
    editor.home(False)
    user.bench.reading.number.character_clicked.emit(5)
    user.type("7")
    assert editor.text() == "京A7"
    assert not [record for record in qtlog.records if "setSelection" in record.message]


def test_copy_takes_the_whole_number_in_a_review(user):
    user.press("Ctrl+C")
    assert QGuiApplication.clipboard().text() == "京A02028"
    QGuiApplication.clipboard().clear()


def test_a_photo_with_a_plate_that_nobody_has_checked_is_labelled_as_a_draft(user, folder):
    user.press("F3")
    user.sees("京A04048")
    user.type("b")
    user.press("Return")
    user.sees("京B04048")
    user.press("Ctrl+L")
    user.until(lambda: LabelSet(folder).annotations)
    [(file, entry)] = LabelSet(folder).annotations.items()
    assert (file, [plate.text for plate in entry.plates], entry.draft) == ("4.png", ["京A0404B", "京B04048"], True)


def test_the_history_sends_no_unchecked_reading_and_no_changed_photo_to_the_label_tab(user, folder, photo):
    history = user.window.history
    for name in ("2.png", "3.png"):
        [record] = history.result(folder / name).records
        history.update(record.reviewed(record.text))
    photo(9, name="3.png")
    user.window.tabs.history.label_requested.emit(list(history.records(history.search())))
    user.until(lambda: LabelSet(folder).annotations)
    assert {file: entry.confirmed[0].text for file, entry in LabelSet(folder).annotations.items()} == {
        "2.png": "京A02028"
    }


def test_a_photo_opens_on_its_surest_plate_and_a_review_on_its_marked_one(user):
    user.press("F3")
    user.sees("京A04048")
    user.press("Return")
    user.press("Esc")
    user.press("PgUp")
    user.sees("京A03038")
    user.press("PgDown")
    user.sees("京A04048")
    user.press("PgUp")
    user.sees("京A03038")
    user.press("F3")
    user.sees("京B04048")


def test_the_review_button_counts_plates(user):
    assert user.bench.review.button.text() == "Review 3 marked"


def test_after_a_restart_the_marked_plates_are_still_to_review(user, open_app):
    user.press("Return")
    user.sees("京A04048")
    user.press("Ctrl+W")  # or else the photos would be opened again
    user.close()
    user = open_app()
    assert user.bench.review.button.text() == "Review 2 stored"
    for number in ("京A04048", "京B04048"):
        user.press("F3")
        user.sees(number)


def test_a_review_stops_at_the_end_of_the_list_and_tells_of_the_history(user, photo):
    user.press("Ctrl+W")
    user.bench.open_paths([photo(5, doubts=1)])
    user.waits().press("F3")
    user.sees("京A05058")
    user.press("Return")
    assert "To review in the history: 3" in user.window.statusBar().currentMessage()


def read_as(engine, text):
    sure = tuple(0.1 if character == "?" else 1.0 for character in text)
    engine.read = lambda _: [Plate(text, 0.1, True, CORNERS, character_confidences=sure)]


@pytest.mark.parametrize(("read", "typed"), [("", "/j1n3k579"), ("京N?K57?", "39")])
def test_a_plate_that_was_not_wholly_read_is_corrected_and_not_confirmed(open_app, engine, photo, read, typed):
    read_as(engine, read)
    user = open_app(photo(1)).waits()
    user.press("F3")
    user.press("Return")
    assert user.stored == [(read, "marked")]
    assert "Check it" not in user.bench.reading.verdict.text()
    user.type(typed)
    user.press("Return")
    assert user.stored == [("京N3K579", "corrected")]


def test_a_plate_that_was_not_found_is_typed_in_and_banned(open_app, engine, photo):
    user = open_app(photo(0)).waits()
    user.bench.review.type_action.trigger()
    dialog = user.window.findChild(PlateDialog)
    dialog.number.setText("苏e11111")
    dialog.accept()
    user.sees("苏E11111")
    user.bench.review.list_action.trigger()
    dialog = user.window.findChild(ListDialog)
    dialog.list.setEditText("banned")
    dialog.list.role.setCurrentText("May not enter")
    dialog.accept()
    user.until(lambda: user.rows[0].access == "denied")
    assert [outline[1:] for outline in user.bench.photo.view.outlines] == [("苏E·11111  denied", "danger")]
    assert user.bench.reading.matches.text().startswith("DENIED")
    assert "good" not in (user.bench.reading.matches.property("role"), user.bench.reading.verdict.property("role"))
    user.bench.review.undo_action.trigger()
    assert user.stored == [("", "dismissed")]
