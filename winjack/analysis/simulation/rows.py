"""The engine's hands as the kernel's rows, with a player's choices already made."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise, product
from math import isfinite

from winjack.analysis.simulation import kernel as k
from winjack.analysis.simulation.hands import CARDS, DEALERS, HandAnswers, SuitVariants, cards_for
from winjack.engine import RANKS, Card, Hand, Play, Rules, Settlement, Situation, total
from winjack.engine.seat import dealers_hand
from winjack.engine.situation import EARLY_ANSWERS
from winjack.strategy.chart import Chart, column_for
from winjack.strategy.player import Player
from winjack.strategy.rows import SIZES, is_further, pair_row, plain_row, rescue_row, total_name

# A column is the up card, with the hole card if that shows. None is a blackjack that ends the round at once.
Column = tuple[Card, Card | None] | None
# Each choice is a play and the count at which it ends, from the lowest counts up.
Choices = list[tuple[int, Play]]


class HandRows:
    """Builds the rows. Hands that go on alike share one, so that the rows fit in the processor's cache.

    A hand is known by where its row starts. No hand has the first row, so 0 can stand for none. With `after`,
    these rows are added to the same lists as those rows.
    """

    def __init__(self, rules: Rules, player: Player, chart: Chart, after: "HandRows | None" = None) -> None:
        self._rules = rules
        self._hands: HandAnswers = after._hands if after else HandAnswers(rules)
        self.numbers: list[int] = after.numbers if after else [0] * k.ROW
        self.payoffs: list[float] = after.payoffs if after else []
        # These are the counts at which each cell, or one of its finer cells, changes.
        self._change_counts: dict[tuple[str, str], set[int]] = {}
        for each in player.deviations:
            turns = self._change_counts.setdefault((plain_row(each.hand), each.up), set())
            turns.update(map(int, filter(isfinite, each.counts)))
        finer = chart.further or any(is_further(each.hand) for each in player.deviations)
        # The chart plays all longer hands like those of so many cards.
        self._most_cards = SIZES[-1] if finer else 3
        self._split_rows: dict[tuple[Hand, Column], int] = {}
        self._chart_at = cache(lambda count: player.deviating(count).over(chart))
        self._row_for, self._after, self._row = (
            cache(self._new_row_for),
            cache(self._after_play),
            cache(self._new_row),
        )
        self._choices, self._gains = cache(self._choices_in), cache(self._new_gains)
        self._finished, self._list = cache(self._finished_as), cache(self._new_list)
        self._dealers: dict[object, int] = {}

    def close(self) -> None:
        """Drop the caches, after which no more rows can be made.

        They refer back to their owner, so they would otherwise stay in memory until Python next looks for
        cycles. With many players they would pile up by then.
        """
        vars(self._hands).clear()
        vars(self).clear()

    def dealers(self, cards: Sequence[Card]) -> int:
        """Give the row of the dealer's hand, whose hole card comes first."""
        key = hand, (points, soft) = dealers_hand(self._rules, cards), total(cards)
        if key not in self._dealers:
            draws = self._rules.dealer.hits(points, soft)
            after = tuple(self.dealers((*cards, card)) for card in CARDS if draws)
            last = DEALERS.index(hand), 0
            self._dealers[key] = self._row(k.DRAWING if draws else k.FINISHED, after, last=last)
        return self._dealers[key]

    def opening(self, hand: Hand, column: Column) -> int:
        return self._by_suit(self._hands.suit_variants(hand), column)

    def early(self, hand: Hand, up: Card) -> int:
        """What a hand becomes if it gives up before the peek."""
        if hand.blackjack or not self._rules.surrenders_early(up):
            return 0
        given_up = self._finished(hand.after(Play.SURRENDER, self._rules))
        choices = self._choices(hand.cards, EARLY_ANSWERS, (up, None), False, False)
        return self._by_count(choices, lambda play: given_up if play is Play.SURRENDER else 0)

    def charge(self) -> int:
        """Give the row of what a seat that has split pays extra, which is settled as one more hand."""
        charges = self._hands.charges()
        return self._row(k.FINISHED, last=(self._gains(charges), 0)) if any(charges) else 0

    def _by_suit(self, suit_variants: SuitVariants, column: Column, full: bool = False) -> int:
        if len(suit_variants) == 1:
            return self._row_for(suit_variants[0], column, full)
        rows = tuple(self._row_for(hand, column, full) for hand in suit_variants)
        return self._row(k.CHECKING_SUITS, last=(self._list(rows), suit_variants[0].size == 3))

    def _new_row_for(self, hand: Hand, column: Column, full: bool) -> int:
        """`full` is whether the seat has its most hands."""
        if column is None or len(plays := self._hands.plays(hand, full, column[0].rank == "A")) < 2:
            return self._finished(hand)
        size = min(hand.size, self._most_cards)
        cards = hand.cards if Play.SPLIT in plays else cards_for(hand.points, hand.soft, size)
        choices = self._choices(cards, plays, column, hand.doubled, hand.free)
        return self._by_count(choices, lambda play: self._after(hand, play, column))

    def _by_count(self, choices: Choices, after: Callable[[Play], int]) -> int:
        (_, play), *lower = reversed(choices)
        row = after(play)
        for end, play in lower:
            if (below := after(play)) != row:
                row = self._row(k.CHECKING_COUNT, threshold=(end, below, row))
        return row

    def _choices_in(
        self, cards: tuple[Card, ...], plays: tuple[Play, ...], column: Column, doubled: bool, free: bool
    ) -> Choices:
        assert column is not None
        situation = Situation(cards, *column, plays, 1, False, 1, None, None, doubled, free)
        (points, soft), up = total(cards), column_for(situation)
        rows = total_name(points, soft), pair_row(cards[0].value), rescue_row(points)
        ends = sorted({count for row in rows for count in self._change_counts.get((row, up), ())})
        chosen = (self._chart_at(count).play(situation, self._rules) for count in (-k.NEVER, *ends))
        choices = list(zip((*ends, k.NEVER), chosen, strict=True))
        return [each for each, after in pairwise(choices) if each[1] is not after[1]] + choices[-1:]

    def _after_play(self, hand: Hand, play: Play, column: Column) -> int:
        if play is Play.SPLIT:
            first, second = (self._halves(half, column) for half in hand.split(self._rules))
            return self._row(k.SPLITTING, last=(first, second))
        hand = hand.after(play, self._rules)
        if play in (Play.STAND, Play.SURRENDER):
            return self._finished(hand)
        return self._row(
            k.DRAWING, tuple([self._by_suit(each, column) for each in self._hands.after_each_rank(hand)])
        )

    def _halves(self, half: Hand, column: Column) -> int:
        """Give the first of two rows for half of a split pair. The second is for a seat that may split no
        more.

        A pair that is split again comes back to these rows, so their place is taken before they are filled.
        """
        if (start := self._split_rows.get((half, column))) is None:
            start = self._split_rows[half, column] = len(self.numbers)
            self.numbers += [0] * 2 * k.ROW
            for full, (rank, hand) in product((False, True), enumerate(self._hands.after_each_rank(half))):
                self.numbers[start + full * k.ROW + rank] = self._by_suit(hand, column, full)
        return start

    def _finished_as(self, hand: Hand) -> int:
        gains, live = self._hands.gains(hand)
        return self._row(k.FINISHED, last=(self._gains(gains), live or self._rules.dealer.always_draws))

    def _new_gains(self, gains: tuple[Settlement | None, ...]) -> int:
        self.payoffs += [float(each.value(self._rules.house)) if each else 0.0 for each in gains]
        return len(self.payoffs) - len(gains)

    def _new_list(self, rows: tuple[int, ...]) -> int:
        self.numbers += rows
        return len(self.numbers) - len(rows)

    def _new_row(
        self,
        state: int,
        after: tuple[int, ...] = (),
        threshold: tuple[int, int, int] | None = None,
        last: tuple[int, int] = (0, 0),
    ) -> int:
        """Add a row. Without `after` no card changes the hand, and without `threshold` no count does."""
        start = len(self.numbers)
        self.numbers += [
            *(after or [start] * len(RANKS)),
            bool(after),
            state,
            *(threshold or (0, start, start)),
            *last,
        ]
        return start
