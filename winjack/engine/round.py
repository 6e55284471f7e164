"""The order of one round, from the deal to the last payment. The table and the history both follow it."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any

import winjack.engine.events as ev
from winjack.engine.cards import Card
from winjack.engine.hand_states import HandStates, UpCard
from winjack.engine.rules import Play
from winjack.engine.seat import Account, PlayingSeat, covers, dealers_hand
from winjack.engine.side_bets import Stakes
from winjack.engine.situation import EARLY_ANSWERS, INSURANCE_ANSWERS, SWITCH_ANSWERS


class Phase(StrEnum):
    """What the table is waiting for.

    The shuffle and the dealer's turn need no decision, so they have no phase.
    """

    CUT = "cut"
    BET = "bet"
    INSURANCE = "insurance"
    PLAY = "play"
    SETTLE = "settle"
    EARLY_SURRENDER = "early_surrender"
    SWITCH = "switch"


ANSWERS = {
    Phase.EARLY_SURRENDER: EARLY_ANSWERS,
    Phase.INSURANCE: INSURANCE_ANSWERS,
    Phase.SWITCH: SWITCH_ANSWERS,
}
# Python 3.11 is slow to look up an enum's member, and these are compared at every decision.
_PLAY, _INSURANCE, _SETTLE = Phase.PLAY, Phase.INSURANCE, Phase.SETTLE
_STAND, _HIT, _DOUBLE, _SPLIT, _INSURE = Play.STAND, Play.HIT, Play.DOUBLE, Play.SPLIT, Play.INSURE


class Round:
    """It trusts its caller to make only legal bets and plays, and it touches no purse.

    `draw` gives the next card. `tell` is given each event; without it, a round is several times as quick.
    """

    up: UpCard  # This is set by the deal.

    def __init__(
        self,
        states: HandStates,
        bets: Sequence[int],
        side_bets: Sequence[Stakes],
        accounts: Sequence[Account],
        draw: Callable[[], Card],
        tell: Callable[[ev.Event], None] | None = None,
    ) -> None:
        """There is one account for the whole table, or one for each seat."""
        self.rules, self._states, self._draw, self._tell = states.rules, states, draw, tell
        self.seats: list[PlayingSeat] = []
        for number, bet in enumerate(bets):
            stakes, account = side_bets[number] if side_bets else {}, accounts[number % len(accounts)]
            self.seats.append(PlayingSeat(states, number, bet, stakes, account))
        self.dealer: list[Card] = []  # The hole card comes first.
        self._dealers_state = states.no_cards
        self.hole_shows = False
        self.phase = _PLAY
        self.seat = self.hand = 0  # These say whose turn it is.

    # The decision that is to be made

    def legal_plays(self, funds: int | None) -> tuple[Play, ...]:
        """The plays or answers for someone who can spend so much."""
        seat = self.seats[self.seat]
        if self.phase is _PLAY:
            plays = seat.states[self.hand].plays[len(seat.states), self.up.ace]
            if covers(funds, seat.bet):
                return plays
        else:
            plays = ANSWERS[self.phase]
        return self._affordable(plays, funds)

    def _affordable(self, plays: tuple[Play, ...], funds: int | None) -> tuple[Play, ...]:
        return tuple([play for play in plays if covers(funds, self.stake_for(play))])

    def stake_for(self, play: Play) -> int:
        seat = self.seats[self.seat]
        if play is _INSURE:
            return self.rules.house.insurance_stake(seat.bet)
        return seat.bet if seat.states[self.hand].hand.costs(play, self.rules) else 0

    def situation_fields(
        self,
        plays: tuple[Play, ...],
        funds: int | None,
        unseen: tuple[int, ...] | None = None,
        unseen_cards: tuple[float, ...] | None = None,
    ) -> tuple[Any, ...]:
        """The arguments for a `Situation`, which is slow to make and often not needed."""
        seat = self.seats[self.seat]
        hand, hole = seat.states[self.hand].hand, self.dealer[0] if self.hole_shows else None
        may_switch = self.phase is not _PLAY and self.phase is not _INSURANCE
        other = self._partner(self.seat) if may_switch else None
        return (
            tuple(seat.cards[self.hand]), self.dealer[1], hole, plays, seat.bet, hand.from_split,
            len(seat.states), unseen, funds, hand.doubled, hand.free, hand.switched,
            other.first_two if other else (), unseen_cards,
        )  # fmt: skip

    def _partner(self, seat: int) -> PlayingSeat | None:
        """The seat that this one may switch with."""
        if not self.rules.player.switch:
            return None
        own, other = self.seats[seat], self.seats[seat ^ 1]
        return None if own.first_hand.surrendered or other.first_hand.surrendered else other

    # Dealing

    def _deal(self, seat: PlayingSeat, hand: int) -> None:
        card = self._draw()
        seat.states[hand] = seat.states[hand].taking[card]
        seat.cards[hand].append(card)
        if self._tell:
            self._tell(ev.CardDealt(seat.number, hand, card))

    def _deal_dealer(self, hidden: bool = False) -> None:
        card = self._draw()
        self.dealer.append(card)
        self._dealers_state = self._dealers_state.taking[card]
        if self._tell:
            self._tell(ev.DealerDrew(None if hidden else card))

    def _turn_hole(self) -> None:
        was_hidden, self.hole_shows = not self.hole_shows, True
        if self._tell and was_hidden:
            self._tell(ev.HoleTurned(self.dealer[0]))

    # The steps of a round, in their order

    def begin(self) -> None:
        for hidden in (True, False):
            for seat in self.seats:
                self._deal(seat, 0)
            self._deal_dealer(hidden)
        for seat in self.seats:
            seat.first_two = tuple(seat.cards[0])
        self.up = self._states.up_cards[self.dealer[1]]
        if self.up.exposes_hole:
            self._turn_hole()
        self._offer_early_surrender(0)

    def play(self, play: Play) -> None:
        seat, at, phase = self.seats[self.seat], self.hand, self.phase
        plain = play is _STAND or play is _HIT  # These stake nothing and leave no mark on the hand.
        stake = 0 if plain else self.stake_for(play)
        if self._tell:
            free = seat.bet if seat.states[at].hand.is_free(play, self.rules) else 0
            self._tell(ev.Played(self.seat, at, play, stake, free))
        if not plain:
            seat.account.added += stake
            seat.states[at] = seat.states[at].after[play]
        if phase is _PLAY:
            if play is _HIT or play is _DOUBLE:
                self._deal(seat, at)
            elif play is _SPLIT:
                seat.split(at)
                self._deal(seat, at)
                self._deal(seat, at + 1)
            self._find_turn(play is _STAND)
        elif phase is Phase.EARLY_SURRENDER:
            self._offer_early_surrender(self.seat + 1)
        elif phase is Phase.INSURANCE:
            seat.insurance = stake
            self._offer_insurance(self.seat + 1)
        else:
            if play is Play.SWITCH:
                seat.switch(self.seats[self.seat + 1])
            self._offer_switch(self.seat + 2)

    def _offer_early_surrender(self, first_seat: int) -> None:
        if self.up.early_surrender:
            for seat in self.seats[first_seat:]:
                if not seat.first_hand.blackjack:
                    self.seat, self.phase = seat.number, Phase.EARLY_SURRENDER
                    return
        self._offer_insurance(0)

    def _offer_insurance(self, first_seat: int) -> None:
        """Ask the next seat that can insure. When none is left, let the dealer peek and go on."""
        if self.up.insurable:
            for seat in self.seats[first_seat:]:
                stake = self.rules.house.insurance_stake(seat.bet)
                if stake and covers(seat.account.worth, stake) and not seat.first_hand.surrendered:
                    self.seat, self.phase = seat.number, Phase.INSURANCE
                    return
        peeks = not self.hole_shows and self.up.peeks
        if peeks and self._tell:
            self._tell(ev.Peeked())
        if self.up.finds_blackjack and self._dealers_state.hand.blackjack:
            self._finish()
            return
        if peeks and self.up.insurable:
            self._settle_insurance()
        self._offer_switch(0)

    def _offer_switch(self, first_seat: int) -> None:
        if self.rules.player.switch:
            for seat in self.seats[first_seat::2]:
                if self._partner(seat.number):
                    self.seat, self.phase = seat.number, Phase.SWITCH
                    return
        self.seat = 0
        self._find_turn()

    def _find_turn(self, stood: bool = False) -> None:
        """Move on to the next hand that needs a decision, or finish the round if there is none."""
        self.phase = _PLAY
        while self.seat < len(self.seats):
            seat = self.seats[self.seat]
            state = seat.states[self.hand]
            # This goes by all that the player owns, since chips can be moved to the Bankroll at any time.
            if not (stood or state.stands) and (
                not state.asked_only_for_a_choice or len(self.legal_plays(seat.account.worth)) > 1
            ):
                return
            self.hand, stood = self.hand + 1, False
            if self.hand == len(seat.states):
                self.seat, self.hand = self.seat + 1, 0
        self._finish()

    def _settle_insurance(self) -> None:
        """This comes before the dealer draws, so her hand is still of two cards."""
        for seat in self.seats:
            if seat.insurance:
                settled = seat.settle_insurance(self._dealers_state.hand.blackjack)
                if self._tell:
                    self._tell(settled)

    def _finish(self) -> None:
        rules, seats = self.rules, self.seats
        self._turn_hole()
        if self.up.insurable:
            self._settle_insurance()
        if rules.dealer.always_draws or any(map(PlayingSeat.needs_dealer, seats)):
            while self._dealers_state.dealer_hits:
                self._deal_dealer()
        dealer = self._dealers_state.as_dealers or dealers_hand(rules, self.dealer)
        for seat in seats:
            seat.settle(dealer, self.dealer)
        if self._tell:
            for hand in (hand for seat in self.seats for hand in seat.settled_hands):
                self._tell(hand)
            for side_bet in (side_bet for seat in self.seats for side_bet in seat.settled_side_bets):
                self._tell(side_bet)
        self.phase = _SETTLE
