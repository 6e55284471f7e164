from itertools import accumulate, pairwise

import pytest

from scripts.tune_tour import Traveller
from tests.touring import go_to, play_round
from winjack.errors import InputError
from winjack.modes.arcade.mode import Arcade
from winjack.modes.cast import dealer_of
from winjack.modes.tour.events import happenings
from winjack.modes.tour.progress import Star
from winjack.modes.tour.puzzles import solve
from winjack.modes.tour.souvenirs import Shop
from winjack.modes.tour.stops import STAKE


def test_a_fare_is_paid_once_and_must_be_affordable(open_tour, stops):
    tour = go_to(open_tour(), "kitchen")
    tour.stay.stars = [Star.PUZZLES, Star.CLEAN_PLAY]
    for stop in (stops[1], stops[0], stops[1]):
        tour.travel(stop)
        assert tour.cash == 2 * (500 - 400)
    tour.stay.stars = [Star.PUZZLES, Star.CLEAN_PLAY]
    with pytest.raises(InputError, match=r"The fare is \$400, and you have \$100"):
        tour.travel(stops[2])
    assert tour.stop is stops[1]


def test_the_fare_falls_to_nothing_for_someone_who_keeps_trying(open_tour):
    tour, fares = go_to(open_tour(), "kitchen"), []
    for tour.stay.tries in (6, 7, 10, 11, 40):
        fares.append(tour.route.next_fare // 2)
    assert fares == [400, 320, 80, 0, 0]


def test_the_two_stars_that_need_no_luck_do_not_pay_the_fares(stops):
    assert all(after.fare > 2 * before.prize for before, after in pairwise(stops))
    left = list(accumulate((2 * a.prize - b.fare for a, b in pairwise(stops)), initial=STAKE))
    assert max(left[2:]) < 0


def test_the_first_fare_is_covered_and_the_second_is_not_even_with_every_gift(open_tour, stops):
    """Without a challenge, the first two stops have an event at each table, and one on the road between."""
    tour = go_to(open_tour(), "kitchen")
    for stop in stops[:2]:
        tour.travel(stop)
        while Star.PUZZLES not in tour.stay.stars:
            tour.answer(solve(stop.profile.rules, tour.puzzle).best)
        while Star.CLEAN_PLAY not in tour.stay.stars:
            play_round(tour, "Ks Kd Qh Qc")  # A push, so that luck adds nothing.

    def best_gift(*places):
        return max(
            each.pays for event in happenings().values() if event.place in places for each in event.choices
        )

    kitchen, riverboat = (2 * stop.least for stop in stops[:2])
    gifts = kitchen * best_gift("table") + riverboat * (best_gift("road", "later") + best_gift("table"))
    assert tour.stop is stops[1] and tour.cash + gifts < tour.route.next_fare


def test_someone_who_loses_every_challenge_and_every_cent_still_reaches_the_championship(open_tour, stops):
    """Stars need no luck, the loan covers a few fees, and tries alone bring each fare down to nothing."""
    tour = open_tour()
    tour.travel(tour.stop)
    for _ in range(1000):
        tour.stay.stars = [Star.PUZZLES, Star.CLEAN_PLAY]
        onward = stops[stops.index(tour.stop) + 1 :]
        if not onward and tour.cash >= tour.stop.buy_in:
            assert not tour.medals and tour.bus_rides
            return
        if onward and not tour.route.why_closed(onward[0]):
            tour.travel(onward[0])
        elif onward and tour.cash >= tour.stop.challenges[0].fee:
            tour.challenges.enter(tour.stop.challenges[0])
            tour.challenges.end()
        else:
            tour.match.set_bankroll(0)
            tour.ride_home()
    pytest.fail(f"stuck at {tour.stop.name}")


def test_going_broke_means_a_loan_and_fares_again_but_costs_no_star(open_tour, stops):
    tour = go_to(open_tour(), "saloon")
    tour.match.set_bankroll(2)
    tour.ride_home()
    assert (tour.stop, tour.cash, tour.state.loan, tour.stars) == (stops[0], 2 * 101, 2 * 100, 4)
    assert "bus" in tour.talk.greeting and not tour.unsaid(dealer_of("kitchen").lines["welcome"])
    for _ in range(3):
        tour.answer(solve(tour.stop.profile.rules, tour.puzzle).best)
    assert (tour.cash, tour.state.loan) == (2 * 101 + 25, 2 * 100 - 25)  # Half of the $25 prize each.
    assert tour.route.fare_to(stops[2]) == 2 * (40 + 40)
    tour.travel(stops[2])
    assert "bus" in tour.talk.greeting


def test_someone_with_no_money_and_no_medal_left_to_win_can_still_earn_a_fare(open_tour, stops):
    tour = go_to(open_tour(), "summit")
    for stop in stops:
        tour.stay_at(stop).stars = list(Star)
        tour.stay_at(stop).medals = {each.name: 3 for each in stop.challenges}
    tour.match.set_bankroll(0)
    tour.ride_home()
    tour.stops[:] = [stops[0], stops[1]]
    traveller = Traveller(tour, careful=True, seed=1)
    for _ in range(300):
        if tour.stop is stops[1]:
            return
        traveller._step()
    pytest.fail("the fare was never earned")


def test_a_souvenir_and_the_badges_outlast_a_new_tour(open_tour):
    tour = go_to(open_tour(), "kitchen")
    play_round(tour, "Ks 9d Ah 8c", dollars=10)
    old_game = tour.match.id
    shop = Shop(tour)
    felt, _, _, deck = shop.souvenirs
    for souvenir in (felt, felt, deck):
        shop.buy(souvenir)
    assert tour.cash == 2 * (500 + 15 - 75 - 50)
    tour.start_again()
    tour.save()
    tour = open_tour()
    badges = tour.context.badges
    assert (tour.cash, tour.begun, tour.hands) == (STAKE, False, 0) and tour.match.id != old_game
    assert not badges.needed_for("felt", "kitchen") and "blackjack" in badges.earned
    arcade = Arcade(tour.context)
    locked = [each for each in arcade.catalog.decks.values() if each.unlock]
    assert [each.id for each in locked if arcade.records.is_unlocked(each)] == [deck.key]


def test_no_line_is_spoken_twice_in_a_visit_even_after_a_restart(open_tour, stops):
    assert go_to(open_tour(), "riverboat").unsaid("ab") == "a"
    tour = open_tour()
    assert [tour.unsaid("ab") for _ in range(2)] == ["b", ""]
    tour.travel(stops[0])
    assert tour.unsaid("ab") == "a"
