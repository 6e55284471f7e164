"""Measures the tour with bots, which play it through the mode.

``python -m scripts.tune_tour challenges 400`` plays each challenge so many times in three ways, or only those
whose names follow.
``python -m scripts.tune_tour tours 40`` plays whole tours, and ``boss 200`` visits each pit boss.

The careful traveller knows each game's basic strategy and each challenge's idea, but slips now and then. At
each stop they earn Puzzles and Clean Play, and win each challenge once. The careless one bets the maximum,
plays by a rule of thumb, and moves on as soon as possible. After a lost tournament they take the game's tip,
and guess at the puzzles. Both must win the championship.
"""

import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from math import exp
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

from winjack.analysis.coach.judge import judge_for
from winjack.engine import Play, Rules, Situation, total
from winjack.match.betting import NextBet
from winjack.match.moves import Clear
from winjack.modes.tour.boss import Heat
from winjack.modes.tour.challenge_mode import challenge_mode
from winjack.modes.tour.challenges import Challenge
from winjack.modes.tour.chances import Chances
from winjack.modes.tour.progress import STARS_TO_GO_ON, Star
from winjack.modes.tour.puzzles import Puzzle, solve
from winjack.modes.tour.stops import Stop, load_stops
from winjack.modes.tour.tour import Tour
from winjack.modes.tournament import EntrantView, TournamentPhase
from winjack.session.session import Session
from winjack.storage.store import Store

# Assumed, in seconds: about three of dealing at normal speed, and the rest for thought.
SECONDS = {"rounds": 8, "challenge hands": 12, "tournament rounds": 25, "puzzles": 20, "boxes": 10}
# The careful player is unsure of one play in five. The closer it is, the likelier is the second best.
UNSURE, CLOSE = 0.2, 0.08
_PATIENCE = 7  # So many tries at a stop's challenges are enough, unless money is short.
KNOWS = 0.7  # their chance of solving a puzzle at first sight
chances_of = cache(Chances)  # the game keeps only one stop's, and these bots make many tours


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


def basic_play(rules: Rules, situation: Situation) -> Play:
    return judge_for(rules).basic_play(situation)


def play_challenge(
    tour: Tour, challenge: Challenge, way: str, play: Callable[[Rules, Situation], Play] = basic_play
) -> int:
    """Make one try, and return its medals. The `way` is best, or else minimum or maximum with `play`."""
    tour.challenges.enter(challenge)
    mode, chances = challenge_mode(tour), chances_of(challenge)
    table_minimum = challenge.rules.house.min_bet_units
    while not mode.finished:
        if mode.settled:
            mode.apply(Clear())
        bet, position = table_minimum if way == "minimum" else NextBet(mode.match).most, mode.state.position
        if way == "best" and challenge.takes_bets:
            bets = chances.of_bets(position)
            bet = min(bet, max(bets, key=bets.__getitem__))
        mode.apply(NextBet(mode.match).place(bet))
        while mode.match.table.turn:
            situation = mode.match.table.situation()
            if way == "best":
                plays = chances.of_plays(position, mode.match.table, bool(mode.match.view(0).insured))
                if situation.insurance:  # where it makes no difference, it is declined
                    plays[Play.DECLINE] += 1e-9
                mode.apply(max(plays, key=plays.__getitem__))
            else:
                mode.apply(play(challenge.rules, situation))
    tour.challenges.end()
    return challenge.medals_for(mode.state.position.score, mode.state.position.played)


