"""Remake the fonts and sprites from their sources: ``python -m scripts.make_art``."""

from scripts.art.fonts import make_fonts
from scripts.art.maps import ASSETS


def main() -> None:
    for name, text in make_fonts().items():
        (ASSETS / "fonts" / name).write_bytes(text.encode("ascii"))


if __name__ == "__main__":
    main()
