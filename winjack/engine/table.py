"""The table: a state machine that takes an action and returns what happened."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

import winjack.engine.events as ev
from winjack.engine.cards import Card, total
from winjack.engine.hand import BUST, DealerHand, Hand, is_blackjack
from winjack.engine.money import Cash, Purse
from winjack.engine.record import Record, Result
from winjack.engine.rules import MOST_SEATS, Play, Rules, as_play, gain
from winjack.engine.shoe import FiniteShoe, Shoe, new_shoe
from winjack.engine.situation import Situation
from winjack.engine.tally import Tally
from winjack.errors import InputError, check_type, whole_number

_STAKING = (Play.DOUBLE, Play.SPLIT)
_ANSWERS = (Play.INSURE, Play.DECLINE)


class Phase(StrEnum):
    """Where the table waits. The shuffle and the dealer's turn need no decision, so they just pass."""

    CUT = "cut"
    BET = "bet"
    INSURANCE = "insurance"
    PLAY = "play"
    SETTLE = "settle"


@dataclass(slots=True)
class _Seat:
    bet: int
    hands: list[Hand]
    cards: list[list[Card]]  # of each hand
    insurance: int = 0


def _covers(funds: int | None, amount: int) -> bool:
    return funds is None or funds >= amount


def _rounded(wager: int, rate: Fraction) -> bool:
    return wager * rate.numerator % rate.denominator != 0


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
        self._open(shoe or new_shoe(rules.shoe, whole_number(seed, key="seed")))

    def _open(self, shoe: Shoe) -> None:
        self._shoe = shoe
        self._finite = shoe if isinstance(shoe, FiniteShoe) else None
        self._tally = Tally(self._finite.decks, self._finite.shown()) if self._finite else None
        self.phase = Phase.CUT if self._finite and self._finite.needs_cut else Phase.BET

    def _reset_round(self) -> None:
        self._seats: list[_Seat] = []
        self._dealer: list[Card] = []
        self._hole_shows = False
        self._seat = self._hand = 0
        self._drawn: list[Card] = []
        self._plays: list[Play] = []
        self._bankroll: int | None = None
        self._staked = self._insurance_gain = 0
        self._record: Record | None = None

    # What a person at the table can see

    @property
    def turn(self) -> tuple[int, int] | None:
        """The seat and the hand that must decide now, counted from 0."""
        return (self._seat, self._hand) if self.phase in (Phase.INSURANCE, Phase.PLAY) else None

    @property
    def legal_plays(self) -> tuple[Play, ...]:
        if self.phase is Phase.PLAY:
            return self._affordable(self._purse.spendable)
        return tuple(play for play in _ANSWERS if not self.refusal(play))

    @property
    def cut_range(self) -> tuple[int, int]:
        """The shallowest and the deepest cut allowed, in cards."""
        return self._finite.cut_range if self._finite else (0, 0)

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
        return Situation(
            cards=tuple(seat.cards[self._hand]),
            up=self._dealer[1],
            hole=self._dealer[0] if self._hole_shows else None,
            plays=self.legal_plays,
            wager=seat.bet,
            from_split=seat.hands[self._hand].from_split,
            hands=len(seat.hands),
            unseen=self._tally.unseen if self._tally else None,
            funds=self._purse.worth,
        )

    def refusal(self, play: Play) -> str:
        """Why a play is not possible now, or "" if it is."""
        if (play in _ANSWERS) != (self.phase is Phase.INSURANCE) or self.turn is None:
            if self.phase is Phase.INSURANCE:
                return "the insurance question comes first"
            return "insurance is not on offer" if play in _ANSWERS else "no hand is in play"
        hands = self._seats[self._seat].hands
        if play not in _ANSWERS and (why := hands[self._hand].barred(play, self.rules, len(hands))):
            return why
        return "" if _covers(self._purse.spendable, self._price(play)) else "the Bankroll cannot cover it"

    def _affordable(self, funds: int | None) -> tuple[Play, ...]:
        seat = self._seats[self._seat]
        plays = seat.hands[self._hand].plays(self.rules, len(seat.hands))
        return plays if _covers(funds, seat.bet) else tuple(p for p in plays if p not in _STAKING)

    def _price(self, play: Play) -> int:
        bet = self._seats[self._seat].bet
        if play is Play.INSURE:
            return self.rules.house.insurance_stake(bet)
        return bet if play in _STAKING else 0

    # Actions

    def cut(self, depth: int | None = None) -> list[ev.Event]:
        """Cut the shoe this many cards deep, or let the dealer cut it where the seed says."""
        self._expect(Phase.CUT, "Cannot cut")
        assert self._finite is not None
        self._finite.cut(self._finite.dealers_cut() if depth is None else depth)
        self.phase = Phase.BET
        return [ev.Burnt()]

    def bet(self, *bets: int) -> list[ev.Event]:
        """Place each seat's opening bet, in chip units, and deal."""
        self._expect(Phase.BET, "Cannot bet")
        bets = self._checked_bets(bets)
        try:
            self._begin(bets, self._purse.worth)
        except InputError:
            self._take_back()
            raise
        self._purse.wager(sum(bets))
        return self._pay_out()

    def play(self, play: Play | str) -> list[ev.Event]:
        """Make a play, or answer the insurance question."""
        play = as_play(play)
        if why := self.refusal(play):
            raise InputError(f"Cannot {play}: {why}.")
        stake = self._price(play)
        try:
            self._make(play)
        except InputError:
            bets, bankroll, plays = tuple(seat.bet for seat in self._seats), self._bankroll, self._plays
            self._take_back()
            self._begin(bets, bankroll)
            for earlier in plays[:-1]:
                self._make(earlier)
            self._flush()
            raise
        self._purse.stake(stake)
        return self._pay_out()

    def _take_back(self) -> None:
        """Undo the round, when a stacked shoe runs out. The purse is touched only after a whole action."""
        self._shoe.put_back(len(self._drawn))
        self._reset_round()
        self.phase, self._events = Phase.BET, []

    def _pay_out(self) -> list[ev.Event]:
        if self._record and self._record.result:
            self._purse.collect(self._staked + self._record.result.net)
        return self._flush()

    def next_round(self) -> list[ev.Event]:
        """Clear away a settled round, and shuffle if the divider has come out."""
        self._expect(Phase.SETTLE, "Cannot clear the table")
        self._reset_round()
        self.phase = Phase.BET
        self._events.append(ev.Cleared())
        if shoe := self._finite:
            shoe.discard()
            if shoe.divider_out:
                shoe.shuffle()
                self._open(shoe)
                self._events.append(ev.Shuffled(shoe.size))
        return self._flush()

    def _expect(self, phase: Phase, refusal: str) -> None:
        if self.phase is not phase:
            waiting = {
                Phase.CUT: "the shoe must be cut first",
                Phase.BET: "the table is waiting for a bet",
                Phase.SETTLE: "the last round is still on the table",
            }
            raise InputError(f"{refusal}: {waiting.get(self.phase, 'a round is in play')}.")

    def _checked_bets(self, bets: Sequence[int]) -> tuple[int, ...]:
        house = self.rules.house
        if not 1 <= len(bets) <= MOST_SEATS:
            raise InputError(f"{len(bets)} bets: a table has 1 to {MOST_SEATS} seats")
        try:
            bets = tuple(whole_number(bet, house.min_bet_units, house.max_bet_units) for bet in bets)
        except InputError as error:
            raise InputError(f"a bet is outside the table's limits: {error} whole units") from None
        if not _covers(self._purse.worth, sum(bets)):
            raise InputError(f"a bet of {sum(bets)} is more than the bankroll of {self._purse.worth}")
        return bets

    def _flush(self) -> list[ev.Event]:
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
        card, at = self._draw(), self._seats[seat]
        at.hands[hand] = at.hands[hand].take(card)
        at.cards[hand].append(card)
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

    @property
    def _worth(self) -> int | None:
        return None if self._bankroll is None else self._bankroll - self._staked

    def _begin(self, bets: tuple[int, ...], bankroll: int | None) -> None:
        self._bankroll, self._staked = bankroll, sum(bets)
        self._seats = [_Seat(bet, [Hand()], [[]]) for bet in bets]
        self._events.append(ev.BetsPlaced(bets))
        for hidden in (True, False):
            for seat in range(len(bets)):
                self._deal(seat, 0)
            self._deal_dealer(hidden)
        if self.rules.dealer.exposes_hole(self._dealer[1]):
            self._turn_hole()
        self._offer_insurance(0)

    def _make(self, play: Play) -> None:
        seat, at, stake = self._seats[self._seat], self._hand, self._price(play)
        self._staked += stake
        self._plays.append(play)
        self._events.append(ev.Played(self._seat, at, play, stake))
        if play in _ANSWERS:
            seat.insurance = stake
            self._offer_insurance(self._seat + 1)
            return
        seat.hands[at] = seat.hands[at].after(play)
        if play is Play.SPLIT:
            seat.hands[at : at + 1] = seat.hands[at].split()
            seat.cards.insert(at + 1, [seat.cards[at].pop()])
            self._deal(self._seat, at)
            self._deal(self._seat, at + 1)
        elif play in (Play.HIT, Play.DOUBLE):
            self._deal(self._seat, at)
        self._find_turn(stood=play is Play.STAND)

    def _offer_insurance(self, first_seat: int) -> None:
        if self.rules.dealer.insurable(self._dealer[1]):
            for seat in range(first_seat, len(self._seats)):
                self._seat = seat
                stake = self._price(Play.INSURE)
                if stake and _covers(self._worth, stake):
                    self.phase = Phase.INSURANCE
                    return
        peeks = not self._hole_shows and self.rules.dealer.peeks_under(self._dealer[1])
        if peeks:
            self._events.append(ev.Peeked())
        if is_blackjack(self._dealer) and self.rules.dealer.finds_blackjack(self._dealer[1]):
            self._finish()
            return
        if peeks:
            self._settle_insurance()
        self._seat = 0
        self._find_turn()

    def _find_turn(self, stood: bool = False) -> None:
        self.phase = Phase.PLAY
        while self._seat < len(self._seats):
            if not stood and self._asks(self._seats[self._seat].hands[self._hand]):
                return
            self._hand, stood = self._hand + 1, False
            if self._hand == len(self._seats[self._seat].hands):
                self._seat, self._hand = self._seat + 1, 0
        self._finish()

    def _asks(self, hand: Hand) -> bool:
        if hand.stands(self.rules):
            return False
        # Judged by all that the player owns, since chips can be moved to the Bankroll at any time.
        return not self.rules.player.auto_stand or len(self._affordable(self._worth)) > 1

    def _settle_insurance(self) -> None:
        rate = self.rules.house.insurance_pays if is_blackjack(self._dealer[:2]) else Fraction(-1)
        for number, seat in enumerate(self._seats):
            if seat.insurance:
                won = gain(seat.insurance, rate)
                self._insurance_gain += won
                stake_rounded = _rounded(seat.bet, 1 / self.rules.house.insurance_pays)
                rounded = stake_rounded or _rounded(seat.insurance, rate)
                self._events.append(ev.InsuranceSettled(number, won, rounded))
                seat.insurance = 0

    def _finish(self) -> None:
        rules, dealer = self.rules, self.rules.dealer
        self._turn_hole()
        self._settle_insurance()
        if dealer.always_draws or any(hand.live(rules) for seat in self._seats for hand in seat.hands):
            while dealer.hits(*total(self._dealer)):
                self._deal_dealer()
        blackjack = is_blackjack(self._dealer)
        insurable = blackjack and dealer.insurable(self._dealer[1])
        dealers = DealerHand(min(total(self._dealer).points, BUST), blackjack, insurable)
        net, outcomes = self._insurance_gain, []
        for number, seat in enumerate(self._seats):
            for place, hand in enumerate(seat.hands):
                settled = hand.settle(rules, dealers)
                wager, rate = seat.bet * settled.bets, settled.rate(rules.house)
                net += (won := gain(wager, rate))
                outcomes.append(settled.outcome)
                rounded = _rounded(wager, rate)
                self._events.append(ev.HandSettled(number, place, settled.outcome, won, rounded))
        if self._bankroll is not None:
            net = max(net, -self._bankroll)
        self._events.append(ev.RoundSettled(net))
        self.phase = Phase.SETTLE
        self._record = Record(
            rules=self.rules,
            bets=tuple(seat.bet for seat in self._seats),
            cards=tuple(self._drawn),
            plays=tuple(self._plays),
            bankroll=self._bankroll,
            result=Result(tuple(outcomes), tuple(self._dealer), net),
        )
