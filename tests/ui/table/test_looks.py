"""Both tables wear the look that their screen asks for."""

from itertools import chain

import pygame
import pytest

from winjack.modes.cast import dealer_of
from winjack.modes.look import SCENES, Look
from winjack.storage.profiles import load_profile
from winjack.ui.graphics import MODES, art

TABLES = pytest.mark.parametrize("game", ["classic", "seven-seats"])


def picture(table):
    table.app.draw()
    return pygame.image.tobytes(table.app.canvas.surface, "RGB")


def dress(table, monkeypatch, look):
    monkeypatch.setattr(type(table.app.screen), "look", look, raising=False)
    table.app.redraw()
    table.frames()


def dealt(start, game, **options):
    table = start(base=load_profile(game), **options)
    table.press("Enter")
    assert table.game.round
    return table


@TABLES
@pytest.mark.parametrize("part", Look._fields)
def test_each_part_of_a_look_shows_and_leaves_no_trace(start, monkeypatch, game, part):
    table = dealt(start, game)
    table.app.screen.celebrations.dealer_remarks.hush()
    house = picture(table)
    dress(table, monkeypatch, Look(**{part: "neon"}))
    table.app.screen.celebrations.dealer_remarks.hush()
    assert picture(table) != house
    dress(table, monkeypatch, Look())
    assert picture(table) == house


def test_free_play_keeps_its_felt_and_strict_1988_ignores_it(start):
    table, strict = start(), start(strict=True)
    before = picture(strict)
    for each in (table, strict):
        each.app.settings.felt = each.app.settings.card_back = "pier"
    assert picture(strict) == before
    table.app.draw()
    assert table.app.canvas.look == Look(felt="pier", back="pier")


def test_the_shoe_holds_the_cards_in_use(start):
    mode = start().app.canvas.mode
    shoes = [art.shoe(mode, 1, look) for look in (Look(), Look(back="pier"), Look(felt="pier"))]
    assert len({pygame.image.tobytes(shoe, "RGBA") for shoe in shoes}) == 3


def test_a_dealer_on_tour_greets_the_player_in_their_own_words(start, monkeypatch):
    table = start()
    dress(table, monkeypatch, Look(dealer="saloon"))
    assert table.app.screen.celebrations.dealer_remarks.remark in dealer_of("saloon").lines["welcome"]
    dress(table, monkeypatch, Look())
    assert not table.app.screen.celebrations.dealer_remarks.remark


@TABLES
@pytest.mark.parametrize("mode", MODES)
def test_every_style_keeps_to_the_palette(start, monkeypatch, game, mode):
    table = dealt(start, game, video=mode)
    for style in SCENES:
        dress(table, monkeypatch, Look(style, style, style, style))
        table.check_picture()


@pytest.mark.parametrize("mode", ["vga", "ega", "cga", "hercules"])
def test_every_dealers_remarks_fit_the_bubble(start, mode):
    table = start(video=mode)
    dealer_remarks, view, canvas = (
        table.app.screen.celebrations.dealer_remarks,
        table.app.screen.layout.view,
        table.app.canvas,
    )
    for line in chain(*(lines for style in SCENES for lines in dealer_of(style).lines.values())):
        dealer_remarks._remark, dealer_remarks._said_at = line, table.now
        canvas.written.clear()
        table.app.screen.celebrations.draw_over(view.wall, (0, 0))
        assert table.text == line and all(map(canvas.small.has, line))
        assert all(view.wall.rect.clip(view.area).contains(at) for _, at in canvas.written), line
