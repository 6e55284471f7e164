"""The totals of many rounds. They take the same room however many rounds there are."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from operator import sub
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from winjack.analysis.coach.habits import CellTally, habit_words, play_word
from winjack.engine import Play
from winjack.match.currency import Money, minor_money
from winjack.session.statistics.amounts import (
    FIXED_POINT,
    CountingTally,
    SideTally,
    add_sides,
    all_sides,
    nearest_whole,
    to_fixed_point,
)
from winjack.session.statistics.departures import Check, Checker, Departure, Departures
from winjack.session.statistics.lines import Position
from winjack.strategy.rows import Place, plain_row

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Verdict
    from winjack.session.statistics.review import Review
    from winjack.session.statistics.rounds import PastRound

K = TypeVar("K")
_MOST_SEGMENTS = 1024
HABITS_SHOWN = 5


class Breakdown(NamedTuple):
    """A result in a currency's minor unit. The first three add up to the last."""

    edge: int
    mistakes: int
    luck: int
    net: int

    @classmethod
    def of_side(cls, side: SideTally) -> "Breakdown":
        edge = nearest_whole(side.edge)
        return cls(edge, 0, side.net - edge, side.net)


class Segment(NamedTuple):
    """Consecutive rounds that make one point of the graph, and where they start in the history."""

    start: Position
    low: int
    high: int
    net: int  # This field and the next two are as of the segment's last round.
    edge: int
    expected: int  # This is the sum of the edge and the mistakes.


class Habit(NamedTuple):
    place: Place
    play: Play
    # There are several where the chart's first choice was not always legal, or where the count decides.
    advised: tuple[Play, ...]
    when: tuple[str, ...]  # For each advised play, the counts at which a system makes it, or "".
    times: int
    met: int
    cost: float  # The cost is in the currency's minor unit.
    bets: float = 0  # This is the same cost, in bets.
    shoes: str = ""  # Which of the times the advice is for, unless it is for every one.

    @property
    def words(self) -> str:
        return habit_words(self.place, self.play)

    @property
    def advice(self) -> str:
        options = zip(self.advised, self.when, strict=True)
        plays = ", else ".join(f"{play_word(self.place, play)} {when}".rstrip() for play, when in options)
        return f"{plays} {self.shoes}".rstrip()


def _after_checks(habit: Habit, checks: list[Check], checkable: int) -> Habit | None:
    """The habit without the times that are excused, or None if it should not be advised against at all."""
    if not checks:
        return habit
    excused = [check for check in checks if check.excused]
    gain, blamed = sum(check.gain for check in checks), len(checks) - len(excused)
    if len(checks) < checkable:
        shoes = f"({blamed} of last {len(checks)})" if excused else f"(last {blamed} times)"
    else:
        # The other times were in rounds whose cards unseen are not known, so basic strategy judges them.
        gain -= round(habit.cost * FIXED_POINT) - sum(check.cost for check in checks)
        blamed = habit.times - len(excused)
        shoes = "on those shoes" if excused else ""
    # An index play gains on the whole, or at least most times, although no count is always right.
    if gain > 0 or len(excused) > blamed:
        return None
    cost = habit.cost - sum(check.cost for check in excused) / FIXED_POINT
    bets = habit.bets * cost / habit.cost if excused else habit.bets
    return habit._replace(times=habit.times - len(excused), cost=cost, bets=bets, shoes=shoes)


def _costliest_first(habit: Habit) -> tuple[float, Place, Play]:
    return -habit.cost, habit.place, habit.play


