"""The Strategy Lab's line-up and options, which are remembered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, convert

from winjack.analysis.simulation.compiled import compiled_kernel
from winjack.analysis.simulation.rounds import MOST_ROUNDS, checked_error
from winjack.engine import MOST_SEATS, MOST_UNITS, Rules
from winjack.engine.rng import MOST_SEED
from winjack.errors import InputError, whole_number
from winjack.modes.seven_seats import SeatCharts
from winjack.storage.player_writer import player_from_data, player_to_data
from winjack.storage.players import built_in_player
from winjack.storage.store import Store
from winjack.strategy.player import Player, hands_per_bet, uncountable

MOST_CONTESTANTS = MOST_SEATS
SEEDS = (0, MOST_SEED)
BANKROLLS = (1, MOST_UNITS)
OTHERS = (0, MOST_SEATS - 1)
_NAME = "lab"
_Seat = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]


class Contestant(NamedTuple):
    """A player in the Lab. If it has a seat, counted from 0, it plays that seat's current strategy tables."""

    player: Player
    seat: int | None = None

    @classmethod
    def at_seat(cls, seat: int) -> "Contestant":
        return cls(Player(f"Seat {seat + 1}'s tables"), seat)

    def entered(self, charts: SeatCharts) -> Player:
        return self.player if self.seat is None else replace(self.player, chart=charts.chart(self.seat))


@dataclass
class Setup:
    contestants: list[Contestant]
    rounds: int
    seed: int | None = None  # If this is None, each run gets a new seed.
    bankroll: int = 1000  # This is in minimum bets.
    others: int = 0  # This many basic-strategy players sit at each table.
    error: float | None = None  # A run stops early once its standard errors are this small.
    raw: bool = False  # If this is true, the luck is left in.

    @classmethod
    def load(cls, store: Store, rules: Rules) -> "Setup":
        """Load the last setup, or else make a first experiment that takes some seconds."""
        if saved := store.load(_NAME, _read):
            return saved
        names = ("basic", "never-bust" if uncountable(rules) else "hi-lo")
        rounds = 20_000_000 if compiled_kernel() else 200_000
        return cls([Contestant(built_in_player(name)) for name in names], rounds)

    def save(self, store: Store) -> None:
        contestants = [{"seat": seat, **player_to_data(player)} for player, seat in self.contestants]
        store.save(_NAME, vars(self) | {"contestants": contestants})


def _read(data: dict[str, Any]) -> Setup:
    contestants = [
        Contestant(player_from_data(each), convert(each["seat"], _Seat | None))
        for each in convert(data["contestants"], Annotated[list[Any], Meta(max_length=MOST_CONTESTANTS)])
    ]
    seed = None if data["seed"] is None else whole_number(data["seed"], *SEEDS)
    rounds = whole_number(data["rounds"], 1, MOST_ROUNDS)
    bankroll = whole_number(data["bankroll"], *BANKROLLS)
    others = whole_number(data.get("others", 0), *OTHERS)
    error = None if data.get("error") is None else checked_error(data["error"])
    return Setup(contestants, rounds, seed, bankroll, others, error, convert(data.get("raw", False), bool))


def refusal(player: Player, rules: Rules, others: int = 0) -> str:
    """Why a contestant cannot play under these rules, if it cannot."""
    try:
        player.check(rules, others)
    except InputError as error:
        counts, shoe = player.count or player.flat_bet is None, uncountable(rules)
        return f"{shoe} has no count to go by" if counts and shoe else str(error)
    return ""


def losing_play_warnings(rules: Rules, players: Sequence[Player]) -> list[list[str]]:
    """For each player, a warning for each play by the count that loses under these rules."""
    from winjack.analysis.counting.indices import losing_plays

    return [
        [] if refusal(each, rules) else [loss.warning for loss in losing_plays(rules, each)]
        for each in players
    ]


def exact_gains(rules: Rules, players: Sequence[Player]) -> list[float | None]:
    """Each flat bettor's gain in a round from a full shoe, and None for the others."""
    from winjack.analysis.solver.edge import edge
    from winjack.analysis.solver.side_bets import side_bet_values

    # The solver insures wherever that gains, and a flat bettor never. At 2 to 1 it never gains.
    pays = min(rules.house.insurance_pays, Fraction(2))
    uninsured = replace(rules, house=replace(rules.house, insurance_pays=pays))
    aside = side_bet_values(rules) if any(player.side_bets for player in players) else {}

    def gain(player: Player) -> float | None:
        if player.flat_bet is None or any(each.name not in aside for each in player.side_bets):
            return None
        main = float(player.flat_bet) * edge(uninsured, chart=player.chart)
        return hands_per_bet(rules) * (main + sum(aside[each.name] for each in player.side_bets))

    return list(map(gain, players))
