"""Remake the fonts and sprites from their sources: ``python -m scripts.make_art``."""

import pygame

from scripts.art import arcade
from scripts.art.fonts import make_fonts
from scripts.art.maps import ASSETS
from scripts.art.scenes import PAINTERS, make_scene
from scripts.art.sheets import make_icons, make_sheets
from winjack.ui.graphics.modes import MODES


def main() -> None:
    for name, text in make_fonts().items():
        (ASSETS / "fonts" / name).write_bytes(text.encode("ascii"))
    for name, data in make_icons().items():
        (ASSETS / "sprites" / name).write_bytes(data)
    for sheet in ("items", "bosses"):
        names = "".join(f"{name}\n" for name in arcade.drawings(sheet))
        (ASSETS / "sprites" / f"arcade-{sheet}.txt").write_bytes(names.encode("ascii"))
    for mode in MODES.values():
        folder = ASSETS / "sprites" / mode.name
        folder.mkdir(exist_ok=True)
        for name, sheet in make_sheets(mode).items():
            pygame.image.save(sheet, folder / name)
        folder = ASSETS / "sprites" / "scenes" / mode.name
        folder.mkdir(parents=True, exist_ok=True)
        for name in PAINTERS:
            pygame.image.save(make_scene(mode, name), folder / f"{name}.png")


if __name__ == "__main__":
    main()
