"""The eight fonts, each cut to its adapter's pixels from a few drawn masters."""

import unicodedata
from typing import NamedTuple

from scripts.art.maps import ASSETS, Map, read_maps, squeezed

PLACEHOLDER = "\ufffd"


class Cut(NamedTuple):
    """The rows of a font, from the top: above the capitals, capitals, below the baseline."""

    width: int
    above: int
    capital: int
    below: int
    x_height: int

    @property
    def height(self) -> int:
        return self.above + self.capital + self.below

    @property
    def baseline(self) -> int:
        return self.above + self.capital


Glyphs = dict[str, Map]

ACCENTS = {
    "\u0300": [".#...", "..#.."],
    "\u0301": ["...#.", "..#.."],
    "\u0302": ["..#..", ".#.#."],
    "\u0303": [".##.#", "#.##."],
    "\u0304": ["#####"],
    "\u0306": ["#...#", ".###."],
    "\u0307": ["..#.."],
    "\u0308": ["#...#"],
    "\u030a": [".###.", ".#.#."],
    "\u030b": [".#..#", "#..#."],
    "\u030c": [".#.#.", "..#.."],
}
# The marks below a letter: a cedilla, an ogonek, a dot and a comma. A font with one row there takes the last.
TAILS = {
    "\u0327": ["..#..", ".##.."],
    "\u0328": ["...#.", "...##"],
    "\u0323": [".....", "..#.."],
    "\u0326": [".....", ".##.."],
}
HORN = "\u031b"
_THREE_STEMS = "πφψωΦΨΩ"
# Each of these is drawn as the character that it looks like.
_LOOKALIKES = {
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEZHIKMNOPTYXo", strict=True)),  # Greek
    **dict(zip("ЅѕІіЈјҮҺһАВЕКМНОРСТХаеорсху", "SsIiJjYhhABEKMHOPCTXaeopcxy", strict=True)),  # Cyrillic
    **dict(zip("Əəʻʼ", "Әә‘’", strict=True)),  # The Latin schwa, and the apostrophes that count as letters
}
# The letters that are made by putting marks on a plain letter.
_COMPOSED = [
    *map(chr, range(0xC0, 0x180)),  # Western and central European
    *"ȘșȚțǍǎǏǐǑǒǓǔẀẁẂẃẄẅṢṣ",  # Romanian, pinyin, Welsh and Yoruba
    *"ƠơƯư",
    *(chr(code) for code in range(0x1EA0, 0x1EFA) if chr(code) != "ỵ"),  # Vietnamese; ỵ is drawn whole
    *map(chr, range(0x386, 0x3CF)),  # Greek
    *"ЀѐЁёЃѓЇїЌќЍѝЎўЙй",
]
_NOT_DOTTED = {"i": "ı", "і": "ı"}  # The Latin and the Cyrillic letter lose their dots under an accent.


def _fixed(name: str) -> Glyphs:
    lines = (ASSETS / "fonts" / "source" / f"fixed-{name}.hex").read_text(encoding="ascii").split()
    return {
        chr(int(code, 16)): [
            f"{row:08b}"[:6].replace("0", ".").replace("1", "#") for row in bytes.fromhex(rows)
        ]
        for code, rows in (line.split(":") for line in lines)
    }


def _drawn(name: str) -> Glyphs:
    return read_maps(f"fonts/source/{name}.txt")


def _overlay(first: str, second: str) -> str:
    return "".join("#" if "#" in pair else "." for pair in zip(first, second, strict=True))


def _bold(rows: Map) -> Map:
    return [_overlay(f".{row}".ljust(8, "."), f"..{row}".ljust(8, ".")) for row in rows]


def _bold_letter(char: str, rows: Map) -> Map:
    """Three stems in five pixels, as in many Greek letters, would run together, so those are spread."""
    if char in _THREE_STEMS:
        return [row[0] * 2 + row[1] + row[2] + row[3] + row[4] * 2 + "." for row in rows]
    return _bold(rows)


def _inked(rows: Map) -> tuple[int, int]:
    marked = [y for y, row in enumerate(rows) if "#" in row] or [0]
    return marked[0], marked[-1] + 1


