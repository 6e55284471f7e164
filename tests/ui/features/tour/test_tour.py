import pytest

from scripts.tune_tour import tournament_bet
from tests.driver import pygame
from tests.touring import best_play, bet, go_to, key_for
from winjack.analysis.coach.judge import judge_for
from winjack.engine import Table, parse_cards
from winjack.engine.shoe import StackedShoe
from winjack.match.betting import NextBet
from winjack.match.saving import to_data
from winjack.modes.look import face_of
from winjack.modes.tour import attempt
from winjack.modes.tour.attempt import Position
from winjack.modes.tour.boss import PitBoss
from winjack.modes.tour.events import happenings
from winjack.modes.tour.progress import Star
from winjack.modes.tour.puzzles import solve
from winjack.modes.tour.tour import Tour
from winjack.ui.features.tour import challenges, guide
from winjack.ui.features.training.coach import Coach, Options
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.commands import Do, PlayMode
from winjack.ui.table.screen import TableScreen

WIN, LOSS = "Ks 9d Qh 8c", "Ks Kd 9h Qc"


@pytest.fixture
def tours(monkeypatch):
    """Each that has been opened, all with one seed."""
    opened = []
    monkeypatch.setattr(guide, "Tour", lambda *given: opened.append(Tour(*given, seed=1988)) or opened[-1])
    return opened


@pytest.fixture
def at(start, tours):
    def at(key, where="table", **options):
        driver = start(**options)
        driver.app.do(PlayMode("tour"))
        go_to(tours[-1], key)
        driver.app.screen._trip.go(where)
        driver.settle()
        return driver, tours[-1]

    return at


def screen(driver):
    """The name of the screen's class, or at a table, that of its mode."""
    shown = driver.app.screen
    return type(shown.mode if isinstance(shown, TableScreen) else shown).__name__


def deliberately(driver, *keys):
    for key in keys:
        driver.wait(0.6)
        driver.press(key)


def next_keys(driver, tour):
    """Solve the puzzles, bet the maximum in the challenges, and then win the championship."""
    game, name = driver.app.game, screen(driver)
    if driver.dialog:
        return ["Enter"]
    if name == "ArrivalScreen":
        if tour.stop.championship:
            return ["h" if tour.cash >= tour.stop.buy_in else "Enter"]
        if tour.stop is not tour.route.open_stops[-1] and not tour.route.why_closed(
            tour.route.open_stops[-1]
        ):
            return ["m", "Enter"]
        return ["p" if Star.PUZZLES not in tour.stay.stars else "c"]
    if name == "Puzzles" and not driver.app.screen.mode.settled:
        best = solve(tour.stop.profile.rules, tour.puzzle).best
        return [key_for(best, driver.app.screen.game.table.situation())]
    if name in ("Tour", "ChallengeMode", "BettingChallenge") and game.table.turn:
        return [key_for(best_play(game), game.table.situation())]
    if name == "BettingChallenge" and not game.round and NextBet(game).amount != NextBet(game).most:
        return ["m"]
    if (
        name == "TournamentMode"
        and (flow := driver.app.screen.presenter.flow).person is not None
        and not flow.news
    ):
        view = flow.tournament.view()
        if not view.situation:
            return [*str(tournament_bet(view)), "Enter"]
        return [key_for(judge_for(view.rules).basic_play(view.situation), view.situation)]
    return ["Enter"]


def test_from_the_title_screen_to_the_ending(start, tours):
    driver = start()
    free_play, seen = to_data(driver.game), []
    driver.app.do(Do.TITLE)
    driver.settle()
    driver.click("Tour")
    tour = tours[-1]
    tour.match.set_bankroll(40_000)  # Earning the fares is left to the mode's tests, which are quicker.
    for _ in range(8000):
        if "The End" in driver.texts:
            break
        deliberately(driver, *next_keys(driver, tour))
        seen += [text for text in driver.texts if text.startswith(("A telegram", "CHAMPION"))]
    assert "The End" in driver.texts and len(set(seen)) == 9
    assert all(len(tour.stay_at(stop).stars) >= 2 for stop in tour.stops[:-1])
    deliberately(driver, "Enter", "Left")
    for _ in range(8):
        if not (screen(driver) == "Tour" and driver.game.round):
            deliberately(driver, "Enter")
    assert screen(driver) == "Tour" and driver.game.round  # the tour stays open
    driver.restart()
    assert to_data(driver.game) == free_play and "champion" in driver.app.session.badges.earned
    assert driver.app.session.store.load("top-ten", dict) is None


