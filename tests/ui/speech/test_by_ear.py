"""Each mode is played to its end from the transcript alone. Only the checks at the end look at the game."""

import re

import pytest

from tests.touring import go_to
from winjack.modes.tour.tour import Tour
from winjack.storage.profiles import load_profile
from winjack.ui.features.tour import guide


@pytest.fixture
def from_home(listen):
    def from_home(name, **options):
        table, listener = listen(**options)
        listener.press("F9")
        listener.choose(f"^{name}, button", "Down")
        return table, listener

    return from_home


def dollars(text):
    return float(re.search(r"\$([\d,]+(?:\.\d+)?)", text)[1].replace(",", ""))


@pytest.mark.parametrize("name", ["classic", "switch", "european", "double-exposure"])
def test_free_play_until_the_money_is_gone(listen, name):
    table, listener = listen(base=load_profile(name), cut=False)
    for _ in range(400):
        if listener.hears("^Game Over"):
            break
        if listener.hears("^Enter bets"):
            listener.press("m", "Ctrl+L")
        listener.move()
    assert table.game.over and listener.hears("^Graph of your money")
    assert dollars(listener.has_heard(r"^You have \$")[0]) == 1000
    listener.check_wording()


def test_the_results_that_are_said_add_up_to_the_money_under_strict_1988(listen):
    table, listener = listen(cut=False, strict=True)
    while len(listener.has_heard("^Bet ")) < 15 or not listener.hears("next round"):
        listener.move()
    won, lost = (sum(map(dollars, listener.has_heard(f"^You {verb} "))) for verb in ("win", "lose"))
    assert dollars(listener.has_heard(r"^You have \$")[-1]) == 1000 + won - lost == table.game.worth / 100


def test_seven_seats(listen):
    table, listener = listen(base=load_profile("seven-seats"))
    assert listener.hears("^Press 1 to 7 to bet on a seat")
    listener.press("3", "5")
    while len(listener.has_heard("^In all")) < 12:
        listener.move()
    said = listener.has_heard(r"^You are ")[-1]
    net = 0 if "even" in said else dollars(said) * (1 if "up" in said else -1)
    assert 100 * net == table.game.history.net and table.game.rounds == 12
    listener.check_wording()


def test_the_tutorial(from_home):
    _, listener = from_home("Learn to Play")
    listener.play_until("That is the whole game")
    assert len(listener.has_heard(r"^Lesson \d of 8")) == 8
    assert listener.has_heard("^The best play is: Double") and listener.has_heard("^New badge: Graduate")
    listener.check_wording()


def test_the_daily_game(from_home):
    _, listener = from_home("Daily Game")
    listener.play_until("Only the first try counts")
    assert listener.has_heard("^20 of 20 rounds played") and listener.hears("of 1,?000 points|Par ")
    listener.check_wording()


def test_a_tournament(from_home):
    _, listener = from_home("Tournament")
    listener.play_until("That is the end of the tournament")
    assert listener.hears(" wins, ") and listener.hears(r"^Player is \d")
    assert listener.has_heard(r"^Tex bets \d") and listener.has_heard(" is out")
    listener.check_wording()


def test_an_arcade_run(from_home):
    table, listener = from_home("Arcade")
    listener.press("n")
    table.type("7")
    listener.press("Enter")
    for _ in range(2000):
        if listener.hears("^Play Again|starts another run"):
            break
        if listener.hears("^Shop"):
            cash = dollars(listener.hears(r"^You have \$").string)
            charms = [line for line in listener.heard if re.search(r" charm, \$", line)]
            if wanted := next((line for line in charms if dollars(line) <= cash), None):
                listener.go_to("^Press B to buy", "Down")
                listener.go_to(re.escape(wanted), "Right")
                if listener.press("b")[0].endswith("dialog"):
                    listener.press("Esc", "Esc")
            listener.press("Enter")
        elif listener.hears(r"^Key 1|\? Key 1"):
            listener.press("1")
        else:
            listener.move()
    assert table.app.screen.arcade.records.runs == 1 and listener.hears("You scored")
    listener.press("r")
    assert listener.hears("^You made the best play in") and listener.hears("^Best purchase")
    for told in ("^Bought", "^The boss of this floor is", "^Score .* of 60", " chips times ", "^Initials"):
        assert listener.has_heard(told), told
    listener.check_wording()


def play_with_top_bets(listener, until):
    for _ in range(600):
        if listener.hears(until) and not listener.hears(" dialog$"):
            return
        if listener.hears(r"Enter bets [\d,]+:"):
            listener.press("x", "Ctrl+L")
        elif listener.hears(r"^Enter bets \$"):
            listener.press("m", "Ctrl+L")
        listener.move()
    raise AssertionError("\n".join(listener.log[-60:]))


def win_star(listener, button):
    """Try one of a stop's contests again and again, until its button says that the star is won."""
    for _ in range(80):
        while listener.hears(" dialog$"):
            listener.press("Esc")
        listener.go_to(f"^{button}, button")
        if listener.hears("star: Won"):
            return
        listener.press("Enter")
        if listener.hears("^Challenges at"):
            while listener.hears("^Win a double|You have its .* medal"):  # This player never doubles.
                listener.press("Down")
            listener.press("Enter")
        before = len(listener.everything)
        play_with_top_bets(listener, r", button, star: |^New Year's Eve")
        # The star may lead straight on, to the next stop or to the ending.
        if any(re.search("deals here|^New Year's Eve", line) for line in listener.everything[before:]):
            return
    raise AssertionError("\n".join(listener.log[-60:]))


def test_the_tour_from_its_first_stop_to_its_second(from_home, monkeypatch):
    tours = []
    monkeypatch.setattr(guide, "Tour", lambda *given: tours.append(Tour(*given, seed=1988)) or tours[-1])
    _, listener = from_home("Tour")
    tours[-1].match.set_bankroll(40_000)  # Earning the fare is left to the mode's tests, which are quicker.
    listener.play_until("^Sit Down, button")
    listener.choose("^Puzzles, button")
    listener.play_until("^(Right!|Not that)")
    listener.press("Esc")
    listener.choose("^Shop, button")
    listener.choose(r"^Buy Mask, button, .* mask, to wear, \$")
    assert listener.hears("mask, to wear, Yours")
    listener.press("Esc")
    listener.choose("^Sit Down, button")
    while not listener.hears(r"^You have \$.*\.$") or not listener.has_heard("^Bet "):
        listener.move()
    listener.press("Esc")
    win_star(listener, "Challenges")
    win_star(listener, "Tournament")
    listener.choose("^Map, button")
    listener.go_to("^Stop 2 of 9", "Right")
    assert not listener.hears("not open yet")
    listener.press("Enter")
    assert listener.has_heard("^The Magnolia Belle, dialog")
    assert tours[-1].stop is tours[-1].stops[1]
    listener.check_wording()


def test_the_tour_from_its_last_stop_to_its_ending(listen, monkeypatch):
    def at_the_summit(*given):
        tour = go_to(Tour(*given, seed=1988), "summit")
        tour.match.set_bankroll(4_000_000)
        return tour

    monkeypatch.setattr(guide, "Tour", at_the_summit)
    _, listener = listen()
    listener.press("F9")
    listener.choose("^Tour, button", "Down")
    listener.play_until(", button, star: ")
    win_star(listener, "Championship")
    listener.play_until("^The End")
    assert len(listener.has_heard("^A telegram from")) == 8 and listener.has_heard("^Your rank")
    listener.check_wording()
