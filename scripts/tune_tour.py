"""Plays the whole tour many times, to see how long each stop takes: ``python -m scripts.tune_tour 40``.

The careful player learns each game's basic strategy but slips now and then, bets the minimum, and goes for
Puzzles and Clean Play. The careless one plays by a rule of thumb, bets high, and goes for Money and the
tournament. Both leave a stop at its second star, and must win the championship.
"""

import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from math import exp
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

from winjack.analysis.coach.judge import judge_for
from winjack.engine import Play, Rules, Situation, total
from winjack.match.betting import NextBet
from winjack.modes.tour.boss import Heat
from winjack.modes.tour.progress import STARS_TO_GO_ON, Star
from winjack.modes.tour.puzzles import solve
from winjack.modes.tour.stops import Stop, load_stops
from winjack.modes.tour.tour import Tour
from winjack.modes.tournament import EntrantView, TournamentPhase
from winjack.session.session import Session
from winjack.storage.store import Store

# Assumed, in seconds: about three of dealing at normal speed, and the rest for thought.
SECONDS = {"rounds": 8, "tournament rounds": 25, "puzzles": 20}
# The careful player is unsure of one play in five. The closer it is, the likelier is the second best.
UNSURE, CLOSE = 0.2, 0.08
KNOWS = 0.7  # their chance of solving a puzzle at first sight


def careful_play(rules: Rules, situation: Situation, chance: Random, unsure: float = UNSURE) -> Play:
    judge = judge_for(rules)
    best = judge.basic_play(situation)
    if chance.random() >= unsure or len(situation.plays) == 1:
        return best
    values = judge.values(situation)
    second = max((play for play in situation.plays if play is not best), key=values.__getitem__)
    return second if chance.random() < exp((values[second] - values[best]) / CLOSE) else best


def careless_play(situation: Situation) -> Play:
    if situation.question:
        return situation.plays[-1]
    points, weak_dealer = total(situation.cards).points, 2 <= situation.up.value <= 6
    wanted = [Play.SPLIT] * (situation.cards[0].rank in "A8") + [Play.DOUBLE] * (points == 11)
    stands_on = 12 if weak_dealer else 16
    if situation.hole:  # anyone can see what there is to beat
        dealer = total((situation.hole, situation.up)).points
        stands_on = min(21, dealer + 1) if dealer > 16 else 12 if dealer > 11 else 16
    wanted += [Play.HIT] * (points < stands_on) + [Play.STAND]
    return next(play for play in wanted if play in situation.plays)


