"""Builds the folder dist/winjack/, an archive of it and a single file: `uv run pyinstaller winjack.spec`."""

import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import get_package_paths

ROOT = Path(CONF["specpath"])
sys.path.insert(0, str(ROOT))

from scripts.packaging.licences import third_party_licences  # noqa: E402
from scripts.packaging.names import Build  # noqa: E402
from scripts.packaging.trimming import UNUSED_MODULES, trimmed_data, without_symbols  # noqa: E402
from winjack import __version__  # noqa: E402
from winjack.analysis.simulation.compiled import compiled_kernel  # noqa: E402

DIST, WORK = Path(CONF["distpath"]), Path(CONF["workpath"])
BUILD = Build()
SYSTEM = BUILD.system
ICON = str(ROOT / "assets" / "sprites" / ("icon.icns" if SYSTEM == "macos" else "icon.ico"))
LIBRARY_SUFFIXES = (".so", ".dylib", ".dll", ".pyd")
# Building again replaces the last build without a question.
CONF["noconfirm"] = True
if not compiled_kernel():
    raise SystemExit("The simulator is not compiled: install a C compiler, and then WinJack again.")


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in __version__.split(".")[:3]), 0)
    strings = {
        "ProductName": "WinJack",
        "FileDescription": "WinJack",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": "MIT licence",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in strings.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])])],
    )


# The speech library finds these files by itself as it loads, so PyInstaller does not see that it needs them.
speech_files = Path(get_package_paths("prism")[1], "_native").iterdir()

analysis = Analysis(
    [str(ROOT / "winjack" / "__main__.py")],
    pathex=[str(ROOT)],
    binaries=[(str(path), "prism/_native") for path in speech_files if path.suffix in LIBRARY_SUFFIXES],
    datas=[(str(ROOT / folder), f"winjack/data/{folder}") for folder in ("assets", "config")],
    # The command line's commands and the public names are imported by name.
    hiddenimports=[
        ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for path in (ROOT / "winjack").rglob("*.py")
        if not path.name.startswith("__")
    ]
    + ["prism", "_cffi_backend"],
    excludes=UNUSED_MODULES,
)
licences = WORK / "THIRD-PARTY-LICENSES.txt"
licences.write_text(
    third_party_licences((entry[0] for entry in analysis.pure), [entry[1] for entry in analysis.binaries]),
    encoding="utf-8",
)
notices = (ROOT / "LICENSE", licences)
(trimmed := WORK / "trimmed").mkdir(exist_ok=True)
binaries = list(without_symbols(analysis.binaries, trimmed) if SYSTEM == "linux" else analysis.binaries)
data = list(trimmed_data(analysis.datas, trimmed))
data += [(notice.name, str(notice), "DATA") for notice in notices]
code = PYZ(analysis.pure)

options = {"upx": False}
if SYSTEM != "linux":
    options["icon"] = ICON
if SYSTEM == "windows":
    options["version"] = windows_version()

# Windows and macOS tell a program with a window from one for the terminal.
launchers = {"winjack": SYSTEM == "linux"} | ({"winjack-cli": True} if SYSTEM == "windows" else {})
folder = COLLECT(
    *(
        EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, **options)
        for name, console in launchers.items()
    ),
    binaries,
    data,
    name="winjack",
    upx=False,
)
EXE(
    code,
    analysis.scripts,
    binaries,
    data,
    name=f"{BUILD.name}{BUILD.suffix}",
    console=SYSTEM != "windows",
    **options,
)
for notice in notices:
    shutil.copy(notice, DIST / "winjack")
if SYSTEM == "macos":
    BUNDLE(
        folder,
        name="WinJack.app",
        icon=ICON,
        bundle_identifier="winjack.WinJack",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeExtensions": ["yaml", "yml"],
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                }
            ],
        },
    )
packed = "WinJack.app" if SYSTEM == "macos" else "winjack"
shutil.make_archive(str(DIST / BUILD.name), "zip" if SYSTEM == "windows" else "gztar", DIST, packed)
