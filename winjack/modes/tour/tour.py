"""The tour in progress: where the player is, the bankroll, and the stars."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, NamedTuple

from msgspec import convert, to_builtins

from winjack.engine import Play
from winjack.engine.events import Event
from winjack.engine.rng import Rng
from winjack.errors import InputError
from winjack.match.grading import DOLLAR, AwayGame, Marking
from winjack.match.saving import game_from_data, game_to_data
from winjack.modes.tour.boss import Heat, PitBoss
from winjack.modes.tour.progress import STARS_TO_GO_ON, Star, Stay
from winjack.modes.tour.puzzles import Puzzle, solve
from winjack.modes.tour.stops import STAKE, Stop
from winjack.modes.tournament import FORMATS, Entrant, Tournament
from winjack.session.session import Session
from winjack.storage.store import Count

STORED = "tour-game"
Whereabouts = Literal["map", "stop", "table", "puzzles", "tournament", "ending"]
_HIGH_ROLLER, _METRONOME, _NO_ERASER = 5000 * DOLLAR, 100, 3


class StarWon(NamedTuple):
    star: Star
    opens: Stop | None


@dataclass
class _Saved:
    seed: Count
    at: str  # a stop's key
    where: Whereabouts = "map"
    stays: dict[str, Stay] = field(default_factory=dict)  # of each stop that has been visited
    draws: Count = 0  # how many numbers the seed has given, one to each game and each tournament
    bus_rides: Count = 0
    champion: bool = False
    boss_acts: Heat = Heat.NONE  # when the round on the table is cleared
    prize: Count = 0  # to be paid then, so that it is no part of the round's result
    marks: Marking = field(default_factory=Marking)


def _read(data: dict[str, Any]) -> tuple[_Saved, AwayGame, dict[str, Tournament]]:
    tournaments = {key: Tournament.from_data(each) for key, each in data["tournaments"].items()}
    return convert(data, _Saved), game_from_data(data["game"], AwayGame), tournaments


class Tour:
    """Rounds are played on `game`, and cleared by `next_round`. Whoever acts calls `save` afterwards."""

    def __init__(
        self,
        session: Session,
        stops: Sequence[Stop],
        seed: int | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        self._session, self.stops, self._today = session, list(stops), today
        self._badges = session.badges
        self.news: list[StarWon] = []  # not yet shown to the player
        self._tournaments: dict[str, Tournament] = {}  # those unfinished, by stop
        if stored := session.store.load(STORED, _read):
            self._saved, game, self._tournaments = stored
            game.marks = self._saved.marks
            self._take_up(game)
        else:
            self._saved = _Saved(int.from_bytes(os.urandom(7)) if seed is None else seed, stops[0].key)
            self._sit_down(stops[0], STAKE, f"tour-{os.urandom(6).hex()}", 0)

    def _take_up(self, game: AwayGame) -> None:
        self.game, game.on_settled = game, self._settled
        stop = next((stop for stop in self.stops if stop.key == self._saved.at), None)
        if not stop:
            # Its file is gone, and the round with it, so the stakes come back.
            worth = game.round.worth if game.round and game.table.turn else game.banks.worth
            self.where = "map"
            self._sit_down(self.stops[0], worth, game.id, game.rounds)
        elif not game.round and game.profile != stop.profile:
            self._sit_down(stop, game.banks.worth, game.id, game.rounds)

    def _number(self) -> int:
        self._saved.draws += 1
        return Rng(self._saved.seed, self._saved.draws).next() >> 1

    def _sit_down(self, stop: Stop, bankroll: int, game_id: str, rounds: int) -> None:
        self._saved.at, self._saved.boss_acts = stop.key, Heat.NONE
        self.game = game = AwayGame(stop.profile, self._number())
        game.id, game.rounds, game.on_settled = game_id, rounds, self._settled
        game.banks.bankroll.add(bankroll)

    def save(self) -> None:
        self._saved.marks = self.game.marks
        tournaments = {key: each.to_data() for key, each in self._tournaments.items()}
        more = {"game": game_to_data(self.game), "tournaments": tournaments}
        self._session.save_away(STORED, to_builtins(self._saved) | more, self.game)

    # Where things stand

    @property
    def where(self) -> Whereabouts:
        return self._saved.where

    @where.setter
    def where(self, place: Whereabouts) -> None:
        self._saved.where = place

    @property
    def stop(self) -> Stop:
        return next(stop for stop in self.stops if stop.key == self._saved.at)

    @property
    def stay(self) -> Stay:
        return self._saved.stays.setdefault(self._saved.at, Stay())

    def stay_at(self, stop: Stop) -> Stay:
        return self._saved.stays.get(stop.key) or Stay()

    @property
    def begun(self) -> bool:
        return bool(self._saved.stays)

    @property
    def champion(self) -> bool:
        return self._saved.champion

    @property
    def bus_rides(self) -> int:
        return self._saved.bus_rides

    @property
    def stars(self) -> int:
        return sum(len(self.stay_at(stop).stars) for stop in self.stops)

    @property
    def open_stops(self) -> list[Stop]:
        """Up to the furthest that has been opened or visited, so that a stop put in later closes none."""
        reach = 0
        for place, stop in enumerate(self.stops):
            if self.has_visited(stop):
                reach = place + (len(self.stay_at(stop).stars) >= STARS_TO_GO_ON)
        return self.stops[: reach + 1]

    @property
    def barred(self) -> bool:
        """From this stop's table, for the day. Its puzzles and its tournament stay open."""
        return self.stay_at(self.stop).barred_on == self._today()

    # Travelling

    def has_visited(self, stop: Stop) -> bool:
        return stop.key in self._saved.stays

    def why_closed(self, stop: Stop) -> str:
        before = self.stops[self.stops.index(stop) - 1]
        return f"It takes two stars at {before.name} to go there." * (stop not in self.open_stops)

    def travel(self, stop: Stop) -> None:
        if self.game.table.turn:
            raise InputError("Finish the hand first.")
        if why := self.why_closed(stop):
            raise InputError(why)
        if self.game.round:
            self.next_round()
        if stop is not self.stop:
            self._sit_down(stop, self.game.banks.worth, self.game.id, self.game.rounds)
        self._saved.stays.setdefault(stop.key, Stay())
        self.where = "stop"
        self._badges.award(
            *["travelled"] * (stop is self.stops[-1]), *["supper"] * (self.champion and stop is self.stops[0])
        )

    def ride_home(self) -> None:
        """For one who cannot cover this table's minimum. Every house wipes its slate."""
        assert self.game.over
        self._saved.bus_rides += 1
        for stay in self._saved.stays.values():
            stay.ahead = 0
        self._sit_down(self.stops[0], STAKE, self.game.id, self.game.rounds)
        self._badges.award("broke")
        self.travel(self.stops[0])

    # At the table

    def _settled(self) -> None:
        game, stay, stop = self.game, self.stay, self.stop
        assert game.round
        stay.enter(game.banks.worth - game.round.worth, game.marks)
        self._badges.look_over(game)
        self._badges.award(*["metronome"] * (len(stay.run) >= _METRONOME))
        if stop.pit_boss:
            before = stay.boss.heat
            stay.boss.watch(game.round.bets[0], game.count_before_round)
            self._saved.boss_acts = stay.boss.heat if stay.boss.heat > before else Heat.NONE
        if stay.ahead >= stop.money:
            self._award(Star.MONEY)
        if len(stay.run) >= stop.clean_rounds:
            self._award(Star.CLEAN_PLAY)

    @property
    def boss_acts(self) -> Heat:
        """What the round on the table has brought the pit boss to."""
        return self._saved.boss_acts

    def next_round(self) -> list[Event]:
        events, acts = self.game.next_round(), self._saved.boss_acts
        self._saved.boss_acts = Heat.NONE
        self._pay_prize()
        if acts is Heat.BARRED:
            self.stay.boss, self.stay.barred_on = PitBoss(), self._today()
            self._badges.award("barred")
        return events + (self.game.shuffle_early() if acts >= Heat.SHUFFLED else [])

    def _pay_prize(self) -> None:
        if not self.game.round:
            self.game.banks.bankroll.add(self._saved.prize)
            self._saved.prize = 0
            self._badges.award(*["high-roller"] * (self.game.banks.worth >= _HIGH_ROLLER))

    def _award(self, star: Star) -> None:
        stay, badges, before = self.stay, self._badges, self.open_stops
        if star in stay.stars:
            return
        stay.stars.append(star)
        self._saved.prize += self.stop.prize
        self._pay_prize()
        self.news.append(StarWon(star, next((stop for stop in self.open_stops if stop not in before), None)))
        solved = [each for each in map(self.stay_at, self.stops) if Star.PUZZLES in each.stars]
        feats = {
            "four-stars": len(stay.stars) == len(Star),
            "all-stars": self.stars == len(Star) * len(self.stops),
            "professor": len(solved) == len(self.stops),
            "no-eraser": sum(not each.wrong_answers for each in solved) >= _NO_ERASER,
        }
        badges.award("first-star", star.value, *filter(feats.get, feats))

    # The puzzles

    @property
    def puzzle(self) -> Puzzle:
        return self.stop.puzzles[self.stay.puzzle % len(self.stop.puzzles)]

    def answer(self, play: Play) -> bool:
        """The star is for all of them in a row."""
        stay, right = self.stay, play is solve(self.stop.profile.rules, self.puzzle).best
        stay.wrong_answers += not right and Star.PUZZLES not in stay.stars
        stay.puzzle = (stay.puzzle + 1) * right
        if stay.puzzle >= len(self.stop.puzzles):
            stay.puzzle = 0
            self._award(Star.PUZZLES)
        return right

    # The house's tournament

    @property
    def tournament(self) -> Tournament | None:
        """The one that is waiting at this stop."""
        return self._tournaments.get(self.stop.key)

    def enter_tournament(self) -> Tournament:
        stop, self.where = self.stop, "tournament"
        if not self.tournament:
            entrants = list(stop.rivals)
            entrants.insert(len(entrants) // 2, Entrant("You"))
            rules, number = stop.tournament_rules, self._number()
            self._tournaments[stop.key] = Tournament(rules, FORMATS["short"], entrants, number)
        return self._tournaments[stop.key]

    def end_tournament(self) -> None:
        """It has been played out, or given up."""
        tournament, self.where = self._tournaments.pop(self.stop.key, None), "stop"
        self.stay.tournaments += 1
        if tournament and tournament.winner is not None and not tournament.entrants[tournament.winner].style:
            self._award(Star.TOURNAMENT)
            if self.stop.championship:
                self._saved.champion, self.where = True, "ending"
                self._badges.award("champion")