def _recut(char: str, rows: Map, old: Cut, new: Cut) -> Map:
    """Move a glyph to other proportions, keeping it on the baseline and the x-height."""
    top, bottom = _inked(rows)
    blank = "." * len(rows[0])

    def fit(part: Map, height: int, *, hang: bool = False) -> Map:
        part = squeezed(part, height)
        room = [blank] * (height - len(part))
        return part + room if hang else room + part

    if not char.isalpha() and old.above < top and bottom < old.baseline:
        # A sign that floats keeps its shape and its place about the middle.
        ink = squeezed(rows[top:bottom], new.capital)
        share = (top - old.above) / (old.capital - (bottom - top))
        body = fit([blank] * int(share * (new.capital - len(ink)) + 0.4) + ink, new.capital, hang=True)
        return fit(body, new.baseline) + [blank] * new.below
    if char in ".,…":
        upper = rows[top : old.baseline]
    elif char in ":;":
        upper = rows[top : old.baseline]
        upper = upper if len(upper) <= new.x_height + 1 else squeezed(upper, new.x_height)
    elif char.islower():
        waist = old.baseline - old.x_height
        rise = new.capital - new.x_height + (new.above if top < old.above else 0)
        upper = fit(rows[min(top, waist) : waist], rise) + fit(rows[waist : old.baseline], new.x_height)
    else:
        upper = fit(
            rows[min(top, old.above) : old.baseline], new.capital + min(new.above, max(0, old.above - top))
        )
    lower = rows[old.baseline : bottom]
    return fit(upper, new.baseline) + fit(lower[-1:] if new.below == 1 else lower, new.below, hang=True)


def _mark(rows: Map, width: int) -> Map:
    """A mark of five pixels, in the weight and width of a font."""
    return _bold(rows) if width == 8 else [row + "." for row in rows]


def _accent(marks: list[str], cut: Cut, width: int) -> Map:
    """The shape of the one or two marks that go above a letter."""
    if len(marks) == 1 and marks[0] in ACCENTS:
        return _mark(ACCENTS[marks[0]], width)
    example = unicodedata.normalize("NFC", "a" + "".join(marks))
    return _drawn("accents")[f"{example}-{width}x{3 if cut.baseline >= 8 else 2}"]


def _with_accent(rows: Map, accent: Map, cut: Cut, *, gap: bool) -> tuple[Map, int]:
    """The letter under its accent, and the row where the letter now starts. It is made shorter to fit."""
    blank = "." * len(rows[0])
    letter = squeezed(rows[_inked(rows)[0] : cut.baseline], max(4, cut.baseline - len(accent) - gap))
    upper = [*accent, blank][: cut.baseline - len(letter)] + letter
    return [blank] * (cut.baseline - len(upper)) + upper + rows[cut.baseline :], cut.baseline - len(letter)


def _with_tail(rows: Map, tail: Map, cut: Cut) -> Map:
    tail = (tail[-cut.below :] + ["." * len(rows[0])] * cut.below)[: cut.below]
    return rows[: cut.baseline] + list(map(_overlay, rows[cut.baseline :], tail))


def _with_horn(rows: Map, top: int) -> Map:
    """Add the hook of ơ and ư, which rises from the right shoulder of a letter that starts at row `top`."""
    rows, width = list(rows), len(rows[0])
    rows[top] = _overlay(rows[top], "##".rjust(width, "."))
    for y in range(max(0, top - (2 if width == 8 else 1)), top):
        rows[y] = _overlay(rows[y], "#".rjust(width, "."))
    return rows


def _accented(glyphs: Glyphs, cut: Cut) -> Glyphs:
    made = {}
    for char in _COMPOSED:
        base, *marks = unicodedata.normalize("NFD", char)
        # The two Greek letters with two accents come whole from the fixed fonts.
        if not marks or char in "ΐΰ":
            continue
        above = [mark for mark in marks if mark not in TAILS and mark != HORN]
        rows = glyphs[_NOT_DOTTED.get(base, base) if above else base]
        width, top = len(rows[0]), _inked(rows)[0]
        if above:
            gap = width == 8 and cut.above > 0 and base.islower()
            rows, top = _with_accent(rows, _accent(above, cut, width), cut, gap=gap)
        for mark in marks:
            if mark in TAILS:
                rows = _with_tail(rows, _mark(TAILS[mark], width), cut)
            elif mark == HORN:
                rows = _with_horn(rows, top)
        made[char] = rows
    return made