class Traveller:
    def __init__(self, tour: Tour, careful: bool, seed: int) -> None:
        self.tour, self.careful, self.chance = tour, careful, Random(seed)
        self.spent: dict[str, Counter[str]] = defaultdict(Counter)
        self.first_star = 0.0  # in minutes
        self.heat = Heat.NONE

    def _spend(self, what: str, times: int = 1) -> None:
        if not self.tour.stars:
            self.first_star += times * SECONDS[what] / 60
        self.spent[self.tour.stop.key][what] += times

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
        """The careless traveller guesses, but remembers how each guess went."""
        tour, seen, solved = self.tour, set(), set()
        wrong: dict[Puzzle, set[Play]] = defaultdict(set)
        while Star.PUZZLES not in tour.stay.stars:
            self._spend("puzzles")
            solution = solve(tour.stop.profile.rules, tour.puzzle)
            if self.careful:
                knows = tour.puzzle in seen or self.chance.random() < KNOWS
                guess = solution.best if knows else solution.usual
            else:
                untried = [play for play in solution.values if play not in wrong[tour.puzzle]]
                guess = solution.best if tour.puzzle in solved else self.chance.choice(untried)
            seen.add(puzzle := tour.puzzle)
            if tour.answer(guess):
                solved.add(puzzle)
            else:
                wrong[puzzle].add(guess)

    def tournament(self) -> None:
        self._spend("boxes", self.tour.stop.championship)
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
                return self.tour.house_tournament.end()
            tournament.next_round()

    def challenge(self, challenge: Challenge) -> None:
        """Even the careful traveller misses the idea in one try out of four, and plays as at the table."""
        tour, before = self.tour, self.tour.hands
        way = "maximum" if not self.careful else "best" if self.chance.random() < 0.75 else "minimum"
        play_challenge(tour, challenge, way, self._play)
        self._spend("challenge hands", (tour.hands - before) * (1 + challenge.rules.player.switch))
        self._spend("boxes")

    def _read_news(self) -> None:
        tour = self.tour
        self._spend("boxes", len(tour.news) + 2 * bool(tour.events.waiting))
        tour.news.clear()
        if event := tour.events.waiting:
            good = event.bet and event.bet.mean > 0
            tour.events.choose(event.choices[bool(good or not self.careful)])

    def _earn(self) -> None:
        """Try the challenge with the fewest medals, or if that is too dear, play at the table."""
        tour = self.tour
        house, medals = tour.stop.profile.rules.house, tour.stay.medals
        challenges = [each for each in tour.stop.challenges if each.fee <= tour.cash]
        if challenges and self.careful:
            self.challenge(min(challenges, key=lambda each: medals.get(each.name, 0)))
        elif challenges:
            self.challenge(self.chance.choice(challenges))
        else:
            self.round(house.max_bet_units)

    def _has_money_for(self, stop: Stop) -> bool:
        """Nobody sets off without two entry fees to spare."""
        return self.tour.cash - self.tour.route.fare_to(stop) >= 2 * max(each.fee for each in stop.challenges)

    def _step(self) -> None:
        tour, stop, stay = self.tour, self.tour.stop, self.tour.stay
        self._read_news()
        onward = next(iter(tour.stops[tour.stops.index(stop) + 1 :]), None)
        short_of_stars = onward and len(stay.stars) < STARS_TO_GO_ON
        if tour.match.over:
            tour.ride_home()
        elif Star.PUZZLES not in stay.stars and (self.careful or (stay.tournaments and short_of_stars)):
            self.puzzles()
        elif self.careful and Star.CLEAN_PLAY not in stay.stars and not tour.barred:
            self.round(stop.profile.rules.house.min_bet_units)
        elif self.careful and tour.challenges.won < len(stop.challenges) and stay.tries < _PATIENCE:
            self._earn()
        elif onward and not tour.route.why_closed(onward) and self._has_money_for(onward):
            # after a bus ride, nobody stops on the way back
            tour.travel(next(each for each in tour.route.open_stops[::-1] if not tour.route.why_closed(each)))
            self._spend("boxes", 2)
        elif (not onward or (short_of_stars and Star.CHALLENGE in stay.stars)) and tour.cash >= stop.buy_in:
            self.tournament()
        else:
            self._earn()

    def travel(self) -> None:
        self.tour.travel(self.tour.stop)
        while not self.tour.champion:
            self._step()


def new_tour(store: Store, stops: list[Stop], seed: int) -> Tour:
    """Nothing is saved, so every tour of one folder is a new one."""
    return Tour(Session(store), stops, seed)


