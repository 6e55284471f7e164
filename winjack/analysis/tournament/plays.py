"""The chance of winning the tournament after each legal play.

In a deciding round, each of those who play later sees how the viewer's hands have ended, and replies with the
play that is best for their own chance. In other rounds they play for the most chips.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.analysis.tournament.bets import Effort, chips_after, secret_bets, with_shares
from winjack.analysis.tournament.candidates import rivals_by_importance
from winjack.analysis.tournament.dealer import Showing, card_odds
from winjack.analysis.tournament.odds import BASIC, NO_DOUBLE, odds_for
from winjack.analysis.tournament.outlook import Outlook
from winjack.analysis.tournament.samples import pick, samples
from winjack.analysis.tournament.view import EntrantView
from winjack.engine import Hand, Play, Situation

_TIE_BREAK = 1e-9  # Somebody whose chance no play can change plays for the most chips.
# The champion cannot know whether a rival will reply well or keep to basic strategy, so it allows for both.
# With this weight on the good reply, it does better than basic strategy against either.
_REPLIES_WELL = 0.75
_CERTAIN = np.ones(1)  # The chances where there is only one way.


def play_chances(view: EntrantView, effort: Effort) -> dict[Play, float]:
    assert view.situation is not None
    situation = view.situation
    turns = [_Turn(view, situation, effort)]
    if situation.question and view.deciding and (answered := _with_rivals_yes(view, situation)):
        turns.append(_Turn(answered, situation, effort))
    return {play: min([turn.chance(play) for turn in turns]) for play in situation.plays}


def _with_rivals_yes(view: EntrantView, situation: Situation) -> EntrantView | None:
    """The table if the main rival, being asked after the viewer, insures or surrenders early."""
    seat = rivals_by_importance(view)[0]
    who, rules = view.seats[seat], view.rules
    if seat < view.seat or who.hands[0].surrendered:
        return None
    if situation.early:
        if who.hands[0].blackjack:
            return None
        who = who._replace(hands=(who.hands[0].after(Play.SURRENDER, rules),))
    elif who.bet is not None and who.bet + rules.house.insurance_stake(who.bet) <= who.stack:
        who = who._replace(insured=True)
    else:
        return None
    return replace(view, seats=(*view.seats[:seat], who, *view.seats[seat + 1 :]))


class _Results(NamedTuple):
    """The ways in which a seat's round may turn out."""

    values: Floats  # By way and case: the gain in opening bets, or else the chips that are left.
    chances: Floats  # By way. Where they reply to the viewer, a first axis has the viewer's results.


