"""The chance of winning the tournament after a bet, if the others reply well and the hands are played for it.

The viewer and their *main rival* are solved against each other: a rival who is still to bet tries several
replies and takes the best, and then both hands are played for the best chance. The rest bet by a rule of
thumb, and their results are sampled. In the last round the Hint does more: see `_among_several`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver.draws import Flags, Floats
from winjack.analysis.tournament import duel
from winjack.analysis.tournament.candidates import rivals_by_importance, sensible_bets, sensible_replies
from winjack.analysis.tournament.habits import skill, usual_bet
from winjack.analysis.tournament.odds import BASIC, NO_DOUBLE, WIN_TWO_BETS, RoundOdds, odds_for
from winjack.analysis.tournament.outlook import Outlook
from winjack.analysis.tournament.samples import pick, samples
from winjack.analysis.tournament.view import EntrantView

# Before an elimination, the Hint solves only so many replies: those that the quick estimate likes best.
_REPLIES_SOLVED = 3
_RIVALS_SOLVED = 3  # In the last round, the Hint solves the viewer's hand against so many rivals.
_SECRET_CHOICES = 4  # A secret bet is drawn from so many, which need not all differ.
_QUANTILES = (np.arange(_SECRET_CHOICES) + 0.5) / _SECRET_CHOICES
_MIXING_STEPS = 12
_MIXING_SOFTNESS = 0.02  # A bet that is worse by this share of the best chance is chosen 1/e times as often.


class Effort(NamedTuple):
    """How an estimate is made."""

    samples: int  # The others' results are sampled so many times for each end of the dealer's.
    repliers: int  # So many of the nearest rivals reply to the viewer's hand, if they play after it.
    exact_play: bool  # The two hands that matter most are solved card by card.
    reads_habits: bool  # Otherwise everybody is expected to reply well, whatever they have done so far.


_REPLY_EFFORT = Effort(samples=16, repliers=0, exact_play=False, reads_habits=False)


def bet_chances(view: EntrantView, bets: Sequence[int], secret: bool, effort: Effort) -> list[float]:
    """The viewer's chance after each of these bets."""
    if not (effort.exact_play and view.for_the_title and len(view.seats) > 2):
        found = _Betting(view, bets, secret, effort).chances()
    elif secret or view.seat == len(view.seats) - 1:  # Nobody's bet depends on the viewer's.
        found = _among_several(_after_all_bets(view, bets[0], secret), bets, effort)
    else:
        found = np.concatenate(
            [_among_several(_after_all_bets(view, bet, False), [bet], effort) for bet in bets]
        )
    chances: list[float] = found.tolist()
    return chances


def _after_all_bets(view: EntrantView, bet: int, secret: bool) -> EntrantView:
    """The last round's table once the viewer has bet, and each later seat has replied as a champion would."""
    seats = list(view.seats)
    for seat in range(view.seat, len(seats)):
        if seat > view.seat:
            secret = seats[seat].has_secret
        if seat > view.seat and not secret:
            theirs = replace(view, seats=tuple(seats), seat=seat)
            options = sensible_bets(theirs, seat)[::-1]
            bet = options[int(_Betting(theirs, options, False, _REPLY_EFFORT).chances().argmax())]
        seats[seat] = seats[seat]._replace(bet=None if secret else bet, secret=secret)
    return replace(view, seats=tuple(seats))


def _among_several(view: EntrantView, bets: Sequence[int], effort: Effort) -> Floats:
    """The viewer's chance in a last round with several rivals, all of whom have bet.

    Three hands or more take too long to solve together, so the viewer's is solved against each of the leading
    rivals in turn. Each answer flatters the viewer, since the rest play without looking at the other hands.
    The lowest is therefore the nearest to the truth.
    """
    rivals = rivals_by_importance(view)[:_RIVALS_SOLVED]
    lowest: Floats = np.min(
        [_Betting(view, bets, view.me.secret, effort, each).chances() for each in rivals], axis=0
    )
    return lowest


def secret_bets(view: EntrantView, seat: int, reads_habits: bool) -> tuple[int, ...]:
    """The amounts, all as likely, among which a good player in this seat chooses a secret bet.

    They follow from what everybody could see at that seat's turn. So the champion draws its own secret bet
    from them, and they are also what it expects of somebody else's.
    """
    return _secret_bets(view.before_bet(seat), reads_habits)


@lru_cache(maxsize=1024)
def _secret_bets(view: EntrantView, reads_habits: bool) -> tuple[int, ...]:
    if not view.deciding:
        return (usual_bet(view.me, view.format),)
    bets = sensible_bets(view, view.seat)
    effort = Effort(8 if view.for_the_title else 2, repliers=0, exact_play=False, reads_habits=reads_habits)
    shares = _Betting(view, bets, True, effort).mixed_strategy()
    return _quantiles(bets, shares)


def _quantiles(bets: Sequence[int], shares: Floats) -> tuple[int, ...]:
    """A few bets that stand for a whole mixed strategy."""
    return tuple(bets[place] for place in pick(shares, _QUANTILES).tolist())


