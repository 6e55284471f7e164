"""The pictures that dress the tour's tables, and its awards."""

from typing import get_args

import pygame
import pytest

from scripts.art import figure, looks
from scripts.art.badge_icons import ICONS
from scripts.art.dealers import DEALERS
from tests.ui.graphics.test_art import SIZES, colors, only, pixels
from winjack.modes.look import SCENES, STYLES
from winjack.resources import resource
from winjack.ui.graphics import BLACK, CHECKS, MODES, WHITE, Canvas, Pattern, art, modes
from winjack.ui.graphics.felts import felt_for
from winjack.ui.graphics.paint import theme
from winjack.ui.parts.room import draw_felt


@pytest.fixture(params=MODES)
def mode(request):
    return MODES[request.param]


def all_differ(pictures):
    pictures = list(map(pixels, pictures))
    return len(set(pictures)) == len(pictures)


def sheet_colors(mode):
    sheets = resource("assets", "sprites", mode.name, "looks").glob("*.png")
    return {sheet.stem: {c[:3] for c in colors(pygame.image.load(sheet)) if c[3]} for sheet in sheets}


def test_the_sheets_are_all_there_and_within_the_palette(mode):
    found = sheet_colors(mode)
    assert set(found) == set(looks.SHEETS)
    if mode.palette:
        assert set().union(*found.values()) <= set(mode.palette)


def test_the_richest_mix_of_parts_leaves_vga_colours_for_the_cards_and_the_window():
    found = sheet_colors(MODES["vga"])
    found["badges"] = set().union(*(each for name, each in found.items() if name.startswith("badge-")))
    parts = ("wall", "dealer", "emblem", "back", "boss", "star-large", "badges")
    assert (
        sum(max(len(each) for name, each in found.items() if name.startswith(p)) for p in parts) <= 256 - 96
    )


def test_every_style_differs_from_every_other_in_every_part(mode):
    def sample(style):
        canvas = Canvas(mode, (100, 60))  # too small for the emblem
        draw_felt(canvas, canvas.surface.get_rect(), style)
        return canvas.surface

    assert all_differ(map(sample, STYLES))
    assert len({felt_for(mode, style).cloth for style in STYLES}) == len(STYLES)
    for part in (art.wall, art.emblem):
        assert all_differ(part(mode, style) for style in STYLES)
        assert len({part(mode, style).size for style in STYLES}) == 1
    for size in SIZES:
        assert all_differ(art.card_back(mode, size, style) for style in STYLES)


def test_every_dealer_has_every_pose_and_mood_of_their_own(mode):
    assert all_differ(art.dealer(mode, pose, "calm", s)[0] for s in STYLES for pose in get_args(art.Pose))
    assert all_differ(art.dealer(mode, "rest", mood, s)[1] for s in STYLES for mood in get_args(art.Mood))


def test_the_houses_felt_is_that_of_1988(mode):
    assert Canvas(mode).theme == theme(mode)
    cloth = {"vga": (0, 128, 0), "ega": Pattern(CHECKS, modes.GREEN, BLACK)}.get(mode.name, BLACK)
    assert felt_for(mode, "house").cloth == cloth


def test_no_two_heats_or_medals_look_alike(mode):
    assert all_differ(art.pit_boss(mode, heat) for heat in range(art.HEATS))
    assert all_differ(art.badge(mode, icon, lit) for icon in ICONS for lit in (False, True))


@pytest.mark.parametrize("paper", [BLACK, WHITE])
@pytest.mark.parametrize("large", [False, True])
def test_a_lit_star_is_bolder_than_an_unlit_one_on_either_paper(mode, paper, large):
    def ink(lit):
        page = pygame.Surface((40, 40))
        page.fill(paper)
        page.blit(art.star(mode, lit, large))
        return 40 * 40 - only(page, paper).count()

    assert ink(True) > 1.4 * ink(False) > 0


def test_the_shipped_sheets_are_what_the_sources_make(mode):
    """Each mode checks other styles, since making them all is slow."""
    for style in SCENES[list(MODES).index(mode.name) :: len(MODES)]:
        for name in (f"wall-{style}", f"emblem-{style}", f"back-{style}", "boss", "star-small"):
            shipped = pygame.image.load(resource("assets", "sprites", mode.name, "looks", f"{name}.png"))
            assert pixels(shipped) == pixels(looks.SHEETS[name](mode)), name
        made = figure.body(mode, DEALERS[style], "deal"), figure.head(mode, DEALERS[style], "glad")
        assert list(map(pixels, art.dealer(mode, "deal", "glad", style))) == list(map(pixels, made))
