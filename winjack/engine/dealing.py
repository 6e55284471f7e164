"""The cards as they leave a table's shoe, with the events and the tally that follow from them."""

import winjack.engine.events as ev
from winjack.engine.cards import Card
from winjack.engine.shoe import FiniteShoe, Shoe


class Dealing:
    """What a `Round` draws from and reports to.

    It refers to neither the round nor its table, so a table that is discarded is freed at once.
    """

    def __init__(self, shoe: Shoe) -> None:
        self.shoe = shoe
        self.finite = shoe if isinstance(shoe, FiniteShoe) else None
        self.tally = self.finite.tally() if self.finite else None
        self.events: list[ev.Event] = []  # Those that have not been taken yet.
        self.start_round()

    def start_round(self) -> None:
        self.drawn: list[Card] = []
        self._showing: list[Card] = []  # This round's cards that are face up, if there is a tally.

    def draw(self) -> Card:
        shoe = self.finite
        if shoe is None:
            card = self.shoe.draw()
        else:
            was_out = shoe.divider_out
            if not shoe.left:
                self._refill(shoe)
            card = shoe.draw()
            if shoe.divider_out and not was_out:
                self.events.append(ev.DividerOut())
        self.drawn.append(card)
        return card

    def _refill(self, shoe: FiniteShoe) -> None:
        assert self.tally is not None
        fresh_deck = shoe.refill()
        self.tally = self.tally.refilled(fresh_deck, self._showing)
        self.events.append(ev.Refilled(shoe.left, fresh_deck))

    def note(self, event: ev.Event) -> None:
        self.events.append(event)
        if self.tally and isinstance(event, ev.SHOWING_A_CARD) and event.card:
            self.tally.see(event.card)
            self._showing.append(event.card)

    def take_events(self) -> list[ev.Event]:
        events, self.events = self.events, []
        return events

    def clear(self) -> None:
        """Discard a round's cards, and shuffle if the divider has come out or a machine does it."""
        self.events.append(ev.Cleared())
        if shoe := self.finite:
            shoe.discard()
            if shoe.needs_shuffle:
                shoe.shuffle()
                self.tally = shoe.tally()
                self.events.append(ev.Shuffled(shoe.size))