def with_shares(guesses: Sequence[int]) -> tuple[list[int], list[float]]:
    """The different amounts among some guesses at a bet, and the share of the guesses that each has."""
    amounts = sorted(set(guesses))
    return amounts, [guesses.count(each) / len(guesses) for each in amounts]


def _soft_best(chances: Floats) -> Floats:
    """Shares that favour the best of these chances, and give something to those that are nearly as good."""
    weights: Floats = np.exp((chances / max(*chances.tolist(), 1e-9) - 1) / _MIXING_SOFTNESS)
    return weights / float(weights.sum())


class _Betting:
    """Some bets of the viewer's against the main rival. Arrays begin with an axis for each one's bet."""

    def __init__(
        self, view: EntrantView, bets: Sequence[int], secret: bool, effort: Effort, rival: int | None = None
    ) -> None:
        self._view, self._secret, self._effort = view, secret, effort
        self._odds, self._outlook = odds_for(view.rules), Outlook(view, effort.reads_habits)
        self._bets = np.array(bets, float)[:, None]
        self._rival_seat = rivals_by_importance(view)[0] if rival is None else rival
        self._rival = view.seats[self._rival_seat]
        self._skill = skill(self._rival, view.format) if effort.reads_habits else 1.0
        self._rest = self._sample_the_rest()

    def chances(self) -> Floats:
        rival = self._rival
        if rival.bet is not None:
            known: Floats = self._against(np.array([[rival.bet]], float))[0, :, 0]
            return known
        if rival.secret:
            guesses = secret_bets(self._view, self._rival_seat, self._effort.reads_habits)
            return self._against_any_of(guesses)
        if self._secret:
            replies, _, shares = self._equilibrium()
            return self._against_any_of(_quantiles(replies, shares))
        return self._against_the_best_reply()

    def mixed_strategy(self) -> Floats:
        """How often to make each bet in secret."""
        if self._rival_seat > self._view.seat:
            return self._equilibrium()[1]
        return _soft_best(self.chances())

    def _with_habit(self, replies: Floats) -> Floats:
        """A last column is added for the rival's usual bet, if they may be one who keeps to it."""
        if self._skill == 1:
            return replies
        usual = np.full((len(replies), 1), usual_bet(self._rival, self._view.format))
        return np.concatenate([replies, usual], axis=1)

    def _blend(self, if_skilled: Floats, by_reply: Floats) -> Floats:
        """The last column of `by_reply` is for the usual bet."""
        blended: Floats = self._skill * if_skilled + (1 - self._skill) * by_reply[:, -1]
        return blended

    def _against_any_of(self, guesses: Sequence[int]) -> Floats:
        replies, shares = with_shares(guesses)
        mine = self._against(self._with_habit(np.array([replies], float)))[0]
        return self._blend(mine[:, : len(replies)] @ shares, mine)

    def _against_the_best_reply(self) -> Floats:
        replies, rows = sensible_replies(self._view, self._rival_seat, self._bets), np.arange(len(self._bets))
        if self._effort.exact_play and self._view.deciding and len(self._rest):
            theirs = self._values(replies, duel.estimated)[1]
            # Replies that are worth the same most likely come to the same, so only one of them is solved.
            order = np.argsort(-theirs, axis=1, kind="stable")
            repeats = np.diff(np.take_along_axis(theirs, order, 1), axis=1, prepend=2) > -1e-9
            order = np.take_along_axis(order, np.argsort(repeats, axis=1, kind="stable"), 1)
            replies = np.take_along_axis(replies, order[:, :_REPLIES_SOLVED], 1)
        mine, theirs = self._against(self._with_habit(replies))
        return self._blend(mine[rows, theirs[:, : replies.shape[1]].argmax(axis=1)], mine)

    def _equilibrium(self) -> tuple[list[int], Floats, Floats]:
        """The rival's bets, and how often each of the two should make each bet when neither sees the other's.

        This is fictitious play: in turn, each replies to the average of all that the other has done so far.
        """
        replies = sensible_bets(self._view, self._rival_seat)
        mine, theirs = self._values(self._with_habit(np.array([replies], float)), duel.estimated)
        habit = (1 - self._skill) * mine[:, -1]
        mine, theirs = self._skill * mine[:, : len(replies)], theirs[:, : len(replies)]
        my_shares, their_shares = np.full(len(mine), 1 / len(mine)), np.full(len(replies), 1 / len(replies))
        for step in range(_MIXING_STEPS):
            rate = 2 / (step + 2)  # Later steps weigh more, so that the arbitrary start is soon forgotten.
            their_shares += rate * (_soft_best(my_shares.dot(theirs)) - their_shares)
            my_shares += rate * (_soft_best(mine.dot(their_shares) + habit) - my_shares)
        return replies, my_shares, their_shares

    def _against(self, replies: Floats) -> Floats:
        exact = self._effort.exact_play and self._view.deciding
        return self._values(replies, duel.solved if exact else duel.estimated)

    def _values(self, replies: Floats, play: Callable[[RoundOdds, Floats, Flags], Floats]) -> Floats:
        """The viewer's chance and the rival's, for each bet and reply."""
        view, gains, rival = self._view, self._odds.gains, self._rival
        # The further axes are the viewer's gain, the rival's gain and the dealer's end.
        mine = chips_after(view.me.stack, self._bets[..., None] * gains)[..., None, None]
        theirs = chips_after(rival.stack, replies[..., None] * gains)[..., None, :, None]
        my_chance = self._outlook.chance(view.seat, mine, theirs, self._rest)
        if len(self._rest):
            their_chance = self._outlook.chance(self._rival_seat, theirs, mine, self._rest)
        else:
            their_chance = 1 - my_chance
        shape = my_chance.shape[:2]
        chances = np.array([my_chance, their_chance]).reshape(2, -1, *my_chance.shape[2:])
        can_pay = np.empty((2, *shape), bool)
        can_pay[0], can_pay[1] = 2 * self._bets <= view.me.stack, 2 * replies <= rival.stack
        can_pay = can_pay.reshape(2, -1)
        if view.seat < self._rival_seat:
            return play(self._odds, chances, can_pay).reshape(2, *shape)
        return play(self._odds, chances[::-1].swapaxes(2, 3), can_pay[::-1])[::-1].reshape(2, *shape)

    def _sample_the_rest(self) -> Floats:
        """Everybody else's chips after the round, in the shape that `Outlook.chance` takes."""
        view, form = self._view, self._view.format
        seats = [seat for seat in range(len(view.seats)) if seat not in (view.seat, self._rival_seat)]
        if not seats:
            return np.zeros((0, 1, 1))
        # Until it is known, a bet is expected to be half of the most that it could be.
        bets: list[Floats] = [
            np.array(who.bet or min(who.stack, form.max_bet) / 2, float) for who in view.seats
        ]
        if not self._secret:
            bets[view.seat] = self._bets[..., None, None, None, None]
        for seat in seats:
            if view.seats[seat].bet is None:
                bets[seat] = self._likely_bet(seat, bets)
        chips = [chips_after(view.seats[seat].stack, bets[seat] * self._gains(seat, bets)) for seat in seats]
        return np.array(np.broadcast_arrays(*chips))

    def _likely_bet(self, seat: int, bets: Sequence[Floats]) -> Floats:
        """Enough to be ahead if everybody wins, or at times the minimum, if that is ahead when all lose."""
        view, form, who = self._view, self._view.format, self._view.seats[seat]
        numbers = samples(len(self._odds.graph.ends), self._effort.samples)
        bet: Floats = np.array(form.min_bet, float)
        if who.secret:
            guesses = np.array(secret_bets(view, seat, self._effort.reads_habits), float)
            bet = guesses[(numbers.bet[seat] * len(guesses)).astype(int)]
        elif view.deciding:
            bet = _to_beat(view, seat, bets, 1) - who.stack + 1
            # In the last round, a larger stack that bets later can stay ahead of any small bet.
            if not (view.for_the_title and any(later.stack > who.stack for later in view.seats[seat + 1 :])):
                stays_low = who.stack - form.min_bet > _to_beat(view, seat, bets, -1)
                bet = np.where(stays_low & (numbers.bet[seat] > 0.5), 0, bet)
            bet = bet.clip(form.min_bet, min(form.max_bet, who.stack))
        if self._effort.reads_habits and (chance := skill(who, form)) < 1:
            bet = np.where(numbers.skill[seat] < chance, bet, usual_bet(who, form))
        return bet

    def _gains(self, seat: int, bets: Sequence[Floats]) -> Floats:
        """What a seat gains in opening bets. It plays for the most chips, unless only a double will do."""
        view, gains = self._view, self._odds.sampled_gains(self._effort.samples)[:, seat]
        stack, bet, gain = view.seats[seat].stack, bets[seat], gains[BASIC]
        if view.for_the_title:
            needed = _to_beat(view, seat, bets, 1) - stack
            ahead_if_all_lose = stack - bet > _to_beat(view, seat, bets, -1)
            gain = np.where((bet <= needed) & (needed < 2 * bet), gains[WIN_TWO_BETS], gain)
            gain = np.where(ahead_if_all_lose, gains[NO_DOUBLE], gain)
        affordable: Floats = np.where(2 * bet > stack, gains[NO_DOUBLE], gain)
        return affordable


def _to_beat(view: EntrantView, seat: int, bets: Sequence[Floats], gain: int) -> Floats:
    """The chips that a seat must have more than, if each of the others gains so many bets.

    To take the title is to be ahead of all the others, and to stay in is to be ahead of one.
    """
    chips = (who.stack + gain * bets[other] for other, who in enumerate(view.seats) if other != seat)
    mark: Floats = reduce(np.maximum if view.for_the_title else np.minimum, chips)
    return mark


def chips_after(stack: int, gain: Floats) -> Floats:
    """The house keeps any fraction of a chip, and nobody loses more than they have."""
    chips: Floats = np.maximum(stack + np.floor(gain + 1e-6), 0)
    return chips
