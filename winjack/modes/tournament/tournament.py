"""A tournament, one step at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache, partial
from typing import Any, Self

from msgspec import Struct, ValidationError, convert, json

from winjack.analysis.tournament.formats import TournamentFormat
from winjack.analysis.tournament.view import Contender, EntrantView, Move, PlayOff, Wager
from winjack.engine import MOST_SEATS, Hand, Phase, Play, Profile, Rules, SideBets, Table
from winjack.engine.events import Event
from winjack.engine.money import Cash
from winjack.engine.rng import Rng
from winjack.engine.shoe import ShoePosition, new_shoe
from winjack.errors import InputError, whole_number
from winjack.match.saving import stored_profile
from winjack.match.view import Scene
from winjack.modes.tournament.entrants import Entrant
from winjack.modes.tournament.ladder import Ladder, Placing, Rung
from winjack.modes.tournament.rivals import decide
from winjack.storage.profile_data import profile_changes
from winjack.storage.store import Count

_BUTTON, _LOTS, _WHIM = range(100, 103)  # streams of the seed, clear of the shoe's


class TournamentPhase(StrEnum):
    BET = "bet"
    PLAY = "play"  # also at the questions of insurance and early surrender
    SETTLED = "settled"  # the cards are still on the table, and `next_round` goes on
    OVER = "over"  # likewise, but there is a winner


class _Saved(Struct):
    """The start of the round, and every decision since. The rivals' are kept too, and never made again."""

    rules: dict[str, Any]
    form: TournamentFormat
    entrants: tuple[Entrant, ...]
    seed: int
    ladder: Ladder
    shoe: tuple[Count, Count, Count, Count]
    wagers: list[Wager]
    plays: list[Play]


def unfit(rules: Rules) -> str:
    """Why there can be no tournament under these rules, or "" if there can."""
    return "a tournament gives each entrant one hand, and switch needs two" * rules.player.switch


@lru_cache(maxsize=8)
def _rules_for(rules: Rules, form: TournamentFormat) -> Rules:
    house = replace(rules.house, min_bet_units=form.min_bet, max_bet_units=form.max_bet)
    return replace(rules, house=house, side_bets=SideBets())


@lru_cache(maxsize=2)
def _rules_data(rules: Rules) -> dict[str, Any]:
    return profile_changes(Profile(rules=rules))


