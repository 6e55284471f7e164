"""What each trick does to the cards of the round in play.

A round is dealt from a list of cards, so a trick rearranges that list, and the round is then dealt again.
"""

from collections.abc import Callable
from dataclasses import dataclass

from winjack.analysis.arcade.items import Item
from winjack.engine import Card, Play, total
from winjack.errors import InputError

_SECOND, _UP = 2, 3  # The deal goes to the player, the hole, the player and the dealer's up card.


@dataclass
class TrickRound:
    """A copy of the round, for a trick to change. A trick that cannot be used raises InputError."""

    cards: list[Card]  # The whole deck, in the order that it is drawn.
    plays: list[Play]
    drawn: int  # This many cards are on the table.
    hand: tuple[Card, ...]
    shown_until: int  # The player knows the cards of the deck up to this place.
    hole_shown: bool
    more_markers: int = 0
    new_hand: bool = False

    def need_first_cards(self) -> None:
        if self.plays:
            raise InputError("it works only before your first play")

    def need_one_hand(self) -> None:
        if Play.SPLIT in self.plays:
            raise InputError("it does not work after a split")

    def put_at_bottom(self, place: int) -> None:
        """The next card takes the place of this one, which goes under the deck."""
        card, self.cards[place] = self.cards[place], self.cards[self.drawn]
        del self.cards[self.drawn]
        self.cards.append(card)
        self.shown_until -= 1

    def bring_to_top(self, values: tuple[int, ...]) -> None:
        places = [place for place in range(self.drawn, len(self.cards)) if self.cards[place].value in values]
        if not places:
            raise InputError("no such card is left in the deck")
        self.cards.insert(self.drawn, self.cards.pop(places[0]))
        self.shown_until = max(self.shown_until, self.drawn)
        if places[0] >= self.shown_until:
            self.shown_until += 1


def _see_hole(this: TrickRound, item: Item) -> None:
    if this.hole_shown:
        raise InputError("you have seen the hole card already")
    this.hole_shown = True


def _see_next(this: TrickRound, item: Item) -> None:
    if this.shown_until >= this.drawn + item.number:
        raise InputError("you have seen that already")
    this.shown_until = this.drawn + item.number


def _throw_back(this: TrickRound, item: Item) -> None:
    this.need_one_hand()
    if not this.plays:
        raise InputError("it works only after a hit")
    this.plays.pop()
    this.put_at_bottom(this.drawn - 1)


def _redraw(this: TrickRound, item: Item) -> None:
    this.need_one_hand()
    this.put_at_bottom(this.drawn - 1 if this.plays else _SECOND)


def _new_hand(this: TrickRound, item: Item) -> None:
    this.need_one_hand()
    this.new_hand = True


def _swap_up(this: TrickRound, item: Item) -> None:
    this.need_first_cards()
    this.cards[_SECOND], this.cards[_UP] = this.cards[_UP], this.cards[_SECOND]


def _set_up_card(this: TrickRound, item: Item) -> None:
    this.need_first_cards()
    this.bring_to_top(item.ranks)
    this.put_at_bottom(_UP)


def _stack(this: TrickRound, item: Item) -> None:
    this.bring_to_top(item.ranks)


def _best_card(this: TrickRound, item: Item) -> None:
    totals = {card.value: total((*this.hand, card)).points for card in this.cards[this.drawn :]}
    best = max((points for points in totals.values() if points <= 21), default=0)
    this.bring_to_top(tuple(value for value, points in totals.items() if points == best))


def _markers(this: TrickRound, item: Item) -> None:
    this.more_markers = item.number


TRICKS: dict[str, Callable[[TrickRound, Item], None]] = {
    "see_hole": _see_hole,
    "see_next": _see_next,
    "throw_back": _throw_back,
    "redraw": _redraw,
    "new_hand": _new_hand,
    "swap_up": _swap_up,
    "set_up_card": _set_up_card,
    "stack": _stack,
    "best_card": _best_card,
    "markers": _markers,
}
