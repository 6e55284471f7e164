"""The course of a recorded round: the decisions that some seats met, and what they won.

A history has too many rounds to deal each at a `Table`, with its events and purses, so its rounds are put
through a bare `Round`. Only a faulty record goes to the table, which says what is wrong with it.
"""

from collections.abc import Container, Hashable
from dataclasses import dataclass
from functools import lru_cache, partial
from operator import length_hint
from typing import Any

import winjack.engine.events as ev
from winjack.engine.cards import VALUES, Card
from winjack.engine.hand_states import hand_states
from winjack.engine.record import Record
from winjack.engine.replay import check_suits, replay
from winjack.engine.round import Phase, Round
from winjack.engine.rules import Outcome, Play, Rules
from winjack.engine.seat import Account, PlayingSeat, covers
from winjack.engine.situation import Situation
from winjack.engine.table import all_stakes, checked_bets

_PLAY, _SETTLE = Phase.PLAY, Phase.SETTLE  # Python 3.11 is slow to look up an enum's member.


@dataclass(slots=True)
class Choice:
    """A decision among several plays. Its `Situation` is slow to make, and most decisions need none."""

    fields: tuple[Any, ...]  # These are the situation's.
    drawn: int  # This many of the record's cards had been dealt, the hole card among them.
    # This is equal for hands that have the same total, size, stakes and plays against the same values of the
    # dealer's. It is None at a question, and where the player could not have put up the bet again.
    kind: Hashable

    def situation(self) -> Situation:
        return Situation(*self.fields)


@dataclass(slots=True)
class Course:
    """A round as some of its seats met it."""

    choices: dict[int, Choice]  # The key is the decision's index among the record's plays.
    net: int  # This includes insurance and side bets.
    seats: list[PlayingSeat]
    dealer: list[Card]  # The hole card comes first.

    @property
    def side_bets(self) -> list[ev.SideBetSettled]:
        return [side_bet for seat in self.seats for side_bet in seat.settled_side_bets]

    @property
    def hands(self) -> list[list[Card]]:
        return [cards for seat in self.seats for cards in seat.cards]

    @property
    def outcomes(self) -> list[Outcome]:
        return [hand.outcome for seat in self.seats for hand in seat.settled_hands]


class Courses:
    """Follows the rounds that were played under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self._states = hand_states(rules)
        self._checked_bets = lru_cache(maxsize=256)(partial(checked_bets, rules))
        self._checked_stakes = lru_cache(maxsize=256)(
            lambda bets, *stakes: rules.side_bets.checked_stakes(tuple(map(dict, stakes)), bets)
        )

    def of(self, record: Record, seats: Container[int]) -> Course:
        """`seats` are counted from 0. A record that cannot be played raises InputError."""
        try:
            return self._follow(record, seats)
        except (ValueError, StopIteration):  # Something is not legal, or the cards have run out.
            replay(record)
            raise

    def _follow(self, record: Record, mine: Container[int]) -> Course:
        bets, cards, sides = self._checked_bets(record.bets), iter(record.cards), record.side_bets
        if sides or self._states.by_suit:
            sides = self._checked_stakes(bets, *(tuple(stakes.items()) for stakes in sides))
            check_suits(record)
        account = Account(record.bankroll, all_stakes(bets, sides) if sides else sum(bets))
        round_ = Round(self._states, bets, sides, (account,), cards.__next__)
        round_.begin()
        choices, dealt = {}, len(record.cards)
        for number, play in enumerate(record.plays):
            funds = account.worth
            plays = () if round_.phase is _SETTLE else round_.legal_plays(funds)
            if round_.seat in mine and len(plays) > 1:
                drawn = dealt - length_hint(cards)
                choices[number] = Choice(
                    round_.situation_fields(plays, funds), drawn, _kind(round_, plays, funds)
                )
            round_.play(plays[plays.index(play)])
        if round_.phase is not _SETTLE or length_hint(cards) or not covers(account.bankroll, account.opening):
            raise ValueError("The record is not of one whole round.")
        seats, gain = [], 0
        for seat in round_.seats:
            if seat.number in mine:
                seats.append(seat)
                gain += seat.gain
        return Course(choices, account.net(gain), seats, round_.dealer)


def _kind(round_: Round, plays: tuple[Play, ...], funds: int | None) -> Hashable:
    seat = round_.seats[round_.seat]
    if round_.phase is not _PLAY or not covers(funds, seat.bet):
        return None
    hole = VALUES[round_.dealer[0].rank] if round_.hole_shows else 0
    return seat.states[round_.hand].likeness, round_.up.value, hole, plays


courses_for = lru_cache(maxsize=16)(Courses)
