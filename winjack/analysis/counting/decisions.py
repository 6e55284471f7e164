"""Every decision of a round from one shoe: how often it comes up, and what each play gains there.

Decisions are sorted into kinds, which are those that a chart can tell apart. First come the solver's hand
states, each played by its total. Then come the same states after a double, and last the ten pairs.
"""

from itertools import product

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.family import Family
from winjack.analysis.solver.problem import Problem, deal_setup_of
from winjack.analysis.solver.splits import Split
from winjack.analysis.solver.states import CARDS, insurance_rates, play_bits, rule_tables_for, states_after
from winjack.analysis.solver.two_cards import TwoCards
from winjack.analysis.solver.unseen import TENS, by_value, unseen_after
from winjack.analysis.solver.whole_round import WholeRound, face_ups_under
from winjack.engine import HAND_PLAYS, Hand, Play, Rules
from winjack.strategy.chart import Chart, switch_row

# The sums that are kept for each kind and face-up. The first five are what each of HAND_PLAYS gains over
# standing, and the last two are of the cards that show. Each is multiplied by the decision's chance.
CHANCE, WEIGHT, SIZE = range(len(HAND_PLAYS), len(HAND_PLAYS) + 3)
NO_ROW = -1
# Hands that never come up in this shoe get this tiny share, since they may come up in another.
_TINY_SHARE = 1e-9


def kinds(rules: Rules, by_cards: bool) -> Ints:
    """For each kind and face-up, give its row in ALL_ROWS, its pair's row and its legal `play_bits`."""
    tables = rule_tables_for(rules)
    under_ace = [int(face_up[0] == 1) for face_up in face_ups_under(rules)]
    legal = tables.legal[:, under_ace]
    rows = plan.state_rows(by_cards, rules.player.free_bets)[: len(legal), None]
    rescue = play_bits([Play.STAND, Play.SURRENDER]) * tables.may_rescue[:, None] + 0 * legal
    pairs = [states_after((card.value,) * 2)[0] for card in CARDS]
    pair_rows = np.array([[plan.pair_index(card.value)] for card in CARDS])
    parts = (
        (rows, NO_ROW, legal),
        (plan.RESCUE_ROW_OF[: len(legal), None], NO_ROW, rescue),
        (rows[pairs], pair_rows, legal[pairs] | play_bits([Play.SPLIT])),
    )
    return np.concatenate([np.stack(np.broadcast_arrays(*part), axis=-1) for part in parts])


