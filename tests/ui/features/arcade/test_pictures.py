import pytest

from scripts.art import arcade as sources
from tests.driver import pygame
from tests.ui.features.arcade.steps import WINNING_20, Player, check_whole
from winjack.modes.arcade.catalog import built_in_catalog
from winjack.modes.arcade.run import Phase
from winjack.ui.features.arcade.pictures import STAND_IN, boss_picture, item_picture, names_on
from winjack.ui.graphics.canvas import mnemonic
from winjack.ui.graphics.modes import MODES

ITEMS = [item for item in built_in_catalog().items.values() if item.kind != "level"]


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_every_item_and_boss_has_a_picture_of_its_own(mode):
    pictures = {pixels(item_picture(mode, STAND_IN)), pixels(boss_picture(mode, STAND_IN))}
    for item in ITEMS:
        picture = pixels((boss_picture if item.kind == "boss" else item_picture)(mode, item.picture))
        assert picture not in pictures, item.id
        pictures.add(picture)


@pytest.mark.parametrize(("first", "mode"), list(enumerate(MODES.values())), ids=MODES)
def test_the_shipped_pictures_are_what_the_sources_make(first, mode):
    """Each is checked in one mode."""
    for sheet, shipped, made in (
        ("items", item_picture, sources.item),
        ("bosses", boss_picture, sources.boss),
    ):
        assert names_on(sheet) == list(sources.drawings(sheet))
        for name in names_on(sheet)[first :: len(MODES)]:
            assert pixels(shipped(mode, name)) == pixels(made(mode, name)), name


@pytest.mark.parametrize("video", MODES)
@pytest.mark.parametrize("table", [2, 500])
def test_every_screen_is_whole_however_large_the_scores(start, video, table):
    player = Player(start(video=video), "bonsai", "mirror", "trophy", "snowball", "tape-measure", table=table)
    driver, run = player.driver, player.run
    run.total_score = run.best_hand = run.target
    run.charms[2] = run.charms[2]._replace(count=run.target)

    def look_after(*keys):
        for key in keys:
            driver.press(key)
            check_whole(driver)
            for menu in driver.app.screen.menus():
                letters = [mnemonic(item.label) for item in menu.items() if item and "&" in item.label]
                assert len(letters) == len(set(letters))

    player.stack(WINNING_20)
    look_after("t", "Esc", "v", "Esc", "Enter", *["Right"] * 11, "Esc", "s", "Enter")
    assert run.phase is Phase.CLEARED
    look_after("Enter", "Right", "b")
    player.guide.finish_run()
    look_after("Right", "Enter", "Right", "s", "Esc", "Esc", "c")


@pytest.mark.parametrize("video", ["cga", "hercules"])
def test_every_explanation_fits(start, video):
    player = Player(start(video=video), table=2)
    for item in ITEMS:
        if item.kind == "boss":
            player.run.bosses = [item.id] * 5
            player.run.phase = Phase.READY
            player.guide.show_run()
        elif item.kind != "deck":
            player.run.phase = Phase.SHOP
            player.shop(item.id)
        player.driver.frames()
        assert [text for text in player.driver.texts if text.endswith("…")] == [], item.id
        assert item.kind == "deck" or item.text in player.driver.text
