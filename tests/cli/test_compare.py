import json
from pathlib import Path

from PIL import Image
from typer.testing import CliRunner

from lprgui.cli.app import app
from lprgui.training.sets import DIGITS_FOLDER

STARTER = Path(__file__).parents[2] / "docs" / "starter.py"


def compare(*arguments, test="rendered-digits-test"):
    return CliRunner().invoke(
        app, ["compare", "rendered-digits", *map(str, (test, *arguments))], catch_exceptions=False
    )


def test_json_lists_each_run_of_each_method_and_preset():
    methods = "--method", "Template", "--method", STARTER
    runs = json.loads(compare(*methods, "--preset", "paper", "--preset", "tuned", "--seeds", 2, "-f", "json").stdout)
    entries = [("template", "tuned"), ("template", "paper"), ("starter.py", "tuned")]
    assert [(run["seed"], run["method"], run["preset"]) for run in runs] == [(s, *e) for s in (0, 1) for e in entries]
    assert runs[0]["accuracy"] > 0.95
    assert 0.2 < runs[2]["accuracy"] < 0.8  # there is homework left to do


def test_the_table_and_the_plot_come_though_one_file_fails(tmp_path):
    (broken := tmp_path / "broken.py").write_text("print('hello')\n1 / 0\n")
    arguments = "--method", broken, "--method", "rbf", "--preset", "paper", "--output", tmp_path / "plot.png"
    for _ in range(2):  # the plot replaces an earlier one
        result = compare(*arguments, test=DIGITS_FOLDER)
    assert result.exit_code == 1
    assert result.stdout.splitlines()[1].split()[:5] == ["RBF", "network", "·", "Paper", "3"]
    assert result.stderr.count("broken.py: line 2: ZeroDivisionError") == 1
    assert "flatter" in result.stderr
    assert "hello" not in result.stdout
    with Image.open(tmp_path / "plot.png") as plot:
        assert plot.width == 1800


def test_a_wrong_name_is_refused_before_any_training():
    for option, value in (("--method", "knn"), ("--method", "gone.py"), ("--preset", "best"), ("--output", "a.txt")):
        result = compare(option, value)
        assert (result.exit_code, result.stdout) == (2, "")
        assert option in result.stderr
