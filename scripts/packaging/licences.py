"""One file with the licence of everything that the executables carry."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from scripts.packaging.names import ROOT

_LICENCE_NAMES = ("licen", "copying", "lgpl", "ofl")
_SDL_NOTICE = """pygame-ce is under the LGPL, below, and is bundled unchanged. Its source is at
https://github.com/pygame-community/pygame-ce, where docs/licenses holds the licences of SDL and of the
image, font and sound libraries that come with it.

"""


def _of_packages(modules: Iterable[str]) -> Iterator[tuple[str, Path]]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for name in sorted((names | {"pyinstaller"}) - {"winjack"}, key=str.lower):
        package = metadata.distribution(name)
        files = [
            file
            for file in package.files or ()
            if file.suffix not in (".py", ".pyc", ".html")
            and any(part.lower().startswith(_LICENCE_NAMES) for part in file.parts[-2:])
        ]
        if not files:
            raise SystemExit(f"{name} is bundled, but its licence was not found")
        for file in files:
            yield f"{name} {package.version}: {file.name}", Path(str(file.locate()))


def _of_python() -> Iterator[tuple[str, Path]]:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = next((place / "LICENSE.txt" for place in places if (place / "LICENSE.txt").is_file()), None)
    if found is None:
        raise SystemExit("Python's own LICENSE.txt was not found")
    yield f"Python {sys.version.split()[0]}", found


def _of_system_libraries(binaries: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """The libraries that come from a Debian-like system."""
    patterns = [f"*/{Path(path).name}" for path in binaries if path.startswith(("/lib", "/usr/lib"))]
    if patterns and shutil.which("dpkg"):
        lines = subprocess.run(["dpkg", "-S", *patterns], capture_output=True, text=True).stdout.splitlines()
        for name in sorted({line.partition(":")[0] for line in lines}):
            if (notice := Path("/usr/share/doc", name, "copyright")).is_file():
                yield name, notice


def third_party_licences(modules: Iterable[str], binaries: Iterable[str]) -> str:
    parts = (
        ("The misc-fixed fonts", ROOT / "assets" / "fonts" / "source" / "LICENSE-fixed.txt"),
        *_of_python(),
        *_of_packages(modules),
        *_of_system_libraries(binaries),
    )
    rule = "=" * 78
    return _SDL_NOTICE + "\n".join(
        f"{rule}\n{title}\n{rule}\n\n{path.read_text(encoding='utf-8', errors='replace')}\n"
        for title, path in parts
    )
