"""The chance of winning a challenge by best play, and the decision that changed it most.

It is worked out backwards from the last hand. With no hands left, a score has won or lost. One hand earlier,
each ending of a hand is worth the chance that belongs to the score that it leads to, so the best play and
then the best bet follow, and so on back to the first hand.

The chances are close, not exact. Every card is drawn as if from a full shoe, scores lie on a grid of half
the minimum bet, insurance is declined, and a split's two hands are each played for their own mean score.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from winjack.analysis.coach.judge import judge_for
from winjack.analysis.solver.draws import Flags, Floats
from winjack.analysis.solver.states import CARDS
from winjack.analysis.tournament.dealer import DealerOdds, Showing, card_odds, showings
from winjack.analysis.tournament.hands import HandGraph
from winjack.engine import Hand, Play, Situation, parse_cards
from winjack.match.bankroll_history import streak_after
from winjack.modes.tour.attempt import Decision, Position, play_rivals_hand
from winjack.modes.tour.challenges import Challenge, Goal

_RIVALS_SAMPLE = 400  # So many hands show how a rival's results are spread.
_WIDEST_LEAD = 3  # In maximum bets. A wider lead counts as this one.
_WORTH_TELLING = 0.04  # A smaller change of the chance is close to the error of these estimates.


class _ScoreGraph(HandGraph):
    """Its endings are what a hand adds to the score, for each unit bet."""

    def __init__(self, challenge: Challenge) -> None:
        self._challenge = challenge
        super().__init__(challenge.rules, challenge.cards)

    def gains(self, hand: Hand) -> tuple[float, ...]:
        if self._challenge.takes_bets:
            return super().gains(hand)
        outcomes = (hand.settle(self.rules, end).outcome for end in self.ends)
        return tuple(float(self._challenge.counts(hand, outcome)) for outcome in outcomes)


class Lesson(NamedTuple):
    """A decision beside another choice: the best one if it was a mistake, and otherwise the usual one."""

    decision: Decision
    chance: float
    other: Play | int
    other_chance: float


class Chances:
    """In formulas, `s` is what the dealer shows, `e` how the dealer ends, `n` an ending and `g` a gain."""

    def __init__(self, challenge: Challenge) -> None:
        self._challenge, rules, house = challenge, challenge.rules, challenge.rules.house
        self._graph, self._cards = _ScoreGraph(challenge), card_odds(rules)
        shown, dealer = showings(rules), DealerOdds(rules)
        self._showings, self._showing_odds = list(shown), np.array(list(shown.values()))
        self._under_ace = np.array([showing.under_ace for showing in shown])
        self._ends = np.array([dealer.end_chances(showing, self._cards) for showing in shown])
        # A blackjack that is found at once ends the round, so plays are made knowing that there is none.
        self._found = self._ends * np.array([[showing.peeked] for showing in shown])
        self._found[:, :-2] = 0
        self._goes_on = 1 - self._found.sum(axis=1)
        self._ends = (self._ends - self._found) / np.maximum(self._goes_on, 1e-12)[:, None]

        self._step = house.min_bet_units / 2 if challenge.takes_bets else 1
        span = _WIDEST_LEAD * house.max_bet_units
        low, high = (-span, span) if challenge.rival else (0, challenge.target)
        self._scores = np.arange(low, high + self._step, self._step)
        self._bets = np.unique(
            np.arange(house.min_bet_units, house.max_bet_units + 1, self._step).astype(int)
        )
        self._gains, kinds = np.unique(self._graph.endings, return_inverse=True)
        # Whether each ending, against each end of the dealer's, makes each gain.
        self._makes = np.eye(len(self._gains))[kinds.reshape(self._graph.endings.shape)]
        self._before_bet, self._after_hand = cache(self._work_out_bets), cache(self._work_out_rival)
        self._split_odds = cache(self._work_out_split)

    def _look_up(self, chances: Floats, scores: Floats) -> Floats:
        """A score off the grid is rounded so that a miss cannot pass for a win, nor a lead for a tie."""
        steps = ((scores - self._scores[0]) / self._step).round(6)
        places = np.ceil(steps) if self._challenge.rival else np.floor(steps)
        found: Floats = chances[places.clip(0, len(chances) - 1).astype(int)]
        return found

    @cached_property
    def _rivals_gains(self) -> Counter[float]:
        rules, bet = self._challenge.rules, self._challenge.rules.house.min_bet_units
        return Counter(play_rivals_hand(rules, seed, bet).net / bet for seed in range(_RIVALS_SAMPLE))

    def _work_out_rival(self, played: int, run: int) -> Floats:
        """The chance at each score once the player has finished the hand that follows `played` others."""
        if not self._challenge.rival:
            return self._before_bet(played + 1, 0)
        bet, chances = self._challenge.rivals_bet(played, run), np.zeros(len(self._scores))
        for gain, times in self._rivals_gains.items():
            later = self._before_bet(played + 1, streak_after(run, round(gain * bet)))
            chances += times / _RIVALS_SAMPLE * self._look_up(later, self._scores - gain * bet)
        return chances

    def _work_out_bets(self, played: int, run: int) -> Floats:
        """The chance at each score before a bet."""
        won = (self._scores >= self._challenge.target).astype(float)
        if played == self._challenge.hands:
            return won
        scores, bets = (each.ravel() for each in np.meshgrid(self._scores, self._bets))
        chances = self._of_bets(self._after_hand(played, run), scores, bets).reshape(len(self._bets), -1)
        best: Floats = chances.max(axis=0)
        return best if self._challenge.rival else np.maximum(won, best)

    def _after_gains(self, after: Floats, gains: Floats, scores: Floats, bets: Floats) -> Floats:
        return self._look_up(after, scores + gains[:, None] * (bets if self._challenge.takes_bets else 1))

    def _can_pay(self, scores: Floats, bets: Floats, times: int) -> Flags:
        return scores >= times * bets if self._challenge.goal is Goal.CHIPS else np.full(len(scores), True)

    def _worth(self, after: Floats, scores: Floats, bets: Floats, shown: slice) -> Floats:
        """What each ending is worth, in the shape that the graph takes."""
        odds = np.einsum("se,neg->nsg", self._ends[shown], self._makes)
        worth: Floats = odds @ self._after_gains(after, self._gains, scores, bets)
        return worth.reshape(len(worth), 1, -1)

    def _work_out_split(self, value: int) -> tuple[Floats, Floats]:
        """The gains that splitting a pair can make, and their odds against each showing."""
        graph, makes = self._graph, self._makes.reshape(len(self._makes), -1, 1)
        nodes = [graph.node(hand) for hand in Hand.of([CARDS[value - 1]] * 2).split(graph.rules)]
        means = (graph.endings @ self._ends.T)[:, None]
        worth = np.concatenate([means, makes.repeat(len(self._ends), axis=2)], axis=1)
        values = graph.best(nodes, worth, self._cards, np.full(len(self._ends), True), self._under_ace)
        first, second = (values[node, 1:].reshape(*self._makes.shape[1:], -1) for node in nodes)
        odds = np.einsum("se,egs,ehs->sgh", self._ends, first, second).reshape(len(self._ends), -1)
        gains, kinds = np.unique(np.add.outer(self._gains, self._gains).ravel(), return_inverse=True)
        return gains, odds @ np.eye(len(gains))[kinds]

    def _of_split(self, hand: Hand, after: Floats, scores: Floats, bets: Floats) -> Floats:
        gains, odds = self._split_odds(hand.cards[0].value)
        chances: Floats = odds @ self._after_gains(after, gains, scores, bets)
        return chances

    def _before_peek(self, hand: Hand, later: Floats, after: Floats, scores: Floats, bets: Floats) -> Floats:
        """`later` is the hand's chance, by showing and case, if the dealer turns out to have no blackjack."""
        against_ends = self._after_gains(after, np.array(self._graph.gains(hand)), scores, bets)
        chances: Floats = self._goes_on[:, None] * later + self._found @ against_ends
        return chances

    def _of_surrender(self, hand: Hand, after: Floats, scores: Floats, bets: Floats) -> Floats:
        gain = self._graph.gains(hand.after(Play.SURRENDER, self._graph.rules))[:1]
        return self._after_gains(after, np.array(gain), scores, bets)

    def _of_bets(self, after: Floats, scores: Floats, bets: Floats) -> Floats:
        """The chance in each case, a score with a bet, before the cards are dealt."""
        graph, rules, count = self._graph, self._graph.rules, len(self._showings)
        hands = [Hand.of(cards) for cards in combinations_with_replacement(CARDS, 2)]
        can_pay = self._can_pay(scores, bets, 2)
        values = graph.best(
            map(graph.node, hands),
            self._worth(after, scores, bets, slice(None)),
            self._cards,
            np.tile(can_pay, count),
            self._under_ace.repeat(len(scores)),
        )
        early = np.array(
            [
                [each.hidden and rules.surrenders_early(CARDS[0 if each.under_ace else each.points - 1])]
                for each in self._showings
            ]
        )
        total = np.zeros(len(scores))
        for hand in hands:
            first, second = (card.value - 1 for card in hand.cards)
            chances = values[graph.node(hand)].reshape(count, -1)
            if Play.SPLIT in hand.plays(rules):
                affordable = can_pay if hand.costs(Play.SPLIT, rules) else 1
                chances = np.maximum(chances, affordable * self._of_split(hand, after, scores, bets))
            chances = self._before_peek(hand, chances, after, scores, bets)
            if early.any():
                chances = np.maximum(chances, early * self._of_surrender(hand, after, scores, bets))
            orders = 1 if first == second else 2
            total += orders * self._cards[first] * self._cards[second] * (self._showing_odds @ chances)
        covered: Floats = total * self._can_pay(scores, bets, 1)
        return covered

    def of_bets(self, position: Position, *others: int) -> dict[int, float]:
        """The chance after each bet of the grid, and after any `others`."""
        bets = np.array([*self._bets, *others])
        after = self._after_hand(position.played, position.run)
        chances = self._of_bets(after, np.full(len(bets), position.score), bets)
        return dict(zip(bets.tolist(), chances.round(9).tolist(), strict=True))

    def of_plays(self, position: Position, situation: Situation) -> dict[Play, float]:
        """The chance after each play. One hand of a split is taken as if it were the only one."""
        graph, hand = self._graph, situation.hand
        place = self._showings.index(Showing.of(graph.rules, situation.up, situation.hole))
        after, shown = self._after_hand(position.played, position.run), slice(place, place + 1)
        case = after, np.array([position.score]), np.array([situation.wager])
        worth, can_pay = self._worth(*case, shown), self._can_pay(*case[1:], 2)
        values = graph.best([graph.node(hand)], worth, self._cards, can_pay, self._under_ace[shown])
        if situation.early:
            later = values[graph.node(hand)]
            if Play.SPLIT in hand.plays(graph.rules) and can_pay[0]:
                later = np.maximum(later, self._of_split(hand, *case)[shown])
            declined = self._before_peek(hand, later, *case)[place]
            return {Play.SURRENDER: self._of_surrender(hand, *case).item(), Play.DECLINE: declined.item()}
        return {
            play: self._of_split(hand, *case)[place].item()
            if play is Play.SPLIT
            else graph.after(hand, play, values, worth, self._cards).item()
            for play in situation.plays
        }

    def _lessons(self, decision: Decision) -> tuple[Lesson, Lesson]:
        """The decision beside the best choice, and beside the usual one."""
        chances: dict[Play | int, float] = {}
        chosen: Play | int
        usual: Play | int
        if decision.play:
            *hole, up = parse_cards(decision.dealer)
            cards, plays = parse_cards(decision.cards), decision.plays
            situation = Situation(
                cards, up, hole[0] if hole else None, plays, decision.bet, False, 1, None, None
            )
            chances.update(self.of_plays(decision.position, situation).items())
            chosen, usual = decision.play, judge_for(self._graph.rules).basic_play(situation)
        else:
            chances.update(self.of_bets(decision.position, decision.bet).items())
            chosen, usual = decision.bet, self._graph.rules.house.min_bet_units
        best = max(chances, key=chances.__getitem__)
        return (
            Lesson(decision, chances[chosen], best, chances[best]),
            Lesson(decision, chances[chosen], usual, chances[usual]),
        )

    def lesson(self, decisions: Sequence[Decision]) -> Lesson | None:
        """The decision that lost the most chance against best play, or gained the most on the usual play."""
        lessons = []
        for decision in decisions:
            beside_best, beside_usual = self._lessons(decision)
            is_mistake = beside_best.other_chance - beside_best.chance >= _WORTH_TELLING
            lessons.append(beside_best if is_mistake else beside_usual)
        lessons = [each for each in lessons if abs(each.chance - each.other_chance) >= _WORTH_TELLING]
        return max(lessons, key=lambda each: abs(each.chance - each.other_chance), default=None)


chances_of = lru_cache(maxsize=3)(Chances)
