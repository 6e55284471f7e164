"""What a round from a full shoe may bring, worked out once for some rules."""

from functools import lru_cache
from itertools import product

import numpy as np

from winjack.analysis.solver.draws import Flags, Floats
from winjack.analysis.solver.states import BLACKJACKS, CARDS
from winjack.analysis.tournament.dealer import card_odds, end_odds, showings
from winjack.analysis.tournament.hands import HandGraph
from winjack.engine import Hand, Rules

# Ways to play: for the most chips, with nothing left to double and with enough; and to win two bets.
POOR, RICH, DESPERATE = range(3)


class RoundOdds:
    def __init__(self, rules: Rules) -> None:
        self.graph = graph = HandGraph(rules)
        self.cards = card_odds(rules)
        seen = showings(rules)
        self.showings, self.shown = list(seen), np.array(list(seen.values()))
        self.under_ace = np.array([each.under_ace for each in seen])
        self.blackjacks: Flags = np.array([end in BLACKJACKS for end in graph.ends])
        # By showing and the dealer's end: its chance, and whether it is found before anybody plays.
        self.ends = np.array([end_odds(rules, each, self.cards) for each in seen])
        self.found: Flags = np.array([each.peeked & self.blackjacks for each in seen])
        # The distinct gains, and which of them each ending has against each of the dealer's.
        self.gains, places = np.unique(graph.endings, return_inverse=True)
        self.gain_of = places.reshape(graph.endings.shape)
        self.dealt = np.zeros(graph.size)  # the chance of each node as the first two cards
        self.unplayed = np.zeros(len(graph.endings))  # and of each ending, if nobody gets to play
        for (first, a), (second, b) in product(zip(CARDS, self.cards, strict=True), repeat=2):
            hand = Hand.of((first, second))
            self.dealt[graph.node(hand)] += a * b
            self.unplayed[(graph.endings == graph.gains(hand)).all(axis=1)] += a * b
        played = [self._played(way) for way in (POOR, RICH, DESPERATE)]
        self.values = np.array([each[..., 0] for each in played])  # by way, node and showing
        self.finishes = np.array([each[..., 1:] for each in played])  # the same, and the chance by ending
        self.results = self._results()  # by way, showing and the dealer's end: the chance of each gain

    def _played(self, way: int) -> Floats:
        graph, count = self.graph, len(self.graph.endings)
        aim = graph.endings >= 2 if way == DESPERATE else graph.endings
        # Carried along, a measure that is 1 for one ending and 0 for the rest becomes that ending's chance.
        worth = np.zeros((count, len(self.showings), 1 + count))
        worth[..., 0] = aim @ (self.ends * ~self.found).T
        worth[..., 1:] = np.eye(count)[:, None]
        can_pay = np.full(len(self.showings), way != POOR)
        return graph.best(range(graph.size), worth, self.cards, can_pay, self.under_ace)

    def _results(self) -> Floats:
        finishes = np.einsum("n,wnse->wse", self.dealt, self.finishes)
        by_end = np.where(self.found[..., None], self.unplayed, finishes[:, :, None])
        results: Floats = np.einsum("wsde,edg->wsdg", by_end, np.eye(len(self.gains))[self.gain_of])
        return results

    def overall(self, way: int) -> Floats:
        """The chance of each gain."""
        chances: Floats = np.einsum("s,sd,sdg->g", self.shown, self.ends, self.results[way])
        return chances


@lru_cache(maxsize=4)
def odds_for(rules: Rules) -> RoundOdds:
    return RoundOdds(rules)
