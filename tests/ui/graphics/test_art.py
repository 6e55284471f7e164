import struct

import pygame
import pytest

from scripts.art import cards, dealer, four_colors, furniture, players, room, signs
from scripts.art.inks import surface
from winjack.engine.cards import DECK, Card, parse_cards
from winjack.resources import resource
from winjack.ui.graphics import art
from winjack.ui.graphics.modes import BLACK, LIGHT_MAGENTA, MODES, SIXTEEN, WHITE

SIZES = ("large", "medium", "small")


@pytest.fixture(params=MODES)
def mode(request):
    return MODES[request.param]


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def colors(picture):
    return {tuple(struct.pack("I", value)) for value in set(memoryview(pixels(picture)).cast("I"))}


def only(picture, color):
    return pygame.mask.from_threshold(picture, color, (1, 1, 1, 255))


def test_every_pixel_is_clear_or_in_the_palette(mode):
    sheets = list(resource("assets", "sprites", mode.name).glob("*.png"))
    found = set().union(*(colors(pygame.image.load(sheet)) for sheet in sheets))
    assert {color[3] for color in found} == {0, 255}
    opaque = {color[:3] for color in found if color[3]}
    assert len(opaque - set(mode.palette or SIXTEEN)) <= (0 if mode.palette else 40)


@pytest.mark.parametrize("size", SIZES)
def test_cards_are_outlined_and_rounded(mode, size):
    width, height = art.card_size(mode, size)
    for card in (*(art.card_face(mode, card, size) for card in DECK), art.card_back(mode, size)):
        assert card.get_size() == (width, height)
        assert {card.get_at((x, y)).a for x in (0, width - 1) for y in (0, height - 1)} == {0}
        edges = (0, height // 2), (width - 1, height // 2), (width // 2, 0), (width // 2, height - 1)
        assert all(card.get_at(edge) == (*BLACK, 255) for edge in edges)


@pytest.mark.parametrize("size", SIZES)
def test_the_index_strip_alone_tells_every_card_apart(mode, size):
    strip = 0, 0, art.index_width(mode, size), art.card_size(mode, size)[1]
    shapes = {
        pixels(only(art.card_face(mode, card, size).subsurface(strip), WHITE).to_surface()) for card in DECK
    }
    assert len(shapes) == 52


@pytest.mark.parametrize("size", SIZES)
def test_cards_look_the_same_shape_at_4_to_3(mode, size):
    width, height = art.card_size(mode, size)
    assert (width * 4 / mode.size[0]) / (height * 3 / mode.size[1]) == pytest.approx(0.75, abs=0.025)


def test_a_number_card_has_that_many_pips(mode):
    left = art.index_width(mode)
    width, height = art.card_size(mode)
    for card in parse_cards("2s 3s 4s 5s 6s 7s 8s 9s Ts"):
        field = art.card_face(mode, card).subsurface(left, 1, width - 2 * left, height - 2)
        assert len(only(field, BLACK).connected_components()) == card.value


@pytest.mark.parametrize("size", ["large", "medium"])
def test_court_cards_are_double_ended(mode, size):
    for card in DECK:
        if card.rank in "JQK":
            face = art.card_face(mode, card, size)
            assert pixels(pygame.transform.rotate(face, 180)) == pixels(face), card


@pytest.mark.parametrize("card", parse_cards("3c 3d 3h 3s"), ids=str)
def test_red_pips_are_hollow_only_in_black_and_white(mode, card):
    face = art.card_face(mode, card)
    hollow = face.get_at(face.get_rect().center)[:3] == WHITE
    assert hollow == (card.suit in "dh" and mode.mono)


@pytest.mark.parametrize("size", SIZES)
def test_cga_outlines_its_pale_red_in_black(size):
    face = art.card_face(MODES["cga"], Card("9", "h"), size)
    inside = face.subsurface(face.get_rect().inflate(-6, -4))
    assert only(inside, BLACK).count() > only(inside, LIGHT_MAGENTA).count() / 4 > 0


def test_a_card_without_a_suit_is_a_spade(mode):
    assert art.card_face(mode, Card("Q")) is art.card_face(mode, Card("Q", "s"))


@pytest.mark.parametrize("holder", [art.shoe, art.discard_tray])
def test_the_holders_show_how_full_they_are(mode, holder):
    assert len({pixels(holder(mode, level)) for level in (0, 0.001, 0.25, 0.5, 0.75, 1)}) == 6
    assert holder(mode, -1) is holder(mode, 0)
    assert holder(mode, 2) is holder(mode, 1)
    assert holder(mode, 1).get_size() == pytest.approx((13 * mode.cell[0], 5 * mode.cell[1]), abs=1)


def test_message_icons_differ_and_are_black_and_white(mode):
    icons = [art.message_icon(mode, kind) for kind in ("note", "question", "warning")]
    assert len(set(map(pixels, icons))) == 3
    assert {color[:3] for icon in icons for color in colors(icon)} == {BLACK, WHITE}


def test_the_icon_files_are_whole():
    assert art.icon(64).get_size() == (64, 64)
    ico = resource("assets", "sprites", "icon.ico").read_bytes()
    count = struct.unpack_from("<H", ico, 4)[0]
    entries = list(struct.iter_unpack("<B7xII", ico[6 : 6 + 16 * count]))
    assert {width for width, _, _ in entries} >= {16, 32, 48, 0}
    assert all(ico[at : at + length].startswith(b"\x89PNG") for _, length, at in entries)
    icns = resource("assets", "sprites", "icon.icns").read_bytes()
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))


def test_the_shipped_sheets_are_what_the_sources_make(mode):
    """A sample of each sheet, since making them all takes several seconds."""
    pairs = [
        (art.shoe(mode, 0.5), furniture.shoe(mode, 0.5)),
        (art.discard_tray(mode, 0.5), furniture.tray(mode, 0.5)),
        (art.message_icon(mode, "question"), signs.message_icon(mode, "question")),
        (art.logo(mode), signs.logo(mode)),
        (art.emblem(mode), room.emblem(mode)),
        (art.wall(mode), room.wall(mode)),
        (art.face(mode, "granny", "glad"), players.face(mode, "granny", "glad")),
        *zip(
            art.dealer(mode, "deal", "blink"),
            (dealer.body(mode, "deal"), dealer.head(mode, "blink")),
            strict=True,
        ),
    ]
    for size in SIZES:
        pairs.append((art.card_back(mode, size), cards.card_back(mode, size)))
        pairs += [
            (art.card_face(mode, card, size), cards.card_face(mode, card, size))
            for card in parse_cards("As Td Qc Kh")
        ]
        pairs += [
            (art.card_face(mode, card, size, four_colors=True), four_colors.card_face(mode, card, size))
            for card in parse_cards("As Td Qc 8h")
        ]
    assert all(pixels(shipped) == pixels(surface(made, mode)) for shipped, made in pairs)
