"""Strategy charts: what to do with each hand against each of the dealer's."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from winjack.engine import RANKS, Card, Play, Rules, Situation, total
from winjack.errors import InputError

UP_COLUMNS = ("2", "3", "4", "5", "6", "7", "8", "9", "T", "A")
HARD_ROWS = tuple(f"hard {points}" for points in range(4, 22))
SOFT_ROWS = tuple(f"soft {points}" for points in range(12, 22))
PAIR_ROWS = tuple(f"pair {rank}" for rank in UP_COLUMNS)
ROWS = HARD_ROWS + SOFT_ROWS + PAIR_ROWS
# The dealer's total while the hole card shows. A 21 is a blackjack, which leaves nothing to decide.
EXPOSED_COLUMNS = HARD_ROWS[:-1] + SOFT_ROWS[:-1]
COLUMNS = UP_COLUMNS + EXPOSED_COLUMNS

Place = tuple[str, str]  # a row and a column
_PLACES = tuple((row, column) for row in ROWS for column in COLUMNS)
_INDEX = {place: index for index, place in enumerate(_PLACES)}


class Cell(StrEnum):
    HIT = "H"
    STAND = "S"
    DOUBLE = "D"
    DOUBLE_ELSE_STAND = "Ds"
    SURRENDER = "R"
    SURRENDER_ELSE_STAND = "Rs"
    SURRENDER_ELSE_SPLIT = "Rp"
    SPLIT = "P"
    SPLIT_IF_DOUBLE = "Ph"
    NO_SPLIT = "-"


PAIR_CELLS = tuple(Cell)
TOTAL_CELLS = PAIR_CELLS[:6]
_WISHES = {
    Cell.HIT: (Play.HIT, Play.STAND),
    Cell.STAND: (Play.STAND,),
    Cell.DOUBLE: (Play.DOUBLE, Play.HIT, Play.STAND),
    Cell.DOUBLE_ELSE_STAND: (Play.DOUBLE, Play.STAND),
    Cell.SURRENDER: (Play.SURRENDER, Play.HIT, Play.STAND),
    Cell.SURRENDER_ELSE_STAND: (Play.SURRENDER, Play.STAND),
    Cell.SURRENDER_ELSE_SPLIT: (Play.SURRENDER, Play.SPLIT),
    Cell.SPLIT: (Play.SPLIT,),
    Cell.SPLIT_IF_DOUBLE: (Play.SPLIT,),
    Cell.NO_SPLIT: (),
}


def cells_for(row: str) -> tuple[Cell, ...]:
    """The cells that a row may hold: only a pair's can speak of splitting."""
    return PAIR_CELLS if row in PAIR_ROWS else TOTAL_CELLS


def resolve(cell: Cell, plays: Container[Play], rules: Rules) -> Play | None:
    """A cell's play among the legal ones, or None where it leaves a pair to be played by its total."""
    if cell is Cell.SPLIT_IF_DOUBLE and not (rules.player.double and rules.player.double_after_split):
        return None
    for play in _WISHES[cell]:
        if play in plays:
            return play
    return None


def total_name(points: int, soft: bool) -> str:
    """The row of a player's total, or the column of the dealer's exposed one."""
    return f"soft {points}" if soft else f"hard {points}"


def up_column(value: int) -> str:
    """The column of an up card of this value, the ace being 1."""
    return RANKS[value - 1]


def pair_row(value: int) -> str:
    return f"pair {RANKS[value - 1]}"


def columns_in_play(rules: Rules) -> tuple[str, ...]:
    """The columns that some deal leads to under these rules."""
    reached: set[str] = set()
    for up in map(Card, RANKS):
        if rules.dealer.exposes_hole(up):
            reached.update(total_name(*total((up, Card(hole)))) for hole in RANKS)
        else:
            reached.add(up_column(up.value))
    return tuple(column for column in COLUMNS if column in reached)


def locate(situation: Situation) -> Place:
    """The cell that is read first: the pair's whenever a split is legal, else the total's."""
    up, hole = situation.up, situation.hole
    column = up_column(up.value) if hole is None else total_name(*total((up, hole)))
    if Play.SPLIT in situation.plays:
        return pair_row(situation.cards[0].value), column
    return total_name(*total(situation.cards)), column


