"""Nothing that the player needs to read is hidden, cut short or lost against the felt."""

from dataclasses import replace

import pygame
import pytest

from tests.ui.table.tournament.arena import STEADY, YOU, Arena, form, tournament_of
from winjack.engine import DECK, Profile
from winjack.engine.house_chips import house_chips
from winjack.modes.look import STYLES, Look
from winjack.modes.tutorial import LESSONS
from winjack.session.own_system import CoachOptions
from winjack.storage.profiles import BUILT_IN, load_profile
from winjack.ui.graphics import Canvas, Pattern, art
from winjack.ui.graphics.modes import MODES, WHITE
from winjack.ui.parts.chips import draw_chips
from winjack.ui.parts.dealer import draw_bubble
from winjack.ui.parts.house_words import house_lines, pay_lines
from winjack.ui.parts.room import Wall
from winjack.ui.toolkit import Frame

SEVEN = {"table": "seven_seats"}


@pytest.fixture
def arena(tmp_path):
    arenas = []

    def arena(*entrants, game="vegas-strip"):
        arenas.append(Arena(tmp_path / f"arena{len(arenas)}", tournament_of(entrants, form(), game)))
        return arenas[-1]

    yield arena
    for each in arenas:
        each.close()


def in_every_mode(driver):
    for mode in MODES:
        driver.app.set_video(mode)
        driver.frames()
        yield mode
    driver.app.set_video("vga")


def in_every_mode_and_deck(driver):
    for four_colors in (True, False):
        driver.app.settings.four_color_deck = four_colors
        yield from ((mode, four_colors) for mode in in_every_mode(driver))


