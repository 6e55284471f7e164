"""From the cards that a person names to the cards still unseen, and to a decision."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from winjack.analysis.solver.dealer import FaceUp
from winjack.engine import (
    DECK,
    RANKS,
    SUITS,
    Card,
    Play,
    Rules,
    Situation,
    card_text,
    is_blackjack,
    parse_cards,
    total,
)
from winjack.engine.cards import parse_card
from winjack.engine.situation import EARLY_ANSWERS, SWITCH_ANSWERS
from winjack.errors import InputError, check_type

Unseen = tuple[int, ...]  # The number of unseen cards of each of RANKS.
Cards = str | Iterable[Card]
TENS = RANKS[9:]


def as_cards(cards: Cards) -> tuple[Card, ...]:
    """Read cards from text, or check `Card` objects, since that class accepts any rank."""
    return parse_cards(cards) if isinstance(cards, str) else tuple(parse_card(str(card)) for card in cards)


def by_value(unseen: Unseen) -> tuple[int, ...]:
    return (*unseen[:9], sum(unseen[9:]))


def one_deck(rules: Rules) -> Unseen:
    return tuple([0 if rank == "T" and rules.shoe.without_tens else len(SUITS) for rank in RANKS])


def face_up_for(up: Card, hole: Card | None, hole_ace_differs: bool = True) -> FaceUp:
    if hole is None:
        return (up.value,)
    if hole_ace_differs and hole.value == 1 and up.value != 10:
        return up.value, 1
    return min(up.value, hole.value), max(up.value, hole.value)


def face_up_of(situation: Situation) -> FaceUp:
    return face_up_for(situation.up, situation.hole)


def unseen_after(rules: Rules, gone: Iterable[Card]) -> Unseen | None:
    """A full shoe less these cards, or None if it is infinite. A surplus `T` counts as another ten-value."""
    decks = rules.shoe.decks
    if decks is None:
        return None
    cards = tuple(gone)

    def check(name: str, named: int, has: int) -> None:
        if named > has:
            shoe = "one deck has" if decks == 1 else f"{decks} decks have"
            raise InputError(f"too many {name} cards: {named} are named, and {shoe} only {has}")

    ranks, deck = Counter(card.rank for card in cards), one_deck(rules)
    for rank, named in ranks.items():
        if rank != "T":
            check(rank, named, 4 * decks)
    check("ten-value", sum(ranks[rank] for rank in TENS), by_value(deck)[-1] * decks)
    for card, named in Counter(card for card in cards if card.suit).items():
        check(str(card), named, decks * (by_value(deck)[-1] // 4 if card.rank == "T" else 1))
    left = {rank: each * decks - ranks[rank] for rank, each in zip(RANKS, deck, strict=True)}
    while left["T"] < 0:
        left["T"] += 1
        left[max(TENS[1:], key=left.__getitem__)] -= 1
    return tuple(left.values())


def by_card(rules: Rules, unseen: Unseen | None, gone: Iterable[Card] = ()) -> tuple[float, ...]:
    """The unseen cards for each of DECK. Those not among the suited ones in `gone` leave all suits evenly."""
    if unseen is None:
        return tuple([float(card in rules.shoe.deck) for card in DECK])
    named, left = Counter(gone), {}
    for rank, count in zip(RANKS, unseen, strict=True):
        each = max(rules.shoe.decks or 0, -(-count // len(SUITS)))
        suits = sorted((max(0, each - named[Card(rank, suit)]), suit) for suit in SUITS)
        surplus: float = sum(cards for cards, _ in suits) - count
        # A suit that cannot give its share gives all that it has.
        for done, (cards, suit) in enumerate(suits):
            surplus -= (taken := min(cards, surplus / (len(SUITS) - done)))
            left[Card(rank, suit)] = cards - taken
    return tuple([left[card] for card in DECK])


def _one_card(name: str, card: Card | str) -> Card:
    cards = parse_cards(str(card))
    if len(cards) != 1:
        raise InputError(f"the {name} is given as {len(cards)} cards: name one")
    return cards[0]


def check_playable(cards: tuple[Card, ...], up: Card, hole: Card | None) -> None:
    def named() -> str:
        return card_text(cards[:22]) + (" ..." if len(cards) > 22 else "")

    if len(cards) < 2:
        raise InputError(f"the hand {named()!r} is too short: name at least two cards")
    if (points := total(cards).points) > 21:
        raise InputError(f"the hand {named()} is bust at {points}: name a hand of 21 or less")
    if hole is not None and is_blackjack((up, hole)):
        raise InputError(f"the dealer shows a blackjack, {up} {hole}, so there is nothing left to play")


def _checked_question(rules: Rules, at: Situation, early: bool) -> tuple[Play, ...]:
    """The plays of a decision that someone has described, if these rules can lead to it."""
    player, named = rules.player, card_text(at.cards)
    if at.free and not (player.free_bets and player.split):
        raise InputError("these rules have no free bets, so no hand's stake is free")
    if at.doubled and not (player.double and player.double_rescue):
        raise InputError("these rules have no rescue, so a doubled hand has nothing to decide")
    if at.doubled and (len(at.cards) < 3 or (len(at.cards) > 3 and not player.double_any_cards)):
        raise InputError(f"the hand {named} cannot be a doubled one: name its first two cards and one more")
    if not (early or at.other):
        return at.open_plays(rules)
    if at.free or at.doubled or len(at.cards) != 2 or len(at.other) not in (0, 2):
        raise InputError(
            "early surrender and the switch are asked of hands as they are dealt: name two cards"
        )
    if at.other and not player.switch:
        raise InputError("these rules have no switch, so there is no other hand")
    if early and (at.hole or not rules.surrenders_early(at.up)):
        raise InputError(f"these rules have no early surrender under {at.up}")
    if early and at.hand.blackjack:
        raise InputError(f"the hand {named} is a blackjack, which is not asked to surrender")
    return EARLY_ANSWERS if early else SWITCH_ANSWERS


def situation_of(
    rules: Rules,
    hand: Cards,
    up: Card | str,
    *,
    hole: Card | str | None = None,
    seen: Cards = (),
    doubled: bool = False,
    free: bool = False,
    early: bool = False,
    other: Cards = (),
) -> Situation:
    """The decision of an unsplit hand at the minimum bet. `seen` are the other cards gone from the shoe.

    A `doubled` hand is asked about the rescue, and a `free` one is the second hand of a free split. `early`
    asks about surrender before the peek; otherwise an `other` hand asks about the switch.
    """
    check_type("rules", rules, Rules)
    cards, up_card, others = as_cards(hand), _one_card("up card", up), as_cards(other)
    hole_card = None if hole is None else _one_card("hole card", hole)
    check_playable(cards, up_card, hole_card)
    if hole_card is None and rules.dealer.exposes_hole(up_card):
        raise InputError(f"these rules expose the hole card under {up_card}: name the hole card too")
    if free:
        # Whoever writes "A 6" has split sixes: a split ace has nothing to ask, or else plays alike.
        cards = tuple(sorted(cards, key=lambda card: card.rank == "A"))
    gone = (*cards, *others, *filter(None, (up_card, hole_card)), *as_cards(seen))
    unseen = unseen_after(rules, gone)
    suits = by_card(rules, unseen, gone) if unseen and rules.house.depends_on_suits else None
    wager = rules.house.min_bet_units
    at = Situation(cards, up_card, hole_card, (), wager, free, 2 if free else 1, unseen, None)
    at = replace(at, doubled=doubled, free=free, other=others, unseen_cards=suits)
    return replace(at, plays=_checked_question(rules, at, early))