def check_cell(row: str, column: str, cell: object) -> Cell:
    """The cell that a code stands for, if the chart has that place and the code may stand there."""
    if (row, column) not in _INDEX:
        raise InputError(f"a chart has no cell for {str(row)[:20]!r} against {str(column)[:20]!r}")
    allowed = cells_for(row)
    if cell not in allowed:
        raise InputError(
            f"{row} against {column}: {str(cell)[:20]!r} is not allowed: use {', '.join(allowed)}"
        )
    return Cell(str(cell))


def cost_text(cost: float) -> str:
    """What a cell takes off the edge. A cell that is never read, or changes no play, is free."""
    return "free" if abs(cost) < 1e-12 else "<0.0001%" if abs(cost) < 5e-7 else f"{cost:.4%}"


class Decision(NamedTuple):
    """A play, and the cell that gave it."""

    play: Play
    row: str
    column: str


@dataclass(frozen=True, repr=False)
class Chart:
    """The Hard, Soft and Split tables. A cell that is not set follows basic strategy.

    Only a chart that has been filled in (`winjack.analysis.solver.basic.fill`) can play every hand.
    """

    _cells: tuple[Cell | None, ...] = field(default=(None,) * len(_PLACES))

    @classmethod
    def of(cls, cells: Mapping[Place, Cell | str]) -> "Chart":
        """A chart from cells by place, such as ``{("hard 16", "T"): "S"}``."""
        flat: list[Cell | None] = [None] * len(_PLACES)
        for (row, column), cell in cells.items():
            checked = check_cell(row, column, cell)
            flat[_INDEX[row, column]] = checked
        return cls(tuple(flat))

    def get(self, row: str, column: str) -> Cell | None:
        return self._cells[_INDEX[row, column]]

    def __getitem__(self, place: Place) -> Cell:
        cell = self._cells[_INDEX[place]]
        if cell is None:
            raise KeyError(f"{place[0]} against {place[1]} is not set: fill the chart in first")
        return cell

    def items(self) -> Iterator[tuple[Place, Cell]]:
        """The cells that are set, row by row."""
        return ((place, cell) for place, cell in zip(_PLACES, self._cells, strict=True) if cell)

    def __bool__(self) -> bool:
        return any(self._cells)

    def __repr__(self) -> str:
        return f"Chart.of({ {place: str(cell) for place, cell in self.items()} })"

    def covers(self, rules: Rules) -> bool:
        """Whether every cell that these rules can lead to is set."""
        columns = columns_in_play(rules)
        return all(self.get(row, column) for row in ROWS for column in columns)

    def replace(self, row: str, column: str, cell: Cell | str | None) -> "Chart":
        """This chart with one cell changed, or for None given back to basic strategy."""
        new = None if cell is None else check_cell(row, column, cell)
        index = _INDEX[row, column]
        return Chart((*self._cells[:index], new, *self._cells[index + 1 :]))

    def over(self, base: "Chart") -> "Chart":
        """This chart's cells, with those of `base` wherever it has none."""
        return Chart(tuple(mine or theirs for mine, theirs in zip(self._cells, base._cells, strict=True)))

    def changes_from(self, base: "Chart") -> "Chart":
        """Only those of this chart's cells that differ from `base`."""
        pairs = zip(self._cells, base._cells, strict=True)
        return Chart(tuple(None if mine is theirs else mine for mine, theirs in pairs))

    def decide(self, situation: Situation, rules: Rules) -> Decision:
        """A hand's play, with the cell that gave it."""
        row, column = locate(situation)
        play = resolve(self[row, column], situation.plays, rules)
        if play is None:
            row = total_name(*total(situation.cards))
            play = resolve(self[row, column], situation.plays, rules)
        return Decision(play or Play.STAND, row, column)

    def play(self, situation: Situation, rules: Rules) -> Play:
        """A legal play for any decision. A chart never insures."""
        return Play.DECLINE if situation.insurance else self.decide(situation, rules).play

    def to_data(self) -> dict[str, dict[str, str]]:
        """The cells that are set, for JSON: ``{"hard 16": {"T": "S"}}``."""
        data: dict[str, dict[str, str]] = {}
        for (row, column), cell in self.items():
            data.setdefault(row, {})[column] = str(cell)
        return data

    @classmethod
    def from_data(cls, data: object) -> "Chart":
        if not isinstance(data, dict) or not all(isinstance(cells, dict) for cells in data.values()):
            raise InputError("a chart must give, for each row, its cells by column")
        return cls.of({(row, column): cell for row, cells in data.items() for column, cell in cells.items()})
