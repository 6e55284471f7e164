"""Entering a stop's challenges and its tournament, and what comes of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from winjack.engine.house_chips import house_chips
from winjack.match.match import Match
from winjack.modes.tour.attempt import Attempt, Position
from winjack.modes.tour.awards import Awards
from winjack.modes.tour.challenges import Challenge
from winjack.modes.tour.events import Events
from winjack.modes.tour.journey import Journey
from winjack.modes.tour.news import ChallengeEnded, News, TournamentEnded
from winjack.modes.tour.progress import CHALLENGES_FOR_A_STAR, Star
from winjack.modes.tour.route import Route
from winjack.modes.tour.talk import Talk
from winjack.modes.tour.wallet import Prize, Wallet
from winjack.modes.tournament import FORMATS, Entrant, Tournament, TournamentFormat, TournamentState

FEES_FOR_A_WIN = 3  # A win with no new medal pays so many entry fees, so there is always money to be earned.
CHIPS_FOR_A_MEDAL = 500  # Each medal of the championship's stop adds so many to the player's first stack.
# A short tournament of two would end at its first elimination, so the final is that long and says so.
_FINAL = structs.replace(
    FORMATS["short"], name="final", rounds=FORMATS["short"].eliminations[0], eliminations=()
)
_EVENT_TRY = 3  # Something happens at each stop after so many tries at its challenges.


@dataclass
class Challenges:
    """Those of the stop that the player is at."""

    _journey: Journey
    _route: Route
    _wallet: Wallet
    _awards: Awards
    _talk: Talk
    _events: Events
    _news: list[News]

    @property
    def current(self) -> Challenge:
        """The one that is being tried."""
        attempt = self._journey.stay.attempt
        assert attempt
        return next(each for each in self._route.stop.challenges if each.name == attempt.name)

    @property
    def won(self) -> int:
        return sum(bool(self._journey.stay.medals.get(each.name)) for each in self._route.stop.challenges)

    @property
    def needed(self) -> int:
        return min(CHALLENGES_FOR_A_STAR, len(self._route.stop.challenges))

    def enter(self, challenge: Challenge) -> None:
        journey = self._journey
        assert not journey.stay.attempt
        self._wallet.spend("The entry fee", challenge.fee)
        chips = house_chips(challenge.rules.house.max_bet_units)
        profile = replace(self._route.stop.profile, rules=challenge.rules, chips=chips)
        match = Match(profile, journey.draw_number(), dealer_cuts=True)
        match.set_bankroll(challenge.stack)
        match.chosen_bet = challenge.rules.house.min_bet_units
        journey.stay.attempt = Attempt(challenge.name, match, Position(0, challenge.first_score))
        journey.where = "challenge"

    def end(self) -> None:
        journey, stay, challenge = self._journey, self._journey.stay, self.current
        attempt, stay.attempt, journey.where = stay.attempt, None, "stop"
        assert attempt
        stay.tries += 1
        journey.other_hands += attempt.position.played
        medals = challenge.medals_for(attempt.position.score, attempt.position.played)
        new = max(0, medals - stay.medals.get(challenge.name, 0))
        if new:
            stay.medals[challenge.name] = medals
        amount = new * challenge.prize if new or not medals else FEES_FOR_A_WIN * challenge.fee
        prize = self._wallet.win_prize(amount)
        speech = self._talk.meet([challenge.rival.name], medals > 0) if challenge.rival else None
        self._news.append(ChallengeEnded(challenge, attempt, medals, new, prize, speech))
        if self.won >= self.needed:
            self._awards.give_star(Star.CHALLENGE)
        if stay.tries == _EVENT_TRY:
            self._events.start("table", "road")


@dataclass
class HouseTournament:
    """That of the stop that the player is at."""

    _journey: Journey
    _route: Route
    _wallet: Wallet
    _awards: Awards
    _talk: Talk
    _news: list[News]

    @property
    def waiting(self) -> bool:
        return self._journey.at in self._journey.tournaments

    @property
    def rivals(self) -> tuple[Entrant, ...]:
        """At the championship, each other star of its stop sends the last of them home, until one is left."""
        stop = self._route.stop
        stars = set(self._journey.stay.stars) - {Star.TOURNAMENT} if stop.championship else ()
        return stop.rivals[: max(1, len(stop.rivals) - len(stars))]

    @property
    def head_start(self) -> int:
        stop, medals = self._route.stop, self._journey.stay.medals
        won = sum(medals.get(each.name, 0) for each in stop.challenges)
        return CHIPS_FOR_A_MEDAL * won if stop.championship else 0

    @property
    def format(self) -> TournamentFormat:
        return _FINAL if self._route.stop.championship and len(self.rivals) == 1 else FORMATS["short"]

    def enter(self) -> TournamentState:
        """Pay for a new one, unless one is waiting."""
        journey, stop = self._journey, self._route.stop
        if not self.waiting:
            self._wallet.spend("The buy-in", stop.buy_in)
            entrants = list(self.rivals)
            entrants.insert(seat := len(entrants) // 2, Entrant("You"))
            seed, head_starts = journey.draw_number(), {seat: self.head_start}
            new = Tournament.new(stop.tournament_rules, self.format, entrants, seed, head_starts)
            journey.tournaments[stop.key] = new.state
        journey.where = "tournament"
        return journey.tournaments[stop.key]

    def end(self) -> None:
        """It has been played out, or given up."""
        journey, stop = self._journey, self._route.stop
        ended, journey.where = journey.tournaments.pop(stop.key, None), "stop"
        journey.stay.tournaments += 1
        if not ended:
            return
        tournament, entrants = Tournament(ended), ended.entrants
        journey.other_hands += tournament.round
        if tournament.winner is None or entrants[tournament.winner].style:
            still_in = filter(tournament.is_in, range(len(entrants)))
            ahead = still_in if tournament.winner is None else [tournament.winner]
            self._meet([entrants[each] for each in ahead], won=False)
            return
        journey.stay.tournaments_won += 1
        self._meet(entrants, True, self._wallet.win_prize(stop.buy_in * len(entrants)))
        if stop.championship:
            journey.champion, journey.where = True, "ending"
        self._awards.give_star(Star.TOURNAMENT)
        self._awards.give_badges()

    def _meet(self, entrants: Sequence[Entrant], won: bool, purse: Prize | None = None) -> None:
        if speech := self._talk.meet([each.name for each in entrants], won):
            self._news.append(TournamentEnded(speech, purse))
