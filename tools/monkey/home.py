"""The random user's home folder: rendered files, good and bad, and a fence that keeps the program inside it."""

import json
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image

from harness import scenes
from lprgui.learning.model_file import MODEL_SUFFIX
from lprgui.plates.render import render_plate
from lprgui.plates.scenes import photo_of, street
from lprgui.training.sets import DIGITS_FOLDER

NUMBERS = ("京N3K579", "粤AD24681", "鲁B2468挂", "浙B88888", "粤Z2468港", "沪A13579F")


def move_in(home: Path) -> None:
    """From now on, this process keeps its settings, history and temporary files under `home`."""
    os.environ.pop("LPRGUI_HISTORY", None)
    os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = str(home)
    os.environ.update({f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("DATA", "CONFIG", "STATE", "CACHE")})
    os.chdir(home)
    screen = {"name": "desk", "width": 1920, "height": 1080, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}
    Path("screen.json").write_text(json.dumps({"screens": [screen]}))
    os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screen.json"  # which also gives it a clipboard of its own
    os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
    sys.dont_write_bytecode = True

    def fence(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int) and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            path = Path(os.fsdecode(arguments[0])).resolve()
            if not path.is_relative_to(home) and path != Path(os.devnull):
                raise RuntimeError(f"the program tried to write outside its home: {path}")
        elif event in ("socket.connect", "socket.getaddrinfo", "webbrowser.open", "os.system"):
            raise RuntimeError(f"the program tried to reach outside its home: {event}")

    sys.addaudithook(fence)


class Files:
    """What the user opens, and where they save."""

    def __init__(self, home: Path) -> None:
        self.root = home / "文件 files"
        self.gate, self.mixed, self.digits, self.saved = (
            self.root / name for name in ("gate", "mixed", "digits", "saved")
        )
        self._home = home
        for folder in (self.mixed / "deeper", self.saved, self.root / "empty"):
            folder.mkdir(parents=True)
        scenes.photos(self.gate, 24)
        shutil.copytree(DIGITS_FOLDER, self.digits)
        scenes.traffic(self.root / "lane.mp4", (640, 360), 200)
        for index, number in enumerate(NUMBERS):
            scene = photo_of(render_plate(number), (640, 480), roll=6 * index, yaw=10 * index)
            Image.fromarray(scene).save(self.mixed / ("deeper/001.png" if index == 1 else f"{number}.jpg"))
        Image.fromarray(render_plate(NUMBERS[0])).convert("L").save(self.mixed / "=grey <b>plate.bmp")
        Image.fromarray(street()).save(self.mixed / "no plate.jpg")
        for width, height in ((1, 1), (900, 2)):
            Image.new("RGB", (width, height)).save(self.mixed / f"{width}x{height}.png")
        (self.mixed / "cut off.jpg").write_bytes((self.mixed / f"{NUMBERS[0]}.jpg").read_bytes()[:9000])
        (self.mixed / "empty.jpg").touch()
        for name in ("text.jpg", "text.mp4", "text.xlsx", "text.jsonl", f"text{MODEL_SUFFIX}"):
            (self.mixed / name).write_text("a shopping list")
        (self.root / "住户.csv").write_text("\n".join(["车牌,姓名", *(f"{n},=张三" for n in NUMBERS), "12,"]), "gbk")
        (self.root / "labels.csv").write_text(f"file,label\n00.bmp,7\n01.png,京\n{NUMBERS[0]}.jpg,京A00001", "utf-8")

    def some_folder(self, rng: random.Random) -> Path:
        usual = [self.gate, self.mixed, self.digits]
        others = [self.root / "empty", self.saved, *sorted(path for path in self.saved.iterdir() if path.is_dir())]
        return rng.choice(usual if rng.random() < 0.75 else others)

    def some_file(self, rng: random.Random, suffixes: list[str]) -> Path:
        """Mostly of a kind that is asked for. Each kind is as likely as another, however many files it has."""
        files = sorted(path for path in self.root.rglob("[!.]*.*") if path.is_file())
        files += sorted(self._home.glob(f"data/lprgui/*/*{MODEL_SUFFIX}"))
        kinds = sorted({path.suffix for path in files})
        wanted = [kind for kind in kinds if kind in suffixes and rng.random() < 0.9]
        kind = rng.choice(wanted or kinds)
        return rng.choice([path for path in files if path.suffix == kind])

    def some_target(self, rng: random.Random) -> Path:
        folder = self.saved if rng.random() < 0.9 else self.saved / "gone"
        return folder / f"结果 {rng.randrange(20)}"

    def meddle(self, rng: random.Random) -> None:
        """Another program adds a photo to a folder that may be open, replaces it, or takes it away."""
        path = rng.choice([self.gate, self.mixed]) / f"arrival {rng.randrange(4)}.jpg"
        if rng.random() < 0.3:
            path.unlink(missing_ok=True)
        else:
            Image.fromarray(photo_of(render_plate(rng.choice(NUMBERS)), (rng.randrange(300, 700), 400))).save(path)
