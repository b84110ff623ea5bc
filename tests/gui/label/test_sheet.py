from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from lprgui.labelling.sheet import SheetView
from lprgui.plates.plate import Candidate, Plate
from lprgui.samples.annotations import Annotation, LabelledPlate, corners_of
from lprgui.samples.labelset import LabelSet

LEFT, RIGHT = corners_of((4, 10, 36, 20)), corners_of((44, 10, 76, 20))


def sure(text, corners=LEFT):
    return Plate(text, 0.99, False, corners, "blue", character_confidences=(1,) * len(text))


def unsure(text, position, *others):
    doubts = tuple(0.5 if index == position else 1 for index in range(len(text)))
    candidates = tuple(Candidate(other, 0.3) for other in others)
    return replace(sure(text), confidence=0.5, review=True, character_confidences=doubts, candidates=candidates)


@pytest.fixture
def read_as(tmp_path, engine):
    """Makes a folder with a photo for each list of plates that the engine should find."""

    def make(*readings):
        for number in range(len(readings)):
            Image.fromarray(np.full((60, 80), number, np.uint8)).save(tmp_path / f"{number}.png")
        engine.read = lambda photo: readings[photo.pixels[0, 0, 0]]
        return tmp_path

    return make


def open_sheet(user, folder):
    user.tab.opener.open(folder, "photos")
    user.settle()
    user.press("Ctrl+G")
    user.until(lambda: not user.tab.sheet.loader.survey.running)
    return look(user)


def look(user):
    """Wait for the pictures in sight, and give their numbers."""
    sheet, grid = user.tab.sheet.sheet, user.tab.sheet.grid
    cells = [sheet.cells[grid.samples[row]] for row in grid.in_sight()]
    user.until(lambda: all(cell.region in sheet.crops for cell in cells))
    return [cell.plate and cell.plate.text for cell in cells]


def numbers(user):
    saved = user.saved
    return [None if saved[file].confirmed is None else [p.text for p in saved[file].confirmed] for file in saved.files]


def test_100_photos_of_which_95_are_read_right_are_labelled_in_60_keystrokes(user, read_as):
    truths = [f"皖A{number:02}B57" for number in range(100)]
    readings = [sure(truth) for truth in truths]
    for number in (5, 33, 48, 81):  # right, though the engine has its doubts
        readings[number] = unsure(truths[number], 3)
    readings[17], readings[40] = unsure("皖A17857", 4), unsure("鄂A40B57", 0)
    readings[92] = unsure("皖A92B51", 6, truths[92])
    readings[26], readings[71] = sure("皖A26B67"), sure("皖H71B57")  # wrong, with nothing to show for it
    open_sheet(user, read_as(*([plate] for plate in readings)))
    page, grid = user.tab.sheet, user.tab.sheet.grid

    def walk_to(row):
        across = sum(
            grid.visualRect(grid.model().index(each)).top() == grid.visualRect(grid.model().index(0)).top()
            for each in range(20)
        )
        lines, steps = row // across - grid.row // across, row % across - grid.row % across
        user.press(*["Down"] * lines, *["Right"] * steps, *["Left"] * -steps)

    for _ in range(10):
        for row, shown in zip(grid.in_sight(), look(user), strict=True):
            if shown != (truth := truths[int(grid.samples[row].partition(".")[0])]):
                walk_to(row)
                doubts = page.sheet.cells[grid.current].doubts
                user.type((truth[doubts[0]] if doubts else truth).lower().replace("皖", "/w"))
                user.press("Return")
        user.press("Shift+Return")
        if not page.sheet.counts[SheetView.TO_CONFIRM]:
            break
    assert numbers(user) == [[truth] for truth in truths]
    assert user.keystrokes <= 60


def test_doubtful_plates_come_first_and_filters_find_the_rest(user, read_as):
    folder = read_as([sure("京A00000")], [unsure("京A11111", 2)], [sure("京A22222")], [], [sure("京A4444?")])
    LabelSet(folder).edit({"2.png": Annotation(plates=(LabelledPlate("京A22223", LEFT),))})
    assert open_sheet(user, folder) == [None, "京A4444?", "京A11111", "京A00000"]
    user.press("F6")
    assert look(user) == ["京A00000", "京A11111", None, "京A4444?"]
    views = {
        SheetView.UNSURE: "京A11111",
        SheetView.NO_PLATE: None,
        SheetView.ODD: "京A4444?",
        SheetView.DISPUTED: "京A22223",
    }
    for view, number in views.items():
        user.tab.sheet.filters.choose(view)
        assert (look(user), user.tab.sheet.filters.currentItem().text(1)) == ([number], "1")
    user.press("Return", "F5")
    assert (look(user), user.saved["2.png"].confirmed[0].kept) == ([], True)


def test_a_page_takes_no_odd_or_missing_number_and_nothing_out_of_sight(user, read_as, statuses):
    odd = [[sure("鄂吉K9331")], [sure("京A1234?")], [sure("")], []]
    in_sight = len(open_sheet(user, read_as(*odd, *[[sure("京N3K579")]] * 56)))
    user.press("Shift+Return")
    assert numbers(user) == [None] * 4 + [["京N3K579"]] * (in_sight - 4) + [None] * (60 - in_sight)
    assert statuses[-1].endswith("4.")
    user.press("Ctrl+Z", "Home")
    for done in range(3):
        user.press("Return")
        assert numbers(user).count(None) == 60 - done
        user.press("Return")
    user.press("Return")
    assert numbers(user)[:5] == [["鄂吉K9331"], ["京A1234?"], [None], [], None]


def test_a_photo_is_confirmed_once_each_plate_is_accepted_or_dismissed(user, read_as):
    pair = [sure("京A11111"), sure("京A22222", RIGHT)]
    open_sheet(user, read_as(pair, pair))
    user.press("Return")
    assert numbers(user) == [None, None]
    user.press("Return", "Del")
    assert (look(user), numbers(user)[1]) == (["京A11111", "京A22222", "京A22222"], None)
    user.press("Ctrl+Z", "Return", "Del")
    assert numbers(user) == [["京A11111", "京A22222"], ["京A11111"]]


def test_a_correction_without_enter_counts_and_a_stray_key_is_not_accepted_with_its_page(user, read_as):
    open_sheet(user, read_as([sure("京A11111")], [sure("京A22222")]))
    user.type("x")
    user.tab.sheet.grid.go_to(1)
    user.type("/wa22222")
    user.press("Shift+Return")
    assert numbers(user) == [None, ["皖A22222"]]


def test_a_plate_opens_on_its_photo_and_the_sheet_follows_what_is_done_there(user, read_as):
    folder = read_as([sure("京A00000")], [sure("京A11111"), sure("京A22222", RIGHT)], [])
    (folder / "2.png").write_text("no picture")
    open_sheet(user, folder)
    user.press("Return", "End", "F2")
    user.settle()
    assert user.plates.panel.entry.field.text() == "京A22222"
    user.press("Del", "Ctrl+G")
    assert (look(user), numbers(user)) == ([None, "京A00000", "京A11111"], [None] * 3)


def test_a_large_set_is_worked_on_while_later_photos_join_its_end(user, read_as):
    open_sheet(user, read_as(*[[sure(f"京A{number:05}")] for number in range(8)]))
    loader, grid = user.tab.sheet.loader, user.tab.sheet.grid
    grid.set_samples(grid.samples[:5], 3)
    loader.batch_read.emit(["5.png", "6.png", "7.png"])
    assert (look(user), grid.row) == ([f"京A{number:05}" for number in range(8)], 3)
