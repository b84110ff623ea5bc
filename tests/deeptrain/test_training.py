import json
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from PIL import Image

from lprgui.engines.deep import DeepEngine
from lprgui.imaging.load import Photo
from lprgui.plates.render import render_plate
from lprgui.plates.scenes import add_vehicle, plate_corners, street

torch = pytest.importorskip("torch", reason="training needs the `train` extra")

from safetensors.torch import load_file  # noqa: E402

from lprgui.deeptrain import export, geometry, loop  # noqa: E402
from lprgui.deeptrain.data import CROP_SETS, SCENE_SETS, load_photos  # noqa: E402
from lprgui.deeptrain.finder_task import FinderTask  # noqa: E402
from lprgui.deeptrain.reader_task import ReaderTask  # noqa: E402


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """A rendered data folder, in which every set shows the same numbers."""
    torch.set_num_threads(1)
    root = tmp_path_factory.mktemp("data")
    rows = []
    for index in range(24):
        text, scene = f"京N3K5{index:02}", street((320, 240), index)
        face = render_plate(text)
        corners = plate_corners(face, (100, 160), 90)
        add_vehicle(scene, face, corners)
        Image.fromarray(scene).save(root / f"{index}.jpg")
        rows.append({"file": f"../../{index}.jpg", "plates": [{"text": text, "corners": corners.tolist()}]})
    for name in SCENE_SETS + CROP_SETS:
        (root / "train" / name).mkdir(parents=True)
        (root / "train" / name / "labels.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return root


def train(task, plan, reports=None):
    torch.manual_seed(plan.seed)
    return list(islice(loop.run(task(plan), plan), reports))


def test_no_number_is_on_both_sides_of_the_split(data):
    fit, validation = (
        {photo.plates[0].text for photo in load_photos(data, CROP_SETS, part)} for part in ("fit", "validation")
    )
    assert fit
    assert validation
    assert not fit & validation


def test_perspective_maps_take_the_square_to_the_quad_and_back():
    quad, square = torch.tensor([[[10.0, 20], [110, 5], [120, 70], [8, 50]]]), geometry.unit_square(torch.device("cpu"))
    assert torch.allclose(geometry.transform(geometry.square_to(quad), square), quad, atol=1e-3)
    assert torch.allclose(geometry.transform(geometry.to_square(quad), quad), square, atol=1e-4)


def test_stopped_run_goes_on_to_the_same_weights(data, tmp_path):
    whole = loop.TrainingPlan(
        data, tmp_path / "whole", None, None, steps=3, batch=2, rate=1e-3, workers=0, seed=1, half=False
    )
    halves = replace(whole, output=tmp_path / "halves")
    train(FinderTask, whole)
    train(FinderTask, halves, reports=2)
    assert [report["step"] for report in train(FinderTask, halves)] == [3]
    first, second = (load_file(plan.output / "finder.safetensors") for plan in (whole, halves))
    assert all(torch.equal(first[name], second[name]) for name in first)


def test_trained_networks_export_run_and_start_another_round(data, tmp_path, monkeypatch):
    monkeypatch.setattr(export, "_EXAMPLES", 12)
    plan = loop.TrainingPlan(data, tmp_path, None, None, steps=1, batch=12, rate=1e-3, workers=0, seed=0, half=False)
    for task in (FinderTask, ReaderTask):
        assert np.isfinite(train(task, plan)[0]["loss"])
    export.export_networks(tmp_path, data, tmp_path)
    assert sum(path.stat().st_size for path in tmp_path.glob("*.onnx")) < 5_000_000
    assert all(plate.review for plate in DeepEngine(tmp_path).read(Photo(data / "0.jpg")))
    assert np.isfinite(train(ReaderTask, replace(plan, earlier=tmp_path, output=tmp_path / "next"))[0]["loss"])