def tournament_bet(view: EntrantView) -> int:
    """The minimum when ahead. Otherwise enough to take the lead, once the end is near."""
    gap = max(other.stack for other in view.others) - view.me.stack
    late = view.deciding or view.round >= view.format.rounds - 2
    return view.allowed(gap + view.format.max_bet // 2 if gap >= 0 and late else 0)


class Traveller:
    def __init__(self, tour: Tour, careful: bool, seed: int) -> None:
        self.tour, self.careful, self.chance = tour, careful, Random(seed)
        self.spent: dict[str, Counter[str]] = defaultdict(Counter)
        self.first_star = 0.0  # in minutes
        self.heat = Heat.NONE

    def _spend(self, what: str) -> None:
        if not self.tour.stars:
            self.first_star += SECONDS[what] / 60
        self.spent[self.tour.stop.key][what] += 1

    def _play(self, rules: Rules, situation: Situation) -> Play:
        return careful_play(rules, situation, self.chance) if self.careful else careless_play(situation)

    def round(self, bet: int) -> None:
        tour, game = self.tour, self.tour.match
        self._spend("rounds")
        tour.apply(NextBet(game).place(min(NextBet(game).most, game.within_limits(bet))))
        while game.table.turn:
            tour.apply(self._play(game.profile.rules, game.table.situation()))
        self.heat = max(self.heat, tour.stay.boss.heat)
        tour.next_round()
        tour.unsaved_rounds.clear()

    def puzzles(self) -> None:
        tour, seen = self.tour, set()
        while Star.PUZZLES not in tour.stay.stars:
            self._spend("puzzles")
            solution = solve(tour.stop.profile.rules, tour.puzzle)
            knows = tour.puzzle in seen or self.chance.random() < KNOWS
            seen.add(tour.puzzle)
            tour.answer(solution.best if knows else solution.usual)

    def tournament(self) -> None:
        tournament = self.tour.enter_tournament().tournament
        me = next(place for place, each in enumerate(tournament.entrants) if not each.style)
        while True:
            tournament.play_rivals()
            if tournament.turn is not None:
                view = tournament.view()
                if view.situation:
                    tournament.play(self._play(view.rules, view.situation))
                else:
                    tournament.bet(tournament_bet(view))
                continue
            self._spend("tournament rounds")
            if tournament.phase is TournamentPhase.OVER or not tournament.is_in(me):
                return self.tour.end_tournament()
            tournament.next_round()

    def _step(self, stop: Stop) -> None:
        tour, stay, house = self.tour, self.tour.stay, stop.profile.rules.house
        if tour.match.over:
            tour.ride_home()
            tour.travel(stop)
        elif self.careful and Star.PUZZLES not in stay.stars:
            self.puzzles()
        elif len(stay.stars) >= STARS_TO_GO_ON or tour.barred:
            self.tournament()
        elif self.careful:
            self.round(house.min_bet_units)
        # The gambler tries the table and the tournament in turn, for about as long each.
        elif Star.TOURNAMENT not in stay.stars and (stay.stars or stay.rounds >= 30 * (stay.tournaments + 1)):
            self.tournament()
        else:
            self.round(house.max_bet_units // self.chance.choice((1, 2, 2, 4)))

    def travel(self) -> None:
        tour = self.tour
        for stop in tour.stops:
            tour.travel(stop)
            while not tour.champion and (len(tour.stay.stars) < STARS_TO_GO_ON or stop.championship):
                self._step(stop)


def new_tour(store: Store, stops: list[Stop], seed: int) -> Tour:
    """Nothing is saved, so every tour of one folder is a new one."""
    return Tour(Session(store), stops, seed)


def minutes(spent: Counter[str]) -> float:
    return sum(SECONDS[what] * times for what, times in spent.items()) / 60


def heat_within(tour: Tour, stop: Stop, shoes: int, bet: Callable[[int, int], int], seed: int) -> Heat:
    """The most heat that is drawn. `bet` is in minimums, by the count and the losses in a row."""
    for each in tour.stops[: tour.stops.index(stop)]:
        tour.travel(each)
        tour.stay.stars = list(Star)
    tour.travel(stop)
    game, losses, heat, chance = tour.match, 0, Heat.NONE, Random(seed)
    game.banks.bankroll.add(10_000 * stop.least)
    while game.shoe_position.shuffles < shoes and not tour.barred:
        tour.apply(NextBet(game).place(stop.least * bet(game.count_before_round, losses)))
        while game.table.turn:
            tour.apply(careful_play(game.profile.rules, game.table.situation(), chance, unsure=0))
        losses, heat = (losses + 1) * (sum(game.gains()) < 0), max(heat, tour.stay.boss.heat)
        tour.next_round()
    return heat


def bettors(seed: int) -> dict[str, Callable[[int, int], int]]:
    chance = Random(seed)
    return {
        "flat": lambda count, losses: 1,
        "Hi-Lo, 1 to 8": lambda count, losses: max(1, min(8, 2 * (count - 1))),
        "doubles after a loss": lambda count, losses: 2 ** min(3, losses),
        "by whim": lambda count, losses: chance.choice((1, 1, 2, 3, 8)),
    }


def main(tours: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Store(Path(folder)) as store:
        stops = load_stops(store.path)
        for careful in (True, False):
            runs = [Traveller(new_tour(store, stops, seed), careful, seed) for seed in range(tours)]
            for run in runs:
                run.travel()
            print(f"\n{'Careful' if careful else 'Careless'}: means of {tours} tours")
            print(f"{'':22}{'rounds':>8}{'tourn.':>8}{'puzzles':>8}{'minutes':>8}{'median':>8}{'9 in 10':>8}")
            for stop in stops:
                spent = [run.spent[stop.key] for run in runs]
                times = list(map(minutes, spent))
                figures = [mean(each[what] for each in spent) for what in SECONDS]
                figures += [mean(times), median(times), quantiles(times, n=10)[-1]]
                print(f"{stop.name:22}" + "".join(f"{figure:8.0f}" for figure in figures))
            firsts = [run.first_star for run in runs]
            print(f"First star: median {median(firsts):.1f} min, {mean(t <= 5 for t in firsts):.0%} in five")
            print(f"Bus rides: {mean(run.tour.bus_rides for run in runs):.1f} a tour")
            print(f"Drew any heat in {mean(run.heat > Heat.NONE for run in runs):.0%} of tours")
        print(f"\nWithin three shoes, in {5 * tours} visits: watched, shuffled on, barred")
        for stop in (stop for stop in stops if stop.pit_boss):
            for name in bettors(0):
                heats = [
                    heat_within(new_tour(store, stops, seed), stop, 3, bettors(seed)[name], seed)
                    for seed in range(5 * tours)
                ]
                shares = (mean(heat >= level for heat in heats) for level in list(Heat)[1:])
                print(f"{stop.name:22}{name:22}" + "".join(f"{share:6.0%}" for share in shares))


if __name__ == "__main__":
    main(int(sys.argv[1]))
