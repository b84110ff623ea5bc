"""What the built application must do. Between them, the checks reach every library that it holds."""

import json
import re
import shutil
import sys
import sysconfig
import zipfile
from pathlib import Path

import cv2
from PIL import Image

from installer import VERSION
from installer.smoke.computer import Computer, expect
from lprgui.learning.methods import METHODS
from lprgui.plates.render import render_character, render_plate
from lprgui.plates.scenes import photo_of

NUMBER = "京N3K579"
PHOTO, AVIF, VIDEO = "车 1.jpg", "car.avif", "gate.mp4"
DIGITS, UNNAMED, BATCH = "digits", "unnamed", "batch"
BATCH_SIZE = 300  # enough for helper processes to be started

_HEIC = Path(__file__).parents[2] / "tests" / "imaging" / "street.heic"
_XLS = Path(__file__).parents[2] / "tests" / "list.xls"


def furnish(home: Path) -> None:
    """Render the files that the checks use."""
    photo = photo_of(render_plate(NUMBER))
    Image.fromarray(photo).save(home / PHOTO, quality=92)
    Image.fromarray(photo).save(home / AVIF)
    video = cv2.VideoWriter(str(home / VIDEO), cv2.VideoWriter.fourcc(*"mp4v"), 10, photo.shape[1::-1])
    for _ in range(20):
        video.write(cv2.cvtColor(photo, cv2.COLOR_RGB2BGR))
    video.release()
    shutil.copy(_HEIC, home)
    for folder in (DIGITS, UNNAMED, BATCH):
        (home / folder).mkdir()
    for number in range(BATCH_SIZE):
        shutil.copy(home / PHOTO, home / BATCH / f"{number}.jpg")
    for sample in range(6):
        for digit in "0123456789":
            Image.fromarray(render_character(digit, stroke=sample / 10)).save(home / DIGITS / f"{sample}{digit}.bmp")
    Image.fromarray(render_character("7")).save(home / UNNAMED / "sample.png")


def reads_a_photo_with_both_engines(computer: Computer) -> None:
    for engine in ("deep", "classic"):
        expect(_numbers(computer, PHOTO, "--engine", engine) == [NUMBER], f"the {engine} engine misread the photo")


def reads_a_folder_a_video_and_a_phone_photo(computer: Computer) -> None:
    expect(_numbers(computer, BATCH, "--jobs", "2") == [NUMBER] * BATCH_SIZE, "the folder was misread")
    expect(_numbers(computer, VIDEO) == [NUMBER], "the video was misread")
    expect(_numbers(computer, _HEIC.name), "no plate was found in the HEIC photo")
    expect(_numbers(computer, AVIF) == [NUMBER], "the AVIF photo was misread")


def blanks_a_copy_and_knows_its_version(computer: Computer) -> None:
    computer.run("copy", PHOTO, "--blank", "--output", "shared")
    expect(NUMBER not in _numbers(computer, "shared"), "the copy is legible")
    expect(VERSION in computer.run("--version"), "the version is not known")


def trains_a_model_with_every_method(computer: Computer) -> None:
    for method in METHODS:
        computer.run("train", method, DIGITS, "--output", f"{method}.lprmodel")
        scores = json.loads(computer.run("evaluate", f"{method}.lprmodel", DIGITS, "--format", "json"))
        expect(scores["accuracy"] > 0.9, f"{method} did not learn its digits")


def saves_the_stages_and_a_handout(computer: Computer) -> None:
    computer.run("stages", PHOTO, "--output", "stages", "--handout")
    expect(len(list((computer.home / "stages").iterdir())) == 8, "some stage was not saved")


def reads_trains_and_labels_in_the_window(computer: Computer) -> None:
    home = computer.home
    with computer.window(home / BATCH) as window:
        window.wait_until(lambda: computer.run("history", "search").count(NUMBER) == BATCH_SIZE, "the photos were read")
        window.wait_until(lambda: any(home.glob(".local/**/*.lprmodel")), "a model was trained", pressing="F7")
        window.choose_file("ctrl+shift+h", "Export a handout", home / "lesson.pdf")
        window.wait_until((home / "lesson.pdf").exists, "the handout was saved")
        window.press("ctrl+3", "ctrl+4", "ctrl+2")
        window.choose_file("ctrl+o", "Open a folder", home / UNNAMED)
        window.wait_until(lambda: any((home / UNNAMED).glob("*.jsonl")), "a label was saved", pressing="7")

        pythons = (sys.prefix, sysconfig.get_path("stdlib"))
        own = computer.program.resolve().parent
        for path in window.loaded_files():
            is_python = path.name.startswith("libpython") or any(map(path.is_relative_to, set(pythons) - {"/usr"}))
            expect(path.is_relative_to(own) or not is_python, f"the window borrowed {path}")
        window.wait_until(lambda: window.process.poll() == 0, "it quit cleanly", pressing="ctrl+q")
    faults = "".join(log.read_text("utf-8") for log in home.glob(".local/**/*.log")) + window.errors()
    expect(not re.search("Traceback|Error", faults), f"the window reported a fault:\n{faults}")
    computer.run("convert", UNNAMED, "--to", "folders", "--output", "named")
    expect(any((home / "named" / "7").glob("*")), "the label is not the one that was typed")
    computer.run("history", "export", "--output", "history.xlsx")
    expect(zipfile.is_zipfile(home / "history.xlsx"), "the history was not exported")


def imports_a_list_from_gbk_text_and_from_a_workbook(computer: Computer) -> None:
    (computer.home / "list.csv").write_text(NUMBER, "gbk")
    for name, table in (("text", computer.home / "list.csv"), ("workbook", _XLS)):
        computer.run("lists", "import", name, str(shutil.copy(table, computer.home / f"{name}{table.suffix}")))
        expect(NUMBER in computer.run("lists", "show", name), f"the {name} was not imported")


def carries_its_licences(computer: Computer) -> None:
    folder = computer.program.resolve().parent
    notices = (folder / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    for name in (
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "PySide6",
        "onnxruntime",
        "opencv",
        "\nav ",
        "SIL Open Font License",
    ):
        expect(name in notices, f"the notices lack {name}")
    expect(any(folder.rglob("libQt6Core.so*")), "Qt is not a separate library, which a user could replace")
    expect(not any(folder.rglob("*libtorch*")), "PyTorch was packed")


CHECKS = (
    carries_its_licences,
    reads_a_photo_with_both_engines,
    reads_a_folder_a_video_and_a_phone_photo,
    blanks_a_copy_and_knows_its_version,
    trains_a_model_with_every_method,
    saves_the_stages_and_a_handout,
    imports_a_list_from_gbk_text_and_from_a_workbook,
    reads_trains_and_labels_in_the_window,
)


def _numbers(computer: Computer, *arguments: str) -> list[str]:
    lines = computer.run("read", *arguments, "--format", "jsonl").splitlines()
    return [plate["text"] for line in lines for plate in json.loads(line)["plates"]]
