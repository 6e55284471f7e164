"""Nothing flashes more than three times a second, and the option takes the flashing and shaking away.

Each scene is played through the real loop and measured frame by frame, mostly in CGA, which has the fewest
pixels and the strongest contrasts.
"""

from random import Random

import pygame
import pytest

from tests.flashes import MOST_AREA, MOST_TRANSITIONS, FlashMeter, watch
from tests.touring import go_to
from tests.ui.features.arcade.steps import Player
from winjack.ui.features.arcade import attract
from winjack.ui.features.arcade.cabinet import IDLE_SECONDS
from winjack.ui.parts.toast import Toast
from winjack.ui.shell.commands import Do, PlayMode

WIN, LOSS, BLACKJACK = "T 9 T 8 ", "T T 7 9 ", "A 9 K 8 "
SEVEN = {"table": "seven_seats"}


@pytest.fixture(params=[False, True], ids=["as usual", "no flashing"])
def no_flashing(request):
    return request.param


@pytest.fixture
def begin(start, no_flashing, monkeypatch):
    # A new badge would come and go in the middle of a measurement.
    monkeypatch.setattr(Toast, "tick", lambda _: False)

    def begin(changes=None, video="cga", **options):
        driver = start(changes, video=video, **options)
        driver.app.settings.no_flashing = no_flashing
        driver.app.redraw()
        driver.frames()
        return driver

    return begin


def check_lights(meter, no_flashing):
    """Where nothing moves, not one pixel flashes too often, and with the option none changes at all."""
    assert meter.transitions == 0 if no_flashing else 2 <= meter.transitions <= MOST_TRANSITIONS


def check_celebration(meter, no_flashing):
    """Flying chips and cards pass even the stricter measure, and with the option the picture is still."""
    assert meter.transitions == 0 if no_flashing else 0 < meter.flicker < MOST_AREA


def check_play(meter, no_flashing):
    """Cards come and go. With the option they do not slide, so that not one pixel flashes too often."""
    assert meter.transitions > 0 and meter.area < MOST_AREA
    assert not no_flashing or meter.transitions <= MOST_TRANSITIONS


