import json
import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from lprgui.engines import EngineSpec
from lprgui.gui.settings import settings
from lprgui.imaging.load import load_image
from lprgui.labelling.suggestions import Finding
from lprgui.labelling.worklist import View
from lprgui.plates.plate import Candidate
from lprgui.samples.annotations import BLANK, Annotation, Cut, LabelledPlate, corners_of
from lprgui.samples.dataset import load_characters
from lprgui.samples.labelset import LabelSet

ELSEWHERE = corners_of((340, 240, 450, 275))


def numbers(user, file="first.png"):
    plates = user.saved[file].confirmed
    return plates if plates is None else [plate.text for plate in plates]


def test_a_proposal_is_a_label_only_once_enter_confirms_it(user, photos, engine):
    user.open(photos)
    assert user.plates.panel.entry.field.text() == "京N3K579"
    assert user.saved["first.png"] == BLANK
    user.press("Return")
    assert user.saved["first.png"].confirmed == (LabelledPlate("京N3K579", engine.plates[0].corners, "blue", 1),)
    assert user.plates.work.file == "second.png"


def test_enter_shows_each_plate_of_a_photo_before_it_confirms_them(user, photos, engine):
    engine.plates.append(replace(engine.plates[0], text="沪A12345", corners=ELSEWHERE))
    user.open(photos).press("Return")
    assert (user.plates.panel.entry.field.text(), numbers(user)) == ("沪A12345", None)
    user.press("Return")
    assert numbers(user) == ["京N3K579", "沪A12345"]


def test_a_number_against_the_rules_is_doubted_and_kept_at_the_second_enter(user, photos):
    user.open(photos).type("/wa1234o")
    assert "never the letter O" in user.plates.panel.entry.remark.text()
    user.press("Return")
    assert numbers(user) is None
    user.press("Return")
    assert numbers(user) == ["皖A1234O"]


@pytest.mark.parametrize("text", ["鄂吉K9331", "京N3K57?", ""])
def test_an_odd_proposal_is_not_confirmed_along_with_another_plate(user, photos, engine, text):
    engine.plates = [replace(engine.plates[0], text=text), replace(engine.plates[0], corners=ELSEWHERE)]
    user.open(photos).press("F3", "Return", "Return")
    assert "Enter again" in user.plates.panel.entry.remark.text()
    assert numbers(user) is None
    user.press("Return")
    assert numbers(user) == [text or None, "京N3K579"]


@pytest.mark.parametrize("route", ["Return", "typing", "Shift+Return"])
def test_a_character_that_would_break_its_plates_number_takes_a_step_of_its_own(user, photos, route):
    user.open(photos).press("Return", "Ctrl+K")
    user.settle()
    user.press("Ctrl+T")
    user.await_model()
    page, sample = user.tab.characters, "first.png#1.2"
    user.until(lambda: all(map(user.worklist.has_preview, user.grid.samples)))
    del user.worklist.findings[sample]
    user.worklist.record(sample, Finding(None, "吉", 1))
    page.filters.choose(View.DISPUTED if route == "Return" else View.ALL)
    page.reveal(sample)
    if route == "Shift+Return":
        user.press("Del")
    for _ in range(3):
        user.type("/j5") if route == "typing" else user.press(route)
    assert "京吉3K579" in page.question.text.text()
    assert numbers(user) == ["京N3K579"]
    user.press("Ctrl+Return")
    assert (numbers(user), page.question.isVisible()) == (["京吉3K579"], False)


def test_an_import_asks_about_a_number_against_the_rules(user, photos, monkeypatch):
    asked = []
    monkeypatch.setattr("lprgui.gui.label.set_jobs.confirm", lambda _, question, verb: asked.append(question))
    (photos / "mine.csv").write_text("file,plate\nfirst.png,鄂吉K9331", "utf-8")
    user.open(photos).open(photos / "mine.csv")
    assert ("鄂吉K9331" in asked[0], numbers(user)) == (True, None)


