import json
import os
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from lprgui.cli.app import app
from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.files import MODELS
from lprgui.records.history import History
from tests.reading.fakes import ColourEngine, number, picture_of, plate, save_photo, save_video


def test_the_key_follows_the_weights_and_not_their_files_name(tmp_path):
    first, second = (shutil.copy(MODELS / "classic" / "bp.lprmodel", tmp_path / name) for name in "ab")
    before = EngineSpec("classic", (first,))
    assert EngineSpec("classic", (second,)).key == before.key != EngineSpec("classic").key
    shutil.copy(MODELS / "classic" / "rbf.lprmodel", first)
    assert EngineSpec("classic", (first,)).key != before.key


def test_a_model_that_is_missing_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.lprmodel: No such file"):
        EngineSpec("classic", (tmp_path / "gone.lprmodel",)).load()


def test_naming_an_engine_imports_no_numpy():
    script = "import sys, lprgui.engines as e; e.EngineSpec().key; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=MODELS.parents[1]).returncode == 0


@pytest.mark.parametrize("suffix", [".jpg", ".mp4"])
def test_new_weights_renew_unreviewed_readings_and_reviews_stay(tmp_path, monkeypatch, suffix):
    class Retrained(ColourEngine):
        def read(self, photo):
            return [plate(found.text[:-1] + "9") for found in super().read(photo)]

    def read_with(engine):
        monkeypatch.setattr(EngineSpec, "load", lambda _: engine)
        printed = CliRunner().invoke(app, ["read", str(gate), "--history", "-f", "jsonl"], catch_exceptions=False)
        return [found["text"] for line in printed.stdout.splitlines() for found in json.loads(line)["plates"]]

    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr("lprgui.engines.spec.MODELS", tmp_path)
    (gate := tmp_path / "gate").mkdir()
    for vehicle in (1, 2):
        path = gate / f"{vehicle}{suffix}"
        save_photo(path, vehicle) if suffix == ".jpg" else save_video(path, [picture_of(vehicle)] * 25)
    (tmp_path / "reader.onnx").write_text("old weights")
    assert read_with(ColourEngine()) == [number(1), number(2)]
    with History() as history:
        [first] = [record for record in history.records(history.search()) if record.text == number(1)]
        history.update(first.reviewed("苏E11111"))
    assert read_with(Retrained()) == ["苏E11111", number(2)]
    (tmp_path / "reader.onnx").write_text("new weights")
    assert read_with(Retrained()) == ["苏E11111", "粤A22229"]
    with History() as history:
        assert sorted(record.text for record in history.records(history.search())) == ["粤A22229", "苏E11111"]
