"""What a round from a full shoe may bring, worked out once for some rules."""

from functools import lru_cache
from itertools import product

import numpy as np

from winjack.analysis.solver.draws import Flags, Floats
from winjack.analysis.solver.states import BLACKJACKS, CARDS
from winjack.analysis.tournament.dealer import DealerOdds, card_odds, showings
from winjack.analysis.tournament.hands import HandGraph
from winjack.analysis.tournament.samples import pick, samples
from winjack.engine import Hand, Rules
from winjack.engine.hand import split_charge

# These fixed strategies ignore the other hands at the table. The first two never pay for a double.
STRATEGIES = NO_DOUBLE, CAUTIOUS, BASIC, WIN_TWO_BETS = range(4)
_TIE_BREAK = 1e-6  # A strategy whose goal is out of reach plays for the most chips.


class RoundOdds:
    def __init__(self, rules: Rules) -> None:
        self.graph = graph = HandGraph(rules)
        self.dealer, self.cards = DealerOdds(rules), card_odds(rules)
        seen = showings(rules)
        self.showings, self.shown = list(seen), np.array(list(seen.values()))
        self.under_ace = np.array([each.under_ace for each in seen])
        self.blackjacks: Flags = np.array([end in BLACKJACKS for end in graph.ends])
        # What each of the dealer's ends takes from a seat that has split, besides its hands.
        charges = (split_charge(rules, end) for end in graph.ends)
        self.split_charges = np.array([float(each.value(rules.house)) if each else 0.0 for each in charges])
        # By showing and the dealer's end: its chance, and whether it is found before anybody plays.
        self.ends = np.array([self.dealer.end_chances(each, self.cards) for each in seen])
        self.found: Flags = np.array([each.peeked & self.blackjacks for each in seen])
        # The distinct gains, and which of them each ending has against each of the dealer's ends.
        self.gains, places = np.unique(graph.endings, return_inverse=True)
        self.gain_of = places.reshape(graph.endings.shape)
        # The chance of each node as the first two cards, and of each ending if nobody gets to play.
        self.dealt = np.zeros(graph.size)
        self.unplayed = np.zeros(len(graph.endings))
        for (first, a), (second, b) in product(zip(CARDS, self.cards, strict=True), repeat=2):
            hand = Hand.of((first, second))
            self.dealt[graph.node(hand)] += a * b
            self.unplayed[(graph.endings == graph.gains(hand)).all(axis=1)] += a * b
        # By strategy, node and showing: the value of its goal, and the chance of each ending.
        played = np.array([self._played(strategy) for strategy in STRATEGIES])
        self.values, self.finishes = played[:, :, 0], played[:, :, 1:].swapaxes(2, 3)
        results = self._results()
        together = self.shown[:, None] * self.ends
        # By strategy and the dealer's end: the chance of each gain, given that end.
        self.results = np.einsum("sd,wsdg->wdg", together / together.sum(axis=0).clip(min=1e-12), results)
        # For two hands: by their gains, the dealer's end and their strategies, the chance of all three.
        self.pair_results = np.einsum("sd,vsdg,wsdh->ghdvw", together, results, results, optimize=True)
        self._sampled: dict[int, Floats] = {}

    def _played(self, strategy: int) -> Floats:
        graph = self.graph
        goals = {CAUTIOUS: graph.endings > -1, WIN_TWO_BETS: graph.endings >= 2}
        goal = goals[strategy] + _TIE_BREAK * graph.endings if strategy in goals else graph.endings
        worth, can_pay = goal @ (self.ends * ~self.found).T, np.array([strategy >= BASIC])
        return graph.best_with_endings(range(graph.size), worth, self.cards, can_pay, self.under_ace)

    def sampled_gains(self, count: int) -> Floats:
        """By strategy, seat, the dealer's end and sample."""
        if count not in self._sampled:
            numbers = samples(len(self.graph.ends), count).result
            self._sampled[count] = self.gains[pick(self.results[:, None, :, None], numbers)]
        return self._sampled[count]

    def _results(self) -> Floats:
        """By strategy, showing and the dealer's end: the chance of each gain."""
        finishes = np.einsum("n,wnse->wse", self.dealt, self.finishes)
        by_end = np.where(self.found[..., None], self.unplayed, finishes[:, :, None])
        results: Floats = np.einsum("wsde,edg->wsdg", by_end, np.eye(len(self.gains))[self.gain_of])
        return results


# These take up to 5 MB, and only one tournament is played at a time.
@lru_cache(maxsize=1)
def odds_for(rules: Rules) -> RoundOdds:
    return RoundOdds(rules)
