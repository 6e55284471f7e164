"""What some rounds add up to, in a size that does not grow with their number."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from operator import sub
from typing import NamedTuple, TypeVar

from winjack.analysis.coach.habits import CellTally, habit_words, play_word
from winjack.engine import Play
from winjack.match.currency import Money, minor_money
from winjack.session.statistics.rounds import GRAINS, PastRound, SideTally, Spot, add_sides, all_sides
from winjack.strategy.rows import Place, plain_row

K = TypeVar("K")
_MOST_STRETCHES = 1024


class Parts(NamedTuple):
    """A result in a currency's minor unit. The first three add up to the last."""

    edge: int
    mistakes: int
    luck: int
    net: int

    @classmethod
    def of_side(cls, side: SideTally) -> "Parts":
        edge = _whole(side.edge)
        return cls(edge, 0, side.net - edge, side.net)


class Stretch(NamedTuple):
    """Some rounds in a row: where they are in the history, and the running totals over them."""

    start: Spot
    low: int
    high: int
    net: int  # this and what follows are at its end
    edge: int
    expected: int  # the edge and the mistakes


class Habit(NamedTuple):
    place: Place
    play: Play
    advised: tuple[Play, ...]  # more than one where the chart's first choice was not always legal
    times: int
    met: int
    cost: float  # in minor units

    @property
    def words(self) -> str:
        return habit_words(self.place, self.play)

    @property
    def advice(self) -> str:
        return ", else ".join(play_word(self.place, play) for play in self.advised)


def _whole(grains: int) -> int:
    return (grains + GRAINS // 2) // GRAINS


@dataclass
class Totals:
    """The rounds played in one currency. Amounts are in its minor unit, and expected ones in grains of it."""

    currency: str
    rounds: int = 0
    bet: int = 0
    net: int = 0
    edge: int = 0
    mistakes: int = 0
    sides: dict[str, SideTally] = field(default_factory=dict)  # their share of `net` and `edge`
    bankroll: int | None = None  # before the first round, if one bankroll runs through them all
    stride: int = 1  # rounds to a stretch
    stretches: list[Stretch] = field(default_factory=list)
    cells: dict[Place, CellTally] = field(default_factory=dict)
    # How often, and at what cost in grains, by row, column, play made and play advised.
    slips: dict[tuple[str, str, Play, Play], tuple[int, int]] = field(default_factory=dict)

    @property
    def money(self) -> Money:
        """Writes minor units."""
        return minor_money(self.currency)

    @property
    def parts(self) -> Parts:
        edge, mistakes = _whole(self.edge), _whole(self.mistakes)
        return Parts(edge, mistakes, self.net - edge - mistakes, self.net)

    @property
    def side_parts(self) -> Parts:
        """Each side bet is rounded by itself, so that their rows add up."""
        edge = sum(_whole(side.edge) for side in self.sides.values())
        net = all_sides(self.sides).net
        return Parts(edge, 0, net - edge, net)

    @property
    def main_parts(self) -> Parts:
        """The result without the side bets."""
        return Parts(*map(sub, self.parts, self.side_parts))

    @property
    def decisions(self) -> int:
        return sum(cell.met for cell in self.cells.values())

    @property
    def missed(self) -> int:
        return sum(cell.missed for cell in self.cells.values())

    def cost_at(self, place: Place) -> float:
        """With the finer cells under it."""
        slips = self.slips.items()
        return sum(cost for (row, up, *_), (_, cost) in slips if (plain_row(row), up) == place) / GRAINS

    def plays_by(self, kind_of: Callable[[Place], K]) -> dict[K, CellTally]:
        """The cells, added up by kind."""
        return _added((kind_of(place), tally) for place, tally in self.cells.items())

    def habits(self, most: int = 5) -> list[Habit]:
        """The costliest first."""
        found: dict[tuple[Place, Play], Habit] = {}
        # Plays that need two cards come late in Play, and are the chart's first choice where legal.
        in_order = sorted(self.slips.items(), key=lambda slip: -list(Play).index(slip[0][3]))
        for (row, column, play, advised), (times, cost) in in_order:
            place = row, column
            habit = found.get((place, play)) or Habit(place, play, (), 0, self.cells[place].met, 0)
            found[place, play] = habit._replace(
                advised=(*habit.advised, advised), times=habit.times + times, cost=habit.cost + cost / GRAINS
            )
        return sorted(found.values(), key=lambda habit: (-habit.cost, habit.place, habit.play))[:most]

    def add(self, round_: PastRound, start: Spot) -> None:
        unit, review = round_.terms.unit, round_.review
        bankroll = round_.record.bankroll
        at_first = None if bankroll is None else bankroll * unit - self.net
        self.bankroll = at_first if not self.rounds or at_first == self.bankroll else None
        self.bet += round_.bet * unit
        self.net += round_.net * unit
        self.edge += review.edge * unit
        self.mistakes += review.mistakes * unit
        add_sides(self.sides, review.sides, unit)
        for verdict in review.verdicts.values():
            place = verdict.place
            cell = self.cells.get(place) or self.cells.setdefault(place, CellTally())
            cell.met += 1
            if verdict.cost:
                cell.missed += 1
                cell.cost += verdict.cost / verdict.situation.wager
                slip = *place, verdict.play, verdict.advised
                times, cost = self.slips.get(slip, (0, 0))
                self.slips[slip] = times + 1, cost + round(verdict.cost * GRAINS) * unit
        net, edge = self.net, _whole(self.edge)
        self._extend(Stretch(start, net, net, net, edge, edge + _whole(self.mistakes)))
        self.rounds += 1

    def _extend(self, latest: Stretch) -> None:
        stretches = self.stretches
        if self.rounds % self.stride:
            stretches[-1] = _joined(stretches[-1], latest)
            return
        if len(stretches) == _MOST_STRETCHES:
            stretches[:] = map(_joined, stretches[::2], stretches[1::2])
            self.stride *= 2
        stretches.append(latest)


def _joined(first: Stretch, second: Stretch) -> Stretch:
    return Stretch(first.start, min(first.low, second.low), max(first.high, second.high), *second[3:])


def _added(tallies: Iterable[tuple[K, CellTally]]) -> dict[K, CellTally]:
    cells: dict[K, CellTally] = {}
    for key, tally in tallies:
        cell = cells.setdefault(key, CellTally())
        cell.met += tally.met
        cell.missed += tally.missed
        cell.cost += tally.cost
    return cells


def all_cells(all_totals: Iterable[Totals]) -> dict[Place, CellTally]:
    return _added(each for totals in all_totals for each in totals.cells.items())
