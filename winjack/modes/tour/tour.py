"""The tour in progress: travelling, and playing at a stop's table."""

import os
from collections.abc import Iterable, Sequence
from random import Random

from winjack.engine import Play
from winjack.engine.events import Event
from winjack.errors import InputError
from winjack.match.match import Match
from winjack.match.moves import Shuffle
from winjack.modes.cast import dealer_of
from winjack.modes.look import Look
from winjack.modes.mode import Context, Mode
from winjack.modes.tour.awards import Awards
from winjack.modes.tour.boss import Heat, PitBoss
from winjack.modes.tour.contests import Challenges, HouseTournament
from winjack.modes.tour.events import Events
from winjack.modes.tour.journey import Journey, Whereabouts, drawn_number
from winjack.modes.tour.news import News
from winjack.modes.tour.progress import PUZZLES_IN_A_ROW, Star, Stay
from winjack.modes.tour.puzzles import Puzzle, solve
from winjack.modes.tour.rank import rank_name, rank_points
from winjack.modes.tour.route import Route
from winjack.modes.tour.stops import STAKE, Stop
from winjack.modes.tour.talk import Talk
from winjack.modes.tour.wallet import Wallet
from winjack.modes.tournament.mode import SavedTournament, TournamentMode

_METRONOME_ROUNDS = 100
_EVENT_ROUND = 8  # Something happens at each table after so many rounds.


def _match_at(stop: Stop, number: int, bankroll: int) -> Match:
    match = Match(stop.profile, number, dealer_cuts=True)
    match.set_bankroll(bankroll)
    return match