def minutes(spent: Counter[str]) -> float:
    return sum(SECONDS[what] * times for what, times in spent.items()) / 60


def skip_to(tour: Tour, stop: Stop) -> None:
    tour.state.tickets = [each.key for each in tour.stops]
    for each in tour.stops[: tour.stops.index(stop)]:
        tour.travel(each)
        tour.stay.stars = list(Star)
    tour.travel(stop)


def heat_within(tour: Tour, stop: Stop, shoes: int, bet: Callable[[int, int], int], seed: int) -> Heat:
    """The most heat that is drawn. `bet` is in minimums, by the count and the losses in a row."""
    skip_to(tour, stop)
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


def medal_shares(tour: Tour, challenge: Challenge, way: str, tries: int) -> list[float]:
    """How often a way of playing earns bronze, silver and gold, at the stop where the tour is."""
    tour.match.set_bankroll(tries * challenge.fee)
    medals = [play_challenge(tour, challenge, way) for _ in range(tries)]
    tour.news.clear()
    return [mean(won > medal for won in medals) for medal in range(3)]


def measure_challenges(store: Store, stops: list[Stop], tries: int, *names: str) -> None:
    print(
        "Wins by best play (and its silvers and golds), and by basic strategy at the minimum and the maximum"
    )
    for stop in stops:
        skip_to(tour := new_tour(store, stops, 1988), stop)
        for challenge in (each for each in stop.challenges if each.name in names or not names):
            ways = ("minimum", "maximum") if challenge.takes_bets else ("minimum",)
            shares = medal_shares(tour, challenge, "best", tries)
            shares += [medal_shares(tour, challenge, way, tries)[0] for way in ways]
            print(
                f"{stop.key:10}{challenge.name:22}" + "".join(f"{share:6.0%}" for share in shares), flush=True
            )


def measure_tours(store: Store, stops: list[Stop], tours: int) -> None:
    for careful in (True, False):
        runs = [Traveller(new_tour(store, stops, seed), careful, seed) for seed in range(tours)]
        for run in runs:
            run.travel()
        print(f"\n{'Careful' if careful else 'Careless'}, {tours} tours: mean {', '.join(SECONDS)};")
        print("and the minutes' mean, median and ninth decile")
        for stop in stops:
            spent = [run.spent[stop.key] for run in runs]
            times = list(map(minutes, spent))
            figures = [mean(each[what] for each in spent) for what in SECONDS]
            figures += [mean(times), median(times), quantiles(times, n=10)[-1]]
            print(f"{stop.name:22}" + "".join(f"{figure:8.0f}" for figure in figures))
        print(f"First star: median {median(run.first_star for run in runs):.1f} minutes")
        for what in ("bus_rides", "medals", "hands", "points"):
            print(f"Median {what}: {median(getattr(run.tour, what) for run in runs)}")
        print(f"Ranks: {dict(Counter(run.tour.rank for run in runs))}", flush=True)


def measure_boss(store: Store, stops: list[Stop], visits: int) -> None:
    print(f"Within three shoes, in {visits} visits: watched, shuffled on, barred")
    for stop in (stop for stop in stops if stop.pit_boss):
        for name in bettors(0):
            heats = [
                heat_within(new_tour(store, stops, seed), stop, 3, bettors(seed)[name], seed)
                for seed in range(visits)
            ]
            shares = (mean(heat >= level for heat in heats) for level in list(Heat)[1:])
            print(f"{stop.name:22}{name:22}" + "".join(f"{share:6.0%}" for share in shares))


def main(what: str, times: str, *names: str) -> None:
    measures: dict[str, Callable[..., None]] = {
        "challenges": measure_challenges,
        "tours": measure_tours,
        "boss": measure_boss,
    }
    with tempfile.TemporaryDirectory() as folder, Store(Path(folder)) as store:
        measures[what](store, load_stops(store.path), int(times), *names)


if __name__ == "__main__":
    main(*sys.argv[1:])
