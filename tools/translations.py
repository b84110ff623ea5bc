"""`python -m tools.translations`: bring the catalogues up to date with the code, and compile them.

Qt's `lupdate` would file each `tr` under its class and pass `phrase` by, so it is handed a list of the literals.
"""

import ast
import json
import subprocess
import sysconfig
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import lprgui
from lprgui.files import replacing
from lprgui.gui.translation import CONTEXT, FOLDER, LANGUAGES

PACKAGE = Path(lprgui.__file__).parent


def literals(package: Path = PACKAGE) -> dict[str, list[str]]:
    """Each text that is marked for translation, with the files that use it. Refuses a text that is pieced together."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for path in sorted(package.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes(), path)):
            match node:
                case ast.Call(ast.Name("tr" | "phrase"), [argument]):
                    for text in _texts(argument, f"{path}:{node.lineno}"):
                        found[text][path.relative_to(package).as_posix()] = None
    return {text: list(files) for text, files in found.items()}


def _texts(argument: ast.expr, place: str) -> list[str]:
    match argument:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(_, either, otherwise):
            return _texts(either, place) + _texts(otherwise, place)
        case ast.JoinedStr() | ast.BinOp() | ast.Call(ast.Attribute(ast.Constant(), "format")):
            raise ValueError(f"{place}: translate the whole sentence first, and fill in its fields afterwards")
    return []  # a phrase that is marked elsewhere


def update(catalogue: Path, package: Path = PACKAGE) -> None:
    """Add new texts to a .ts file, drop those that have gone, and compile it to a .qm file beside it."""
    with TemporaryDirectory() as folder:
        listing = Path(folder, "texts.cpp")
        entries = (
            f'//: {", ".join(files)}\nQT_TRANSLATE_NOOP("{CONTEXT}", {json.dumps(text, ensure_ascii=False)});\n'
            for text, files in literals(package).items()
        )
        listing.write_text("".join(entries), "utf-8")
        _run("lupdate", listing, "-locations", "none", "-no-obsolete", "-source-language", "en", "-ts", catalogue)
    # Qt maps the file into memory, so writing over it in place would crash a window that is open.
    with replacing(catalogue.with_suffix(".qm")) as draft:
        _run("lrelease", "-nounfinished", catalogue, "-qm", draft)


def translations(catalogue: Path) -> dict[str, str]:
    """What a .ts file makes of each text: nothing, if its translation is unfinished."""
    return {
        message.findtext("source", ""): ""
        if message.find("translation[@type='unfinished']") is not None
        else message.findtext("translation", "")
        for message in ElementTree.parse(catalogue).iter("message")
    }


def catalogues() -> list[Path]:
    return [FOLDER / f"{CONTEXT}_{code}.ts" for code in LANGUAGES if code != "en"]


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts"), f"pyside6-{tool}"), "-silent", *arguments], check=True)


if __name__ == "__main__":
    for path in catalogues():
        update(path)
        done = translations(path).values()
        print(f"{path.name}: {sum(map(bool, done))} of {len(done)} texts are translated")
