"""The play with the best chance of clearing the table. The Hint, the review and the expert all use it."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from winjack.analysis.arcade.build import PUSHES_IN_A_ROW, Build, Position
from winjack.analysis.arcade.chances import (
    MOST_MARKERS,
    Chances,
    Results,
    chances_for,
    from_spectrum,
    spectrum,
)
from winjack.analysis.arcade.hands import DOUBLED, PLAIN, SPLIT, Hands, every_hand
from winjack.analysis.arcade.scoring import Settled, settle
from winjack.analysis.arcade.worth import best_plan, follow
from winjack.analysis.solver.draws import Floats
from winjack.engine import BUST, Play

# Where plays clear the table about equally often, the one that scores more for its markers is preferred,
# since markers left over earn cash. Gaining a marker's worth counts as much as this chance of clearing.
_TIE_BREAK = 1e-5


class Advice(NamedTuple):
    best: Play
    chances: dict[Play, float]
    estimate: bool


@lru_cache(maxsize=2)
def _settled(build: Build) -> Settled:
    """The rewards are large, and change no chance, so they are not kept."""
    return settle(build, every_hand(build.deck).facts)._replace(rewards=[])


def _endings_with_known_cards(hands: Hands, position: Position, coming: tuple[int, ...]) -> Floats:
    """How the dealer ends when a trick has shown cards. Her own draws are not taken out of the deck."""
    deck, totals = hands.deck, hands.dealer_totals
    seen = (*position.cards, *position.other, position.up, position.hole, *position.coming)
    left = np.array(deck.counts) - np.bincount(seen, minlength=11)[1:]

    @cache
    def from_hand(pips: int, ace: bool, known: tuple[int, ...]) -> Floats:
        soft = ace and pips <= 11
        if (points := pips + 10 * soft) >= (deck.soft_stand if soft else deck.hard_stand):
            return np.array(totals == min(points, BUST), float)
        if known:
            return from_hand(pips + known[0], ace or known[0] == 1, known[1:])
        return np.average([from_hand(pips + card, ace or card == 1, ()) for card in range(1, 11)], 0, left)

    holes = (
        [position.hole]
        if position.hole
        else [card for card in range(1, 11) if {card, position.up} != {1, 10}]
    )
    endings = [from_hand(position.up + hole, 1 in (position.up, hole), coming) for hole in holes]
    return np.average(endings, 0, None if position.hole else left[np.array(holes) - 1])


class _Decision:
    """One hand, solved against the table of chances for the rounds after it."""

    def __init__(self, position: Position) -> None:
        self.position, self.hands = position, every_hand(position.build.deck)
        self.chances: Chances = chances_for(position.later_build, position.target)
        self.ups = slice(position.up - 1, position.up)
        self.settled = _settled(position.build)
        shape = (3, *self.hands.endings.shape)
        self.score, self.spent = (
            np.broadcast_to(each, shape)[:, :, position.up - 1]
            for each in (self.settled.score, self.settled.spent)
        )
        self.gain = self.score / max(self.chances.worth, 1) - self.spent
        self.endings = self.hands.endings[:, position.up - 1]
        if position.hole:
            self.endings = _endings_with_known_cards(self.hands, position, ())[:, None]

    def _alone(self) -> Floats:
        """The chance of clearing after each finished hand, by way of playing, ending and hand."""
        position, spent = self.position, self.spent
        if position.pushes == PUSHES_IN_A_ROW - 1:
            spent = np.where(spent == 0, np.array([1, 1, 2])[:, None, None], spent)
        cell = self.chances.cell(position.markers - spent, position.needed - self.score)
        clearing: Floats = 1 - self.chances.failing[cell]
        return clearing

    def _beside(self, other: Floats, finished: bool) -> Floats:
        """The same for a split hand, by ending and hand, given how likely the other is to be each hand."""
        position, hands = self.position, self.hands
        ends = np.zeros((3, 1, len(other)))
        ends[SPLIT, 0] = other
        if not finished:
            plan = best_plan(hands, position.build, self._standing(self.gain), self.ups, raises=False)
            ends = follow(hands, plan, ends[:DOUBLED], self.ups)
        results = Results(hands, self.settled, self.chances.step, self.ups).of(ends)[SPLIT]
        results /= np.maximum(results.sum(axis=(1, 2), keepdims=True), 1e-300)
        own_spent = np.arange(int(self.spent[SPLIT].max()) + 1)
        left = position.markers - own_spent[:, None] - np.arange(results.shape[1])
        later = spectrum(self.chances.failing[left.clip(0, MOST_MARKERS)])
        failing = from_spectrum(np.einsum("ebf,abf->eaf", spectrum(results), later))
        _, steps = self.chances.cell(0, position.needed - self.score[SPLIT])
        ending = np.arange(len(failing))[:, None]
        clearing: Floats = 1 - failing[ending, self.spent[SPLIT].astype(np.intp), steps]
        return clearing

    def _standing(self, outcomes: Floats) -> Floats:
        standing: Floats = (outcomes * self.endings).sum(axis=1)[:, None]
        return standing

    def _values(self, outcomes: Floats, way: int) -> tuple[dict[Play, float], Floats]:
        """What each play but a split is worth, and what every hand is worth as a split one."""
        position, hands = self.position, self.hands
        outcomes = outcomes + _TIE_BREAK * np.minimum(self.gain, 10)
        standing = self._standing(outcomes)
        may_double = way == PLAIN and position.markers > 1
        best = best_plan(hands, position.build, standing, self.ups, may_double).values[:, 0]

        def stand(way: int, hand: int, coming: tuple[int, ...]) -> float:
            if not coming:
                return float(standing[way, 0, hand])
            return float(outcomes[way, :, hand] @ _endings_with_known_cards(hands, position, coming))

        def plays(hand: int, coming: tuple[int, ...], later: float | None) -> dict[Play, float]:
            """`later` is the best that can follow a hit, if the card after the next is known too."""
            values = {Play.STAND: stand(way, hand, coming)}
            if hands.points[hand] >= 21:
                return values
            if coming:
                after = hands.after[coming[0] - 1, hand]
                values[Play.HIT] = best[way, after] if later is None else later
                doubling = stand(DOUBLED, after, coming[1:])
            else:
                draw, after = hands.draw[position.up - 1, :, hand], hands.after[:, hand]
                values[Play.HIT], doubling = draw @ best[way, after], draw @ standing[DOUBLED, 0, after]
            if may_double and position.build.double and (hands.size[hand] == 2 or position.build.double_late):
                values[Play.DOUBLE] = doubling
            return values

        # The hands that the known cards lead to are solved from the last one back. A nested function that
        # called itself would be a cycle, and would hold these large arrays until the next garbage collection.
        path = [hands.column(position.cards)]
        for card in position.coming[:-1]:
            if hands.points[path[-1]] < 21:
                path.append(hands.after[card - 1, path[-1]])
        values: dict[Play, float] = {}
        for drawn, hand in reversed(list(enumerate(path))):
            values = plays(hand, position.coming[drawn:], max(values.values(), default=None))
        return values, best[SPLIT]

    def values(self) -> dict[Play, float]:
        position, hands = self.position, self.hands
        other = np.zeros(len(hands.points))
        if position.other:
            other[hands.column(position.other)] = 1
            return self._values(self._beside(other, position.other_finished), SPLIT)[0]
        values = self._values(self._alone(), PLAIN)[0]
        if Play.SPLIT in position.plays:
            pair = position.cards[0] - 1
            draw = hands.draw[position.up - 1, :, hands.pairs[pair]]
            other[hands.halves[:, pair]] = draw
            first_hands = self._values(self._beside(other, False), SPLIT)[1][hands.halves[:, pair]]
            values[Play.SPLIT] = float(
                first_hands[position.coming[0] - 1] if position.coming else draw @ first_hands
            )
        return values


@lru_cache(maxsize=8)
def advise(position: Position) -> Advice:
    values = _Decision(position).values()
    chances = {play: min(max(float(values[play]), 0.0), 1.0) for play in position.plays}
    estimate = position.uncertain or bool(position.other or position.hole or position.coming)
    return Advice(max(position.plays, key=values.__getitem__), chances, estimate)


def chance_of_clearing(position: Position) -> float:
    if position.plays:
        return max(advise(position).chances.values())
    return chances_for(position.later_build, position.target).of_clearing(position.markers, position.needed)
