from tests.driver import pygame
from tests.ui.features.arcade.steps import WINNING_20, Player


def test_a_button_that_goes_away_while_the_mouse_holds_it_does_nothing(start):
    player = Player(driver := start(), table=12)
    player.deal(WINNING_20)
    driver.press("s")
    pos = driver.window_pos(driver.find("Deal").center)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=1)
    driver.press("Enter")
    moves = list(player.run.moves)
    driver.post(pygame.MOUSEBUTTONUP, pos=pos, button=1)
    assert player.run.moves == moves and driver.game.table.turn