class Tournament:
    """Entrants are counted from 0, in their order round the table. A refused action raises InputError.

    Each action returns the engine's events, whose seats are those of `seating`. The events give secret bets
    at their true size, so a screen must cover the money of those who are `hiding`.
    """

    def __init__(self, rules: Rules, form: TournamentFormat, entrants: Sequence[Entrant], seed: int) -> None:
        if why := unfit(rules):
            raise InputError(why, "player.switch")
        if not 2 <= len(entrants) <= MOST_SEATS:
            raise InputError(f"a tournament takes 2 to {MOST_SEATS} entrants, not {len(entrants)}")
        self.rules, self.format, self.entrants = _rules_for(rules, form), form, tuple(entrants)
        self.seed = whole_number(seed, key="seed")
        button = Rng(self.seed, _BUTTON).below(len(entrants))
        self._set_table(Ladder((Rung(form.stack),) * len(entrants), button), ShoePosition())

    def _set_table(self, ladder: Ladder, mark: ShoePosition) -> None:
        self._shoe = new_shoe(self.rules.shoe, self.seed, mark)
        self.table = Table(self.rules, shoe=self._shoe)  # to be looked at: actions go through the tournament
        self._open_round(ladder)

    def _open_round(self, ladder: Ladder) -> list[Event]:
        events = self.table.cut() if self.table.phase is Phase.CUT else []
        self._mark = self._shoe.position()
        self._before = self._ladder = ladder  # they differ once the round is settled
        self.seating = ladder.seating  # the entrant in each of the table's seats, from the button
        self._purses = [Cash(ladder.chips(each, self.format)) for each in self.seating]
        self._wagers: list[Wager] = []
        self._plays: list[Play] = []
        self._insured: set[int] = set()
        self._events: list[Event] = []
        return events

    # The round

    @property
    def phase(self) -> TournamentPhase:
        if self.table.phase is Phase.SETTLE:
            return TournamentPhase.SETTLED if self.winner is None else TournamentPhase.OVER
        return TournamentPhase.BET if self.table.phase is Phase.BET else TournamentPhase.PLAY

    @property
    def round(self) -> int:
        """From 1. A play-off has the number of the round that was tied."""
        return self._before.round

    @property
    def play_off(self) -> PlayOff | None:
        return self._before.tie.prize if self._before.tie else None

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
        if self.table.phase is Phase.BET:
            return self.seating[len(self._wagers)]
        return self.seating[turn[0]] if (turn := self.table.turn) else None

    @property
    def rivals_turn(self) -> bool:
        return (turn := self.turn) is not None and self.entrants[turn].style is not None

    @property
    def wagers(self) -> dict[int, Wager]:
        """This round's bets so far, by entrant."""
        return dict(zip(self.seating, self._wagers, strict=False))

    @property
    def hiding(self) -> set[int]:
        """The entrants whose bets are secret now. They are shown when the round is settled."""
        return {each for each, wager in self.wagers.items() if wager.secret and self.turn is not None}

    def chips(self, entrant: int) -> int:
        """What one who is seated began this round with: their stack, or a play-off's fresh chips."""
        return self._before.chips(entrant, self.format)

    def bet_range(self, entrant: int) -> tuple[int, int]:
        return self.format.min_bet, min(self.format.max_bet, self.chips(entrant))

    def has_secret(self, entrant: int) -> bool:
        wager = self.wagers.get(entrant)
        return self._before.rungs[entrant].has_secret and not (wager and wager.secret)

    def scene(self) -> Scene:
        """The table now, for the events of later actions to be applied to."""
        scene = Scene(new_shoe(self.rules.shoe, self.seed, self._mark))
        for event in self._events:
            scene.apply(event)
        return scene

    # The standings. They change only when a round is settled, so they give no secret away.

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(rung.stack for rung in self._ladder.rungs)

    @property
    def standings(self) -> list[Placing]:
        """Everybody, from the leader down. At the end, the final places."""
        return self._ladder.placings()

    def is_in(self, entrant: int) -> bool:
        return self._ladder.rungs[entrant].left_after is None

    @property
    def leavers(self) -> tuple[int, ...]:
        """Those whom the settled round has put out."""
        return tuple(each for each in self.seating if not self.is_in(each))

    @property
    def tied(self) -> tuple[int, ...]:
        """Those in this play-off, or once a round is settled, in the one that follows it."""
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
        viewer = self._whose_turn()
        hands, turn, seats = self.table.hands, self.table.turn, []
        for seat, each in enumerate(self.seating):
            if seat >= len(self._wagers):
                seats.append(self._contender(each))
                continue
            amount, secret = self._wagers[seat]
            bet = None if secret and each != viewer else amount
            seats.append(
                self._contender(each, bet, secret, seat in self._insured, hands[seat] if turn else ())
            )
        waiting = (
            [each for each in self._before.still_in if each not in self.seating] if self.play_off else []
        )
        return EntrantView(
            rules=self.rules,
            format=self.format,
            round=self.round,
            play_off=self.play_off,
            seats=tuple(seats),
            waiting=tuple(self._contender(each)._replace(stack=self.stacks[each]) for each in waiting),
            seat=self.seating.index(viewer),
            hand=turn[1] if turn else 0,
            situation=self.table.situation() if turn else None,
            unseen=self.table.unseen,
        )

    def _contender(
        self,
        entrant: int,
        bet: int | None = None,
        secret: bool = False,
        insured: bool = False,
        hands: tuple[Hand, ...] = (),
    ) -> Contender:
        rung = self._before.rungs[entrant]
        known = (
            self.chips(entrant),
            rung.stack,
            rung.has_secret and not secret,
            rung.past_bets,
            rung.last_gain,
        )
        return Contender(entrant, *known, bet, secret, insured, hands)

    def rivals_thought(self) -> Callable[[], Move]:
        """Gives the move of the rival whose turn it is, for `make`. Any thread may call it, at any time."""
        entrant = self.entrants[self._whose_turn()]
        if entrant.style is None:
            raise InputError(f"It is the turn of {entrant.name}, who is no rival.")
        whim = Rng(self.seed, _WHIM, self._before.dealt, len(self._wagers) + len(self._plays)).next()
        return partial(decide, entrant.style, self.view(), whim)

    def _whose_turn(self) -> int:
        if (turn := self.turn) is None:
            raise InputError("There is nothing to decide: the round is over.")
        return turn

    # Actions

    def bet(self, amount: int, secret: bool = False) -> list[Event]:
        """For the entrant whose turn it is. The last bet deals the cards, and only it has events."""
        if self.phase is not TournamentPhase.BET:
            raise InputError("Cannot bet: the cards have been dealt.")
        entrant = self._whose_turn()
        least, most = self.bet_range(entrant)
        if not least <= (amount := whole_number(amount)) <= most:
            raise InputError(f"A bet of {amount:,} is not allowed: bet {least:,} to {most:,}.")
        if secret and not self.has_secret(entrant):
            raise InputError(f"{self.entrants[entrant].name} has already made the one secret bet.")
        self._wagers.append(Wager(amount, bool(secret)))
        if len(self._wagers) < len(self.seating):
            return []
        return self._follow(self.table.bet(*(wager.amount for wager in self._wagers), purses=self._purses))

    def play(self, play: Play) -> list[Event]:
        turn = self.table.turn
        events = self.table.play(play)
        self._plays.append(Play(play))
        if turn and play == Play.INSURE:
            self._insured.add(turn[0])
        return self._follow(events)

    def make(self, move: Move) -> list[Event]:
        return self.bet(*move) if isinstance(move, Wager) else self.play(move)

    def play_rivals(self) -> list[Event]:
        """Let the rivals move, on this thread, until it is a person's turn or the round is settled."""
        events = []
        while self.rivals_turn:
            events += self.make(self.rivals_thought()())
        return events

    def next_round(self) -> list[Event]:
        if self.phase is TournamentPhase.OVER:
            raise InputError("The tournament is over.")
        return self.table.next_round() + self._open_round(self._ladder)

    def _follow(self, events: list[Event]) -> list[Event]:
        self._events += events
        if self.table.phase is Phase.SETTLE:
            chips = {each: purse.worth or 0 for each, purse in zip(self.seating, self._purses, strict=True)}
            lots = Rng(self.seed, _LOTS, self._before.dealt)
            self._ladder = self._before.after(self.wagers, chips, self.format, lots)
        return events

    # Saving

    def to_data(self) -> dict[str, Any]:
        setting = _rules_data(self.rules), self.format, self.entrants, self.seed
        saved = _Saved(*setting, self._before, self._mark, self._wagers, self._plays)
        data: dict[str, Any] = json.decode(json.encode(saved))
        return data

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Raises InputError if the data is damaged."""
        try:
            saved = convert(data, _Saved)
        except ValidationError as error:
            raise InputError(f"the tournament is damaged: {error}") from None
        tournament = cls(stored_profile(saved.rules).rules, saved.form, saved.entrants, saved.seed)
        if len(saved.ladder.rungs) != len(saved.entrants):
            raise InputError("the standings are not those of these entrants")
        saved.ladder.check(saved.form)
        tournament._set_table(saved.ladder, ShoePosition(*saved.shoe))
        moves: list[Move] = [*saved.wagers, *saved.plays]
        for move in moves:
            tournament.make(move)
        return tournament
