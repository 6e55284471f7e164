"""Reading the hands of a round in play from a line such as ``6 5 9 doubled, 8 T stood / 8 3, T 7 insured``.

Commas separate the seats, and a slash the hands of a split. Words among the cards say what has been done.
"""

from collections.abc import Sequence
from typing import NamedTuple

from winjack.engine import BUST, Card, Hand, Play, Rules, card_text
from winjack.engine.cards import parse_card
from winjack.errors import InputError, either

MARKS = ("stood", "doubled", "surrendered", "insured", "declined")


class WrittenHand(NamedTuple):
    cards: tuple[Card, ...]
    hand: Hand
    marks: frozenset[str]

    def is_finished(self, rules: Rules) -> bool:
        return "stood" in self.marks or self.hand.stands(rules)


class WrittenSeat(NamedTuple):
    number: int  # Seats are counted from 1.
    hands: tuple[WrittenHand, ...]

    @property
    def marks(self) -> frozenset[str]:
        return frozenset[str]().union(*(each.marks for each in self.hands))

    @property
    def insured(self) -> bool:
        return "insured" in self.marks

    @property
    def has_played(self) -> bool:
        """Whether it has done what can only be done at its turn. A surrender may have been an early one."""
        return len(self.hands) > 1 or len(self.hands[0].cards) > 2 or "stood" in self.marks

    def check_surrender(self, rules: Rules, up: Card, before_its_turn: bool) -> None:
        """Raise InputError if it has given up a hand that it could not have, under this card."""
        if "surrendered" not in self.marks or (rules.surrenders_early(up) and not self.has_played):
            return
        if before_its_turn:
            raise InputError(f"seat {self.number} cannot have surrendered before its turn")
        for each in self.hands:
            before = each.hand._replace(surrendered=False)
            if each.hand.surrendered and (why := before.barred(Play.SURRENDER, rules, 1, up.rank == "A")):
                raise InputError(f"seat {self.number} cannot have surrendered: {why}")


def read_seats(rules: Rules, text: str) -> list[WrittenSeat]:
    seats = []
    for number, part in enumerate(text.split(","), 1):
        try:
            seats.append(WrittenSeat(number, _read_hands(rules, part)))
        except InputError as error:
            raise InputError(f"seat {number}: {error}") from None
    return seats


def _read_hands(rules: Rules, text: str) -> tuple[WrittenHand, ...]:
    parts = [_read_words(part) for part in text.split("/")]
    is_split, first = len(parts) > 1, parts[0][0][0]
    hands = []
    for number, (cards, marks) in enumerate(parts):
        free = False
        if number:
            pair = Hand.of([first, cards[0]], from_split=number > 1)
            if why := pair.barred(Play.SPLIT, rules, number):
                raise InputError(f"{first} and {cards[0]} cannot have been split: {why}")
            free = pair.is_free(Play.SPLIT, rules)
        hand = Hand.of(cards[:2], is_split, free)
        for count, card in enumerate(cards[2:], 3):
            play = Play.DOUBLE if "doubled" in marks and count == len(cards) else Play.HIT
            if hand.stands(rules):
                raise InputError(f"the hand {card_text(cards[: count - 1])} cannot take another card")
            if why := hand.barred(play, rules):
                raise InputError(f"the hand {card_text(cards[: count - 1])} cannot {play}: {why}")
            hand = hand.after(play, rules).take(card)
        if "surrendered" in marks:
            if hand.points == BUST or hand.blackjack:
                raise InputError(f"the hand {card_text(cards)} has nothing to surrender")
            hand = hand.after(Play.SURRENDER, rules)
        hands.append(WrittenHand(cards, hand, marks))
    return tuple(hands)


def _read_words(text: str) -> tuple[tuple[Card, ...], frozenset[str]]:
    cards, marks = [], set()
    for word in text.split():
        if word.lower() in MARKS:
            marks.add(word.lower())
        elif len(word) > 3 and word.isalpha():
            raise InputError(f"{word[:30]!r} is neither a card nor {either(MARKS)}")
        else:
            cards.append(parse_card(word))
    if len(cards) < 2:
        raise InputError("a hand needs at least two cards, with spaces between them")
    if "doubled" in marks and len(cards) < 3:
        raise InputError("a doubled hand has taken a card: name that too")
    for clash in ({"stood", "surrendered"}, {"insured", "declined"}):
        if clash <= marks:
            raise InputError(f"a hand cannot be both {either(sorted(clash), 'and')}")
    return tuple(cards), frozenset(marks)


def whose_turn(rules: Rules, seats: Sequence[WrittenSeat], question: bool) -> tuple[int, int]:
    """Return the first unfinished seat and hand, from 0, or at a `question` the first seat yet to answer."""
    if question:
        _check_unplayed(seats, "the question comes first")
        for seat, each in enumerate(seats):
            if not each.marks:
                return seat, 0
        raise InputError("every seat has answered: leave out the answer that you ask about")
    for seat, each in enumerate(seats):
        for number, hand in enumerate(each.hands):
            if not hand.is_finished(rules):
                _check_unplayed(
                    seats[seat + 1 :], f"seat {each.number} has a hand that is not marked as stood"
                )
                if any(len(later.cards) > 2 or "stood" in later.marks for later in each.hands[number + 1 :]):
                    raise InputError(
                        f"seat {each.number} plays its hands in order: mark the earlier one as stood"
                    )
                return seat, number
    raise InputError("every hand is finished, so there is nothing left to play")


def _check_unplayed(seats: Sequence[WrittenSeat], reason: str) -> None:
    for each in seats:
        if each.has_played:
            raise InputError(f"seat {each.number} cannot have played yet: {reason}")
