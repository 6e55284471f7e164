"""A chart's edge with any one card or any two gone from the full shoe, for all 66 shoes at once.

The order of dealing changes no chance, so the cards that are gone may as well be the two that follow the
round. If a shoe has n of each value and N in all, and a round takes m of each and M in all, then removing an
`a` and a `b` multiplies the round's chance by

    (n[a] - m[a]) (n[b] - m[b] - e) / ((N - M) (N - M - 1)),  over the same with no round,

where e is 1 if the two are alike. Removing a card without looking at it changes nothing, so fewer than two
cards are made up to two with an eleventh value, *any*. Every card is of that value, so its e is always 1.

Let m be the player's cards and the dealer's d, and let y be n less the player's. The first product is then

    y[a] (y[b] - e)  -  y[a] d[b]  -  y[b] d[a]  +  d[a] (d[b] + e).

So the dealer's hands are gone through only once, weighted by 1, by each d[a] and by each d[a] (d[b] + e).
After that the shoes stand side by side, where the rest of the solver usually has the dealer's face-ups.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement, starmap

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import BLACKJACK, DealSetup, openings, take_away_endings, weighted_endings
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.edge import edge, round_values
from winjack.analysis.solver.problem import Problem, Root, StepChances, deal_setup_of, step_chances
from winjack.analysis.solver.shortage import check_round
from winjack.analysis.solver.states import rule_tables_for
from winjack.analysis.solver.unseen import Unseen, by_value, unseen_after
from winjack.analysis.solver.whole_round import face_ups_under
from winjack.engine import Card, Rules, parse_cards
from winjack.strategy.chart import Chart

Removal = tuple[int, ...]  # The values of the cards that are gone, in rising order.

REMOVALS = [each for size in range(3) for each in combinations_with_replacement(range(1, 11), size)]
_ANY = 11
_DRAWS_AT_ONCE = 100  # Arrays for this many draws stay in the processor's cache.


def _with_any(counts: Ints) -> Floats:
    """Add the number of cards of any value to those of each value, which are along the last axis."""
    return np.concatenate((counts, counts.sum(axis=-1, keepdims=True)), axis=-1, dtype=float)


class _AfterRemovals(Problem):
    """A chart against one face-up. Each column is for the setup's shoe less one of the removals."""

    worth_caching = False

    def __init__(self, rules: Rules, setup: DealSetup, cells: Ints, removals: list[Removal]) -> None:
        self._one_shoe, self._one_column = setup, cells[:, 0]
        setup = setup._replace(face_ups=setup.face_ups * len(removals))
        super().__init__(
            rules, setup, rule_tables_for(rules).rates(None), cells.repeat(len(removals), axis=1)
        )
        self._first, self._second = np.array([(*each, _ANY, _ANY)[:2] for each in removals]).T - 1
        self._alike = (self._first == self._second) | (self._second == _ANY - 1)
        self._counts = _with_any(np.array(setup.counts))
        # This is one over the chance that the next two cards of the whole shoe are the removal's.
        cards = sum(setup.counts)
        self._per_removal = cards * (cards - 1) / self._pairs(self._counts, -1)

    def _pairs(self, counts: Floats, sign: int) -> Floats:
        """For each removal, this is x[a] (x[b] - e), or x[a] (x[b] + e) if the sign is positive."""
        pairs: Floats = counts.take(self._second, axis=-1) + sign * self._alike
        pairs *= counts.take(self._first, axis=-1)
        return pairs

    def _left_after(self, codes: Ints) -> Floats:
        return self._counts - _with_any(draws.counts_of(codes))

    def _weights_of(self, codes: Ints) -> Floats:
        """For some cards of the dealer's, these are 1, each d[a], and each d[a] (d[b] + e)."""
        held = _with_any(draws.counts_of(codes))
        return np.column_stack((np.ones(len(held)), held, self._pairs(held, 1)))

    def _openings_of(self, codes: Ints) -> Iterator[tuple[Floats, Ints]]:
        """The whole shoe's chances for `openings`, over (N - M) (N - M - 1), each with the dealer's cards."""
        dealers = map(draws.code_of, (self.setup.face_ups[0], BLACKJACK))
        for chances, dealer in zip(openings(self._one_shoe, codes), dealers, strict=True):
            cards = self._counts[-1] - draws.size_of(codes + dealer)[..., None]
            yield chances / np.maximum(cards * (cards - 1), 1), dealer

    def _shown_and_blackjack(self, codes: Ints) -> tuple[Floats, Floats]:
        shown, blackjack = (
            self._pairs(self._left_after(codes + dealer), -1) * self._per_removal * chances
            for chances, dealer in self._openings_of(codes)
        )
        return shown, blackjack

    def _weighted_table(self, _: DealSetup, codes: Ints, lowest: Ints | None) -> tuple[Floats, Ints]:
        """This is `bust_or_below`, with a column for each weight."""
        table, row_of = weighted_endings(self._one_shoe, codes, lowest, self._weights_of, more=2)
        distinct = np.empty(table.shape[1], np.int64)
        distinct[row_of] = codes
        (shown, face_up), (blackjack, its_cards) = self._openings_of(distinct)
        np.multiply(shown, self._weights_of(face_up[None]), out=table[-1])
        if blackjack.any():
            table[-1] -= blackjack * self._weights_of(its_cards[None])
        return take_away_endings(table), row_of

    def _in_each_shoe(self, root: Root, sums: Floats) -> StepChances:
        """Turn the weighted sums of a family's steps into each shoe's chances."""
        plain, by_value, by_pair = np.split(sums, [1, 1 + _ANY], axis=-1)
        codes, chances = root.codes(), np.zeros(by_pair.shape)
        for first in range(0, len(codes), _DRAWS_AT_ONCE):
            some = slice(first, min(first + _DRAWS_AT_ONCE, len(codes)))
            left = self._left_after(codes[some])
            found = self._pairs(left, -1) * plain[:, some]
            found += by_pair[:, some]
            for mine, theirs in ((self._first, self._second), (self._second, self._first)):
                found -= left.take(mine, axis=-1) * by_value[:, some].take(theirs, axis=-1)
            np.multiply(found, self._per_removal, out=chances[:, some])
        return StepChances(root, chances)

    def needs_split(self, value: int) -> bool:
        return plan.SPLIT in plan.cell_plays(self.rules.player)[:, self._one_column[plan.pair_index(value)]]

    def step_chances(self, *roots: Root) -> tuple[StepChances, ...]:
        roots = tuple(map(self.as_charted, roots))
        weights = 1 + _ANY + len(self._first)
        setup = self._one_shoe._replace(face_ups=self._one_shoe.face_ups * weights)
        sums = step_chances(setup, self.tables.steps, roots, self._weighted_table, weights)
        return tuple(starmap(self._in_each_shoe, sums))


