"""What PyInstaller would bundle although the game never uses it."""

import pickle
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

Entry = tuple[str, str, str]  # its name in the bundle, its file and its kind

UNUSED_MODULES = [
    *("setuptools", "distutils", "pkg_resources", "pytest", "hypothesis", "mypy", "pygments", "psutil"),
    *("tkinter", "readline", "curses", "ssl", "_ssl", "_hashlib", "pydoc", "unittest", "doctest"),
    *("Cython.Build", "Cython.Compiler", "Cython.Utils", "numpy.f2py", "PIL", "pyloudnorm", "scipy"),
]
# pygame-gui opens these for its text editor, although nothing is drawn with them.
_FONTS_OPENED = ("NotoSans-Regular.ttf", "FiraCode-Regular.ttf")
# All that `session.currency` asks of a locale.
_MONEY_KEYS = (
    "locale_id",
    "number_symbols",
    "default_numbering_system",
    "currency_formats",
    "currency_symbols",
)


def money_only(locale: Path) -> bytes:
    data = pickle.loads(locale.read_bytes())
    return pickle.dumps({key: data[key] for key in _MONEY_KEYS if key in data}, 2)


def trimmed_data(entries: Iterable[Entry], scratch: Path) -> Iterator[Entry]:
    for name, source, kind in entries:
        path = PurePath(name)
        is_font = path.suffix in (".ttf", ".otf") and path.parts[0] in ("pygame", "pygame_gui")
        if (is_font and path.name not in _FONTS_OPENED) or path.parts[0] == "Cython":
            continue
        if path.parts[:2] == ("babel", "locale-data") and path.suffix == ".dat":
            (scratch / path.name).write_bytes(money_only(Path(source)))
            yield name, str(scratch / path.name), kind
        elif not (path.parts[0] == "winjack" and "source" in path.parts):
            yield name, source, kind


def without_symbols(entries: Iterable[Entry], scratch: Path) -> Iterator[Entry]:
    """For Linux. Not for those that a wheel has patched to find its own libraries, which it can break."""
    for number, (name, source, kind) in enumerate(entries):
        if "lib-dynload" in name or name.startswith(("libpython", "yaml/", "chardet/", "msgspec/")):
            source = str(shutil.copy(source, scratch / f"{number}-{Path(source).name}"))
            subprocess.run(["strip", "--strip-debug", source], check=True)
        yield name, source, kind
