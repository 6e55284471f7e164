"""What the build's products are called."""

import platform
import sys
from pathlib import Path

from winjack import __version__

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
RELEASE = f"winjack-{__version__}-{SYSTEM}-{platform.machine().lower()}"
SUFFIX = ".exe" if SYSTEM == "windows" else ""
# A tar file keeps the links and permissions that Linux and macOS need.
ARCHIVE_FORMAT, _ENDING = ("zip", "zip") if SYSTEM == "windows" else ("gztar", "tar.gz")


def single_file() -> Path:
    return DIST / f"{RELEASE}{SUFFIX}"


def archive() -> Path:
    return DIST / f"{RELEASE}.{_ENDING}"
