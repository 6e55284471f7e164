"""Counts the presses in 100 rounds of every mode: one for each decision and one for each round."""

from collections import Counter
from datetime import date, timedelta

import pytest

from tests.touring import best_play, key_for
from winjack.engine import Phase
from winjack.storage.profiles import load_profile
from winjack.ui.shell.commands import Do, PlayDaily, PlayMode
from winjack.ui.table.screen import TableScreen

ROUNDS = 100
INFINITE = {"shoe.decks": "infinite"}


def free_play(driver, visit):
    pass


def seven_seats(driver, visit):
    driver.press("4")


def tour(driver, visit):
    driver.app.do(PlayMode("tour"))


def daily(driver, visit):
    driver.app.do(PlayDaily(date(1988, 7, 4) + timedelta(weeks=visit)))


def practice(driver, visit):
    driver.app.do(Do.PRACTICE)


def tutorial(driver, visit):
    driver.app.do(Do.LEARN)


def tournament(driver, visit):
    driver.app.do(PlayMode("tournament"))


def at_table(driver, mode):
    screen = driver.app.screen
    in_free_play = isinstance(screen, TableScreen) and screen.mode is driver.app.session.free_play
    return isinstance(screen, TableScreen) and in_free_play == (mode in (free_play, seven_seats))


def decide(driver, by_mouse):
    screen, table = driver.app.screen, driver.game.table
    if getattr(screen.mode, "awaits_hint", False):  # Opening the Hint is what that lesson teaches.
        driver.click("Hint") if by_mouse else driver.press("Shift+F1")
        driver.press("Enter")
    allowed = [play for play in table.legal_plays if screen.mode.allows(play)]
    play = best_play(driver.game) if len(allowed) > 1 else allowed[0]
    situation = table.situation()
    if not by_mouse:
        driver.press(key_for(play, situation))
    elif situation.question:
        driver.click("Yes" if play is situation.plays[0] else "No" if "No" in driver.texts else "Deal")
    else:
        driver.click(play.title())


def go_on(driver, by_mouse):
    if by_mouse:
        labels = ("Cut", "Deal", "Next", "Bet", "Play", "Finish", "Done")
        buttons = [place for words, place in driver.app.canvas.written if words in labels]
        driver.click(max(buttons, key=lambda place: place.y))
    else:
        driver.press("Enter")


def kind_of_press(screen):
    flow = getattr(screen.presenter, "flow", None)
    if screen.game.players_turn and not (flow and flow.news):
        return "decision"
    if flow and flow.bet_entry:
        return "decision"  # In a tournament, the size of each bet is one.
    if screen.game.table.phase is Phase.CUT:
        return "cut"
    if flow and flow.news:
        return flow.tournament, flow.tournament.moves_made, flow.news[0].kind, flow.news[0].entrants[0]
    # A star and the pit boss each get a press of their own.
    between = screen.presenter.pauses_between_rounds or not screen.game.round
    return "news" if between and screen.game.rounds else "round"


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize("mode", [free_play, seven_seats, tour, daily, practice, tutorial, tournament])
def test_a_round_takes_one_press_besides_its_decisions(start, mode, by_mouse):
    base = load_profile("seven-seats") if mode is seven_seats else None
    driver = start(INFINITE if mode is practice else None, base=base, as_shipped=True, video="cga")
    driver.app.settings.celebrations = False
    presses, rounds, visits, last_round = Counter(), 0, 0, None
    if mode is seven_seats:
        mode(driver, 0)
    while rounds < ROUNDS:
        screen = driver.app.screen
        if (
            not driver.dialog
            and not at_table(driver, mode)
            and (isinstance(screen, TableScreen) or mode is daily)
        ):
            mode(driver, visits := visits + 1)
            driver.settle()
            driver.press(*["Enter"] * (mode is daily))
        elif mode is tutorial and driver.dialog:
            driver.click("Free Play")
        elif driver.dialog or not at_table(driver, mode):
            driver.press("Enter")
        else:
            kind, plays = kind_of_press(screen), len(screen.game.round.plays) if screen.game.round else 0
            this = screen.game.round
            presses[kind] += 1
            if screen.game.players_turn and kind == "decision":
                decide(driver, by_mouse)
                assert len(this.plays) > plays, "a press decided nothing"
            else:
                go_on(driver, by_mouse)
        if at_table(driver, mode) and driver.game.round and driver.game.round is not last_round:
            rounds, last_round = rounds + 1, driver.game.round
    assert presses["round"] <= ROUNDS
    # The press after the tutorial's last lesson ends it.
    assert presses["news"] <= {tour: ROUNDS // 4, tutorial: visits}.get(mode, 0)
    # In a tournament, the news that an entrant is out, has tied or has won takes one press.
    assert not [kind for kind, count in presses.items() if isinstance(kind, tuple) and count > 1]
