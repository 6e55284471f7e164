"""The engine's legal plays and a chart's cells, as arrays for the solver."""

from functools import lru_cache

import numpy as np

from winjack.analysis.solver import draws
from winjack.analysis.solver.dealer import BLACKJACK, Showing
from winjack.analysis.solver.draws import Flags, Ints
from winjack.engine.cards import RANKS, Card, total
from winjack.engine.hand import HAND_PLAYS, Hand
from winjack.engine.rules import Play, PlayerRules, Rules
from winjack.strategy.chart import COLUMNS, ROWS, Cell, Chart, pair_row, resolve, total_name, up_column

STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(HAND_PLAYS))
BY_TOTAL = -1
CELLS = tuple(Cell)
Plays = tuple[Play, ...]

_CELL_INDEX = {cell: index for index, cell in enumerate(CELLS)}
_TOTAL_ROWS = np.array(
    [
        [ROWS.index(total_name(max(points, 12 if soft else 4), soft)) for soft in (False, True)]
        for points in range(22)
    ]
)


def card_of(value: int) -> Card:
    return Card(RANKS[value - 1])


def choices(hand: Hand, rules: PlayerRules, hands: int = 1) -> Plays:
    """The plays open to a hand; Stand alone if it stands by itself."""
    if hand.blackjack or (rules.auto_stand and hand.points == 21):
        return (Play.STAND,)
    return hand.plays(rules, hands)


@lru_cache(maxsize=256)
def first_choices(rules: PlayerRules, split: int = 0) -> tuple[Ints, tuple[Plays, ...]]:
    """The draws that make a two-card hand, and their plays but for a split: as dealt, or on a split card."""
    root = [card_of(split)] if split else []
    hands = np.flatnonzero(2 - len(root) == draws.SIZE)
    plays = []
    for counts in draws.COUNTS[hands].tolist():
        cards = root + [card_of(value) for value, count in enumerate(counts, 1) for _ in range(count)]
        plays.append(choices(Hand(cards, 1, from_split=bool(split)), rules, rules.max_hands))
    return hands, tuple(plays)


@lru_cache(maxsize=256)
def allowed(plays: tuple[Plays, ...]) -> Flags:
    """By play and hand."""
    return np.array([[play in legal for legal in plays] for play in HAND_PLAYS])


@lru_cache(maxsize=256)
def _resolved(plays: Plays, player: PlayerRules) -> Ints:
    rules = Rules(player=player)
    found = (resolve(cell, plays, rules) for cell in CELLS)
    return np.array([BY_TOTAL if play is None else HAND_PLAYS.index(play) for play in found])


@lru_cache(maxsize=256)
def cell_plays(plays: tuple[Plays, ...], player: PlayerRules) -> Ints:
    """By hand and cell, the play that a chart makes among that hand's legal ones."""
    return np.array([_resolved(legal, player) for legal in plays])


def total_rows(cards: tuple[int, ...]) -> Ints:
    """The chart's row for a hand of these cards after each draw that fits on it."""
    points, soft = draws.totals(cards)
    rows: Ints = _TOTAL_ROWS[points, soft * 1]
    return rows


def pair_index(value: int) -> int:
    return ROWS.index(pair_row(value))


def column_of(showing: Showing) -> str:
    if len(showing) == 1:
        return up_column(showing[0])
    # Nothing is decided against an exposed blackjack, so any column will do for it.
    return COLUMNS[0] if showing == BLACKJACK else total_name(*total(map(card_of, showing)))


def cells_against(chart: Chart, showings: tuple[Showing, ...]) -> Ints:
    """A complete chart's cells, by row and showing, as places in CELLS."""
    columns = [column_of(showing) for showing in showings]
    return np.array([[_CELL_INDEX[chart[row, column]] for column in columns] for row in ROWS])
