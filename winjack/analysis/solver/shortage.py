"""Whether some order of cards and plays would empty a shoe before the round ends.

It would if all the cards can be shared out among the hands so that one of them still wants another.
Packing by pips alone rules out nearly every shoe at once, and guides the card-by-card search of the rest.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cache, lru_cache

import numpy as np

from winjack.analysis.solver import draws
from winjack.analysis.solver.dealer import BLACKJACK, FaceUp, dealer_hands
from winjack.analysis.solver.splits import most_hands
from winjack.analysis.solver.states import CARDS, STATES
from winjack.analysis.solver.unseen import TENS, Unseen, by_value, face_up_of
from winjack.engine import RANKS, Card, Hand, Play, Rules, Situation
from winjack.errors import InputError

Counts = tuple[int, ...]  # The number of cards of each value, with the ace first.
Held = tuple[int, ...]  # The values of the cards in a hand.

_ANY_UP = tuple((value,) for value in range(1, 11))
# Beyond this the search is slow, and only a shoe full of aces makes it differ from the packing.
_MOST_SEARCHED = 40
_dealer_hands = lru_cache(maxsize=32)(dealer_hands)


class _HandEnd(Enum):
    ANY_WAY = auto()
    LIVE = auto()  # The dealer must still draw against it.
    NEEDS_A_CARD = auto()  # It is free to ask for one more card.


@lru_cache(maxsize=4096)
def _fit_in_hands(cards: tuple[int, ...], rooms: tuple[int, ...]) -> bool:
    """Whether cards, in rising order, can all be shared among hands with room for so many pips."""
    if not cards:
        return True
    if sum(cards) > sum(room for room in rooms if room >= cards[0]):
        return False
    if len(cards) > sum(room // cards[0] for room in rooms):
        return False
    return any(
        _fit_in_hands(cards[:-1], tuple(sorted((*rooms[:at], room - cards[-1], *rooms[at + 1 :]))))
        for at, room in enumerate(rooms)
        if room >= cards[-1] and room not in rooms[:at]
    )


def _without(counts: Sequence[int], place: int, cards: int) -> tuple[int, ...]:
    return (*counts[:place], counts[place] - cards, *counts[place + 1 :])


def _with_card(held: Held, value: int) -> Held:
    """Add a card to a hand. The first card stays first, since it shows whether this is a split ace."""
    return (*held[:1], *sorted((*held[1:], value)))


@lru_cache(maxsize=32)
def _drawing_limits(rules: Rules, from_split: bool) -> tuple[int, bool]:
    """The most pips with which a hand is still asked to play, and whether pips alone may mislead.

    They do if a hand with no more stands by itself, or if a 21 leaves the dealer nothing to draw for.
    """
    hands = [hand for hand in STATES if hand.from_split == from_split and hand.size > 1]
    pips = [(hand.points - 10 * hand.soft, hand.stands(rules)) for hand in hands]
    most = max(number for number, stands in pips if not stands)
    won = any(hand.points == 21 and hand.size > 2 and not hand.live(rules) for hand in hands)
    return most, won or any(stands and number <= most for number, stands in pips)


class _Seat:
    """Some hands that all start from the cards `first`."""

    def __init__(self, rules: Rules, first: Held, hands: int, *, from_split: bool) -> None:
        self._rules, self._first, self._hands, self._from_split = rules, first, hands, from_split
        self._hits = not (first and self._hand(first).barred(Play.HIT, rules))
        self._highest_hit, self._may_stop_lower = _drawing_limits(rules, from_split)

    def _hand(self, held: Held) -> Hand:
        return Hand.of((CARDS[value - 1] for value in held), self._from_split)

    def _may_draw(self, held: Held) -> bool:
        return len(held) < 2 or Play.HIT in self._hand(held).plays(self._rules)

    def _room(self, held: Held) -> int:
        """The most pips that a hand can take and still draw again."""
        return max(0, self._highest_hit - sum(held)) if self._hits else 0

    @property
    def most_pips(self) -> int:
        return (self._room(self._first) + 10) * self._hands

    def _may_take(self, counts: Counts, held: Held, waiting: int, ends: _HandEnd) -> bool:
        """As `can_take`, but letting a hand draw on where it would stand by itself early, as at soft 21."""
        room, last_cards = self._room(held), waiting + 1
        if ends is _HandEnd.NEEDS_A_CARD:
            last_cards -= 1
        elif ends is _HandEnd.LIVE and self._hits:
            room, last_cards = 21 - sum(held), waiting
        # A hand's last card may be of any size, so the highest go there.
        cards = [value for value, count in enumerate(counts, 1) for _ in range(count)]
        rooms = sorted([room] + [self._room(self._first)] * waiting)
        return _fit_in_hands(tuple(cards[: max(0, len(cards) - last_cards)]), tuple(rooms))

    def _can_end(self, held: Held, ends: _HandEnd) -> bool:
        if ends is _HandEnd.LIVE:
            return self._hand(held).live(self._rules) and (self._from_split or len(held) > 1)
        return ends is _HandEnd.ANY_WAY or self._may_draw(held)

    def _next_cards(self, held: Held) -> list[int]:
        """The order to try cards in: aces first, and last the card that would stop the hand at soft 21."""
        return sorted((1, *range(10, 1, -1)), key=lambda value: sum(held) + value == 11)

    def can_take(self, leftovers: list[list[int]], ends: _HandEnd) -> bool:
        """Whether the hands can use up all of one of these leftovers, with one hand ending as `ends` says."""

        @cache
        def takes(counts: Counts, held: Held, waiting: int, ends: _HandEnd) -> bool:
            if not self._may_take(counts, held, waiting, ends):
                return False
            if not self._may_stop_lower or sum(counts) > _MOST_SEARCHED:
                return True
            if self._may_draw(held) and any(
                takes(_without(counts, value - 1, 1), _with_card(held, value), waiting, ends)
                for value in self._next_cards(held)
                if counts[value - 1]
            ):
                return True
            return self._can_end(held, ends) and (
                takes(counts, self._first, waiting - 1, _HandEnd.ANY_WAY) if waiting else not any(counts)
            )

        return any(takes(tuple(counts), self._first, self._hands - 1, ends) for counts in leftovers)


def _plays_on_under_blackjack(rules: Rules, unseen: Unseen, face_up: FaceUp) -> bool:
    """Whether the dealer can hold a blackjack that is found only after the players have played."""
    dealer = rules.dealer
    if face_up:
        return not dealer.peeks_under(CARDS[face_up[0] - 1])
    ups = [Card(rank) for rank in ("A", *TENS) if unseen[RANKS.index(rank)]]
    return any(not dealer.finds_blackjack(up) for up in ups)


def _runs_out(rules: Rules, counts: Counts, face_up: FaceUp, seat: _Seat, late_blackjack: bool) -> bool:
    dealer = rules.dealer
    if sum(value * count for value, count in enumerate(counts, 1)) > seat.most_pips + 21:
        return False
    orders, goes_on = _dealer_hands(dealer.hard_stand, dealer.soft_stand, (face_up,) if face_up else _ANY_UP)
    left = np.array(counts) - draws.COUNTS + np.bincount(face_up, minlength=11)[1:]
    possible = orders.any(axis=1) & (left >= 0).all(axis=1) & (draws.SIZE >= 2)
    # The dealer may be the one who finds no card.
    ends = _HandEnd.ANY_WAY if dealer.always_draws else _HandEnd.LIVE
    if seat.can_take(left[possible & goes_on][::-1].tolist(), ends):
        return True
    # Or else the player may be, while the dealer still has two cards.
    if not late_blackjack:
        possible &= draws.code_of(BLACKJACK) != draws.CODES
    return seat.can_take(left[possible & (draws.SIZE == 2)].tolist(), _HandEnd.NEEDS_A_CARD)


def _split_runs_out(rules: Rules, unseen: Unseen, face_up: FaceUp, card: Card, held: int, dealt: int) -> bool:
    """Whether splitting could empty the shoe. `dealt` of the pair's cards have already left `unseen`."""
    player, place = rules.player, RANKS.index(card.rank)
    matching = sum(
        count for rank, count in zip(RANKS, unseen, strict=True) if player.is_pair(card, Card(rank))
    )
    for hands in range(2, min(most_hands(rules, card.value, held), matching + dealt) + 1):
        # Where any tens pair up, the split can leave the dealer whichever rank it likes.
        for_dealer = _without(unseen, place, hands - dealt) if player.split_on == "rank" else unseen
        late_blackjack = _plays_on_under_blackjack(rules, for_dealer, face_up)
        counts = _without(by_value(unseen), card.value - 1, hands - dealt)
        seat = _Seat(rules, (card.value,), hands, from_split=True)
        if _runs_out(rules, counts, face_up, seat, late_blackjack):
            return True
    return False


