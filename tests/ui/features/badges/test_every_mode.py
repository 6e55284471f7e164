import pytest

from winjack.engine import Rules
from winjack.modes.look import ROOMS, Look
from winjack.modes.tour.stops import load_stops
from winjack.modes.tournament import FORMATS, Entrant, Tournament
from winjack.modes.tournament.mode import TournamentMode
from winjack.resources import resource
from winjack.storage.profiles import BUILT_IN, load_profile
from winjack.ui.shell.commands import Do

SEVEN = {"table": "seven_seats"}


def earned(driver):
    return set(driver.app.session.badges.earned)


@pytest.mark.parametrize("strict", [False, True])
def test_free_play_earns_badges_but_strict_1988_shows_none(start, strict):
    driver = start(cards="Ad 9d Kh 8c", strict=strict)
    driver.press("Space" if strict else "Enter")
    assert ("New badge!" in driver.texts) != strict
    driver.restart()
    assert earned(driver) == {"blackjack"}


@pytest.mark.parametrize(("seat", "keys"), [("1", {"blackjack"}), ("2", set())])
def test_at_seven_seats_only_the_players_own_hands_count(start, seat, keys):
    driver = start(SEVEN, cards="Ad T T T T T T 9 Kh T T T T T T 8")
    driver.press(seat, "Enter", "s")
    assert driver.game.settled and earned(driver) == keys


def test_doubling_the_bankroll(start):
    driver = start({"house.max_bet_units": 2000}, cards="T 9 T T")
    driver.press("m", "Enter", "s")
    assert earned(driver) == {"doubled", "shirt"}


def test_the_record_counts_each_tournament_once_whatever_is_restarted(start):
    driver, wins = start(), 0
    for seed in range(6):
        mode = TournamentMode(driver.app.session)
        mode.enter(Tournament.new(Rules(), FORMATS["short"], [Entrant("Ann"), Entrant("You")], seed))
        mode.save()
        while (tournament := mode.tournament).winner is None:
            if tournament.turn is None:
                mode.next_round()
            elif tournament.phase == "bet":
                tournament.bet(tournament.bet_range(tournament.turn)[tournament.turn])
            else:
                legal = tournament.table.legal_plays
                mode.apply(next((play for play in legal if play == "stand"), legal[-1]))
            mode.save()
            mode = TournamentMode(driver.app.session)
        wins += tournament.winner == 1
        mode.save()
        mode.end()
        mode.save()
    driver.restart()
    driver.app.do(Do.TITLE)
    driver.frames()
    assert 0 < wins < 6 and f"Won {wins} of 6 tournaments" in driver.texts
    assert "winner" in earned(driver) and ("hat-trick" in earned(driver)) == (wins >= 3)


def test_each_casino_game_has_its_room_and_its_name(start):
    driver = start()
    session = driver.app.session
    for name in BUILT_IN:
        session.set_profile(load_profile(name), name)
        driver.app.show_table()
        driver.frames()
        original = name in ("classic", "seven-seats", "double-exposure-ii")
        assert driver.app.canvas.look == Look.of("house" if original else ROOMS[name])
        title = "Classic" if name == "classic" else load_profile(name).name
        assert driver.app.screen.title.split(" - ")[1] == title
    session.set_profile(load_profile("spanish"), "spanish")
    session.settings.felt = "pier"
    assert session.look == Look("villa", "villa", "pier", "villa")
    session.settings.strict = True
    assert session.look == Look() and driver.app.screen.title == "WinJack - spanish"


def test_the_rooms_are_those_of_the_tour(tmp_path):
    for stop in load_stops(tmp_path)[1:]:  # The kitchen is no casino.
        lines = resource("config", "tour", f"{stop.key}.yaml").read_text(encoding="utf-8").splitlines()
        game = next(line.split()[1] for line in lines if line.startswith("profile:"))
        assert ROOMS[game] == stop.look.room
