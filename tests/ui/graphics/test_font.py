import itertools
import string
import unicodedata

import pygame
import pytest

from scripts.art.fonts import make_fonts
from winjack.resources import resource
from winjack.ui.graphics import video_mode
from winjack.ui.graphics.font import font
from winjack.ui.graphics.modes import BLACK, LIGHT_MAGENTA, MODES

LATIN_1 = "".join(map(chr, (*range(0x21, 0x7F), *range(0xA1, 0x100))))
SIGNS = "€₹₩₽₪₺₫₴₱฿₦♠♥♦♣←↑→↓✓•…–—−‘’“”≥≤±"


@pytest.fixture(params=[(mode, size) for mode in MODES for size in ("system", "small")], ids="-".join)
def face(request):
    mode, size = request.param
    return font(MODES[mode], size)


def pixels(face, text, color=BLACK):
    return pygame.image.tobytes(face.render(text, color), "RGBA")


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_the_system_font_fits_a_cell_and_the_small_font_is_smaller(mode):
    system, small = font(mode), font(mode, "small")
    assert system.width == mode.cell[0]
    assert small.width == system.width - 2
    assert small.underline < small.height < system.height <= mode.cell[1]
    assert system.underline < system.height


def test_latin_1_and_the_signs_are_drawn(face):
    wrong = pixels(face, " "), pixels(face, "\0")
    assert [char for char in LATIN_1 + SIGNS if not face.has(char) or pixels(face, char) in wrong] == []


def test_digits_and_letters_differ(face):
    # As in the fonts of the time, zero and capital O may be alike.
    chars = string.digits + string.ascii_letters.replace("O", "") + "$€£¥₹.,:;+-♠♥♦♣"
    assert len({pixels(face, char) for char in chars}) == len(chars)


def test_text_is_one_colour_on_nothing_at_a_fixed_pitch(face):
    assert face.render("Wil 1", LIGHT_MAGENTA).get_size() == (5 * face.width, face.height)
    assert face.render("", BLACK).get_size() == (0, face.height)
    drawn = memoryview(pixels(face, "Wil 1", LIGHT_MAGENTA)).cast("I")
    assert set(drawn) == {0, *memoryview(bytes((*LIGHT_MAGENTA, 255))).cast("I")}


def test_no_two_missing_characters_look_alike(face):
    missing = "\0\n\t\x1b\x7f\x85漢字规则牌🂡\uf0a1\ud800"
    assert not any(map(face.has, missing))
    assert len({pixels(face, char) for char in f"{missing} "}) == len(missing) + 1


def test_a_missing_character_shows_its_code():
    glyph = font(video_mode("vga")).render("\u4e2d", BLACK)
    rows = ["".join(".#"[glyph.get_at((x, y)).a > 0] for x in range(7)) for y in range(2, 13)]
    assert rows == [
        *("#.#.###", "#.#.#..", "###.##.", "..#.#..", "..#.###"),  # 4 E
        ".......",
        *("###.##.", "..#.#.#", "###.#.#", "#...#.#", "###.##."),  # 2 D
    ]


def test_greek_is_covered(face):
    small = "αβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊϋΐΰ"
    assert [char for char in small + "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫ" if not face.has(char)] == []
    assert len({pixels(face, char) for char in small[:-2]}) == len(small) - 2


VIETNAMESE = "đ" + "".join(
    unicodedata.normalize("NFC", vowel + tone)
    for vowel in "aăâeêioôơuưy"
    for tone in ("", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323")
)
RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"


@pytest.mark.parametrize(
    "letters",
    [RUSSIAN + "єіїґў", "ђјљњћџѓќѕдзлнцч", "әғқңөұүһгкноу", "aăâiîsștț", VIETNAMESE],
    ids=["East Slavic", "South Slavic", "Kazakh", "Romanian", "Vietnamese"],
)
def test_every_letter_of_an_alphabet_has_its_own_shape(face, letters):
    for case in (letters, letters.upper()):
        assert [char for char in case if not face.has(char)] == []
        shapes = [pixels(face, char) for char in case]
        assert [char for char, shape in zip(case, shapes, strict=True) if shapes.count(shape) > 1] == []


def test_letters_with_three_stems_are_not_solid_blocks(face):
    for char in "ШшЩщ":
        glyph = face.render(char, BLACK)
        row = [glyph.get_at((x, face.underline - 3)).a > 0 for x in range(face.width)]
        assert sum(inked for inked, _ in itertools.groupby(row)) == 3, char


def test_no_break_spaces_are_blank(face):
    assert not any(pixels(face, " \u00a0\u202f\ufe0f"))


def test_rendered_text_is_kept_but_not_for_ever():
    face = font(MODES["cga"], "small")
    first = face.render("kept", BLACK)
    assert face.render("kept", BLACK) is first
    for number in range(1000):
        face.render(str(number), BLACK)
    assert face.render("kept", BLACK) is not first


def test_the_shipped_fonts_are_what_the_sources_make():
    for name, text in make_fonts().items():
        assert resource("assets", "fonts", name).read_text(encoding="ascii") == text, name
