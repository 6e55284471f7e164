"""Packs the Linux folder that has been built into a .deb: `python -m scripts.packaging.deb`."""

import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from scripts.packaging.names import DIST, ROOT
from winjack import __version__

_MENU_ENTRY = """[Desktop Entry]
Type=Application
Name=WinJack
GenericName=Blackjack
Comment=Blackjack in the clothes of 1988
Exec=env WINJACK_FROM_MENU=1 winjack %f
Icon=winjack
Terminal=false
Categories=Game;CardGame;
Keywords=blackjack;cards;casino;21;
StartupWMClass=WinJack
"""
_CONTROL = """Package: winjack
Version: {version}
Architecture: {processor}
Maintainer: The WinJack developers
Installed-Size: {size}
Depends: libc6 (>= {libc})
Recommends: libx11-6, libxext6
Section: games
Priority: optional
Description: blackjack for the desktop, in the clothes of 1988
 Two classic tables, with exact advice for any rules, a strategy lab and a coach.
"""


def main() -> None:
    processor = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "root")
        game = shutil.copytree(DIST / "winjack", root / "usr/lib/winjack", symlinks=True)
        size = sum(path.lstat().st_size for path in game.rglob("*")) // 1024
        control = _CONTROL.format(
            version=__version__, processor=processor, size=size, libc=platform.libc_ver()[1]
        )
        notices = (game / name for name in ("LICENSE", "THIRD-PARTY-LICENSES.txt"))
        for name, content in {
            "DEBIAN/control": control.encode(),
            "usr/share/applications/winjack.desktop": _MENU_ENTRY.encode(),
            "usr/share/icons/hicolor/256x256/apps/winjack.png": (
                ROOT / "assets/sprites/icon.png"
            ).read_bytes(),
            "usr/share/doc/winjack/copyright": b"\n".join(map(Path.read_bytes, notices)),
        }.items():
            (root / name).parent.mkdir(parents=True)
            (root / name).write_bytes(content)
        (root / "usr/bin").mkdir()
        (root / "usr/bin/winjack").symlink_to("../lib/winjack/winjack")
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
        package = DIST / f"winjack_{__version__}_{processor}.deb"
        subprocess.run(
            ["dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, package], check=True
        )


if __name__ == "__main__":
    main()
