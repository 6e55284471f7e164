"""A player's way of counting, as the whole numbers that the kernel counts with."""

from typing import NamedTuple

import numpy as np

from winjack.analysis.simulation.kernel import COUNT_POINT, SUIT
from winjack.engine import DECK, RANKS, SUITS, Rules
from winjack.strategy.counting import Rounding
from winjack.strategy.player import Player, uncountable

_ONE = 1 << COUNT_POINT
_NUDGE = 20_000_000  # more than any balanced running count, in halves: 312 cards of the largest weight


class Count(NamedTuple):
    """Weights are in halves. The count is (running × per_card + start) / 2**COUNT_POINT, rounded down.

    A side count is taken only for the bet, and so can afford a division. A rank's share of the cards seen is
    4 / deck, so the running count times the deck's size is a whole number of halves:
    (running + side_start + the side weights seen) × deck - 4 × the cards seen × the sum of the side weights.
    """

    weights: list[int]  # by the kernel's card
    per_card: np.ndarray  # by the number of cards unseen
    start: int
    toward_zero: int  # is added to a count below zero, to truncate it
    fresh_weight: int  # by which one more deck lowers the start
    side_weights: list[int]  # by rank
    side_start: int
    divisors: np.ndarray  # by the number of cards unseen: what that whole number is divided by
    halfway_up: bool


def count_for(rules: Rules, player: Player, size: int) -> Count:
    """`size` is the shoe's."""
    system, way, deck = player.system, player.true_count, rules.shoe.deck
    weights = [0] * SUIT * len(SUITS)
    for card in () if uncountable(rules) else DECK:
        weights[RANKS.index(card.rank) + SUIT * SUITS.index(card.suit)] = int(2 * system.weight(card))
    side, ranks = dict(zip(RANKS, player.side_count, strict=False)), {card.rank for card in deck}
    # The kernel adds the burnt card to those unseen, even for a machine, which burns none.
    judged = [way.judged(unseen, len(deck)) if system.balanced else len(deck) for unseen in range(size + 2)]
    start, nearest = system.start(rules.shoe.decks or 1), way.round == Rounding.NEAREST
    return Count(
        weights=weights,
        per_card=_per_card(judged, len(deck)),
        start=start * _ONE + nearest * _ONE // 2 + _NUDGE,
        toward_zero=(_ONE - 2 * _NUDGE) * (way.round == Rounding.TRUNCATE),
        fresh_weight=2 * (system.start(1) - system.start(2)),
        side_weights=[int(2 * side.get(rank, 0)) * (rank in ranks) for rank in RANKS],
        side_start=2 * start,
        divisors=2 * np.array(judged, np.longlong),
        halfway_up=nearest,
    )


def _per_card(judged: list[int], deck: int) -> np.ndarray:
    """A division would be slow, so the true count is halves * (deck / 2 / unseen), with 36 binary places.

    Each entry is short by less than 1, so the product is off by less than the halves, which are under _NUDGE.
    With _NUDGE added it is too high, by under 40 million. A true count that is not whole is at least
    1 / (2 × unseen), or over 54 million, short of the next one, so rounding down is still right.
    """
    return np.array([deck * _ONE // (2 * cards) for cards in judged], np.longlong)
