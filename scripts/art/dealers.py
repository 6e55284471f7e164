"""The nine dealers of the tour: their hair, hats and clothes."""

from scripts.art.canvas import Pixels, grown
from scripts.art.easel import NOTHING, Easel, Ink, both, path, ray, star
from scripts.art.figure import Face, Person, Skin, Sleeve, trunk

FAIR = Skin("s", "d", "C88860 6 0 0", "FFBCA4 FC . .")
PALE = Skin("F8E4D0 F F F", "DCBCA4 7 F F", "A88068 8 0 0", NOTHING)
RUDDY = Skin("F8C8A0 F F F", "E0A078 FC F F", "B06848 6 0 0", "F08870 C D .")
TANNED = Skin("E0A470 CE F F", "C08450 C6 F F", "845028 4 0 0", NOTHING)
OLIVE = Skin("ECBC88 F F F", "D09C68 FC F F", "A06C40 6 0 0", "E89878 FC . .")
DARK = Skin("8C5430 6 D F0,", "6C3C20 6 D F0", "40200C 0 0 0", NOTHING)

_JET, _SHEEN = "201828 0 0 0", "586080 8 B F"
_SILVER, _PEWTER = "E4E4F0 F F F", "9C9CB8 7 B 0"
_LINEN = "D0D4E0 7 F F"
_BROWN_EYES = "583018 0 0 0"


def _hair(e: Easel, outline: str, face: Pixels, ink: Ink) -> Pixels:
    """Outlined only against the face, so that it joins the hair behind."""
    hair = e.inside(outline)
    e.paint(grown(hair), "#", on=face)
    return e.paint(hair, ink)


def _bow_tie(e: Easel, y: float, ink: Ink) -> None:
    for side in e.at(0, y).sides():
        side.shape("1,-1.5 9,-4 9,4 1,1.5", ink, "#")
    e.box(-2, y - 2, 2, y + 2, ink, "#")


def _collar(e: Easel, ink: Ink = "w") -> None:
    for side in e.sides():
        side.shape("0,59 7,53 11,57 6,64", ink, "#")


def _curls(e: Easel, places: str, size: float) -> None:
    for x, y in path(places):
        curl = e.oval(x, y, size, size, "E8E0F8 F F F", "786C98 8 0 0")
        e.shade(curl, "BCB0D8 7 B F", 1, 2)


def _vi_behind(e: Easel) -> None:
    e.whole("0,2 (20,1 28,14) 26,34 0,40", "BCB0D8 7 F F", "#")
    for side in e.sides():
        _curls(side, "22,33 24,25 22,16 16,9 6,6", 5.5)


def _vi_before(e: Easel, face: Pixels) -> None:
    for side in e.sides():
        _curls(side, "19,20 14,14 5,13", 4.8)
        side.line("2,28 (6,24 14,25) 18,25 (17,33 13,36) 8,35 (3,35) 2,28 0,28", "B02060 4 D 0", 1.4)
        side.fine("8,40 (10,43) 9,47", FAIR.shade)
        side.dots("19.5,39", "w", 2, "#")


def _vi_clothes(e: Easel) -> None:
    dress = trunk(e, 1.12, "4878C8 9 D 0")
    e.dots([(x + y % 2 * 3, y) for x in range(-33, 33, 6) for y in range(58, 84, 5)], "w", 0.9, on=dress)
    e.whole("0,53 10,54 (9,62) 0,63", FAIR.plain, "#")
    e.dots("-8,56 -5,58.5 -2,60 2,60 5,58.5 8,56", "w", 1.5, "9C9CB8 8 0 0")
    for side in e.sides():
        side.dots("20,59 19.5,63 19,67 19,71 20,75 21,79", "w", 3, "#")
    e.whole("0,67 12,67 13,56 18,57 17,70 20,84 0,84", "FFF8E8 F F F", "#")
    e.whole("0,74 (3,68 10,73) 0,81", "r")


def _beau_behind(e: Easel) -> None:
    e.whole("0,3 (14,1 20,10) 18,31 0,31", "3C2014 0 0 0", "#")


def _beau_before(e: Easel, face: Pixels) -> None:
    for side in e.sides():
        hair = _hair(side, "0,5 0,11 (2,19 10,19) 13,16 13,37 16,36 17,16 (14,4) 0,5", face, "3C2014 0 0 0")
        side.line("3,7 (6,13 11,13) 14,11", "8C5C38 6 B F", on=hair)
        side.fine("5,5 (9,9) 13,8", "8C5C38 6 B F")
        side.shape("0,40 (5,37 9,41) 14,41 (19,41) 20,35 (24,42 17,47) 10,44.5 (5,44) 0,42.5", "3C2014 0 0 0")
    e.whole("0,50 3,50 (3,56) 0,59", "3C2014 0 0 0")


