"""The computer at the seven-seat table: it bets on the empty seats, and plays by each seat's chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Literal, get_args

from winjack.engine import MOST_SEATS, ChipSet, Rules
from winjack.match.betting import NextBet
from winjack.match.match import Match
from winjack.match.moves import Deal
from winjack.modes.cast import cast
from winjack.storage.store import Store

if TYPE_CHECKING:
    from winjack.strategy.chart import Chart

_OPTIONS, _CHARTS = "seven-seats", "tables"
# These are in the currency's minor unit, so they run from $1 to $500.
BetUnitSize = Literal[100, 500, 1000, 2500, 10_000, 50_000]
BET_UNIT_SIZES = get_args(BetUnitSize)


def in_chip_units(size: int, chips: ChipSet) -> int:
    """As much of a Bet Unit Size as these chips can make, and at least one unit."""
    return max(1, size // chips.currency_units_per_chip_unit)


@dataclass
class SevenOptions:
    bet_unit_size: BetUnitSize = 1000
    show_points: bool = True
    show_count: bool = False
    show_advice: bool = False
    steady_outline: bool = False

    @classmethod
    def load(cls, store: Store) -> "SevenOptions":
        return store.load(_OPTIONS, cls) or cls()

    def save(self, store: Store) -> None:
        store.save(_OPTIONS, self)


class SeatCharts:
    """The strategy tables that the player has edited, for each seat from 0."""

    def __init__(self, store: Store) -> None:
        from winjack.strategy.chart import Chart

        def read(data: dict[str, Any]) -> list[Chart]:
            return [Chart.from_data(seat) for seat, _ in zip(data["seats"], range(MOST_SEATS), strict=True)]

        self._store = store
        self._charts = store.load(_CHARTS, read) or [Chart()] * MOST_SEATS
        self._completed: tuple[Rules, list[Chart]] | None = None

    def chart(self, seat: int) -> "Chart":
        return self._charts[seat]

    def set(self, seat: int, chart: "Chart") -> None:
        self._charts[seat], self._completed = chart, None
        self._store.save(_CHARTS, {"seats": [each.to_data() for each in self._charts]})

    def completed(self, rules: Rules, basic: "Chart") -> Sequence["Chart"]:
        """Every seat's chart, with the rules' basic strategy wherever it has not been edited."""
        # The cache goes by the rules, because two charts that differ only in when to switch compare equal.
        if not self._completed or self._completed[0] != rules:
            self._completed = rules, [chart.over(basic) for chart in self._charts]
        return self._completed[1]


def regulars_money(match: Match, seat: int, bet_unit: int) -> int:
    """What a seat's regular has, in the minor unit. One who cannot cover a bet buys in again."""
    minor = match.profile.chips.currency_units_per_chip_unit
    regular, has = cast().players[seat], match.seats.purses[seat]
    enough = has >= match.within_limits(regular.units * bet_unit) * minor
    return has if enough else max(0, has) + regular.purse * match.within_limits(bet_unit) * minor


def _regulars_bet(match: Match, seat: int, bet_unit: int) -> int:
    regular, rng = cast().players[seat], Random(f"{match.number} {match.rounds}")
    count = match.count_before_round if regular.habit == "count" else 0
    wanted = bet_unit * regular.bet(match.seats.runs[seat], count, rng)
    has = match.seats.purses[seat] // match.profile.chips.currency_units_per_chip_unit
    return match.within_limits(min(wanted, has))


def fill_the_table(match: Match, bet_unit: int, mine: tuple[int, ...], habits: bool) -> Deal:
    """Return the move that deals to every seat, after the regulars have bought in.

    An empty seat bets one unit, or with `habits`, whatever its regular likes. It makes no side bet.
    """
    own = match.seats.bets[: match.seats_dealt]
    bets = list(own)
    for seat in (seat for seat, bet in enumerate(own) if not bet):
        match.seats.purses[seat] = regulars_money(match, seat, bet_unit)
        bets[seat] = _regulars_bet(match, seat, bet_unit) if habits else match.within_limits(bet_unit)
    if match.profile.rules.player.switch:
        # The two seats of a pair must bet alike, so two regulars bet what both can afford.
        bets = [min(bet, bets[seat ^ 1]) for seat, bet in enumerate(bets)]
    sides = tuple(map(NextBet(match).side_bets_with, own)) if match.side_stakes else ()
    return Deal(tuple(bets), mine, sides)
