"""From the cards that a person names to the cards still unseen, and to a decision."""

from collections import Counter
from collections.abc import Iterable

from winjack.analysis.solver.dealer import FaceUp
from winjack.engine import RANKS, Card, Hand, Rules, Situation, card_text, is_blackjack, parse_cards, total
from winjack.engine.cards import parse_card
from winjack.errors import InputError, check_type

Unseen = tuple[int, ...]  # for each of RANKS
Cards = str | Iterable[Card]
TENS = RANKS[9:]


def as_cards(cards: Cards) -> tuple[Card, ...]:
    """A card that was made by hand is read again, since `Card` takes any rank."""
    return parse_cards(cards) if isinstance(cards, str) else tuple(parse_card(str(card)) for card in cards)


def by_value(unseen: Unseen) -> tuple[int, ...]:
    return (*unseen[:9], sum(unseen[9:]))


def face_up_of(situation: Situation) -> FaceUp:
    up, hole = situation.up, situation.hole
    return (up.value,) if hole is None else tuple(sorted((up.value, hole.value)))


def unseen_after(rules: Rules, gone: Iterable[Card]) -> Unseen | None:
    """A full shoe less these cards, or None if it is infinite. A `T` too many is any ten-value."""
    decks = rules.shoe.decks
    if decks is None:
        return None
    cards = tuple(gone)

    def check(name: str, named: int, has: int) -> None:
        if named > has:
            shoe = "one deck has" if decks == 1 else f"{decks} decks have"
            raise InputError(f"too many {name} cards: {named} are named, and {shoe} only {has}")

    ranks = Counter(card.rank for card in cards)
    for rank, named in ranks.items():
        if rank != "T":
            check(rank, named, 4 * decks)
    check("ten-value", sum(ranks[rank] for rank in TENS), 16 * decks)
    for card, named in Counter(card for card in cards if card.suit).items():
        check(str(card), named, decks * (4 if card.rank == "T" else 1))
    left = {rank: 4 * decks - ranks[rank] for rank in RANKS}
    while left["T"] < 0:
        left["T"] += 1
        left[max(TENS[1:], key=left.__getitem__)] -= 1
    return tuple(left.values())


def _one_card(name: str, card: Card | str) -> Card:
    cards = parse_cards(str(card))
    if len(cards) != 1:
        raise InputError(f"the {name} is given as {len(cards)} cards: name one")
    return cards[0]


def check_playable(cards: tuple[Card, ...], up: Card, hole: Card | None) -> None:
    named = card_text(cards[:22]) + " ..." * (len(cards) > 22)
    if len(cards) < 2:
        raise InputError(f"the hand {named!r} is too short: name at least two cards")
    if (points := total(cards).points) > 21:
        raise InputError(f"the hand {named} is bust at {points}: name a hand of 21 or less")
    if hole is not None and is_blackjack((up, hole)):
        raise InputError(f"the dealer shows a blackjack, {up} {hole}, so there is nothing left to play")


def situation_of(
    rules: Rules, hand: Cards, up: Card | str, *, hole: Card | str | None = None, seen: Cards = ()
) -> Situation:
    """The decision of an unsplit hand at the minimum bet. `seen` are the other cards gone from the shoe."""
    check_type("rules", rules, Rules)
    cards, up_card = as_cards(hand), _one_card("up card", up)
    hole_card = None if hole is None else _one_card("hole card", hole)
    check_playable(cards, up_card, hole_card)
    if hole_card is None and rules.dealer.exposes_hole(up_card):
        raise InputError(f"these rules expose the hole card under {up_card}: name the hole card too")
    face_up = (up_card,) if hole_card is None else (up_card, hole_card)
    wager = rules.house.min_bet_units
    return Situation(
        cards=cards,
        up=up_card,
        hole=hole_card,
        plays=Hand.of(cards).plays(rules),
        wager=wager,
        from_split=False,
        hands=1,
        unseen=unseen_after(rules, (*cards, *face_up, *as_cards(seen))),
        funds=None,
    )