def _beau_clothes(e: Easel) -> None:
    trunk(e, 0.86, "w")
    for side in e.sides():
        vest = side.shape("0,77 (9,70) 10,56 20,58 (18,68) 22,74 21,84 0,84", "187848 2 D 0", "#")
        side.dots(
            [(x + y % 2 * 2, y) for x in range(2, 24, 4) for y in range(59, 84, 3)], "D8B848 E 0 .", on=vest
        )
    _collar(e)
    for side in e.sides():
        side.line("0,61 7,59 7,63 0,61 4,72", "#", 1.6)
    e.line("0,79 (7,84) 14,76", "y", 1.4)


def _dusty_behind(e: Easel) -> None:
    hair = e.whole("0,16 20,18 (23,34) 24,50 20,47 18,52 0,46", "A8A098 7 B F0|", "#")
    e.shade(hair, "706860 8 . .")


def _dusty_before(e: Easel, face: Pixels) -> None:
    chin = e.inside(both(path("0,41 7,40 13,41 18,36 18,56 0,56"))) - e.disc(0, 45.5, 7.5, 3.4)
    e.paint({(x, y) for x, y in chin if (x + y % 2 * 2) % 3 == 0}, "706058 8 B 0", on=face)
    e.line("-18,21 4,27 18,31", "#", 1.4)
    e.shape("3,26 14,27 (15,36 4,38) 3,26", "#")
    e.fine("-13,35 -10,40", TANNED.line)
    e.line("4,46 16,49", "F8E8B0 E 0 0")
    crown = e.whole("0,4 (5,0) 13,1 (17,8) 18,17 0,17", "8C6034 6 D F0", "#")
    e.shade(crown, "644020 60 D0 0", 4, 0)
    e.box(-18, 11, 18, 15, "302018 0 0 0", on=crown)
    e.dots("-10,13 0,13 10,13", "50D8D0 B B F", 1.4)
    brim = e.whole("0,16 (22,17 32,15) 38,6 (40,20 22,22) 0,21", "A87844 6 D F", "#")
    e.shade(brim, "644020 60 D F", 0, 2)


def _dusty_clothes(e: Easel) -> None:
    trunk(e, 1.04, "5078A8 9 B F")
    for side in e.sides():
        side.shape("9,84 (8,68) 12,56 24,58 (22,68) 27,74 26,84", "583418 60 0 0", "#")
        side.fine("13,72 22,72", "A87844 6 B F")
    scarf = e.whole("0,54 12,52 14,57 (8,66) 0,73", "C82820 4 D 0", "#")
    e.dots("-8,58 -3,60 3,60 8,58 0,65 -4,64 4,64 0,69", "w", 0.8, on=scarf)
    e.dots("0,77 0,82", "w", 1)


_BLONDE, _ROOTS = "FCE070 E B F", "C89030 6 0 0"


def _crystal_behind(e: Easel) -> None:
    left = "-8,57 (-20,62) -33,55 -28,52 (-38,50) -41,40 -35,41 (-42,32) -38,22 -35,26"
    top = "(-37,14) -29,7 -28,11 (-22,0) -9,1 -10,4 (2,-2) 14,1 12,3 (26,0) 34,9 30,9"
    right = "(41,14) 42,27 37,24 (43,35) 39,46 36,41 (37,52) 29,57 27,53 (20,62) 8,57"
    mane = e.shape(f"{left} {top} {right}", _BLONDE, "#")
    e.shade(mane, "E8B848 E6 B F", 3, 2)
    e.oval(0, 42, 22, 15, "986020 6 0 0", on=mane)
    for side in e.sides():
        for lock in (
            "18,14 (26,10) 30,18",
            "21,20 (32,20 26,30) 35,34",
            "22,27 (24,38 34,36) 32,47",
            "23,39 (29,46) 24,54",
        ):
            side.line(lock, _ROOTS, on=mane)
    # The chin and the neck lie over it.
    e.box(-6, 48, 6, 58, OLIVE.shade, "#", on=mane)