@pytest.mark.parametrize("where", ["map", "stop", "table", "puzzles", "tournament", "ending"])
def test_it_opens_where_it_was_left_and_enter_leads_on_to_a_dealt_hand(at, where):
    driver, _ = at("pier", where)
    before = screen(driver)
    driver.restart()
    driver.menu("File", "Tour")
    assert screen(driver) == before
    for _ in range(30):
        animator = getattr(driver.app.screen, "animator", None)
        if animator and animator.scene.dealer:
            return
        driver.press("Enter")
    pytest.fail(driver.text)


@pytest.mark.parametrize("mode", MODES)
def test_every_screen_is_whole(at, mode, monkeypatch):
    monkeypatch.setattr(challenges, "best_chance", bool)  # No review is shown here, and its work is slow.
    driver, tour = at("kitchen", "map", video=mode)
    trip = driver.app.screen._trip

    def check(apart=True):
        driver.settle()
        driver.check_picture()
        assert not [text for text in driver.texts if text.endswith("…")]
        assert all(driver.app.canvas.surface.get_rect().contains(at) for _, at in driver.app.canvas.written)
        if apart:
            driver.check_texts_apart()

    for stop in tour.stops:
        go_to(tour, stop.key)
        driver.app.session.badges.unannounced.clear()
        for where in ("stop", "table", "map"):
            trip.go(where)
            check()
        trip.go("puzzles")
        for _ in range(3):
            puzzle = tour.puzzle
            check(apart=False)
            best = solve(stop.profile.rules, puzzle).best
            driver.press(key_for(best, driver.app.screen.game.table.situation()))
            check(apart=False)
            assert puzzle.moral in driver.text
            driver.press("Enter")
        check(apart=False)
        assert driver.dialog.title == "The Puzzles Star"
        driver.press("Esc")
        for keys in ("a", "o", "c", "c 2", "c 3"):
            driver.press(*keys.split())
            check(apart=False)
            driver.press("Esc")
        for challenge in stop.challenges:
            tour.match.set_bankroll(1000)
            trip.enter_challenge(challenge)
            check(apart=False)
            tour.stay.attempt = None
        trip.go("stop")
    for key, event in happenings().items():
        tour.state.event = key
        check(apart=False)
        driver.click(event.choices[-1].label.replace("&", ""))
        check(apart=False)
        deliberately(driver, "Enter")
    trip.go("ending")
    driver.app.settings.celebrations = False
    for page in driver.app.screen._pages:
        check(apart=False)
        assert page.text in driver.text
        driver.click(driver.app.screen.choices.focus)


def test_the_mouse_alone_travels_and_a_closed_stop_says_why(at):
    driver, tour = at("riverboat", "map")
    for _ in range(2):
        driver.click("Glass Eye")
    assert screen(driver) == "MapScreen" and "two stars at The Magnolia Belle" in driver.text
    for target in ("Aunt Vi's Kitchen", "Aunt Vi's Kitchen", "OK", "Sit Down", "Deal"):
        driver.click(target)
    assert tour.stop.key == "kitchen" and tour.match.round


def test_a_star_shows_only_with_the_cards_and_an_impatient_enter_does_not_skip_it(at):
    driver, tour = at("kitchen", speed="normal")
    tour.stay.clean, tour.match.chosen_bet = 9, 4
    driver.stack(WIN)
    driver.press("Enter")
    driver.tap("s")
    driver.frames(3)
    assert Star.CLEAN_PLAY in tour.stay.stars and "Clean Play: won!" not in driver.texts
    driver.settle()
    assert "Clean Play: won!" in driver.texts
    for _ in range(8):
        driver.tap("Enter")
        driver.frames(12)
    assert driver.dialog.title == "The Clean Play Star" and not tour.match.round and "$527.00" in driver.texts


@pytest.mark.parametrize("keys", [("Shift+F1", "Esc"), ("Alt+H", "b", "Esc")])
def test_the_hint_or_the_chart_earns_nothing_towards_clean_play(at, keys):
    driver, _tour = at("kitchen")
    driver.stack(f"{LOSS} {LOSS}")
    driver.press("Enter", "s", "Enter", "Enter", *keys, "s")
    assert "Clean Play: 1 of 10" in driver.texts and "adds nothing to Clean Play" in driver.text


def test_a_mistake_is_told_and_the_coach_does_not_prevent_it(at):
    driver, _tour = at("kitchen")
    driver.app.plugin(Coach).choose(Options("before"))
    driver.stack("Ks 9d Qh 8c Kd")
    driver.press("Enter", "h")
    assert driver.app.screen.mode.settled and "Hitting two 10s against an 8 costs you" in driver.text