@pytest.mark.parametrize(
    ("keys", "number"),
    [
        ("/y4s2468/y5/j9", "云S2468应急"),
        ("/m3/h4b2468", "民航B2468"),
        ("/w1924680", "皖1924680"),
        ("wj0112345", "WJ0112345"),
    ],
)
def test_rare_kinds_are_typed_and_confirmed_at_the_first_enter(user, photos, keys, number):
    user.open(photos).type(keys)
    user.press("Return")
    assert numbers(user) == [number]


def test_a_plate_is_turned_to_begin_at_its_next_corner(user, photos, engine):
    first, *others = engine.plates[0].corners
    user.open(photos).press("F9")
    assert user.saved["first.png"].plates[0].corners == (*others, first)


def test_the_engine_that_the_user_has_chosen_makes_the_proposals(user, photos):
    user.open(photos)
    settings.engine = EngineSpec("classic")
    user.settle()
    user.press("Return")
    assert numbers(user) == ["沪A12345"]


def test_an_input_method_starts_the_number(user, photos):
    composed = QInputMethodEvent()
    composed.setCommitString("沪")
    QApplication.sendEvent(user.open(photos).plates.view, composed)
    user.type("a12345")
    user.press("Return")
    assert numbers(user) == ["沪A12345"]


def test_a_half_typed_number_stays_with_its_own_photo_as_a_draft(user, photos):
    user.open(photos).type("/wa1")
    user.press("PgDown")
    assert (user.saved["first.png"].plates[0].text, numbers(user)) == ("皖A1", None)
    assert user.saved["second.png"] == BLANK


def test_escape_gives_up_typing_and_a_stray_key_is_not_left_as_a_confirmed_number(user, photos):
    user.open(photos).press("Return", "PgUp")
    user.settle()
    user.type("x")
    user.press("Esc")
    assert numbers(user) == ["京N3K579"]
    user.type("x")
    user.press("PgDown")
    assert numbers(user) is None


def test_enter_in_the_middle_of_pinyin_takes_the_first_choice_and_confirms_nothing(user, photos):
    user.open(photos).type("/y")
    user.press("Return")
    assert (user.plates.panel.entry.field.text(), numbers(user)) == ("豫", None)


def test_changing_the_tool_while_typing_keeps_the_number_and_the_drawn_characters(user, photos):
    drawn = (Cut((1, 2, 30, 40), "7"),)
    LabelSet(photos).edit({"first.png": Annotation(cuts=drawn)})
    user.open(photos).type("/wa12345")
    user.press("F4")
    assert (user.saved["first.png"].plates[0].text, user.saved["first.png"].cuts) == ("皖A12345", drawn)


def test_a_drawn_box_places_a_plate_of_which_only_the_number_is_known(user, photos, engine):
    engine.plates = []
    LabelSet(photos).edit(dict.fromkeys(("first.png", "second.png"), Annotation(plates=(LabelledPlate("沪A12345"),))))
    user.open(photos).drag(user.plates.view, ELSEWHERE[0], ELSEWHERE[2])
    assert user.saved["first.png"].confirmed == (LabelledPlate("沪A12345", ELSEWHERE),)


def test_an_unsure_reading_names_its_doubt_and_one_key_takes_the_next(user, photos, engine):
    doubts = {"character_confidences": (0.5, *[1] * 6), "candidates": (Candidate("津N3K579", 0.4),)}
    engine.plates = [replace(engine.plates[0], review=True, **doubts)]
    assert "unsure of 京" in user.open(photos).plates.panel.entry.remark.text()
    user.press("F7", "Return")
    assert numbers(user) == ["津N3K579"]