class Decisions:
    """The sums for one hand that is dealt. The axes of `sums` are the kind, the sum and the face-up.

    The shoe is an infinite one with these `shares` of the values, or else the rules' own, full. Later plays
    are the best ones, or with `by_chart` the chart's. `weights` are the count's, by value.
    """

    def __init__(
        self, rules: Rules, chart: Chart, weights: Floats, shares: Floats | None, by_chart: bool = False
    ) -> None:
        unseen, face_ups = unseen_after(rules, ()), face_ups_under(rules)
        assert unseen
        setup = deal_setup_of(rules, by_value(unseen), face_ups)
        if shares is not None:
            # The solver takes whole cards, and multiplies up to 64 such numbers.
            counts = tuple(max(1, round(20_000 * share)) for share in shares.tolist())
            setup, unseen = setup._replace(counts=counts, finite=False), None
        tables, cells = rule_tables_for(rules), plan.cells_against(chart, face_ups) if by_chart else None
        self._problem = Problem(rules, setup, tables.rates(None), cells)
        self._round = played = WholeRound(self._problem, unseen, insurance_rates(rules.house, None))
        self._weights, self._states = weights, len(tables.legal)
        self.sums = np.zeros((2 * self._states + len(CARDS), SIZE + 1, len(face_ups)))

        first = played.first
        dealt = self._after_switch(chart) if rules.player.switch else played.orders
        unsplit = dealt * played.shares
        for split in played.splits:
            pair = first.entries(split.card, split.card)
            for matching, share in played.pairings(split.card):
                unsplit[pair] -= dealt[pair] * share
                self._pair(split, matching, dealt[pair][0] * share)
        self._hands(first, unsplit.clip(min=0))
        self.sums[:, WEIGHT] += self.sums[:, CHANCE] * [sum(weights[v - 1] for v in up) for up in face_ups]
        self.sums[:, SIZE] += self.sums[:, CHANCE] * list(map(len, face_ups))

    def _add(self, kinds: Ints, family: Family, hands: Ints, options: Floats, times: Floats) -> None:
        """Add some of a family's hands to the sums. Each is dealt in so many orders as `times` says."""
        codes = family.root.codes(hands)[:, 0]
        held, chance = draws.counts_of(codes), self._problem.openings(codes).played
        cards = chance, chance * (held @ self._weights)[:, None], chance * held.sum(axis=1)[:, None]
        sums = np.stack([*(options - options[plan.STAND]), *cards], axis=1) * times[:, None]
        by_kind = np.argsort(kinds, kind="stable")
        found, runs = np.unique(kinds[by_kind], return_index=True)
        self.sums[found] += np.add.reduceat(sums[by_kind], runs)

    def _hands(self, two: TwoCards, times: Floats) -> None:
        """Add the two-card hands that are played by their totals, and every hand that they grow into."""
        family, tables, times = two.family, self._problem.tables, times * two.shares
        self._add(two.states, family, two.hands, two.options[:, :, 0], times)
        hitting, doubling = np.zeros((2, len(family.all) + 1, times.shape[1]))
        np.add.at(hitting, two.hands, times * ((two.choice == plan.HIT) + _TINY_SHARE))
        np.add.at(doubling, two.hands, times * ((two.choice == plan.DOUBLE) + _TINY_SHARE))
        longer = np.flatnonzero(draws.SIZE[family.all] + len(family.root.cards) > 2)
        goes_on = np.where(hitting[:-1] > 0, 1, np.where(family.hits, 1, _TINY_SHARE))
        goes_on *= tables.may_hit[family.states[:-1], None]
        later, states = draws.orders(hitting[:-1], goes_on)[longer], family.states[longer]
        if tables.doubles_or_surrenders_late:
            options = family.options(longer)
            choice = family.choose(self._problem.legal(states), longer, options)
            doubling[longer] = later * (choice == plan.DOUBLE)
        else:
            options = np.zeros((len(HAND_PLAYS), len(longer), *family.hit.shape[1:]))
            options[plan.HIT] = family.hit[longer] - family.stand[longer]
        self._add(states, family, longer, options[:, :, 0], later)
        if tables.rescues:
            doubling[tables.doubles_free[family.states]] = 0
            doubled = doubling.take(draws.WITH_ONE_FEWER[:, longer], axis=0, mode="clip").sum(axis=0)
            self._add(self._states + states, family, longer, family.options(longer, True)[:, :, 0], doubled)

    def _pair(self, split: Split, matching: int | None, times: Floats) -> None:
        first = self._round.first
        pair = np.flatnonzero(first.entries(split.card, split.card))
        options = first.options[:, pair, 0]
        options[plan.SPLIT] = split.value(matching)
        kind = np.full(len(pair), 2 * self._states + split.card - 1)
        times = times * first.shares[pair]
        self._add(kind, first.family, first.hands[pair], options, times)
        made = self._round.values_as_a_pair(split.card, matching)[1][pair] == plan.SPLIT
        splits = (times * (made + _TINY_SHARE)).sum(axis=0)
        # Each new pair is taken to be split again, up to the limit, which calls for two more second cards.
        counts = self._problem.setup.counts
        matches = (counts[split.card - 1] / sum(counts)) / (1 if matching is None else len(TENS))
        seconds = 2 * sum((2 * matches) ** resplits for resplits in range(split.limit - 1))
        alike = split.first is split.second
        for half, hands in (
            [(split.first, seconds)] if alike else [(split.first, 1), (split.second, seconds - 1)]
        ):
            by_total = ~half.entries(split.card) | (split.limit == 2)
            self._hands(half, by_total[:, None] * splits * hands)

    def _after_switch(self, chart: Chart) -> Floats:
        """Find how often each two-card hand is held once the chart has switched, in place of its orders."""
        rules, setup = self._problem.rules, self._problem.setup
        columns = [plan.column_of(face_up) for face_up in setup.face_ups]
        hands = (Hand.of(cards, switched=after) for after in (False, True) for cards in product(CARDS, CARDS))
        points = [[chart.points[switch_row(hand, rules), up] for up in columns] for hand in hands]
        kept, swapped = np.reshape(points, (2, len(CARDS), len(CARDS), -1))
        shares = np.array(setup.counts) / sum(setup.counts)
        # The axes are the cards a, b, c and d, and the face-up. A switch makes the hands a b and c d into a d
        # and c b.
        switches = swapped[:, None, None] + swapped.swapaxes(0, 1)[:, :, None] > kept[:, :, None, None] + kept
        held = np.einsum("abcdu,c,d->abu", ~switches, shares, shares)
        held += np.einsum("abcdu,b,c->adu", switches, shares, shares)
        counts = draws.COUNTS[self._round.first.hands]
        times: Floats = np.einsum("ha,hb,abu->hu", counts, counts, held)
        # That sum has both orders of two values, but also each value with itself.
        alike = np.einsum("ha,aau->hu", counts, held)
        return np.where(self._round.orders == 2, times - alike, times / 4)
