"""The engine's hands as the kernel's rows, with a player's choices already made."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import isfinite

from winjack.analysis.simulation import kernel as k
from winjack.analysis.solver.states import BLACKJACKS
from winjack.engine import BUST, RANKS, Card, DealerHand, Hand, Play, Rules, Settlement, Situation, total
from winjack.engine.cards import Total
from winjack.strategy.chart import Chart, locate
from winjack.strategy.player import Player
from winjack.strategy.rows import total_name

# The up card, and the hole card if it shows; or None, for a blackjack that ends the round at once.
Column = tuple[Card, Card | None] | None

_CARDS = tuple(map(Card, RANKS))
_CARDS_FOR = {total(cards): cards for cards in product(_CARDS[:10], repeat=3)}  # some that make each total
_DEALERS = [*BLACKJACKS, *map(DealerHand, range(4, BUST + 1))]  # all that hers can end as


class Rows:
    """Hands that go on alike share a row, which keeps the rows few enough for the processor's cache."""

    def __init__(self, rules: Rules, player: Player, chart: Chart) -> None:
        self._rules = rules
        self.numbers: list[int] = []
        self.payoffs: list[float] = []
        self._turns: dict[tuple[str, str], set[int]] = {}  # for each cell, the counts at which it changes
        for each in player.deviations:
            self._turns.setdefault((each.hand, each.up), set()).update(
                map(int, filter(isfinite, each.counts))
            )
        self._started: dict[tuple[Hand, Column], int] = {}
        self._chart_at = cache(lambda count: player.deviating(count).over(chart))
        self.of, self._after, self._row = cache(self._of), cache(self._after_play), cache(self._new_row)
        self._choices, self._gains = cache(self._choices_in), cache(self._new_gains)
        self._finished, self._dealers = cache(self._finished_as), cache(self._dealers_row)
        self._taking = cache(lambda hand: [hand.take(card).essentials(rules) for card in _CARDS])
        self._plays = cache(lambda hand, full: hand.plays(rules, rules.player.max_hands if full else 1))

    def dealers(self, up: Card, hole: Card) -> int:
        hand = Hand.of((up, hole))
        if hand.blackjack:
            return self._row(k.FINISHED, last=(int(self._rules.dealer.insurable(up)), 0))
        return self._dealers(hand.points, hand.soft)

    def _dealers_row(self, points: int, soft: bool) -> int:
        last = _DEALERS.index(DealerHand(points)), 0
        if not self._rules.dealer.hits(points, soft):
            return self._row(k.FINISHED, last=last)
        after = (self._dealers(hand.points, hand.soft) for hand in self._taking(Hand(points, soft)))
        return self._row(k.DRAWING, tuple(after), last=last)

    def _of(self, hand: Hand, column: Column, full: bool = False) -> int:
        """`full` is whether the seat has its most hands."""
        plays = self._plays(hand, full)
        if column is None or len(plays) < 2:
            return self._finished(hand)
        cards = hand.cards or _CARDS_FOR[Total(hand.points, hand.soft)]
        (_, play), *lower = reversed(self._choices(cards, plays, column))
        row = self._after(hand, play, column, full)
        for end, play in lower:
            if (below := self._after(hand, play, column, full)) != row:
                row = self._row(k.COUNTING, edge=(end, below, row))
        return row

    def _choices_in(
        self, cards: Sequence[Card], plays: tuple[Play, ...], column: Column
    ) -> list[tuple[int, Play]]:
        """From the lowest counts up: the count at which each play ends, and the play."""
        assert column is not None
        situation = Situation(tuple(cards), *column, plays, 1, False, 1, None, None)
        name, up = locate(situation)
        cells = (name, up), (total_name(*total(situation.cards)), up)
        ends = sorted({count for cell in cells for count in self._turns.get(cell, ())})
        chosen = (self._chart_at(count).play(situation, self._rules) for count in (-k.NEVER, *ends))
        return list(zip((*ends, k.NEVER), chosen, strict=True))

    def _after_play(self, hand: Hand, play: Play, column: Column, full: bool) -> int:
        if play is Play.STAND:
            return self._finished(hand)
        if play is Play.SPLIT:
            first, second = (self._halves(half, column) for half in hand.split(self._rules))
            return self._row(k.SPLITTING, last=(first, second))
        if play is Play.SURRENDER:
            return self.of(hand.after(play, self._rules), column, full)
        return self._row(
            k.DRAWING,
            tuple(self.of(each, column, full) for each in self._taking(hand.after(play, self._rules))),
        )

    def _halves(self, half: Hand, column: Column) -> int:
        """Two rows. A pair that is split again comes back to them, so their place is taken first."""
        if (start := self._started.get((half, column))) is None:
            start = self._started[half, column] = len(self.numbers)
            self.numbers += [0] * 2 * k.ROW
            for full, (rank, hand) in product((False, True), enumerate(self._taking(half))):
                self.numbers[start + full * k.ROW + rank] = self.of(hand, column, full)
        return start

    def _finished_as(self, hand: Hand) -> int:
        rules = self._rules
        gains = tuple(hand.settle(rules, dealer) for dealer in _DEALERS)
        return self._row(k.FINISHED, last=(self._gains(gains), rules.dealer.always_draws or hand.live(rules)))

    def _new_gains(self, gains: tuple[Settlement, ...]) -> int:
        self.payoffs += [float(each.value(self._rules.house)) for each in gains]
        return len(self.payoffs) - len(gains)

    def _new_row(
        self,
        state: int,
        after: tuple[int, ...] = (),
        edge: tuple[int, int, int] | None = None,
        last: tuple[int, int] = (0, 0),
    ) -> int:
        """Without `after` no card changes it, and without `edge` no count does."""
        start = len(self.numbers)
        self.numbers += [
            *(after or [start] * len(RANKS)),
            bool(after),
            state,
            *(edge or (0, start, start)),
            *last,
        ]
        return start
