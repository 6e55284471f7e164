"""What insurance is worth at each of a player's counts. It needs only the share of tens, and no solver."""

from dataclasses import replace
from itertools import product

import numpy as np

from winjack.analysis.counting.rounds import Rounds
from winjack.analysis.counting.tilted import TILTS, Tilted
from winjack.analysis.solver.basic import fill
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.states import CARDS, insurance_rates
from winjack.analysis.solver.unseen import situation_of
from winjack.engine import Play, Rules, is_blackjack
from winjack.strategy.player import Player, uncountable

_ACE = CARDS[0]


def _asked(rules: Rules, player: Player, shoes: Tilted) -> Floats:
    """By tilt, the chance of an ace up, and of a hand that has not surrendered early."""
    stays = np.ones((len(CARDS), len(CARDS))) * rules.dealer.insurable(_ACE)
    if rules.surrenders_early(_ACE):
        chart = fill(rules, player.chart)
        for one, two in product(CARDS, CARDS):
            if not is_blackjack((one, two)):
                play = chart.play(situation_of(rules, (one, two), _ACE, early=True), rules)
                stays[one.value - 1, two.value - 1] = play is not Play.SURRENDER
    asked: Floats = shoes.shares[:, 0] * np.einsum("ta,ab,tb->t", shoes.shares, stays, shoes.shares)
    return asked


def insurance_by_count(rules: Rules, player: Player) -> tuple[Ints, Floats, Floats]:
    """The counts, and what insuring at each adds to a round: for a flat bettor, and at the player's bets."""
    rounds, shoes = Rounds(rules, player), Tilted(rules, player.system)
    usual = shoes.richness[TILTS.index(0)]
    counts, richness = rounds.at_decision(shoes.weights[0] + 2 * usual, 3)
    # The ace that shows is one card fewer that is no ten.
    tens = np.interp(richness, shoes.richness, shoes.shares[:, -1]) * rounds.size / (rounds.size - 1)
    won, lost = insurance_rates(rules.house, None)
    gains = rounds.chances * np.interp(rounds.richness, shoes.richness, _asked(rules, player, shoes))
    gains *= won * tens + lost * (1 - tens)
    flat, staked = (np.bincount(counts, gains * bets, len(rounds.counts)) for bets in (1, rounds.bets))
    return rounds.counts, flat.astype(float), staked.astype(float)


def insurance_gain(rules: Rules, player: Player) -> float:
    """What the player's own index for insurance adds to a round, at the player's bets."""
    if player.insure_at is None:
        return 0.0
    counts, _, staked = insurance_by_count(rules, player)
    return float(staked[counts >= player.insure_at].sum())


def without_losing_insurance(rules: Rules, player: Player) -> Player:
    """The player as it plays this game. A built-in one insures only if its index gains here."""
    if player.drops_losing_insurance and not uncountable(rules) and insurance_gain(rules, player) < 0:
        return replace(player, insure_at=None)
    return player
