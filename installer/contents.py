"""What goes into the application, and what stays out."""

import re
from importlib.util import find_spec
from pathlib import Path, PurePath

import sklearn
from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]  # PyInstaller's name in the application, source, and kind

_UNUSED_QT = "Concurrent DBus Designer Help Network PrintSupport Qml Quick QuickWidgets Sql Test UiTools Xml"
UNUSED_MODULES = [
    *(f"PySide6.Qt{name}" for name in _UNUSED_QT.split()),
    # For training the deep engine.
    *("torch", "onnx", "onnxscript", "sympy"),
    # Libraries import these only for features that we never call.
    *("fsspec", "hypothesis", "imageio", "jinja2", "matplotlib", "mypy", "networkx", "pandas", "pytest"),
    *("readline", "setuptools", "tifffile", "tkinter", "pyqtgraph.examples"),
    *(f"skimage.{name}" for name in ("filters.rank", "graph", "io", "registration", "restoration", "segmentation")),
]

_UNUSED_FILES = re.compile(
    r"""
    /plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations|wayland-graphics[^/]*)/
    | /plugins/.*(eglfs|linuxfb|minimal|vnc|vkkhrdisplay|gtk3|virtualkeyboard)
    | /plugins/imageformats/(?!(lib)?q(svg|jpeg|ico)\.)  # Pillow reads the photos
    | /translations/qt(?!base_zh_CN)[^/]*\.qm
    | opengl32sw
    | /libonnxruntime\.  # the Python module holds its own copy
    | ^(cv2|skimage)/data/.*\.(xml|png|jpg|gif|tif|np[yz])
    | ^sklearn/datasets/(data|images)/.*\.(csv|gz|jpg)
    # The system's own copies match its graphics drivers, its font settings and its desktop.
    | ^lib(stdc\+\+|gcc_s|fontconfig|freetype|X11|X11-xcb|glib-2\.0|gthread-2\.0|dbus-1)\.so
    """,
    re.VERBOSE,
)


def modules(sources: Path) -> list[str]:
    """All our modules, and scikit-learn's: commands are found, and students' files are read, at run time."""
    paths = (path.relative_to(sources).with_suffix("") for path in sources.glob("*/**/*.py") if path.stem != "__main__")
    ours = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    return [*ours, *(f"sklearn.{name}" for name in sklearn.__all__ if find_spec(f"sklearn.{name}"))]


def data_files(sources: Path) -> list[tuple[str, str]]:
    """Models, fonts, icons, translations and samples, each with its folder in the application."""
    paths = (path for path in sources.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc"))
    return [(str(path), str(path.parent.relative_to(sources))) for path in paths]


def without_unused(entries: list[Entry]) -> list[Entry]:
    """`entries` without the unused files, the libraries that only they load, and the links to either."""
    unused = {entry for entry in entries if _UNUSED_FILES.search(PurePath(entry[0]).as_posix())}
    libraries = {PurePath(entry[0]).name: entry for entry in entries if entry[2] in ("BINARY", "EXTENSION")}
    libraries = {name: entry for name, entry in libraries.items() if entry not in unused}

    def loaded_by(binaries: set[Entry]) -> set[Entry]:
        loaded, waiting = set(binaries), list(binaries)
        while waiting:
            names = {PurePath(name).name for name, _ in get_imports(waiting.pop()[1])}
            new = {libraries[name] for name in names & libraries.keys()} - loaded
            loaded |= new
            waiting += new
        return loaded

    suspects = loaded_by({entry for entry in unused if entry[2] == "BINARY"})
    unused |= suspects - loaded_by(
        {entry for entry in entries if entry[2] in ("BINARY", "EXTENSION")} - suspects - unused
    )
    gone = {PurePath(name).name for name, _, kind in unused if kind == "BINARY"}
    return [
        entry
        for entry in entries
        if entry not in unused and not (entry[2] == "SYMLINK" and PurePath(entry[1]).name in gone)
    ]