def test_the_rules_cannot_be_edited_and_a_dropped_profile_goes_to_free_play(at, tmp_path):
    driver, tour = at("kitchen")
    assert "Rules" not in driver.texts
    driver.press("F2", "F4", "F5")
    assert not driver.dialog
    (tmp_path / "three.yaml").write_text("shoe: {decks: 3}\n")
    driver.post(pygame.DROPFILE, file=str(tmp_path / "three.yaml"))
    assert (driver.game.profile.rules.shoe.decks, tour.match.profile.rules.shoe.decks) == (3, 1)


def test_going_broke_by_enter_alone(at):
    driver, tour = at("summit")
    driver.stack(LOSS)
    driver.press("m", "Enter", "s", "Enter")
    assert driver.dialog.title == "Broke"
    deliberately(driver, "Enter")
    assert "I heard the bus" in driver.text
    deliberately(driver, "Enter", "Enter")
    assert tour.stop.key == "kitchen" and "$750.00" in driver.texts and tour.stars == 16


def test_a_challenge_from_its_box_to_its_medals_and_its_review(at):
    driver, tour = at("kitchen", "stop")
    deliberately(driver, "c", "Enter")
    driver.stack(WIN)
    deliberately(driver, "m", "Enter", "Esc")
    assert screen(driver) == "ArrivalScreen" and tour.cash == 2 * 495
    deliberately(driver, "c", "s", "Enter")
    assert driver.dialog.title == "Egg Money: Bronze!" and tour.cash == 2 * 520
    assert "Your worst slip was in hand 1: betting $50" in driver.text


def test_where_only_21_counts_a_20_is_hit_without_a_question(at):
    driver, _ = at("neon", "stop", as_shipped=True)
    deliberately(driver, "c", "1", "Enter")
    while driver.game.table.turn:
        deliberately(driver, "n", "s")
    driver.stack("Ks 9d Qh 8c Ad")
    deliberately(driver, "Enter", "h")
    assert driver.game.table.hands[0][0].points == 21


def test_a_prize_that_pays_off_the_loan_says_so(at):
    driver, tour = at("kitchen", "stop")
    tour.state.loan = 2 * 10
    for _ in range(3):
        tour.answer(solve(tour.stop.profile.rules, tour.puzzle).best)
    driver.settle()
    assert "$25. Of that, $10 pays off your loan." in driver.dialog.text


def test_a_duel_shows_the_rivals_hand_after_the_players_and_a_hasty_enter_only_hurries_it(at):
    driver, tour = at("kitchen", "stop", speed="normal")
    deliberately(driver, "c", "3", "Enter")
    driver.stack(WIN)
    deliberately(driver, "Enter")
    assert "Pearl bets $5" in driver.texts
    driver.tap("s")
    while driver.app.screen.busy:
        driver.frames()
    driver.frames(40)
    assert "You are level" in driver.texts and "Now Pearl plays" in driver.text
    driver.press("Enter")
    mode = driver.app.screen.mode
    net, lead = mode.rivals_hand.net, mode.state.position.score
    assert mode.settled and lead == mode.match.round.bets[0] - net
    words = {10: "Pearl wins $5", -10: "Pearl loses $5", 0: "Pearl pushes"}[net]
    shown = driver.texts
    assert words in shown and tour.money(lead, signed=True) in shown
    driver.restart()
    driver.menu("File", "Tour")
    assert words in driver.texts and {text for text in shown if "Dealer" in text} <= set(driver.texts)


@pytest.mark.parametrize("mode", MODES)
def test_a_rivals_split_fits_their_corner_and_is_spoken(at, mode, monkeypatch):
    """Against a 10, one eight draws to 23 and the other to 19, and the dealer's 16 busts."""
    cards = parse_cards("8s 6d 8h Kc 5d 4s Kd 2h 5s 9c")
    monkeypatch.setattr(attempt, "Table", lambda rules, seed: Table(rules, shoe=StackedShoe(cards)))
    driver, _ = at("kitchen", "stop", video=mode, speech=True)
    deliberately(driver, "c", "3", "Enter")
    driver.stack(WIN)
    deliberately(driver, "Enter", "s")
    driver.check_picture()
    assert {"Pearl pushes", "bust, 19", "Dealer bust", "You are $5 ahead"} <= set(driver.texts)
    assert not [text for text in driver.texts if text.endswith("…")]
    assert "Pearl pushes with 23 and 19, as the dealer busts." in driver.transcript.read_text("utf-8")


