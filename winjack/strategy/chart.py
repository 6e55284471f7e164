"""Strategy charts: what to do with each hand against each of the dealer's."""

from collections.abc import Container, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from winjack.engine import RANKS, Card, Hand, Play, Rules, Situation, total
from winjack.engine.cards import VALUES
from winjack.engine.situation import EARLY_ANSWERS
from winjack.errors import InputError
from winjack.strategy.rows import (
    ALL_ROWS,
    BLACKJACK_ROW,
    COARSER,
    COLUMNS,
    PAIR_ROWS,
    RESCUE_ROWS,
    ROWS,
    Place,
    finest_row,
    is_further,
    pair_row,
    plain_row,
    rescue_row,
    total_name,
    up_column,
)

_PLACES = tuple((row, column) for row in ROWS for column in COLUMNS)
_INDEX = {place: index for index, place in enumerate(_PLACES)}
_ROW_ORDER = {row: index for index, row in enumerate(ALL_ROWS)}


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
_PLAYS_IN_ORDER = {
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
    """The cells that a row may hold. Only a pair's row may have those that split."""
    if row in RESCUE_ROWS:
        return Cell.STAND, Cell.SURRENDER
    return PAIR_CELLS if row in PAIR_ROWS else TOTAL_CELLS


def resolve(cell: Cell, plays: Container[Play], rules: Rules) -> Play | None:
    """A cell's play among the legal ones, or None where it leaves a pair to be played by its total."""
    if cell is Cell.SPLIT_IF_DOUBLE and not (rules.player.double and rules.player.double_after_split):
        return None
    for play in _PLAYS_IN_ORDER[cell]:
        if play in plays:
            return play
    return None


def columns_in_play(rules: Rules) -> tuple[str, ...]:
    """The columns that some deal leads to under these rules."""
    reached: set[str] = set()
    for up in map(Card, RANKS):
        if rules.dealer.exposes_hole(up):
            reached.update(total_name(*total((up, Card(hole)))) for hole in RANKS)
        else:
            reached.add(up_column(up.value))
    return tuple(column for column in COLUMNS if column in reached)


def rescues(rules: Rules) -> bool:
    """Whether these rules let a doubled hand surrender."""
    return rules.player.double and rules.player.double_rescue


def column_for(situation: Situation) -> str:
    """The column for the dealer's up card, or for the dealer's total if the hole card shows."""
    up, hole = situation.up, situation.hole
    return up_column(up.value) if hole is None else total_name(*total((up, hole)))


def locate(situation: Situation) -> Place:
    """The place that is read first: the pair's if a split is legal, or else the total's."""
    cards, column = situation.cards, column_for(situation)
    if situation.doubled:
        return rescue_row(total(cards).points), column
    if Play.SPLIT in situation.plays or (situation.early and cards[0].rank == cards[1].rank):
        return pair_row(cards[0].value), column
    return total_name(*total(cards)), column


def chart_key(situation: Situation) -> Hashable:
    """Under one set of rules, a chart reads the same cell for decisions that have the same key.

    It also makes the same play, except at the switch, which goes by both hands.
    """
    cards, plays = situation.cards, situation.plays
    # Before the peek, the plays to come depend on the cards themselves.
    ranks = (cards[0].rank, cards[1].rank) if plays == EARLY_ANSWERS else None
    up, hole = situation.up, situation.hole
    dealer = VALUES[up.rank] if hole is None else (total((up, hole)), up.rank == "A")
    return total(cards), len(cards), ranks, dealer, plays, situation.doubled, situation.free


def switch_row(hand: Hand, rules: Rules) -> str:
    """The row of the switch's points table for a hand of two cards."""
    if hand.blackjack:
        return BLACKJACK_ROW
    if rules.player.split and rules.player.is_pair(*hand.cards):
        return pair_row(hand.cards[0].value)
    return total_name(hand.points, hand.soft)


def switched(situation: Situation) -> tuple[tuple[Card, Card], tuple[Card, Card]]:
    """The two hands that a switch would make."""
    (first, second), (third, fourth) = situation.cards, situation.other
    return (first, fourth), (third, second)


def switch_places(situation: Situation, rules: Rules) -> tuple[list[Place], list[Place]]:
    """The two hands' places in the points table, as they are and as they would be after a switch."""

    def places(hands: Iterable[Iterable[Card]], swapped: bool) -> list[Place]:
        return [
            (switch_row(Hand.of(cards, switched=swapped), rules), column_for(situation)) for cards in hands
        ]

    return places((situation.cards, situation.other), False), places(switched(situation), True)


def check_cell(row: str, column: str, cell: object) -> Cell:
    """The cell that a code stands for, if the chart has that place and the code may stand there."""
    if row not in _ROW_ORDER or column not in COLUMNS:
        raise InputError(f"a chart has no cell for {str(row)[:20]!r} against {str(column)[:20]!r}")
    allowed = cells_for(row)
    if cell not in allowed:
        raise InputError(
            f"{row} against {column}: {str(cell)[:20]!r} is not allowed: use {', '.join(allowed)}"
        )
    return Cell(str(cell))


def cost_text(cost: float) -> str:
    """A cell's cost in edge, as text. A cell that is never read, or changes no play, is "free"."""
    return "free" if abs(cost) < 1e-12 else "<0.0001%" if abs(cost) < 5e-7 else f"{cost:.4%}"


class Decision(NamedTuple):
    """A play, and the cell that gave it."""

    play: Play
    row: str
    column: str


def _in_order(cells: Mapping[Place, Cell | None]) -> tuple[tuple[Place, Cell], ...]:
    found = [(place, cell) for place, cell in cells.items() if cell]
    return tuple(sorted(found, key=lambda each: (_ROW_ORDER[each[0][0]], COLUMNS.index(each[0][1]))))


@dataclass(frozen=True, repr=False)
class Chart:
    """The Hard, Soft and Split tables. A cell that is not set follows basic strategy.

    Only a chart that has been filled in (`winjack.analysis.solver.basic.fill`) can play every hand.
    `strategy.rows` has the further rows that some games need.
    """

    _cells: tuple[Cell | None, ...] = field(default=(None,) * len(_PLACES))
    # Few cells of the further rows are ever set, so only those are stored.
    _further: tuple[tuple[Place, Cell], ...] = ()
    # This is what each two-card hand is worth, in hundredths of a bet. The solver fills it in for a switch.
    _points: tuple[tuple[Place, int], ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, cells: Mapping[Place, Cell | str]) -> "Chart":
        """A chart from cells by place, such as ``{("hard 16", "T"): "S"}``."""
        flat: list[Cell | None] = [None] * len(_PLACES)
        further = {}
        for (row, column), cell in cells.items():
            checked = check_cell(row, column, cell)
            if (row, column) in _INDEX:
                flat[_INDEX[row, column]] = checked
            else:
                further[row, column] = checked
        return cls(tuple(flat), _in_order(further))

    @cached_property
    def further(self) -> Mapping[Place, Cell]:
        """The cells that are set outside the three tables."""
        return dict(self._further)

    @cached_property
    def points(self) -> Mapping[Place, int]:
        """The points by `switch_row` and column.

        Two hands are switched if that raises the sum of their points.
        """
        return dict(self._points)

    def with_points(self, points: Mapping[Place, int]) -> "Chart":
        return replace(self, _points=tuple(points.items()))

    def get(self, row: str, column: str) -> Cell | None:
        if is_further(row):
            return self.further.get((row, column))
        return self._cells[_INDEX[row, column]]

    def row_for(self, row: str, column: str) -> str:
        """The row that decides: this one if its cell is set, or else the nearest coarser one."""
        while row in COARSER and (row, column) not in self.further:
            row = COARSER[row]
        return row

    def __getitem__(self, place: Place) -> Cell:
        cell = self.get(*place)
        if cell is None:
            raise KeyError(f"{place[0]} against {place[1]} is not set: fill the chart in first")
        return cell

    def items(self) -> Iterator[tuple[Place, Cell]]:
        """The cells that are set, row by row."""
        yield from ((place, cell) for place, cell in zip(_PLACES, self._cells, strict=True) if cell)
        yield from self._further

    def __bool__(self) -> bool:
        return any(self._cells) or bool(self._further)

    def __repr__(self) -> str:
        return f"Chart.of({ {place: str(cell) for place, cell in self.items()} })"

    def covers(self, rules: Rules) -> bool:
        """Whether every cell that these rules can lead to is set."""
        columns, player = columns_in_play(rules), rules.player
        rows = ROWS + RESCUE_ROWS if rescues(rules) else ROWS
        switches = bool(self._points) or not player.switch
        return switches and all(self.get(row, column) for row in rows for column in columns)

    def replace(self, row: str, column: str, cell: Cell | str | None) -> "Chart":
        """A copy of this chart with one cell changed. None makes the cell follow basic strategy again."""
        new = None if cell is None else check_cell(row, column, cell)
        if (index := _INDEX.get((row, column))) is None:
            return replace(self, _further=_in_order({**self.further, (row, column): new}))
        return replace(self, _cells=(*self._cells[:index], new, *self._cells[index + 1 :]))

    def over(self, base: "Chart") -> "Chart":
        """This chart's cells, with those of `base` wherever it has none.

        A cell that is set covers all the hands of its total, so the finer cells of `base` under it are
        dropped.
        """
        kept = {place: cell for place, cell in base._further if not self.get(self.row_for(*place), place[1])}
        cells = tuple(own or inherited for own, inherited in zip(self._cells, base._cells, strict=True))
        return Chart(cells, _in_order({**kept, **self.further}), base._points or self._points)

    def changes_from(self, base: "Chart") -> "Chart":
        """Only those of this chart's cells that differ from `base`, each with the finer cells under it."""
        places = self.further.keys() | base.further.keys()
        differing = (place for place in places if self.further.get(place) != base.further.get(place))
        changed = {(plain_row(row), column) for row, column in differing}
        cells = zip(_PLACES, self._cells, base._cells, strict=True)
        changed |= {place for place, own, inherited in cells if own is not inherited}
        return Chart.of(
            {(row, up): cell for (row, up), cell in self.items() if (plain_row(row), up) in changed}
        )

    def decide(self, situation: Situation, rules: Rules) -> Decision:
        """A hand's play, with the cell that gave it.

        Before the peek, a hand surrenders exactly where it would after the peek.
        """
        if situation.early:
            later = self.decide(replace(situation, plays=situation.open_plays(rules)), rules)
            return later if later.play is Play.SURRENDER else later._replace(play=Play.DECLINE)
        row, column = locate(situation)
        play = None
        if situation.doubled or row in PAIR_ROWS:
            play = resolve(self[row, column], situation.plays, rules)
        if play is None:
            row = total_name(*total(situation.cards))
            if self._further:
                row = self.row_for(finest_row(row, len(situation.cards), situation.free), column)
            play = resolve(self[row, column], situation.plays, rules)
        return Decision(play or Play.STAND, row, column)

    def switch_gain(self, situation: Situation, rules: Rules) -> int:
        """The points that a switch adds."""
        before, after = (
            sum(self.points[each] for each in hands) for hands in switch_places(situation, rules)
        )
        return after - before

    def play(self, situation: Situation, rules: Rules) -> Play:
        """A legal play for any decision. A chart never insures."""
        if situation.switching:
            return Play.SWITCH if self.switch_gain(situation, rules) > 0 else Play.KEEP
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
