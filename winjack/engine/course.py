"""The course of a recorded round: the decisions that some seats met, and what they won.

A history has too many rounds to deal each at a `Table`, with its events, purses and checks. So the answers of
`Hand` are tabulated, as they are for the solver and the simulator, and a round is followed through them. Only
a plainly legal round is followed to its end. Any other goes to the table, which alone says what is wrong with
a record, and what a seat may do when money is short.
"""

from collections.abc import Callable, Container, Hashable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any, TypeVar

import winjack.engine.events as ev
from winjack.engine.cards import VALUES, Card
from winjack.engine.declaration import refuse_unknown
from winjack.engine.hand import Hand
from winjack.engine.record import Record
from winjack.engine.replay import check_suits, steps
from winjack.engine.rules import Outcome, Play, Rules
from winjack.engine.seat import PlayingSeat, dealers_hand
from winjack.engine.side_bets import Stakes
from winjack.engine.situation import EARLY_ANSWERS, INSURANCE_ANSWERS, SWITCH_ANSWERS, Situation
from winjack.engine.table import all_stakes, checked_bets
from winjack.errors import InputError

# A round is followed under these rules, besides those that only `Hand` reads. Others need the table.
SUPPORTED_RULES = {
    *("house.insurance_pays", "house.bonuses", "shoe.decks", "shoe.without_tens", "shoe.continuous"),
    *("player.split", "player.max_hands", "player.split_on", "player.free_bets", "player.switch"),
    *("player.surrender_against_ace", "player.early_surrender", "dealer.hard_stand", "dealer.soft_stand"),
    *("dealer.peek", "dealer.always_draws", "dealer.show_hole_card", "dealer.hole_card_exceptions"),
    *("dealer.pushes_on_22", "dealer.blackjack_takes"),
}
K = TypeVar("K")
V = TypeVar("V")
_SETTLED = ev.HandSettled, ev.InsuranceSettled, ev.SideBetSettled
_fields_of = attrgetter(*Situation.__dataclass_fields__)
# Python 3.11 is slow to look up an enum's member.
_STAND, _HIT, _SPLIT, _SURRENDER = Play.STAND, Play.HIT, Play.SPLIT, Play.SURRENDER


@dataclass(slots=True)
class Choice:
    """A decision among several plays. Its `Situation` is slow to make, and most decisions need none."""

    fields: tuple[Any, ...]  # These are the situation's.
    drawn: int  # This many of the record's cards had been dealt, the hole card among them.
    # This is equal for hands that have the same total, size, stakes and plays against the same values of the
    # dealer's, with money for any play. It is None at a question, and where it has not been worked out.
    kind: Hashable = field(default=None, compare=False)

    def situation(self) -> Situation:
        return Situation(*self.fields)


@dataclass(slots=True)
class Course:
    """A round as some of its seats met it."""

    choices: dict[int, Choice]  # by the decision's index among the record's plays
    net: int  # This includes insurance and side bets.
    side_bets: list[ev.SideBetSettled]
    hands: list[list[Card]]
    outcomes: list[Outcome]
    dealer: list[Card]  # The hole card comes first.


def _owed(record: Record, gain: int) -> int:
    """Nobody loses more than the bankroll, whatever the payoffs."""
    return gain if record.bankroll is None else max(gain, -record.bankroll)


def course_at_the_table(record: Record, seats: Container[int]) -> Course:
    """What `Courses.of` answers, worked out the long way."""
    choices, happened = {}, list[ev.Event]()
    for number, (table, events) in enumerate(steps(record)):
        happened += events
        if (turn := table.turn) and turn[0] in seats and len((situation := table.situation()).plays) > 1:
            drawn = len(ev.cards_shown(happened)) + (situation.hole is None)
            choices[number] = Choice(_fields_of(situation), drawn)
    settled = [event for event in happened if isinstance(event, _SETTLED) and event.seat in seats]
    return Course(
        choices,
        _owed(record, sum(event.gain for event in settled)),
        [event for event in settled if isinstance(event, ev.SideBetSettled)],
        [list(cards) for seat, hands in enumerate(table.cards) if seat in seats for cards in hands],
        [event.outcome for event in settled if isinstance(event, ev.HandSettled)],
        list(table.dealer_shows),
    )


def _items(stakes: Stakes) -> tuple[tuple[str, int], ...]:
    return tuple(stakes.items())


class _Unusual(Exception):
    """The round must go to the table."""


