"""The manual's examples run, and its links lead somewhere."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from lprgui.files import RESOURCES
from lprgui.plates.layouts import STANDARD

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("lprgui/models/**/*.md")])


def run_examples(page):
    names = {"__name__": "__main__"}
    for example in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL):
        exec(example, names)
    return names


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_reading_examples_print_the_number(page, tmp_path, monkeypatch, capsys):
    shutil.copy(RESOURCES / "samples" / "street.jpg", tmp_path / "car.jpg")
    monkeypatch.chdir(tmp_path)
    run_examples(page)
    assert "京N3K579" in capsys.readouterr().out


def test_example_segmenter_cuts():
    names = run_examples("docs/architecture.md")
    assert names["equal_parts"](np.zeros((10, 70)), STANDARD.boxes)[-1] == (60, 70)


def test_the_architecture_names_files_that_exist():
    paths = re.findall(r"`([\w/]+(?:\.py|\.qss|/))`", (ROOT / "docs/architecture.md").read_text("utf-8"))
    assert paths
    assert [path for path in paths if not ((ROOT / "lprgui" / path).exists() or (ROOT / path).exists())] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
