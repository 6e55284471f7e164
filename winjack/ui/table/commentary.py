"""What happens at a table, in words. It follows the same steps as the picture, so it knows no hidden card.

Only the player's hands and the dealer's are told as they happen. The other seats' wait until after the
prompt, where `spoken_table` puts them.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from winjack.engine import Card, Outcome, Play, Profile, total
from winjack.engine import events as ev
from winjack.engine.cards import is_blackjack
from winjack.match.currency import Money
from winjack.match.view import Scene, SeenHand
from winjack.modes.mode import Mode
from winjack.ui.parts import house_words
from winjack.ui.parts.animation import Step
from winjack.ui.shell.host import Host
from winjack.ui.table.parts import Layout
from winjack.ui.toolkit import phrase
from winjack.ui.toolkit.pronunciation import card_words, cards_words

Place = tuple[int, int]  # A seat and one of its hands.

_DEALING = (ev.CardDealt, ev.DealerDrew, ev.DividerOut, ev.Refilled)
_PLAYS_MADE = {
    Play.STAND: "Stand.",
    Play.DOUBLE: "Double.",
    Play.SPLIT: "Split.",
    Play.INSURE: "Insured.",
    Play.SWITCH: "Switched.",
}
_OUTCOMES = {
    Outcome.BLACKJACK: "wins",
    Outcome.WIN: "wins",
    Outcome.PUSH: "pushes",
    Outcome.LOSE: "loses",
    Outcome.DEALER_BLACKJACK: "loses",
    Outcome.SURRENDER: "surrenders",
}


class Table(Protocol):
    """What the commentary needs of a `TableScreen`."""

    host: Host
    mode: Mode[Any]
    layout: Layout
    shown_profile: Profile

    @property
    def scene(self) -> Scene: ...

    @property
    def money(self) -> Money: ...


def total_words(cards: Sequence[Card], shown: bool, natural: bool = True) -> str:
    """Such as "soft 17". `shown` is whether totals are on view, and `natural` whether 21 is a blackjack."""
    points, soft = total(cards)
    if natural and is_blackjack(cards):
        return "blackjack"
    number = f"soft {points}" if soft and points < 21 else str(points)
    return phrase(number if shown and len(cards) > 1 else "", "bust" if points > 21 else "")


class Commentary:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._dealing = False  # Whether the first cards are going out. They are told together, by hand.
        self._switched = False
        self._settling = False  # Whether a result has come that has not been told.
        self._last_told: Place | None = None

    # The hands as they lie

    def _places(self, own: bool) -> list[Place]:
        seats, mine = self._table.scene.seats, self._table.layout.spoken_seats
        return [
            (seat, number)
            for seat in range(len(seats))
            for number, hand in enumerate(seats[seat].hands)
            if hand.cards and (seat in mine) == own
        ]

    def _hand(self, place: Place) -> SeenHand:
        return self._table.scene.seats[place[0]].hands[place[1]]

    def _name(self, place: Place) -> str:
        """What a hand is called. The player's only hand needs no name."""
        table, (seat, hand) = self._table, place
        if self._places(own=True) == [place]:
            return ""
        if not (name := table.layout.seat_name(seat)):
            return f"Hand {table.scene.place_of(place) + 1}"
        return f"{name}, hand {hand + 1}" if len(table.scene.seats[seat].hands) > 1 else name

    def _total(self, place: Place, *coming: Card) -> str:
        table, hand = self._table, self._hand(place)
        natural = len(table.scene.seats[place[0]].hands) == 1 and not hand.switched
        return total_words([*hand.cards, *coming], table.shown_profile.rules.player.show_count, natural)

    def _dealers_total(self, *coming: Card) -> str:
        table = self._table
        return total_words([*table.scene.dealer_shows, *coming], table.shown_profile.rules.dealer.show_count)

    def _holding(self, place: Place, suits: bool = True) -> str:
        return ": ".join(filter(None, (cards_words(self._hand(place).cards, suits), self._total(place))))

    def own_hands(self) -> list[str]:
        return [
            f"{name + ' has' if (name := self._name(place)) else 'You have'} {self._holding(place)}."
            for place in self._places(own=True)
        ]

    def other_hands(self) -> list[str]:
        """They go without their suits, which would take three times as long."""
        return [
            f"{self._name(place)} {f'{_OUTCOMES[result.outcome]} with' if result else 'has'} "
            f"{self._holding(place, suits=False)}."
            for place in self._places(own=False)
            for result in [self._hand(place).result]
        ]

    def dealers_hand(self) -> list[str]:
        if not (cards := self._table.scene.dealer_shows):
            return []
        holding = ": ".join(filter(None, (cards_words(cards), self._dealers_total())))
        return [f"Dealer {'shows' if len(cards) == 1 else 'has'} {holding}."]

    def stakes(self) -> list[str]:
        table = self._table
        seats = {seat for seat, _ in self._places(own=True)}
        staked = sum(table.scene.seats[seat].staked for seat in seats)
        words = table.layout.stake_words() or f"{table.money.text(staked, trim=True)} is at stake."
        return [words] if staked and not self._settled else []

    @property
    def _settled(self) -> bool:
        return any(hand.result for seat in self._table.scene.seats for hand in seat.hands)

    # As it happens

    def follow(self, step: Step) -> None:
        """A step's motion has ended, and it is about to reach the scene."""
        table = self._table
        if table.host.narrator.on and not table.layout.unattended:
            before = [] if isinstance(step, _DEALING) and not self._switched else self._hands_untold()
            usual, special = self._words_for(step), table.layout.words_for(step)
            table.host.narrator.say(*before, usual if special is None else special)

    def on_rest(self) -> None:
        table = self._table
        if table.host.narrator.on and not table.layout.unattended:
            table.host.narrator.say(*self._hands_untold(), *self._turn_words())
            if self._settling and self._settled:
                table.host.narrator.say(*self.result())
        self._dealing = self._switched = self._settling = False

    def _hands_untold(self) -> list[str]:
        if not (self._dealing or self._switched):
            return []
        lines = [*self.own_hands(), *(self.dealers_hand() if self._dealing else ())]
        self._dealing, self._switched, self._last_told = False, False, None
        return lines

    def _turn_words(self) -> list[str]:
        """Of several hands, name the one whose turn has come."""
        place = self._table.layout.hand_in_play
        if (
            not place
            or place == self._last_told
            or len(own := self._places(own=True)) < 2
            or place not in own
        ):
            return []
        self._last_told = place
        name = f"{self._name(place)}, with " if self._table.layout.seat_name(place[0]) else ""
        return [f"Next is {name}{self._holding(place, suits=False)}."]

    def _words_for(self, step: Step) -> str:
        table, mine = self._table, self._table.layout.spoken_seats
        match step:
            case ev.BetsPlaced(bets):
                self._dealing, bet = True, sum(bet for seat, bet in enumerate(bets) if seat in mine)
                return f"Bet {table.money.text(bet, trim=True)}." if bet and table.mode.takes_bets else ""
            case ev.CardDealt(seat, hand, card) if seat in mine and not self._dealing:
                place, told, self._last_told = (seat, hand), self._last_told, (seat, hand)
                name = self._name(place) if place != told else ""
                drawn = f"{name} gets {card_words(card)}" if name else card_words(card).capitalize()
                return ": ".join(filter(None, (drawn, self._total(place, card)))) + "."
            case ev.HoleTurned(card) | ev.DealerDrew(card) if card and not self._dealing:
                verb = "turns" if isinstance(step, ev.HoleTurned) else "draws"
                return (
                    ": ".join(filter(None, (f"Dealer {verb} {card_words(card)}", self._dealers_total(card))))
                    + "."
                )
            case ev.Played(seat, _, play, _, free) if seat in mine:
                self._switched = play is Play.SWITCH
                self._last_told = None if play is Play.SPLIT else self._last_told
                return f"Free {play}." if free else _PLAYS_MADE.get(play, "")
            case ev.Peeked():
                return "Dealer peeks."
            case ev.InsuranceSettled(seat, gain) if seat in mine:
                return f"Insurance {'wins' if gain > 0 else 'loses'} {self._amount(gain)}."
            case ev.HandSettled():
                self._settling = True
            case ev.Shuffled() | ev.Refilled() if not table.scene.machine:
                return "Dealer shuffles."
            case ev.DividerOut():
                return "The cut card is out, so a shuffle follows this round."
        return ""

    # The result

    def result(self) -> list[str]:
        table = self._table
        if not (self._settled and self._places(own=True)):
            return []
        return table.layout.result_words() or list(self._usual_result())

    def _usual_result(self) -> Iterator[str]:
        table, places = self._table, self._places(own=True)
        seats = [table.scene.seats[seat] for seat in dict.fromkeys(seat for seat, _ in places)]
        for place in places:
            if result := self._hand(place).result:
                yield self._hand_result(self._name(place), result)
        for words in house_words.reasons(table.scene, seats, table.shown_profile.rules, table.money):
            yield f"{words}."
        for words in house_words.side_bet_wins(seats, table.money):
            yield f"{words}."
        if lost := sum(each.gain for each in house_words.side_results(seats) if not each.lines):
            yield f"Side bets lose {self._amount(lost)}."
        if sum(len(seat.results) for seat in seats) > 1:
            net = sum(seat.gain for seat in seats)
            yield (
                f"In all, you {'win' if net > 0 else 'lose'} {self._amount(net)}." if net else "In all, even."
            )

    def _hand_result(self, name: str, result: ev.HandSettled) -> str:
        subject, ending = (name, "s") if name else ("You", "")
        verb = "win" if result.gain > 0 else "lose"
        money = f"{verb}{ending} {self._amount(result.gain)}" + " (rounded)" * result.rounded
        if result.outcome is Outcome.SURRENDER:
            return f"{subject} surrender{ending}{f' and {money}' if result.gain else ''}."
        if result.gain:
            return f"{subject} {money}."
        if result.outcome is Outcome.PUSH:
            return f"{name} pushes." if name else "Push."
        return f"{subject} lose{ending} nothing."

    def _amount(self, gain: int) -> str:
        return self._table.money.text(abs(gain), trim=True)
