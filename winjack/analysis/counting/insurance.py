"""What insurance is worth at each of a player's counts. It needs only the share of tens, and no solver."""

from collections import defaultdict
from dataclasses import replace
from itertools import product

import numpy as np

from winjack.analysis.counting.round_starts import RoundStarts
from winjack.analysis.counting.tilted_shoes import TiltedShoes
from winjack.analysis.solver.basic import fill
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.states import CARDS, insurance_rates
from winjack.analysis.solver.unseen import situation_of
from winjack.engine import Card, Play, Rules, is_blackjack
from winjack.strategy.player import Player, uncountable

_ACE = CARDS[0]


def _insurable_hands(rules: Rules, player: Player) -> list[tuple[Card, Card]]:
    """The first two cards, in each order, that are still in play when insurance is offered."""
    if not rules.dealer.insurable(_ACE):
        return []
    hands = list(product(CARDS, CARDS))
    if not rules.surrenders_early(_ACE):
        return hands
    chart = fill(rules, player.chart)
    return [
        hand
        for hand in hands
        if is_blackjack(hand)
        or chart.play(situation_of(rules, hand, _ACE, early=True), rules) is not Play.SURRENDER
    ]


def insurance_by_count(rules: Rules, player: Player) -> tuple[Ints, Floats, Floats]:
    """The counts, and what insuring at each adds to a round: for a flat bettor, and at the player's bets."""
    rounds, shoes = RoundStarts(rules, player), TiltedShoes(rules, player.system)
    # A hand matters only for its weight, which moves the count, and for its tens, which leave fewer unseen.
    chances_by_tilt: dict[tuple[float, int], Floats] = defaultdict(lambda: np.zeros(len(shoes.shares)))
    for hand in _insurable_hands(rules, player):
        showing = [card.value - 1 for card in (_ACE, *hand)]
        kind = float(shoes.weights[showing].sum()), sum(card.value == 10 for card in hand)
        chances_by_tilt[kind] += shoes.shares[:, showing].prod(axis=1)

    won, lost = insurance_rates(rules.house, None)
    flat, at_bets = np.zeros((2, len(rounds.counts)))
    for (weight, tens_held), chances in chances_by_tilt.items():
        counts, unseen_weight = rounds.at_decision(weight, 3)
        tens_in_shoe = np.interp(unseen_weight, shoes.unseen_weight, shoes.shares[:, -1]) * rounds.size
        tens = (tens_in_shoe - tens_held) / (rounds.size - 3)
        gains = rounds.chances * np.interp(rounds.unseen_weight, shoes.unseen_weight, chances)
        gains *= won * tens + lost * (1 - tens)
        flat += np.bincount(counts, gains, len(rounds.counts))
        at_bets += np.bincount(counts, gains * rounds.bets, len(rounds.counts))
    return rounds.counts, flat, at_bets


def insurance_gain(rules: Rules, player: Player) -> float:
    """What the player's own index for insurance adds to a round, at the player's bets."""
    if player.insure_at is None:
        return 0.0
    counts, _, at_bets = insurance_by_count(rules, player)
    return float(at_bets[counts >= player.insure_at].sum())


def without_losing_insurance(rules: Rules, player: Player) -> Player:
    """The player as it plays this game. A built-in one insures only if its index gains here."""
    if player.drops_losing_insurance and not uncountable(rules) and insurance_gain(rules, player) < 0:
        return replace(player, insure_at=None)
    return player