def test_a_drawn_box_is_read_and_the_reading_is_only_offered(user, photos, engine):
    engine.plates, engine.close_up = [], [replace(engine.plates[0], corners=corners_of((30, 10, 250, 80)))]
    user.open(photos).drag(user.plates.view, (100, 120), (320, 190))
    user.until(lambda: user.plates.panel.entry.offers[0].text() == "京N3K579")
    assert user.saved["first.png"].plates[0].text is None
    user.press("F7", "Return")
    assert numbers(user) == ["京N3K579"]


def test_draw_move_retype_and_delete_are_each_undone_and_redone_exactly(user, photos, engine):
    engine.plates = []
    user.open(photos)
    steps = (
        lambda: user.drag(user.plates.view, (100, 120), (320, 190)),
        lambda: user.drag(user.plates.view, (320, 190), (330, 195)),
        lambda: (user.type("/j1n3k579"), user.plates.view.setFocus()),
        lambda: user.press("Del"),
    )

    def state():
        return user.saved["first.png"], [*user.plates.view.outlines], user.plates.panel.entry.field.text()

    states = [state()]
    for step in steps:
        step()
        assert state() != states[-1]
        states.append(state())
    assert states[3][0].plates == (LabelledPlate("京N3K579", ((100, 120), (320, 120), (330, 195), (100, 190))),)
    for expected in states[-2::-1]:
        user.press("Ctrl+Z")
        assert state() == expected
    for expected in states[1:]:
        user.press("Ctrl+Y")
        assert state() == expected


def test_a_corner_dragged_in_the_loupe_moves_in_the_photo(user, photos):
    loupe = user.open(photos).plates.panel.loupe
    (left, top), (right, _), *_ = loupe.outlines[0].corners
    user.drag(loupe, (left, top), (left + (right - left) / 20, top))
    assert np.allclose(user.saved["first.png"].plates[0].corners, ((111, 120), (320, 120), (320, 190), (100, 190)))


def test_confirmed_plates_are_cut_into_characters_whose_cuts_can_be_dragged(user, photos):
    user.open(photos).press("Return", "Ctrl+K")
    user.settle()
    samples = load_characters(photos)
    assert ("".join(samples.labels), set(samples.groups)) == ("京N3K579", {"京N3K579"})
    user.press("PgUp")
    user.settle()
    cuts, before = user.plates.panel.cuts, user.saved["first.png"].plates[0].cuts
    middle = np.mean(cuts.outlines[2].corners, axis=0)
    user.drag(cuts, middle, middle + np.array([14, 0]))
    after = user.saved["first.png"].plates[0].cuts
    assert np.allclose(np.subtract(after[2].edges, before[2].edges), (0.02, 0, 0.02, 0), atol=0.002)
    assert after[:2] + after[3:] == before[:2] + before[3:]
    user.press("Ctrl+T")
    user.await_model()
    assert "".join(user.worklist.finding(sample).suggestion for sample in user.grid.samples[3:]) == "K579"


def test_a_cut_found_wrong_in_the_confusion_matrix_corrects_its_plate(user, photos):
    user.open(photos).press("Return", "Ctrl+K")
    user.settle()
    user.tab.show_sample(photos, load_characters(photos).paths[2])
    user.type("8")
    assert numbers(user) == ["京N8K579"]
    assert user.tab.characters.inspector.name.text().endswith("京N8[K]579")
    user.press("F2")
    user.settle()
    assert (user.plates.work.file, user.plates.panel.cuts.isVisible()) == ("first.png", True)


def test_a_rectangle_drawn_by_hand_cuts_one_sample_and_confirms_no_plate(user, photos):
    user.open(photos).press("F4")
    user.drag(user.plates.view, (175.2, 131.8), (199.7, 178.1))
    user.type("?")
    assert user.saved["first.png"].cuts[0].label is None
    user.type("3")
    user.settle()
    samples = load_characters(photos)
    assert (samples.labels, numbers(user)) == (["3"], None)
    assert np.array_equal(samples.pictures[0], load_image(photos / "first.png")[132:178, 175:200])


