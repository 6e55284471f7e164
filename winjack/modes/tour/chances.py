"""The chance of winning a challenge by best play.

It is worked out backwards from the last hand. With no hands left, a score has won or lost. One hand earlier,
each ending of a hand is worth the chance that belongs to the score that it leads to, so the best play and
then the best bet follow, and so on back to the first hand.

The chances are close, not exact. Every card is drawn as if from a full shoe, scores lie on a grid of half
the minimum bet, and no insurance is foreseen for later hands. Where a split or a switch makes several hands,
those that are still to come are each played for their own mean score.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache, reduce
from itertools import chain, product
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver.draws import Flags, Floats
from winjack.analysis.solver.states import CARDS
from winjack.analysis.tournament.dealer import DealerOdds, Showing, card_odds, showings
from winjack.analysis.tournament.hands import HandGraph
from winjack.engine import Hand, Play, Table
from winjack.match.bankroll_history import streak_after
from winjack.modes.tour.attempt import Position
from winjack.modes.tour.challenges import Challenge, Goal

_WIDEST_LEAD = 3  # In maximum bets. A wider lead counts as this one.
# The graph of hands has a value for each node, showing and case, so the cases are solved a part at a time.
_VALUES_AT_ONCE = 400_000


class _ScoreGraph(HandGraph):
    """Its endings are what a hand adds to the score, for each unit bet."""

    def __init__(self, challenge: Challenge) -> None:
        self._challenge = challenge
        super().__init__(challenge.rules, challenge.cards)

    def gains(self, hand: Hand) -> tuple[float, ...]:
        if self._challenge.takes_bets:
            return super().gains(hand)
        outcomes = (hand.settle(self.rules, end).outcome for end in self.ends)
        return tuple(float(self._challenge.gain(hand, outcome)) for outcome in outcomes)


class _Spread(NamedTuple):
    """What some hands may gain together. Once the dealer's end is known, hands are independent."""

    gains: Floats
    odds: Floats  # By what the dealer shows, how the dealer ends, and the gain.

    def plus(self, other: "_Spread") -> "_Spread":
        gains, kinds = np.unique(np.add.outer(self.gains, other.gains).ravel(), return_inverse=True)
        both = self.odds[..., None] * other.odds[..., None, :]
        return _Spread(gains, both.reshape(*both.shape[:2], -1) @ np.eye(len(gains))[kinds])


class _Deal(NamedTuple):
    hand: Hand
    node: int
    pair: bool  # Whether it may be split.
    # By showing: the chance that a dealer's blackjack ends the round at once, with each gain.
    unplayed: Floats
    chance: float


