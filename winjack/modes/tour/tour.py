"""The tour in progress: where the player is, the bankroll, and the stars."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from winjack.engine import Play
from winjack.engine.events import Event
from winjack.engine.house_chips import DOLLAR
from winjack.engine.rng import Rng
from winjack.errors import InputError
from winjack.match.match import Match
from winjack.match.moves import Shuffle
from winjack.modes.look import Look
from winjack.modes.mode import Context, Mode
from winjack.modes.tour.boss import Heat, PitBoss
from winjack.modes.tour.progress import STARS_TO_GO_ON, Star, Stay
from winjack.modes.tour.puzzles import Puzzle, solve
from winjack.modes.tour.stops import STAKE, Stop
from winjack.modes.tournament import FORMATS, Entrant, Tournament, TournamentState
from winjack.modes.tournament.mode import SavedTournament, TournamentMode
from winjack.storage.store import Count

Whereabouts = Literal["map", "stop", "table", "puzzles", "tournament", "ending"]
_HIGH_ROLLER_BANKROLL = 5000 * DOLLAR
_METRONOME_ROUNDS = 100
_NO_ERASER_STOPS = 3


class StarWon(NamedTuple):
    star: Star
    opens: Stop | None


@dataclass
class Journey:
    seed: Count
    at: str  # The key of the stop that the player is at.
    game: Match  # The match at that stop's table, which holds the bankroll.
    where: Whereabouts = "map"
    stop_name: str = ""  # The home screen shows it without reading the stops' files.
    stays: dict[str, Stay] = field(default_factory=dict)  # One for each stop that has been visited.
    tournaments: dict[str, TournamentState] = field(default_factory=dict)  # The unfinished ones, by stop.
    draws: Count = 0  # How many numbers the seed has given. Each match and each tournament takes one.
    bus_rides: Count = 0
    champion: bool = False
    boss_acts: Heat = Heat.NONE  # What the pit boss will do when the round on the table is cleared.
    prize: Count = 0  # It is paid when the round is cleared, so that it is no part of the round's result.


def _drawn_number(seed: int, draw: int) -> int:
    return Rng(seed, draw).next() >> 1


def _match_at(stop: Stop, number: int, bankroll: int) -> Match:
    match = Match(stop.profile, number, dealer_cuts=True)
    match.set_bankroll(bankroll)
    return match


class Tour(Mode[Journey]):
    """A `seed` fixes the cards of a tour that has not yet begun."""

    name = "tour-game"
    state_type = Journey
    takes_bets = True
    graded = True

    def __init__(self, context: Context, stops: Sequence[Stop], seed: int | None = None) -> None:
        self.stops, self._first_seed = list(stops), seed
        self._badges = context.badges
        self.news: list[StarWon] = []  # Stars that have not yet been shown to the player.
        super().__init__(context)
        self._follow_changed_stop_file()
        with self._badges.quietly():
            self._award_badges()

    def new_state(self) -> Journey:
        seed = int.from_bytes(os.urandom(7)) if self._first_seed is None else self._first_seed
        match = _match_at(self.stops[0], _drawn_number(seed, 1), STAKE)
        match.id = f"tour-{match.id}"
        return Journey(seed, self.stops[0].key, match, draws=1)

    def _follow_changed_stop_file(self) -> None:
        match = self.match
        stop = next((stop for stop in self.stops if stop.key == self.state.at), None)
        if not stop:
            # The stop's file is gone, and the round with it, so the stakes come back.
            self.where = "map"
            self._sit_down(self.stops[0], match.round.worth if match.round and match.table.turn else None)
        elif not match.round and match.profile != stop.profile:
            self._sit_down(stop)

    def save(self) -> None:
        self.state.stop_name = self.stop.name
        super().save()

    def _draw_number(self) -> int:
        self.state.draws += 1
        return _drawn_number(self.state.seed, self.state.draws)

    def _sit_down(self, stop: Stop, bankroll: int | None = None) -> None:
        """To the history, the whole tour is one game, so the new match goes on counting the rounds."""
        before = self.match
        match = _match_at(stop, self._draw_number(), before.banks.worth if bankroll is None else bankroll)
        match.id, match.rounds = before.id, before.rounds
        self.state.game, self.state.at, self.state.boss_acts = match, stop.key, Heat.NONE

    @property
    def match(self) -> Match:
        return self.state.game

    @property
    def title(self) -> str:
        return self.stop.name

    @property
    def help_topic(self) -> str:
        return "tour"

    @property
    def look(self) -> Look:
        return self.stop.look

    @property
    def recorded(self) -> bool:
        return True

    # Where things stand

    @property
    def where(self) -> Whereabouts:
        return self.state.where

    @where.setter
    def where(self, place: Whereabouts) -> None:
        self.state.where = place

    @property
    def stop(self) -> Stop:
        return next(stop for stop in self.stops if stop.key == self.state.at)

    @property
    def stay(self) -> Stay:
        return self.state.stays.setdefault(self.state.at, Stay())

    def stay_at(self, stop: Stop) -> Stay:
        return self.state.stays.get(stop.key) or Stay()

    @property
    def begun(self) -> bool:
        return bool(self.state.stays)

    @property
    def champion(self) -> bool:
        return self.state.champion

    @property
    def bus_rides(self) -> int:
        return self.state.bus_rides

    @property
    def stars(self) -> int:
        return sum(len(self.stay_at(stop).stars) for stop in self.stops)

    @property
    def open_stops(self) -> list[Stop]:
        """All stops up to the furthest one opened or visited, so that a stop added later closes none."""
        reach = 0
        for place, stop in enumerate(self.stops):
            if self.has_visited(stop):
                reach = place + 1 if len(self.stay_at(stop).stars) >= STARS_TO_GO_ON else place
        return self.stops[: reach + 1]

    @property
    def barred(self) -> bool:
        """Whether the pit boss has closed this stop's table for the day. The rest of the stop stays open."""
        return self.stay_at(self.stop).barred_on == self.context.now().date()

    # Travelling

    def has_visited(self, stop: Stop) -> bool:
        return stop.key in self.state.stays

    def why_closed(self, stop: Stop) -> str:
        before = self.stops[self.stops.index(stop) - 1]
        return "" if stop in self.open_stops else f"It takes two stars at {before.name} to go there."

    def travel(self, stop: Stop) -> None:
        if self.match.table.turn:
            raise InputError("Finish the hand first.")
        if why := self.why_closed(stop):
            raise InputError(why)
        if self.match.round:
            self.next_round()
        if stop is not self.stop:
            self._sit_down(stop)
        self.state.stays.setdefault(stop.key, Stay())
        self.where = "stop"
        self._badges.award_if({"supper": self.champion and stop is self.stops[0]})
        self._award_badges()

    def ride_home(self) -> None:
        """Take a player who cannot cover this table's minimum home. Every house forgets what was lost."""
        assert self.match.over
        self.state.bus_rides += 1
        for stay in self.state.stays.values():
            stay.ahead = 0
        self._sit_down(self.stops[0], STAKE)
        self.travel(self.stops[0])

    # At the table

    def on_settled(self) -> None:
        match, stay, stop = self.match, self.stay, self.stop
        assert match.round
        stay.enter(match.banks.worth - match.round.worth, match.round.marks)
        self._badges.award_if({"metronome": len(stay.run) >= _METRONOME_ROUNDS})
        if stop.pit_boss:
            before = stay.boss.heat
            stay.boss.watch(match.round.bets[0], match.count_before_round)
            self.state.boss_acts = stay.boss.heat if stay.boss.heat > before else Heat.NONE
        if stay.ahead >= stop.money:
            self._award_star(Star.MONEY)
        if len(stay.run) >= stop.clean_rounds:
            self._award_star(Star.CLEAN_PLAY)

    @property
    def boss_acts(self) -> Heat:
        """What the pit boss will do when the round on the table is cleared."""
        return self.state.boss_acts

    def next_round(self) -> list[Event]:
        events, acts = super().next_round(), self.state.boss_acts
        self.state.boss_acts = Heat.NONE
        self._pay_prize()
        if acts is Heat.BARRED:
            self.stay.boss, self.stay.barred_on = PitBoss(), self.context.now().date()
            self._award_badges()
        return events + (self.shuffle_early() if acts >= Heat.SHUFFLED else [])

    def shuffle_early(self) -> list[Event]:
        """Shuffle between rounds, unless the shoe has just been shuffled."""
        position = self.match.shoe_position
        return self.apply(Shuffle(position.shuffles + 1)) if position.drawn > 1 else []

    def _pay_prize(self) -> None:
        if not self.match.round:
            self.match.banks.bankroll.add(self.state.prize)
            self.state.prize = 0
            self._badges.award_if({"high-roller": self.match.banks.worth >= _HIGH_ROLLER_BANKROLL})

    def _award_star(self, star: Star) -> None:
        stay, open_before = self.stay, self.open_stops
        if star in stay.stars:
            return
        stay.stars.append(star)
        self.state.prize += self.stop.prize
        self._pay_prize()
        opened = next((stop for stop in self.open_stops if stop not in open_before), None)
        self.news.append(StarWon(star, opened))
        self._award_badges()

    def _award_badges(self) -> None:
        """These follow from the tour's progress alone, so any that were lost come back."""
        stays = [self.stay_at(stop) for stop in self.stops]
        solved = [stay for stay in stays if Star.PUZZLES in stay.stars]
        self._badges.award_if(
            {
                "first-star": self.stars > 0,
                **{star.value: any(star in stay.stars for stay in stays) for star in Star},
                "four-stars": any(len(stay.stars) == len(Star) for stay in stays),
                "all-stars": self.stars == len(Star) * len(self.stops),
                "professor": len(solved) == len(self.stops),
                "no-eraser": sum(not stay.wrong_answers for stay in solved) >= _NO_ERASER_STOPS,
                "travelled": self.has_visited(self.stops[-1]),
                "champion": self.champion,
                "broke": self.bus_rides > 0,
                "barred": any(stay.barred_on for stay in stays),
            }
        )

    # The puzzles

    @property
    def puzzle(self) -> Puzzle:
        return self.stop.puzzles[self.stay.puzzle % len(self.stop.puzzles)]

    def answer(self, play: Play) -> bool:
        """Answer the puzzle, and return whether that was right. The star takes all of them in a row."""
        stay = self.stay
        if play is not solve(self.stop.profile.rules, self.puzzle).best:
            stay.puzzle = 0
            if Star.PUZZLES not in stay.stars:
                stay.wrong_answers += 1
            return False
        stay.puzzle += 1
        if stay.puzzle >= len(self.stop.puzzles):
            stay.puzzle = 0
            self._award_star(Star.PUZZLES)
        return True

    # The house's tournament

    @property
    def tournament_waiting(self) -> bool:
        return self.stop.key in self.state.tournaments

    def enter_tournament(self) -> TournamentMode:
        stop, self.where = self.stop, "tournament"
        if not self.tournament_waiting:
            entrants = list(stop.rivals)
            entrants.insert(len(entrants) // 2, Entrant("You"))
            tournament = Tournament.new(
                stop.tournament_rules, FORMATS["short"], entrants, self._draw_number()
            )
            self.state.tournaments[stop.key] = tournament.state
        title = "The World Championship" if stop.championship else f"Tournament at {stop.name}"
        return TournamentMode(
            self.context, SavedTournament(self.state.tournaments[stop.key]), self, title, stop.look
        )

    def end_tournament(self) -> None:
        """The tournament has been played out, or given up."""
        ended, self.where = self.state.tournaments.pop(self.stop.key, None), "stop"
        self.stay.tournaments += 1
        winner = Tournament(ended).winner if ended else None
        if ended and winner is not None and not ended.entrants[winner].style:
            if self.stop.championship:
                self.state.champion, self.where = True, "ending"
            self._award_star(Star.TOURNAMENT)
            self._award_badges()