@pytest.mark.parametrize("mode", MODES)
def test_the_fullest_result_of_a_duel_fits_the_screen(at, mode):
    """It has a new medal, a loan, the rival's word, the next medal, a lower fare and the bus."""
    driver, tour = at("harbor", "stop", video=mode)
    tour.match.set_bankroll(10_000)
    tour.state.loan, tour.stay.tries, tour.stay.stars = 3000, 7, [Star.PUZZLES, Star.CLEAN_PLAY]
    tour.challenges.enter(tour.stop.challenges[0])
    tour.stay.attempt.position = Position(5, 2 * 200)
    tour.challenges.end()
    driver.settle()
    driver.check_picture()
    assert "Travel On ($1,320)" in driver.texts  # Eight tries take two fifths off $2,200.


def test_the_championship_tells_its_terms_before_it_takes_the_buy_in(at):
    driver, tour = at("summit", "stop")
    tour.stay.stars = [Star.PUZZLES, Star.CLEAN_PLAY]
    deliberately(driver, "h")
    assert "you and Duchess" in driver.text and tour.cash == 2 * 500
    deliberately(driver, "Enter")
    assert screen(driver) == "TournamentMode" and tour.cash == 2 * 400


def test_a_mask_is_bought_once_and_worn(at):
    driver, tour = at("kitchen", "stop")
    deliberately(driver, "o", "m", "m", "Esc")
    driver.restart()
    assert tour.cash == 2 * 475 and face_of(driver.app.session.store.user) == "granny"


def test_the_pit_boss_is_introduced_once_where_he_first_appears(at):
    driver, tour = at("riverboat", "stop")
    tour.state.met_boss = False
    driver.settle()
    assert not driver.dialog
    go_to(tour, "saloon").state.met_boss = False
    driver.app.screen._trip.go("stop")
    driver.settle()
    assert driver.dialog.title == "Mr. Flint"
    deliberately(driver, "Enter")
    assert not driver.dialog


def test_a_new_tour_must_be_asked_for_twice(at):
    driver, tour = at("saloon", "map")
    deliberately(driver, "n", "Enter")
    assert tour.stars == 4
    deliberately(driver, "n", "s")
    assert tour.stars == 0 and driver.dialog.title == "The Tour"


def test_being_barred_leaves_the_tournament_open(at, monkeypatch):
    driver, _ = at("neon")
    monkeypatch.setattr(PitBoss, "watch", lambda boss, *_: setattr(boss, "points", 9))
    driver.stack(WIN)
    driver.press("Enter", "s", "Enter")
    assert driver.dialog.title == "A Word, Please"
    deliberately(driver, "Enter", "s")
    assert "until tomorrow" in driver.text
    deliberately(driver, "Enter")
    assert screen(driver) == "TournamentMode"


@pytest.mark.parametrize("where", ["map", "stop", "table", "puzzles"])
def test_the_demo_ends_on_tour_even_with_a_hand_waiting_in_free_play(at, where):
    driver, _ = at("kitchen", where, demo=True)
    bet(driver.app.session.free_play, 2)
    driver.wait(30 * 60)
    assert "Time is up" in driver.dialog.text


def test_the_demo_lets_a_round_on_tour_be_finished(at):
    driver, tour = at("kitchen", demo=True, speed="normal")
    driver.stack(WIN)
    driver.press("Enter")
    driver.wait(30 * 60)
    driver.press("s")
    assert not driver.dialog
    for _ in range(2):
        driver.tap("Enter")
        driver.frames(2)
    driver.settle()
    assert "Time is up" in driver.dialog.text and tour.match.rounds == 1 and not tour.match.round


def test_a_wrong_stop_file_gets_a_message(start):
    driver = start()
    (driver.folder / "tour").mkdir()
    (driver.folder / "tour" / "attic.yaml").write_text("name: Attic\n")
    driver.app.do(PlayMode("tour"))
    assert "attic.yaml" in driver.dialog.text and screen(driver) == "MapScreen"


def test_strict_1988_offers_none_of_it(start):
    driver = start(strict=True)
    labels = [
        item.label.replace("&", "") for menu in driver.app.screen.menus() for item in menu.items() if item
    ]
    assert not {"Tour", "Tournament...", "Daily Game", "Felt and Cards..."} & set(labels)


@pytest.mark.parametrize(("stop", "key"), [("riverboat", "t"), ("summit", "h")])
def test_a_player_who_cannot_pay_the_buy_in_is_told_so_and_stays(at, stop, key):
    driver, tour = at(stop, "stop")
    tour.match.set_bankroll(tour.stop.buy_in - 2)
    driver.press(key)
    price, cash = tour.money(tour.stop.buy_in), tour.money(tour.stop.buy_in - 2)
    assert f"The buy-in is {price}, and you have {cash}." in driver.text
    assert (screen(driver), tour.where, tour.house_tournament.waiting) == ("ArrivalScreen", "stop", False)