class _Turn:
    """A *case* is an end that the dealer can still come to."""

    def __init__(self, view: EntrantView, situation: Situation, effort: Effort) -> None:
        self._view, self._situation, self._rules, self._effort = view, situation, view.rules, effort
        self._odds = odds = odds_for(view.rules)
        self._graph, self._cards = odds.graph, card_odds(view.rules, view.unseen)
        showing = Showing.of(view.rules, situation.up, situation.hole)
        self._showing, self._under_ace = odds.showings.index(showing), showing.under_ace
        ends, found = odds.dealer.end_chances(showing, self._cards), odds.found[self._showing]
        if not situation.question:
            ends = ends * ~found
            if not np.count_nonzero(ends):
                # Every card left would make a blackjack, so the one in the hole is an odd one.
                ends = odds.ends[self._showing] * ~found
        (self._cases,) = ends.nonzero()
        self._case_chances, self._found = ends[self._cases] / ends.sum(), found[self._cases]
        self._played_cases = self._case_chances * ~self._found
        self._endings = self._graph.endings.take(self._cases, 1)
        self._outlook = Outlook(view, effort.reads_habits)
        self._numbers = samples(len(self._cases), effort.samples).result
        rivals = rivals_by_importance(view)
        self._repliers = [seat for seat in rivals[: effort.repliers] if self._replies(seat)]
        self._rival = (self._repliers or rivals)[0]
        self._bets = [self._possible_bets(seat) for seat in range(len(view.seats))]
        self._basic = {seat: self._basic_results(seat) for seat in rivals}
        self._sampled: dict[int, Floats] = {}
        self._solved: dict[tuple[Hand, bool], tuple[Floats, Floats]] = {}

    # What any seat's hands gain

    def _stood(self, hand: Hand) -> Floats:
        return np.array(self._graph.gains(hand))[self._cases]

    def _extras(self, insured: bool, split: bool) -> Floats:
        """What a seat gains by case besides its hands: insurance, and a blackjack's charge on a split."""
        rules, gains = self._rules, np.zeros(len(self._cases))
        if insured:
            gains += np.where(self._odds.blackjacks[self._cases], 1, -1 / float(rules.house.insurance_pays))
        if split:
            gains += self._odds.split_charges[self._cases]
        return gains

    def _play_out(self, gains: Floats, hands: Sequence[Hand], can_pay: bool) -> _Results:
        """These gains by case, together with those of hands that are played for the most chips."""
        gains, chances = gains[None], _CERTAIN
        for hand in hands:
            if hand.stands(self._rules):
                gains = gains + self._stood(hand)
                continue
            finishes = self._odds.finishes[
                BASIC if can_pay else NO_DOUBLE, self._graph.node(hand), self._showing
            ]
            (possible,) = finishes.nonzero()
            gains = (gains[:, None] + self._endings.take(possible, 0)).reshape(-1, len(self._cases))
            chances = (chances[:, None] * finishes.take(possible)).ravel()
            if len(gains) > len(self._endings):
                gains, chances = _merged(gains, chances)
        return _Results(gains, chances)

    # The others

    def _possible_bets(self, seat: int) -> tuple[list[int], list[float]]:
        """A seat's bet as the others know it: the amounts that it may be, and their chances."""
        who, form = self._view.seats[seat], self._view.format
        if not who.secret or (seat == self._view.seat and not self._repliers):
            assert who.bet is not None
            return [who.bet], [1.0]
        guesses = secret_bets(self._view, seat, self._effort.reads_habits)
        return with_shares([max(form.min_bet, min(bet, who.stack // who.stakes)) for bet in guesses])

    def _replies(self, seat: int) -> bool:
        view = self._view
        return view.deciding and seat > view.seat and not view.seats[seat].hands[0].stands(self._rules)

    def _can_split(self, hand: Hand) -> bool:
        return not (hand.barred(Play.SPLIT, self._rules) or hand.stands(self._rules))

    def _chips(self, seat: int, bet: float | Floats, gains: Floats) -> Floats:
        who = self._view.seats[seat]
        if self._situation.question:  # A blackjack that is found now settles the hand as it was dealt.
            gains = np.where(self._found, self._stood(who.hands[0]) + self._extras(who.insured, False), gains)
        return chips_after(who.stack, bet * gains)

    def _after_split(self, seat: int, bet: float) -> _Results:
        who = self._view.seats[seat]
        halves = who.hands[0].split(self._rules)
        return self._play_out(self._extras(who.insured, True), halves, who.stack >= 4 * bet)

    def _basic_results(self, seat: int) -> _Results:
        """The chips of another seat, if it plays any hands that it has left for the most chips."""
        who, parts = self._view.seats[seat], []
        hand, extras = who.hands[0], self._extras(who.insured, len(who.hands) > 1)
        for bet, share in zip(*self._bets[seat], strict=True):
            can_pay = who.stack >= 2 * bet
            if seat < self._view.seat and not self._situation.question:
                gains, chances = sum(map(self._stood, who.hands), extras)[None], _CERTAIN
            elif can_pay and self._can_split(hand) and self._gains_by_splitting(hand):
                gains, chances = self._after_split(seat, bet)
            else:
                gains, chances = self._play_out(extras, [hand], can_pay)
            parts.append(_Results(self._chips(seat, bet, gains), share * chances))
        return _joined(parts)

    def _gains_by_splitting(self, hand: Hand) -> bool:
        values, node = self._odds.values[BASIC, :, self._showing], self._graph.node
        return bool(sum(values[node(half)] for half in hand.split(self._rules)) > values[node(hand)])

    def _sample(self, seat: int, results: _Results) -> Floats:
        """A seat's chips by case and sample, after any axis of the viewer's results."""
        if len(results.values) == 1:
            return results.values[0, :, None].repeat(self._effort.samples, axis=1)
        ways = pick(results.chances[..., None, None, :], self._numbers[seat])
        return results.values[ways, np.arange(len(self._cases))[:, None]]

    def _rest(self, without: int, replies: dict[int, _Results]) -> Floats:
        """The sampled chips of all but the viewer and one other."""
        chips = []
        for seat, results in self._basic.items():
            if seat == without:
                continue
            if seat in replies:
                chips.append(self._sample(seat, replies[seat])[:, None])
                continue
            if seat not in self._sampled:
                self._sampled[seat] = self._sample(seat, results)
            chips.append(self._sampled[seat])
        if not chips:
            return np.zeros((0, 1, 1))
        return np.array(np.broadcast_arrays(*chips) if replies.keys() - {without} else chips)

    def _worth_to(self, seat: int, chips: Floats, my_gains: Floats) -> Floats:
        """What each way for a later seat to end is worth to it, for each of the viewer's results.

        It expects the rest to play for the most chips, and has to guess at a secret bet of the viewer's.
        """
        bets, shares = self._bets[self._view.seat]
        (own, own_places), (gains, places) = _distinct_numbers(chips), _distinct_numbers(my_gains)
        mine = chips_after(self._view.me.stack, gains[:, None] * bets)
        table = self._outlook.chance(seat, own[:, None, None, None], mine[..., None], self._rest(seat, {}))
        table = np.array(shares) @ table
        cases = np.arange(len(self._cases)) % table.shape[-1]
        by_case = table[own_places[:, None], places, cases]
        worth: Floats = (
            by_case + _TIE_BREAK * chips[:, None] / self._view.format.max_bet
        ) @ self._played_cases
        return worth

    def _reply(self, seat: int, my_gains: Floats) -> _Results:
        """The chips of a later seat that plays for its own chance, after each of the viewer's results."""
        who, count, parts = self._view.seats[seat], len(self._endings), []
        hand, extras = who.hands[0], self._extras(who.insured, False)
        node, (bets, shares) = self._graph.node(hand), self._bets[seat]
        stakes = 2 + who.insured / float(self._rules.house.insurance_pays)
        chips = self._chips(seat, np.array(bets, float)[:, None, None], self._endings + extras)
        by_bet = self._worth_to(seat, chips.reshape(-1, len(self._cases)), my_gains)
        worth = by_bet.reshape(len(bets), count, -1).swapaxes(0, 1).reshape(count, -1)
        can_pay = np.array([who.stack >= stakes * bet for bet in bets])
        flags = can_pay.repeat(len(my_gains)), np.array([self._under_ace])
        values = self._graph.best_with_endings([node], worth, self._cards, *flags)[node]
        values = values.reshape(1 + count, len(bets), -1)
        for place, (bet, share) in enumerate(zip(bets, shares, strict=True)):
            value, chances = values[0, place], share * values[1:, place].T
            if self._can_split(hand) and (can_pay[place] or not hand.costs(Play.SPLIT, self._rules)):
                gains, split_chances = self._after_split(seat, bet)
                split_chips = self._chips(seat, bet, gains)
                splits = (split_chances @ self._worth_to(seat, split_chips, my_gains) > value)[:, None]
                parts.append(_Results(split_chips, share * split_chances * splits))
                chances = chances * ~splits
            parts.append(_Results(chips[place], chances))
        if self._effort.reads_habits:
            basic = self._basic[seat]
            parts = [_Results(part.values, _REPLIES_WELL * part.chances) for part in parts]
            keeps_to_basic = (1 - _REPLIES_WELL) * basic.chances[None]
            parts.append(_Results(basic.values, keeps_to_basic.repeat(len(my_gains), axis=0)))
        return _joined(parts)

    # The viewer

    def _chances_after(self, gains: Floats, cases: Floats) -> Floats:
        """The viewer's chance for each row of gains by case. `cases` gives the cases' weights."""
        view = self._view
        replies = {seat: self._reply(seat, gains) for seat in self._repliers}
        rival = replies.get(self._rival, self._basic[self._rival])
        mine = chips_after(view.me.stack, self._situation.wager * gains)[:, None]
        rest = self._rest(self._rival, replies)
        by_way = self._outlook.chance(view.seat, mine, rival.values, rest) @ cases
        chances: Floats = (by_way * rival.chances).sum(axis=-1)
        return chances

    def _solve(self, hand: Hand, later: Sequence[Hand], insured: bool, funds: int) -> tuple[Floats, Floats]:
        """The values of the nodes from this hand on, and of its endings, with these `later` hands to come."""
        if (hand, insured) not in self._solved:
            wager, earlier = self._situation.wager, self._view.me.hands[: self._view.hand]
            settled = sum(map(self._stood, earlier), self._extras(insured, bool(earlier or later)))
            if later:
                besides, chances = self._play_out(settled, later, funds >= 2 * wager)
                totals, places = _distinct_rows((self._endings[:, None] + besides).reshape(-1, len(settled)))
                by_total = self._chances_after(totals, self._played_cases)[places]
                by_ending = by_total.reshape(len(self._endings), -1) @ chances
            else:
                by_ending = self._chances_after(self._endings + settled, self._played_cases)
            worth = by_ending[:, None, None]
            flags = np.array([funds >= wager]), np.array([self._under_ace])
            values = self._graph.best([self._graph.node(hand)], worth, self._cards, *flags)
            self._solved[hand, insured] = values, worth
        return self._solved[hand, insured]

    def _played(self, play: Play, insured: bool, funds: int) -> float:
        """The chance after a play, leaving out the cases in which the dealer's blackjack is found first."""
        hand, *later = self._view.me.hands[self._view.hand :]
        if play is Play.SPLIT:
            first, second = hand.split(self._rules)
            if hand.costs(play, self._rules):
                funds -= self._situation.wager
            values, _ = self._solve(first, [second, *later], insured, funds)
            return float(values[self._graph.node(first)].item())
        if hand.blackjack:  # Its suits may earn more than its node knows.
            return self._settled(hand, insured, ~self._found)
        values, worth = self._solve(hand, later, insured, funds)
        return self._graph.after(hand, play, values, worth, self._cards)

    def _settled(self, hand: Hand, insured: bool, cases: Flags) -> float:
        gains = self._stood(hand) + self._extras(insured, False)
        return float(self._chances_after(gains[None], self._case_chances * cases).item())

    def chance(self, play: Play) -> float:
        situation, rules, hand = self._situation, self._rules, self._view.me.hands[self._view.hand]
        funds = situation.funds or 0
        if not situation.question:
            return self._played(play, self._view.me.insured, funds)
        if play is Play.SURRENDER:
            return self._settled(hand.after(play, rules), False, np.ones(len(self._cases), bool))
        insured = play is Play.INSURE
        if insured:
            funds -= rules.house.insurance_stake(situation.wager)
        plays = [
            each
            for each in situation.open_plays(rules)
            if funds >= situation.wager or not hand.costs(each, rules)
        ]
        played = max(self._played(each, insured, funds) for each in plays)
        return self._settled(hand, insured, self._found) + played


def _distinct_numbers(values: Floats) -> tuple[Floats, Ints]:
    """The different numbers in a small array, and which of them each is."""
    numbers = np.array(sorted(set(values.ravel().tolist())))
    return numbers, numbers.searchsorted(values)


def _distinct_rows(gains: Floats) -> tuple[Floats, Ints]:
    """The different rows, and which of them each row is. This is many times faster than NumPy's `unique`."""
    rounded = gains.round(9) + 0.0  # Adding zero gives -0.0 the same bytes as 0.0.
    rows = rounded.view(f"V{rounded[0].nbytes}").ravel().tolist()
    numbers = {row: number for number, row in enumerate(dict.fromkeys(rows))}
    distinct = np.frombuffer(b"".join(numbers)).reshape(len(numbers), -1)
    return distinct, np.array([numbers[row] for row in rows])


def _merged(gains: Floats, chances: Floats) -> _Results:
    distinct, places = _distinct_rows(gains)
    return _Results(distinct, np.bincount(places, chances).astype(float))


def _joined(parts: Sequence[_Results]) -> _Results:
    if len(parts) == 1:
        return parts[0]
    return _Results(
        np.concatenate([part.values for part in parts]),
        np.concatenate([part.chances for part in parts], axis=-1),
    )