def _crystal_before(e: Easel, face: Pixels) -> None:
    fringe = "-19,32 -15,20 -13,22 -9,16 -7,20 -2,14 1,19 5,14 9,20 11,16 15,22 19,32"
    _hair(e, f"{fringe} (20,16) 16,7 0,5 -16,7 (-20,16) -19,32", face, _BLONDE)
    for lock in ("-2,13 (-4,6) -11,4", "4,13 (5,5) 12,4", "-9,15 (-12,10) -17,10", "11,15 (13,11) 17,10"):
        e.line(lock, _ROOTS)
    for side in e.sides():
        side.shape("17,38 22,49 13,49", "M", "#")
    e.dots("-8,42", "#")


def _crystal_clothes(e: Easel) -> None:
    trunk(e, 0.9, OLIVE.plain)
    e.whole("0,70 (6,65) 14,68 14,84 0,84", "201030 0 0 0", "#")
    for side in e.sides():
        jacket = side.shape("4,84 13,57 38,54 37,62 (26,66) 22,84", "E83098 D D F0", "#")
        side.dots(
            [(x + y % 2 * 2, y) for x in range(8, 38, 5) for y in range(57, 84, 5)], "FFC8F0 F F .", on=jacket
        )
        side.shape("4,84 12,57 18,58 19,66 15,67 16,70", "C8D8F0 B B F", "#")
    e.shape(star(0, 64, 3.4), "w", "586080 8 0 0")


def _sal_behind(e: Easel) -> None:
    e.whole("0,44 18,42 (17,58) 0,58", RUDDY.shade, "#")
    for side in e.sides():
        side.dots("20,22 22,26 19,28", "C85820 6 D 0", 3.6, "#")


def _sal_before(e: Easel, face: Pixels) -> None:
    for side in e.sides():
        side.fine("8,40 (11,43) 10,47", RUDDY.line)
    straw, plait = "F0D070 E F F", "C8A040 6 B ."
    crown = e.shape("-19,4 16,1 18,16 -18,18", straw, "#")
    e.fine("-19,7 17,4", plait, on=crown)
    e.line("-19,13.5 19,11", "203890 1 D 0", 6, on=crown)
    e.fine("-19,13 19,10.5", "r", on=crown)
    e.shade(e.shape("-31,18 30,14.5 30,18 -31,21.5", straw, "#"), plait, 0, 1)


def _sal_clothes(e: Easel) -> None:
    jacket = trunk(e, 1.2, "w")
    e.paint({(x, y) for x, y in jacket if x % 6 < 3}, "r")
    e.whole("0,55 12,55 (10,74) 3,84 0,84", "w", "#")
    for side in e.sides():
        side.shape("3,84 (10,72) 12,56 18,58 19,66 (12,78) 3,84", "w", "#")
    _bow_tie(e, 63, "2860D8 9 B 0")
    e.dots("0,72 0,78", "#", 0.9)
    e.shape(star(-22, 69, 5), "y", "#")


def _okafor_behind(e: Easel) -> None:
    e.whole("0,12 19,14 18.5,29 0,29", _JET, "#")


def _okafor_before(e: Easel, face: Pixels) -> None:
    e.shade(e.whole("0,1 (16,1 26,3) 26,8 19,14 0,14", "w", "#"), _LINEN, 2, 2)
    e.box(-18, 12, 18, 17, "101838 0 0 0", "#")
    e.whole("0,17 19,17 (16,21.5) 0,21.5", "#")
    e.fine("-11,19 -3,20", _SHEEN)
    e.line("-17,16 17,16", "y")
    e.oval(0, 9, 5.5, 4.6, "y", "#")
    e.oval(0, 9, 2, 2.2, "101838 1 0 0")


def _okafor_clothes(e: Easel) -> None:
    e.shade(trunk(e, 1.1, "w"), _LINEN, 3, 0)
    e.whole("0,55 9,52 10,59 0,61", "w", "#")
    e.line("0,56 0,84", "9098A4 8 0 0")
    e.dots("0,66 0,73 0,80", "y", 1.8, "886018 6 0 0")
    for side in e.sides():
        board = side.shape("14,55 32,57 32,62 14,59", "101838 1 0 0", "#")
        for x in (22, 26, 30):
            side.line([(x, 54), (x, 63)], "y", 1.5, on=board)
        side.fine("9,72 21,72 21,75 15,77 9,75 9,72", "9098A4 8 0 0")
    for x, ink in zip((9, 13, 17), "rbf", strict=True):
        e.box(x, 67, x + 4, 70, ink)


