"""The sign of each stop, for its felt and its cards. Each fits within 26 pixels of its middle."""

from collections.abc import Callable

from scripts.art.easel import Easel, ray, star


def _teapot(e: Easel) -> None:
    china = "D83838 4 D 0"
    e.line("12,-4 (30,-10 28,14) 12,12", china, 3.6, "#")
    e.shape("-12,14 (-24,10 -20,-2) -27,-9 -20,-9 (-16,-2) -12,-1", china, "#")
    e.dots("0,-18", china, 3.4, "#")
    e.whole("0,-15 (8,-15) 10,-9 0,-9", china, "#")
    e.whole("0,-8 11,-8 (22,6) 11,19 0,19", china, "#")
    e.whole("0,2 (4,-5 12,2) 0,13", "w", "#")


def _magnolia(e: Easel) -> None:
    for turn, far, ink in ((0.5, 26, "38A048 2 B F0"), (0, 25, "FFF4F0 F F F")):
        for petal in range(6):
            shares = ((0, 0), (0.55, -0.085), (0.85, -0.045), (1, 0), (0.85, 0.045), (0.55, 0.085))
            e.shape([ray(0, 0, far * share, (petal + turn) / 6 + aside) for share, aside in shares], ink, "#")
    e.oval(0, 0, 5.5, 5.5, "F0B838 E D 0", "#")


def _eye(e: Easel) -> None:
    for turn in range(-2, 3):
        e.line([ray(0, 14, far, turn / 15) for far in (30, 37)], "583018 6 0 0", 2.6)
    white = e.shape("-26,3 (0,-24) 26,3 (0,30) -26,3", "w", "#")
    e.oval(0, 3, 11, 11, "30B0B0 3 B F0", "#", on=white)
    e.oval(0, 3, 5, 5, "#")
    e.dots("-3,0", "w", 2)


def _comet(e: Easel) -> None:
    for tail, ink in (
        ("-14,0 14,-25 -6,6", "FF70D0 D D F"),
        ("-10,4 25,-22 -2,12", "78F8FF B B F"),
        ("-6,10 26,-8 -2,17", "FF70D0 D D F"),
    ):
        e.shape(tail, ink)
    e.shape(star(-9, 10, 16), "w", "#")


def _starfish(e: Easel) -> None:
    e.paint(
        e.inside(star(0, 2, 24, 0.42)).union(*(e.trace([(0, 2), ray(0, 2, 22, n / 5)], 5) for n in range(5))),
        "F88838 C D 0",
        "#",
    )
    for far in (0, 8, 15):
        e.dots([ray(0, 2, far, n / 5) for n in range(5)], "w", 1.2, "984808 . . ." if far else "")


def _anchor(e: Easel) -> None:
    iron = e.trace("0,-14 0,22", 5) | e.trace("-11,-8 11,-8", 4) | e.trace("-19,8 (-14,26 14,26) 19,8", 5)
    for side in e.sides():
        iron |= side.inside("22,0 24,14 12,10")
    e.paint(iron | e.disc(0, -19, 6.5) - e.disc(0, -19, 3), "y", "#")


def _orange(e: Easel) -> None:
    e.shade(e.oval(0, 6, 18, 18, "FF9018 CE D F0", "#"), "D86810 C D 0", 2, 2)
    e.line("-11,4 (-10,-3) -5,-5", "FFE0A0 E F F", 2.4)
    e.shape("0,-12 (4,-28) 23,-21 (16,-6) 0,-12", "38A048 2 B 0", "#")
    e.shape("0,-12 (-4,-26) -17,-22 (-14,-10) 0,-12", "38A048 2 B 0", "#")


def _lanterns(e: Easel) -> None:
    e.line("-22,-20 (0,-27) 22,-20", "y", 2.4)
    for side in e.sides():
        lantern = side.at(13)
        lantern.line("0,-22 0,22", "y", 2)
        lantern.box(-5, -13, 5, 13, "y", "#")
        lantern.oval(0, 0, 11.5, 10, "E82820 C D F", "#")
        lantern.ring(0, 0, 5, 10, "#")


def _peaks(e: Easel) -> None:
    for x, y, zoom in ((12, -4, 0.66), (-5, -14, 1)):
        peak = e.at(x, y, zoom)
        rock = peak.shape("0,0 21,33 -21,33", "4868B8 9 D F0", "#")
        peak.shape("0,-2 12,14 6,18 2,13 -3,19 -6,14 -12,16", "w", "#", on=rock)
    e.shape(star(13, -17, 8), "y", "#")


MOTIFS: dict[str, Callable[[Easel], None]] = {
    "kitchen": _teapot, "riverboat": _magnolia, "saloon": _eye, "neon": _comet, "pier": _starfish,
    "liner": _anchor, "villa": _orange, "harbor": _lanterns, "summit": _peaks,
}  # fmt: skip
