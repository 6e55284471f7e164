"""What each play of each decision is worth at each of a player's counts."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from winjack.analysis.counting.decisions import CHANCE, NO_ROW, SIZE, WEIGHT, Decisions, kinds
from winjack.analysis.counting.rounds import Rounds
from winjack.analysis.counting.tilted import TILTS, Tilted
from winjack.analysis.counting.work import advance
from winjack.analysis.solver import plan
from winjack.analysis.solver.basic import basic_strategy, fill
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.opening import face_ups_under
from winjack.engine import Rules
from winjack.scheduler import Progress
from winjack.strategy.counting import CountSystem
from winjack.strategy.player import Player
from winjack.strategy.rows import ALL_ROWS, COARSER, COLUMNS, FINER, Place, plain_row

_NEVER = 1e-9  # a decision that is rarer in every shoe is left out


class PlayGains(NamedTuple):
    """Hands that a chart cannot tell apart."""

    row: str
    pair: str  # the row that is read first, if they may be split
    legal: int  # the `bits` of their plays
    flat: Floats  # by play and count: what it gains a round over standing, for a flat bettor
    staked: Floats  # and at the player's bets


@cache
def lineage(row: str) -> tuple[str, ...]:
    """The coarser rows that speak for a row where it is silent, from the plain one down, and then itself."""
    return (*lineage(COARSER[row]), row) if row in COARSER else (row,)


@lru_cache(maxsize=2 * (len(TILTS) + 2))
def _solved(rules: Rules, system: CountSystem, by_cards: bool, tilt: float | None, by_chart: bool) -> Floats:
    """The sums of each of `_sorted`'s decisions, in a tilted infinite shoe or else in the real one."""
    shoes = Tilted(rules, system)
    shares = None if tilt is None else shoes.shares[TILTS.index(tilt)]
    sums = Decisions(rules, basic_strategy(rules), shoes.weights, shares, by_chart).sums
    decisions, decision_of = _sorted(rules, by_cards)
    return np.array([np.bincount(decision_of, each.ravel(), len(decisions)) for each in sums.swapaxes(0, 1)])


@lru_cache(maxsize=4)
def _sorted(rules: Rules, by_cards: bool) -> tuple[Ints, Ints]:
    """Each decision's row, pair's row, legal plays and column; and the decision of each kind and face-up."""
    table = kinds(rules, by_cards)
    columns = [COLUMNS.index(plan.column_of(face_up)) for face_up in face_ups_under(rules)]
    keys = np.dstack([table, np.broadcast_to(columns, table.shape[:2])]).reshape(-1, 4)
    codes = (keys - NO_ROW) @ (1024 ** np.arange(4, dtype=np.int64))
    _, firsts, decision_of = np.unique(codes, return_index=True, return_inverse=True)
    return keys[firsts], decision_of


def _each(sums: Floats) -> Floats:
    """For one decision, where the sums are for all that come up."""
    return sums / np.where(sums[..., CHANCE, None, :] > 0, sums[..., CHANCE, None, :], np.inf)


class Worth:
    """Infinite shoes say how a play's gain moves with the count, and the real one where it starts from."""

    def __init__(
        self, rules: Rules, player: Player, progress: Progress | None = None, until: float = 1
    ) -> None:
        system, self.chart, self._rounds = player.system, fill(rules, player.chart), Rounds(rules, player)
        self.counts = self._rounds.counts
        rows = (*(row for row, _ in self.chart.further), *(each.hand for each in player.deviations))
        by_cards = any(row in FINER and FINER[row].cards > 2 for row in rows)
        shoes, solved = [(None, True), (0.0, True), *((tilt, False) for tilt in TILTS)], []
        for done, shoe in enumerate(shoes):
            advance(progress, until * done / len(shoes))
            solved.append(_solved(rules, system, by_cards, *shoe))
        real, infinite, tilted = solved[0], solved[1], np.array(solved[2:])
        self._richness = Tilted(rules, system).richness
        known = (real[CHANCE] > 0) & (infinite[CHANCE] > 0)
        # Where basic strategy never leads, the infinite shoes speak alone.
        self._gains = _each(tilted)[:, :CHANCE] + known * (_each(real) - _each(infinite))[:CHANCE]
        self._chances = tilted[:, CHANCE] * np.divide(
            real[CHANCE], infinite[CHANCE], out=1.0 * (infinite[CHANCE] == 0), where=known
        )
        self._shown = np.where(known, _each(real), _each(tilted.sum(axis=0)))[[WEIGHT, SIZE]]
        self._keys = _sorted(rules, by_cards)[0]
        # The decisions of each place in the hard, soft and rescue tables. A pair's is its total's.
        self.places: dict[Place, list[int]] = {}
        for at in np.flatnonzero(self._chances.max(axis=0) > _NEVER).tolist():
            row, _, legal, column = self._keys[at].tolist()
            if legal.bit_count() > 1:
                place = plain_row(ALL_ROWS[row]), COLUMNS[column]
                self.places.setdefault(place, []).append(at)

    def rows(self, place: Place) -> list[str]:
        """Those that can speak for a place's hands, the plainest first."""
        own = {ALL_ROWS[row] for row in self._keys[self.places[place], :2].ravel().tolist() if row != NO_ROW}
        return sorted(
            {each for row in own for each in lineage(row)}, key=lambda row: (len(lineage(row)), row)
        )

    def decisions(self, place: Place) -> Iterator[PlayGains]:
        rounds = self._rounds
        for at in self.places.get(place, ()):
            row, pair, legal, _ = self._keys[at].tolist()
            counts, richness = rounds.at_decision(*self._shown[:, at].tolist())
            chances = rounds.chances * np.interp(rounds.richness, self._richness, self._chances[:, at])
            solved = np.flatnonzero(self._chances[:, at])
            tables = np.zeros((2, CHANCE, len(self.counts)))
            for play in np.flatnonzero(plan.AMONG[:, legal])[1:]:
                gains = chances * np.interp(richness, self._richness[solved], self._gains[solved, play, at])
                for table, bets in zip(tables, (1, rounds.bets), strict=True):
                    table[play] = np.bincount(counts, gains * bets, len(self.counts))
            yield PlayGains(ALL_ROWS[row], "" if pair == NO_ROW else ALL_ROWS[pair], legal, *tables)