@pytest.mark.parametrize(
    ("colors", "size", "frames_each", "fails"),
    [
        (("black", "white"), 16, 7, True),
        (("black", "white"), 16, 10, False),  # This makes just three flashes a second.
        (("black", "white"), 14, 7, False),  # This covers less than a quarter of 30 by 30 pixels.
        (("#F0F0F0", "white"), 16, 7, False),
        (("#AA0000", "black"), 16, 7, True),  # The change in luminance is small, but it is a red flash.
    ],
)
def test_the_meter_keeps_to_the_standards_limits(colors, size, frames_each, fails):
    screen = pygame.Surface((90, 90))
    meter = FlashMeter(screen)
    for frame in range(120):
        screen.fill(colors[frame // frames_each % 2], (40, 40, size, size))
        meter.add(screen)
    assert (meter.area > MOST_AREA, meter.flicker > MOST_AREA) == (fails, fails)


def test_a_blackjacks_lights(begin, no_flashing):
    table = begin(cards=BLACKJACK)
    table.tap("Enter")
    check_lights(watch(table, 2), no_flashing)
    assert "Blackjack!" in table.text


def test_a_records_fountain_and_cascade(begin, no_flashing):
    table = begin(cards=(WIN + LOSS) * 5 + WIN)
    table.press(*["Enter", "s", "Tab"] * 10, "m", "Enter")
    table.app.set_video("vga")  # Here they flicker most.
    table.tap("s")
    check_celebration(watch(table, 3), no_flashing)
    assert {"You win  +$500.00", "New record: your biggest win!"} <= set(table.texts)


def test_the_title_is_still(begin):
    table = begin()
    table.app.do(Do.TITLE)
    table.frames()
    assert watch(table, 6).transitions == 0


def test_the_outline_of_the_hand_in_play(begin, no_flashing):
    table = begin(SEVEN, cards="T " * 16)
    table.press("4", "Enter")
    check_lights(watch(table, 6), no_flashing)


def test_the_cabinet_and_its_attract_mode(begin, no_flashing, monkeypatch):
    monkeypatch.setattr(attract, "Random", lambda: Random(1))
    table = begin(speed="normal")
    table.app.do(PlayMode("arcade"))
    table.frames()
    check_lights(watch(table, 3), no_flashing)
    assert "PRESS ENTER" in table.texts
    table.wait(IDLE_SECONDS)
    check_play(watch(table, 7), no_flashing)
    assert "DEMONSTRATION" in table.text


@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_an_arcade_hand_that_clears_the_table(begin, no_flashing, speed):
    player = Player(table := begin(), "rabbits-foot", "crown", "bicycle")
    player.deal("2h 9d 3s 8c 2d 4c 3h 6s")
    table.press(*"hhhh")
    table.settle()
    # The key waits for the first measured frame, since at instant speed that frame has the whole change.
    table.app.settings.speed, table.bursts = speed, True
    table.tap("s")
    meter = watch(table, 4)
    check_play(meter, no_flashing)
    assert meter.flicker < MOST_AREA and "Collect" in table.texts


def test_the_arcade_shakes_slowly_or_not_at_all(begin, no_flashing):
    player = Player(table := begin(), "rabbits-foot", "crown", "bicycle")
    player.deal("Th 9d Ks 8c")
    table.tap("s")
    table.frames()
    rule = table.app.canvas.surface.subsurface(table.find("Ahead: The Bouncer"))
    check_lights(watch(table, 1, rule), no_flashing)


def test_the_option_takes_no_word_from_the_arcades_count(start):
    def words(no_flashing):
        player = Player(table := start(video="cga"), "rabbits-foot", "crown", "bicycle")
        player.deal("Th 9d Ks 8c")
        table.settle()
        table.app.settings.speed, table.app.settings.no_flashing = "fast", no_flashing
        table.tap("s")
        seen = set()
        while table.app.screen.busy:
            table.frames()
            seen.update(table.texts)
        table.settle()  # The solver's new figures come with the count's last frame, or just after it.
        seen.update(table.texts)
        return {text for text in seen if not (text.startswith("~") or text.replace(",", "").isdigit())}

    assert words(True) >= words(False) >= {"+10", "You win!"}


def test_the_tours_finale(begin, no_flashing):
    table = begin()
    table.app.do(PlayMode("tour"))
    trip = table.app.screen._trip
    go_to(trip.tour, "summit")
    trip.go("ending")
    table.frames()
    check_celebration(watch(table, 3), no_flashing)
    check_lights(watch(table, 2), no_flashing)
    assert "CHAMPION OF THE WORLD" in table.texts


@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_autoplay(begin, no_flashing, speed):
    table = begin(SEVEN, speed=speed)
    table.settle()
    table.click("Autoplay")
    table.tap("n")
    meter = watch(table, 2.5)
    check_play(meter, no_flashing)
    assert meter.flicker < MOST_AREA


def test_a_shuffle_and_a_deal(begin, no_flashing):
    table = begin(speed="normal", cut=False)
    for _ in range(2):
        table.tap("Enter")
        check_play(watch(table, 1.7), no_flashing)


def test_the_bus_ride_and_the_arrival(begin, no_flashing):
    table = begin(speed="fast")
    table.app.do(PlayMode("tour"))
    trip = table.app.screen._trip
    go_to(trip.tour, "saloon")
    trip.go("map")
    table.settle()
    while table.dialog:
        table.press("Enter")
    table.app.screen.chosen = trip.tour.stops[1]
    table.tap("g")
    check_play(watch(table, 2.5), no_flashing)
    assert trip.tour.stop is trip.tour.stops[1]