DRAW = """
import json
import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
application = QApplication([])
from lprgui.gui.widgets.corner_editor import CornerEditor
view = CornerEditor(can_draw=True)
view.resize(400, 300)
view.show()
view.set_photo(np.zeros((600, 800, 3), np.uint8))
view.drawn.connect(lambda corners: print(json.dumps([view.devicePixelRatio(), corners])))
QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=QPoint(50, 60))
QTest.mouseMove(view, QPoint(160, 95))
QTest.mouseRelease(view, Qt.MouseButton.LeftButton, pos=QPoint(160, 95))
"""


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_a_box_has_the_same_pixels_at_every_screen_scale(scale):
    environment = os.environ | {"QT_SCALE_FACTOR": str(scale)}
    drawn = subprocess.run([sys.executable, "-c", DRAW], env=environment, capture_output=True, check=True).stdout
    assert json.loads(drawn) == [scale, [[100, 120], [320, 120], [320, 190], [100, 190]]]


def test_a_photo_named_by_its_number_gets_the_engines_corners(user, photos, engine):
    (photos / "first.png").rename(photos / "a_京N3K578.png")
    user.open(photos).press("PgUp")
    user.settle()
    assert user.plates.panel.entry.offers[0].text() == "京N3K579"
    user.press("Return")
    assert user.saved["a_京N3K578.png"].confirmed[0][:2] == ("京N3K578", engine.plates[0].corners)


def test_another_tools_boxes_get_the_engines_numbers_to_confirm(user, photos):
    box = {"label": "plate", "shape_type": "rectangle", "points": [[322, 192], [98, 118]]}
    (photos / "first.json").write_text(json.dumps({"shapes": [box]}))
    user.open(photos / "first.json")
    assert (user.plates.work.file, user.plates.panel.entry.field.text()) == ("first.png", "京N3K579")
    assert not user.saved["first.png"].is_finished
    user.press("Return")
    assert user.saved["first.png"].confirmed == (LabelledPlate("京N3K579", corners_of((98, 118, 322, 192)), "blue", 1),)


def test_a_plate_that_the_labels_lack_is_pointed_out(user, photos):
    LabelSet(photos).edit(dict.fromkeys(("first.png", "second.png"), Annotation(plates=())))
    user.open(photos).until(lambda: "also sees 京N3K579" in user.plates.state.text())
    user.press("Ctrl+N")
    assert numbers(user) == ["京N3K579"]


def test_a_damaged_photo_says_why_and_enter_passes_it_by(user, photos):
    (photos / "first.png").write_text("no picture")
    user.tab.open_paths([photos])
    user.until(lambda: "not a JPEG" in user.plates.state.text())
    user.press("Return")
    assert (user.plates.work.file, user.saved["first.png"]) == ("second.png", BLANK)


def test_plates_corrected_on_the_workbench_go_into_the_sets_that_hold_their_photos(user, photos, engine, tmp_path):
    known = LabelledPlate("沪A12345", ELSEWHERE)
    LabelSet(photos).edit({"first.png": Annotation(plates=(known,))})
    inner, apart = photos / "gate/a.png", tmp_path / "apart/b.png"
    for photo in (inner, apart):
        photo.parent.mkdir()
        photo.write_bytes((photos / "first.png").read_bytes())
    for photo in (photos / "first.png", inner, apart):
        user.tab.reviews.add(photo, [replace(engine.plates[0], text="津N3K579")])
    user.settle()
    assert (user.plates.work.file, numbers(user, "b.png")) == ("b.png", ["津N3K579"])
    saved = LabelSet(photos)
    assert [plate.text for plate in saved["first.png"].confirmed] == ["沪A12345", "津N3K579"]
    assert saved["gate/a.png"].confirmed[0].text == "津N3K579"
    assert [path.name for path in inner.parent.iterdir()] == ["a.png"]
