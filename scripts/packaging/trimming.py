"""What PyInstaller would bundle although the game never uses it."""

from pathlib import PurePath

UNUSED_MODULES = [
    *("numba", "llvmlite", "setuptools", "pkg_resources", "pytest", "hypothesis", "mypy", "pygments"),
    *("tkinter", "readline", "curses", "sqlite3", "ssl", "_ssl", "_hashlib", "pydoc", "unittest", "doctest"),
]
# pygame-gui opens these for its text editor, although nothing is drawn with them.
_FONTS_OPENED = ("NotoSans-Regular.ttf", "FiraCode-Regular.ttf")


def is_used(name: str) -> bool:
    path = PurePath(name)
    if path.parts[0] == "pygame_gui" and path.suffix in (".ttf", ".otf"):
        return path.name in _FONTS_OPENED
    return not (path.parts[0] == "winjack" and "source" in path.parts)
