"""A game that an old release left is taken up where it was, and plays on as it did in that release."""

import re
from datetime import date

import pytest

from tests.driver import Driver
from tests.storage.old_folders import NAMES, copy_of, expected, rounds_in
from winjack.storage.store import Store
from winjack.ui.shell.commands import PlayDaily, PlayMode
from winjack.ui.table.layouts.classic.chip_betting import ChipBetting


def figures(texts):
    """The amounts and totals, which stay the same when a screen's wording changes."""
    found = (
        re.fullmatch(r"(?:Total (?=[-+])|Soft |bet |•)?([-+$]*\d[\d,.]*)(?: \(\d+\))?", text)
        for text in texts
    )
    return sorted(each[1] for each in found if each)


def take_up(driver, mode):
    if mode in ("tour", "tournament"):
        driver.app.do(PlayMode(mode))
    elif mode:
        driver.app.do(PlayDaily(date.fromisoformat(mode)))
    driver.settle()
    if mode == "tournament" or "Play On" in driver.texts:
        driver.press("Enter")


def without_bets(rounds):
    return [[game, number, bankroll, cards, plays] for game, number, bankroll, _, cards, plays, _ in rounds]


def progress(store):
    """In the form that `expected.json` has it."""
    badges, top_ten, tour, daily = (
        store.load(name, dict) or {} for name in ("badges", "top-ten", "tour-game", "daily-game")
    )
    return {
        "badges": sorted(badges.get("earned", ())),
        "top_ten": [[each["name"], each["end"]] for each in top_ten.get("top_ten", ())],
        "stars": {stop: stay["stars"] for stop, stay in tour.get("stays", {}).items()},
        "daily": {day: [card["rounds"], card["score"]] for day, card in daily.get("days", {}).items()},
    }


def check_table(driver, state):
    """The mode on the table has the cards and the money that the old release reported."""
    match, tournament = driver.game, getattr(driver.app.screen.mode, "tournament", None)
    found = {"can_restore": driver.app.session.can_restore}
    if tournament:
        found |= {"rounds": tournament.round, "entrants": [each.name for each in tournament.entrants]}
    else:
        found |= {
            "rounds": match.rounds,
            "game": match.id,
            "number": match.number,
            "worth": match.banks.worth,
        }
    if match.table.turn:
        situation = match.table.situation()
        found |= {"hand": " ".join(map(str, situation.cards)), "up": str(situation.up)}
    assert found == {key: state[key] for key in state.keys() - {"badges", "top_ten", "stars", "daily"}}


def would_deal_again(screen):
    """In the old releases, Enter after a result only cleared the table, as Tab does now."""
    return isinstance(getattr(screen, "betting", None), ChipBetting) and screen.mode.settled


def check_play(driver, old, name):
    # The first release drew its tables differently, so only its history can be compared.
    same_screens = name.startswith("1212f8a")
    store = driver.app.session.store
    take_up(driver, old["open"])
    assert not driver.dialog
    check_table(driver, old["state"])
    if not store.user.key:  # A second copy showed the first one's badges, which were never its own.
        assert all(value == old["state"].get(key, type(value)()) for key, value in progress(store).items())
    assert not same_screens or figures(driver.texts) == figures(old["shown"])
    for key in old["keys"]:
        driver.wait(0.6)
        driver.press("Tab" if key == "Enter" and would_deal_again(driver.app.screen) else key)
    assert not same_screens or figures(driver.texts) == figures(old["shown_after"])
    assert store.flush()
    if name.startswith("ffad949/seven-seats"):  # Its computer players never changed their bets.
        assert without_bets(rounds_in(store.path)) == without_bets(old["history_after"])
    else:
        assert rounds_in(store.path) == old["history_after"]


@pytest.mark.parametrize("name", NAMES)
def test_it_plays_on_with_the_same_cards_and_money(tmp_path, name):
    driver = Driver(copy_of(name, tmp_path / "data"))
    try:
        check_play(driver, expected(name), name)
    finally:
        driver.close()


@pytest.mark.parametrize("name", [name for name in NAMES if "copy" in expected(name)])
def test_a_second_copys_game_plays_on_as_another_user(tmp_path, name):
    folder = copy_of(name, tmp_path / "data")
    Store(folder, "Player 2").close()
    driver = Driver(folder)
    try:
        check_play(driver, expected(name)["copy"], name)
    finally:
        driver.close()
