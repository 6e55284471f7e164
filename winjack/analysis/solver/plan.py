"""Plays and a chart's cells, as arrays for the solver."""

from functools import cache, lru_cache
from itertools import compress

import numpy as np

from winjack.analysis.solver.dealer import BLACKJACK, FaceUp
from winjack.analysis.solver.draws import Flags, Ints
from winjack.analysis.solver.states import CARDS, STATES
from winjack.engine import HAND_PLAYS, Rules, total
from winjack.engine.rules import PlayerRules
from winjack.strategy.chart import Cell, Chart, resolve
from winjack.strategy.rows import (
    ALL_ROWS,
    COARSER,
    COLUMNS,
    ROWS,
    finest_row,
    pair_row,
    plain_row,
    rescue_row,
    total_name,
    up_column,
)

STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(HAND_PLAYS))
BY_TOTAL = -1
CELLS = tuple(Cell)

_CELL_INDEX = {cell: index for index, cell in enumerate(CELLS)}
ROW_INDEX = {row: index for index, row in enumerate(ALL_ROWS)}
PLAIN_ROW_OF = np.array([ROW_INDEX[plain_row(row)] for row in ALL_ROWS])
# For each play and each set of legal plays, given as `play_bits`, this tells whether the play is in the set.
IS_LEGAL: Flags = (np.arange(1 << len(HAND_PLAYS)) >> np.arange(len(HAND_PLAYS))[:, None]) & 1 > 0
# The rescue's row for each state. A state that no doubled hand can have is never looked up.
RESCUE_ROW_OF = np.array([ROW_INDEX[rescue_row(min(21, max(hand.points, 6)))] for hand in STATES])


@cache
def state_rows(by_cards: bool = True, by_stake: bool = True) -> Ints:
    """The finest row for each state. A bust, or a state of fewer than two cards, is never looked up."""
    totals = (total_name(min(21, max(hand.points, 12 if hand.soft else 4)), hand.soft) for hand in STATES)
    rows = (
        finest_row(row, hand.size if by_cards else 0, hand.free and by_stake)
        for row, hand in zip(totals, STATES, strict=True)
    )
    return np.array([ROW_INDEX[row] for row in rows])


@lru_cache(maxsize=32)
def cell_plays(player: PlayerRules) -> Ints:
    """The play that a chart makes, for each set of legal plays (as `play_bits`) and each cell."""
    rules = Rules(player=player)
    found = [[resolve(cell, [*compress(HAND_PLAYS, legal)], rules) for cell in CELLS] for legal in IS_LEGAL.T]
    return np.array([[BY_TOTAL if play is None else HAND_PLAYS.index(play) for play in row] for row in found])


def pair_index(value: int) -> int:
    return ROWS.index(pair_row(value))


def column_of(face_up: FaceUp) -> str:
    if len(face_up) == 1:
        return up_column(face_up[0])
    # Nothing is decided against an exposed blackjack, so any column will do for it.
    return COLUMNS[0] if face_up == BLACKJACK else total_name(*total(CARDS[value - 1] for value in face_up))


def cells_against(chart: Chart, face_ups: tuple[FaceUp, ...]) -> Ints:
    """The cells that hold in a complete chart, by each of ALL_ROWS and by face-up, as places in CELLS."""
    columns = [column_of(face_up) for face_up in face_ups]
    cells: Ints = np.full((len(ALL_ROWS), len(columns)), _CELL_INDEX[Cell.STAND])
    cells[: len(ROWS)] = [[_CELL_INDEX[chart[row, column]] for column in columns] for row in ROWS]
    cells[:] = cells[PLAIN_ROW_OF]
    for row in ALL_ROWS[len(ROWS) :] if chart.further else ():
        if row in COARSER:
            cells[ROW_INDEX[row]] = cells[ROW_INDEX[COARSER[row]]]
        for at, column in enumerate(columns):
            if cell := chart.further.get((row, column)):
                cells[ROW_INDEX[row], at] = _CELL_INDEX[cell]
    return cells
