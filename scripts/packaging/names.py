"""What the build's products are called."""

import platform
import sys
from pathlib import Path
from typing import NamedTuple

from winjack import __version__

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"


class Build(NamedTuple):
    system: str = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    processor: str = platform.machine().lower()

    @property
    def name(self) -> str:
        return f"winjack-{__version__}-{self.system}-{self.processor}"

    @property
    def suffix(self) -> str:
        return ".exe" if self.system == "windows" else ""

    @property
    def single_file(self) -> Path:
        return DIST / f"{self.name}{self.suffix}"

    @property
    def archive(self) -> Path:
        """A tar file keeps the links and permissions that Linux and macOS need."""
        return DIST / f"{self.name}.{'zip' if self.system == 'windows' else 'tar.gz'}"