class Chances:
    """In formulas, `s` is what the dealer shows, `e` how the dealer ends, `n` an ending and `g` a gain."""

    def __init__(self, challenge: Challenge) -> None:
        self._challenge, rules, house = challenge, challenge.rules, challenge.rules.house
        self._graph, self._cards = _ScoreGraph(challenge), card_odds(rules)
        shown, dealer = showings(rules), DealerOdds(rules)
        self._showings, self._showing_odds = list(shown), np.array(list(shown.values()))
        self._under_ace = np.array([showing.under_ace for showing in shown])
        ups = (CARDS[0 if each.under_ace else each.points - 1] if each.hidden else None for each in shown)
        self._early = np.array([[bool(up and rules.surrenders_early(up))] for up in ups])
        self._ends = np.array([dealer.end_chances(showing, self._cards) for showing in shown])
        # A blackjack that is found at once ends the round, so plays are made knowing that there is none.
        self._found = self._ends * np.array([[showing.peeked] for showing in shown])
        self._found[:, :-2] = 0
        self._goes_on = 1 - self._found.sum(axis=1)
        self._ends = (self._ends - self._found) / np.maximum(self._goes_on, 1e-12)[:, None]

        self._step = house.min_bet_units / 2 if challenge.takes_bets else 1
        span = _WIDEST_LEAD * house.max_bet_units
        low, high = (-span, span) if challenge.rival else (-self._step, challenge.target)
        self._scores = np.arange(low, high + self._step, self._step)
        self._bets = np.unique(
            np.arange(house.min_bet_units, house.max_bet_units + 1, self._step).astype(int)
        )
        self._gains, kinds = np.unique(self._graph.endings, return_inverse=True)
        # Whether each ending, against each end of the dealer's, makes each gain.
        self._makes = np.eye(len(self._gains))[kinds.reshape(self._graph.endings.shape)]
        self._gain_odds = np.einsum("se,neg->nsg", self._ends, self._makes)
        self._before_bet, self._after_hand = cache(self._work_out_bets), cache(self._work_out_rival)
        self._split, self._opening = cache(self._work_out_split), cache(self._work_out_opening)
        self._certain = cache(self._work_out_certain)

    def _look_up(self, chances: Floats, scores: Floats) -> Floats:
        """A score off the grid is rounded so that a miss cannot pass for a win, nor a lead for a tie."""
        steps = ((scores - self._scores[0]) / self._step).round(6)
        places = np.ceil(steps) if self._challenge.rival else np.floor(steps)
        found: Floats = chances[places.clip(0, len(chances) - 1).astype(int)]
        return found

    @cached_property
    def _rivals_gains(self) -> dict[float, float]:
        """The odds of each gain in a rival's hand, which is played for the best mean."""
        found: dict[float, float] = defaultdict(float)
        for first, second in product(CARDS, repeat=2):
            spread = self._opening(hand := Hand.of([first, second]))
            played = self._goes_on[:, None] * np.einsum("se,seg->sg", self._ends, spread.odds)
            odds, gains = np.hstack([played, self._found]), np.append(spread.gains, self._standing(hand))
            surrender = self._standing(hand.after(Play.SURRENDER, self._graph.rules))[0]
            gives_up = self._early & (odds @ gains < surrender)[:, None]
            odds, gains = np.hstack([odds * ~gives_up, gives_up]), np.append(gains, surrender)
            dealt = self._cards[first.value - 1] * self._cards[second.value - 1]
            for gain, chance in zip(gains, dealt * self._showing_odds @ odds, strict=True):
                found[gain] += chance
        return found

    def _work_out_rival(self, played: int, run: int) -> Floats:
        """The chance at each score once the player has finished the hand that follows `played` others."""
        if not self._challenge.rival:
            return self._before_bet(played + 1, 0)
        bet, chances = self._challenge.rivals_bet(played, run), np.zeros(len(self._scores))
        for gain, odds in self._rivals_gains.items():
            later = self._before_bet(played + 1, streak_after(run, round(gain * bet)))
            chances += odds * self._look_up(later, self._scores - gain * bet)
        return chances

    def _work_out_bets(self, played: int, run: int) -> Floats:
        """The chance at each score before a bet."""
        won = (self._scores >= self._challenge.target).astype(float)
        if played == self._challenge.hands:
            return won
        scores, bets = (each.ravel() for each in np.meshgrid(self._scores, self._bets))
        after = self._after_hand(played, run)
        step = max(1, _VALUES_AT_ONCE // (self._graph.size * len(self._showings)))
        parts = [
            self._of_bets(after, scores[at : at + step], bets[at : at + step])
            for at in range(0, len(bets), step)
        ]
        best: Floats = np.concatenate(parts).reshape(len(self._bets), -1).max(axis=0)
        return best if self._challenge.rival else np.maximum(won, best) * (self._scores >= 0)

    def _after_gains(self, after: Floats, gains: Floats, scores: Floats, bets: Floats) -> Floats:
        return self._look_up(after, scores + gains[:, None] * (bets if self._challenge.takes_bets else 1))

    def _can_pay(self, scores: Floats, bets: Floats, times: float) -> Flags:
        return scores >= times * bets if self._challenge.goal is Goal.CHIPS else np.full(len(scores), True)

    # Several hands

    def _work_out_certain(self, *gains_by_end: float) -> _Spread:
        """The spread of what only the dealer can still change: a finished hand, or insurance."""
        gains, kinds = np.unique(gains_by_end, return_inverse=True)
        return _Spread(gains, np.tile(np.eye(len(gains))[kinds], (len(self._showings), 1, 1)))

    @cached_property
    def _played_for_the_mean(self) -> Floats:
        """By node, the odds of each ending for each showing."""
        graph, can_pay = self._graph, np.full(len(self._ends), True)
        return graph.best_with_endings(
            range(graph.size), graph.endings @ self._ends.T, self._cards, can_pay, self._under_ace
        )[:, 1:]

    def _unplayed(self, hand: Hand) -> _Spread:
        endings = self._played_for_the_mean[self._graph.node(hand)]
        return _Spread(self._gains, np.tensordot(endings.T, self._makes, 1))

    def _work_out_split(self, hand: Hand) -> _Spread:
        first, second = map(self._unplayed, hand.split(self._graph.rules))
        return first.plus(second)

    def _work_out_opening(self, hand: Hand) -> _Spread:
        """Like `_unplayed`, but a pair is split against each showing where that has the better mean."""
        whole = self._unplayed(hand)
        if Play.SPLIT not in hand.plays(self._graph.rules):
            return whole
        options = whole, self._split(hand)
        kept, split = (np.einsum("se,seg,g->s", self._ends, each.odds, each.gains) for each in options)
        splits = (split > kept)[:, None, None]
        odds = np.concatenate([whole.odds * ~splits, options[1].odds * splits], axis=2)
        return _Spread(np.concatenate([each.gains for each in options]), odds)

    def _of_spread(self, spread: _Spread, after: Floats, scores: Floats, bets: Floats) -> Floats:
        """The chance by showing and case, if the dealer turns out to have no blackjack."""
        odds = np.einsum("se,seg->sg", self._ends, spread.odds)
        chances: Floats = odds @ self._after_gains(after, spread.gains, scores, bets)
        return chances

    # Before the deal

    def _before_peek(
        self, gains: Floats, later: Floats, after: Floats, scores: Floats, bets: Floats
    ) -> Floats:
        """`later` is the chance by showing and case if there is no blackjack, and `gains` are by end."""
        against_ends = self._after_gains(after, gains, scores, bets)
        chances: Floats = self._goes_on[:, None] * later + self._found @ against_ends
        return chances

    def _standing(self, *hands: Hand) -> Floats:
        """What these hands gain together against each end, if they take no more cards."""
        gains: Floats = np.sum([self._graph.gains(hand) for hand in hands], axis=0)
        return gains

    def _of_surrender(self, hand: Hand, after: Floats, scores: Floats, bets: Floats) -> Floats:
        gain = self._graph.gains(hand.after(Play.SURRENDER, self._graph.rules))[:1]
        return self._after_gains(after, np.array(gain), scores, bets)

    @cached_property
    def _deals(self) -> list[_Deal]:
        """The first two cards. Those of one total are taken together, unless they may be split."""
        graph, deals = self._graph, dict[object, _Deal]()
        for first, second in product(CARDS, repeat=2):
            hand = Hand.of([first, second])
            pair = Play.SPLIT in hand.plays(graph.rules)
            kind = graph.node(hand), pair
            unplayed = self._found @ (self._standing(hand)[:, None] == self._gains)
            deal = deals.get(kind) or _Deal(hand, graph.node(hand), pair, unplayed, 0)
            chance = self._cards[first.value - 1] * self._cards[second.value - 1]
            deals[kind] = deal._replace(chance=deal.chance + chance)
        return list(deals.values())

    def _of_bets(self, after: Floats, scores: Floats, bets: Floats) -> Floats:
        """The chance in each case, a score with a bet, before the cards are dealt."""
        graph, rules, count = self._graph, self._graph.rules, len(self._showings)
        if rules.player.switch:
            return self._of_two_hands(after, scores, bets)
        can_pay, by_gain = self._can_pay(scores, bets, 2), self._after_gains(after, self._gains, scores, bets)
        values = graph.best(
            [deal.node for deal in self._deals],
            (self._gain_odds @ by_gain).reshape(len(self._gain_odds), 1, -1),
            self._cards,
            np.tile(can_pay, count),
            self._under_ace.repeat(len(scores)),
        )
        total = np.zeros(len(scores))
        surrenders_early = self._early.any()
        for hand, node, pair, unplayed, dealt in self._deals:
            chances = values[node].reshape(count, -1)
            if pair:
                affordable = can_pay if hand.costs(Play.SPLIT, rules) else 1
                split = self._of_spread(self._split(hand), after, scores, bets)
                chances = np.maximum(chances, affordable * split)
            chances = self._goes_on[:, None] * chances + unplayed @ by_gain
            if surrenders_early:
                chances = np.maximum(chances, self._early * self._of_surrender(hand, after, scores, bets))
            total += dealt * (self._showing_odds @ chances)
        covered: Floats = total * self._can_pay(scores, bets, 1)
        return covered

    @cached_property
    def _pairs_of_hands(self) -> tuple[Floats, Floats, Floats]:
        """The gains that two hands can make together, with their odds if kept and if switched.

        The odds are by the first hand's two cards, the second hand's two cards, the showing and the gain.
        """
        deals = list(product(CARDS, repeat=2))
        hands = [Hand.of(cards, switched=switched) for switched in (False, True) for cards in deals]
        spreads = [self._opening(hand) for hand in hands]
        one = np.unique(np.concatenate([each.gains for each in spreads]))
        odds = np.array([each.odds @ (each.gains[:, None] == one) for each in spreads])
        gains, kinds = np.unique(np.add.outer(one, one).ravel(), return_inverse=True)
        kept, switched = (
            np.einsum("se,aseg,bseh->absgh", self._ends, half, half, optimize=True).reshape(
                *[len(CARDS)] * 4, len(self._ends), -1
            )
            @ np.eye(len(gains))[kinds]
            for half in np.split(odds, 2)
        )
        return gains, kept, switched.swapaxes(1, 3)

    def _of_two_hands(self, after: Floats, scores: Floats, bets: Floats) -> Floats:
        """Like `_of_bets`, in a game of switch."""
        gains, kept, switched = self._pairs_of_hands
        worth, cards = self._after_gains(after, gains, scores, bets), self._cards
        deal_odds = np.einsum("a,b,c,d->abcd", cards, cards, cards, cards)
        later = np.tensordot(deal_odds, np.maximum(kept @ worth, switched @ worth), 4)
        # Against a blackjack that is found at once, all that matters of a hand is whether it is one too.
        ace, ten = CARDS[0], CARDS[9]
        natural = 2 * cards[0] * cards[9]
        kinds = (Hand.of([ace, ten]), natural), (Hand.of([ten, ten]), 1 - natural)
        total = np.zeros(len(scores))
        for (first, one), (second, other) in product(kinds, repeat=2):
            chances = self._before_peek(self._standing(first, second), later, after, scores, bets)
            total += one * other * (self._showing_odds @ chances)
        return total

    # At the table

    @property
    def at_the_start(self) -> float:
        return max(self.of_bets(Position(0, self._challenge.first_score)).values())

    def of_bets(self, position: Position, *others: int) -> dict[int, float]:
        """The chance after each bet of the grid, and after any `others`."""
        bets = np.array([*self._bets, *others])
        after = self._after_hand(position.played, position.run)
        chances = self._of_bets(after, np.full(len(bets), position.score), bets)
        return dict(zip(bets.tolist(), chances.round(9).tolist(), strict=True))

    def of_plays(self, position: Position, table: Table, insured: bool) -> dict[Play, float]:
        """The chance after each play that is open now. It uses only what the player can see."""
        assert table.turn
        asked, rules, (seat, number) = table.situation(), self._graph.rules, table.turn
        place = self._showings.index(Showing.of(rules, asked.up, asked.hole))
        case = (
            self._after_hand(position.played, position.run),
            np.array([position.score]),
            np.array([asked.wager]),
        )
        hands, turn = list(chain(*table.hands)), sum(map(len, table.hands[:seat])) + number
        # The stake of insurance, in bets. It adds nothing to a count of hands.
        premium = rules.house.insurance_stake(asked.wager) / asked.wager * self._challenge.takes_bets

        def insurance(stake: float) -> Floats:
            pays = float(rules.house.insurance_pays)
            return np.array([stake * (pays if end.blackjack else -1) for end in self._graph.ends])

        def of_hand(hands: list[Hand], plays: Sequence[Play], stake: float) -> dict[Play, float]:
            """The chance after each play of the hand whose turn it is, beside all else that is at stake."""
            settled = self._standing(*hands[:turn]) + insurance(stake)
            others = reduce(_Spread.plus, map(self._opening, hands[turn + 1 :]), self._certain(*settled))
            staked = stake + sum(1 - each.free + each.doubled - each.doubled_free for each in hands)
            can_pay = self._can_pay(*case[1:], staked + 1)
            return self._of_hand(hands[turn], plays, others, can_pay, place, *case)

        def best(hands: list[Hand], stake: float = 0) -> float:
            return max(of_hand(hands, hands[turn].plays(rules, 1, asked.up.rank == "A"), stake).values())

        def before_peek(stake: float) -> float:
            gains, later = self._standing(*hands) + insurance(stake), np.array(best(hands, stake))
            return float(self._before_peek(gains, later, *case)[place, 0])

        if asked.switching:
            (a, b), (c, d) = asked.cards, asked.other
            switched = [Hand.of(cards, switched=True) for cards in ((a, d), (c, b))]
            return {Play.SWITCH: best(switched), Play.KEEP: best(hands)}
        if asked.insurance:
            return {Play.INSURE: before_peek(premium), Play.DECLINE: before_peek(0)}
        if asked.early:
            return {
                Play.SURRENDER: self._of_surrender(asked.hand, *case).item(),
                Play.DECLINE: before_peek(0),
            }
        return of_hand(hands, asked.plays, premium * insured)

    def _of_hand(
        self,
        hand: Hand,
        plays: Sequence[Play],
        others: _Spread,
        can_pay: Flags,
        place: int,
        after: Floats,
        score: Floats,
        bet: Floats,
    ) -> dict[Play, float]:
        """The chance after each of these plays that can be paid for. `place` is that of the showing."""
        graph, sums = self._graph, np.add.outer(self._graph.endings, others.gains)
        outcomes = self._after_gains(after, sums.ravel(), score, bet).reshape(sums.shape)
        worth = np.einsum("e,eg,neg->n", self._ends[place], others.odds[place], outcomes)[:, None, None]
        values = graph.best([graph.node(hand)], worth, self._cards, can_pay, self._under_ace[[place]])
        return {
            play: self._of_spread(self._split(hand).plus(others), after, score, bet)[place].item()
            if play is Play.SPLIT
            else graph.after(hand, play, values, worth, self._cards)
            for play in plays
            if can_pay[0] or not hand.costs(play, graph.rules)
        }


# These take up to 8 MB, and are asked for only while their challenge is played and reviewed.
chances_of = lru_cache(maxsize=1)(Chances)