def _values_told_apart(rules: Rules, cells: Ints) -> set[int]:
    """The values whose removal changes the mix of ranks or suits in a way that matters to these rules."""
    named = [Counter(card.value for card in parse_cards(each.ranks or "")) for each in rules.house.bonuses]
    values = {value for bonus in named for value, times in bonus.items() if times > 1 or value == 10}
    player = rules.player
    tens_as_a_pair = plan.cell_plays(player)[:, cells[plan.pair_index(10)]] != plan.BY_TOTAL
    by_rank = player.split and player.split_on == "rank" and (player.switch or tens_as_a_pair.any())
    return values | {10} if by_rank or rules.dealer.hole_card_exceptions else values


def _cards(removal: Removal) -> list[Card]:
    """The king stands for the tens, because Spanish decks have it too."""
    return [Card("A23456789K"[value - 1]) for value in removal]


def _unseen_after(rules: Rules, removal: Removal) -> Unseen:
    unseen = unseen_after(rules, _cards(removal))
    assert unseen
    return unseen


def _edges(rules: Rules, chart: Chart, common: Removal, removals: list[Removal]) -> list[float]:
    """The edge with the `common` cards gone, and those of each removal too."""
    face_ups = face_ups_under(rules)
    if len(removals) < len(face_ups):
        # It is quicker to go through so few shoes one by one, with all the face-ups side by side.
        return [edge(rules, seen=_cards(common + removal), chart=chart) for removal in removals]
    unseen, edges = _unseen_after(rules, common), np.zeros(len(removals))
    cells = plan.cells_against(chart, face_ups)
    for column, face_up in enumerate(face_ups):
        setup = deal_setup_of(rules, by_value(unseen), (face_up,))
        problem = _AfterRemovals(rules, setup, cells[:, [column]], removals)
        edges += round_values(problem, unseen, chart)
    found: list[float] = edges.tolist()
    return found


def edges_after_removals(rules: Rules, chart: Chart) -> dict[Removal, float]:
    """What `edge` gives for a complete chart after each of REMOVALS. The shoe must be finite."""
    apart = _values_told_apart(rules, plan.cells_against(chart, face_ups_under(rules)))
    # Shoes that are solved together may differ only in cards whose ranks and suits do not matter.
    groups: dict[Removal, dict[Removal, Removal]] = defaultdict(dict)
    for removal in REMOVALS:
        check_round(rules, _unseen_after(rules, removal))
        common = tuple(value for value in removal if value in apart)
        groups[common][removal] = tuple(value for value in removal if value not in apart)
    edges: dict[Removal, float] = {}
    for common, group in groups.items():
        edges |= zip(group, _edges(rules, chart, common, list(group.values())), strict=True)
    return edges
