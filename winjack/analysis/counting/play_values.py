"""What each play of each decision is worth at each of a player's counts."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from winjack.analysis.counting.common import report_progress
from winjack.analysis.counting.decisions import CHANCE, NO_ROW, SIZE, WEIGHT, Decisions, kinds
from winjack.analysis.counting.round_starts import RoundStarts
from winjack.analysis.counting.tilted_shoes import TILTS, TiltedShoes
from winjack.analysis.solver import plan
from winjack.analysis.solver.basic import basic_strategy, fill
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.whole_round import face_ups_under
from winjack.engine import Rules
from winjack.scheduler import Progress
from winjack.strategy.counting import CountSystem
from winjack.strategy.player import Player
from winjack.strategy.rows import ALL_ROWS, COARSER, COLUMNS, FINER, Place, plain_row

_RAREST_DECISION = 1e-9  # A decision that is rarer than this in every shoe is left out.


class PlayGains(NamedTuple):
    """What each play gains for some hands that a chart cannot tell apart."""

    row: str
    pair: str  # If the hands may be split, this row is read first.
    legal: int  # The legal plays of these decisions, as `play_bits`.
    flat: Floats  # These are a round's gains over standing, by play and count, for a flat bettor.
    at_bets: Floats  # These are the same gains at the player's bets.


@cache
def covering_rows(row: str) -> tuple[str, ...]:
    """The rows whose cells apply to this row's hands, from the most general down to the row itself."""
    return (*covering_rows(COARSER[row]), row) if row in COARSER else (row,)


@lru_cache(maxsize=2 * (len(TILTS) + 2))
def _decision_sums(
    rules: Rules, system: CountSystem, by_cards: bool, tilt: float | None, by_chart: bool
) -> Floats:
    """Solve a tilted infinite shoe, or the real one if `tilt` is None, and add up the sums by decision."""
    shoes = TiltedShoes(rules, system)
    shares = None if tilt is None else shoes.shares[TILTS.index(tilt)]
    sums = Decisions(rules, basic_strategy(rules), shoes.weights, shares, by_chart).sums
    decisions, decision_of = _grouped_decisions(rules, by_cards)
    return np.array([np.bincount(decision_of, each.ravel(), len(decisions)) for each in sums.swapaxes(0, 1)])


@lru_cache(maxsize=4)
def _grouped_decisions(rules: Rules, by_cards: bool) -> tuple[Ints, Ints]:
    """Group the kinds of hand and the face-ups into the decisions that a chart tells apart.

    The first answer has each decision's row, its pair's row, its legal plays and its column. The second has
    the number of the decision for each kind and face-up.
    """
    table = kinds(rules, by_cards)
    columns = [COLUMNS.index(plan.column_of(face_up)) for face_up in face_ups_under(rules)]
    keys = np.dstack([table, np.broadcast_to(columns, table.shape[:2])]).reshape(-1, 4)
    codes = (keys - NO_ROW) @ (1024 ** np.arange(4, dtype=np.int64))
    _, firsts, decision_of = np.unique(codes, return_index=True, return_inverse=True)
    return keys[firsts], decision_of


def _per_decision(sums: Floats) -> Floats:
    """Divide each sum by its decision's chance, to get the mean for one such decision."""
    return sums / np.where(sums[..., CHANCE, None, :] > 0, sums[..., CHANCE, None, :], np.inf)


class PlayValues:
    """The value of each play at each of the player's counts.

    The real shoe gives a play's value when it is full. Tilted infinite shoes, which are much quicker to
    solve, give how that value moves with the count.
    """

    def __init__(
        self, rules: Rules, player: Player, progress: Progress | None = None, until: float = 1
    ) -> None:
        system, self.chart, self._rounds = (
            player.system,
            fill(rules, player.chart),
            RoundStarts(rules, player),
        )
        self.counts = self._rounds.counts
        rows = (*(row for row, _ in self.chart.further), *(each.hand for each in player.deviations))
        by_cards = any(row in FINER and FINER[row].cards > 2 for row in rows)
        shoes, solved = [(None, True), (0.0, True), *((tilt, False) for tilt in TILTS)], []
        for done, shoe in enumerate(shoes):
            report_progress(progress, until * done / len(shoes))
            solved.append(_decision_sums(rules, system, by_cards, *shoe))
        real, infinite, tilted = solved[0], solved[1], np.array(solved[2:])
        self._unseen_weight = TiltedShoes(rules, system).unseen_weight
        known = (real[CHANCE] > 0) & (infinite[CHANCE] > 0)
        # Basic strategy never leads to some decisions in the real shoe. Those rely on the infinite shoes
        # alone.
        self._gains = (
            _per_decision(tilted)[:, :CHANCE]
            + known * (_per_decision(real) - _per_decision(infinite))[:CHANCE]
        )
        self._chances = tilted[:, CHANCE] * np.divide(
            real[CHANCE], infinite[CHANCE], out=(infinite[CHANCE] == 0).astype(float), where=known
        )
        self._cards_showing = np.where(known, _per_decision(real), _per_decision(tilted.sum(axis=0)))[
            [WEIGHT, SIZE]
        ]
        self._keys = _grouped_decisions(rules, by_cards)[0]
        # These are the decisions at each cell of the hard, soft and rescue tables. A pair is listed under its
        # total.
        self.places: dict[Place, list[int]] = {}
        for at in np.flatnonzero(self._chances.max(axis=0) > _RAREST_DECISION).tolist():
            row, _, legal, column = self._keys[at].tolist()
            if legal.bit_count() > 1:
                place = plain_row(ALL_ROWS[row]), COLUMNS[column]
                self.places.setdefault(place, []).append(at)

    def rows(self, place: Place) -> list[str]:
        """The rows that can apply to the hands at this cell, the most general first."""
        own = {ALL_ROWS[row] for row in self._keys[self.places[place], :2].ravel().tolist() if row != NO_ROW}
        return sorted(
            {each for row in own for each in covering_rows(row)},
            key=lambda row: (len(covering_rows(row)), row),
        )

    def decisions(self, place: Place) -> Iterator[PlayGains]:
        rounds = self._rounds
        for at in self.places.get(place, ()):
            row, pair, legal, _ = self._keys[at].tolist()
            counts, unseen_weight = rounds.at_decision(*self._cards_showing[:, at].tolist())
            chances = rounds.chances * np.interp(
                rounds.unseen_weight, self._unseen_weight, self._chances[:, at]
            )
            solved = np.flatnonzero(self._chances[:, at])
            tables = np.zeros((2, CHANCE, len(self.counts)))
            for play in np.flatnonzero(plan.IS_LEGAL[:, legal])[1:]:
                gains = chances * np.interp(
                    unseen_weight, self._unseen_weight[solved], self._gains[solved, play, at]
                )
                for table, bets in zip(tables, (1, rounds.bets), strict=True):
                    table[play] = np.bincount(counts, gains * bets, len(self.counts))
            yield PlayGains(ALL_ROWS[row], "" if pair == NO_ROW else ALL_ROWS[pair], legal, *tables)