def _font(cut: Cut, sources: list[tuple[Glyphs, Cut]]) -> Glyphs:
    """Merge the sources, of which the later ones win, and add the accented letters."""
    glyphs = {char: _recut(char, rows, old, cut) for source, old in sources for char, rows in source.items()}
    width = len(glyphs["A"][0])
    glyphs |= {char: glyphs[model] for char, model in _LOOKALIKES.items()}
    glyphs |= _accented(glyphs, cut)
    blank = "." * width
    edge, side = (".######.", ".#....#.") if width == 8 else ("#####.", "#...#.")
    box = [edge, *[side] * (cut.capital - 2), edge]
    glyphs[PLACEHOLDER] = [blank] * cut.above + box + [blank] * cut.below
    # The last two only choose between the plain and the coloured form of the sign before them.
    glyphs |= {space: [blank] * cut.height for space in " \u00a0\u2007\u2009\u202f\ufe0e\ufe0f"}
    glyphs |= dict.fromkeys("\xad‐‑‒", glyphs["-"])
    if cut.width == 9:
        return {char: _widened(rows) for char, rows in glyphs.items()}
    return {char: [row.ljust(cut.width, ".") for row in rows] for char, rows in glyphs.items()}


def _widened(rows: Map) -> Map:
    """Add a column where it thickens fewest strokes, for the narrow pixels of Hercules."""

    def damage(x: int) -> tuple[int, int]:
        stems = sum(row[x] == "#" and "###" not in row[max(0, x - 2) : x + 3] for row in rows)
        return stems, abs(2 * x - 7)

    x = min((3, 4), key=damage)
    if damage(x)[0] > 2:
        return [row + "." for row in rows]
    return [row[: x + 1] + row[x:] for row in rows]


def make_fonts() -> dict[str, str]:
    """The text of each font file, by its name."""
    fixed13 = _fixed("6x13"), Cut(6, 2, 9, 2, 6)
    fixed10 = _fixed("6x10"), Cut(6, 1, 7, 2, 5)
    fixed9 = _fixed("6x9"), Cut(6, 1, 6, 2, 4)
    bold13, bold10 = (
        ({c: _bold_letter(c, rows) for c, rows in face.items()}, cut) for face, cut in (fixed13, fixed10)
    )
    system = _drawn("system"), Cut(8, 1, 9, 3, 7)
    system_ega = _drawn("system-ega"), Cut(8, 1, 8, 2, 6)
    system_cga = _drawn("system-cga"), Cut(8, 0, 7, 1, 5)
    small = _drawn("small"), Cut(6, 0, 7, 1, 5)
    small_ega = _drawn("small-ega"), Cut(6, 0, 6, 2, 5)
    small_cga = _drawn("small-cga"), Cut(6, 0, 5, 1, 4)
    # Thinned from the system font, so that no size lacks a rare currency sign.
    thin = {c: [row[1:4] + row[5:7] + "." for row in rows] for c, rows in system[0].items()}, system[1]
    smalls = [thin, fixed13, fixed9, fixed10, small]
    recipes = {
        "system-vga": (Cut(8, 3, 9, 3, 7), [bold13, system]),
        "system-ega": (Cut(8, 2, 8, 2, 6), [bold13, system, system_ega]),
        "system-hercules": (Cut(9, 2, 8, 2, 6), [bold13, system, system_ega]),
        "system-cga": (system_cga[1], [bold13, bold10, system, system_cga]),
        "small-vga": (fixed10[1], smalls),
        "small-ega": (Cut(6, 1, 6, 2, 5), [*smalls, small_ega]),
        "small-hercules": (Cut(7, 1, 6, 2, 5), [*smalls, small_ega]),
        "small-cga": (small_cga[1], [*smalls, small_cga]),
    }
    return {f"{name}.hex": _hex(cut, _font(cut, sources)) for name, (cut, sources) in recipes.items()}


def _hex(cut: Cut, glyphs: Glyphs) -> str:
    digits = (cut.width + 3) // 4
    lines = [f"{cut.width} {cut.height} {min(cut.baseline + 1, cut.height - 1)}"]
    for char, rows in sorted(glyphs.items()):
        bits = (int(row.replace(".", "0").replace("#", "1"), 2) for row in rows)
        lines.append(f"{ord(char):04X}:" + "".join(f"{row:0{digits}X}" for row in bits))
    return "\n".join(lines) + "\n"
