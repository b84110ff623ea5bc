# PyInstaller's recipe, run by `python -m installer`.
# The result is a folder and not one file, so that it starts at once and Qt's libraries can be replaced.

import shutil
import sys
from pathlib import Path

INSTALLER = Path(SPECPATH)
sys.path.append(str(INSTALLER.parent))

from installer import contents, notices

sources, version = Path(sys.argv[1]), sys.argv[2]
icon = sources / "lprgui" / "resources" / "icons" / "lprgui.png"
# PyInstaller converts the icon for Windows and macOS. On Linux it belongs to the desktop entry.
program_icon = None if sys.platform == "linux" else str(icon)

# PyInstaller looks for modules beside the script first.
script = shutil.copy(INSTALLER / "start.py", sources)

found = Analysis(
    [str(script)],
    hiddenimports=contents.modules(sources),
    datas=contents.data_files(sources),
    excludes=contents.UNUSED_MODULES,
)
files = contents.without_unused(found.binaries + found.datas)
notice_file = Path(workpath) / "THIRD-PARTY-NOTICES.txt"
notice_file.write_text(notices.compose(Path(source) for _, source, _ in found.pure + files), "utf-8")
beside_program = [notice_file, INSTALLER.parent / "LICENSE"]
code = PYZ(found.pure)


def program(name, *, console):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=program_icon, upx=False)


programs = [program("lprgui", console=True)]
if sys.platform != "linux":  # there, a program has either a console or none
    programs.append(program("lprgui-window", console=False))

if sys.platform == "darwin":
    # The bundle is signed as it is made, so nothing can be added afterwards. It starts its first program.
    folder = COLLECT(*programs[::-1], files, [(path.name, str(path), "DATA") for path in beside_program], name="lprgui")
    settings = {"CFBundleExecutable": "lprgui-window", "LSBackgroundOnly": False, "NSHighResolutionCapable": True}
    # Without these, macOS ends the program when it opens a camera, or keeps it from one on the network.
    settings["NSCameraUsageDescription"] = "lprgui reads licence plates from the camera that you choose."
    settings["NSLocalNetworkUsageDescription"] = "lprgui connects to the gate cameras that you name."
    BUNDLE(folder, name="lprgui.app", icon=program_icon, version=version, info_plist=settings)
else:
    COLLECT(*programs, files, name="lprgui", upx=False)
    if sys.platform == "linux":
        beside_program += [icon, *(INSTALLER / "linux").iterdir()]
    for path in beside_program:
        shutil.copy(path, Path(DISTPATH) / "lprgui")