def _ines_behind(e: Easel) -> None:
    hair = e.shape(
        "0,3 (-18,2 -23,14) -21,32 (-20,42) -12,46 12,46 (12,58 18,62) 16,74 "
        "(30,68 30,54) 25,42 (26,14 18,2) 0,3",
        _JET,
        "#",
    )
    e.line("22,38 (20,50 27,56) 21,68", _SHEEN, on=hair)
    e.box(-5, 44, 6, 52, OLIVE.shade, on=hair)


def _ines_before(e: Easel, face: Pixels) -> None:
    for side in e.sides():
        _hair(side, "0,5 0,11 (4,19 14,18) 16,33 20,30 (22,6) 0,5", face, _JET)
        side.line("4,8 (12,9) 17,19", _SHEEN)
        side.ring(17.5, 43, 3.6, 5, "y", 1.4)
    e.fine("0,12 (-4,20 3,22) 2,18", _JET)
    e.shape("-24,20 (-34,22) -33,30 (-25,29) -24,20", "38A048 2 B F", "#")
    e.dots([ray(-20, 14, 5.4, n / 6) for n in range(6)], "F02838 C D F", 4, "#")
    for turn in range(6):
        e.fine([ray(-20, 14, far, (turn + 0.5) / 6) for far in (3, 7)], "R")
    e.dots("-20,14", "y", 2, "900010 4 0 0")


def _ines_clothes(e: Easel) -> None:
    trunk(e, 0.84, OLIVE.plain)
    e.box(-5, 50, 5, 57, OLIVE.shade)
    bodice = e.whole("0,70 22,68 19,84 0,84", "D81828 4 D 0", "#")
    e.dots([(x + y % 2 * 4, y) for x in range(-22, 22, 8) for y in (77, 82)], "w", 1.4, on=bodice)
    frill = path("-31,66 -25,67 -19,68.5 -13,70 -7,71 0,71.5 7,71 13,70 19,68.5 25,67 31,66")
    e.dots([(x, y + 2) for x, y in frill], "w", 4, "#")
    e.line([(x, y - 1) for x, y in frill], "D81828 4 D 0", 4, "#")
    e.dots("-7,57 -4,60 0,61.5 4,60 7,57", "r", 1.3)


_JADE = "50D098 A B F"


def _lin_behind(e: Easel) -> None:
    e.line("-25,2 20,12", "y", 1.6, "#")
    e.dots("-25,3", _JADE, 2.4, "#")
    e.oval(0, 6, 11, 5.4, _JET, "#")
    e.fine("-7,4 (0,0) 7,4", _SHEEN)
    e.whole("0,8 (18,6 26,16) 21,28 (20,33) 15,35 0,35", _JET, "#")


def _lin_before(e: Easel, face: Pixels) -> None:
    hair = _hair(e, "-17,30 (-15,18 -10,19) -6,16 (4,20 14,17) 17,30 20,20 (14,4 -14,4) -20,20", face, _JET)
    e.line("-6,15 (-2,8 12,10) 19,21", _SILVER, 2.4, on=hair)
    e.line("-9,13 (-15,13) -19,21", _SHEEN)
    for side in e.sides():
        side.line("17,37 17,42", "y")
        side.oval(17, 45, 2, 3.4, _JADE, "#")
        side.fine("7,40 (8.5,42) 8.5,44", OLIVE.shade)


def _lin_clothes(e: Easel) -> None:
    silk = trunk(e, 0.86, "6838A0 5 D 0")
    for x, y in path("-14,66 -7,77 -18,79 6,74 15,80"):
        e.dots([ray(x, y, 2.2, n / 5) for n in range(5)], "F8C0E0 D F F", 1, on=silk)
    e.whole("0,56 3,52 8,50 9,58 0,60", "6838A0 5 D 0", "y")
    e.line("0,60 (3,66 14,62) 19,72", "y", 1.4)
    e.dots("0,60 8,64.5 16,67", _JADE, 1.6, "#")


def _adler_behind(e: Easel) -> None:
    e.shade(e.whole("0,3 (12,1 19,6) 19,16 22,22 19,24 20,30 0,32", _SILVER, "#"), _PEWTER, 1, 1)