def index_of(card, size, four_colors):
    """The rank and the suit are the first two things down a card's left edge."""
    if four_colors:  # Nothing else is in the strip at its left.
        strip = card.subsurface(2, 2, {"large": 19, "medium": 13, "small": 10}[size], card.height - 5)
        ink = pygame.mask.from_threshold(strip, WHITE, (1, 1, 1, 255))
        ink.invert()
        first, *others = ink.get_bounding_rects()
        return first.unionall(others).move(2, 2)
    inked = [any(card.get_at((x, y))[:3] != WHITE for x in range(3, 9)) for y in range(card.height)]
    ends = [y for y in range(4, card.height) if inked[y - 1] and not inked[y]]
    return pygame.Rect(2, 2, 8, min([*ends[1:2], card.height * 3 // 5]) - 2)


def hidden_indices(driver):
    """Draw a frame, and compare each card's index in it with the card's own picture."""
    canvas, drawn = driver.app.canvas, []
    sizes, deck = ("large", "medium", "small"), driver.app.settings.four_color_deck
    faces = {
        id(art.card_face(canvas.mode, card, size, deck)): (card, size) for card in DECK for size in sizes
    }
    canvas.blit = lambda image, at: drawn.append((image, at)) or canvas.surface.blit(image, at)
    driver.app.draw()
    del canvas.blit
    cards = [
        (image, at, index_of(image, faces[id(image)][1], deck)) for image, at in drawn if id(image) in faces
    ]
    assert cards
    return [
        faces[id(image)]
        for image, at, index in cards
        if pygame.image.tobytes(image.subsurface(index), "RGB")
        != pygame.image.tobytes(canvas.surface.subsurface(index.move(at[0], at[1])), "RGB")
    ]


def check_indices(driver, words):
    driver.app.screen.celebrations.skip()  # Flying chips pass in a moment, but the banner stays.
    for mode in in_every_mode_and_deck(driver):
        assert words in driver.text and hidden_indices(driver) == [], mode


@pytest.mark.parametrize(
    ("cards", "keys", "words"),
    [
        ("As 9d Kh 8c", "", "Blackjack!"),
        ("Ks 9d Kh Kc", "s", "You win"),
        ("9s Td 7h Kc", "s", "You lose"),
        ("8s 7d 8h Kc 8d 8c Ks Kh Qd Qh", "p p p s s s s", "You win"),
    ],
)
def test_no_banner_hides_an_index_at_the_classic_table(start, cards, keys, words):
    driver = start(base=load_profile("spanish"), cards=cards)
    driver.game.side_stakes = {"match": 2}
    driver.press("Enter", *keys.split())
    check_indices(driver, words)


def test_no_banner_hides_an_index_with_three_hands(start):
    driver = start(base=load_profile("spanish"), cards="As Ks 8s 9d Kh Qh 8h 8c Qd Jd")
    driver.click("Add Hand")
    driver.click("Add Hand")
    driver.press("Enter", "s", "p", "s", "s")
    check_indices(driver, "You win")


@pytest.mark.parametrize("seat", [1, 2, 4])
@pytest.mark.parametrize("splits", [0, 1, 3])
def test_no_banner_hides_an_index_at_seven_seats(start, seat, splits):
    first, second = ["T"] * 7, ["T"] * 7
    first[seat - 1], second[seat - 1] = ("8", "8") if splits else ("A", "K")
    cards = " ".join([*first, "7", *second, "T", *"8K" * (splits - 1), *"KKKK"])
    driver = start(SEVEN, cards=cards)
    driver.game.seats.bets[seat - 1] = 200
    driver.press("Enter", *"p" * splits, *"s" * (splits and splits + 1))
    check_indices(driver, "You win" if splits else "Blackjack!")


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_split_hands_never_cover_the_leader_board(arena, seat):
    entrants = [*STEADY]
    entrants.insert(seat, YOU)
    table, deal = arena(*entrants, game=Profile().rules), ["T"] * 7
    deal[seat] = "2"
    table.stack(
        " ".join([*deal, "9", *deal, "T", *"2" * 16, *["3", "A", "A", "A", "A", "A", "A"], *"T" * 12])
    )
    table.settle()
    table.press("Enter")
    for key in "pppppppp" + "hhhhh":
        table.press(key)
        for mode in in_every_mode_and_deck(table):
            places = [each.rect for hands in table.view.hands for each in hands]
            assert table.view.board.rect.collidelist(places) < 0, mode
            assert "…" not in table.text and hidden_indices(table) == [], mode
    assert len(table.view.hands[seat]) == 9


@pytest.mark.parametrize("changes", [{}, SEVEN], ids=["classic", "seven"])
def test_every_index_shows_in_a_long_hand(start, changes):
    seats = 7 if changes else 1
    deal = ["T"] * seats
    deal[seats // 2] = "A"
    driver = start(changes, cards=" ".join([*deal, "2", *deal, "2", *"AAAA6AAAAAAAA", *"2222AAAAA"]))
    driver.press(*"4" * bool(changes), "Enter")
    for key in "h" * 13 + "s":
        driver.press(key)
    assert len(driver.app.canvas.card_indices) == 2 * (seats - 1) + 15 + 11
    check_indices(driver, "")


def test_the_seven_seat_table_speaks_plainly_outside_strict_1988(start):
    cards = "T T T A T T T 9  T T T 4 T T T 8"
    driver = start(SEVEN, cards=cards)
    driver.press("4", "Enter")
    for _ in in_every_mode(driver):
        assert {"Soft 15", "bet $10", "Even", "You play on credit"} <= set(driver.texts)
        assert "Total" not in driver.text and "(5)" not in driver.text
    driver = start(SEVEN, cards=cards, strict=True)
    driver.press("4", "Enter")
    assert {"15 (5)", "$10", "4 You"} <= set(driver.texts) and "bet $10" not in driver.texts


def shoe_is_whole(driver, margin=0):
    """Whether nothing is drawn over the shoe, or within so many rows under it."""
    canvas, screen = driver.app.canvas, driver.app.screen
    view = screen.layout.view
    shoe = (
        art.machine(canvas.mode, canvas.look)
        if screen.scene.machine
        else art.shoe(canvas.mode, screen.scene.shoe_fullness, canvas.look)
    )
    place = getattr(view, "layout", view).shoe
    # Side bets may touch its back, and a sign may touch the top of the shuffling machine.
    top = shoe.height // 8 * screen.scene.machine
    shown = canvas.surface.subsurface(place.x, place.y + top, place.w - 12, place.h - top)
    redrawn = shown.copy()
    redrawn.blit(shoe, (0, -top))
    foot = shoe.get_bounding_rect().move(place.topleft).inflate(0, 2 * margin)
    whole = pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(redrawn, "RGB")
    return whole and foot.collidelist(canvas.card_indices) < 0


def test_no_seats_cards_touch_the_shoe(start):
    driver = start(SEVEN, cards="T " * 16)
    driver.press("4", "Enter")
    for mode in in_every_mode(driver):
        assert shoe_is_whole(driver, margin=1), mode


@pytest.mark.parametrize("changes", [{}, SEVEN], ids=["classic", "seven"])
def test_the_dealers_explanation_is_whole_and_leaves_the_shoe_in_view(start, changes):
    deal = "T T T T T T T 9 T T T 6 T T T K" if changes else "T 9 6 K"
    driver = start(changes, cards=deal)
    driver.app.session.own_system.coach(CoachOptions("after"))
    driver.press(*"4" * bool(changes), "Enter", "d" if changes else "s")
    note = driver.app.screen.celebrations.coach_note()
    assert len(note.text) > 110
    for mode in in_every_mode(driver):
        assert note.text in driver.text and shoe_is_whole(driver), mode


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_the_tutorial_is_all_in_the_large_font_and_on_the_wall(mode):
    canvas = Canvas(mode)
    wall = Wall(canvas, Frame(canvas).client)
    for lesson in LESSONS:
        for words in (*(step.words for step in lesson.steps), lesson.moral, *lesson.other_morals.values()):
            draw_bubble(wall, words)
    assert {place.h for _, place in canvas.written} == {canvas.font.height}
    assert max(place.bottom for _, place in canvas.written) <= wall.rect.bottom


def test_a_tournament_seats_label_names_the_bet_beside_a_soft_total(arena):
    table = arena(YOU, *STEADY)
    table.stack("A T T T T T T 9 4 T T T T T T T")
    table.settle()
    table.bet(2000)
    for mode in in_every_mode_and_deck(table):
        assert {"Soft 15", "bet 2,000"} <= set(table.texts) and hidden_indices(table) == [], mode


def check_placard(driver, lines):
    for mode in in_every_mode(driver):
        assert shoe_is_whole(driver), mode
        assert {words for words, _ in lines} <= set(driver.texts) and "and more" not in driver.texts, mode
        places = [place for words, place in driver.app.canvas.written if words in dict(lines)]
        others = [place for _, place in driver.app.canvas.written]
        assert all(len(place.inflate(0, -2).collidelistall(others)) == 1 for place in places), mode


@pytest.mark.parametrize("name", [name for name in BUILT_IN if name not in ("classic", "seven-seats")])
def test_every_built_in_games_placard_is_whole(start, arena, name):
    profile = load_profile(name)
    for table in ("classic", "seven_seats"):
        driver = start(base=replace(profile, table=table))
        check_placard(driver, house_lines(profile.rules))
        for side_bet in profile.rules.side_bets.offered:
            driver.press("Tab") if table == "classic" else setattr(
                driver.app.screen.betting, "side_bet", side_bet
            )
            check_placard(driver, pay_lines(profile.rules, side_bet))
    if house_lines(profile.rules) and not profile.rules.player.switch:
        check_placard(arena(YOU, *STEADY, game=name), house_lines(profile.rules))


def contrast(one, other):
    """WCAG 2's contrast ratio."""

    def luminance(color):
        parts = (
            c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in (p / 255 for p in color)
        )
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=False))

    dim, bright = sorted((luminance(one), luminance(other)))
    return (bright + 0.05) / (dim + 0.05)


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
@pytest.mark.parametrize("style", STYLES)
def test_every_chip_shows_on_every_felt(mode, style):
    sets = (Profile().chips, house_chips(100), house_chips(1000), house_chips(10_000))
    canvas = Canvas(mode, (40, 40), Look.of(style))
    cloth = canvas.felt.cloth
    grounds = {canvas.felt.plate, *([cloth.paper] if isinstance(cloth, Pattern) else [cloth])}
    for number, color in {(n, chip.color) for chips in sets for n, chip in enumerate(chips.types)}:
        for ground in grounds:
            canvas.surface.fill(ground)
            chip = draw_chips(canvas, (20, 30), 30, number, color, 1)
            # Its outline shows if, from above and from below, most columns soon meet a clear colour.
            for rows in (range(chip.top, chip.bottom), range(chip.bottom - 1, chip.top - 1, -1)):
                clear = 0
                for x in range(chip.left, chip.right):
                    half = chip.h * (1 - (1 - ((2 * (x - chip.x) + 1) / chip.w - 1) ** 2) ** 0.5) / 2
                    pixels = [canvas.surface.get_at((x, y))[:3] for y in rows[: round(half) + 3]]
                    clear += any(contrast(pixel, ground) >= 2 for pixel in pixels)
                assert clear >= 0.6 * chip.w, (color, ground)  # The marks on its side take a third.
