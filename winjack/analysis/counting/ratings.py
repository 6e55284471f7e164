"""What each card's removal does to the edge, and how well a counting system follows that."""

from dataclasses import dataclass
from functools import lru_cache
from math import erfc, exp, pi, sqrt

import numpy as np

from winjack.analysis.counting.common import check_countable, report_progress
from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.edge import edge
from winjack.analysis.solver.family import Family
from winjack.analysis.solver.problem import Problem, Root, deal_setup_of
from winjack.analysis.solver.states import CARDS, POINTS, SOFT, rule_tables_for
from winjack.analysis.solver.unseen import by_value, one_deck
from winjack.analysis.solver.whole_round import face_ups_under
from winjack.engine import RANKS, Card, Rules
from winjack.errors import check_type
from winjack.scheduler import Progress
from winjack.strategy.counting import CountSystem, Weight
from winjack.strategy.player import Player

_CARDS_LEFT = 20  # Griffin measures the playing efficiency with so many cards of one deck left.
_DECKS = 100  # One card is taken from a shoe of so many decks, to find how a gain moves with each value.


@dataclass(frozen=True)
class Rating:
    name: str
    weights: tuple[Weight, ...]  # The weights are in the order of RANKS.
    side_count: tuple[Weight, ...]  # The side count's weights in the order of RANKS, if there is one.
    betting: float  # The correlation of the weights and any side count with the removal effects.
    insurance: float  # The correlation with the cards' effects on insurance.
    playing: float  # Griffin's efficiency is its share of what a perfect count would add by play.


def removal_effects(rules: Rules, progress: Progress | None = None) -> dict[str, float]:
    """For each card from A to T, find what its removal from the full shoe adds to `edge`.

    Raises `work.Cancelled` if `progress` is cancelled.
    """
    check_countable(rules)
    full, effects = edge(rules), dict[str, float]()
    for card in CARDS:
        report_progress(progress, card.value / (len(CARDS) + 1))
        effects[card.rank] = edge(rules, seen=[card]) - full
    report_progress(progress, 1)
    return effects


def values_in(rules: Rules) -> dict[int, int]:
    """Map each rank in the shoe, by its place in RANKS, to its value less one."""
    return {at: Card(RANKS[at]).value - 1 for at, cards in enumerate(one_deck(rules)) if cards}


def _correlation(weights: Floats, effects: Floats) -> Floats:
    """Correlate along the first axis of the effects. If either side never varies, the answer is 0."""
    weights, effects = weights - weights.mean(), effects - effects.mean(axis=0)
    sizes = np.sqrt((weights**2).sum() * (effects**2).sum(axis=0))
    correlation: Floats = np.tensordot(weights, effects, axes=1) / np.where(sizes > 1e-12, sizes, np.inf)
    return correlation


def rate(rules: Rules, system: CountSystem | Player, progress: Progress | None = None) -> Rating:
    """Rate a count, or the count that a player keeps. Only the first rating for some rules is slow."""
    player = Player(system.name, count=system) if isinstance(system, CountSystem) else system
    check_type("player", player, Player)
    ranks, values = map(list, zip(*values_in(rules).items(), strict=True))
    effects = np.array(list(removal_effects(rules, progress).values()))[values]
    weights = np.array(player.system.weights, float)[ranks]
    side = np.array(player.side_count or [0] * len(RANKS), float)[ranks]
    betting = _correlation(weights + side, effects)
    insurance = _correlation(weights, np.where(np.array(values) == 9, -1.0, 0.0))
    figures = float(betting), float(insurance), _efficiency(rules, weights, values)
    return Rating(player.name, player.system.weights, player.side_count, *figures)


def _griffin_decisions(rules: Rules, counts: tuple[int, ...]) -> tuple[Floats, Floats]:
    """Give the chance of each of Griffin's decisions in an infinite shoe, and its gain over hitting.

    They are whether to double a hard 10 or 11, and whether to hit a hard 12 to 16.
    """
    setup = deal_setup_of(rules, counts, face_ups_under(rules))._replace(finite=False)
    problem = Problem(rules, setup, rule_tables_for(rules).rates(None))
    family = Family(problem, *problem.step_chances(Root(())))
    entries = (draws.SIZE == 2)[:, None] * np.count_nonzero(draws.COUNTS, axis=1)[:, None]
    orders = draws.orders(entries * np.ones(len(setup.face_ups)), family.hits)
    points, soft = POINTS[family.states[:-1]], SOFT[family.states[:-1]]
    chances, gains = [], []
    for total in range(10, 17):
        hands = np.flatnonzero((points == total) & ~soft & (draws.SIZE > 1))
        play = plan.DOUBLE if total < 12 else plan.STAND
        times = (orders[hands] + 1e-9) * plan.IS_LEGAL[play, problem.legal(family.states[hands])]
        options = family.options(hands)[:, :, 0]
        chances.append((times * family.chances(hands).played[:, 0]).sum(axis=0))
        gain = (times * (options[play] - options[plan.HIT])).sum(axis=0)
        gains.append(gain / np.where(chances[-1] > 0, chances[-1], np.inf))
    return np.ravel(chances), np.ravel(gains)


@lru_cache(maxsize=8)
def _play_effects(rules: Rules) -> tuple[Floats, Floats, Floats]:
    """Give those chances and gains for one deck, and what each value's removal adds to each gain."""
    deck = np.array(by_value(one_deck(rules)))
    chances, gains = _griffin_decisions(rules, tuple(deck.tolist()))
    nudged = [
        _griffin_decisions(rules, tuple((_DECKS * deck - gone).tolist()))[1]
        for gone in np.eye(len(deck), dtype=int)
    ]
    return chances, gains, (np.array(nudged) - gains) * (_DECKS * deck.sum() - 1) / (deck.sum() - 1)


def _gain_by_knowing(mean: float, deviation: float) -> float:
    """What is gained by changing one's play whenever a normal difference crosses zero.

    That is the mean of (deviation × Z - |mean|) where it is above zero, for a standard normal Z.
    """
    if deviation <= 0:
        return 0
    z = abs(mean) / deviation
    return deviation * (exp(-z * z / 2) / sqrt(2 * pi) - z * erfc(z / sqrt(2)) / 2)


def _efficiency(rules: Rules, weights: Floats, values: list[int]) -> float:
    """Griffin's playing efficiency: what the count gains by play, over what knowing every card would.

    A count sees as much of a decision's swing as its correlation says, and a perfect count sees it all.
    """
    chances, gains, by_values = _play_effects(rules)
    effects, deck = by_values[values], len(rules.shoe.deck)
    # The swing is the mean effect of the cards that are left, times the deck less one.
    swings = effects.std(axis=0) * sqrt((deck - 1) * (deck - _CARDS_LEFT) / _CARDS_LEFT)
    counted, perfect = (
        float(chances @ list(map(_gain_by_knowing, gains, swings * seen)))
        for seen in (np.abs(_correlation(weights, effects)), 1)
    )
    return counted / perfect if perfect else 0.0
