"""What can be seen of a match: by one seat, and by an onlooker.

A `Scene` is built from events alone, so it cannot know a hidden card.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from winjack.engine import Card, Hand, Play, Situation, Stakes, Tally, total
from winjack.engine import events as ev
from winjack.engine.cards import Total
from winjack.engine.money import Banks
from winjack.engine.shoe import FiniteShoe, Shoe
from winjack.engine.table import all_stakes


class SeatView(NamedTuple):
    """All that one seat can see. It never changes, so any thread may keep it. Seats are counted from 0."""

    bets: tuple[int | None, ...]  # None stands for another seat's secret bet.
    hands: tuple[tuple[Hand, ...], ...]  # Those of every seat.
    insured: frozenset[int]
    dealer: tuple[Card, ...]  # Only the cards that are face up.
    hand: int  # Which of the seat's own hands is in play.
    situation: Situation | None  # The decision to be made, if it is this seat's turn.
    unseen: tuple[int, ...] | None  # How many of each rank have not been shown, if the shoe is finite.


@dataclass(slots=True)
class SeenHand:
    wager: int
    cards: list[Card] = field(default_factory=list)
    result: ev.HandSettled | None = None
    doubled: bool = False
    free: int = 0  # What the house has staked on it, beside the player's own `wager`.
    markers: int = 0  # How many free bets the house's stake consists of.
    switched: bool = False

    @property
    def total(self) -> Total:
        return total(self.cards)


@dataclass(slots=True)
class SeenSeat:
    hands: list[SeenHand]
    insurance: int = 0
    insurance_result: ev.InsuranceSettled | None = None
    side_bets: Stakes = field(default_factory=dict)
    side_results: list[ev.SideBetSettled] = field(default_factory=list)

    @property
    def staked(self) -> int:
        """All of the player's own money that it has put on the table."""
        return sum(hand.wager for hand in self.hands) + self.insurance + sum(self.side_bets.values())

    @property
    def results(self) -> list[ev.HandSettled | ev.InsuranceSettled | ev.SideBetSettled]:
        main = (*(hand.result for hand in self.hands), self.insurance_result)
        return [*(each for each in main if each), *self.side_results]

    @property
    def gain(self) -> int:
        return sum(result.gain for result in self.results)


class Scene:
    """The table as an onlooker has seen it so far. It starts between two rounds."""

    def __init__(self, shoe: Shoe | None = None) -> None:
        self.dealer: list[Card | None] = []
        self.seats: list[SeenSeat] = []
        self.latest = (0, 0)  # The seat and the hand that something last happened to.
        self.net: int | None = None  # It is known once the round is settled.
        # Given a copy of the banks, the scene moves their money in step with the cards.
        self.banks: Banks | None = None
        self.divider_out = False
        self.machine = isinstance(shoe, FiniteShoe) and shoe.rules.continuous
        self.tally: Tally | None = None
        self.shoe_size = self.shoe_left = self.discards = 0
        if isinstance(shoe, FiniteShoe):
            self.tally = shoe.tally()
            self.shoe_size, self.shoe_left, self.discards = shoe.size, shoe.left, shoe.discards
        self._staked = 0

    @property
    def hands(self) -> int:
        return sum(len(seat.hands) for seat in self.seats)

    def place_of(self, turn: tuple[int, int]) -> int:
        """Which hand that is, counting through all the seats from 0."""
        return sum(len(seat.hands) for seat in self.seats[: turn[0]]) + turn[1]

    @property
    def dealer_shows(self) -> list[Card]:
        return [card for card in self.dealer if card]

    @property
    def shoe_fullness(self) -> float:
        return self.shoe_left / self.shoe_size if self.shoe_size else 1

    @property
    def tray_fullness(self) -> float:
        # The infinite shoe's tray grows for ever, ever more slowly.
        return self.discards / (self.shoe_size or self.discards + 300)

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.CardDealt(seat, hand, card):
                self.latest = seat, hand
                self.seats[seat].hands[hand].cards.append(card)
                self._see(card, drawn=True)
            case ev.Played():
                self._played(event)
            case ev.HandSettled(seat, hand):
                self.seats[seat].hands[hand].result = event
            case ev.DealerDrew(drawn):
                self.dealer.append(drawn)
                self._see(drawn, drawn=True)
            case ev.HoleTurned(card):
                self.dealer[0] = card
                self._see(card, drawn=False)
            case ev.BetsPlaced(bets, side_bets):
                self.seats = [SeenSeat([SeenHand(bet)]) for bet in bets]
                for each, stakes in zip(self.seats, side_bets, strict=False):
                    each.side_bets = stakes
                self._staked = all_stakes(bets, side_bets)
                if self.banks:
                    self.banks.wager(self._staked)
            case ev.InsuranceSettled(seat):
                self.seats[seat].insurance_result = event
            case ev.SideBetSettled(seat):
                self.seats[seat].side_results.append(event)
            case ev.RoundSettled(net):
                self.net = net
                if self.banks:
                    self.banks.collect(self._staked + net)
            case ev.Cleared():
                self.discards += len(self.dealer) + len(self._players_cards())
                self.dealer, self.seats, self.latest, self.net = [], [], (0, 0), None
            case ev.Shuffled(cards):
                self.shoe_size = self.shoe_left = cards
                self.tally = (self.tally or Tally(0)).shuffled(cards)
                self.discards, self.divider_out = 0, False
            case ev.Burnt():
                self.shoe_left -= 1
                self.discards += 1
            case ev.DividerOut():
                self.divider_out = True
            case ev.Refilled(cards, fresh_deck) if self.tally:
                self.shoe_left, self.discards = cards, 0
                self.tally = self.tally.refilled(fresh_deck, self._players_cards() + self.dealer_shows)

    def _players_cards(self) -> list[Card]:
        return [card for seat in self.seats for hand in seat.hands for card in hand.cards]

    def _see(self, card: Card | None, drawn: bool) -> None:
        if self.tally:
            self.shoe_left -= drawn
            if card:
                self.tally.see(card)

    def _played(self, event: ev.Played) -> None:
        self.latest = event.seat, event.hand
        seat = self.seats[event.seat]
        hand = seat.hands[event.hand]
        if event.play is Play.SPLIT:
            new = SeenHand(event.stake, [hand.cards.pop()], free=event.free, markers=int(event.free > 0))
            seat.hands.insert(event.hand + 1, new)
        elif event.play is Play.SWITCH:
            other = self.seats[event.seat + 1].hands[0]
            hand.cards[1], other.cards[1] = other.cards[1], hand.cards[1]
            hand.switched = other.switched = True
        elif event.play is Play.INSURE:
            seat.insurance = event.stake
        else:
            hand.wager, hand.doubled = hand.wager + event.stake, hand.doubled or event.play is Play.DOUBLE
            hand.free, hand.markers = hand.free + event.free, hand.markers + (event.free > 0)
        self._staked += event.stake
        if self.banks:
            self.banks.stake(event.stake)
