"""How often a round begins at each depth and count, and what the player bets there."""

from math import ceil, floor, gcd, sqrt

import numpy as np

from winjack.analysis.solver.draws import Floats, Ints
from winjack.engine import RANKS, Rules
from winjack.strategy.counting import Rounding
from winjack.strategy.player import Player, hands_per_bet

_CARDS_A_HAND = 2.7
# By value from the ace up: how many more cards than usual a round takes, given that one of its cards has that
# value. These were measured over 100,000 rounds of `vegas-strip`, played by basic strategy.
_LONGER_ROUND = np.array([-0.02, 0.66, 0.51, 0.36, 0.21, 0.09, -0.01, -0.06, -0.2, -0.39])
_FEWEST_CARDS = 10  # A round that begins with fewer cards is mostly dealt from the discards.
_SPREAD = 4.5  # Running counts are listed out to so many standard deviations each way.
_MOST_STEPS = 100  # A count with more steps than this each way is taken in larger strides.
_MOST_COUNTS = 400
_RARE = 1e-5  # The rarest counts at each end, up to this share of the rounds, are taken together.


class RoundStarts:
    """Each entry of the arrays is one depth with one running count."""

    def __init__(self, rules: Rules, player: Player) -> None:
        shoe = rules.shoe
        assert shoe.decks
        self._player, self._deck = player, len(shoe.deck)
        self._start = player.system.start(shoe.decks, shoe.deck)
        self._has_true_count = player.system.has_true_count(shoe.deck)
        self.size = size = self._deck * shoe.decks
        weights = np.array([float(player.system.weight(card)) for card in shoe.deck])
        self._total, self._step = (
            weights.sum() * shoe.decks,
            gcd(*(2 * weights).astype(int).tolist()) / 2 or 1,
        )

        # Low cards make long rounds, so fewer rounds begin after them than after as many high cards. For a
        # long run of rounds, that lowers the mean running count at the start of one by the covariance of a
        # round's weight and its length, over its mean length.
        longer = _LONGER_ROUND[[card.value - 1 for card in shoe.deck]]
        self._start_bias = -float(np.mean((weights - weights.mean()) * longer))

        behind = np.arange(floor(size * shoe.min_bottom), floor(size * shoe.max_bottom) + 1)
        per_round = _CARDS_A_HAND * (hands_per_bet(rules) + 1)
        entries = []
        for seen in np.arange(0, size - _FEWEST_CARDS, per_round).round().tolist():
            # The burnt card has gone too, but the first round is dealt wherever the divider is.
            if dealt := np.mean(behind < size - seen) if seen else 1:
                running, chances = self._running_counts(seen, weights)
                entries.append((np.full(len(running), size - seen), running, dealt * chances))
        self._unseen, self._running, chances = np.concatenate(entries, axis=1)
        bets, hands = hands_per_bet(rules) * self._bets(rules, weights)
        # More hands use up the cards sooner, so fewer rounds are dealt at their counts.
        chances /= hands + 1
        self.chances: Floats = chances / chances.sum()
        self.unseen_weight: Floats = (
            self._total - self._running
        ) / self._unseen  # This is an unseen card's mean weight.
        self.bets: Floats = bets

        counts = self._counts(self._running, self._unseen)
        order = np.argsort(counts)
        low, high = counts[order[self.chances[order].cumsum().searchsorted([_RARE, 1 - _RARE])]].tolist()
        # A hand's own cards can take the count further.
        more = ceil(4 * np.abs(weights).max())
        stride = ceil((high - low + 2 * more + 1) / _MOST_COUNTS)
        self.counts: Ints = np.arange((low - more) // stride, (high + more) // stride + 1) * stride
        # Hands of nearly one weight share an answer, or a count with large weights would keep thousands.
        self._hand_step = self._step * max(1, floor(weights.std() / self._step / 3))
        self._after: dict[tuple[float, int], tuple[Ints, Floats]] = {}

    def _sum_deviation(self, seen: Floats | float) -> Floats:
        """The standard deviation of a sum over the cards seen, if one card's is 1 and none is put back."""
        scatter: Floats = np.sqrt(seen * (self.size - seen) / (self.size - 1))
        return scatter

    def _running_counts(self, seen: float, weights: Floats) -> tuple[Floats, Floats]:
        """List the running counts from a start of 0, with their chances by a normal curve."""
        mean, deviation = seen * weights.mean(), float(self._sum_deviation(seen) * weights.std())
        if not deviation:
            return np.array([mean]), np.ones(1)
        # The bias fades through the shoe, whose last card always brings the count to the same total.
        mean += self._start_bias * (1 - seen / self.size)
        step = self._step * ceil(_SPREAD * deviation / self._step / _MOST_STEPS)
        steps = ceil(_SPREAD * deviation / step)
        running = (round(mean / step) + np.arange(-steps, steps + 1)) * step
        chances = np.exp(-(((running - mean) / deviation) ** 2) / 2)
        return running, chances / chances.sum()

    def _counts(self, running: Floats, unseen: Floats) -> Ints:
        """This is `Player.playing_count` for whole arrays."""
        method, exact = self._player.true_count, running + self._start
        if self._has_true_count:
            sizes, size_of = np.unique(unseen, return_inverse=True)
            exact = exact * self._deck / np.array([method.judged(int(n), self._deck) for n in sizes])[size_of]
        whole = np.trunc if method.round == Rounding.TRUNCATE else np.floor
        counts: Ints = whole(exact + 0.5 if method.round == Rounding.NEAREST else exact).astype(np.int64)
        return counts

    def _bets(self, rules: Rules, weights: Floats) -> Floats:
        """Give the mean bet and the mean number of hands dealt, for each entry.

        A side count is split into the part that follows the running count, and normal noise.
        """
        seen, shifts = self.size - self._unseen, [(0 * self._running, 1.0)]
        if by_rank := self._player.side_count:
            side = np.array([float(by_rank[RANKS.index(card.rank)]) for card in rules.shoe.deck])
            slope = np.mean((side - side.mean()) * weights) / (weights.var() or 1)
            known = slope * (self._running - seen * weights.mean())
            noise = sqrt(max(0, side.var() - slope**2 * weights.var())) * self._sum_deviation(seen)
            points, shares = np.polynomial.hermite_e.hermegauss(7)
            shifts = [(known + at * noise, p) for at, p in zip(points, shares / shares.sum(), strict=True)]
        bets = np.zeros((2, len(seen)))
        for shift, share in shifts:
            counts, count_of = np.unique(
                self._counts(self._running + shift, self._unseen), return_inverse=True
            )
            hands = map(self._player.hands, counts.tolist())
            bets += share * np.array([(float(sum(each)), len(each) or 1) for each in hands])[count_of].T
        return bets

    def at_decision(self, weight: float, cards: float) -> tuple[Ints, Floats]:
        """Give each entry's place in `counts` and its unseen weight, once some cards show.

        `cards` is their number and `weight` their sum. The unseen weight is that of a full shoe which, after
        the same cards, would have the same mean weight left as this one has. That is how the solved shoes are
        known.
        """
        key = round(weight / self._hand_step) * self._hand_step, round(cards)
        if key not in self._after:
            running, unseen = self._running + key[0], (self._unseen - key[1]).clip(min=1)
            places = self.counts.searchsorted(self._counts(running, unseen), side="right") - 1
            self._after[key] = places.clip(min=0), (self._total - running) / unseen
        places, unseen_weight = self._after[key]
        return places, unseen_weight + self._total / self.size - (self._total - weight) / (self.size - cards)
