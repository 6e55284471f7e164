"""A player's way of counting, as the whole numbers that the kernel counts with."""

from typing import NamedTuple

import numpy as np

from winjack.analysis.simulation.kernel import COUNT_POINT, SUIT
from winjack.engine import DECK, RANKS, SUITS, Rules
from winjack.strategy.counting import Rounding
from winjack.strategy.player import Player, uncountable

_ONE = 1 << COUNT_POINT
# This is more than any running count that is divided, in halves: 312 cards of the largest weight.
_NUDGE = 20_000_000


class Count(NamedTuple):
    """Weights and running counts are in halves, so that they are whole numbers.

    The count is (running × per_card + rounding) / 2**COUNT_POINT, rounded down.

    A side count is taken only for the bet, and so can afford a division. A rank's share of the cards seen is
    4 / deck, so the running count times the deck's size is a whole number of halves:
    (running + the side weights seen) × deck - 4 × the cards seen × the sum of the side weights.
    """

    weights: np.ndarray  # This has each card's weight, indexed by the kernel's number for the card.
    first_running: int  # The running count starts at this after a shuffle.
    per_card: np.ndarray  # This has an entry for each number of cards unseen.
    rounding: int
    toward_zero: int  # This is added to a count below zero, to truncate it.
    fresh_weight: int  # One more deck in the shoe lowers `first_running` by this much.
    side_weights: list[int]  # This has the side count's weight for each rank.
    divisors: np.ndarray  # For each number of cards unseen, the count with the side count is divided by this.
    halfway_up: bool


def count_for(rules: Rules, player: Player, shoe_size: int) -> Count:
    system, method, deck = player.system, player.true_count, rules.shoe.deck
    weights, start = [0] * SUIT * len(SUITS), 0
    if not uncountable(rules):
        start = system.start(rules.shoe.decks or 1, deck)
        for card in DECK:
            weights[RANKS.index(card.rank) + SUIT * SUITS.index(card.suit)] = int(2 * system.weight(card))
    side, ranks = dict(zip(RANKS, player.side_count, strict=False)), {card.rank for card in deck}
    # The kernel adds the burnt card to those unseen, even for a machine, which burns none.
    judged = [method.judged(unseen, len(deck)) for unseen in range(shoe_size + 2)]
    if not system.has_true_count(deck):
        judged = [len(deck)] * len(judged)  # Dividing by one deck leaves the running count as it is.
    nearest = method.round == Rounding.NEAREST
    return Count(
        weights=np.array(weights, np.intc),
        first_running=2 * start,
        per_card=_per_card(judged, len(deck)),
        rounding=_NUDGE + (_ONE // 2 if nearest else 0),
        toward_zero=_ONE - 2 * _NUDGE if method.round == Rounding.TRUNCATE else 0,
        fresh_weight=2 * (system.start(1, deck) - system.start(2, deck)),
        side_weights=[int(2 * side.get(rank, 0)) if rank in ranks else 0 for rank in RANKS],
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