class _Answers(dict[K, V]):
    """Works out each answer when it is first asked for. Looking one up again calls no Python code."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, question: K) -> V:
        return self.setdefault(question, self._work_out(question))


class _State:
    """A hand, with those of its answers that have been asked for so far."""

    __slots__ = ("_courses", "after", "hand", "kind", "live", "plays", "settlements", "taking")

    def __init__(self, courses: "Courses", hand: Hand) -> None:
        self._courses, self.hand, self.live = courses, hand, hand.live(courses.rules)
        self.kind = hand.points, hand.soft, hand.size, hand.doubled, hand.free
        self.taking = _Answers(self._take)
        self.after = _Answers(self._after)
        self.plays = _Answers(self._plays)
        self.settlements = _Answers(partial(hand.settle, courses.rules))

    def _take(self, card: Card) -> "_State":
        if card.suit and not self._courses.by_suit:
            return self.taking[Card(card.rank)]
        return self._courses.state(self.hand.take(card))

    def _after(self, play: Play) -> "_State":
        return self._courses.state(self.hand.after(play, self._courses.rules))

    def _plays(self, hands_and_ace: tuple[int, bool]) -> tuple[Play, ...]:
        """Its plays at a seat of so many hands, under an ace or not. It has none if it stands unasked."""
        hand, rules = self.hand, self._courses.rules
        plays = hand.plays(rules, *hands_and_ace)
        return (
            () if hand.stands(rules) or (hand.asked_only_for_a_choice(rules) and len(plays) == 1) else plays
        )


class _Seat:
    __slots__ = ("bet", "cards", "first_two", "insurance", "number", "states")

    def __init__(self, number: int, bet: int, first_two: tuple[Card, Card], state: _State) -> None:
        self.number, self.bet, self.first_two, self.insurance = number, bet, first_two, 0
        self.states, self.cards = [state], [[*first_two]]

    def at_the_table(self) -> PlayingSeat:
        hands = [state.hand for state in self.states]
        return PlayingSeat(self.number, self.bet, {}, hands, self.cards, self.first_two, self.insurance)


class Courses:
    """Follows the rounds that were played under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.by_suit = rules, rules.house.depends_on_suits
        self._states: dict[Hand, _State] = {}
        self.no_cards = self.state(Hand())
        self.checked_bets = lru_cache(maxsize=256)(partial(checked_bets, rules))
        self.checked_stakes = lru_cache(maxsize=256)(
            lambda bets, *stakes: rules.side_bets.checked_stakes(tuple(map(dict, stakes)), bets)
        )
        self.gain = lru_cache(maxsize=1024)(lambda settlement, bet: settlement.gain(rules.house, bet))
        self.openings = _Answers(self._opening)
        try:
            refuse_unknown(rules, SUPPORTED_RULES, "a course")
            self._supported = True
        except InputError:
            self._supported = False

    def of(self, record: Record, seats: Container[int]) -> Course:
        """`seats` are counted from 0. A record that cannot be played raises InputError."""
        if self._supported:
            try:
                return _Round(self, record, seats).course()
            # The cards or the plays may run out.
            except (_Unusual, InputError, IndexError):
                pass
        return course_at_the_table(record, seats)

    def state(self, hand: Hand) -> _State:
        if not self.by_suit:
            hand = hand._replace(cards=tuple([Card(card.rank) for card in hand.cards]))
        hand = hand.without_unused_cards(self.rules)
        return self._states.get(hand) or self._states.setdefault(hand, _State(self, hand))

    def _opening(self, up: Card) -> tuple[bool, bool, bool, bool]:
        """Whether this card exposes the hole card, brings up each question, and shows a blackjack early."""
        rules, dealer = self.rules, self.rules.dealer
        return (
            dealer.exposes_hole(up),
            rules.surrenders_early(up),
            dealer.insurable(up),
            dealer.finds_blackjack(up),
        )


