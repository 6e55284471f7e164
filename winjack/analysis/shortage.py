"""Whether some order of cards and plays would empty a shoe before the round ends."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from winjack.analysis import draws, plan
from winjack.analysis.dealer import Showing, dealer_hands
from winjack.analysis.splits import most_hands
from winjack.analysis.unseen import Unseen, by_value
from winjack.engine.cards import RANKS, VALUES, Card
from winjack.engine.hand import Hand
from winjack.engine.rules import Play, Rules
from winjack.errors import InputError

_ANY_UP = tuple((value,) for value in range(1, 11))


@lru_cache(maxsize=4096)
def _packs(cards: tuple[int, ...], rooms: tuple[int, ...]) -> bool:
    """Whether cards, in rising order, can all be shared among hands with room for so many pips."""
    if not cards:
        return True
    if sum(cards) > sum(room for room in rooms if room >= cards[0]):
        return False
    if len(cards) > sum(room // cards[0] for room in rooms):
        return False
    return any(
        _packs(cards[:-1], tuple(sorted((*rooms[:at], room - cards[-1], *rooms[at + 1 :]))))
        for at, room in enumerate(rooms)
        if room >= cards[-1] and room not in rooms[:at]
    )


def _can_take(counts: Sequence[int], rooms: Sequence[int], last_cards: int) -> bool:
    """Whether hands can use up all these cards, when some of them end on one card of any size."""
    cards = [value for value, count in enumerate(counts, 1) for _ in range(count)]
    return _packs(tuple(cards[: max(0, len(cards) - last_cards)]), tuple(sorted(rooms)))


def _runs_out(
    rules: Rules, counts: Sequence[int], showing: Showing, rooms: list[int], may_bust: bool
) -> bool:
    """`rooms` has, for each hand that may draw, the pips that it can take and still draw again."""
    dealer, hands = rules.dealer, len(rooms)
    pips = sum(value * count for value, count in enumerate(counts, 1))
    if pips > sum(rooms) + 10 * hands + 21:
        return False
    if sum(counts) + len(showing) < 2:
        return True
    orders, goes_on = dealer_hands(dealer.hard_stand, dealer.soft_stand, (showing,) if showing else _ANY_UP)
    left = np.array(counts) - draws.COUNTS + np.bincount(showing, minlength=11)[1:]
    possible = orders.any(axis=1) & (left >= 0).all(axis=1) & (draws.SIZE >= 2)
    # The dealer is the one who finds no card; some hand must be live unless the dealer always draws.
    their_rooms, last_cards = rooms, hands
    if may_bust and not dealer.always_draws:
        their_rooms, last_cards = [rooms[0] + rules.player.auto_stand, *rooms[1:]], hands - 1
    if any(_can_take(rest, their_rooms, last_cards) for rest in left[possible & goes_on][::-1].tolist()):
        return True
    # Or the player is, while the dealer still has two cards.
    if len(showing) == 1 and dealer.peeks_under(plan.card_of(showing[0])):
        possible &= draws.code_of((1, 10)) != draws.CODES
    dealt = left[possible & (draws.SIZE == 2)].tolist()
    return hands > 0 and any(_can_take(rest, rooms, hands - 1) for rest in dealt)


def _room(rules: Rules, pips: int) -> int:
    return 21 - rules.player.auto_stand - pips


def _split_runs_out(rules: Rules, unseen: Unseen, showing: Showing, card: Card, held: int) -> bool:
    """`unseen` is without the pair."""
    player = rules.player
    matching = sum(count for rank, count in zip(RANKS, unseen, strict=True) if player.alike(card, Card(rank)))
    draws_on = not Hand([card, card], 1, from_split=True).barred(Play.HIT, player)
    counts = list(by_value(unseen))
    for hands in range(2, min(most_hands(player, card.value, held), matching + 2) + 1):
        if _runs_out(rules, counts, showing, [_room(rules, card.value) * draws_on] * hands, draws_on):
            return True
        counts[card.value - 1] -= 1
    return False


def _too_short(unseen: Unseen) -> InputError:
    cards = sum(unseen)
    return InputError(
        f"the shoe is too short: with {cards} card{'s' * (cards != 1)} unseen, "
        "some order of play would empty it before the round ends"
    )


def check_hand(
    rules: Rules, unseen: Unseen, showing: Showing, cards: Sequence[Card], plays: plan.Plays, held: int
) -> None:
    """Refuse a shoe that may not last for the rest of this hand."""
    draws_on = Play.HIT in plays or Play.DOUBLE in plays
    rooms = [max(0, _room(rules, sum(card.value for card in cards)))] * draws_on
    if _runs_out(rules, by_value(unseen), showing, rooms, draws_on) or (
        Play.SPLIT in plays and _split_runs_out(rules, unseen, showing, cards[0], held)
    ):
        raise _too_short(unseen)


def check_round(rules: Rules, unseen: Unseen) -> None:
    """Refuse a shoe that may not last for a round of one seat."""
    if sum(unseen) < 4 or _runs_out(rules, by_value(unseen), (), [_room(rules, 0)], True):
        raise _too_short(unseen)
    if not rules.player.split:
        return
    for place, rank in enumerate(RANKS):
        rest = list(unseen)
        if rules.player.split_on == "value" and VALUES[rank] == 10:
            place, rest = 9, [*by_value(unseen), 0, 0, 0]
        rest[place] -= 2
        if rest[place] >= 0 and _split_runs_out(rules, tuple(rest), (), Card(rank), 1):
            raise _too_short(unseen)
