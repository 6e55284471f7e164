"""The statistics of a history as far as it has been read: for all time, and for the latest games."""

from dataclasses import dataclass, field

from winjack.analysis.coach.habits import CellTally
from winjack.session.statistics.amounts import FIXED_POINT, SideTally, add_sides
from winjack.session.statistics.lines import Line, Position
from winjack.session.statistics.totals import Totals, all_cells
from winjack.storage.text import plain
from winjack.strategy.rows import Place

_GAMES_KEPT = 4
_DAMAGE_KEPT = 5


@dataclass
class CurrencyTotals:
    """Totals by currency, since no rate of exchange is known."""

    since: int = 0  # Rounds were entered from this offset in the history on.
    totals: dict[str, Totals] = field(default_factory=dict)

    def of(self, code: str) -> Totals:
        return self.totals.get(code) or self.totals.setdefault(code, Totals(code))


@dataclass
class Ledger:
    """`net` is in chip units, whatever each was worth, and `edge` and `mistakes` are in fixed point."""

    rounds: int = 0
    net: int = 0
    edge: int = 0
    mistakes: int = 0
    sides: dict[str, SideTally] = field(default_factory=dict)  # The side bets' share of `net` and `edge`.
    # This is the sum of `Review.flat_gain` by currency, to be multiplied by the final average bet.
    flat_gains: dict[str, float] = field(default_factory=dict)
    damaged: int = 0
    damage: list[str] = field(default_factory=list)  # What is wrong with the first few damaged lines.
    end: Position = field(default_factory=Position)
    all_time: CurrencyTotals = field(default_factory=CurrencyTotals)
    # The game that was played last comes last.
    games: dict[str, CurrencyTotals] = field(default_factory=dict)

    @property
    def cells(self) -> dict[Place, CellTally]:
        """The plays of all time and all currencies, by chart cell or by question, such as insurance."""
        return all_cells(self.all_time.totals.values())

    def in_chip_units(self) -> dict[str, float]:
        edge = self.edge
        for code, totals in self.all_time.totals.items():
            if totals.counting:
                edge -= round(totals.counting.average_bet * self.flat_gains[code])
        return {
            "rounds": self.rounds,
            "net": self.net,
            "edge": edge / FIXED_POINT,
            "mistakes": self.mistakes / FIXED_POINT,
            "luck": (self.net * FIXED_POINT - edge - self.mistakes) / FIXED_POINT,
        }

    def enter(self, line: Line, keep: str | None = None) -> None:
        """Add the next line. The game `keep` is never dropped to make room for later ones."""
        round_ = line.round
        if round_ is None:
            self.damaged += 1
            if len(self.damage) < _DAMAGE_KEPT:
                self.damage.append(f"line {line.end.lines}: {plain(line.error)[:200]}")
        elif round_.seats:
            review, code = line.review, round_.context.money.code
            self.rounds += 1
            self.net += round_.net
            self.edge += review.flawless_gain
            self.mistakes += review.mistakes
            if review.counting:
                self.flat_gains[code] = self.flat_gains.get(code, 0) + review.flat_gain
            if review.sides:
                add_sides(self.sides, review.sides)
            self.all_time.of(code).add(line.start, round_, review)
            if (game := round_.record.game) is not None:
                book = self.games.pop(game, None) or CurrencyTotals(line.start.offset)
                book.of(code).add(line.start, round_, review)
                self.games[game] = book
                if len(self.games) > _GAMES_KEPT:
                    del self.games[next(old for old in self.games if old != keep)]
        self.end = line.end
