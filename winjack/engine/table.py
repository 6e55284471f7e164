"""The table: a state machine that takes an action and returns what happened."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import winjack.engine.events as ev
from winjack.engine.cards import Card, is_blackjack, total
from winjack.engine.hand import HAND_PLAYS, Hand
from winjack.engine.money import Cash, Purse
from winjack.engine.record import Record, Result
from winjack.engine.rules import MOST_SEATS, Play, Rules, as_play
from winjack.engine.seat import PlayingSeat, dealers_hand
from winjack.engine.shoe import FiniteShoe, Shoe, new_shoe
from winjack.engine.side_bets import Stakes
from winjack.engine.situation import EARLY_ANSWERS, INSURANCE_ANSWERS, SWITCH_ANSWERS, Situation
from winjack.errors import InputError, check_type, whole_number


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


NO_FUNDS = "the Bankroll cannot cover it"
ANSWERS = {
    Phase.EARLY_SURRENDER: EARLY_ANSWERS,
    Phase.INSURANCE: INSURANCE_ANSWERS,
    Phase.SWITCH: SWITCH_ANSWERS,
}
_DECIDING = {Phase.PLAY, *ANSWERS}


def all_stakes(bets: Sequence[int], side_bets: Sequence[Stakes]) -> int:
    return sum(bets) + sum([sum(stakes.values()) for stakes in side_bets])


def checked_bets(rules: Rules, bets: Sequence[int]) -> tuple[int, ...]:
    house = rules.house
    if not 1 <= len(bets) <= MOST_SEATS:
        raise InputError(f"{len(bets)} bets: a table has 1 to {MOST_SEATS} seats")
    try:
        bets = tuple(whole_number(bet, house.min_bet_units, house.max_bet_units) for bet in bets)
    except InputError as error:
        raise InputError(f"a bet is outside the table's limits: {error} whole units") from None
    if rules.player.switch and bets[::2] != bets[1::2]:
        fault = "are unequal" if len(bets) % 2 == 0 else "leave a seat alone"
        raise InputError(f"the bets {list(bets)} {fault}: under switch, seats play in pairs with equal bets")
    return bets


def _covers(funds: int | None, amount: int) -> bool:
    return funds is None or funds >= amount


@dataclass(slots=True)
class _Account:
    """One purse's stakes and gains in a round.

    The purse itself changes only after an action has succeeded.
    """

    purse: Purse
    bankroll: int | None  # This is what the purse held before the round.
    opening: int  # This is the sum of the opening bets and side bets.
    added: int = 0  # This is the sum staked on doubles, splits and insurance.
    gain: int = 0

    @property
    def worth(self) -> int | None:
        return None if self.bankroll is None else self.bankroll - self.opening - self.added

    @property
    def net(self) -> int:
        return self.gain if self.bankroll is None else max(self.gain, -self.bankroll)


class Table:
    """One to seven seats against the dealer. A refused action raises InputError and changes nothing."""

    def __init__(
        self, rules: Rules, *, seed: int = 0, shoe: Shoe | None = None, purse: Purse | None = None
    ) -> None:
        check_type("rules", rules, Rules)
        self.rules = rules
        self._purse = purse or Cash()
        self._events: list[ev.Event] = []
        self._reset_round()
        self._use_shoe(shoe or new_shoe(rules.shoe, whole_number(seed, key="seed")))

    def _use_shoe(self, shoe: Shoe) -> None:
        self._shoe = shoe
        self._finite = shoe if isinstance(shoe, FiniteShoe) else None
        self._tally = self._finite.tally() if self._finite else None
        self.phase = Phase.CUT if self._finite and self._finite.needs_cut else Phase.BET

    def _reset_round(self) -> None:
        self._seats: list[PlayingSeat] = []
        self._side_bets: tuple[Stakes, ...] = ()
        self._dealer: list[Card] = []
        self._hole_shows = False
        self._seat = self._hand = 0
        self._drawn: list[Card] = []
        self._plays: list[Play] = []
        self._accounts: list[_Account] = []  # There is one for the whole table, or one for each seat.
        self._record: Record | None = None

    def _account(self, seat: int) -> _Account:
        return self._accounts[seat % len(self._accounts)]

    # What a person at the table can see

    @property
    def turn(self) -> tuple[int, int] | None:
        """The seat and the hand that must decide now, counted from 0. For a switch, the first of the two."""
        return (self._seat, self._hand) if self.phase in _DECIDING else None

    @property
    def legal_plays(self) -> tuple[Play, ...]:
        if self.phase is Phase.PLAY:
            return self._affordable(self._account(self._seat).purse.spendable)
        return tuple(play for play in ANSWERS.get(self.phase, ()) if not self.refusal(play))

    @property
    def hands(self) -> tuple[tuple[Hand, ...], ...]:
        """The hands of each seat."""
        return tuple([tuple(seat.hands) for seat in self._seats])

    @property
    def cards(self) -> tuple[tuple[tuple[Card, ...], ...], ...]:
        """The cards of each hand of each seat."""
        return tuple(tuple(map(tuple, seat.cards)) for seat in self._seats)

    @property
    def dealer_shows(self) -> tuple[Card, ...]:
        """The dealer's cards that are face up."""
        return tuple(self._dealer if self._hole_shows else self._dealer[1:])

    @property
    def cut_range(self) -> tuple[int, int]:
        """The shallowest and the deepest cut allowed, in cards."""
        return self._finite.cut_range if self._finite else (0, 0)

    @property
    def unseen(self) -> tuple[int, ...] | None:
        """How many cards of each rank are unseen, as in `Situation.unseen`."""
        return self._tally.unseen if self._tally else None

    @property
    def record(self) -> Record:
        """The round that has just been settled."""
        self._expect(Phase.SETTLE, "There is no finished round")
        assert self._record is not None
        return self._record

    def situation(self) -> Situation:
        """The decision to be made now."""
        if self.turn is None:
            raise InputError("There is nothing to decide: no hand is in play.")
        seat = self._seats[self._seat]
        hand, tally = seat.hands[self._hand], self._tally
        other = self._partner(self._seat) if self.phase in (Phase.EARLY_SURRENDER, Phase.SWITCH) else None
        return Situation(
            cards=tuple(seat.cards[self._hand]),
            up=self._dealer[1],
            hole=self._dealer[0] if self._hole_shows else None,
            plays=self.legal_plays,
            wager=seat.bet,
            from_split=hand.from_split,
            hands=len(seat.hands),
            unseen=self.unseen,
            funds=self._account(self._seat).purse.worth,
            doubled=hand.doubled,
            free=hand.free,
            switched=hand.switched,
            other=other.first_two if other else (),
            unseen_cards=tally.unseen_cards if tally and self.rules.house.depends_on_suits else None,
        )

    def refusal(self, play: Play) -> str:
        """Why a play is not possible now, or "" if it is."""
        if self.phase in ANSWERS:
            if play not in ANSWERS[self.phase]:
                return f"the {self.phase.replace('_', ' ')} question comes first"
        elif play not in HAND_PLAYS:
            return f"{'a switch' if play in SWITCH_ANSWERS else 'insurance'} is not on offer"
        elif self.turn is None:
            return "no hand is in play"
        else:
            hands = self._seats[self._seat].hands
            if why := hands[self._hand].barred(play, self.rules, len(hands), self._under_ace):
                return why
        funds = self._account(self._seat).purse.spendable
        return "" if _covers(funds, self._stake_for(play)) else NO_FUNDS

    @property
    def _under_ace(self) -> bool:
        return self._dealer[1].rank == "A"

    def _partner(self, seat: int) -> PlayingSeat | None:
        """The seat that this one may switch with."""
        if not self.rules.player.switch:
            return None
        pair = self._seats[seat], self._seats[seat ^ 1]
        return None if any(each.hands[0].surrendered for each in pair) else pair[1]

    def _affordable(self, funds: int | None) -> tuple[Play, ...]:
        seat = self._seats[self._seat]
        hand = seat.hands[self._hand]
        plays = hand.plays(self.rules, len(seat.hands), self._under_ace)
        return plays if _covers(funds, seat.bet) else tuple(p for p in plays if not hand.costs(p, self.rules))

    def _stake_for(self, play: Play) -> int:
        seat = self._seats[self._seat]
        if play is Play.INSURE:
            return self.rules.house.insurance_stake(seat.bet)
        return seat.bet * seat.hands[self._hand].costs(play, self.rules)

    # Actions

    def cut(self, depth: int | None = None) -> list[ev.Event]:
        """Cut the shoe this many cards deep, or let the dealer cut it where the seed says."""
        self._expect(Phase.CUT, "Cannot cut")
        assert self._finite is not None
        self._finite.cut(self._finite.dealers_cut() if depth is None else depth)
        self.phase = Phase.BET
        return [ev.Burnt()]

    def bet(
        self, *bets: int, side_bets: Sequence[Stakes] = (), purses: Sequence[Purse] = ()
    ) -> list[ev.Event]:
        """Place each seat's opening bet, in chip units, and deal. `side_bets` has a mapping for each seat.

        With `purses`, each seat plays this round from its own, and the table's purse is left alone.
        """
        self._expect(Phase.BET, "Cannot bet")
        bets = checked_bets(self.rules, bets)
        sides = self.rules.side_bets.checked_stakes(side_bets, bets)
        accounts = self._open_accounts(bets, sides, purses)
        try:
            self._begin_round(bets, sides, accounts)
        except InputError:
            self._undo_round()
            raise
        for account in accounts:
            account.purse.wager(account.opening)
        return self._pay_out()

    def play(self, play: Play | str) -> list[ev.Event]:
        """Make a play, or answer a question."""
        play = as_play(play)
        if why := self.refusal(play):
            raise InputError(f"Cannot {play}: {why}.")
        purse, stake = self._account(self._seat).purse, self._stake_for(play)
        try:
            self._make_play(play)
        except InputError:
            bets, sides, plays = tuple(seat.bet for seat in self._seats), self._side_bets, self._plays
            accounts = [_Account(each.purse, each.bankroll, each.opening) for each in self._accounts]
            self._undo_round()
            self._begin_round(bets, sides, accounts)
            for earlier in plays[:-1]:
                self._make_play(earlier)
            self._take_events()
            raise
        purse.stake(stake)
        return self._pay_out()

    def _undo_round(self) -> None:
        """Undo the round, when a stacked shoe runs out."""
        self._shoe.put_back(len(self._drawn))
        self._reset_round()
        self.phase, self._events = Phase.BET, []

    def _pay_out(self) -> list[ev.Event]:
        if self._record:
            for account in self._accounts:
                account.purse.collect(account.opening + account.added + account.net)
        return self._take_events()

    def next_round(self) -> list[ev.Event]:
        """Clear away a settled round, and shuffle if the divider has come out or a machine does it."""
        self._expect(Phase.SETTLE, "Cannot clear the table")
        self._reset_round()
        self.phase = Phase.BET
        self._events.append(ev.Cleared())
        if shoe := self._finite:
            shoe.discard()
            if shoe.needs_shuffle:
                shoe.shuffle()
                self._use_shoe(shoe)
                self._events.append(ev.Shuffled(shoe.size))
        return self._take_events()

    def _expect(self, phase: Phase, refusal: str) -> None:
        if self.phase is not phase:
            waiting = {
                Phase.CUT: "the shoe must be cut first",
                Phase.BET: "the table is waiting for a bet",
                Phase.SETTLE: "the last round is still on the table",
            }
            raise InputError(f"{refusal}: {waiting.get(self.phase, 'a round is in play')}.")

    def _open_accounts(
        self, bets: tuple[int, ...], sides: tuple[Stakes, ...], purses: Sequence[Purse]
    ) -> list[_Account]:
        if not purses:
            accounts = [_Account(self._purse, self._purse.worth, all_stakes(bets, sides))]
        elif len(purses) == len(set(map(id, purses))) == len(bets):
            accounts = [
                _Account(purse, purse.worth, all_stakes([bets[seat]], sides[seat : seat + 1]))
                for seat, purse in enumerate(purses)
            ]
        else:
            raise InputError(f"{len(bets)} bets: give each a purse of its own")
        for each in accounts:
            if not _covers(each.bankroll, each.opening):
                raise InputError(f"a bet of {each.opening} is more than the bankroll of {each.bankroll}")
        return accounts

    def _take_events(self) -> list[ev.Event]:
        events, self._events = self._events, []
        return events

    # Dealing

    def _draw(self) -> Card:
        shoe = self._finite
        if shoe is None:
            card = self._shoe.draw()
        else:
            was_out = shoe.divider_out
            if not shoe.left:
                self._refill(shoe)
            card = shoe.draw()
            if shoe.divider_out and not was_out:
                self._events.append(ev.DividerOut())
        self._drawn.append(card)
        return card

    def _refill(self, shoe: FiniteShoe) -> None:
        assert self._tally is not None
        fresh_deck = shoe.refill()
        showing = [card for seat in self._seats for cards in seat.cards for card in cards]
        self._tally = self._tally.refilled(fresh_deck, showing + self._dealer[not self._hole_shows :])
        self._events.append(ev.Refilled(shoe.left, fresh_deck))

    def _show(self, card: Card, event: ev.Event) -> None:
        if self._tally:
            self._tally.see(card)
        self._events.append(event)

    def _deal(self, seat: int, hand: int) -> None:
        card = self._draw()
        self._seats[seat].take(hand, card)
        self._show(card, ev.CardDealt(seat, hand, card))

    def _deal_dealer(self, hidden: bool = False) -> None:
        card = self._draw()
        self._dealer.append(card)
        if hidden:
            self._events.append(ev.DealerDrew(None))
        else:
            self._show(card, ev.DealerDrew(card))

    def _turn_hole(self) -> None:
        if not self._hole_shows:
            self._hole_shows = True
            self._show(self._dealer[0], ev.HoleTurned(self._dealer[0]))

    # The course of a round

    def _begin_round(
        self, bets: tuple[int, ...], sides: tuple[Stakes, ...], accounts: list[_Account]
    ) -> None:
        self._accounts, self._side_bets = accounts, sides
        self._seats = [
            PlayingSeat(number, bet, sides[number] if sides else {}) for number, bet in enumerate(bets)
        ]
        self._events.append(ev.BetsPlaced(bets, sides))
        for hidden in (True, False):
            for number in range(len(bets)):
                self._deal(number, 0)
            self._deal_dealer(hidden)
        for seat in self._seats:
            seat.first_two = tuple(seat.cards[0])
        if self.rules.dealer.exposes_hole(self._dealer[1]):
            self._turn_hole()
        self._offer_early_surrender(0)

    def _make_play(self, play: Play) -> None:
        seat, at, stake = self._seats[self._seat], self._hand, self._stake_for(play)
        self._account(self._seat).added += stake
        self._plays.append(play)
        free = seat.bet * seat.hands[at].is_free(play, self.rules)
        self._events.append(ev.Played(self._seat, at, play, stake, free))
        seat.hands[at] = seat.hands[at].after(play, self.rules)
        match self.phase:
            case Phase.EARLY_SURRENDER:
                self._offer_early_surrender(self._seat + 1)
            case Phase.INSURANCE:
                seat.insurance = stake
                self._offer_insurance(self._seat + 1)
            case Phase.SWITCH:
                if play is Play.SWITCH:
                    seat.switch(self._seats[self._seat + 1])
                self._offer_switch(self._seat + 2)
            case _:
                if play is Play.SPLIT:
                    seat.split(at, self.rules)
                    self._deal(self._seat, at)
                    self._deal(self._seat, at + 1)
                elif play in (Play.HIT, Play.DOUBLE):
                    self._deal(self._seat, at)
                self._find_turn(stood=play is Play.STAND)

    def _offer_early_surrender(self, first_seat: int) -> None:
        if self.rules.surrenders_early(self._dealer[1]):
            for seat in self._seats[first_seat:]:
                if not seat.hands[0].blackjack:
                    self._seat, self.phase = seat.number, Phase.EARLY_SURRENDER
                    return
        self._offer_insurance(0)

    def _offer_insurance(self, first_seat: int) -> None:
        """Ask the next seat that can insure. When none is left, let the dealer peek and go on."""
        if self.rules.dealer.insurable(self._dealer[1]):
            for seat in self._seats[first_seat:]:
                stake = self.rules.house.insurance_stake(seat.bet)
                if (
                    stake
                    and _covers(self._account(seat.number).worth, stake)
                    and not seat.hands[0].surrendered
                ):
                    self._seat, self.phase = seat.number, Phase.INSURANCE
                    return
        peeks = not self._hole_shows and self.rules.dealer.peeks_under(self._dealer[1])
        if peeks:
            self._events.append(ev.Peeked())
        if is_blackjack(self._dealer) and self.rules.dealer.finds_blackjack(self._dealer[1]):
            self._finish_round()
            return
        if peeks:
            self._settle_insurance()
        self._offer_switch(0)

    def _offer_switch(self, first_seat: int) -> None:
        for seat in self._seats[first_seat::2]:
            if self._partner(seat.number):
                self._seat, self.phase = seat.number, Phase.SWITCH
                return
        self._seat = 0
        self._find_turn()

    def _find_turn(self, stood: bool = False) -> None:
        """Move on to the next hand that needs a decision, or finish the round if there is none."""
        self.phase = Phase.PLAY
        while self._seat < len(self._seats):
            if not stood and self._needs_decision(self._seats[self._seat].hands[self._hand]):
                return
            self._hand, stood = self._hand + 1, False
            if self._hand == len(self._seats[self._seat].hands):
                self._seat, self._hand = self._seat + 1, 0
        self._finish_round()

    def _needs_decision(self, hand: Hand) -> bool:
        if hand.stands(self.rules):
            return False
        if not hand.asked_only_for_a_choice(self.rules):
            return True
        # This goes by all that the player owns, since chips can be moved to the Bankroll at any time.
        return len(self._affordable(self._account(self._seat).worth)) > 1

    def _settle_insurance(self) -> None:
        for seat in self._seats:
            if seat.insurance:
                self._events.append(
                    settled := seat.settle_insurance(self.rules, is_blackjack(self._dealer[:2]))
                )
                self._account(seat.number).gain += settled.gain

    def _finish_round(self) -> None:
        rules = self.rules
        self._turn_hole()
        self._settle_insurance()
        if rules.dealer.always_draws or any(seat.needs_dealer(rules) for seat in self._seats):
            while rules.dealer.hits(*total(self._dealer)):
                self._deal_dealer()
        dealer = dealers_hand(rules, self._dealer)
        hands = [each for seat in self._seats for each in seat.settle_hands(rules, dealer)]
        staked = self._seats if self._side_bets else ()
        sides = [each for seat in staked for each in seat.settle_side_bets(rules, self._dealer)]
        results: list[ev.HandSettled | ev.SideBetSettled] = [*hands, *sides]
        self._events += results
        for each in results:
            self._account(each.seat).gain += each.gain
        net = sum([account.net for account in self._accounts])
        self._events.append(ev.RoundSettled(net))
        self.phase = Phase.SETTLE
        self._record = Record(
            rules=self.rules,
            bets=tuple(seat.bet for seat in self._seats),
            cards=tuple(self._drawn),
            plays=tuple(self._plays),
            bankroll=self._accounts[0].bankroll if len(self._accounts) == 1 else None,
            result=Result(tuple(each.outcome for each in hands), tuple(self._dealer), net),
            side_bets=self._side_bets,
        )
