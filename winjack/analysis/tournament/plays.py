"""The chance of winning the tournament after each legal play."""

from collections.abc import Sequence

import numpy as np

from winjack.analysis.solver.draws import Flags, Floats
from winjack.analysis.tournament.dealer import Showing, card_odds, end_odds
from winjack.analysis.tournament.odds import POOR, RICH, odds_for
from winjack.analysis.tournament.outlook import outlook
from winjack.analysis.tournament.reading import likely_bets
from winjack.analysis.tournament.samples import pick, samples
from winjack.analysis.tournament.view import EntrantView
from winjack.engine import Hand, Play, Situation
from winjack.engine.hand import split_charge


def play_chances(view: EntrantView, count: int) -> dict[Play, float]:
    """From `count` samples of the others' luck for each end of the dealer's."""
    assert view.situation is not None
    turn = _Turn(view, view.situation, count)
    return {play: turn.chance(play) for play in view.situation.plays}


class _Turn:
    """A case is an end that the dealer can still come to. Hands yet to be played go by basic strategy."""

    def __init__(self, view: EntrantView, situation: Situation, count: int) -> None:
        self.view, self.situation, self.rules = view, situation, view.rules
        self.odds = odds = odds_for(view.rules)
        self.graph, self.cards = odds.graph, card_odds(view.rules, view.unseen)
        showing = Showing.of(view.rules, situation.up, situation.hole)
        self.showing, self.under_ace = odds.showings.index(showing), showing.under_ace
        ends, found = end_odds(view.rules, showing, self.cards), odds.found[self.showing]
        if not situation.question:
            ends = ends * ~found
            if not ends.any():  # every card left would make a blackjack, so the one in the hole is an odd one
                ends = odds.ends[self.showing] * ~found
        self.cases = np.flatnonzero(ends)
        self.chances, self.found = ends[self.cases] / ends.sum(), found[self.cases]
        self.endings = self.graph.endings[:, self.cases]
        self.numbers = samples(len(self.cases), count)
        bets = likely_bets(view, None if view.me.secret else np.array(float(situation.wager)), self.numbers)
        seats = [seat for seat in range(len(view.seats)) if seat != view.seat]
        self.theirs = np.array([self._chips(seat, bet) for seat, bet in zip(seats, bets, strict=True)])
        self._solved: dict[tuple[Hand, bool], tuple[Floats, Floats]] = {}

    def _stood(self, hand: Hand) -> Floats:
        return np.array(self.graph.gains(hand))[self.cases]

    def _besides(self, insured: bool, split: bool) -> Floats:
        """What a seat gains by case, apart from its hands."""
        rules, gains = self.rules, []
        for end in (self.graph.ends[case] for case in self.cases):
            charge = split_charge(rules, end) if split else None
            insurance = 1 if end.blackjack else -1 / rules.house.insurance_pays
            gains.append(float(insurance * insured + (charge.value(rules.house) if charge else 0)))
        return np.array(gains)

    def _splits(self, hand: Hand, held: int) -> bool:
        if Play.SPLIT not in hand.plays(self.rules, held, self.under_ace):
            return False
        values = self.odds.values[RICH, :, self.showing]
        apart = sum(values[self.graph.node(half)] for half in hand.split(self.rules))
        return bool(apart > values[self.graph.node(hand)])

    def _chips(self, seat: int, bet: Floats) -> Floats:
        """What another seat ends the round with, by case and sample."""
        who, rules, numbers = self.view.seats[seat], self.rules, self.numbers.hands[:, seat]
        is_rich = who.stack >= (len(who.hands) + 1) * bet.mean()
        gains = np.zeros(numbers.shape[1:])
        to_play: list[Hand] = []
        for hand in who.hands:
            if hand.stands(rules) or (seat < self.view.seat and not self.situation.question):
                gains += self._stood(hand)[:, None]
            else:
                to_play += hand.split(rules) if is_rich and self._splits(hand, len(who.hands)) else [hand]
        for number, hand in enumerate(to_play):
            finishes = self.odds.finishes[RICH if is_rich else POOR, self.graph.node(hand), self.showing]
            gains += np.take_along_axis(self.endings.T, pick(finishes, numbers[number % len(numbers)]), 1)
        gains[self.found] = self._stood(who.hands[0])[self.found, None]
        if who.insured or len(who.hands) > 1:
            gains += self._besides(who.insured, len(who.hands) > 1)[:, None]
        chips: Floats = (who.stack + np.floor(bet * gains + 1e-6)).clip(min=0)
        return chips

    def _outlook(self, gains: Floats) -> Floats:
        """For gains of the viewer's, whose last axis is the case."""
        distinct, places = np.unique(gains.round(9), return_inverse=True)
        mine = (self.view.me.stack + np.floor(self.situation.wager * distinct + 1e-6)).clip(min=0)
        by_gain = outlook(self.view, mine[:, None, None], self.theirs[:, None], self.numbers).mean(axis=-1)
        chances: Floats = by_gain[places.reshape(gains.shape), np.arange(len(self.cases))]
        return chances

    def _worth(self, later: Sequence[Hand], insured: bool, can_pay: bool) -> Floats:
        """Of each ending of the hand in play, with the viewer's earlier hands and these later ones."""
        earlier = self.view.me.hands[: self.view.hand]
        gains = sum(map(self._stood, earlier), self._besides(insured, bool(earlier or later)))[None]
        chances: Floats = np.ones(1)
        for hand in later:
            if hand.stands(self.rules):
                gains = gains + self._stood(hand)
                continue
            finishes = self.odds.finishes[RICH if can_pay else POOR, self.graph.node(hand), self.showing]
            sums = (gains[:, None] + self.endings[finishes > 0]).reshape(-1, len(self.cases))
            gains, same = np.unique(sums.round(9), axis=0, return_inverse=True)
            chances = np.bincount(same.ravel(), np.outer(chances, finishes[finishes > 0]).ravel()).astype(
                float
            )
        worth: Floats = self._outlook(self.endings[:, None] + gains) @ (self.chances * ~self.found) @ chances
        return worth[:, None, None]

    def _solve(self, hand: Hand, later: Sequence[Hand], insured: bool, funds: int) -> tuple[Floats, Floats]:
        """The values of the nodes from this hand on, and of the endings."""
        if (hand, insured) not in self._solved:
            wager = self.situation.wager
            worth = self._worth(later, insured, funds >= 2 * wager)
            flags = np.array([funds >= wager]), np.array([self.under_ace])
            self._solved[hand, insured] = (
                self.graph.best([self.graph.node(hand)], worth, self.cards, *flags),
                worth,
            )
        return self._solved[hand, insured]

    def _played(self, play: Play, insured: bool, funds: int) -> float:
        """Leaving out the cases in which the dealer's blackjack is found first."""
        hand, *later = self.view.me.hands[self.view.hand :]
        if play is Play.SPLIT:
            first, second = hand.split(self.rules)
            funds -= self.situation.wager * hand.costs(play, self.rules)
            values, _ = self._solve(first, [second, *later], insured, funds)
            return float(values[self.graph.node(first)].item())
        if hand.stands(self.rules):  # a blackjack, whose suits may earn more than its node knows
            return self._settled(hand, insured, ~self.found)
        return float(
            self.graph.after(hand, play, *self._solve(hand, later, insured, funds), self.cards).item()
        )

    def _settled(self, hand: Hand, insured: bool, cases: Flags) -> float:
        return float(
            self._outlook(self._stood(hand) + self._besides(insured, False)) @ (self.chances * cases)
        )

    def chance(self, play: Play) -> float:
        situation, rules, hand = self.situation, self.rules, self.view.me.hands[self.view.hand]
        funds = situation.funds or 0
        if not situation.question:
            return self._played(play, self.view.me.insured, funds)
        if play is Play.SURRENDER:
            return self._settled(hand.after(play, rules), False, np.ones(len(self.cases), bool))
        insured = play is Play.INSURE
        funds -= rules.house.insurance_stake(situation.wager) * insured
        plays = [
            each for each in situation.open_plays(rules) if funds >= situation.wager * hand.costs(each, rules)
        ]
        return self._settled(hand, insured, self.found) + max(
            self._played(each, insured, funds) for each in plays
        )