class _Round:
    """One round on its way through the steps that `Table` takes, in the same order."""

    def __init__(self, courses: Courses, record: Record, mine: Container[int]) -> None:
        self._courses, self._rules, self._record, self._mine = courses, courses.rules, record, mine
        cards, bets, taking = record.cards, courses.checked_bets(record.bets), courses.no_cards.taking
        self._sides = record.side_bets and courses.checked_stakes(bets, *map(_items, record.side_bets))
        if self._sides or courses.by_suit:
            check_suits(record)
        seats = len(bets)
        self._hole, self._up = cards[seats], cards[2 * seats + 1]
        self._dealt = taking[self._hole].taking[self._up]  # These are the dealer's first two cards.
        self._seats = []
        for number, bet in enumerate(bets):
            first, second = two = cards[number], cards[seats + 1 + number]
            self._seats.append(_Seat(number, bet, two, taking[first].taking[second]))
        self._drawn, self._played = 2 * seats + 2, 0
        self._choices: dict[int, Choice] = {}
        self._funds = record.bankroll
        self._stake(all_stakes(bets, self._sides) if self._sides else sum(bets))

    def _stake(self, amount: int) -> None:
        """What is left must cover any play of any seat, since money is not looked at anywhere else."""
        if self._funds is not None:
            self._funds -= amount
            if self._funds < max(self._record.bets):
                raise _Unusual

    def course(self) -> Course:
        self._exposed, early, insurable, finds_blackjack = self._courses.openings[self._up]
        up = VALUES[self._up.rank]
        self._shows = (up, self._hole.value) if self._exposed else up
        if early:
            self._offer_early_surrender()
        if insurable:
            self._offer_insurance()
        if not (finds_blackjack and self._dealt.hand.blackjack):
            if self._rules.player.switch:
                self._offer_switch()
            for seat in self._seats:
                self._play(seat)
        return self._settle(self._dealers_cards())

    def _ask(
        self, seat: _Seat, at: int, plays: tuple[Play, ...], other: _Seat | None = None, question: bool = True
    ) -> Play:
        number = self._played
        self._played += 1
        if (play := self._record.plays[number]) not in plays:
            raise _Unusual
        if seat.number in self._mine and len(plays) > 1:
            hand, hole = seat.states[at].hand, self._hole if self._exposed else None
            beside = other.first_two if other else ()
            fields = (
                tuple(seat.cards[at]), self._up, hole, plays, seat.bet, hand.from_split, len(seat.states),
                None, self._funds, hand.doubled, hand.free, hand.switched, beside, None,
            )  # fmt: skip
            kind = None if question else (seat.states[at].kind, self._shows, plays)
            self._choices[number] = Choice(fields, self._drawn, kind)
        return play

    def _partner(self, seat: _Seat) -> _Seat | None:
        if not self._rules.player.switch:
            return None
        other = self._seats[seat.number ^ 1]
        return None if seat.states[0].hand.surrendered or other.states[0].hand.surrendered else other

    def _offer_early_surrender(self) -> None:
        for seat in self._seats:
            hand = seat.states[0].hand
            if not hand.blackjack and self._ask(seat, 0, EARLY_ANSWERS, self._partner(seat)) is _SURRENDER:
                seat.states[0] = seat.states[0].after[_SURRENDER]

    def _offer_insurance(self) -> None:
        for seat in self._seats:
            stake = self._rules.house.insurance_stake(seat.bet)
            if stake > seat.bet:
                raise _Unusual
            asked = stake and not seat.states[0].hand.surrendered
            if asked and self._ask(seat, 0, INSURANCE_ANSWERS) is Play.INSURE:
                seat.insurance = stake
                self._stake(stake)

    def _offer_switch(self) -> None:
        for seat in self._seats[::2]:
            if (other := self._partner(seat)) and self._ask(seat, 0, SWITCH_ANSWERS, other) is Play.SWITCH:
                pair = seat.at_the_table(), other.at_the_table()
                pair[0].switch(pair[1])
                seat.states, other.states = ([self._courses.state(each.hands[0])] for each in pair)

    def _deal(self, seat: _Seat, at: int) -> None:
        card = self._record.cards[self._drawn]
        self._drawn += 1
        seat.cards[at].append(card)
        seat.states[at] = seat.states[at].taking[card]

    def _play(self, seat: _Seat) -> None:
        courses, rules, states, under_ace, at = (
            self._courses,
            self._rules,
            seat.states,
            self._up.rank == "A",
            0,
        )
        while at < len(states):
            state = states[at]
            plays = state.plays[len(states), under_ace]
            if not plays or (play := self._ask(seat, at, plays, None, False)) is _STAND:
                at += 1
            elif play is _HIT:
                self._deal(seat, at)
            else:
                self._stake(seat.bet * state.hand.costs(play, rules))
                if play is _SPLIT:
                    states[at : at + 1] = map(courses.state, state.hand.split(rules))
                    seat.cards.insert(at + 1, [seat.cards[at].pop()])
                    self._deal(seat, at)
                    self._deal(seat, at + 1)
                else:
                    states[at] = state.after[play]
                    if play is not _SURRENDER:
                        self._deal(seat, at)

    def _dealers_cards(self) -> list[Card]:
        dealer, cards, rules = [self._hole, self._up], self._record.cards, self._rules.dealer
        if (
            rules.always_draws
            or any(state.live for seat in self._seats for state in seat.states)
            or any("bust" in stakes for stakes in self._sides)
        ):
            state = self._dealt
            while rules.hits(state.hand.points, state.hand.soft):
                dealer.append(card := cards[self._drawn])
                state = state.taking[card]
                self._drawn += 1
        if self._drawn < len(cards) or self._played < len(self._record.plays):
            raise _Unusual
        return dealer

    def _settle(self, cards: list[Card]) -> Course:
        rules, dealer = self._rules, dealers_hand(self._rules, cards)
        net, sides, hands, outcomes = 0, [], [], []
        for seat in self._seats:
            if seat.number not in self._mine:
                continue
            hands += seat.cards
            if len(seat.states) == 1:
                settlement = seat.states[0].settlements[dealer]
                net += self._courses.gain(settlement, seat.bet)
                outcomes.append(settlement.outcome)
            else:
                for settled in seat.at_the_table().settle_hands(rules, dealer):
                    net += settled.gain
                    outcomes.append(settled.outcome)
            if seat.insurance:
                net += seat.at_the_table().settle_insurance(rules, dealer.blackjack).gain
            if self._sides:
                staked = PlayingSeat(seat.number, seat.bet, self._sides[seat.number], [], [], seat.first_two)
                for side in staked.settle_side_bets(rules, cards):
                    sides.append(side)
                    net += side.gain
        return Course(self._choices, _owed(self._record, net), sides, hands, outcomes, cards)


courses_for = lru_cache(maxsize=16)(Courses)
