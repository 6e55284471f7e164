"""A tournament, one step at a time: the order of betting, and who stays in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache, partial
from typing import Self

from winjack.analysis.tournament.formats import TournamentFormat
from winjack.analysis.tournament.view import Contender, EntrantView, Move, PlayOff, Wager
from winjack.engine import MOST_SEATS, Hand, Play, Profile, Rules, SideBets, Table
from winjack.engine.events import Event
from winjack.engine.rng import Rng
from winjack.engine.rules import as_play
from winjack.errors import InputError, whole_number
from winjack.match.match import Match
from winjack.match.moves import Clear, Deal
from winjack.match.saving import from_data, to_data
from winjack.modes.tournament.entrants import Entrant
from winjack.modes.tournament.ladder import Ladder, Placing, Rung
from winjack.modes.tournament.rivals import decide

# These streams of the seed's random numbers are clear of those that the shoe uses.
_BUTTON, _LOTS, _RIVALS = range(100, 103)


class TournamentPhase(StrEnum):
    BET = "bet"
    PLAY = "play"  # This includes the questions of insurance and early surrender.
    SETTLED = "settled"  # The cards are still on the table, and `next_round` goes on.
    OVER = "over"  # The cards are still on the table, and there is a winner.


@dataclass
class TournamentState:
    """The rivals' moves are saved like anyone's, and are never worked out again."""

    form: TournamentFormat
    entrants: tuple[Entrant, ...]
    ladder: Ladder  # The standings as they were when this round began.
    match: Match  # Its number is the tournament's seed.
    wagers: list[Wager] = field(default_factory=list)  # This round's bets so far, from the button.
    in_record: bool = False  # Whether the user's record counts it as played.
    rounds_checked: int = 0  # Badges have been awarded for this many rounds, and a win among them recorded.

    def __post_init__(self) -> None:
        if why := why_no_tournament(self.match.profile.rules):
            raise InputError(why, "player.switch")
        if not 2 <= len(self.entrants) <= MOST_SEATS or len(self.ladder.rungs) != len(self.entrants):
            raise InputError("the standings are not those of these entrants")
        self.ladder.check(self.form)
        stacks = tuple(self.ladder.chips(each, self.form) for each in self.ladder.seating)
        amounts, this = tuple(wager.amount for wager in self.wagers), self.match.round
        limits = (min(stack, self.form.max_bet) for stack in stacks)
        allowed = all(self.form.min_bet <= bet <= most for bet, most in zip(amounts, limits, strict=False))
        in_step = (this.bets, this.deal.stacks) == (amounts, stacks) if this else len(amounts) < len(stacks)
        if not (allowed and in_step):
            raise InputError("the bets do not agree with the standings")


def why_no_tournament(rules: Rules) -> str:
    """Why there can be no tournament under these rules, or "" if there can."""
    return "a tournament gives each entrant one hand, and switch needs two" if rules.player.switch else ""


@lru_cache(maxsize=8)
def tournament_profile(rules: Rules, form: TournamentFormat) -> Profile:
    house = replace(rules.house, min_bet_units=form.min_bet, max_bet_units=form.max_bet)
    return Profile(
        "House rules", table="seven_seats", rules=replace(rules, house=house, side_bets=SideBets())
    )


class Tournament:
    """Entrants are counted from 0, in their order round the table. A refused action raises InputError.

    Each action returns the engine's events, whose seats are those of `seating`. The events give secret bets
    at their true size, so a screen must cover the money of those who are `hiding`.
    """

    def __init__(self, state: TournamentState) -> None:
        self.state, self.match, self.format, self.entrants = state, state.match, state.form, state.entrants
        self.rules, self.seed = state.match.profile.rules, state.match.number
        self.seating = state.ladder.seating  # The entrant in each of the table's seats, from the button.
        self._update_standings()

    @classmethod
    def new(
        cls,
        rules: Rules,
        form: TournamentFormat,
        entrants: Sequence[Entrant],
        seed: int,
        head_starts: Mapping[int, int] | None = None,
    ) -> Self:
        """`head_starts` are chips that some entrants begin with, over the format's stack."""
        if not 2 <= len(entrants) <= MOST_SEATS:
            raise InputError(f"a tournament takes 2 to {MOST_SEATS} entrants, not {len(entrants)}")
        match = Match(tournament_profile(rules, form), whole_number(seed, key="seed"))
        rungs = tuple(Rung(form.stack + (head_starts or {}).get(each, 0)) for each in range(len(entrants)))
        ladder = Ladder(rungs, Rng(match.number, _BUTTON).below(len(entrants)))
        return cls(TournamentState(form, tuple(entrants), ladder, match))

    def copy(self) -> "Tournament":
        return Tournament(from_data(to_data(self.state), TournamentState))

    def _update_standings(self) -> None:
        """Keep `_ladder` up to date. It differs from the state's ladder once the round is settled."""
        before, this = self.state.ladder, self.match.round
        self._ladder = before
        if this and self.match.settled:
            chips = {each: purse.worth or 0 for each, purse in zip(self.seating, this.purses, strict=True)}
            self._ladder = before.after(self.wagers, chips, self.format, Rng(self.seed, _LOTS, before.dealt))

    # The round

    @property
    def table(self) -> Table:
        return self.match.table

    @property
    def phase(self) -> TournamentPhase:
        if self.match.settled:
            return TournamentPhase.SETTLED if self.winner is None else TournamentPhase.OVER
        return TournamentPhase.PLAY if self.match.round else TournamentPhase.BET

    @property
    def moves_made(self) -> tuple[int, int]:
        """How many rounds were dealt before this one, and how many bets and plays have been made in it."""
        plays = self.match.round.plays if self.match.round else ()
        return self.state.ladder.dealt, len(self.state.wagers) + len(plays)

    @property
    def round(self) -> int:
        """The round's number, from 1. A play-off has the number of the round that was tied."""
        return self.state.ladder.round

    @property
    def play_off(self) -> PlayOff | None:
        return self.state.ladder.tie.prize if self.state.ladder.tie else None

    @property
    def deciding(self) -> bool:
        """Whether this is the last round, one before an elimination, or a play-off."""
        return bool(self.play_off) or self.format.next_deciding(self.round) == self.round

    @property
    def button(self) -> int:
        return self.seating[0]

    @property
    def turn(self) -> int | None:
        """The entrant who must bet or play now."""
        if not self.match.round:
            return self.seating[len(self.state.wagers)]
        return self.seating[turn[0]] if (turn := self.table.turn) else None

    @property
    def rivals_turn(self) -> bool:
        return (turn := self.turn) is not None and self.entrants[turn].style is not None

    @property
    def wagers(self) -> dict[int, Wager]:
        """This round's bets so far, by entrant."""
        return dict(zip(self.seating, self.state.wagers, strict=False))

    @property
    def hiding(self) -> set[int]:
        """The entrants whose bets are secret now. They are shown when the round is settled."""
        return {each for each, wager in self.wagers.items() if wager.secret and self.turn is not None}

    def chips(self, entrant: int) -> int:
        """The chips that a seated entrant began this round with: their stack, or a play-off's fresh ones."""
        return self.state.ladder.chips(entrant, self.format)

    def bet_range(self, entrant: int) -> tuple[int, int]:
        return self.format.min_bet, min(self.format.max_bet, self.chips(entrant))

    def has_secret(self, entrant: int) -> bool:
        wager = self.wagers.get(entrant)
        return self.state.ladder.rungs[entrant].has_secret and not (wager and wager.secret)

    # The standings. They change only when a round is settled, so they give no secret away.

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(rung.stack for rung in self._ladder.rungs)

    @property
    def standings(self) -> list[Placing]:
        """Every entrant's place, from the leader down. Once there is a winner, the places are final."""
        return self._ladder.placings()

    def is_in(self, entrant: int) -> bool:
        return self._ladder.rungs[entrant].left_after is None

    @property
    def leavers(self) -> tuple[int, ...]:
        """The entrants whom the settled round has put out."""
        return tuple(each for each in self.seating if not self.is_in(each))

    @property
    def tied(self) -> tuple[int, ...]:
        """The entrants in this play-off, or once a round is settled, in the one that follows it."""
        return self._ladder.tie.entrants if self._ladder.tie else ()

    @property
    def by_lot(self) -> bool:
        """Whether the settled round was the last play-off allowed, and lots had to decide."""
        return self.turn is None and self._ladder.by_lot

    @property
    def winner(self) -> int | None:
        return self._ladder.winner

    # Deciding

    def view(self) -> EntrantView:
        """All that the entrant whose turn it is can see. It is frozen, so any thread may keep it."""
        ladder, wagers, own_seat = (
            self.state.ladder,
            self.state.wagers,
            self.seating.index(self._whose_turn()),
        )
        seen, seats = self.match.view(own_seat), []
        for seat, entrant in enumerate(self.seating):
            if seen.hands:
                bet, insured = seen.bets[seat], seat in seen.insured
                seats.append(self._contender(entrant, bet, wagers[seat].secret, insured, seen.hands[seat]))
            elif seat < len(wagers):
                amount, secret = wagers[seat]
                seats.append(self._contender(entrant, None if secret else amount, secret))
            else:
                seats.append(self._contender(entrant))
        waiting = [each for each in ladder.still_in if each not in self.seating] if self.play_off else []
        return EntrantView(
            rules=self.rules,
            format=self.format,
            round=self.round,
            play_off=self.play_off,
            seats=tuple(seats),
            waiting=tuple(self._contender(each)._replace(stack=self.stacks[each]) for each in waiting),
            seat=own_seat,
            hand=seen.hand,
            situation=seen.situation,
            unseen=seen.unseen,
        )

    def _contender(
        self,
        entrant: int,
        bet: int | None = None,
        secret: bool = False,
        insured: bool = False,
        hands: tuple[Hand, ...] = (),
    ) -> Contender:
        rung = self.state.ladder.rungs[entrant]
        known = (
            self.chips(entrant),
            rung.stack,
            rung.has_secret and not secret,
            rung.past_bets,
            rung.last_gain,
        )
        return Contender(entrant, *known, bet, secret, insured, hands)

    def rival_decision(self) -> Callable[[], Move]:
        """Return a function that works out the move of the rival whose turn it is. Any thread may call it."""
        entrant = self.entrants[self._whose_turn()]
        if entrant.style is None:
            raise InputError(f"It is the turn of {entrant.name}, who is no rival.")
        return partial(decide, entrant.style, self.view(), Rng(self.seed, _RIVALS, *self.moves_made).next())

    def _whose_turn(self) -> int:
        if (turn := self.turn) is None:
            raise InputError("There is nothing to decide: the round is over.")
        return turn

    # Actions

    def bet(self, amount: int, secret: bool = False) -> list[Event]:
        """Bet for the entrant whose turn it is. The last bet deals the cards, so only it has events."""
        if self.phase is not TournamentPhase.BET:
            raise InputError("Cannot bet: the cards have been dealt.")
        entrant = self._whose_turn()
        least, most = self.bet_range(entrant)
        if not least <= (amount := whole_number(amount)) <= most:
            raise InputError(f"A bet of {amount:,} is not allowed: bet {least:,} to {most:,}.")
        if secret and not self.has_secret(entrant):
            raise InputError(f"{self.entrants[entrant].name} has already made the one secret bet.")
        wagers = self.state.wagers
        wagers.append(Wager(amount, bool(secret)))
        if len(wagers) < len(self.seating):
            return []
        deal = Deal(
            bets=tuple(wager.amount for wager in wagers),
            mine=tuple(seat for seat, each in enumerate(self.seating, 1) if not self.entrants[each].style),
            stacks=tuple(map(self.chips, self.seating)),
            secret=tuple(seat for seat, wager in enumerate(wagers) if wager.secret),
        )
        return self._apply(deal)

    def play(self, play: Play) -> list[Event]:
        return self._apply(as_play(play))

    def _apply(self, move: Deal | Play) -> list[Event]:
        events = self.match.apply(move)
        self._update_standings()
        return events

    def make(self, move: Move) -> list[Event]:
        return self.bet(*move) if isinstance(move, Wager) else self.play(move)

    def play_rivals(self) -> list[Event]:
        """Let the rivals move, on this thread, until it is a person's turn or the round is settled."""
        events = []
        while self.rivals_turn:
            events += self.make(self.rival_decision()())
        return events

    def next_round(self) -> list[Event]:
        if self.phase is TournamentPhase.OVER:
            raise InputError("The tournament is over.")
        events = self.match.apply(Clear())
        self.state.ladder, self.state.wagers, self.seating = self._ladder, [], self._ladder.seating
        return events
