"""The decisions that a system's indices govern, and counts near enough to them to be worth asking about."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from winjack.analysis.coach.habits import INSURANCE, SWITCH_ROW
from winjack.analysis.coach.standard import Standard
from winjack.engine import Situation
from winjack.engine.situation import INSURANCE_ANSWERS
from winjack.modes.practice.hands import PracticeHands
from winjack.strategy.rows import Place


class IndexedHands(NamedTuple):
    """One index of a system, and the hands that it applies to."""

    place: Place
    at: int  # The play changes between this count and the one below it.
    hands: list[Situation]  # The hands at that place whose play changes at that count.


def applicable_indices(standard: Standard, practice_hands: PracticeHands) -> list[IndexedHands]:
    """The indices that change a play under the rules in force."""
    found: dict[tuple[Place, int], list[Situation]] = {}
    for place, hands in practice_hands.hands.items():
        if place[0] == SWITCH_ROW:
            continue
        if place == INSURANCE:
            dealer = standard.rules.dealer
            hands = [replace(hand, plays=INSURANCE_ANSWERS) for hand in hands if dealer.insurable(hand.up)]
        for hand in hands:
            for at in standard.indices(hand):
                found.setdefault((place, at), []).append(hand)
    return [IndexedHands(*key, hands) for key, hands in found.items()]


def count_near(index: int, above: bool, rng: Random) -> int:
    """A random count on one side of an index. Two times in three it is the nearest on that side."""
    away = rng.choice((0, 0, 1))
    return index + away if above else index - 1 - away
