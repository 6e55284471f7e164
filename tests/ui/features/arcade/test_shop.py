import pytest

from tests.ui.features.arcade.steps import Player, check_whole
from winjack.modes.arcade.run import Phase
from winjack.ui.graphics.modes import MODES


def shopper(start, *held, offers=("crown", "periscope", "ruby"), cash=50):
    player = Player(start(), *held, table=1)
    player.shop(*offers, cash=cash)
    return player, player.driver, player.run


def test_enter_never_buys_even_with_an_item_chosen(start):
    _, driver, run = shopper(start)
    driver.press("Right", "Enter")
    assert run.phase is Phase.SHOP and "B buys" in driver.text
    driver.press("Enter")
    assert run.phase is Phase.PLAYING and run.charms == [] and run.cash == 50


def test_space_does_not_buy_what_the_mouse_merely_rests_on(start):
    player, driver, run = shopper(start)
    player.point_at(driver.app.screen.spots()[0].box)
    driver.press("Space")
    assert run.phase is Phase.PLAYING and run.charms == []


def test_hurried_presses_and_clicks_do_not_skip_the_shop(start):
    for go_on in (lambda driver: driver.tap("Enter"), lambda driver: driver.click((590, 440), settle=False)):
        player = Player(start(), "rabbits-foot", "crown", "bicycle")
        player.deal("Th 9d Ks 8c")
        player.driver.press("s")
        while player.screen != "ShopScreen":
            go_on(player.driver)
            player.driver.wait(0.2)
        go_on(player.driver)
        assert player.screen == "ShopScreen"
        player.driver.close()


def test_the_worth_of_an_item_is_told_only_after_it_is_bought(start):
    _, driver, run = shopper(start)
    driver.settle()
    driver.press("Right")
    assert "→" not in driver.text
    driver.press("b")
    before, after = next(text for text in driver.texts if text.startswith("Marker worth ")).split()[2::2]
    assert [held.id for held in run.charms] == ["crown"] and float(after) > float(before)


def test_buying_selling_and_rerolling_by_mouse(start):
    player, driver, run = shopper(start, "bicycle", offers=("crown",))
    driver.click("$5")
    assert [held.id for held in run.charms] == ["bicycle", "crown"] and run.cash == 45
    price, rack = run.sell_price("bicycle"), driver.app.screen.dashboard.slot("charm", 0)
    driver.click(player.point_at(rack))
    driver.click(f"Sell ${price}")
    assert [held.id for held in run.charms] == ["crown"] and run.cash == 45 + price
    driver.click(f"Reroll ${run.reroll_price}")
    assert run.rerolls == 1


def test_a_deck_change_asks_for_a_rank_and_can_be_cancelled(start):
    _, driver, run = shopper(start, offers=("ruby",))
    driver.press("Right", "b", "Esc")
    assert run.cash == 50 and not run.gilding
    driver.press("b")
    driver.click("7×4")
    driver.click("Buy")
    assert run.gilding == {"7": ["ruby"]}


def test_a_refused_purchase_says_why(start):
    _, driver, run = shopper(start, cash=4)
    driver.press("Right", "b")
    assert "! You cannot afford it." in driver.texts and run.charms == []


@pytest.mark.parametrize("video", MODES)
def test_a_full_rack_asks_which_charm_to_sell(start, video):
    held = ["bicycle", "gavel", "bonsai", "trophy", "mirror"]
    player = Player(start(video=video), *held, table=1)
    player.shop("crown")
    driver, run = player.driver, player.run
    driver.press("Down", "b")
    check_whole(driver)
    driver.press("Enter")
    assert [each.id for each in run.charms] == held
    driver.press("b", "2")
    assert [each.id for each in run.charms] == ["bicycle", "bonsai", "trophy", "mirror", "crown"]
    assert run.cash == 50 + run.sell_price("gavel") - run.offers[0].price
