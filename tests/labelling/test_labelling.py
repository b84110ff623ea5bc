from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from lprgui.generators import finish
from lprgui.labelling.plates import cut_photos, read_region, reviewed
from lprgui.labelling.worklist import View, Worklist
from lprgui.plates.plate import Plate
from lprgui.plates.render import render_plate
from lprgui.plates.rules import identify
from lprgui.samples.annotations import Annotation, Cut, LabelledPlate, corners_of
from lprgui.samples.labelset import LabelSet

LEFT, RIGHT = corners_of((0, 0, 40, 20)), corners_of((50, 0, 90, 20))

cuts = st.builds(
    Cut, st.sampled_from([(0, 0, 1, 1), (0, 0, 2, 2)]), st.sampled_from([None, "1", "2", "-"]), st.booleans()
)
plates = st.tuples(cuts, cuts).map(lambda pair: (LabelledPlate("12", cuts=pair),))
annotations = st.builds(
    Annotation, st.sampled_from([None, "1"]), st.none() | plates, st.just(()) | st.tuples(cuts), st.booleans()
)


@given(
    st.sampled_from(["photos", "characters"]), st.lists(st.tuples(st.sampled_from(["a.png", "gone.png"]), annotations))
)
def test_the_counts_after_any_edits_are_those_of_a_fresh_start(tmp_path_factory, holds, edits):
    folder = tmp_path_factory.mktemp("set")
    (folder / "a.png").touch()
    labels = LabelSet(folder, holds)
    worklist = Worklist(labels)
    for file, annotation in edits:
        worklist.update({file: annotation})
    fresh = Worklist(labels)
    assert (worklist.labels, worklist.shown_in(View.ALL)) == (fresh.labels, fresh.shown_in(View.ALL))
    assert (worklist.total, +worklist.counts) == (len(fresh.shown_in(View.ALL)), Counter(fresh.labels.values()))


@pytest.mark.parametrize(
    "number",
    [
        "京N3K579",
        "粤AD24681",
        "鲁B2468挂",
        "苏E11111",
        "云S2468应急",
        "民航B2468",
        "皖1924680",
        "粤AP24681",
        "WJ0112345",
    ],
)
def test_each_cut_lies_on_its_own_character(tmp_path, number):
    Image.fromarray(render_plate(number)).save(tmp_path / "a.png")
    cut, _ = finish(cut_photos(tmp_path, {"a.png": Annotation(plates=(LabelledPlate(number),))}))
    layout = identify(number)[1].layout
    middles = [
        ((left + width / 2) / layout.width, (top + height / 2) / layout.height)
        for left, top, width, height in layout.boxes
    ]
    found = cut["a.png"].plates[0].cuts
    assert "".join(cut.label for cut in found) == number
    assert np.allclose([np.reshape(cut.edges, (2, 2)).mean(axis=0) for cut in found], middles, atol=0.05)


def test_a_hidden_character_is_cut_as_no_character(tmp_path):
    Image.fromarray(render_plate("皖1924680")).save(tmp_path / "a.png")
    cut, _ = finish(cut_photos(tmp_path, {"a.png": Annotation(plates=(LabelledPlate("皖192468?"),))}))
    [plate] = cut["a.png"].plates
    assert "".join(cut.label for cut in plate.cuts) == "皖192468-"
    assert plate.cuts[0].edges[3] < 0.5 < plate.cuts[-1].edges[3]
    assert "".join(cut.label for cut in plate.retyped("?192468?").cuts) == "-192468-"


def test_a_whole_photo_is_not_cut_as_if_it_were_its_plate(tmp_path):
    Image.new("RGB", (160, 90)).save(tmp_path / "a.png")
    cut, [problem] = finish(cut_photos(tmp_path, {"a.png": Annotation(plates=(LabelledPlate("京N3K579"),))}))
    assert (cut, problem.cause) == ({}, "its plate has no corners")


def test_a_review_keeps_the_labellers_corners_and_confirms_no_other_draft():
    draft = Annotation(plates=(LabelledPlate("A", LEFT), LabelledPlate("B", RIGHT)), draft=True)
    annotation = reviewed(draft, [Plate("C", 1, False, corners_of((2, 2, 41, 21)))])
    assert annotation == draft._replace(plates=(LabelledPlate("C", LEFT), draft.plates[1]))
    assert not reviewed(annotation, [Plate("C", 1, False, LEFT), Plate("B", 1, False, RIGHT)]).draft


def test_an_unchecked_plate_makes_a_draft_and_never_changes_confirmed_labels():
    plates = [Plate("C", 1, False, LEFT), Plate("D", 1, True, RIGHT)] * 2
    annotation = reviewed(Annotation(), plates)
    assert ([plate.text for plate in annotation.plates], annotation.draft) == (["C", "D"], True)
    assert reviewed(Annotation(plates=(LabelledPlate("A", LEFT),)), plates).confirmed == (LabelledPlate("C", LEFT),)


def test_a_box_at_the_photos_edge_is_read_in_the_photos_own_pixels():
    class WholePicture:
        def load(self):
            return self

        def read(self, photo):
            return [Plate("A", 1, False, corners_of((0, 0, *photo.size)))]

    [plate] = read_region(WholePicture(), np.zeros((20, 90, 3), np.uint8), RIGHT)
    assert plate.corners == corners_of((44, 0, 90, 20))