def _unsplit_runs_out(rules: Rules, unseen: Unseen, face_up: FaceUp, held: Held, from_split: bool) -> bool:
    seat = _Seat(rules, held, 1, from_split=from_split)
    late_blackjack = _plays_on_under_blackjack(rules, unseen, face_up)
    return _runs_out(rules, by_value(unseen), face_up, seat, late_blackjack)


def _too_short(unseen: Unseen) -> InputError:
    cards = sum(unseen)
    return InputError(
        f"the shoe is too short: with {cards} card{'s' * (cards != 1)} unseen, "
        "some order of play would empty it before the round ends"
    )


@lru_cache(maxsize=8)
def _without_bonuses(rules: Rules) -> Rules:
    """Drop the bonuses. One stops a hand only with the right suits and no double, which is never sure."""
    return replace(rules, house=replace(rules.house, bonuses=()))


def _plainly_lasts(rules: Rules, unseen: Unseen) -> bool:
    """Whether there are 31 pips, the most that a hand can take, for each hand, the dealer and a spare."""
    pips = sum(value * count for value, count in enumerate(by_value(unseen), 1))
    return pips > 31 * (rules.player.max_hands + 2)


def check_hand(rules: Rules, unseen: Unseen, situation: Situation) -> None:
    """Refuse a shoe that may not last for the rest of this hand."""
    if _plainly_lasts(rules, unseen):
        return
    rules, face_up, cards = _without_bonuses(rules), face_up_of(situation), situation.cards
    held = tuple(card.value for card in cards)
    if (
        sum(unseen) + len(face_up) < 2
        or _unsplit_runs_out(rules, unseen, face_up, held, situation.from_split)
        or (
            Play.SPLIT in situation.plays
            and _split_runs_out(rules, unseen, face_up, cards[0], situation.hands, dealt=2)
        )
    ):
        raise _too_short(unseen)


def check_round(rules: Rules, unseen: Unseen) -> None:
    """Refuse a shoe that may not last for a round of one seat."""
    if _plainly_lasts(rules, unseen):
        return
    rules = _without_bonuses(rules)
    pairs = RANKS if rules.player.split_on == "rank" else RANKS[:10]
    if (
        sum(unseen) < (6 if rules.player.switch else 4)
        or _unsplit_runs_out(rules, unseen, (), (), False)
        or (
            rules.player.split
            and any(_split_runs_out(rules, unseen, (), Card(rank), 1, dealt=0) for rank in pairs)
        )
    ):
        raise _too_short(unseen)
