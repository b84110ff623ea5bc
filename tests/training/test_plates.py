from datetime import datetime

import pytest
from PIL import Image

from lprgui.engines import EngineSpec
from lprgui.engines.site.model_file import save_site_model
from lprgui.generators import finish
from lprgui.imaging.load import Photo
from lprgui.learning.methods import make_classifier
from lprgui.plates.plate import Plate
from lprgui.plates.render import render_character
from lprgui.records.history import History
from lprgui.records.pictures import plate_picture, to_still
from lprgui.records.record import Pass, Record, Result
from lprgui.records.source import Source
from lprgui.samples.dataset import load_characters
from lprgui.samples.labelset import LabelSet
from lprgui.training.held_out import numbers_learnt_in
from lprgui.training.plate_scores import PlateScores, ScoredPlate, answer_for
from lprgui.training.plate_sets import KnownPlate, plates_in
from lprgui.training.site import MOST_OF_A_NUMBER, CurvePoint, gathering, teaching
from lprgui.training.train import train
from tests import sites


def plate(text, left=0, review=False):
    return Plate(text, 0.5, review, ((left, 0), (left + 90, 0), (left + 90, 30), (left, 30)))


def scores(won=0, lost=0, level=0, unmarked=0):
    outcomes = [(None, "=")] * won + [("=", None)] * lost + [("=", "=")] * level + [(None, "x")] * unmarked
    return PlateScores(
        [
            ScoredPlate("", f"{n}", b"", tuple(each and plate(each.replace("=", f"{n}")) for each in outcome))
            for n, outcome in enumerate(outcomes)
        ]
    )


@pytest.mark.parametrize(
    ("counts", "judgement"),
    [
        ({"won": 4}, "better"),
        ({"won": 3, "level": 50}, "unknown"),
        ({"won": 9, "lost": 6, "level": 200}, "same"),
        ({"lost": 38, "level": 67}, "worse"),
        ({"won": 5, "unmarked": 4}, "unknown"),
        ({}, "unknown"),
    ],
)
def test_only_a_lead_beyond_luck_counts(counts, judgement):
    assert scores(**counts).judgement() == judgement


def test_one_vehicle_that_comes_often_proves_nothing():
    assert PlateScores(scores(won=1).plates * 30).judgement() == "unknown"


def test_a_label_is_matched_with_the_reading_in_its_place():
    found = [plate("京A11111"), plate("京B22223", left=200)]
    assert answer_for(KnownPlate("京A11117", found[1].corners), found, set()) is found[1]
    assert answer_for(KnownPlate("京A11117", plate("", left=400).corners), found, set()) is None
    assert answer_for(KnownPlate("京A11117", None), found, {"京A11111"}) is found[1]


def test_only_reviewed_records_are_learnt_from_and_a_cameras_are_among_them(tmp_path):
    with History(tmp_path / "history.sqlite") as history:
        for place, number in enumerate(sites.LOCALS[:14]):
            pixels, corners = sites.photo(number, ghost=0)
            read = Plate("京A00000" if place % 2 else number, 0.5, place == 13, tuple(map(tuple, corners.tolist())))
            source, picture = Source("camera", "gate"), plate_picture(Photo(pixels), read)
            record = Record.of(read, source, datetime.now(), Pass(place, place, place), picture)
            [stored] = history.add_camera_pass(Result(source, (record,)), to_still(pixels)).records
            if place < 12:
                history.update(stored.reviewed(number if place < 11 else ""))
        assert [crop.text for crop in finish(gathering(plates_in(history)))] == sites.LOCALS[10::-1]


def test_drafts_hidden_characters_damaged_photos_and_frequent_comers_are_left_out(tmp_path):
    folder = sites.save_set(tmp_path / "set", [*sites.LOCALS[:13], *[sites.LOCALS[20]] * 10], ghost=0)
    labels = LabelSet(folder)
    hidden = labels["01.png"].plates[0].retyped("川A12?45")
    labels.edit(
        {"00.png": labels["00.png"]._replace(draft=True), "01.png": labels["01.png"]._replace(plates=(hidden,))}
    )
    (folder / "02.png").write_text("no picture")
    crops = finish(gathering(plates := plates_in(folder)))
    assert [crop.text for crop in crops] == [*sites.LOCALS[3:13], *[sites.LOCALS[20]] * MOST_OF_A_NUMBER]
    assert ["02.png" in plates.notes[0], *(note[-3:] for note in plates.notes[1:])] == [True, " 1.", " 2."]


def test_the_present_model_is_compared_only_on_numbers_that_it_has_not_learnt(tmp_path):
    save_site_model(*sites.taught()[:2], path := tmp_path / "site.lprmodel")
    reports = []
    job = teaching(sites.crops(sites.LOCALS[35:45]), EngineSpec("deep", (path,)))
    assert [each.label for each in finish(job, reports.append).scores.plates] == sites.LOCALS[40:45]
    curve = [each for each in reports if isinstance(each, CurvePoint)]
    assert curve[-1].training <= curve[0].training


def test_a_classifier_is_compared_only_on_the_plates_that_it_held_out(tmp_path):
    for place, number in enumerate(numbers := sites.LOCALS[:20]):
        for digit in "01":
            (tmp_path / digit).mkdir(exist_ok=True)
            Image.fromarray(render_character(digit, stroke=place / 10)).save(tmp_path / digit / f"{number}.png")
    classifier = make_classifier("template", augment_to=0, validation=0.25)
    learnt = numbers_learnt_in(tmp_path, finish(train(classifier, load_characters(tmp_path))))
    assert (len(learnt), learnt < {*numbers}) == (15, True)
    (tmp_path / "0" / f"{numbers[0]}.png").unlink()
    assert numbers_learnt_in(tmp_path, classifier) == {*numbers}
