"""The tour in progress: where the player is, the bankroll, and the stars."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from winjack.engine import Play
from winjack.engine.events import Event
from winjack.engine.house_chips import DOLLAR, house_chips
from winjack.engine.rng import Rng
from winjack.errors import InputError
from winjack.match.match import Match
from winjack.match.moves import Shuffle
from winjack.modes.cast import dealer_of, regulars
from winjack.modes.look import Look
from winjack.modes.mode import Context, Mode
from winjack.modes.tour.attempt import Attempt, Position
from winjack.modes.tour.boss import Heat, PitBoss
from winjack.modes.tour.challenges import Challenge
from winjack.modes.tour.events import Choice, Happening, Place, aftermath, happenings, with_amounts
from winjack.modes.tour.memory import Rivalry, lines_of
from winjack.modes.tour.news import ChallengeEnded, News, RivalSpeaks, StarWon
from winjack.modes.tour.progress import CHALLENGES_FOR_A_STAR, PUZZLES_IN_A_ROW, STARS_TO_GO_ON, Star, Stay
from winjack.modes.tour.puzzles import Puzzle, solve
from winjack.modes.tour.rank import rank_name, rank_points
from winjack.modes.tour.stops import STAKE, Stop
from winjack.modes.tournament import FORMATS, Entrant, Tournament, TournamentState
from winjack.modes.tournament.mode import SavedTournament, TournamentMode
from winjack.storage.store import Count

Whereabouts = Literal["map", "stop", "table", "challenge", "puzzles", "tournament", "ending"]
_HIGH_ROLLER_BANKROLL = 5000 * DOLLAR
_METRONOME_ROUNDS = 100
_NO_ERASER_STOPS = 3
_SMALLEST_LOAN, _FEES_IN_A_LOAN = 100 * DOLLAR, 5
_RETURN_FARE = 10  # After going broke, a stop that was visited before costs its fare divided by this.
TRIES_AT_FULL_FARE = 6  # Each further try at a stop's challenges takes a tenth off the fare to the next.
FEES_FOR_A_WIN = 3  # A win with no new medal pays so many entry fees, so there is always money to be earned.
_EVENT_ROUND = 8  # Something happens at each table after so many rounds.
_EVENT_TRY = 3  # And again after so many tries at the challenges.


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
    # The stops whose fares are paid. A tour that was saved without any has its open stops free.
    tickets: list[str] | None = None
    loan: Count = 0  # What is still owed.
    other_hands: Count = 0  # The hands of challenges and tournaments.
    rivals: dict[str, Rivalry] = field(default_factory=dict)
    event: str = ""  # The one that is waiting for the player's choice.
    events_seen: list[str] = field(default_factory=list)
    consequences: list[str] = field(default_factory=list)  # The events that will happen at later stops.
    met_boss: bool = False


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
        self.news: list[News] = []  # What has not yet been shown to the player.
        self.greeting = ""  # What the dealer said on arrival.
        self._said: set[str] = set()  # The lines that have been spoken during this visit.
        super().__init__(context)
        if self.state.tickets is None:
            self.state.tickets = [stop.key for stop in self.open_stops]
        self._follow_changed_stop_file()
        if self.stay_at(self.stop).rounds:
            self._skip_welcome()
        with self._badges.quietly():
            self._award_badges()

    def new_state(self) -> Journey:
        seed = int.from_bytes(os.urandom(7)) if self._first_seed is None else self._first_seed
        match = _match_at(self.stops[0], _drawn_number(seed, 1), STAKE)
        match.id = f"tour-{match.id}"
        return Journey(seed, self.stops[0].key, match, draws=1, tickets=[])

    def start_again(self) -> None:
        """Begin a new tour. The badges and the souvenirs are kept apart from it, and stay."""
        self.state, self.news, self._said = self.new_state(), [], set()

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
        if self.state.event not in happenings():
            self.state.event = ""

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

    @property
    def medals(self) -> int:
        return sum(
            self.stay_at(stop).medals.get(each.name, 0) for stop in self.stops for each in stop.challenges
        )

    @property
    def hands(self) -> int:
        return self.match.rounds + self.state.other_hands

    @property
    def points(self) -> int:
        return rank_points(self.hands, self.medals, self.cash - self.state.loan)

    @property
    def rank(self) -> str:
        return rank_name(self.points)

    # Money

    @property
    def cash(self) -> int:
        return self.match.banks.worth + self.state.prize

    def money(self, units: int, signed: bool = False) -> str:
        return self.match.money.text(units, signed, trim=True)

    def why_too_dear(self, what: str, price: int) -> str:
        return (
            f"{what} is {self.money(price)}, and you have {self.money(self.cash)}."
            if price > self.cash
            else ""
        )

    def spend(self, what: str, price: int) -> None:
        if self.match.table.turn:
            raise InputError("Finish the hand first.")
        if why := self.why_too_dear(what, price):
            raise InputError(why)
        if self.match.round:
            self.next_round()
        if price:
            self.match.set_bankroll(self.cash - price)

    def _win_prize(self, prize: int) -> None:
        """Half of every prize goes to repay the loan."""
        repaid = min(self.state.loan, prize // 2)
        self.state.loan -= repaid
        self.state.prize += prize - repaid
        self._pay_prize()

    # Travelling

    def _unpaid_stops(self, stop: Stop) -> list[Stop]:
        route = self.stops[1 : self.stops.index(stop) + 1]
        return [each for each in route if each.key not in (self.state.tickets or ())]

    def fare_to(self, stop: Stop) -> int:
        """Each leg of the route is paid for once, and can then be ridden both ways."""
        if stop is self.stop:
            return 0
        return sum(map(self._fare_of_leg, self._unpaid_stops(stop)))

    @property
    def next_fare(self) -> int:
        onward = self.stops[self.stops.index(self.stop) + 1 :]
        return self.fare_to(onward[0]) if onward else 0

    def _fare_of_leg(self, stop: Stop) -> int:
        """Whoever keeps trying the challenges rides for less and at last for free, so nobody is stranded."""
        tries = self.stay_at(self.stops[self.stops.index(stop) - 1]).tries
        tenths = max(0, min(10, 10 + TRIES_AT_FULL_FARE - tries))
        fare = stop.fare // _RETURN_FARE if self.has_visited(stop) else stop.fare
        return fare // DOLLAR * tenths // 10 * DOLLAR

    def has_visited(self, stop: Stop) -> bool:
        return stop.key in self.state.stays

    def why_closed(self, stop: Stop) -> str:
        before = self.stops[self.stops.index(stop) - 1]
        if stop not in self.open_stops:
            return f"It takes two stars at {before.name} to go there."
        why = self.why_too_dear("The fare", self.fare_to(stop))
        return why and f"{why} Challenges pay well."

    def travel(self, stop: Stop) -> None:
        if self.match.table.turn:
            raise InputError("Finish the hand first.")
        if why := self.why_closed(stop):
            raise InputError(why)
        self.spend("The fare", self.fare_to(stop))
        moved, returning = stop is not self.stop, self.has_visited(stop)
        if moved:
            self.state.tickets = [
                *(self.state.tickets or ()),
                *(each.key for each in self._unpaid_stops(stop)),
            ]
            self._sit_down(stop)
        self.state.stays.setdefault(stop.key, Stay())
        if moved or not returning:
            self._greet(returning)
        if moved and not returning:
            self._start_event("later", "road")
        self.where = "stop"
        self._badges.award_if({"supper": self.champion and stop is self.stops[0]})
        self._award_badges()

    @property
    def loan_offered(self) -> int:
        """It is enough for a few tries at any stop that the player has reached."""
        fees = (each.fee for stop in filter(self.has_visited, self.stops) for each in stop.challenges)
        return max(_SMALLEST_LOAN, self.stops[0].least, _FEES_IN_A_LOAN * max(fees, default=0))

    def ride_home(self) -> None:
        """Take a player who cannot cover this table's minimum home, to a loan. The tickets are lost."""
        assert self.match.over
        self.state.bus_rides += 1
        self.state.loan += self.loan_offered
        self.state.tickets = []
        for stay in self.state.stays.values():
            stay.ahead = 0
        self._sit_down(self.stops[0], self.match.banks.worth + self.loan_offered)
        self.travel(self.stops[0])
        self._greet(returning=True)

    # What people say

    def unsaid(self, lines: Iterable[str]) -> str:
        """No line is spoken twice in one visit."""
        line = next((line for line in lines if line not in self._said), "")
        self._said.add(line)
        return line

    def _skip_welcome(self) -> None:
        self._said.update(dealer_of(self.look.dealer).lines["welcome"])

    def _greet(self, returning: bool) -> None:
        dealer, stay, rides = dealer_of(self.look.dealer), self.stay, self.bus_rides
        self._said = set()
        if not returning:
            self.greeting = self.unsaid(dealer.lines["welcome"])
        else:
            self._skip_welcome()
            if rides > stay.bus_rides_known:
                self.greeting = self.unsaid(lines_of(dealer.name, "bus", rides - 1))
            else:
                self.greeting = self.unsaid(lines_of(dealer.name, "back", self.hands))
        stay.bus_rides_known = rides

    def rivalry(self, name: str) -> Rivalry:
        return self.state.rivals.get(name) or Rivalry()

    def _meet(self, names: Sequence[str], won: bool, purse: int = 0) -> None:
        """Add a result to the record against some rivals. The one who knows the player best has a word."""
        records = {
            name: self.state.rivals.setdefault(name, Rivalry()) for name in names if name in regulars()
        }
        cues = {name: record.enter(won) for name, record in records.items()}
        if records:
            name = max(records, key=lambda name: records[name].wins + records[name].losses)
            line = self.unsaid(
                lines_of(name, cues[name], records[name].wins if won else records[name].losses)
            )
            self.news.append(RivalSpeaks(regulars()[name], won, line, purse))

    # Events

    @property
    def event(self) -> Happening | None:
        return happenings().get(self.state.event)

    @property
    def _stake(self) -> int:
        return 2 * self.stop.profile.rules.house.min_bet_units

    def event_text(self, text: str) -> str:
        return with_amounts(text, lambda stakes: self.money(stakes * self._stake))

    def _start_event(self, *places: Place) -> None:
        """Choose an event that is new and that the player can afford, from the first place that has one."""
        state = self.state
        for place in places:
            keys = [
                key
                for key, each in happenings().items()
                if each.place == place
                and key not in state.events_seen
                and (place != "later" or key in state.consequences)
                and each.most_cost * self._stake <= self.cash
            ]
            if keys and not state.event:
                state.event = Random(f"{state.seed} {len(state.events_seen)}").choice(keys)

    def choose(self, choice: Choice) -> str:
        """Answer the event that is waiting, and return what comes of it."""
        state, event = self.state, self.event
        assert event
        text, stakes = aftermath(event, choice, Random(f"{state.seed} {state.event}"))
        if stakes < 0:
            self.spend("It", min(self.cash, -stakes * self._stake))
        else:
            state.prize += stakes * self._stake
            self._pay_prize()
        state.events_seen.append(state.event)
        state.event = ""
        if choice.then:
            state.consequences.append(choice.then)
        return self.event_text(text)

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
            self._start_event("table")
        if not stop.challenges and stay.ahead >= stop.money:
            self._award_star(Star.CHALLENGE)
        if stay.clean >= stop.clean_rounds:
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
        self._win_prize(self.stop.prize)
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

    # The challenges

    @property
    def challenge(self) -> Challenge:
        """The one that is being tried."""
        assert self.stay.attempt
        return next(each for each in self.stop.challenges if each.name == self.stay.attempt.name)

    @property
    def challenges_won(self) -> int:
        return sum(bool(self.stay.medals.get(each.name)) for each in self.stop.challenges)

    @property
    def challenges_needed(self) -> int:
        return min(CHALLENGES_FOR_A_STAR, len(self.stop.challenges))

    def enter_challenge(self, challenge: Challenge) -> None:
        assert not self.stay.attempt
        self.spend("The entry fee", challenge.fee)
        chips = house_chips(challenge.rules.house.max_bet_units)
        match = Match(
            replace(self.stop.profile, rules=challenge.rules, chips=chips),
            self._draw_number(),
            dealer_cuts=True,
        )
        match.set_bankroll(challenge.stack)
        self.stay.attempt = Attempt(challenge.name, match, Position(0, challenge.first_score))
        self.where = "challenge"

    def end_challenge(self) -> None:
        stay, challenge, attempt = self.stay, self.challenge, self.stay.attempt
        assert attempt
        stay.attempt, self.where = None, "stop"
        stay.tries += 1
        self.state.other_hands += attempt.position.played
        medals = challenge.medals_for(attempt.position.score, attempt.position.played)
        new = max(0, medals - stay.medals.get(challenge.name, 0))
        if new:
            stay.medals[challenge.name] = medals
        prize = new * challenge.prize if new or not medals else FEES_FOR_A_WIN * challenge.fee
        self._win_prize(prize)
        self.news.append(ChallengeEnded(challenge, attempt, medals, new, prize))
        if challenge.rival:
            self._meet([challenge.rival.name], medals > 0)
        if self.challenges_won >= self.challenges_needed:
            self._award_star(Star.CHALLENGE)
        if stay.tries == _EVENT_TRY:
            self._start_event("table", "road")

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
            self._award_star(Star.PUZZLES)
        return True

    # The house's tournament

    @property
    def tournament_waiting(self) -> bool:
        return self.stop.key in self.state.tournaments

    def enter_tournament(self) -> TournamentMode:
        stop = self.stop
        if not self.tournament_waiting:
            self.spend("The buy-in", stop.buy_in)
            entrants = list(stop.rivals)
            entrants.insert(len(entrants) // 2, Entrant("You"))
            tournament = Tournament.new(
                stop.tournament_rules, FORMATS["short"], entrants, self._draw_number()
            )
            self.state.tournaments[stop.key] = tournament.state
        self.where = "tournament"
        title = "The World Championship" if stop.championship else f"Tournament at {stop.name}"
        return TournamentMode(
            self.context, SavedTournament(self.state.tournaments[stop.key]), self, title, stop.look
        )

    def end_tournament(self) -> None:
        """The tournament has been played out, or given up."""
        ended, self.where = self.state.tournaments.pop(self.stop.key, None), "stop"
        self.stay.tournaments += 1
        if not ended:
            return
        tournament, entrants = Tournament(ended), ended.entrants
        self.state.other_hands += tournament.round
        if tournament.winner is None or entrants[tournament.winner].style:
            still_in = filter(tournament.is_in, range(len(entrants)))
            ahead = still_in if tournament.winner is None else [tournament.winner]
            self._meet([entrants[each].name for each in ahead], won=False)
            return
        self.stay.tournaments_won += 1
        self._win_prize(purse := self.stop.buy_in * len(entrants))
        self._meet([each.name for each in entrants], True, purse)
        if self.stop.championship:
            self.state.champion, self.where = True, "ending"
        self._award_star(Star.TOURNAMENT)
        self._award_badges()
