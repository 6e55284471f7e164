"""The sums that are kept for one round and for many alike: those of side bets, and those of counting."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import add, attrgetter
from typing import NamedTuple

# Expected amounts are kept in fixed point, as whole multiples of 1 / FIXED_POINT. Their sums are then
# exact in any order, and a power of two keeps them exact as floats too.
FIXED_POINT = 1 << 24


def to_fixed_point(amount: float) -> int:
    return round(amount * FIXED_POINT)


def nearest_whole(fixed_point: int) -> int:
    return (fixed_point + FIXED_POINT // 2) // FIXED_POINT


@dataclass(slots=True)
class SideTally:
    """The totals of the stakes placed on one kind of side bet."""

    times: int = 0
    won: int = 0
    staked: int = 0
    net: int = 0
    edge: int = 0  # This is in fixed point.

    def add(self, other: "SideTally", unit: int = 1) -> None:
        self.times += other.times
        self.won += other.won
        self.staked += other.staked * unit
        self.net += other.net * unit
        self.edge += other.edge * unit


def add_sides(tallies: dict[str, SideTally], more: Mapping[str, SideTally], unit: int = 1) -> None:
    for name, tally in more.items():
        (tallies.get(name) or tallies.setdefault(name, SideTally())).add(tally, unit)


def all_sides(tallies: Mapping[str, SideTally]) -> SideTally:
    whole = SideTally()
    for tally in tallies.values():
        whole.add(tally)
    return whole


class Gains(NamedTuple):
    """The main game's result in a currency's minor unit. The others add up to the last."""

    edge: int
    by_bets: int
    by_plays: int
    slips: int
    luck: int
    net: int


@dataclass(slots=True)
class CountingTally:
    """Some rounds as a counting system sees them. Amounts are in one currency's minor unit."""

    unknown: int = 0  # These rounds' lines do not say what had been seen.
    no_count: int = 0  # These rounds were under rules that have no count.
    rounds: int = 0  # These are the other rounds, and the only ones in the sums below.
    bet: int = 0
    net: int = 0
    # These five are in fixed point.
    edge: int = 0
    by_plays: int = 0
    slips: int = 0
    shoe_gain: int = 0  # This sums each bet times its shoe's richness.
    flat_richness: int = 0  # This is the richness that a flat bettor would have met too, per unit bet.
    # These say how many decisions were met, and how many of them were made as the system says.
    bets: int = 0
    bets_right: int = 0
    plays: int = 0
    plays_right: int = 0
    index_plays: int = 0  # At so many of the plays, the system parts from basic strategy.
    index_plays_right: int = 0
    insurance: int = 0
    insurance_right: int = 0

    def add(self, other: "CountingTally") -> None:
        # Setting the fields one by one, by name, takes three times as long.
        CountingTally.__init__(self, *map(add, _counting_sums(self), _counting_sums(other)))

    @property
    def average_bet(self) -> float:
        return self.bet / max(1, self.rounds)

    @property
    def by_bets(self) -> int:
        """In fixed point. A flat bettor meets the same shoes, so only betting off the average is skill."""
        return self.shoe_gain - self.bet * self.flat_richness // max(1, self.rounds)

    @property
    def gains(self) -> Gains:
        expected = [nearest_whole(part) for part in (self.edge, self.by_bets, self.by_plays, self.slips)]
        return Gains._make((*expected, self.net - sum(expected), self.net))

    @property
    def followed(self) -> dict[str, tuple[int, int]]:
        """For each kind of decision, how many were met and how many were right."""
        kinds = ("bets", "plays", "index_plays", "insurance")
        return {kind: (getattr(self, kind), getattr(self, f"{kind}_right")) for kind in kinds}


_counting_sums = attrgetter(*CountingTally.__dataclass_fields__)
