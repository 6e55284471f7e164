"""What each side bet is worth, for the cards still in the shoe."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

import numpy as np

from winjack.analysis.solver import draws
from winjack.analysis.solver.dealer import chance_of, dealer_hands
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.problem import deal_setup_of
from winjack.analysis.solver.unseen import Cards, as_cards, by_card, unseen_after
from winjack.engine import DECK, PAY_TABLES, RANKS, SUITS, Card, Rules, SideBets, parse_cards
from winjack.engine.side_bets import DecidedBy
from winjack.errors import InputError, check_type

MOST_BUST_CARDS = 8  # A bust with more cards is paid like one with this many.
_VALUES = np.array([card.value for card in DECK])
_SAME_CARD = np.eye(len(DECK))
_ANY_UP = tuple((value,) for value in range(1, 11))
_DEALER_HANDS = {
    DecidedBy.HAND: [parse_cards("9c 9c")],
    DecidedBy.BLACKJACK: [parse_cards("9c 9c"), parse_cards("Ac Kc")],
    # No hand busts with fewer than three cards.
    DecidedBy.BUST: [(Card("8"),) * cards for cards in range(MOST_BUST_CARDS + 1)],
}


@lru_cache(maxsize=32)
def _gains(bets: SideBets, name: str) -> Floats:
    decided_by = PAY_TABLES[name].decided_by

    def gain(one: Card, two: Card, dealer: Sequence[Card]) -> float:
        return float(bets.settle(name, (one, two), dealer).rate)

    if decided_by is DecidedBy.BUST:
        gains = [gain(DECK[0], DECK[0], dealer) for dealer in _DEALER_HANDS[decided_by]]
        return np.broadcast_to(gains, (len(DECK), len(DECK), len(gains)))
    if decided_by is not DecidedBy.UP:
        return np.array(
            [[[gain(one, two, each) for each in _DEALER_HANDS[decided_by]] for two in DECK] for one in DECK]
        )

    @cache
    def by_rank(suits: tuple[str, ...]) -> Floats:
        hands = (map(Card, ranks, suits) for ranks in product(RANKS, repeat=3))
        return np.reshape([gain(one, two, (up, up)) for one, two, up in hands], (len(RANKS),) * 3)

    # Three suits fall into only five patterns of alike and unlike.
    table = np.empty((len(SUITS), len(RANKS)) * 3)
    for one, two, up in product(range(len(SUITS)), repeat=3):
        table[one, :, two, :, up] = by_rank(
            tuple(SUITS[(one, two, up).index(each)] for each in (one, two, up))
        )
    return table.reshape((len(DECK),) * 3)


def side_gains(rules: Rules, name: str) -> Floats:
    """A unit's gain by the seat's first card and its second, as places in DECK, and by what the bet sees.

    The last axis has one place, or one for each up card, or two for whether the dealer has a blackjack, or
    one for each number of cards that the dealer busts with.
    """
    return _gains(SideBets(**{name: getattr(rules.side_bets, name)}), name)


def _bust_chances(rules: Rules, left: Floats, finite: bool) -> Floats:
    """The chance that the dealer busts with each number of cards.

    What the players draw first changes no chance, since they cannot see the dealer's cards coming.
    """
    counts = tuple(np.rint(np.bincount(_VALUES, left)[1:]).astype(int).tolist())
    setup = deal_setup_of(rules, counts if finite else None, ())
    orders, goes_on = dealer_hands(setup.hard_stand, setup.soft_stand, _ANY_UP)
    hands, last = np.nonzero(
        (goes_on & orders.any(axis=1))[:, None] & (draws.PIPS[:, None] + draws.VALUES > 21)
    )
    chances = orders[hands].sum(axis=1) * chance_of(setup, draws.CODES[hands] + draws.UNIT[last])
    by_cards = np.bincount((draws.SIZE[hands] + 1).clip(max=MOST_BUST_CARDS), chances, MOST_BUST_CARDS + 1)
    by_cards[0] = 1 - by_cards.sum()
    return by_cards.astype(float)


def _shares(ways: Floats, axis: int | None = None) -> Floats:
    ways = ways.clip(min=0)
    shares: Floats = ways / np.maximum(ways.sum(axis=axis, keepdims=True), 1e-300)
    return shares


def _chances(rules: Rules, decided_by: DecidedBy, left: Floats, finite: bool) -> Floats:
    """The chance of each entry of `side_gains`."""
    two = _shares(left[:, None] * (left - finite * _SAME_CARD))[..., None]
    if decided_by is DecidedBy.HAND:
        return two
    if decided_by is DecidedBy.BUST:
        return two * _bust_chances(rules, left, finite)
    after = _shares(left - finite * (_SAME_CARD[:, None] + _SAME_CARD), axis=2)
    if decided_by is DecidedBy.UP:
        return two * after
    aces, tens = (after[..., value == _VALUES].sum(axis=2) for value in (1, 10))
    cards = left.sum() - 2
    blackjack = 2 * aces * tens * (cards / (cards - 1) if finite else 1)
    chances: Floats = two * np.stack((1 - blackjack, blackjack), axis=2)
    return chances


def side_bet_values(rules: Rules, unseen_cards: Sequence[float] | None = None) -> dict[str, float]:
    """The value of a unit on each side bet. `unseen_cards` is for each of DECK, or None for a full shoe."""
    finite, offered = rules.shoe.decks is not None, rules.side_bets.offered
    left = np.array(
        unseen_cards if unseen_cards and finite else by_card(rules, unseen_after(rules, ())), float
    )
    if offered and left.sum() < 3.5:
        raise InputError("the shoe is too short: a deal takes four cards")
    return {
        name: float(
            (_chances(rules, PAY_TABLES[name].decided_by, left, finite) * side_gains(rules, name)).sum()
        )
        for name in offered
    }


def side_bet_edges(rules: Rules, *, seen: Cards = ()) -> dict[str, float]:
    """The player's expected gain on each side bet on offer, per unit staked on it, once `seen` are gone."""
    check_type("rules", rules, Rules)
    gone = as_cards(seen)
    return side_bet_values(rules, by_card(rules, unseen_after(rules, gone), gone))
