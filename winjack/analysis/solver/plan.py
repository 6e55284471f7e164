"""Plays and a chart's cells, as arrays for the solver."""

from functools import lru_cache

import numpy as np

from winjack.analysis.solver.dealer import BLACKJACK, FaceUp
from winjack.analysis.solver.draws import Flags, Ints
from winjack.analysis.solver.states import CARDS, STATES
from winjack.engine import HAND_PLAYS, Play, Rules, total
from winjack.engine.rules import PlayerRules
from winjack.strategy.chart import Cell, Chart, resolve
from winjack.strategy.rows import COLUMNS, ROWS, pair_row, total_name, up_column

STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(HAND_PLAYS))
BY_TOTAL = -1
CELLS = tuple(Cell)
Plays = tuple[Play, ...]

_CELL_INDEX = {cell: index for index, cell in enumerate(CELLS)}
# The chart's row for each state. One of fewer than two cards, or bust, is never looked up.
STATE_ROWS = np.array(
    [ROWS.index(total_name(min(21, max(hand.points, 12 if hand.soft else 4)), hand.soft)) for hand in STATES]
)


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


def pair_index(value: int) -> int:
    return ROWS.index(pair_row(value))


def column_of(face_up: FaceUp) -> str:
    if len(face_up) == 1:
        return up_column(face_up[0])
    # Nothing is decided against an exposed blackjack, so any column will do for it.
    return COLUMNS[0] if face_up == BLACKJACK else total_name(*total(CARDS[value - 1] for value in face_up))


def cells_against(chart: Chart, face_ups: tuple[FaceUp, ...]) -> Ints:
    """A complete chart's cells, by row and face-up, as places in CELLS."""
    columns = [column_of(face_up) for face_up in face_ups]
    return np.array([[_CELL_INDEX[chart[row, column]] for column in columns] for row in ROWS])
