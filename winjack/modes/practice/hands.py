"""Chooses which hand to practise next."""

from collections import deque
from collections.abc import Sequence
from itertools import chain, repeat
from random import Random

from winjack.analysis.coach.habits import INSURANCE, SWITCH_ROW, hand_row, question_at
from winjack.analysis.coach.judge import judge_for
from winjack.analysis.solver.basic import basic_strategy
from winjack.engine import Play, Rules, Situation
from winjack.modes.practice.exercises import Exercise, build_exercise, dealers_hands, decisions
from winjack.modes.practice.memory import LEARNED_AFTER, OWN, Memory
from winjack.strategy.chart import Cell
from winjack.strategy.rows import COLUMNS, PAIR_ROWS, ROWS, SIZES, SOFT_ROWS, Place, total_name

_ROWS_OF = {
    "soft": set(SOFT_ROWS),
    "pairs": set(PAIR_ROWS),
    "stiff": {total_name(points, False) for points in range(12, 17)},
}
# Each hand that the player has got wrong adds to the share of deals that go to such hands, up to a limit.
_MOST_WEAK_SHARE, _SHARE_PER_WEAK_HAND = 0.75, 0.3
_EXTRA_CARD_CHANCE = 0.25
_SWITCH_WEIGHT = 8  # A switch gets a high weight, because one place stands for every set of four cards.
_TRIES = 12


class PracticeHands:
    """Every decision that a fresh deal can lead to under some rules. Making one runs the solver."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._judge, self._chart = judge_for(rules), basic_strategy(rules)
        self._recent: deque[Place] = deque(maxlen=2)
        self._dealers = dealers_hands(rules)
        self.hands: dict[Place, list[Situation]] = {}
        exception_rows = {row for row, _ in self._chart.further}
        most_cards = max(
            [3, *(size for size in SIZES for row in exception_rows if row.endswith(f" {size} cards"))]
        )
        for column, dealers in self._dealers.items():
            found = list(decisions(self._judge, *dealers[0], most_cards, Random(column)))
            for hand in found:
                self.hands.setdefault(self._judge.place(hand), []).append(hand)
            dealt = [hand for hand in found if len(hand.cards) == 2 and not hand.from_split]
            if rules.player.switch:
                self.hands[SWITCH_ROW, column] = dealt
            if column == INSURANCE[1]:
                self.hands[INSURANCE] = dealt
        self._weights = {place: self._weight_of(*place) for place in self.hands}
        self._kinds = {
            kind: [p for p in self.hands if hand_row(p[0]) in rows] for kind, rows in _ROWS_OF.items()
        }
        self._kinds |= {"weak": list(self.hands), OWN: list(filter(self._is_special, self.hands))}

    def _is_special(self, place: Place) -> bool:
        """Whether a decision is special to this game, so that ordinary blackjack does not have it."""
        hand = self.hands[place][0]
        free = hand.hand.is_free(self._judge.basic_play(hand), self.rules)
        return place != INSURANCE and (free or place[0] not in ROWS)

    def _weight_of(self, row: str, column: str) -> float:
        """How often a place deserves to be dealt, compared with the others.

        Newcomers go wrong at the chart's borders, and where it differs from the dealer's rule.
        """
        if question := question_at(row):
            if question == "insurance":
                return 0
            if question == "switch":
                return _SWITCH_WEIGHT
            hand = self.hands[row, column][0]
            if self._judge.basic_play(hand) is Play.SURRENDER:
                return 1
            tempting = not hand.hand.soft and 12 <= hand.hand.points <= 17
            return 0.42 if tempting else 0.02
        if row not in ROWS:  # A finer row has a cell only where it is an exception.
            return 1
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
        """The places of one kind of practice.

        There may be none, as with pairs in a game where nothing may be split.
        """
        return self._kinds[kind]

    def to_learn(self, memory: Memory, kind: str) -> list[Place]:
        """The hands that the player has got wrong and has not yet learned, the costliest first."""
        places = (p for p in self.places(kind) if memory.cost(p) and memory.streak(p) < LEARNED_AFTER)
        return sorted(places, key=memory.cost, reverse=True)

    def choose(self, memory: Memory, rng: Random, kind: str = "") -> Place:
        """Choose the next place to practise, avoiding the last two.

        It is mostly a hand that the player has got wrong, and otherwise one that is easy to get wrong.
        """
        places = self.places(kind or memory.kind)
        places = [place for place in places if place not in self._recent] or places
        weak = [place for place in places if memory.cost(place)]
        if rng.random() < min(_MOST_WEAK_SHARE, _SHARE_PER_WEAK_HAND * sum(map(memory.freshness, weak))):
            place = rng.choices(weak, [memory.need(place) for place in weak])[0]
        else:
            place = rng.choices(places, [self._weights[p] * memory.freshness(p) for p in places])[0]
        self._recent.append(place)
        return place

    def next_deal(self, memory: Memory, bet: int, rng: Random) -> Exercise:
        # A small shoe may lack the cards for every hand of a rare kind.
        kinds = chain([memory.kind] * _TRIES, repeat("weak"))
        while not (deal := self.deal(self.choose(memory, rng, next(kinds)), bet, rng)):
            pass
        return deal

    def deal(self, place: Place, bet: int, rng: Random, among: Sequence[Situation] = ()) -> Exercise | None:
        """Make a round that leads to a place by the chart. Return None if a few tries all fail."""
        hands, bets = among or self.hands[place], [bet] * (2 if self.rules.player.switch else 1)
        fewest = min(len(hand.cards) for hand in hands)
        for _ in range(_TRIES):
            most = fewest + 1 if rng.random() < _EXTRA_CARD_CHANCE else fewest
            longest = [hand for hand in hands if len(hand.cards) == most]
            hand = rng.choice(longest or [hand for hand in hands if len(hand.cards) == fewest])
            hole, up = rng.choice(self._dealers[place[1]])
            # These questions come before the peek, so the dealer may have a blackjack.
            dealer = None if place == INSURANCE or (hand.early and place[0] != SWITCH_ROW) else hole, up
            if exercise := build_exercise(self._judge, place, hand, dealer, bets, rng):
                return exercise
        return None