def _adler_before(e: Easel, face: Pixels) -> None:
    for side in e.sides():
        hair = side.shape("0,4 0,14 (4,13 6,9) 11,11 (14,16) 13,30 17,27 18,10 10,4", _SILVER)
        side.paint(grown(hair) - hair - side.inside("-3,0 0,0 0,14 -3,14"), _PEWTER, on=face)
        side.fine("2,10 (3,6) 7,4", _PEWTER)
        side.fine("15,22 (17,14) 14,7", _PEWTER)
        side.fine("12,37 (9,41) 9,47", PALE.line)
    e.fine("-7,18 7,18", PALE.shade)
    e.ring(8.5, 30.5, 6, 5.6, "C89820 6 D 0", 1.3)
    e.line("14,33 (21,46 20,58) 15,66", "C89820 E D F")


def _adler_clothes(e: Easel) -> None:
    trunk(e, 0.96, "282838 0 0 0")
    front = e.whole("0,54 10,55 (11,72) 7,84 0,84", "w", "#")
    e.line("-12,66 12,84", "r", 6, on=front)
    for side in e.sides():
        side.line("11,56 19,62 16,65 20,66 9,84", _SHEEN)
        side.shape("0,58 6,52 9,55 5,60", "w", "#")
    _bow_tie(e, 61, "w")
    e.shape(star(20, 74, 4.6, 0.5, 8), "y")


DEALERS = {
    "kitchen": Person(
        Face(FAIR, "18.5,29 (21,46 11,52) 0,52", "plain", "e", "9C9CB8 7 B 0", lips="D85070 C D 0"),
        _vi_behind,
        _vi_before,
        _vi_clothes,
        Sleeve("4878C8 9 D 0", "305898 1 D 0", 0.4, ""),
        1.12,
    ),
    "riverboat": Person(
        Face(FAIR, "15,29 (15,44 7,54) 0,54", "heavy", "387848 2 0 0", "3C2014 0 0 0", "long-nose"),
        _beau_behind,
        _beau_before,
        _beau_clothes,
        Sleeve("w", _LINEN, stripes="C0C8E0 7 . .", garter="r"),
        0.88,
    ),
    "saloon": Person(
        Face(TANNED, "17,29 17,43 (13,53) 7,53 0,53", "heavy", "e", "706860 8 0 0", "broad-nose"),
        _dusty_behind,
        _dusty_before,
        _dusty_clothes,
        Sleeve("5078A8 9 B F", "385880 1 B F0", 0.85, ""),
        1.04,
    ),
    "neon": Person(
        Face(
            OLIVE,
            "16,29 (16,41 6,52) 0,52",
            "eye",
            "20A080 3 0 0",
            "J",
            lips="F01888 D D 0",
            lids="58B0F8 B . .",
        ),
        _crystal_behind,
        _crystal_before,
        _crystal_clothes,
        Sleeve("E83098 D D F0", "A81868 5 D F0", cuff="C8D8F0 B B F"),
        0.92,
    ),
    "pier": Person(
        Face(RUDDY, "19,29 (23,46 13,53) 0,53", "plain", _BROWN_EYES, "C85820 6 D 0", "round-nose"),
        _sal_behind,
        _sal_before,
        _sal_clothes,
        Sleeve("w", _LINEN, stripes="r"),
        1.2,
    ),
    "liner": Person(
        Face(DARK, "17,29 (17,45 11,53) 0,53", "plain", "301808 0 0 0", "#", "broad-nose"),
        _okafor_behind,
        _okafor_before,
        _okafor_clothes,
        Sleeve("w", _LINEN, cuff="y"),
        1.1,
    ),
    "villa": Person(
        Face(OLIVE, "16,29 (16,42 7,51) 0,51", "eye", _BROWN_EYES, "#", lips="l"),
        _ines_behind,
        _ines_before,
        _ines_clothes,
        Sleeve(OLIVE.plain, OLIVE.shade, 0.05, "y"),
        0.84,
    ),
    "harbor": Person(
        Face(
            OLIVE._replace(plain="F8D8B0 F F F"),
            "16.5,29 (17,43 9,51) 0,51",
            "lined",
            _BROWN_EYES,
            "#",
            lips="B01028 4 D 0",
        ),
        _lin_behind,
        _lin_before,
        _lin_clothes,
        Sleeve("6838A0 5 D 0", "482478 51 D 0", cuff="y"),
        0.86,
    ),
    "summit": Person(
        Face(PALE, "15,29 (15,40) 12,47 (9,55) 0,55", "heavy", "6890B8 9 0 0", "9C9CB8 7 0 0", "long-nose"),
        _adler_behind,
        _adler_before,
        _adler_clothes,
        Sleeve("282838 0 0 0", "14141C 8 0 0", gloves=True),
        0.96,
    ),
}