@dataclass(slots=True)
class Totals:
    """The rounds played in one currency. Amounts are in its minor unit, and expected ones in fixed point."""

    currency: str
    rounds: int = 0
    bet: int = 0
    net: int = 0
    edge: int = 0
    mistakes: int = 0
    sides: dict[str, SideTally] = field(default_factory=dict)  # The side bets' share of `net` and `edge`.
    bankroll: int | None = None  # The bankroll before the first round, if one runs through them all.
    stride: int = 1  # Each segment has so many rounds.
    whole_segments: list[Segment] = field(default_factory=list)
    # These three are of the last segment, which is still growing.
    start: Position = field(default_factory=Position)
    low: int = 0
    high: int = 0
    cells: dict[Place, CellTally] = field(default_factory=dict)
    # How often, and at what cost in fixed point, by row, column, play made, play advised and its counts.
    errors: dict[tuple[str, str, Play, Play, str], tuple[int, int]] = field(default_factory=dict)
    # These are the same mistakes by row, column and play made, with what is needed to check them.
    departures: dict[tuple[str, str, Play], Departures] = field(default_factory=dict)
    # With a system: what its plays gain over basic strategy's, and the sums of the rounds that have a count.
    by_plays: int = 0
    counting: CountingTally | None = None

    @property
    def money(self) -> Money:
        """The formatter for amounts in this currency's minor unit."""
        return minor_money(self.currency)

    @property
    def parts(self) -> Breakdown:
        """The edge is all that was to be expected with no mistakes, so it includes what a system gains."""
        edge = self.house_edge + sum(self.system_gains) + self.side_parts.edge
        mistakes = nearest_whole(self.mistakes)
        return Breakdown(edge, mistakes, self.net - edge - mistakes, self.net)

    @property
    def house_edge(self) -> int:
        """What the main bets were expected to gain under basic strategy."""
        return nearest_whole(self.edge - all_sides(self.sides).edge)

    @property
    def system_gains(self) -> tuple[int, int]:
        """What a system gained by its bets, and by its plays."""
        by_bets = self.counting.by_bets if self.counting else 0
        return nearest_whole(by_bets), nearest_whole(self.by_plays)

    @property
    def side_parts(self) -> Breakdown:
        """Each side bet is rounded by itself, so that their rows add up."""
        edge = sum(nearest_whole(side.edge) for side in self.sides.values())
        net = all_sides(self.sides).net
        return Breakdown(edge, 0, net - edge, net)

    @property
    def main_parts(self) -> Breakdown:
        """The result without the side bets."""
        return Breakdown(*map(sub, self.parts, self.side_parts))

    @property
    def decisions(self) -> int:
        return sum(cell.met for cell in self.cells.values())

    @property
    def missed(self) -> int:
        return sum(cell.missed for cell in self.cells.values())

    def cost_at(self, place: Place) -> float:
        """What the mistakes in a chart cell cost, including those in its finer cells, in minor units."""
        errors = self.errors.items()
        return sum(cost for (row, up, *_), (_, cost) in errors if (plain_row(row), up) == place) / FIXED_POINT

    def plays_by(self, kind_of: Callable[[Place], K]) -> dict[K, CellTally]:
        """The cells, added up by kind."""
        return _added((kind_of(place), tally) for place, tally in self.cells.items())

    def habits(self, most: int | None = HABITS_SHOWN, checker: Checker | None = None) -> list[Habit]:
        """The costliest habits, in order, or all of them if `most` is None.

        One that suited the cards unseen is left out, and so is one that has not been checked against them.
        `read_statistics` gives the `checker`, whose answers are kept for later calls.
        """
        habits: list[Habit] = []
        for habit in self._unchecked_habits():
            # A check can only lower a habit's cost, so none of the rest can get into a full list.
            if habits and len(habits) == most and habit.cost <= habits[-1].cost:
                break
            departures = self.departures[*habit.place, habit.play]
            checks = departures.checks(checker)
            if checks is not None and (checked := _after_checks(habit, checks, departures.checkable)):
                habits = sorted([*habits, checked], key=_costliest_first)[:most]
        return habits

    def _unchecked_habits(self) -> list[Habit]:
        found: dict[tuple[Place, Play], Habit] = {}
        # Plays that need two cards come late in Play, and are the chart's first choice where legal.
        in_order = sorted(self.errors.items(), key=lambda error: -list(Play).index(error[0][3]))
        for (row, column, play, advised, when), (times, cost) in in_order:
            place, bets = (row, column), self.departures[row, column, play].bets
            habit = found.get((place, play)) or Habit(place, play, (), (), 0, self.cells[place].met, 0, bets)
            if advised not in habit.advised:
                habit = habit._replace(advised=(*habit.advised, advised), when=(*habit.when, when))
            found[place, play] = habit._replace(
                times=habit.times + times, cost=habit.cost + cost / FIXED_POINT
            )
        return sorted(found.values(), key=_costliest_first)

    def add(self, start: Position, round_: "PastRound", review: "Review") -> None:
        unit, bankroll = round_.context.unit, round_.record.bankroll
        net = self.net + round_.net * unit
        if not self.rounds % self.stride:
            self._begin_segment(start)
            self.low = self.high = net
        elif net < self.low:
            self.low = net
        elif net > self.high:
            self.high = net
        at_first = None if bankroll is None else bankroll * unit - self.net
        self.bankroll = at_first if not self.rounds or at_first == self.bankroll else None
        self.rounds += 1
        self.bet += round_.bet * unit
        self.net = net
        self.edge += review.edge * unit
        if review.sides:
            add_sides(self.sides, review.sides, unit)
        if review.counting:
            self.by_plays += review.by_plays * unit
            self.counting = self.counting or CountingTally()
            self.counting.add(review.counting)
        for place in review.followed:
            (self.cells.get(place) or self.cells.setdefault(place, CellTally())).met += 1
        if review.verdicts:
            self._add_verdicts(start, round_, review)

    def _add_verdicts(self, start: Position, round_: "PastRound", review: "Review") -> None:
        unit = round_.context.unit
        self.mistakes += review.mistakes * unit
        for number, verdict in review.verdicts.items():
            cell = self.cells.get(verdict.place) or self.cells.setdefault(verdict.place, CellTally())
            cell.met += 1
            if verdict.play is not verdict.advised and verdict.wrong:
                departures = self._add_mistake(verdict, cell, unit)
                if round_.lists_cards_seen and not verdict.lapse:
                    departures.note(Departure(start, number))

    def _add_mistake(self, verdict: "Verdict", cell: CellTally, unit: int) -> Departures:
        bets, made = verdict.cost / verdict.situation.wager, (*verdict.place, verdict.play)
        cell.missed += 1
        cell.cost += bets
        departures = self.departures.get(made) or self.departures.setdefault(made, Departures())
        departures.bets += bets
        error = *made, verdict.advised, verdict.when
        times, cost = self.errors.get(error, (0, 0))
        self.errors[error] = times + 1, cost + to_fixed_point(verdict.cost) * unit
        return departures

    @property
    def segments(self) -> list[Segment]:
        return [*self.whole_segments, self._last_segment()] if self.rounds else []

    def _last_segment(self) -> Segment:
        edge = nearest_whole(self.edge) + (sum(self.system_gains) if self.counting else 0)
        return Segment(self.start, self.low, self.high, self.net, edge, edge + nearest_whole(self.mistakes))

    def _begin_segment(self, start: Position) -> None:
        segments = self.whole_segments
        if self.rounds:
            segments.append(self._last_segment())
        if len(segments) == _MOST_SEGMENTS:
            segments[:] = map(_joined, segments[::2], segments[1::2])
            self.stride *= 2
        self.start = start


def _joined(first: Segment, second: Segment) -> Segment:
    return Segment(first.start, min(first.low, second.low), max(first.high, second.high), *second[3:])


def _added(tallies: Iterable[tuple[K, CellTally]]) -> dict[K, CellTally]:
    cells: dict[K, CellTally] = {}
    for key, tally in tallies:
        cell = cells.setdefault(key, CellTally())
        cell.met += tally.met
        cell.missed += tally.missed
        cell.cost += tally.cost
    return cells


def cells_to_practice(all_totals: Iterable[Totals]) -> dict[Place, CellTally]:
    """The cells with only the mistakes that may be advised against."""
    habits = (habit for totals in all_totals for habit in totals.habits(None))
    return _added((habit.place, CellTally(habit.times, habit.times, habit.bets)) for habit in habits)


def all_cells(all_totals: Iterable[Totals]) -> dict[Place, CellTally]:
    return _added(each for totals in all_totals for each in totals.cells.items())