class Tour(Mode[Journey]):
    """The wallet, the route and its other collaborators all work on its one saved state.

    A `seed` fixes the cards of a tour that has not yet begun.
    """

    name = "tour-game"
    state_type = Journey
    takes_bets = True
    graded = True

    def __init__(self, context: Context, stops: Sequence[Stop], seed: int | None = None) -> None:
        self.stops, self._first_seed = list(stops), seed
        self._badges = context.badges
        super().__init__(context)
        self._share_state()
        if self.state.tickets is None:
            self.state.tickets = [stop.key for stop in self.route.open_stops]
        self._follow_changed_stop_file()
        if self.stay_at(self.stop).rounds:
            self.talk.skip_welcome(dealer_of(self.look.dealer))
        with self._badges.quietly():
            self._awards.give_badges()

    def _share_state(self) -> None:
        journey = self.state
        self.news: list[News] = []  # What has not yet been shown to the player.
        self.wallet = wallet = Wallet(journey, self._badges, self.next_round)
        self.route = route = Route(journey, self.stops, wallet)
        self._awards = awards = Awards(journey, route, wallet, self._badges, self.news)
        self.talk, self.events = Talk(journey), Events(journey, route, wallet)
        self.challenges = Challenges(journey, route, wallet, awards, self.talk, self.events, self.news)
        self.house_tournament = HouseTournament(journey, route, wallet, awards, self.talk, self.news)

    def new_state(self) -> Journey:
        seed = int.from_bytes(os.urandom(7)) if self._first_seed is None else self._first_seed
        match = _match_at(self.stops[0], drawn_number(seed, 1), STAKE)
        match.id = f"tour-{match.id}"
        return Journey(seed, self.stops[0].key, match, draws=1, tickets=[])

    def start_again(self) -> None:
        """Begin a new tour. The badges and the souvenirs are kept apart from it, and stay."""
        self.state = self.new_state()
        self._share_state()

    def _follow_changed_stop_file(self) -> None:
        match = self.match
        stop = next((stop for stop in self.stops if stop.key == self.state.at), None)
        if not stop:
            # The stop's file is gone, and the round with it, so the stakes come back.
            self.where = "map"
            self._sit_down(self.stops[0], match.round.worth if match.round and match.table.turn else None)
        elif not match.round and match.profile != stop.profile:
            self._sit_down(stop)
        for each in self.stops:
            stay, rules = self.stay_at(each), {one.name: one.rules for one in each.challenges}
            if stay.attempt and rules.get(stay.attempt.name) != stay.attempt.match.profile.rules:
                stay.attempt = None
        if self.where == "challenge" and not self.stay_at(self.stop).attempt:
            self.where = "stop"

    def save(self) -> None:
        """Catching up with the history saves before the route is made, when the stop may even be gone."""
        self.state.stop_name = next((stop.name for stop in self.stops if stop.key == self.state.at), "")
        super().save()

    def _sit_down(self, stop: Stop, bankroll: int | None = None) -> None:
        """To the history, the whole tour is one game, so the new match goes on counting the rounds."""
        before = self.match
        match = _match_at(
            stop, self.state.draw_number(), before.banks.worth if bankroll is None else bankroll
        )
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
    def music(self) -> str:
        """Each picture has a score, so a player's own stop has music that suits it."""
        return self.stop.picture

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
        return self.route.stop

    @property
    def stay(self) -> Stay:
        return self.state.stay

    def stay_at(self, stop: Stop) -> Stay:
        return self.route.stay_at(stop)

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
    def barred(self) -> bool:
        """Whether the pit boss has closed this stop's table for the day. The rest of the stop stays open."""
        return self.stay_at(self.stop).barred_on == self.context.now().date()

    @property
    def medals(self) -> int:
        return sum(
            self.stay_at(stop).medals.get(each.name, 0) for stop in self.stops for each in stop.challenges
        )

    @property
    def hands(self) -> int:
        return self.state.hands

    @property
    def points(self) -> int:
        return rank_points(self.hands, self.medals, self.cash - self.state.loan)

    @property
    def rank(self) -> str:
        return rank_name(self.points)

    @property
    def cash(self) -> int:
        return self.wallet.cash

    def money(self, units: int, signed: bool = False) -> str:
        return self.wallet.text(units, signed)

    def unsaid(self, lines: Iterable[str]) -> str:
        """A remark at a table comes after its move has been saved, so it is saved here."""
        if line := self.talk.unsaid(lines):
            self.save()
        return line

    # Travelling

    def travel(self, stop: Stop) -> None:
        if self.match.table.turn:
            raise InputError("Finish the hand first.")
        if why := self.route.why_closed(stop):
            raise InputError(why)
        self.route.buy_tickets(stop)
        moved, returning = stop is not self.stop, self.route.has_visited(stop)
        if moved:
            self._sit_down(stop)
        self.state.stays.setdefault(stop.key, Stay())
        if moved or not returning:
            self.talk.greet(dealer_of(self.look.dealer), returning)
        if moved and not returning:
            self.events.start("later", "road")
        self.where = "stop"
        self._badges.award_if({"supper": self.champion and stop is self.stops[0]})
        self._awards.give_badges()

    def ride_home(self) -> None:
        """Take a player who cannot cover this table's minimum home, to a loan. The tickets are lost."""
        assert self.match.over
        self.state.bus_rides += 1
        self.state.loan += self.route.loan_offered
        self.state.tickets = []
        for stay in self.state.stays.values():
            stay.ahead = 0
        self._sit_down(self.stops[0], self.match.banks.worth + self.route.loan_offered)
        self.travel(self.stops[0])
        self.talk.greet(dealer_of(self.look.dealer), returning=True)

    # At the table

    def on_settled(self) -> None:
        match, stay, stop = self.match, self.stay, self.stop
        assert match.round
        stay.enter(match.banks.worth - match.round.worth, match.round.marks)
        self._badges.award_if({"metronome": stay.clean >= _METRONOME_ROUNDS})
        if stop.pit_boss:
            before = stay.boss.heat
            stay.boss.watch(match.round.bets[0], match.count_before_round)
            self.state.boss_acts = stay.boss.heat if stay.boss.heat > before else Heat.NONE
        if stay.rounds == _EVENT_ROUND:
            self.events.start("table")
        if not stop.challenges and stay.ahead >= stop.money:
            self._awards.give_star(Star.CHALLENGE)
        if stay.clean >= stop.clean_rounds:
            self._awards.give_star(Star.CLEAN_PLAY)

    @property
    def boss_acts(self) -> Heat:
        """What the pit boss will do when the round on the table is cleared."""
        return self.state.boss_acts

    def next_round(self) -> list[Event]:
        events, acts = super().next_round(), self.state.boss_acts
        self.state.boss_acts = Heat.NONE
        self.wallet.bank_prizes()
        if acts is Heat.BARRED:
            self.stay.boss, self.stay.barred_on = PitBoss(), self.context.now().date()
            self._awards.give_badges()
        return events + (self.shuffle_early() if acts >= Heat.SHUFFLED else [])

    def shuffle_early(self) -> list[Event]:
        """Shuffle between rounds, unless the shoe has just been shuffled."""
        position = self.match.shoe_position
        return self.apply(Shuffle(position.shuffles + 1)) if position.drawn > 1 else []

    # The puzzles

    @property
    def puzzle(self) -> Puzzle:
        """Each tour has its own order, and goes through the whole pool before a puzzle comes again."""
        pool = self.stop.puzzles
        return Random(f"{self.state.seed} {self.stop.key}").sample(pool, len(pool))[
            self.stay.answers % len(pool)
        ]

    def answer(self, play: Play) -> bool:
        """Answer the puzzle, and return whether that was right. The star takes three in a row."""
        stay, best = self.stay, solve(self.stop.profile.rules, self.puzzle).best
        stay.answers += 1
        if play is not best:
            stay.puzzle = 0
            if Star.PUZZLES not in stay.stars:
                stay.wrong_answers += 1
            return False
        stay.puzzle += 1
        if stay.puzzle >= PUZZLES_IN_A_ROW:
            stay.puzzle = 0
            self._awards.give_star(Star.PUZZLES)
        return True

    # The house's tournament

    def enter_tournament(self) -> TournamentMode:
        stop = self.stop
        title = "The World Championship" if stop.championship else f"Tournament at {stop.name}"
        return TournamentMode(
            self.context, SavedTournament(self.house_tournament.enter()), self, title, stop.look
        )
