from collections import Counter
from itertools import product

import pygame
import pytest

from tests.ui.table.seven.deals import deal
from winjack.ui.graphics import art
from winjack.ui.graphics.modes import MODES
from winjack.ui.parts.cards import index_height

EIGHTS = {f"s{seat}": "8 8" for seat in range(1, 8)}


def shows_whole(table, text, within):
    """Whether this text is in a part of the frame, with nothing drawn over it."""
    canvas = table.app.canvas
    for words, place in canvas.written:
        if words in (text, f"bet {text}", f"•{text}") and within.inflate(2, 2).contains(place):
            face = canvas.font if place.h == canvas.font.height else canvas.small
            glyphs = pygame.mask.from_surface(face.render(words, (0, 0, 0)))
            pixels = {
                (glyphs.get_at((x, y)), tuple(canvas.surface.get_at((place.x + x, place.y + y))))
                for x in range(place.w)
                for y in range(place.h)
            }
            return len(pixels) == len({color for _, color in pixels}) == 2
    return False


@pytest.mark.parametrize("video", MODES)
@pytest.mark.parametrize("strict", [False, True])
def test_seven_seats_with_four_hands_each(seven, video, strict):
    table = seven(
        keys="1234567", cards=deal("T 6", then="8 8 8 T 9 7 " * 7 + "5", **EIGHTS), video=video, strict=strict
    )
    table.press("Enter")
    for seat in range(7):
        table.press("p", "p", "p")
        for hand, total in enumerate(("17", "15", "18", "16")):
            place = table.app.screen.layout.view.hands[seat][hand].rect
            assert shows_whole(table, total, place) and shows_whole(table, "$10", place)
            table.tap("s")
            table.wait(0.6)
    view = table.app.screen.layout.view
    places = [place for hands in view.hands for place in hands]
    rects = [place.rect for place in places] + [view.layout.dealer]
    rects += [view.layout.tray, view.layout.shoe] * strict  # with a dealer there is less height
    assert len(places) == 28 and all(len(rect.collidelistall(rects)) == 1 for rect in rects)
    whole = [place for place in places if place.rect.h >= art.card_size(MODES[video], "small")[1]]
    # On 200 rows the dealer takes the height of one or two hands at the middle seats, which show their tags.
    assert len(whole) == 28 if strict or not video.startswith("cga") else len(whole) >= 21
    assert table.texts.count("Lost") == 28 and "…" not in table.text
    table.check_picture()
    for keys in (["F3"], ["Esc", "Alt+O", "b"]):
        table.press(*keys)
        table.check_picture()
        assert "…" not in table.text


@pytest.mark.parametrize("video", ["vga", "cga-mono"])
def test_ten_hands_in_yen_keep_the_one_in_play_open(seven, video):
    changes = {"player.max_hands": 10, "chips.currency": "JPY", "chips.currency_units_per_chip_unit": 50_000}
    table = seven(changes, keys="2", cards=deal(s2="8 8", then="8 3 " * 8 + "3 3"), video=video)
    table.press("Enter", *"p" * 9)
    for hand in range(10):
        places = table.app.screen.layout.view.hands[1]
        assert len(places) == 10 and table.app.screen.layout.view.layout.seats[1].room.contains(
            places[0].rect
        )
        assert places[hand].size and shows_whole(table, "11", places[hand].rect)
        assert shows_whole(table, "¥100,000", places[hand].rect)
        table.press("s")
    table.click(table.app.screen.layout.view.hands[1][5].rect)
    assert table.app.screen.layout.view.hands[1][5].size


@pytest.mark.parametrize("video", MODES)
@pytest.mark.parametrize("cards", [8, 12])
def test_every_index_of_a_long_hand_shows(seven, video, cards):
    draws = ["Ah", "Ad", "Ac", "As", "Ah", "Ad", "2c", "2d", "Ac", "As"][: cards - 2]
    table = seven({"shoe.decks": 8}, keys="4", cards=deal(s4="2s 2h", then=" ".join(draws)), video=video)
    table.press("Alt+O", "o", "Enter", *"h" * len(draws))
    mode, place = table.app.canvas.mode, table.app.screen.layout.view.hands[3][0]
    seen = table.app.canvas.surface.subsurface(place.rect)
    found = Counter()
    for card in set(hand := table.app.screen.scene.seats[3].hands[0].cards):
        size = art.index_width(mode, place.size) - 3, index_height(table.app.canvas) - 3
        index = pygame.image.tobytes(art.card_face(mode, card, place.size).subsurface((2, 2), size), "RGB")
        for corner in product(range(seen.width - size[0]), range(seen.height - size[1])):
            found[card] += pygame.image.tobytes(seen.subsurface(corner, size), "RGB") == index
    assert len(hand) == cards and found == Counter(hand)


def frames_in_six_seconds(table):
    before = table.loop.frames_drawn
    for _ in range(60):
        table.wait(0.1)
    return table.loop.frames_drawn - before


def test_the_hand_blinks_gently_or_not_at_all(seven):
    table = seven(keys="1", cards=deal(), strict=True)
    assert frames_in_six_seconds(table) == 0
    table.press("Enter")
    assert 6 <= frames_in_six_seconds(table) <= 24
    table.press("Alt+O", "o")
    assert frames_in_six_seconds(table) == 0


def test_points_can_be_hidden(seven):
    table = seven(keys="1", cards=deal())
    table.press("Enter")
    assert table.texts.count("19") == 7 and "8" in table.texts
    table.press("Alt+O", "p")
    assert not {"19", "8"} & set(table.texts) and table.texts.count("$10") == 6


def test_the_dealers_blackjack_is_named_when_it_beats_a_21(seven):
    table = seven(keys="1", cards=deal("A T", s1="6 5", then="T"))
    table.press("Enter")
    assert "Blackjack" not in table.texts
    table.press("h")
    assert "Blackjack" in table.texts and "You lose $10" in table.texts
