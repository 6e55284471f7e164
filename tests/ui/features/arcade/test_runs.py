import subprocess
import sys
from itertools import count

import pytest

from tests.driver import pygame
from tests.ui.features.arcade.steps import Player, check_whole
from winjack.modes.arcade import rules
from winjack.modes.arcade.bots import BOTS
from winjack.modes.arcade.catalog import built_in_catalog
from winjack.modes.arcade.run import Phase, Run
from winjack.ui.features.arcade.cabinet import IDLE_SECONDS
from winjack.ui.shell.commands import Do, PlayMode


def play_from_the_home_screen(driver, bot):
    """Play the first run that the bot wins, by keys alone, and enter the initials ZED."""
    for number in count(1):
        trial = Run.begin(built_in_catalog(), number)
        if list(bot.moves(trial)) and trial.won:
            break
    driver.app.do(Do.TITLE)
    driver.press("a", "n")
    driver.type(str(number))
    driver.press("Enter")
    player, screens = Player(driver, number=number), set()
    while player.run.phase is not Phase.WON:
        screens.add(player.screen)
        player.make(bot.move(player.run))
    assert screens >= {"TowerScreen", "TableScreen", "PayoutScreen", "ShopScreen", "BossScreen"}
    assert "YOU BROKE THE BANK" in driver.texts and player.run.total_score == trial.total_score
    driver.press("Enter")
    driver.type("zed")
    driver.press("Enter", "s")
    assert "ZED" in driver.texts and f"{trial.total_score:,}" in driver.texts
    driver.press("Esc", "r")
    assert "Costliest plays" in driver.texts
    check_whole(driver)
    driver.press("Esc", "Esc", "Esc")
    assert f"Best run {trial.total_score:,}" in driver.texts


def test_from_the_home_screen_to_the_ending(start, monkeypatch):
    """The targets are low, to keep it quick."""
    monkeypatch.setattr(rules, "TARGETS", (10,) * rules.TABLES)
    play_from_the_home_screen(start(), BOTS["random"]())


@pytest.mark.slow
def test_the_expert_plays_the_real_tower_from_the_home_screen_to_the_ending(start):
    play_from_the_home_screen(start(), BOTS["expert"]())


def test_enter_alone_always_leads_to_a_dealt_hand_and_buys_nothing(start):
    driver = start()
    driver.app.do(PlayMode("arcade"))
    arcade, runs, screens, enters = driver.app.screen.arcade, [], set(), 0
    while len(runs) < 2:
        screens.add(type(driver.app.screen).__name__)
        if arcade.run and arcade.run.match.table.turn:
            runs += [] if runs and runs[-1] is arcade.run else [arcade.run]
            driver.press("s")
            enters = 0
        else:
            rounds = arcade.run and (arcade.run.table, arcade.run.deals)
            driver.press("Enter")
            enters = enters + 1 if rounds == (arcade.run and (arcade.run.table, arcade.run.deals)) else 0
            assert enters < 4
    assert {move.split()[0] for move in runs[0].moves} == {"go_on", "play"}
    assert screens >= {"CabinetScreen", "LifeLostScreen", "InitialsScreen", "ResultScreen"}


def test_a_restart_comes_back_to_the_same_hand_and_the_same_shop(start):
    player = Player(start())
    driver, bot = player.driver, BOTS["random"]()
    for reached in (lambda run: run.match.table.turn, lambda run: run.phase is Phase.SHOP):
        while not reached(player.run):
            player.make(bot.move(player.run))
        driver.settle()
        before = driver.texts
        driver.restart()
        driver.app.do(PlayMode("arcade"))
        driver.settle()
        assert driver.texts == before
        player.run = getattr(driver.app.screen, "run", None) or driver.app.screen.layout.run


def test_another_number_asks_before_it_ends_the_waiting_run(start):
    player = Player(start())
    player.driver.press("Esc", "n")
    player.driver.type("77")
    player.driver.press("Enter", "Enter")
    assert player.arcade.run is player.run
    player.driver.press("Esc", "n")
    player.driver.type("77")
    player.driver.press("Enter", "g")
    assert player.arcade.run.number == 77


@pytest.mark.parametrize("text", ["", "-1", "1.5", "²", "9" * 20])
def test_a_bad_number_is_refused(start, text):
    driver = start()
    driver.app.do(PlayMode("arcade"))
    driver.press("n")
    driver.dialog.focus.set_text(text)
    driver.press("Enter")
    assert "whole number" in driver.dialog.text and not driver.app.screen.arcade.run


def test_the_daily_run_has_a_line_to_share(start, monkeypatch):
    driver, copied = start(), []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver.app.do(PlayMode("arcade"))
    driver.press("d", "Alt+F", "g", "g", "c")
    assert copied[0].startswith(f"WinJack Neon Tower {driver.app.session.now().date()}: ")


def test_a_bot_plays_at_an_idle_cabinet_and_leaves_no_trace(start):
    driver = start()
    driver.app.do(PlayMode("arcade"))
    driver.wait(IDLE_SECONDS + 1)
    run = driver.app.screen.layout.run
    while len(run.moves) < 4 and "HIGH SCORES" not in driver.texts:
        driver.settle()
    assert len(run.moves) > 1
    # If the bot has cleared its table, the scores have just come up and would ignore an early Enter.
    driver.wait(0.4)
    driver.press("Enter")
    assert "Start" in driver.texts and driver.app.session.store.peek("arcade") is None


def test_the_flag_starts_a_numbered_run_and_leaves_free_play_alone(start, tmp_path, monkeypatch):
    from winjack.cli import main
    from winjack.ui.shell.loop import Loop

    seen = []

    def look(loop, after_first_frame):
        loop.step()
        after_first_frame()
        seen.append((loop.window.screen.arcade.run.number, loop.window.session.game.number))

    driver = start(seed=5)
    driver.close()
    monkeypatch.setenv("WINJACK_HOME", str(driver.folder))
    monkeypatch.setattr(Loop, "run", look)
    assert main(["--arcade", "--seed", "1988", "--mute"]) == 0
    assert seen == [(1988, 5)]


def test_the_other_modes_start_without_the_arcade(tmp_path):
    script = f"""
import sys
from pathlib import Path
from tests.driver import Driver, profile_with
from winjack.ui.shell.commands import Do
driver = Driver(Path({str(tmp_path)!r}), profile_with())
driver.app.do(Do.TITLE)
driver.frames()
assert "Arcade" in driver.texts
assert [name for name in sys.modules if "arcade" in name] == []
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
