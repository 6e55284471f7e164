"""Which hand to practise next, and a shoe that deals it."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from random import Random

from winjack.analysis.coach.habits import INSURANCE, place_of
from winjack.analysis.solver.basic import basic_strategy
from winjack.engine import DECK, RANKS, Card, Hand, Phase, Play, Rules, Table, total
from winjack.engine.shoe import StackedShoe
from winjack.session.training.practice.memory import LEARNED_AFTER, Memory
from winjack.strategy.chart import Cell
from winjack.strategy.rows import COLUMNS, PAIR_ROWS, ROWS, SOFT_ROWS, Place, pair_row, total_name, up_column

_ROWS_OF = {
    "weak": {*ROWS, INSURANCE[0]},
    "soft": set(SOFT_ROWS),
    "pairs": set(PAIR_ROWS),
    "stiff": {total_name(points, False) for points in range(12, 17)},
}
# The most of the deals that go to hands which have gone wrong, and the share that each one earns.
_MOST_WEAK, _EACH_WEAK = 0.75, 0.3
_THREE_CARDS = 0.25
_TRIES = 40
# Enough for ten hands and the dealer's, whatever they draw.
_ENOUGH_CARDS = 240

Ranks = tuple[str, ...]


@dataclass(frozen=True)
class Exercise:
    """The cards of a round, and the plays that lead from its deal to the decision that is wanted."""

    place: Place
    cards: tuple[Card, ...]
    plays: tuple[Play, ...]


def _row_of(cards: list[Card], rules: Rules) -> str:
    splits = Play.SPLIT in Hand.of(cards).plays(rules)
    return pair_row(cards[0].value) if splits else total_name(*total(cards))


class Syllabus:
    """Every cell of the chart that a fresh deal can lead to under some rules. Making one takes the solver."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._chart = basic_strategy(rules)
        self._recent: deque[Place] = deque(maxlen=2)
        self._players: dict[tuple[str, int], list[Ranks]] = {}  # by row and number of cards
        self._dealers: dict[str, list[Ranks]] = {}  # the hole card and the up card, by column
        for ranks in (*product(RANKS, repeat=2), *product(RANKS, repeat=3)):
            cards = list(map(Card, ranks))
            if total(cards).points < 21 and total(cards[:2]).points < 21:
                self._players.setdefault((_row_of(cards, rules), len(cards)), []).append(ranks)
        for hole, up in product(map(Card, RANKS), repeat=2):
            exposed = rules.dealer.exposes_hole(up)
            if total((hole, up)).points < 21 or not rules.dealer.finds_blackjack(up):
                column = total_name(*total((hole, up))) if exposed else up_column(up.value)
                self._dealers.setdefault(column, []).append((hole.rank, up.rank))
        rows = {row for row, _ in self._players}
        self._interest = {
            place: self._interest_of(*place)
            for place in product(ROWS, COLUMNS)
            if place[0] in rows and place[1] in self._dealers
        }
        if INSURANCE[1] in self._dealers:
            self._interest[INSURANCE] = 0.0

    def _interest_of(self, row: str, column: str) -> float:
        """Newcomers go wrong at the chart's borders, and where it parts from the dealer's rule."""
        cell, down, across = self._chart[row, column], ROWS.index(row), COLUMNS.index(column)
        near = [(other, column) for other in ROWS[max(0, down - 1) : down + 2] if other[:4] == row[:4]]
        near += [(row, other) for other in COLUMNS[max(0, across - 1) : across + 2]]
        border = any(self._chart.get(*place) not in (cell, None) for place in near)
        if row in PAIR_ROWS:
            return 1 if border or cell is not Cell.NO_SPLIT else 0.5
        kind, points = row.split()
        plain = cell is (Cell.HIT if int(points) < 17 else Cell.STAND)
        if plain and not border:
            return 0.5 if 12 <= int(points) <= 17 else 0.1 if kind == "soft" else 0.02
        return 1 if border else 0.7

    def places(self, kind: str) -> list[Place]:
        """None are pairs where nothing may be split."""
        return [place for place in self._interest if place[0] in _ROWS_OF[kind]]

    def to_learn(self, memory: Memory, kind: str) -> list[Place]:
        """The hands that have gone wrong and are not yet learned, the costliest first."""
        places = (p for p in self.places(kind) if memory.cost(p) and memory.streak(p) < LEARNED_AFTER)
        return sorted(places, key=memory.cost, reverse=True)

    def choose(self, memory: Memory, chance: Random) -> Place:
        """Mostly a hand that has gone wrong, and otherwise one that might. Never either of the last two."""
        places = [place for place in self.places(memory.kind) if place not in self._recent]
        weak = [place for place in places if memory.cost(place)]
        if chance.random() < min(_MOST_WEAK, _EACH_WEAK * sum(map(memory.freshness, weak))):
            place = chance.choices(weak, [memory.need(place) for place in weak])[0]
        else:
            place = chance.choices(places, [self._interest[p] * memory.freshness(p) for p in places])[0]
        self._recent.append(place)
        return place

    def next_deal(self, memory: Memory, bet: int, chance: Random) -> Exercise:
        while not (deal := self.deal(self.choose(memory, chance), bet, chance)):
            pass
        return deal

    def deal(self, place: Place, bet: int, chance: Random) -> Exercise | None:
        """None if no hand that is played by the chart seems to get there."""
        row = place[0]
        if place == INSURANCE:
            row = chance.choice([row for row, size in self._players if size == 2])
        for _ in range(_TRIES):
            two, three = self._players.get((row, 2), []), self._players.get((row, 3), [])
            longer = place != INSURANCE and chance.random() < _THREE_CARDS
            first, second, *third = chance.choice((longer and three) or two or three)
            hole, up = chance.choice(self._dealers[place[1]])
            if place == INSURANCE:  # it comes before the peek, so the dealer may have a blackjack
                hole = chance.choice(RANKS)
            with suppress(StopIteration):
                cards = self._shoe((first, hole, second, up, *third), chance)
                if (plays := self._lead_up(place, cards, bet, bool(third))) is not None:
                    return Exercise(place, cards, plays)
        return None

    def _shoe(self, ranks: Ranks, chance: Random) -> tuple[Card, ...]:
        """A shuffled shoe with these ranks brought to the front. StopIteration if it has too few."""
        decks = self.rules.shoe.decks
        shoe = DECK * (decks or 0)
        rest = chance.sample(shoe, len(shoe)) if shoe else chance.choices(DECK, k=_ENOUGH_CARDS)
        front = [rest.pop(next(n for n, card in enumerate(rest) if card.rank == rank)) for rank in ranks]
        # Taking the first of a rank leaves too few of it near the top.
        chance.shuffle(rest)
        return (*front, *rest, *chance.choices(DECK, k=_ENOUGH_CARDS))

    def _lead_up(self, place: Place, cards: tuple[Card, ...], bet: int, hit: bool) -> tuple[Play, ...] | None:
        table, plays = Table(self.rules, shoe=StackedShoe(cards)), []
        table.bet(bet)
        if table.phase is Phase.INSURANCE and place != INSURANCE:
            table.play(Play.DECLINE)
            plays.append(Play.DECLINE)
        if hit and table.turn and self._chart.play(table.situation(), self.rules) is Play.HIT:
            table.play(Play.HIT)
            plays.append(Play.HIT)
        return tuple(plays) if table.turn and place_of(table.situation()) == place else None
